"""Figures, their targets, and the Markdown table of their medians."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple


class Goal(NamedTuple):
    text: str
    met: Callable[[float, float], bool]  # given the figure and the one beside it


def at_most(ratio: float) -> Goal:
    return Goal(f"ratio at most {ratio:.2f}", lambda value, beside: value <= ratio * beside)


@dataclass(frozen=True)
class Figure:
    """One round's value for one line of the table."""

    name: str
    unit: str
    value: float
    beside_name: str = ""  # empty if the figure stands alone
    beside: float | None = None  # None if that was not measured
    goal: Goal | None = None
    worst: bool = False  # whether the highest round counts, and not the median


def table(figures: Iterable[Figure]) -> str:
    rounds: dict[tuple[str, str], list[Figure]] = {}
    for figure in figures:
        rounds.setdefault((figure.name, figure.beside_name), []).append(figure)
    head = ["figure", "gemrace", "beside", "ratio", "target", "met"]
    lines = [head, ["---"] * len(head), *map(_cells, rounds.values())]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cells(rounds: list[Figure]) -> list[str]:
    first, values = rounds[0], [each.value for each in rounds]
    value = max(values) if first.worst else median(values)
    shown = f"{_number(value)} {first.unit}".strip()
    if min(values) < max(values):
        shown += f" ({_number(min(values))}–{_number(max(values))})"
    beside, other, ratio = 0.0, "", ""
    if first.beside is not None:
        beside = median(each.beside for each in rounds if each.beside is not None)
        other = f"{first.beside_name}: {_number(beside)} {first.unit}"
        ratio = f"{value / beside:.3g}" if beside else ""
    if first.goal is None:
        return [first.name, shown, other, ratio, "", ""]
    met = (
        "" if first.beside_name and not other else "yes" if first.goal.met(value, beside) else "no"
    )
    return [first.name, shown, other, ratio, first.goal.text, met]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.1f}"
