"""A replay file that a client has sent. It is read into a log, and nothing of it is kept."""

import re
from collections.abc import Iterator
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request

from gemrace.limits import caps
from gemrace.players.identity import clean_name, parse_code, player_of
from gemrace_core.replay.file import Header, Named, ReplayError
from gemrace_core.replay.restoring import restore
from gemrace_core.room.entries import GHOST, Entry, Seated

_PLAYER_ID = re.compile(r"[a-z0-9-]{1,24}")


async def uploaded_log(request: Request) -> list[Entry]:
    """A file that is at fault is answered with the reader's message."""
    data, log = bytearray(), list[Entry]()
    async for chunk in request.stream():  # `body()` would hold it until the answer has been read
        data += chunk

    def steps() -> Iterator[None]:
        log.extend((yield from restore(bytes(data), caps.MAX_UPLOAD_LINE, _introduce)))

    try:
        await request.state.account.gather(steps())
    except ReplayError as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, str(error)) from None
    return log


def _introduce(header: Header) -> tuple[str, list[Seated]]:
    seated = []
    for seat, given in enumerate([*(header.players or []), None, None][:2]):
        named, made_up = given or Named(), player_of(f"{header.seed}/{seat}")
        player = named.player if _PLAYER_ID.fullmatch(named.player) else made_up
        bot = GHOST if named.ghost is True else "bot" if named.bot else None
        seated.append(Seated(0, seat, player, clean_name(named.name, made_up), bot))
    return parse_code(header.room or "") or "", seated
