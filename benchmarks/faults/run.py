"""One run from start to end: gather the crowd, cause the faults, fetch the replays."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from benchmarks.faults.cluster import running_cluster
from benchmarks.faults.crowd import Crowd
from benchmarks.faults.plan import Plan
from benchmarks.faults.record import Record, Replay
from gemrace.client import Client, Message
from gemrace.store import store_at
from gemrace_core import Refused
from tests.processes import eventually, get

TICK_SECONDS = 0.05
GRACE_SECONDS = 20
"""How long after its clock runs out a match may take to end for everyone in it."""


async def run(plan: Plan, folder: Path, say: Callable[[str], None] = print) -> Record:
    record = Record()
    async with running_cluster(plan, folder) as cluster:
        urls = [node.url for node in cluster.nodes]
        async with asyncio.TaskGroup() as group:
            timing = group.create_task(_time_own_loop(record))
            crowd = Crowd(plan, urls, record, group)
            await crowd.arrive()
            await eventually(lambda: len(record.live) >= plan.matches, seconds=60)
            for number, fault in enumerate(plan.draw_faults(), 1):
                say(f"fault {number}: {fault}, {len(record.live)} matches live")
                record.live_at_faults.append(len(record.live))
                await cluster.suffer(fault, crowd.node_dies)
                record.faults[fault.kind] += 1
                await asyncio.sleep(fault.calm)
            timing.cancel()
            say("waiting for the last matches to end")
            await crowd.go_home(plan.match_seconds + GRACE_SECONDS)
        for code in record.told:
            answer = await _fetch(f"{urls[0]}api/events/{code}")
            if answer.status == 200:
                record.events[code] = json.loads(answer.body)
        tables = [match["room"] for each in record.events.values() for match in each["matches"]]
        for number, code in enumerate({*record.matches, *tables}):
            url = urls[number % len(urls)]
            record.replays[code] = await _fetch(f"{url}api/replays/{code}")
        await _wait_until_counted(cluster.redis.url)
        for token in crowd.tokens:
            record.profiles |= await eventually(partial(_fetch_profile, urls[0], token))
        record.logs = {node.log.name: node.output for node in cluster.nodes}
    return record


async def _time_own_loop(record: Record) -> None:
    """All clients and relays share this loop, so its lag is in every wait that is reported."""
    while True:
        due = monotonic() + TICK_SECONDS
        await asyncio.sleep(TICK_SECONDS)
        record.lags.append(max(0, monotonic() - due))


async def _wait_until_counted(location: str) -> None:
    """A result that is never counted shows as a violation, so this wait may give up."""
    store = store_at(location)
    await store.open(serving=False)

    async def none_waits() -> bool:
        return not await store.results(1)

    with suppress(TimeoutError):
        await eventually(none_waits)
    await store.close()


async def _fetch_profile(url: str, token: str) -> dict[str, Message]:
    with suppress(Refused):
        async with Client(url, token=token) as client:
            return {str(client.player): await client.request("profile")}
    return {}


async def _fetch(url: str) -> Replay:
    """A node may answer 503 until it has noticed that the last fault is mended."""
    for _ in range(20):
        replay = Replay(*await get(url))
        if replay.status != 503:
            break
    return replay
