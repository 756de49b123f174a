"""`POST /api/admin/rooms`: a room whose two seats are kept for the players that it names."""

import logging
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.admin.guard import need_admin
from gemrace.api.responses import json, sentence
from gemrace.lobby.new_rooms import seed_for
from gemrace.logs.turn import opening_of
from gemrace.node import Node
from gemrace.players.identity import clean_name, is_player_id
from gemrace.players.logins import MAX_SUBJECT_LENGTH, player_of_subject
from gemrace_core.modes import parse_settings
from gemrace_core.refusals import Refused
from gemrace_core.room import commands, views
from gemrace_core.room.entries import Seated

log = logging.getLogger("gemrace")


class Guest(Struct, forbid_unknown_fields=True):
    subject: Annotated[str, Meta(min_length=1, max_length=MAX_SUBJECT_LENGTH)] | None = None
    player: str | None = None
    name: str | None = None

    def __post_init__(self) -> None:
        if (self.subject is None) == (self.player is None):
            raise ValueError("Give either `subject` or `player`")
        if self.player is not None and not is_player_id(self.player):
            raise ValueError("`player` must be an id, as `welcome` gives it")

    @property
    def id(self) -> str:
        return self.player or player_of_subject(self.subject or "")


class Reservation(Struct, forbid_unknown_fields=True):
    players: tuple[Guest, Guest]
    settings: dict[str, Any] | None = None
    seed: str | None = None
    public: bool = False

    def __post_init__(self) -> None:
        if self.players[0].id == self.players[1].id:
            raise ValueError("The two players must differ")


async def reserve(node: Node, request: Request) -> Response:
    need_admin(node, request)
    account = request.state.account
    try:
        asked = msgspec.json.decode(await request.body(), type=Reservation)
        settings = parse_settings(asked.settings or {})
        seed = await seed_for(settings, account, asked.seed)
    except (msgspec.DecodeError, UnicodeError, RecursionError, Refused) as error:
        return sentence(HTTPStatus.BAD_REQUEST, f"{str(error).rstrip('.')}.")
    code = await node.new_rooms.unused_code()
    created = replace(
        commands.describe(code, settings, seed),
        seed_chosen=asked.seed is not None,
        public=asked.public,
        reserved=True,
    )
    seats = [
        Seated(0, seat, each.id, node.register.names.get(each.id) or clean_name(each.name, each.id))
        for seat, each in enumerate(asked.players)
    ]
    room = await node.rooms.ask(code, account, opening=opening_of(created, *seats))
    players, address = ",".join(seat.player for seat in seats), request.state.address
    log.info("admin reserved a room room=%s players=%s address=%s", code, players, address)
    response = json(views.summary(room))
    response.status_code = HTTPStatus.CREATED
    return response
