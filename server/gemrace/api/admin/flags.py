"""The route that lists flags."""

from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.admin.guard import log, need_admin
from gemrace.api.responses import json
from gemrace.govern.flags import latest
from gemrace.node import Node

SHOWN = 200


async def flags(node: Node, request: Request) -> Response:
    need_admin(node, request)
    log.info("admin listed flags address=%s", request.state.address)
    found = await latest(node.store.books, node.ledger, node.register, node.clock.now(), SHOWN)
    response = json({"flags": found})
    response.headers["Cache-Control"] = "no-store"
    return response
