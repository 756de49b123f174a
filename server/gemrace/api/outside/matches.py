"""`GET /api/matches`: finished matches, in the order in which the store took their ends."""

import re
from http import HTTPStatus
from time import monotonic

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.admin.guard import is_admin
from gemrace.api.responses import json
from gemrace.limits.scheduler import Account
from gemrace.node import Node
from gemrace_core.protocol.messages import Summary
from gemrace_core.refusals import Refused
from gemrace_core.room import views

USUAL_LIMIT, MOST_LIMIT = 50, 100
CONSIDERED = 500
"""How many matches one answer looks at, whether or not it may show them."""
PAGE_SECONDS = 2
"""An answer that has taken this long is sent as it is, and the rest is left to the next."""


class Page(Struct):
    matches: list[Summary]
    next: str
    more: bool
    unreadable: list[str]


async def matches(node: Node, request: Request) -> Response:
    admin, (after, limit) = is_admin(node, request), _query(request)
    async with node.quotas.download(request.state.address):  # a whole log is held in memory
        page = await _page(node, request.state.account, after, limit, admin)
    return json(page)


def _query(request: Request) -> tuple[int, int]:
    after = request.query_params.get("after") or "0"
    limit = request.query_params.get("limit") or str(USUAL_LIMIT)
    if not re.fullmatch("[0-9]{1,16}", after):
        raise HTTPException(HTTPStatus.BAD_REQUEST, "`after` must be the `next` of an answer.")
    if not (re.fullmatch("[0-9]{1,3}", limit) and 1 <= int(limit) <= MOST_LIMIT):
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"`limit` must be from 1 to {MOST_LIMIT}.")
    return int(after), int(limit)


async def _page(node: Node, account: Account, after: int, limit: int, admin: bool) -> Page:
    found, until = await node.store.finished(after, CONSIDERED), monotonic() + PAGE_SECONDS
    page = Page([], str(after), len(found) == CONSIDERED, [])
    for done, (position, code) in enumerate(found):
        if len(page.matches) == limit or (done and monotonic() > until):
            page.more = True
            break
        page.next = str(position)
        shown = admin
        try:
            if shown := admin or (await node.archive.first(code, account)).public:
                page.matches.append(views.summary(await node.archive.result(code, account)))
        except Refused as refusal:  # any other refusal means that it has been deleted
            if shown and refusal.code == "unreadable":
                page.unreadable.append(code)
    return page
