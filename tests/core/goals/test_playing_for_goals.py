"""Bots, hints and the analysis play for the goals."""

import json
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from gemrace_core import new_game
from gemrace_core.bots import best_move
from gemrace_core.modes import parse_settings
from gemrace_core.replay.reasons import Why, why_better
from tests.browser.sources import CLIENT
from tests.core.goals.levels import any_level, random_play

PRESETS = json.loads((CLIENT / "levels/presets.json").read_text("utf-8"))
CORNERS = ["11..11", "1....1", "......", "......", "1....1", "22..22"]
LEVELS = {
    "ice": {"width": 6, "height": 6, "ice": CORNERS},
    "keys": {"level": ["?k??k?", *["??????"] * 5]},
    "stones": {"level": [*["??????"] * 3, "M????M", "??????", "No??oN"]},
}


def moves_taken(game, choose):
    taken = 0
    while not game.over:
        game, taken = game.play(choose(game)).game, taken + 1
    return taken


@pytest.mark.parametrize("goal", LEVELS)
def test_the_hard_bot_needs_fewer_moves_than_one_that_plays_for_points(goal):
    settings = LEVELS[goal] | {"kinds": 5, "goals": {goal: True}}
    games = [new_game(f"seed {n}", settings) for n in range(60)]
    for_goals = sum(moves_taken(game, best_move) for game in games)
    for_points = sum(moves_taken(game, lambda quest: best_move(quest.game)) for game in games)
    assert for_goals < 0.9 * for_points


@pytest.mark.parametrize("name", ["steps", "pyramid", "vault"])
def test_a_hint_keeps_a_puzzle_solvable(name):
    settings, random = parse_settings(PRESETS[name]), Random(name)

    @cache
    def solvable(board):
        game = settings.position(board)
        following = (game.play(move).game.board for move in game.moves())
        return not board.strip(".#") or any(map(solvable, following))

    for _ in range(4):
        game = new_game("any", PRESETS[name] | {"goals": {"empty": True}})
        while not game.met:
            sound = [move for move in game.moves() if solvable(game.play(move).game.board)]
            assert best_move(game) in sound
            game = game.play(random.choice(sound)).game


def test_a_hint_empties_the_board_within_the_moves_that_are_left():
    level = {"mode": "collapse", "level": ["111", "222", "111"], "refill": False, "moves": 2}
    assert best_move(new_game("any", level | {"goals": {"empty": True}})) == [3]


@pytest.mark.parametrize(
    ("rows", "goals", "best", "own", "why"),
    [
        ("11145 22222 34534", {"collect": {"1": 3}}, 0, 5, Why("wins")),
        ("11145 22222 34534", {"collect": {"1": 9}}, 0, 5, Why("goal")),
        ("1... 2222 1111", {"empty": True}, 4, 8, Why("solvable")),
        ("33345 22222 14514", {"collect": {"1": 9}}, 5, 0, Why("later")),
        ("1111 3434 222L 3ooo", None, 0, 8, Why("gems", 4, 3)),
    ],
)
def test_the_reason_that_a_move_was_better(rows, goals, best, own, why):
    given = {"mode": "collapse", "level": rows.split(), "refill": False, "kinds": 5, "goals": goals}
    game = new_game("any", given)
    assert game.worth([best]) > game.worth([own])
    assert why_better(parse_settings(given), game, [best], [own]) == why


@pytest.mark.parametrize("mode", ["swap", "collapse"])
def test_worth_does_not_depend_on_the_seed_and_every_worse_move_has_a_reason(mode):
    random = Random(mode)
    for _ in range(25):
        _, given, start = any_level(mode, random)
        settings = parse_settings(given)
        for game, move, _ in random_play(start, random, 4):
            seen = replace(game, game=settings.position(game.board))
            best = best_move(game)
            assert game.worth(move) == seen.worth(move)
            if game.worth(best) > game.worth(move):
                why = why_better(settings, game, best, move)
                assert why.best is None or why.best > why.own
