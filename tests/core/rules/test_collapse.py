import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemrace_core import Refused, new_game
from tests.core.rules.vectors import apply_steps, plain


def puzzle(*rows):
    return new_game("any", {"mode": "collapse", "level": rows, "refill": False, "deadlock": "end"})


@pytest.mark.parametrize(
    ("rows", "cell", "points", "after"),
    [
        (["234", "113", "114"], 4, 16, ["..4", "..3", "234"]),
        (["111", "121", "111"], 8, 64, ["...", "...", ".2."]),
        (["111", "111", "111"], 4, 81, ["...", "...", "..."]),
        (["213", "#1#", "412"], 1, 9, ["2.3", "#.#", "4.2"]),
    ],
    ids=["a 2x2 block", "a ring", "one colour", "an empty column does not close up"],
)
def test_a_group_is_cleared_whole(rows, cell, points, after):
    played = puzzle(*rows).play([cell])
    assert (played.points, played.game.board, played.game.over) == (points, "".join(after), True)


@pytest.mark.parametrize("move", [[2], [3], [4], [-1], [9], [], [6, 7], "L"], ids=str)
def test_only_one_cell_of_a_group_is_a_move(move):
    with pytest.raises(Refused):
        puzzle("122", "2#3", "444").play(move)


@given(st.integers(3, 10), st.integers(3, 10), st.integers(2, 5), st.booleans(), st.randoms())
def test_every_cell_that_can_be_tapped_gives_a_listed_move(width, height, kinds, refill, random):
    chosen = {"width": width, "height": height, "kinds": kinds, "refill": refill}
    game = new_game(str(random.random()), {"mode": "collapse", **chosen})
    for _ in range(3):
        outcomes = {}
        for cell in range(width * height):
            try:
                outcomes.setdefault(tuple(game.play([cell]).steps[0].cleared), [cell])
            except Refused:
                continue
        assert list(outcomes.values()) == game.moves()
        assert game.over == (not outcomes)
        if outcomes:
            played = game.play(random.choice(game.moves()))
            stepped = apply_steps(game.board, map(plain, played.steps))
            assert played.shuffled or stepped == played.game.board
            game = played.game
