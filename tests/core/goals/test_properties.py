"""What holds after any move on any level, and that the rules in JavaScript agree."""

import re
from collections import Counter
from random import Random

import pytest

from gemrace_core import new_game
from gemrace_core.modes import swap
from tests.core.goals.levels import any_level, assert_same, outcome, random_play
from tests.core.rules.other_language import second_opinion
from tests.core.rules.vectors import VECTORS, apply_steps, plain

MODES = pytest.mark.parametrize("mode", ["swap", "collapse"])
COLOURS = str.maketrans("abcdefghABCDEFGHstuvwxyz", "12345678" * 3)


def crates(board):
    return {cell: "LMN".index(held) + 1 for cell, held in enumerate(board) if held in "LMN"}


def check_step(board, step, width, ice, wanted):
    """Changes `ice` and `wanted` as the rules say, and returns the next board."""
    board = apply_steps(board, [{name: step[name] for name in step.keys() & {"swapped"}}])
    after = apply_steps(board, [{name: step[name] for name in step.keys() - {"swapped"}}])
    keys = [cell for cell in step["cleared"] if board[cell] == "k"]
    assert board.count("k") - after.count("k") == len(keys)
    if keys:
        assert (keys, step["points"]) == (step["cleared"], 100 * len(keys))
        assert not any(board[key + width :: width].strip("#") for key in keys)
    assert crates(after).keys() <= crates(board).keys()
    assert all(hits - crates(after).get(cell, 0) in (0, 1) for cell, hits in crates(board).items())
    gems = [cell for cell in step["cleared"] if board[cell] not in "okLMN"]
    assert step.get("thawed", []) == [cell for cell in gems if ice[cell]]
    ice.subtract(step.get("thawed", []))
    wanted.subtract(board[cell].translate(COLOURS) for cell in gems)
    return after


@MODES
def test_steps_lead_to_the_board_the_ice_and_the_counts(mode):
    random, met = Random(mode), Counter()
    for _ in range(80):
        _, settings, start = any_level(mode, random)
        width, goals = len(settings["level"][0]), settings["goals"] or {}
        ice = Counter(dict(enumerate(map(int, start.ice.replace(".", "0")))))
        wanted = Counter(goals.get("collect"))
        for before, _, played in random_play(start, random):
            board, game = before.board, played.game
            for step in played.steps:
                board = check_step(board, plain(step), width, ice, wanted)
            blank = r"\d" if played.shuffled else r"\?"
            assert re.sub(blank, "?", board) == re.sub(blank, "?", game.board)
            assert game.ice == "".join(str(layers or ".") for layers in ice.values())
            counts = {
                "ice": ice.total(),
                "stones": len(re.findall("[oLMN]", board)),
                "keys": board.count("k"),
                "empty": len(re.findall("[^.#]", board)),
            }
            colours = {colour: max(0, wanted[colour]) for colour in goals.get("collect", ())}
            assert game.left == colours | {goal: counts[goal] for goal in goals.keys() & counts}
            for column in (re.sub("[#LMN]", "", board[x::width]) for x in range(width)):
                assert "." not in (column if settings["refill"] else column.lstrip("."))
            assert game.over == (not game.moves())
            met.update(shuffled=played.shuffled, won=game.met, stuck=game.over and not game.met)
    assert set(+met) == {"shuffled", "won", "stuck"}


@MODES
def test_another_language_plays_levels_alike(mode):
    random, jobs, ours, met = Random(f"other {mode}"), [], [], set()
    for _ in range(120):
        seed, settings, game = any_level(mode, random)
        jobs.append({"seed": seed, "settings": settings, "moves": []})
        score = 0
        for _, move, played in random_play(game, random):
            jobs[-1]["moves"].append(move)
            ours.append(outcome(played, score := score + played.points))
            met.update(name for step in ours[-1]["steps"] for name in step)
    theirs = [turn for answer in second_opinion(jobs) for turn in answer["after"]]
    for own, other in zip(ours, theirs, strict=True):
        assert_same(own, other)
    assert met >= {"cracked", "thawed"}


def test_both_languages_give_the_worked_levels():
    cases = VECTORS["levels"]
    jobs = [
        case | {"turns": None, "moves": [turn["move"] for turn in case["turns"]]} for case in cases
    ]
    for case, job, answer in zip(cases, jobs, second_opinion(jobs), strict=True):
        game, score = new_game(case["seed"], case["settings"]), 0
        assert game.board == case["first"] == answer["first"]
        for move, turn, theirs in zip(job["moves"], case["turns"], answer["after"], strict=True):
            played = game.play(move)
            game, score = played.game, score + played.points
            assert outcome(played, score) | {"move": move} == turn
            assert_same(outcome(played, score), theirs)


@pytest.mark.parametrize("mode", ["swap", "collapse", "blocks"])
def test_goals_change_no_board_step_or_score(mode):
    game = new_game("same", {"mode": mode, "goals": {"collect": {"1": 9999}}})
    for _, move, played in random_play(new_game("same", {"mode": mode}), Random(mode)):
        with_goals = game.play(move)
        game = with_goals.game
        assert (game.game.board, with_goals.steps) == (played.game.board, played.steps)


def test_a_key_that_the_last_step_brings_down_leaves_with_the_next_move(monkeypatch):
    settings = {"level": ["k5456", "14564", "15665", "21336"], "goals": {"keys": True}}
    with monkeypatch.context() as patch:
        patch.setattr(swap, "MAX_STEPS", 1)
        game = new_game("cut short", settings).play([16, 15]).game
    assert (game.board[15], game.left, game.over) == ("k", {"keys": 1}, False)
    assert game.play(game.moves()[0]).game.met
