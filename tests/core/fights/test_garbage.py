"""The rules of garbage and of the hold, one at a time."""

import pytest
from msgspec.structs import replace

from gemrace_core import Refused
from gemrace_core.game import Volley
from gemrace_core.modes.blocks import BlocksSettings
from gemrace_core.race import Result
from tests.core.fights.bouts import staged

SETTINGS = BlocksSettings(width=4, height=8, target=0, pace_ms=0, garbage=True, hold=True)
LONG, SQUARE, TEE = "123"
UPRIGHT = "UR"  # stands the long piece in the last column


def well(pieces, bottom=""):
    return SETTINGS.position(bottom.replace(" ", "").rjust(32, "."), pieces.ljust(11, pieces[-1]))


def fight_on(game, own=(), theirs=()):
    return staged(SETTINGS, (game, well(LONG)), (own, theirs))


def stack(game):
    rows = (game.board[at : at + 4] for at in range(0, 32, 4))
    return " ".join(row for row in rows if row != "....")


@pytest.mark.parametrize(("rows", "sent"), [(1, 0), (2, 1), (3, 2), (4, 4)])
def test_what_rows_send(rows, sent):
    fight, _ = fight_on(well(LONG, "555. " * rows)).play(0, 0, UPRIGHT)
    assert fight.incoming == (0, sent)


def test_rows_land_at_the_end_of_the_fifth_move_with_the_gap_that_was_announced():
    fight, _ = fight_on(well(LONG, "555. " * 3)).play(0, 0, UPRIGHT)
    (volley,), stacks = fight.waiting[1], []
    for _ in range(5):
        fight, played = fight.play(1, 60_000, "")
        stacks.append(stack(played.game))
    row = "".join("." if x == volley.gap else "o" for x in range(4))
    assert stacks == ["", "", "", "", f"{row} {row}"]
    assert (volley.n, fight.incoming, fight.load(1)) == (4, (0, 0), 2)


def test_each_volley_pushes_the_board_up_with_a_gap_of_its_own():
    queue = [Volley(2, gap=0), Volley(1, gap=2), Volley(1, n=1, gap=3)]
    fight, played = fight_on(well(SQUARE), queue).play(0, 0, "L")
    assert stack(played.game) == "22.. 22.. .ooo .ooo oo.o"
    assert fight.waiting[0] == (queue[2],)


def test_rows_are_cancelled_even_on_the_move_that_they_would_land():
    fight, played = fight_on(well(LONG, "555. " * 3), [Volley(3, gap=0)]).play(0, 0, UPRIGHT)
    assert (stack(played.game), fight.incoming) == ("...1 .ooo", (0, 0))


def test_garbage_is_cleared_and_sent_back_like_any_row():
    fight, played = fight_on(well(LONG, "ooo. ooo. .ooo")).play(0, 0, UPRIGHT)
    assert (stack(played.game), fight.load(0), fight.load(1)) == ("...1 ...1 .ooo", 1, 1)


@pytest.mark.parametrize(
    ("rows", "out"), [(4, False), (5, True), (7, True)], ids=["room", "no entry", "pushed out"]
)
def test_topping_out_loses_whatever_the_points(rows, out):
    fight, _ = fight_on(well(SQUARE), [Volley(rows, gap=3)]).play(0, 7, "L")
    assert fight.result == (Result("knockout", 1, 7) if out else None)


def test_a_block_that_is_pushed_out_loses_even_if_the_next_piece_could_enter():
    game = well(SQUARE, "5... " * 8)
    fight, _ = fight_on(game, [Volley(1, gap=3)]).play(0, 7, "R")
    assert fight.result == Result("knockout", 1, 7)


@pytest.mark.parametrize(("waiting", "out"), [(6, False), (7, True)])
def test_a_wait_as_high_as_the_well_loses(waiting, out):
    fight = fight_on(well(LONG, "555. 555."), theirs=[Volley(waiting, n=4, gap=0)])
    assert fight.play(0, 7, UPRIGHT)[0].result == (Result("knockout", 0, 7) if out else None)


def test_the_hold_first_takes_a_piece_and_then_exchanges_it():
    game = well(TEE + SQUARE + "4567").play("HL").game
    assert (stack(game), game.held, game.pieces) == ("22.. 22..", TEE, "4567")
    game = game.play("H").game
    assert (stack(game), game.held, game.pieces) == (".3.. 333. 22.. 22..", "4", "5677")


def test_the_hold_is_only_the_first_letter_and_only_where_there_is_one():
    without = replace(SETTINGS, hold=False).start("any")
    for game, move in ((well(TEE), "LH"), (well(TEE), "HH"), (without, "H")):
        with pytest.raises(Refused):
            game.play(move)
