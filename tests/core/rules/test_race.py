import pytest

from gemrace_core import Refused
from gemrace_core.modes import parse_settings
from gemrace_core.race import Race, Result

LEVEL = ["1121", "3434", "4545"]
THREE = [2, 3]  # one step, 30 points


def race(**settings):
    return Race.start(parse_settings({"level": LEVEL, **settings}), "vector")


def refused(race, seat, t):
    with pytest.raises(Refused) as refusal:
        race.play(seat, t, race.sides[seat].game.moves()[0])
    return refusal.value.code


def test_a_board_is_busy_for_its_pace_but_the_other_is_not():
    after, _ = race().play(0, 100, THREE)
    assert refused(after, 0, 349) == "too_fast"
    assert after.play(0, 350, after.sides[0].game.moves()[0])[0].sides[0].moves == 2
    assert after.play(1, 100, THREE)[0].scores == (30, 30)


def test_time_never_runs_backwards():
    assert refused(race().play(0, 100, THREE)[0], 1, 99) == "too_fast"
    assert refused(race(), 0, -1) == "too_fast"


def test_the_last_millisecond_counts_and_the_next_does_not():
    assert race(seconds=1).play(0, 999, THREE)[0].time_up() == Result("time", 0, 1000)
    assert refused(race(seconds=1), 0, 1000) == "wrong_phase"


def test_reaching_the_target_wins_at_once():
    after, _ = race(target=30).play(1, 5, THREE)
    assert after.result == Result("target", 1, 5)
    assert refused(after, 0, 6) == "wrong_phase"


def test_on_equal_points_whoever_reached_them_first_wins():
    after, _ = race(moves=1).play(1, 5, THREE)
    assert after.result is None
    assert after.play(0, 5, THREE)[0].result == Result("over", 1, 5)


def test_no_points_at_all_is_a_draw():
    assert race().time_up().winner is None
