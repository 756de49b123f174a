"""The figures of a run, as lines of text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import TypeVar

from benchmarks.faults.record import Outage, Record

EXAMPLES = 3

Key = TypeVar("Key", bound=str)


def report(record: Record, violations: Mapping[str, Sequence[str]]) -> Iterator[str]:
    replays = record.replays.values()
    quick = sum(room["quick"] for room in record.matches.values())
    ends = Counter(replay.result["end"] for replay in replays if replay.result)
    yield f"faults: {record.faults.total()} ({_listed(record.faults)})"
    yield f"matches: {len(record.matches)}, {quick} of them quick; ended by {_listed(ends)}"
    formats = Counter(each["format"] for each in record.events.values())
    tables = sum(len(each["matches"]) for each in record.events.values())
    yield f"events: {_listed(formats)}, with {tables} matches"
    modes = Counter(room["settings"]["mode"] for room in record.matches.values())
    yield f"modes: {_listed(modes)}"
    yield f"moves that attacked: {_listed(attacks_by_mode(record))}"
    if live := record.live_at_faults:
        yield f"live as a fault began: least {min(live)}, median {percentile(live, 50)}"
    yield f"moves: {sum(len(replay.moves) for replay in replays)}"
    yield f"connections tried: {sum(map(len, record.seen.values()))}"
    yield f"refusals: {_listed(record.refusals)}"
    yield f"from a node's death to the next accepted move: {_resumption(record.outages)}"
    for kind in sorted({outage.kind for outage in record.outages}):
        yield f"  {kind}: {_resumption([each for each in record.outages if each.kind is kind])}"
    if lags := record.lags:
        yield f"lag of the run's own loop: p99 {percentile(lags, 99):.2f} s, most {max(lags):.2f} s"
    yield f"violations: {sum(map(len, violations.values()))}"
    for name, found in violations.items():
        yield f"  {name}: {len(found)}"
        yield from (f"    {example}" for example in found[:EXAMPLES])


def attacks_by_mode(record: Record) -> Counter[str]:
    attacks = {
        (each["room"], each["v"]) for _, each in record.messages("moved") if each.get("attack")
    }
    return Counter(record.matches[code]["settings"]["mode"] for code, _ in attacks)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so it is always one of the values."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def _resumption(outages: Sequence[Outage]) -> str:
    waits = [each.resumed - each.began for each in outages if each.resumed is not None]
    counts = f"{len(waits)} players; the match ended first for {len(outages) - len(waits)} more"
    if not waits:
        return counts
    p50, p99 = percentile(waits, 50), percentile(waits, 99)
    return f"p50 {p50:.2f} s, p99 {p99:.2f} s, most {max(waits):.2f} s ({counts})"


def _listed(counts: Counter[Key]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items())) or "none"
