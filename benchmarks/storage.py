"""What a finished match costs in each store: python -m benchmarks.storage"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from redis import Redis

from benchmarks.matches import finished_match
from gemrace.store import Append, store_at
from tests.processes import RedisProcess

MATCHES = 1000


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
    matches = [finished_match("medium") for _ in range(MATCHES)]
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
