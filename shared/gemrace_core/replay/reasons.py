"""Why one move was better than another, in the terms in which a player thinks of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf
from typing import Literal

from msgspec import Struct

from gemrace_core.cells import BOMBS, RAINBOW
from gemrace_core.game import Game, Move, Settings, Step
from gemrace_core.goals import Quest, apply_step
from gemrace_core.modes.duel import DuelGame

Special = Literal["line", "bomb", "rainbow"]
OfSwaps = Literal["combo", "specials", "fires", "chain", "gems", "points"]
OfGroups = Literal["joins", "keeps", "groups"]
OfPieces = Literal["row", "rows", "no_hole", "holes", "lower", "snug"]
OfDuels = Literal["attack", "stones"]
OfGoals = Literal["wins", "solvable", "goal", "later"]
Kind = Special | OfSwaps | OfDuels | OfGoals | OfGroups | OfPieces

RISING: tuple[Special, ...] = ("line", "bomb", "rainbow")


class Why(Struct, frozen=True):
    """Where the kind counts something, `best` and `own` are the counts of the two moves."""

    kind: Kind
    best: int | None = None
    own: int | None = None


def why_better(settings: Settings, game: Game, best: Move, own: Move) -> Why:
    """The plainest thing that is true of `best` and not of `own`, which must be worth less."""
    if isinstance(game, Quest) and settings.goals and (why := _of_goals(game, best, own)):
        return why
    explain: dict[str, Callable[..., Why]]
    explain = {"collapse": _of_groups, "blocks": _of_pieces, "duel": _of_duels}
    return explain.get(settings.mode, _of_swaps)(settings, game, best, own)


def is_combo(steps: Sequence[Step]) -> bool:
    spent = [special for cell, special in steps[0].fired if cell in steps[0].swapped]
    return len(spent) == 2 or "*" in spent


def _of_goals(quest: Quest, *moves: Move) -> Why | None:
    """None where only the stack of blocks tells the two apart."""
    best, own = map(quest.outlook, moves)
    if best.wins:
        return Why("wins")
    if best.way not in (None, inf) and own.way in (None, inf):
        return Why("solvable")
    if best.nearer > own.nearer:
        return Why("goal")
    if extra := Counter(_made(best.steps)) - Counter(_made(own.steps)):
        return Why(RISING[max(extra)])
    return None if quest.pieces else Why("later")


def _of_swaps(settings: Settings, game: Game, *moves: Move) -> Why:
    best, own = both = [game.foresee(move) for move in moves]
    points, own_points = (sum(step.points for step in steps) for steps in both)
    made, own_made = (_made(steps) for steps in both)
    if is_combo(best) and not is_combo(own):
        return Why("combo")
    if made > own_made or points <= own_points:
        extra = max(Counter(made) - Counter(own_made), default=0)
        if extra not in own_made:
            return Why(RISING[extra])
        if len(made) > len(own_made):
            return Why("specials", len(made), len(own_made))
    if any(step.fired for step in best) and not any(step.fired for step in own):
        return Why("fires")
    if len(best) > len(own):
        return Why("chain", len(best), len(own))
    gems, own_gems = (_gems(game, steps) for steps in both)
    return Why("gems", gems, own_gems) if gems > own_gems else Why("points", points, own_points)


def _of_duels(settings: Settings, game: Game, *moves: Move) -> Why:
    assert isinstance(game, DuelGame)
    attack, own_attack = map(game.attack, moves)
    broken, own_broken = map(game.stones_broken, moves)
    if attack - own_attack >= max(1, broken - own_broken):
        return Why("attack", attack, own_attack)
    if broken > own_broken:
        return Why("stones", broken, own_broken)
    return _of_swaps(settings, game, *moves)


def _made(steps: Sequence[Step]) -> list[int]:
    """The places in `RISING` of the specials that are made, the strongest first."""
    specials = (ord(special) for step in steps for _, special in step.made)
    return sorted((2 if each == RAINBOW else int(each in BOMBS) for each in specials), reverse=True)


def _of_groups(settings: Settings, game: Game, *moves: Move) -> Why:
    both = [game.foresee(move) for move in moves]
    gems, own_gems = (_gems(game, steps) for steps in both)
    left, own_left = (_largest_group(settings.position(_after(game, steps))) for steps in both)
    if left > max(own_left, own_gems, gems):
        return Why("joins" if left > _largest_group(game) else "keeps", left, own_left)
    return Why("gems", gems, own_gems) if gems > own_gems else Why("groups")


def _largest_group(game: Game) -> int:
    return max((_gems(game, game.foresee(move)) for move in game.moves()), default=0)


def _gems(game: Game, steps: Sequence[Step]) -> int:
    """Stones, crates and keys are among the cells that are cleared, but they are no gems."""
    cells = bytearray(game.board, "ascii")
    return sum(len(apply_step(cells, step)) for step in steps)


def _after(game: Game, steps: Sequence[Step]) -> str:
    cells = bytearray(game.board, "ascii")
    for step in steps:
        apply_step(cells, step)
    return cells.decode()


def _of_pieces(settings: Settings, game: Game, *moves: Move) -> Why:
    width, both = settings.width, [game.play(move) for move in moves]
    rows, own_rows = (len(played.steps[0].cleared) // width for played in both)
    if rows > own_rows:
        return Why("row" if rows == 1 else "rows", rows, own_rows)
    holes, own_holes = (_holes(played.game.board, width) for played in both)
    if holes < own_holes:
        none_made = holes <= _holes(game.board, width) < own_holes
        return Why("no_hole" if none_made else "holes", holes, own_holes)
    top, own_top = (min(played.steps[0].placed)[0] // width for played in both)
    return Why("lower" if top > own_top else "snug")


def _holes(board: str, width: int) -> int:
    """The empty cells that have a block somewhere above them."""
    return sum(board[x::width].lstrip(".").count(".") for x in range(width))
