"""What a Redis must be, and must hold, before the store uses it."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress

from gemrace.store.interface import FORMAT_VERSION, Unavailable
from gemrace.store.redis.causes import Declined, NoWrites
from gemrace.store.redis.link import Lane

SAFE_SETTINGS = {
    "appendonly": ("yes", "its restart can lose matches"),
    "appendfsync": ("always", "a power cut can lose the latest moves"),
    "maxmemory-policy": ("noeviction", "it can lose matches when its memory is full"),
}


async def check_version(lane: Lane, prefix: str) -> None:
    """Try a command that came with 6.2, since INFO is often forbidden."""
    try:
        await lane.call("HRANDFIELD", f"{prefix}probe")
    except Declined as error:
        if "unknown command" not in str(error):
            raise
        about = {}
        with suppress(Declined):
            about = dict(re.findall(r"(\w+):(\S+)", (await lane.call("INFO", "server")).decode()))
        if about.get("redis_mode") == "sentinel":
            raise ValueError("it is a sentinel, which needs a redis+sentinel:// URL") from None
        this = f"version {about['redis_version']}" if "redis_version" in about else "one"
        raise ValueError(
            f"gemrace needs Redis 6.2 or later, and this {this} has no HRANDFIELD"
        ) from None


async def mark_format(lane: Lane, prefix: str) -> None:
    """Put the format's key back if it is gone.

    Redis refuses this whenever it refuses writes. Yet while the key is there nothing changes, so
    nothing goes to the disk or to a replica.
    """
    await lane.call("SET", f"{prefix}format", FORMAT_VERSION, "NX")


async def check_format(lane: Lane, prefix: str, create: bool) -> None:
    if create:
        with suppress(NoWrites):
            await mark_format(lane, prefix)
    version = int(await lane.call("GET", f"{prefix}format") or 0)
    if version > FORMAT_VERSION:
        raise ValueError(f"its format is version {version}, which needs a newer gemrace")
    if version or create:
        return
    for kind in ("log:", "player:"):
        if await anext(scan(lane, prefix + kind), None) is not None:
            return
    raise ValueError(f"it holds no rooms under the key prefix {prefix!r}")


async def risks_of(lane: Lane) -> list[str]:
    risks = []
    for name, (safe, otherwise) in SAFE_SETTINGS.items():
        try:
            _, value = await lane.call("CONFIG", "GET", name)
        except (Unavailable, ValueError):
            return ["Redis does not show its settings, so check yourself that it keeps data"]
        if value.decode() != safe:
            risks.append(f"Redis has {name} {value.decode()}, not {safe}: {otherwise}")
    return risks


async def scan(lane: Lane, start: str) -> AsyncIterator[str]:
    """The rest of each key that starts so, once each, though SCAN itself may repeat some."""
    cursor, seen = b"0", set[bytes]()
    pattern = re.sub(r"[*?[\]\\]", r"\\\g<0>", start) + "*"
    while True:
        cursor, keys = await lane.call("SCAN", cursor, "MATCH", pattern, "COUNT", 1000)
        for key in set(keys) - seen:
            seen.add(key)
            yield key.decode().removeprefix(start)
        if cursor == b"0":
            return
