"""The players that a store knows of, and which of them an operator means."""

import asyncio
import unicodedata
from collections.abc import AsyncIterator, Awaitable, Callable

from msgspec import Struct

from gemrace.govern.register import Register
from gemrace.govern.roll_call import Present, who_is_online
from gemrace.players.identity import is_player_id
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import Profile
from gemrace.players.progress import Progress
from gemrace.players.progress_book import ProgressBook
from gemrace.store import Store
from gemrace_core.protocol.messages import Rating
from gemrace_core.refusals import Refused

BATCH = 50
MOST_NAMED = 20  # in the refusal of a name that several have

Pause = Callable[[], Awaitable[object]]
"""Awaited between the steps of long work, so that a node can put its players first."""


def no_pause() -> Awaitable[None]:
    return asyncio.sleep(0)


class Ban(Struct):
    at: int
    until: int | None


class Known(Struct):
    """`names` are all that they show under, the latest first. They last `played` at that time."""

    player: str
    name: str
    names: list[str]
    online: bool
    room: str | None
    played: int | None
    ratings: dict[str, Rating]
    ban: Ban | None
    renamed: bool
    unlisted: bool


class Directory:
    """What is known of players at one moment."""

    def __init__(
        self, store: Store, register: Register, now: int, online: dict[str, Present]
    ) -> None:
        self.ledger = Ledger(store)
        self.progress = ProgressBook(store, self.ledger)
        self.online = online
        self._store = store
        self._register = register
        self._now = now

    async def everyone(self, pause: Pause = no_pause) -> AsyncIterator[Known]:
        players = {*self.online, *self._register.names, *self._register.bans}
        for shelf in (self._store, self._store.progress):
            async for player in shelf.players():
                players.add(player)
                if len(players) % 500 == 0:
                    await pause()
        ordered = sorted(players)
        for first in range(0, len(ordered), BATCH):
            await pause()
            for known in await self.look_up(ordered[first : first + BATCH]):
                yield known

    async def look_up(self, players: list[str]) -> list[Known]:
        rated = await self.ledger.sound_profiles(players)
        daily = await self.progress.sound_profiles(players)
        return [
            self._known(player, rated.get(player, Profile()), daily.get(player, Progress()))
            for player in players
        ]

    def _known(self, player: str, profile: Profile, progress: Progress) -> Known:
        here, imposed = self.online.get(player), self._register.names.get(player)
        message, ban = profile.message(0), self._register.ban_of(player, self._now)
        played = (each.names[each.seat] for each in message.recent)
        found = imposed, here.name if here else None, *played, profile.name, progress.name.text
        names = list(dict.fromkeys(filter(None, found)))
        return Known(
            player=player,
            name=names[0] if names else "",
            names=names,
            online=here is not None,
            room=here.room if here else None,
            played=message.recent[0].ended if message.recent else None,
            ratings=message.ratings,
            ban=Ban(ban.at, ban.until) if ban else None,
            renamed=imposed is not None,
            unlisted=profile.unlisted or progress.unlisted,
        )


async def directory_of(store: Store, register: Register | None = None) -> Directory:
    """It takes over a second, which the nodes need to say who is online."""
    register = register or Register(store.books)
    online = await who_is_online(store)
    await register.refresh()
    return Directory(store, register, await store.time(), online)


def as_id(who: str) -> str | None:
    typed = who.strip().lower()
    return typed if is_player_id(typed) else None


async def find(store: Store, who: str) -> str:
    """The id of the one player with this id or exact name, or raise `Refused`.

    Any id is taken, since someone who has finished no match has left no record.
    """
    if player := as_id(who):
        return player
    wanted = unicodedata.normalize("NFC", who.strip())
    found = [
        known
        async for known in (await directory_of(store)).everyone()
        if any(unicodedata.normalize("NFC", name) == wanted for name in known.names)
    ]
    if len(found) == 1:
        return found[0].player
    if not found:
        raise Refused("not_a_player", f"there is no player {who}; `gemrace players` can search")
    found.sort(key=lambda known: (not known.online, -(known.played or 0)))
    ids = ", ".join(each.player + " (online)" * each.online for each in found[:MOST_NAMED])
    raise Refused("not_a_player", f"{len(found)} players are called {who}, so give an id: {ids}")
