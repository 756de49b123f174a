"""The rows that load a server: cost, memory and delay."""

from itertools import product

from benchmarks.compare.stage import COLYSEUS, FLOOR, Stage, Trial
from benchmarks.compare.table import Figure, Goal, at_most


async def flat_out(stage: Stage) -> list[Figure]:
    rooms = stage.size(100)
    trials = await stage.each(stage.load(rooms, rate=0, warmup=300, seconds=3), COLYSEUS, FLOOR)
    name = f"CPU per move, {rooms} rooms flat out"
    return [
        *_costs(stage, name, trials, COLYSEUS, at_most(1.4)),
        *(_costs(stage, name, trials, FLOOR, None) if stage.peers else ()),
    ]


async def paced(stage: Stage) -> list[Figure]:
    trials, load = await _paced_trials(stage), f"{stage.size(500)} rooms at a move a second"
    medians = {name: trial.report.p50_ms or 0 for name, trial in trials.items()}
    quick = Goal("at most 3 ms", lambda median, _: median <= 3)
    figures = _costs(stage, f"CPU per move, {load}", trials, COLYSEUS, None)
    for store in stage.stores:
        name = f"median answer, {load}, {store}"
        figures.append(Figure(name, "ms", medians[store], COLYSEUS, medians.get(COLYSEUS), quick))
    return figures


async def memory(stage: Stage) -> list[Figure]:
    trials = await _paced_trials(stage)
    beside = trials[COLYSEUS].kib if stage.peers else None
    return [
        Figure(
            f"memory per player, {store}",
            "KiB",
            trials[store].kib,
            COLYSEUS,
            beside,
            at_most(1 / 3),
        )
        for store in stage.stores
    ]


async def crowd(stage: Stage) -> list[Figure]:
    """Two sizes, since the larger one overloads a slow core."""
    loads = [stage.load(stage.size(n), rate=0.25, warmup=0.25, seconds=15) for n in (2500, 5000)]
    prompt = Goal("at most 29 ms", lambda p99, _: p99 <= 29)
    faultless = Goal("none", lambda errors, _: errors == 0)
    figures = []
    for load, store in product(loads, stage.turns(*stage.stores)):
        trial = await stage.trial(store, load, may_fail=True)
        name = f"{load.players:,} players at a move every 4 s, {store}"
        errors = sum(trial.report.errors.values())
        figures += [
            Figure(f"p99, {name}", "ms", trial.p99_ms, goal=prompt),
            Figure(f"errors, {name}", "", errors, goal=faultless, worst=True),
        ]
    return figures


async def spectators(stage: Stage) -> list[Figure]:
    """The players move as fast as the default pace lets anyone: four times a second."""
    many = stage.size(1000)
    goal = Goal("under 20 ms more", lambda watched, alone: watched - alone < 20)
    figures = []
    for store in stage.turns(*stage.stores):
        p99 = {}
        for count in stage.turns(many, 0):
            load = stage.load(1, rate=4, warmup=2, seconds=4, spectators=count)
            p99[count] = (await stage.trial(store, load)).p99_ms
        name = f"players' p99 with {many:,} spectators, {store}"
        figures.append(Figure(name, "ms", p99[many], "none", p99[0], goal))
    return figures


async def _paced_trials(stage: Stage) -> dict[str, Trial]:
    if not stage.paced:
        load = stage.load(stage.size(500), rate=1, warmup=10, seconds=5)
        stage.paced = await stage.each(load, COLYSEUS)
    return stage.paced


def _costs(
    stage: Stage, name: str, trials: dict[str, Trial], peer: str, goal: Goal | None
) -> list[Figure]:
    beside = trials[peer].cpu_us if stage.peers else None
    return [
        Figure(f"{name}, {store}", "µs", trials[store].cpu_us, peer, beside, goal)
        for store in stage.stores
    ]
