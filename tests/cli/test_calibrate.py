"""`gemrace calibrate` reads a level as its author has it, and its advice holds."""

import json
import re
import sys
from base64 import urlsafe_b64encode
from itertools import count

import pytest
from click.testing import CliRunner

from gemrace.cli import main, progress
from gemrace.cli.calibrate import puzzles
from gemrace_core.journey import levels
from tests.processes import ROOT

LEVEL = {"width": 5, "height": 5, "kinds": 4, "goals": {"collect": {"1": 15}}}
TEXT = json.dumps(LEVEL, indent=2)
SETUP = urlsafe_b64encode(json.dumps({"settings": LEVEL, "public": True}).encode()).decode()
LINK = f"http://127.0.0.1:8765/#setup={SETUP.rstrip('=')}"
PUZZLE = {"mode": "collapse", "refill": False, "deadlock": "end", "goals": {"empty": True}}


def calibrate(*arguments, given=None, tries=3):
    data = given if isinstance(given, str | bytes | None) else json.dumps(given)
    return CliRunner().invoke(main, ["calibrate", "--tries", str(tries), *arguments], data)


def advice(result):
    found = re.search(r'"moves": (\d+), "stars": \[(\d+), (\d+)\]', result.stdout)
    return tuple(map(int, found.groups()))


def test_a_level_is_the_same_however_it_was_saved(tmp_path):
    expected = calibrate("-", given=LEVEL)
    assert expected.exit_code == 0
    assert calibrate(f"Try this: <{LINK}>.").stdout == expected.stdout
    for data in (
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        json.dumps({"id": "mine", "stars": [9, 5], "settings": LEVEL}).encode(),
        f"{LINK}\r\n".encode("utf-16"),
    ):
        (path := tmp_path / "my level.json").write_bytes(data)
        assert calibrate(str(path)).stdout == expected.stdout


def test_the_limit_lets_the_promised_share_win_and_falls_as_difficulty_rises():
    limits = []
    for difficulty, player, share in (("1", "random", 90), ("3", "easy", 80), ("5", "easy", 45)):
        result = calibrate("-", "--difficulty", difficulty, given=LEVEL, tries=20)
        limit, two, three = advice(result)
        assert limit > two > three
        assert int(re.search(rf"{player} \|.*?(\d+)%", result.stdout)[1]) >= share
        limits.append(limit)
    assert limits[0] > limits[1] > limits[2]


def test_a_puzzle_is_solved_or_shown_to_have_no_solution(monkeypatch):
    solvable, stuck = (PUZZLE | {"level": [top, "222", "333"]} for top in ("111", "114"))
    assert advice(calibrate("-", given=solvable))[1:] == (4, 3)
    result = calibrate("-", given=stuck)
    assert (result.exit_code, "has no solution" in result.stderr) == (1, True)
    monkeypatch.setattr(puzzles, "MOST_POSITIONS", 1)
    assert "won 0 of 3 tries" in calibrate("-", given=stuck).stderr


def test_a_level_that_is_too_hard_still_gets_its_table():
    result = calibrate("-", "--most-moves", "1", given=LEVEL | {"goals": {"collect": {"1": 999}}})
    assert result.exit_code == 1
    assert "wins within 1" in result.stdout
    assert "Ease the goals" in result.stderr


def test_a_level_of_the_journey_gets_the_limits_that_it_has():
    level = levels()["steps"]
    assert advice(calibrate("steps")) == (level.settings["moves"], *level.stars)


def test_the_journey_table_is_the_published_one_and_progress_stays_out_of_it(monkeypatch):
    few = {name: levels()[name] for name in ("first-swap", "steps")}
    monkeypatch.setattr(sys.modules["gemrace.cli.calibrate"], "levels", lambda: few)
    monkeypatch.setattr(progress, "monotonic", count(0, 60).__next__)
    result = calibrate("--journey", tries=100)
    published = (ROOT / "docs/levels.md").read_text("utf-8").splitlines()
    assert [line in published for line in result.stdout.splitlines()] == [True] * 4
    assert "steps: try 2 of 100" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "given", "said"),
    [
        ([], None, "give a SOURCE"),
        (["--journey", "heart"], None, "stands alone"),
        (["hart"], None, "Did you mean heart?"),
        (["."], None, "cannot be read"),
        ([LINK[:-9]], None, "damaged or cut short"),
        (["-"], '{\n"kinds": 4,,}', "line 2"),
        (["-"], b"\x89PNG\xff", "not JSON"),
        (["-"], "[" * 60_000, "not JSON"),
        (["-"], " " * 70_000, "larger than 64 KiB"),
        (["-"], [LEVEL], "one JSON object"),
        (["-"], {"kinds": 4}, "no goals"),
        (["-"], LEVEL | {"seed": 7}, "seed"),
        (["-"], LEVEL | {"\x1b[2J": 1}, "no setting"),
        (["-"], LEVEL | {"level": ["?????"] * 4 + ["??!??"]}, "row 5, column 3"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_named(arguments, given, said):
    result = calibrate(*arguments, given=given)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
    assert "\x1b" not in result.stderr
