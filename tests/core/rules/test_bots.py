from statistics import mean

import pytest

from gemrace_core import new_game
from gemrace_core.bots import BOTS
from gemrace_core.modes import MODES
from tests.core.logs import bots_play, moves_in


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "hard")])
def test_each_level_beats_the_one_below_three_times_in_four(weaker, stronger):
    winners = [bots_play(f"seed {n}", weaker, stronger).room.ended.winner for n in range(200)]
    assert winners.count(1) >= 150


@pytest.mark.parametrize(("mode", "seeds"), [("collapse", 100), ("blocks", 8), ("duel", 20)])
@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "medium"), ("medium", "hard")])
def test_the_levels_keep_their_order_in_the_other_modes(weaker, stronger, mode, seeds):
    logs = [bots_play(f"seed {n}", weaker, stronger, mode=mode) for n in range(seeds)]
    assert [log.room.ended.winner for log in logs].count(1) >= 0.75 * seeds


def test_the_hard_bot_clears_a_hundred_rows_on_nine_seeds_of_ten():
    def rows_cleared(seed):
        game, rows = new_game(seed, {"mode": "blocks", "target": 0, "seconds": 3600}), 0
        while rows < 100 and not game.over:
            played = game.play(BOTS["hard"].choose(game, game.board))
            game, rows = played.game, rows + len(played.steps[0].cleared) // 10
        return rows

    assert sum(rows_cleared(f"seed {n}") >= 100 for n in range(10)) >= 9


@pytest.mark.parametrize(("level", "seconds"), [("easy", 4), ("hard", 1.5)])
def test_a_bot_takes_its_time(level, seconds):
    logs = [bots_play(f"seed {n}", level, level, target=0) for n in range(3)]
    assert 120 / mean(len(moves_in(log)) / 2 for log in logs) == pytest.approx(seconds, rel=0.1)


@pytest.mark.parametrize("mode", MODES)
def test_a_bot_does_not_look_at_gems_still_to_come(mode):
    game = new_game("secret", {"mode": mode})
    for n in range(25):
        seen = MODES[mode]().position(game.board, game.pieces)
        assert [game.worth(move) for move in game.moves()] == list(map(seen.worth, seen.moves()))
        game = game.play(BOTS["hard"].choose(game, str(n))).game
