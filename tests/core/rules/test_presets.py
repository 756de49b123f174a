"""The lobby's presets are good games."""

import json

import pytest

from gemrace_core import new_game
from tests.core.logs import bots_play
from tests.processes import ROOT

PRESETS = json.loads((ROOT / "client_web/levels/presets.json").read_text(encoding="utf-8"))
PUZZLES = [name for name, settings in PRESETS.items() if settings.get("refill") is False]
SHAPED = [name for name in PRESETS if "level" in PRESETS[name] and name not in PUZZLES]


def clearable(game, tried):
    if not game.board.strip(".#"):
        return True
    if game.board in tried or any(0 < game.board.count(colour) < 3 for colour in "12345678"):
        return False
    tried.add(game.board)
    return any(clearable(game.play(move).game, tried) for move in game.moves())


def test_there_are_enough_of_each_kind():
    assert len(PUZZLES) >= 3
    assert len(SHAPED) >= 4


@pytest.mark.parametrize("name", PRESETS)
def test_bots_play_it_to_a_result(name):
    for n in range(3):
        assert max(bots_play(f"seed {n}", "medium", "hard", **PRESETS[name]).room.ended.scores) > 0


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_fixed_and_can_be_cleared(name):
    game = new_game("any", PRESETS[name])
    assert game.board == "".join(PRESETS[name]["level"])
    assert clearable(game, set())


@pytest.mark.parametrize("name", SHAPED)
def test_gems_fall_past_the_gaps_of_a_shaped_board(name):
    game, width = new_game("any", PRESETS[name]), len(PRESETS[name]["level"][0])
    for n in range(300):
        played = game.play(game.moves()[n * 7 % len(game.moves())])
        falls = [fall for step in played.steps for fall in step.falls]
        if any("#" in game.board[start:end:width] for start, end in falls):
            return
        game = played.game
    pytest.fail("no gem fell past a hole")
