"""Calibrate levels of the journey, and write their limits, their solutions and their table rows."""

import json
import re
from pathlib import Path
from typing import Any

import click
import msgspec

from gemrace.cli.calibrate.advice import MOST_MOVES, TRIES, NoAdvice, advise, measure
from gemrace.cli.calibrate.sources import of_level
from gemrace.cli.calibrate.tables import JOURNEY_COLUMNS, heading, journey_row
from gemrace.cli.progress import Progress
from gemrace_core.journey import Level, levels

ROOT = Path(__file__).resolve().parents[1]
LEVELS = ROOT / "shared" / "gemrace_core" / "journey" / "levels.json"
SOLUTIONS = ROOT / "tests" / "core" / "journey" / "solutions.json"
PAGE = ROOT / "docs" / "levels.md"
GRIDS = ("level", "ice")


def levels_text(entries: list[dict[str, Any]]) -> str:
    """JSON in which a board looks like one."""
    return "[\n" + ",\n".join(map(_level_text, entries)) + "\n]\n"


def _level_text(entry: dict[str, Any]) -> str:
    settings = entry["settings"]
    lines = [_fields_text(settings, without=GRIDS)]
    for name in filter(settings.get, GRIDS):
        rows = ",\n      ".join(map(json.dumps, settings[name]))
        lines.append(f'"{name}": [\n      {rows}]')
    about, body = _fields_text(entry, without=("settings",)), ",\n    ".join(lines)
    return f'  {{{about}, "settings": {{\n    {body}}}}}'


def _fields_text(fields: dict[str, Any], without: tuple[str, ...]) -> str:
    return json.dumps({name: fields[name] for name in fields if name not in without})[1:-1]


def _write_level(level: Level) -> None:
    entries = json.loads(LEVELS.read_bytes())
    entries[list(levels()).index(level.id)] = msgspec.to_builtins(level)
    LEVELS.write_text(levels_text(entries), encoding="utf-8")


def _write_solution(name: str, solution: object) -> None:
    known = json.loads(SOLUTIONS.read_bytes()) | {name: msgspec.to_builtins(solution)}
    lines = [f'  "{each}": {json.dumps(known[each])}' for each in levels() if each in known]
    SOLUTIONS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _write_row(name: str, row: str) -> None:
    before, head, rest = PAGE.read_text(encoding="utf-8").partition(heading(*JOURNEY_COLUMNS))
    table, _, after = rest.partition("\n\n")
    rows = {found[1]: found[0] for found in re.finditer(r"(?m)^.*?`(.+)`.*", table)} | {name: row}
    table = "".join(f"\n{rows[each]}" for each in levels() if each in rows)
    PAGE.write_text(f"{before}{head}{table}\n\n{after}", encoding="utf-8")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(levels())), metavar="[ID]...")
@click.option("--tries", type=click.IntRange(1), default=TRIES)
def main(names: tuple[str, ...], tries: int) -> None:
    """Calibrate the levels with these ids, or all of them."""
    for name in names or levels():
        level = levels()[name]
        subject = of_level(level)
        with Progress() as progress:
            records = measure(subject, tries, MOST_MOVES, progress.show)
        try:
            advice = advise(subject, records, level.difficulty)
        except NoAdvice as error:
            raise click.ClickException(f"{name}: {error}.") from None
        settings = level.settings | {"moves": advice.moves}
        level = msgspec.structs.replace(level, settings=settings, stars=advice.stars)
        row = journey_row(level, records)
        _write_level(level)
        _write_solution(name, advice.proof)
        _write_row(name, row)
        click.echo(row)


if __name__ == "__main__":
    main()
