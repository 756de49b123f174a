from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemrace_core import Refused, new_game
from gemrace_core.modes.blocks import BlocksSettings
from tests.core.rules.vectors import apply_steps, plain

LONG, SQUARE, TEE = "123"


def well(piece, *rows):
    return BlocksSettings(width=len(rows[0]), height=len(rows)).position("".join(rows), piece * 4)


def rows_of(played, width=4):
    board = played.game.board
    return [board[at : at + width] for at in range(0, len(board), width)]


def test_four_rows_at_once():
    played = well(LONG, *["...."] * 4, "4...", "555.", "555.", "666.", "666.").play("UR")
    assert (played.points, rows_of(played)) == (810, ["...."] * 8 + ["4..."])


def test_two_rows_that_are_not_neighbours():
    played = well(LONG, *["...."] * 4, "4...", "555.", ".66.", "777.").play("UR")
    assert (played.points, rows_of(played)[-3:]) == (310, ["....", "4..1", ".661"])


def test_a_tuck_under_an_overhang():
    game = well(SQUARE, "....", "....", "55..", "....", "....")
    assert rows_of(game.play("RDDDLL"))[2:] == ["55..", "22..", "22.."]
    with pytest.raises(Refused):
        game.play("RDDL")


def test_a_turn_at_a_wall_is_kicked_away_from_it():
    assert rows_of(well(TEE, *["...."] * 4).play("ULU"))[2:] == ["333.", ".3.."]


def test_the_board_is_over_when_the_next_piece_cannot_enter():
    game = well(SQUARE, "....", "....", ".5..", ".5..").play("").game
    assert (game.over, game.moves()) == (True, [])
    with pytest.raises(Refused):
        game.play("")


@pytest.mark.parametrize("move", ["LLLLLL", "l", "X", "LR" * 200 + "L", [0]], ids=len)
def test_an_illegal_path(move):
    game = new_game("any", {"mode": "blocks"})
    game.play("LR" * 200)
    with pytest.raises(Refused):
        game.play(move)


@given(
    st.integers(4, 16), st.integers(4, 24), st.lists(st.text("LRDUC", max_size=12)), st.randoms()
)
def test_steps_give_the_board_and_no_gem_is_lost(width, height, paths, random):
    game = new_game(str(random.random()), {"mode": "blocks", "width": width, "height": height})
    for path in paths * 3:
        if game.over:
            return
        played = game.play(max(game.moves(), key=game.worth))
        with suppress(Refused):
            played = game.play(path)
        after, (step,) = played.game, played.steps
        assert apply_steps(game.board, [plain(step)]) == after.board
        assert after.board.count(".") == game.board.count(".") - 4 + len(step.cleared)
        assert after.pieces[:3] == game.pieces[1:]
        game = after
