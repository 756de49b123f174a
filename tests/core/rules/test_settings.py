from typing import get_args

import pytest

from gemrace_core import Refused, new_game
from gemrace_core.refusals import Cause

FAULTS = [
    ({"colour": 3}, "unknown_setting", "colour", None),
    ({"kinds": 9}, "bad_value", "kinds", None),
    ({"mode": "chess"}, "bad_value", "mode", None),
    ({"level": ["???", 1, "???"]}, "bad_value", "level", None),
    ({"mode": "duel", "target": 1}, "bad_value", "target", None),
    ({"mode": "duel", "level": ["?" * 10] * 3 + ["o" * 10] * 2}, "bad_value", "level", None),
    ({"handicap": 1}, "unknown_setting", "handicap", None),
    ({"mode": "duel", "level": ["???", "?k?", "???"]}, "unknown_cell", "level", (2, 2)),
    ({"seconds": 0}, "bad_value", "seconds", None),
    ({"goals": {}}, "bad_value", "goals", None),
    ({"goals": {"collect": {"1": 0}}}, "bad_value", "goals", None),
    ({"goals": {"collect": {"7": 5}}}, "goal_out_of_reach", "goals", None),
    ({"goals": {"empty": True}}, "goal_out_of_reach", "refill", None),
    ({"goals": {"keys": True}}, "goal_not_on_board", "goals", None),
    ({"mode": "blocks", "goals": {"ice": True}}, "goal_not_on_board", "goals", None),
    ({"mode": "duel", "goals": {"collect": {"1": 5}}}, "not_in_a_fight", "goals", None),
    ({"mode": "duel", "ice": ["1" * 8] * 8}, "not_in_a_fight", "ice", None),
    ({"ice": []}, "size_differs", "ice", None),
    ({"ice": ["1" * 8] * 7}, "size_differs", "ice", None),
    ({"ice": ["1" * 8] * 7 + ["1111111é"]}, "unknown_cell", "ice", (8, 8)),
    ({"level": ["#???"] + ["????"] * 3, "ice": ["1..."] * 4}, "ice_in_hole", "ice", (1, 1)),
    ({"level": ["????", "????", "?k??", "?#??"]}, "key_at_bottom", "level", (3, 2)),
    ({"level": ["???"] * 3, "height": 8}, "size_differs", "height", None),
    ({"level": ["???"] * 2}, "too_few_rows", "level", None),
    ({"level": ["???"] * 12}, "too_many_rows", "level", (11, 1)),
    ({"level": ["??"] * 3}, "too_narrow", "level", (1, 3)),
    ({"level": ["?" * 11] * 3}, "too_wide", "level", (1, 11)),
    ({"level": ["???", "????", "????"]}, "short_row", "level", (1, 4)),
    ({"level": ["??", "??", "????"]}, "short_row", "level", (1, 3)),
    ({"level": ["????", "????", "???", "???"]}, "short_row", "level", (3, 4)),
    ({"level": ["?????", "????", "????"]}, "long_row", "level", (1, 5)),
    ({"level": ["?" * 11, "?" * 10, "?" * 10]}, "long_row", "level", (1, 11)),
    ({"level": ["???", "?é?", "???"]}, "unknown_cell", "level", (2, 2)),
    ({"level": ["???", "??7", "???"]}, "colour_not_in_play", "kinds", (2, 3)),
    ({"level": ["???", "*??", "???"], "mode": "collapse"}, "special_not_in_mode", "mode", (2, 1)),
    ({"level": ["?.?", "???", "???"]}, "empty_with_refill", "refill", (1, 2)),
    ({"level": ["???", "#??", ".??"], "refill": False}, "empty_under_gem", "level", (3, 1)),
    ({"level": ["??????", "?111??", "??????"]}, "run_at_start", "level", (2, 2)),
    ({"level": ["???", "??2", "??b", "??t"]}, "run_at_start", "level", (2, 3)),
    ({"level": ["??3??", "11?22", "??3??"], "kinds": 3}, "no_colour_fits", "level", (2, 3)),
    ({"level": ["123", "456", "123"]}, "no_first_move", "level", None),
    ({"level": ["?#?", "#?#", "?#?"], "mode": "collapse"}, "no_first_move", "level", None),
]


@pytest.mark.parametrize(("settings", "cause", "setting", "cell"), FAULTS)
def test_a_refusal_has_its_cause_and_its_place(settings, cause, setting, cell):
    with pytest.raises(Refused) as caught:
        new_game("seed", settings)
    refusal = caught.value
    assert (refusal.cause, refusal.setting, refusal.cell) == (cause, setting, cell)


def test_every_cause_has_a_case():
    """A ghost is refused by the server, and is tested with it."""
    assert {cause for _, cause, _, _ in FAULTS} == set(get_args(Cause)) - {"ghost_cannot_fight"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"colour": 3}, "'colour'"),
        ({"kinds": 9}, "kinds"),
        ({"kinds": True}, "kinds"),
        ({"pace_ms": 2.5}, "pace_ms"),
        ({"scoring": "most"}, "scoring"),
        ({"mode": "chess"}, "mode"),
        ({"mode": []}, "mode"),
        ({"level": "???"}, "level"),
        ({"level": []}, "3 to 10 rows"),
        ({"level": ["???", "?é?", "???"]}, "row 2, column 2"),
        ({"level": ["???", "???", "????"]}, "row 3, column 4"),
        ({"level": ["???", "#??", ".??"], "refill": False}, "row 3, column 1"),
        ({"level": ["???"] * 3, "height": 8}, "height is 3"),
        ({"level": ["###"] * 3}, "cannot be dealt"),
    ],
)
def test_a_refusal_names_the_setting(settings, named):
    with pytest.raises(Refused, match=named) as refusal:
        new_game("seed", settings)
    assert refusal.value.code == "bad_settings"


@pytest.mark.parametrize("seed", ["", "x" * 65, "\ud800"])
def test_a_seed_is_1_to_64_characters(seed):
    with pytest.raises(Refused, match="seed"):
        new_game(seed)


def test_a_whole_float_is_an_integer():
    assert new_game("😀" * 64, {"width": 5.0}) == new_game("😀" * 64, {"width": 5})
