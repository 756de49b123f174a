"""The rules of a duel, one at a time. In a diagram, `_` is a gem that takes no part."""

import pytest
from msgspec.structs import replace

from gemrace_core import Refused
from gemrace_core.game import Volley
from gemrace_core.modes.duel import DuelSettings
from gemrace_core.race import Result
from tests.core.fights.bouts import staged


def board(*rows, **settings):
    cells = [
        "5678"[(x + 2 * y) % 4] if cell == "_" else cell
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    settings = DuelSettings(width=len(rows[0]), height=len(rows), kinds=8, **settings)
    return settings.position("".join(cells))


BREAKING = {
    "next to a gem, but not at its corner or next to a stone": (
        [14, 10],
        0,
        """
        _o__   _o__
        _o_o   _._o
        11_o   ....
        o_1_   .___
        """,
    ),
    "along a row gem's blast, past holes and stones": (
        [16, 9],
        3,
        """
        _____o_   _____o_
        a1_#oo_   ...#...
        __1____   _______
        """,
    ),
    "in the corner of a bomb's square": (
        [13, 8],
        6,
        """
        oo__o   ..._o
        os1__   ...._
        ___1_   ...__
        """,
    ),
    "not between a rainbow and its gems": (
        [0, 1],
        0,
        """
        *1_o_   .._o_
        ___o1   ___..
        o____   o____
        """,
    ),
    "everywhere with two rainbows": (
        [0, 1],
        5,
        """
        **_o   ....
        ___o   ....
        oooo   ....
        oooo   ....
        """,
    ),
}


@pytest.mark.parametrize("name", BREAKING)
def test_a_stone_breaks_and_neither_scores_nor_attacks(name):
    move, attack, diagram = BREAKING[name]
    before, after = diagram.split()[::2], "".join(diagram.split()[1::2])
    game = board(*before)
    step = game.play(move).steps[0]
    assert step.cleared == [cell for cell, drawn in enumerate(after) if drawn == "."]
    gems = sum(game.board[cell] != "o" for cell in step.cleared)
    assert (step.points, game.attack(move)) == (10 * gems, attack)


def test_a_stone_cannot_be_swapped_and_makes_no_run():
    game = board("11o1", "oo_o", "__o_")
    for move in ([3, 2], [2, 3], [10, 6], [7, 6]):
        with pytest.raises(Refused):
            game.play(move)


def test_a_stone_falls_and_a_shuffle_leaves_it_there():
    game = board("o____", "_____", "11___", "__1__", refill=False)
    played = game.play([17, 12])
    assert played.shuffled
    assert played.game.board.index("o") == 5


CLEAR = [0, 1]


def clearing(gems, stones=0, **settings):
    """A board on which `CLEAR` takes that many gems, and leaves that many stones alone."""
    cells = ("*" + "1_" * (gems - 1)).ljust(80 - stones, "_") + "o" * stones
    return board(*(cells[at : at + 10] for at in range(0, 80, 10)), **settings)


def duel(first, second=None, waiting=((), ())):
    return staged(first.settings, (first, second or first), waiting)


def test_the_table_of_attacks():
    attacks = {gems: clearing(gems).attack(CLEAR) for gems in range(3, 13)}
    assert attacks == {3: 0, 4: 3, 5: 5, 6: 5, 7: 6, 8: 6, 9: 8, 10: 8, 11: 10, 12: 10}


def test_a_cascade_sends_nothing():
    game = board("_22__", "11_22", "__1__", refill=False)
    fight, played = duel(game).play(0, 0, [12, 7])
    assert [len(step.cleared) for step in played.steps] == [3, 4]
    assert fight.incoming == (0, 0)


def test_an_attack_cancels_the_oldest_first_and_the_rest_is_sent():
    queue = [Volley(2, t=500), Volley(4, t=900)]
    fight, _ = duel(clearing(4), waiting=(queue, ())).play(0, 100, CLEAR)
    assert (fight.cancelled, fight.waiting) == (3, ((Volley(3, t=900),), ()))
    fight, _ = duel(clearing(9), waiting=(queue, ())).play(0, 100, CLEAR)
    assert (fight.cancelled, fight.waiting) == (6, ((), (Volley(2, t=1100),)))


@pytest.mark.parametrize(("t", "landed"), [(999, 0), (1000, 5), (1999, 5), (2000, 8)])
def test_up_to_eight_land_once_they_have_waited_a_second(t, landed):
    queue = [Volley(5, t=1000), Volley(6, t=2000)]
    fight, played = duel(clearing(3), waiting=(queue, ())).play(0, t, CLEAR)
    assert (played.game.burden, fight.incoming[0]) == (landed, 11 - landed)
    assert fight.sides[0].ready_t == t + 250 * len(played.steps)
    assert len(played.steps[-1].placed) == landed


def test_nothing_lands_on_a_board_that_has_not_moved():
    before = duel(clearing(9), waiting=((), [Volley(5)]))
    after, _ = before.play(0, 60_000, CLEAR)
    assert (after.sides[1], after.incoming) == (before.sides[1], (0, 13))


def test_a_stone_takes_the_highest_plain_gem_or_else_the_next_column_or_is_lost():
    game = board("*1#b", "###2", "###o", "###3", refill=False)
    landing = game.fight(CLEAR, [Volley(3)]).steps[-1]
    assert landing.placed == [(7, "o"), (15, "o")]


@pytest.mark.parametrize(
    ("stones", "due", "later", "out"),
    [(15, 4, 0, False), (15, 5, 0, True), (19, 0, 20, False), (19, 0, 21, True)],
)
def test_twenty_on_the_board_or_forty_in_all_knock_out(stones, due, later, out):
    queue = [volley for volley in (Volley(due), Volley(later, t=9000)) if volley.count]
    fight, _ = duel(clearing(3, stones), clearing(3), (queue, ())).play(0, 7, CLEAR)
    assert fight.result == (Result("knockout", 1, 7) if out else None)


def test_a_player_who_never_moves_is_knocked_out_by_what_waits():
    fight, _ = duel(clearing(4), waiting=((), [Volley(37)])).play(0, 7, CLEAR)
    assert fight.result == Result("knockout", 0, 7)


def test_a_board_that_is_stuck_for_good_is_knocked_out_unless_its_attack_hits_first():
    last = board("*11", "1##", "###", refill=False)
    assert duel(last).play(0, 7, CLEAR)[0].result == Result("knockout", 1, 7)
    fight, _ = duel(last, waiting=((), [Volley(37)])).play(0, 7, CLEAR)
    assert fight.result == Result("knockout", 0, 7)


@pytest.mark.parametrize(("stones", "waiting", "winner"), [(0, 0, 0), (1, 0, 1), (0, 1, 1)])
def test_the_smaller_load_wins_at_the_end_and_then_the_points(stones, waiting, winner):
    queue = [Volley(1, t=9000)] * waiting
    fight = duel(clearing(3, stones, moves=1), clearing(2), (queue, ()))
    fight, _ = fight.play(0, 0, CLEAR)
    assert (fight.result, fight.time_up().winner) == (None, winner)
    fight = replace(fight, sides=(replace(fight.sides[0], score=10_000), fight.sides[1]))
    assert fight.play(1, 7, CLEAR)[0].result == Result("over", winner, 7)


@pytest.mark.parametrize(
    ("handicap", "gems", "stronger", "weaker"),
    [(0, 5, 5, 5), (1, 5, 3, 6), (2, 5, 2, 7), (3, 5, 1, 8), (3, 3, 0, 3)],
)
def test_a_handicap_weakens_one_seat_and_strengthens_the_other(handicap, gems, stronger, weaker):
    fight = duel(clearing(gems, handicap=handicap, handicap_seat=1))
    assert [fight.play(seat, 0, CLEAR)[0].attack for seat in (1, 0)] == [stronger, weaker]
