"""Finished matches between bots, made with no server and ready to be stored."""

from typing import Any

import msgspec

from gemrace.players import identity
from gemrace.rooms.records import index_of, record_of
from gemrace.store import Append
from gemrace_core.modes import parse_settings
from gemrace_core.room import schedule
from gemrace_core.room.commands import describe
from gemrace_core.room.entries import Entry, Seated
from gemrace_core.room.state import apply

NOW = 1_800_000_000_000


def finished_match(strength: str, code: str = "", seed: str = "", **settings: Any) -> Append:
    """The bots have ids and names like people's. The same code and seed give the same moves."""
    code, seed = code or identity.new_code(), seed or identity.new_seed()
    log: list[Entry] = [
        msgspec.structs.replace(describe(code, parse_settings(settings), seed), at=NOW)
    ]
    room, _ = apply(None, log[0])
    players = [identity.player_of(f"{code}/{seat}") for seat in (0, 1)]
    more: list[Entry] = [
        Seated(NOW, seat, player, identity.clean_name(None, player), strength)
        for seat, player in enumerate(players)
    ]
    while more:
        for entry in more:
            room, _ = apply(room, entry)
        log += more
        more = schedule.due(room, schedule.deadline(room) or NOW, 0)
    return Append(code, 0, b"", [record_of(entry) for entry in log], index_of(room))
