"""The row that grows one thing tenfold: the rooms, the stored matches, or a match's length."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.compare.stage import Stage
from benchmarks.compare.table import Figure, at_most
from benchmarks.matches import finished_match
from gemrace.client.bench.load import Load
from gemrace.players.identity import new_code
from gemrace.rooms.records import entry_of, record_of
from gemrace.store import store_at
from gemrace_core.room.entries import Created

NO_GROWTH = at_most(1.25)
"""Equal costs differ by about this much from one trial to the next."""

MOVES_A_SECOND = 2000
"""The same for few rooms and for many. Flat out, more rooms would only make larger batches."""


class Case(NamedTuple):
    name: str
    load: Load
    stored: int = 0


async def scale(stage: Stage) -> list[Figure]:
    figures = []
    for store in stage.turns(*stage.stores):
        for small, large in _pairs(stage):
            trials = {
                case: await stage.trial(
                    store, case.load, fill=partial(_fill, case.stored), restart=True
                )
                for case in stage.turns(small, large)
            }
            few, many, name = trials[small], trials[large], f"{large.name}, {store}"
            for what, unit, value, beside in (
                ("CPU per move", "µs", many.cpu_us, few.cpu_us),
                ("start-up", "ms", many.restart_ms, few.restart_ms),
            ):
                figures.append(
                    Figure(f"{what}, {name}", unit, value, small.name, beside, NO_GROWTH)
                )
    return figures


def _pairs(stage: Stage) -> Iterator[tuple[Case, Case]]:
    def rooms(count: int) -> Case:
        rate = MOVES_A_SECOND / (2 * count)
        return Case(f"{count:,} rooms", stage.load(count, rate, warmup=rate / 2, seconds=2))

    def stored(count: int) -> Case:
        return Case(f"{count:,} stored matches", stage.load(10, 0, warmup=50, seconds=1), count)

    def length(moves: int) -> Case:
        """Only the last moves are measured, as many in the long match as in the short one."""
        last = stage.size(200)
        load = Load(rooms=10, warmup=moves // 2 - last, moves=last)
        return Case(f"matches of {moves:,} moves", load)

    for case, size in ((rooms, 100), (stored, 500), (length, 500)):
        yield case(stage.size(size)), case(10 * stage.size(size))


async def _fill(count: int, location: str) -> None:
    """Store one finished match under many codes."""
    match = finished_match("medium", seed="stored")
    created = entry_of(match.records[0])
    assert isinstance(created, Created)
    store = store_at(location)
    await store.open(serving=False)
    for first in range(0, count, 100):
        await store.append(
            [
                replace(
                    match,
                    room=code,
                    records=[record_of(replace(created, code=code)), *match.records[1:]],
                )
                for code in {new_code() for _ in range(min(100, count - first))}
            ]
        )
    await store.close()
