import json

import msgspec
import pytest

from gemrace_core import Refused, check_replay, new_game
from gemrace_core.modes.grid import grid_of
from gemrace_core.modes.runs import find_groups, find_runs
from gemrace_core.modes.specials import special_for
from gemrace_core.stream import Stream
from tests.core.rules.vectors import VECTORS, plain

SPECIALS = {"row gem": ord("a"), "column gem": ord("A"), "bomb": ord("s"), "rainbow": ord("*")}


@pytest.mark.parametrize("case", VECTORS["streams"], ids=lambda case: case["label"])
def test_stream(case):
    stream = Stream(case["label"], case["seed"])
    for expected in case["values"]:
        value, stream = stream.below(case["below"])
        assert value == expected


@pytest.mark.parametrize("case", VECTORS["groups"], ids=lambda case: "/".join(case["rows"]))
def test_groups(case):
    rows = case["rows"]
    grid = grid_of(len(rows[0]), len(rows))
    groups = find_groups(grid, *find_runs(grid, "".join(rows).encode()))
    assert sorted((group.cells, special_for(group, 1)) for group in groups) == [
        (group["cells"], SPECIALS.get(group["makes"])) for group in case["groups"]
    ]


@pytest.mark.parametrize("settings", VECTORS["refused_settings"], ids=json.dumps)
def test_refused_settings(settings):
    with pytest.raises(Refused) as refusal:
        new_game("vector", settings)
    assert refusal.value.code == "bad_settings"


@pytest.mark.parametrize("case", VECTORS["games"], ids=lambda case: case["name"])
def test_game(case):
    game, score = new_game(case["seed"], case["settings"]), 0
    assert game.board == case["first"]
    for turn in case["turns"]:
        if turn.get("illegal"):
            with pytest.raises(Refused):
                game.play(turn["move"])
            continue
        played = game.play(turn["move"])
        game, score = played.game, score + played.points
        assert turn == {
            "move": turn["move"],
            "steps": [plain(step) for step in played.steps],
            "shuffled": played.shuffled,
            "board": game.board,
            "score": score,
            "over": game.over,
        }


@pytest.mark.parametrize("case", VECTORS["replays"], ids=lambda case: case["name"])
def test_replay(case):
    outcome = check_replay("\n".join(map(json.dumps, case["lines"])))
    assert msgspec.to_builtins(outcome) == case["outcome"]
