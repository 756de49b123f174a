"""Garbage in blocks mode: rows with one gap, which come in from below."""

from collections.abc import Sequence

from gemrace_core.game import Step, Volley

GARBAGE = "o"


def raise_rows(board: str, width: int, landing: Sequence[Volley]) -> tuple[str, Step]:
    """The board with these rows pushed in, and the step. It clears what is pushed out."""
    rows = "".join(
        "." if x == volley.gap else GARBAGE
        for volley in landing
        for _ in range(volley.count)
        for x in range(width)
    )[-len(board) :]
    filled = [cell for cell, character in enumerate(board) if character != "."]
    lift, first_new = len(rows), len(board) - len(rows)
    step = Step(
        0,
        cleared=[cell for cell in filled if cell < lift] or (),
        falls=[(cell, cell - lift) for cell in filled if cell >= lift] or (),
        new=[(cell, GARBAGE) for cell, each in enumerate(rows, first_new) if each == GARBAGE],
    )
    return board[lift:] + rows, step
