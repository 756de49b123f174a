"""Boards and moves as text for a terminal."""

from unicodedata import combining, east_asian_width

import click

from gemrace.cli.terminal import printable
from gemrace_core.cells import COLOUR, SPECIALS
from gemrace_core.fight import Fight
from gemrace_core.game import Game, Move
from gemrace_core.goals import NO_ICE, Quest
from gemrace_core.race import Race
from gemrace_core.replay.analysis import Analysis, Judgement
from gemrace_core.replay.reasons import Kind

COLUMN = 28
INKS = (None, 196, 208, 220, 40, 33, 135, 205, 44)  # for each colour, from the 256 of a terminal
GOALS = {"ice": "ice", "stones": "stones and crates", "keys": "keys", "empty": "to empty"}
ICE_MARKS = {NO_ICE: " ", "1": "'", "2": '"'}
REASONS: dict[Kind, str] = {
    "combo": "sets off a combo",
    "rainbow": "makes a rainbow",
    "bomb": "makes a bomb",
    "line": "makes a line gem",
    "specials": "makes {best} specials instead of {own}",
    "fires": "fires a special",
    "chain": "starts a chain of {best}",
    "gems": "clears {best} gems instead of {own}",
    "points": "is sure of {best} points instead of {own}",
    "attack": "sends {best} stones instead of {own}",
    "stones": "breaks {best} of the stones instead of {own}",
    "wins": "meets the goals",
    "solvable": "is sure to leave a way to empty the board",
    "goal": "does more for the goals",
    "later": "leaves better chances for the goals",
    "joins": "brings together a group of {best}",
    "keeps": "keeps a group of {best} together",
    "groups": "leaves better groups for the next moves",
    "row": "clears a row",
    "rows": "clears {best} rows instead of {own}",
    "no_hole": "leaves no new hole",
    "holes": "leaves fewer holes",
    "lower": "keeps the stack lower",
    "snug": "fits the stack more snugly",
}


def boards_text(names: list[str], race: Race) -> str:
    """The boards side by side, under their names, scores, and goals or what waits in a fight."""
    width = race.settings.width
    columns = [
        [
            printable(name),
            f"{side.score} points, {side.moves} moves",
            *([f"{race.incoming[seat]} waiting"] if isinstance(race, Fight) else []),
            *_goals(side.game),
            *_rows(side.game, width),
        ]
        for seat, (name, side) in enumerate(zip(names, race.sides, strict=False))
    ]
    if len(columns) == 1:
        return "".join(line + "\n" for line in columns[0])
    apart = max(COLUMN, 2 * width + 4)
    return "".join(
        left + " " * max(2, apart - _length(left)) + right + "\n"
        for left, right in zip(*columns, strict=True)
    )


def analysis_text(names: list[str], analysis: Analysis, width: int) -> str:
    """A line for each move, then each player's form and biggest misses."""
    lines = [f"{'time':>7}  seat  {'move':<16}{'points':>7}{'seen':>7}  best that could be seen"]
    for each in analysis.moves:
        lines.append(
            f"{each.t / 1000:7.1f}  {each.seat:4}  {move_text(each.move, width):<16}"
            f"{each.points:7}{each.seen:7}  {_better(each, width)}"
        )
    lines.append("")
    for seat, (name, form) in enumerate(zip(names, analysis.players, strict=False)):
        played = f"{form.accuracy}% accuracy, {form.moves_per_minute} moves a minute"
        lines.append(
            f"{printable(name)} (seat {seat}): {played if form.moves_per_minute else 'no moves'}"
        )
        own = [each for each in analysis.moves if each.seat == seat]
        for miss in (own[n] for n in form.misses):
            lines.append(f"  missed at {miss.t / 1000:.1f} s: {_better(miss, width)}")
    return "\n".join(lines) + "\n"


def _better(judged: Judgement, width: int) -> str:
    if not (why := judged.why):
        return "this one"
    reason = REASONS[why.kind].format(best=why.best, own=why.own)
    return f"{move_text(judged.best, width)} {reason} ({judged.accuracy}%)"


def move_text(move: Move, width: int) -> str:
    """Cells by row and column, counted from 1, or a piece's letters."""
    if isinstance(move, str):
        return move or "a drop"
    return " with ".join(f"r{cell // width + 1}c{cell % width + 1}" for cell in move)


def _goals(game: Game) -> list[str]:
    left = game.left if isinstance(game, Quest) else {}
    return [f"{GOALS.get(goal, f'colour {goal}')}: {count} left" for goal, count in left.items()]


def _rows(game: Game, width: int) -> list[str]:
    ice = (game.ice if isinstance(game, Quest) else None) or NO_ICE * len(game.board)
    cells = [_cell(held) + ICE_MARKS[layers] for held, layers in zip(game.board, ice, strict=True)]
    return ["".join(cells[at : at + width]).rstrip() for at in range(0, len(cells), width)]


def _cell(character: str) -> str:
    """Click leaves the colours out where the output is not a terminal."""
    cell = ord(character)
    return click.style(character, fg=INKS[COLOUR[cell]], reverse=cell in SPECIALS)


def _length(text: str) -> int:
    return sum(
        0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1
        for character in click.unstyle(text)
    )
