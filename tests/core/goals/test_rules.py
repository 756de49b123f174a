"""The rules of obstacles, ice and goals, one diagram each."""

import pytest

from gemrace_core import Refused, new_game
from gemrace_core.modes import parse_settings, start_race, stored_form


def level(rows, mode="swap", layers=None, **goals):
    settings = {"mode": mode, "level": rows.split(), "refill": False, "deadlock": "end", "kinds": 8}
    return new_game("any", settings | {"ice": layers and layers.split(), "goals": goals or None})


def rows_of(text, width):
    return " ".join(text[at : at + width] for at in range(0, len(text), width))


DIAGRAMS = {
    "a crate is hit once in a step": ("collapse", "N12 113 456", [1], "M.2 ..3 456"),
    "gems fall behind a crate": ("collapse", "245 N67 111", [6], "... M45 267"),
    "a broken crate lets gems in": ("collapse", "245 L67 111", [6], "... .45 267"),
    "a crate hangs over nothing": ("collapse", "L... ..23 .111", [9], "L... .... ..23"),
    "a stone falls": ("collapse", "o45 267 111", [6], "... o45 267"),
    "a key leaves at the bottom": ("collapse", "245 k67 111", [6], "... .45 267"),
    "the bottom may be above a hole": ("collapse", "k45 111 #23", [3], "... .45 #23"),
    "a key falls past a hole": ("collapse", "k45 #67 111", [6], "... #45 .67"),
    "a key waits on a crate": ("collapse", "k45 111 M23", [3], "... k45 L23"),
    "keys leave one after another": ("collapse", "k45 k67 111", [6], "... .45 .67"),
    "a key that leaves hits nothing": ("collapse", "k34 156 178 1M2", [3], ".34 .56 .78 .L2"),
    "a blast spares a key": ("swap", "a12k4N 341256 567834", [8, 2], "...k.M 342256 567834"),
}


@pytest.mark.parametrize(("mode", "rows", "move", "after"), DIAGRAMS.values(), ids=DIAGRAMS)
def test_obstacles(mode, rows, move, after):
    assert rows_of(level(rows, mode).play(move).game.board, rows.index(" ")) == after


@pytest.mark.parametrize("obstacle", "okLMN")
def test_an_obstacle_cannot_be_swapped(obstacle):
    with pytest.raises(Refused, match="must hold gems"):
        level(f"1{obstacle}11 3141 5618").play([0, 1])


def test_only_a_gem_that_is_cleared_thaws_its_cell():
    played = level("234 ok5 111", "collapse", layers="111 111 12.", ice=True).play([6])
    assert [list(step.thawed) for step in played.steps] == [[6, 7], []]
    assert (rows_of(played.game.ice, 3), played.game.left) == ("111 111 .1.", {"ice": 7})


def test_a_special_counts_for_its_colour_and_a_rainbow_for_none():
    game = level("*a3 415 678", collect={"1": 9, "3": 9}).play([0, 1]).game
    assert game.left == {"1": 7, "3": 9}


def test_a_board_that_has_met_its_goals_takes_no_more_moves():
    game = level("222 345 111", "collapse", collect={"1": 2}).play([6]).game
    assert (game.left, game.met, game.over, game.moves()) == ({"1": 0}, True, True, [])
    with pytest.raises(Refused, match="over"):
        game.play([3])


RACED = {"mode": "collapse", "refill": False, "deadlock": "end", "kinds": 5, "pace_ms": 0}
RACED |= {"level": ["11145", "22222", "33345", "11154"], "target": 5}
RACED |= {"goals": {"collect": {"1": 6}}, "moves": 2}


@pytest.mark.parametrize(
    ("turns", "reason", "winner"),
    [
        ([(0, 5), (1, 0), (1, 15)], "goal", 1),
        ([(0, 5), (0, 10), (1, 0), (1, 15)], "goal", 1),
        ([(0, 5), (0, 10), (1, 0), (1, 10)], "over", 1),
        ([(0, 0), (0, 10), (1, 0), (1, 5)], "over", 1),
        ([(0, 5), (1, 0)], "time", 1),
        ([], "time", None),
    ],
    ids=["first", "one board is over", "progress", "then points", "time", "draw"],
)
def test_who_wins_a_race_for_goals(turns, reason, winner):
    race = start_race(parse_settings(RACED), "any")
    for t, (seat, cell) in enumerate(turns):
        assert race.result is None
        race, _ = race.play(seat, t, [cell])
    result = race.result or race.time_up()
    assert (result.reason, result.winner) == (reason, winner)


@pytest.mark.parametrize(
    ("settings", "solo", "rules"),
    [
        ({}, False, 1),
        ({"goals": None, "ice": None}, False, 1),
        ({}, True, 2),
        ({"goals": {"collect": {"1": 1}}}, False, 2),
        ({"ice": ["1" * 8] * 8}, False, 2),
        ({"level": ["?L?", "???", "???"]}, False, 2),
    ],
)
def test_only_what_is_new_needs_the_newer_rules(settings, solo, rules):
    needed, stored = stored_form(parse_settings(settings), solo)
    assert needed == rules
    assert all(bool(settings.get(name)) == (name in stored) for name in ("goals", "ice"))
