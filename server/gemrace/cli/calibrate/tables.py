"""The tables that `gemrace calibrate` prints, in Markdown."""

from gemrace.cli.calibrate.trials import PLAYERS, Record
from gemrace_core.journey import Level, levels

JOURNEY_COLUMNS = ("no.", "level", "difficulty", "moves", "★★", "★★★", *PLAYERS, "hard ★★★")


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def heading(*names: str) -> str:
    return row(*names) + "\n" + row(*("-" * max(3, len(name)) for name in names))


def journey_row(level: Level, records: dict[str, Record]) -> str:
    """How often each player passes the level as it stands."""
    number, limit = list(levels()).index(level.id) + 1, level.settings["moves"]
    shares = [record.percent_within(limit) for record in records.values()]
    shares.append(records["hard"].percent_within(level.stars[1]))
    percents = [f"{share}%" for share in shares]
    return row(number, f"`{level.id}`", level.difficulty, limit, *level.stars, *percents)


def players_table(records: dict[str, Record], limits: list[int]) -> str:
    """It is padded, to be read in a terminal."""
    names = ["player", "median moves", *(f"wins within {limit}" for limit in limits)]
    lines = [heading(*names)]
    for player, record in records.items():
        cells = [player, str(record.moves_for(50) or "-")]
        cells += [f"{record.percent_within(limit)}%" for limit in limits]
        lines.append(row(*(cell.rjust(len(name)) for cell, name in zip(cells, names, strict=True))))
    return "\n".join(lines)
