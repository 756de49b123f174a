import pytest

from gemrace_core.modes import MODES, parse_settings
from gemrace_core.race import Race
from gemrace_core.replay.analysis import judge_moves, sum_up
from gemrace_core.replay.recording import moves_of
from tests.core.logs import bots_play

FOUR_OR_THREE = ["11314", "23125", "45634", "66245"]
COMBO_OR_THREE = ["aB345", "23456", "45634", "66245"]


def judge(level, move, seed="any"):
    race = Race.start(parse_settings({"level": level}), seed)
    (judged,) = filter(None, judge_moves(race, [(0, 0, move)]))
    return judged


def test_a_missed_special_is_named_with_the_move_that_makes_it():
    judged = judge(FOUR_OR_THREE, [12, 17])
    assert (judged.missed, sorted(judged.best)) == ("special", [2, 7])
    assert (judged.seen, judged.best_seen, judged.accuracy) == (30, 40, 30)


def test_a_missed_combo():
    judged = judge(COMBO_OR_THREE, [12, 17])
    assert (judged.missed, sorted(judged.best)) == ("combo", [0, 1])


def test_the_best_move_misses_nothing():
    judged = judge(FOUR_OR_THREE, [7, 2])
    assert (judged.missed, judged.best, judged.accuracy) == (None, [7, 2], 100)


def test_the_luck_of_refills_changes_the_points_but_not_the_judgement():
    judged = [judge(FOUR_OR_THREE, [12, 17], f"seed {n}") for n in range(40)]
    assert len({each.points for each in judged}) > 1
    assert len({(each.seen, each.best_seen, each.accuracy, each.missed) for each in judged}) == 1


@pytest.mark.parametrize("mode", MODES)
def test_a_stronger_bot_is_more_accurate_and_quicker(mode):
    log = bots_play("analysed", "easy", "hard", mode=mode, target=0, seconds=60)
    start = Race.start(log.room.race.settings, "analysed")
    judged = judge_moves(start, moves_of(log.entries, log.room.starts_at))
    easy, hard = sum_up(log.room.race, judged).players
    assert 0 < easy.accuracy < hard.accuracy
    assert hard.accuracy >= 95
    assert (easy.moves_per_minute, hard.moves_per_minute) == pytest.approx((15, 40), rel=0.2)
