"""The routes by which an operator looks at players and matches, bans, renames and forgets."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from http import HTTPStatus
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from gemrace.api.admin.guard import need_admin
from gemrace.api.responses import json
from gemrace.govern import actions, flags, reports, survey
from gemrace.govern.who import Ban, Pause, as_id, directory_of
from gemrace.limits.scheduler import Priority
from gemrace.node import Node
from gemrace_core.protocol.requests import NAME_LENGTH

MOST_BODY_BYTES = 1024
SEARCHED_MATCHES = 10_000
SHOWN_FLAGS = 200

Shape = TypeVar("Shape")
Action = Callable[[Node, Request], Awaitable[object]]

log = logging.getLogger("gemrace")


class Search(Struct, forbid_unknown_fields=True):
    search: Annotated[str, Meta(max_length=survey.MOST_SEARCH)] = ""
    limit: Annotated[int, Meta(ge=1, le=survey.MOST_LIMIT)] = survey.USUAL_LIMIT


class PlayerSearch(Search):
    online: bool = False
    banned: bool = False


class MatchSearch(Search):
    live: bool = False


class Term(Struct, forbid_unknown_fields=True):
    seconds: Annotated[int, Meta(ge=1, le=actions.LONGEST_BAN_SECONDS)] | None = None


class NewName(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] | None = None


def admin_routes(node: Node, middleware: Sequence[Middleware]) -> list[Route]:
    """None at all, unless the server has an admin token."""
    return [
        Route(
            f"/api/admin/{path}",
            partial(_serve, node, action),
            methods=[method],
            middleware=middleware,
            max_body_size=MOST_BODY_BYTES,
        )
        for method, path, action in ROUTES
        if node.config.admin_token
    ]


async def _serve(node: Node, action: Action, request: Request) -> Response:
    need_admin(node, request)
    response = json(await action(node, request))
    response.headers["Cache-Control"] = "no-store"
    about = f" player={_player(request)}" if request.path_params else ""
    log.info("admin action=%s%s address=%s", action.__name__, about, request.state.address)
    return response


async def list_players(node: Node, request: Request) -> object:
    asked = _query(request, PlayerSearch)
    return await survey.players(
        await directory_of(node.store, node.register),
        asked.search,
        asked.limit,
        online=asked.online,
        banned=asked.banned,
        pause=_pause(request),
    )


async def show_player(node: Node, request: Request) -> object:
    player = _player(request)
    return await survey.record(node.store, await directory_of(node.store, node.register), player)


async def list_matches(node: Node, request: Request) -> object:
    asked, pause = _query(request, MatchSearch), _pause(request)
    return await survey.matches(
        node.store, asked.search, asked.limit, live=asked.live, depth=SEARCHED_MATCHES, pause=pause
    )


async def list_reports(node: Node, request: Request) -> object:
    return {"reports": await reports.waiting(node.store.books)}


async def list_flags(node: Node, request: Request) -> object:
    books, now = node.store.books, node.clock.now()
    return {"flags": await flags.latest(books, node.ledger, node.register, now, SHOWN_FLAGS)}


async def dismiss_reports(node: Node, request: Request) -> object:
    return {"changed": await reports.dismiss(node.store.books, _player(request))}


async def ban(node: Node, request: Request) -> object:
    player, seconds = _player(request), (await _body(request, Term)).seconds
    decree = await actions.ban(node.store, node.register, player, seconds)
    return Ban(decree.at, decree.until)


async def unban(node: Node, request: Request) -> object:
    return {"changed": await actions.unban(node.store, node.register, _player(request))}


async def rename(node: Node, request: Request) -> object:
    player, name = _player(request), (await _body(request, NewName)).name
    return {"name": await actions.rename(node.store, node.register, player, name)}


async def free_name(node: Node, request: Request) -> object:
    return {"changed": await actions.free_name(node.store, node.register, _player(request))}


async def forget(node: Node, request: Request) -> object:
    """It answers at once, and some node then sweeps the store."""
    await node.forgetting.begin(_player(request))
    return await show_tombstone(node, request)


async def show_tombstone(node: Node, request: Request) -> object:
    player, register = _player(request), node.register
    await register.refresh()
    at = register.forgotten.get(player)
    return {"at": at, "done": at is not None and player not in register.erasing}


def _player(request: Request) -> str:
    if player := as_id(request.path_params["player"]):
        return player
    raise HTTPException(HTTPStatus.BAD_REQUEST, "A player's id is 24 hexadecimal digits.")


def _pause(request: Request) -> Pause:
    return partial(request.state.account.admit, Priority.BULK)


def _query(request: Request, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"The query is wrong: {error}.") from None


async def _body(request: Request, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(await request.body() or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"The body is wrong: {error}.") from None


ROUTES: list[tuple[str, str, Action]] = [
    ("GET", "players", list_players),
    ("GET", "players/{player}", show_player),
    ("PUT", "players/{player}/ban", ban),
    ("DELETE", "players/{player}/ban", unban),
    ("PUT", "players/{player}/name", rename),
    ("DELETE", "players/{player}/name", free_name),
    ("PUT", "players/{player}/tombstone", forget),
    ("GET", "players/{player}/tombstone", show_tombstone),
    ("GET", "matches", list_matches),
    ("GET", "flags", list_flags),
    ("GET", "reports", list_reports),
    ("DELETE", "reports/{player}", dismiss_reports),
]
