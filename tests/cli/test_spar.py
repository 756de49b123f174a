"""`gemrace spar`."""

import json
import sys

import pytest
from click.testing import CliRunner

from gemrace.cli import main
from gemrace.cli.spar.tally import Tally


@pytest.fixture
def spar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(source, *flags, function="mine.py"):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8-sig")
        return CliRunner().invoke(main, ["spar", function, "--settings", '{"moves": 10}', *flags])

    return run


def test_a_good_function_beats_the_easy_bot_and_may_print(spar):
    source = "def best(g):\n print('hm')\n return tuple(max(g.moves(), key=g.worth))"
    result = spar(source, "--against", "easy", "--games", "30", "--json", function="mine.py:best")
    figures = json.loads(result.stdout)
    assert figures["games"] == figures["wins"] + figures["draws"] + figures["losses"] == 30
    assert 0.5 < figures["interval"][0] < figures["win_rate"] < figures["interval"][1]


def test_the_interval_is_wilsons():
    assert Tally(wins=8, losses=2).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert Tally(losses=10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert "do not show" in Tally(wins=8, losses=2).report("hard")


@pytest.mark.parametrize(
    ("source", "naming"),
    [
        ("def choose(", "SyntaxError"),
        ("import nothing_of_the_kind", "nothing_of_the_kind"),
        ("raise SystemExit", "cannot be loaded"),
        ("choose = 3", "has no function choose"),
        ("async def choose(game): ...", "not an async one"),
        ("def choose(): ...", "must take one argument"),
        ("def choose(game):\n return 1 / 0", 'mine.py", line 2'),
        ("def choose(game): ...", "returned None"),
        ("def choose(game): return [0, 63]", "next to each other"),
        ("def choose(game): return [0.5, 1]", "--first-seed 1 --games 1"),
    ],
)
def test_a_bad_function_is_explained(spar, source, naming):
    result = spar(source)
    assert (result.exit_code, naming in result.stderr) == (1, True)
    assert "function.py" not in result.stderr


def test_a_missing_file_and_bad_settings_are_explained(spar):
    good = "def choose(game): return game.moves()[0]"
    assert "no Python file other.py" in spar(good, function="other.py").stderr
    for settings, naming in (("{", "not JSON"), ("[]", "object"), ('{"moves": 0}', "moves")):
        result = spar(good, "--settings", settings)
        assert (result.exit_code, naming in result.stderr) == (2, True)


def test_an_interrupted_run_reports_what_it_has(spar):
    source = (
        "calls = iter(range(25))\n"
        "def choose(game):\n"
        " if next(calls, None) is None: raise KeyboardInterrupt\n"
        " return game.moves()[0]"
    )
    result = spar(source, "--json")
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (130, 2)
