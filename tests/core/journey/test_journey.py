"""The journey's levels can be won, teach what they say, and bring in one idea at a time."""

import json
import re
from itertools import groupby
from pathlib import Path

import pytest

from gemrace_core import new_game
from gemrace_core.journey import levels
from gemrace_core.modes import parse_settings, start_race
from tests.processes import ROOT

LEVELS = list(levels().values())
SOLUTIONS = json.loads(Path(__file__).with_name("solutions.json").read_bytes())
PAGE = (ROOT / "docs/levels.md").read_text("utf-8")
PRESETS = json.loads((ROOT / "client_web/levels/presets.json").read_bytes())


def ideas_of(level):
    settings = level.settings
    cells, ice = set("".join(settings["level"])), "".join(settings.get("ice", ()))
    found = {
        "collecting": "collect" in settings["goals"],
        "shapes": "#" in cells,
        "ice": ice,
        "double ice": "2" in ice,
        "stones": "o" in cells,
        "crates": cells & set("LMN"),
        "tough crates": cells & set("MN"),
        "keys": "k" in cells,
        "collapse": settings.get("mode") == "collapse",
        "emptying": "empty" in settings["goals"],
    }
    return {idea for idea, present in found.items() if present}


def test_forty_different_boards_that_fit_a_phone_make_five_chapters():
    chapters = [len(list(group)) for _, group in groupby(LEVELS, lambda level: level.chapter)]
    assert chapters == [8] * 5
    assert len({str([each.settings["level"], each.settings.get("ice")]) for each in LEVELS}) == 40
    assert max(len(level.settings["level"][0]) for level in LEVELS) <= 9


@pytest.mark.parametrize("level", LEVELS, ids=levels())
def test_the_stored_solution_earns_three_stars(level):
    seed, moves = SOLUTIONS[level.id]["seed"], SOLUTIONS[level.id]["moves"]
    assert level.seed in (None, seed)
    settings = parse_settings(level.settings | {"seconds": 0}, solo=True)
    race = start_race(settings, seed, solo=True)
    for number, move in enumerate(moves):
        race, _ = race.play(0, 60_000 * number, move)
    assert race.result.reason == "goal"
    assert len(moves) <= level.stars[1] < level.stars[0] < settings.moves


def test_only_lessons_and_puzzles_fix_their_gems_and_the_others_deal_with_any_seed():
    for level in LEVELS:
        boards = {new_game(f"seed {n}", level.settings).board for n in range(5)}
        fixed = bool(level.lesson) or "emptying" in ideas_of(level)
        assert (level.seed is not None, len(boards)) == (fixed, 1 if fixed else 5), level.id


def test_each_idea_comes_in_with_nothing_but_what_it_builds_on():
    firsts, known = [], set()
    for level in LEVELS[5:]:
        if ideas_of(level) - known:
            firsts.append(ideas_of(level))
            known |= ideas_of(level)
    assert firsts == [
        {"collecting"},
        {"shapes", "collecting"},
        {"ice"},
        {"double ice", "ice"},
        {"stones"},
        {"crates"},
        {"tough crates", "crates"},
        {"keys"},
        {"collapse", "collecting"},
        {"emptying", "collapse"},
    ]


# For each move: the specials that it makes, those that it uses up, and how many gems it clears.
TAUGHT = {
    "first-swap": [("", "", 3), ("", "", 3)],
    "line": [("a", "", 4), ("", "a", 7 + 2)],
    "bomb": [("v", "", 5), ("", "v", 9 + 1)],
    "rainbow": [("*", "", 5), ("", "*", 12 + 1)],
    "combo": [("", "dt", 3 * 7 + 3 * 4), ("", "**", 7 * 7)],
}


def test_the_first_five_are_the_lessons():
    assert [level.id for level in LEVELS if level.lesson] == list(levels())[:5] == list(TAUGHT)


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_does_what_it_teaches_and_is_won_by_its_last_move(name):
    level = levels()[name]
    game = new_game(level.seed, level.settings)
    for (a, b), taught in zip(level.lesson, TAUGHT[name], strict=True):
        assert not game.met
        cells, played = list(game.board), game.play([a, b])
        cells[a], cells[b] = cells[b], cells[a]
        step, *cascade = played.steps
        made = "".join(special for _, special in step.made)
        used = "".join(sorted(cells[cell] for cell in step.cleared if not cells[cell].isdigit()))
        assert (made, used, len(step.cleared)) == taught
        assert not cascade or used == "**", "a cascade would hide what the move did"
        game = played.game
    assert game.met
    assert level.stars[1] == len(level.lesson)


@pytest.mark.parametrize("name", ["steps", "pyramid", "vault"])
def test_a_puzzle_is_the_same_as_its_preset(name):
    assert PRESETS[name]["goals"] == {"empty": True}
    assert PRESETS[name].items() <= levels()[name].settings.items()


def test_everything_has_a_name_and_every_taught_move_a_short_caption():
    english = (ROOT / "client_web/lang/en/levels.js").read_text("utf-8")
    words = dict(re.findall(r'"(.+)": "(.+)"', english))
    wanted = {key for each in LEVELS for key in (f"level.{each.id}", f"chapter.{each.chapter}")}
    captions = {
        f"lesson.{each.id}.{n}" for each in LEVELS for n, _ in enumerate(each.lesson or (), 1)
    }
    assert {key for key in words if not key.startswith("levels.")} == wanted | captions
    assert max(len(words[key].split()) for key in captions) <= 8


def test_the_published_table_is_of_these_levels():
    rows = re.findall(r"(?m)^\| \d+ \| `(\S+)` \| (\d) \| (\d+) \| (\d+) \| (\d+) \|", PAGE)
    assert [(name, *map(int, numbers)) for name, *numbers in rows] == [
        (level.id, level.difficulty, level.settings["moves"], *level.stars) for level in LEVELS
    ]
