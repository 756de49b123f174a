"""What a finished match costs in each store: python -m benchmarks.storage"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from redis import Redis

from gemrace import identity
from gemrace.lobby import describe
from gemrace.records import index_of, record_of
from gemrace.store import Append, store_at
from gemrace_core import schedule
from gemrace_core.entries import Entry, Seated
from gemrace_core.modes import parse_settings
from gemrace_core.room import apply
from tests.processes import RedisProcess

MATCHES = 1000
NOW = 1_800_000_000_000


def finished_match() -> Append:
    """A default race between two medium bots that have ids and names like people's."""
    created = describe(identity.new_code(), parse_settings({}), identity.new_seed())
    log: list[Entry] = [msgspec.structs.replace(created, at=NOW)]
    room, _ = apply(None, log[0])
    players = [identity.player_of(identity.token_or_new(None)) for _ in range(2)]
    more: list[Entry] = [
        Seated(NOW, seat, player, identity.clean_name(None, player), "medium")
        for seat, player in enumerate(players)
    ]
    while more:
        for entry in more:
            room, _ = apply(room, entry)
        log += more
        more = schedule.due(room, schedule.deadline(room) or NOW, 0)
    return Append(room.code, 0, b"", [record_of(entry) for entry in log], index_of(room))


async def fill(location: str, matches: list[Append]) -> None:
    """Store the matches a record at a time, a hundred side by side, as a server would."""
    store = store_at(location)
    await store.open(serving=False)
    for first in range(0, len(matches), 100):
        batch = matches[first : first + 100]
        for v in range(max(len(each.records) for each in batch)):
            await store.append(
                [
                    Append(each.room, v, each.records[v - 1], [each.records[v]], each.index)
                    for each in batch
                    if v < len(each.records)
                ]
            )
    await store.close()


async def main(folder: Path) -> None:
    matches = [finished_match() for _ in range(MATCHES)]
    print(f"{sum(len(each.records) for each in matches) / MATCHES:.0f} entries a match")
    await fill(str(folder / "store.db"), matches)
    print(f"SQLite: {(folder / 'store.db').stat().st_size / MATCHES:.0f} bytes of file")
    redis = await RedisProcess(folder / "redis").start()
    try:
        with Redis.from_url(redis.url) as client:
            before = client.info("memory")["used_memory"]
            await fill(redis.url, matches)
            grown = client.info("memory")["used_memory"] - before
        print(f"Redis: {grown / MATCHES:.0f} bytes of memory")
    finally:
        await redis.stop()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
