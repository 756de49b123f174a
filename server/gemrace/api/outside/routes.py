"""The table of this package's routes, and the headers that let other sites read any route."""

from collections.abc import Sequence
from functools import partial

from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from gemrace.api.outside.matches import matches
from gemrace.api.outside.players import player
from gemrace.api.outside.reserving import reserve
from gemrace.api.responses import json
from gemrace.limits import caps
from gemrace.net.callers import Callers
from gemrace.node import Node


def outside_routes(node: Node, limited: Sequence[Middleware]) -> list[Route]:
    reading = {"/api/matches": matches, "/api/players/{player}": player, "/api/login": _login}
    routes = [Route(path, partial(end, node), middleware=limited) for path, end in reading.items()]
    reserving = Route(
        "/api/admin/rooms",
        partial(reserve, node),
        methods=["POST"],
        middleware=limited,
        max_body_size=caps.MAX_FRAME_BYTES,
    )
    return [*routes, reserving] if node.config.admin_token else routes


async def _login(node: Node, request: Request) -> Response:
    return json({"required": node.config.require_login, "url": node.config.login_url})


def with_cors(app: ASGIApp, callers: Callers) -> ASGIApp:
    """`Authorization` is not allowed, or another site could use up its visitors' admin guesses."""
    if not callers.origins:
        return app
    return CORSMiddleware(
        app, sorted(callers.origins), ["GET", "POST"], expose_headers=["Content-Disposition"]
    )
