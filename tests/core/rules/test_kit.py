"""The offline race, and games that cannot see what is to come."""

import pytest

from gemrace_core import BOTS, Refused, game_as_seen, new_game, play_race
from gemrace_core.modes import MODES


@pytest.mark.parametrize("mode", MODES)
def test_a_race_is_the_same_each_time_and_has_its_number_of_moves(mode):
    race = BOTS["hard"], BOTS["easy"], "seed", {"mode": mode, "moves": 8}
    outcome = play_race(*race)
    assert outcome == play_race(*race)
    assert (outcome.reason, max(outcome.moves)) == ("over", 8)


@pytest.mark.parametrize("settings", [{}, {"mode": "collapse", "goals": {"collect": {"1": 99}}}])
def test_a_function_cannot_see_the_gems_to_come(settings):
    seen = []

    def peek(game):
        seen.append(game)
        return game.moves()[0]

    play_race(peek, BOTS["easy"], "secret", settings | {"moves": 2})
    real, move = new_game("secret", settings), seen[0].moves()[0]
    assert (seen[0].board, seen[0].foresee(move)) == (real.board, real.foresee(move))
    assert seen[0].play(move).game.board != real.play(move).game.board == seen[1].board
    assert "secret" not in repr(seen)


def test_the_clock_ends_an_offline_race():
    outcome = play_race(BOTS["hard"], BOTS["hard"], "seed", {"seconds": 4, "pace_ms": 0})
    assert (outcome.reason, outcome.moves) == ("time", [2, 2])


def test_a_live_game_has_its_hold_and_needs_a_board():
    settings = {"mode": "blocks", "hold": True}
    real = new_game("seed", settings).play("H").game
    player = {"board": real.board, "pieces": real.pieces, "held": real.held}
    room = {"settings": settings, "players": [player, {"board": None}]}
    assert game_as_seen(room, 0).foresee("H") == real.foresee("H")
    with pytest.raises(Refused, match="until the match starts"):
        game_as_seen(room, 1)
