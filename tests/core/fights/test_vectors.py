"""The worked fights of `vectors.json`, the first two of which the rules show as tables."""

import msgspec
import pytest

from gemrace_core.modes import parse_settings, start_race
from tests.core.rules.vectors import VECTORS, plain
from tests.processes import ROOT

FIGHTS = VECTORS["fights"]


@pytest.mark.parametrize("case", FIGHTS, ids=lambda case: case["name"])
def test_fight(case):
    fight = start_race(parse_settings(case["settings"]), case["seed"])
    assert fight.sides[0].game.board == case["first"]
    for turn in case["turns"]:
        fight, played = fight.play(turn["seat"], turn["t"], turn["move"])
        assert turn == {
            **{name: turn[name] for name in ("seat", "t", "move")},
            "attack": fight.attack,
            "cancelled": fight.cancelled,
            "steps": [plain(step) for step in played.steps],
            "board": played.game.board,
            "waiting": [list(queue) for queue in msgspec.to_builtins(fight.waiting)],
        }
    result = fight.result or fight.time_up()
    assert case["result"] == {"reason": result.reason, "winner": result.winner}


def table_of(case):
    width = parse_settings(case["settings"]).width
    for turn in case["turns"]:
        rows = [turn["board"][at : at + width] for at in range(0, len(turn["board"]), width)]
        board = " ".join(row for row in rows if row.strip("."))
        waiting = ", ".join(str(sum(each["count"] for each in queue)) for queue in turn["waiting"])
        move = f"`{turn['move']}`" if turn["move"] else "empty"
        cells = turn["t"], turn["seat"], move, turn["attack"], turn["cancelled"], waiting
        yield f"| {' | '.join(map(str, cells))} | {f'`{board}`' if board else 'empty'} |\n"


@pytest.mark.parametrize("case", FIGHTS[:2], ids=lambda case: case["name"])
def test_the_rules_show_the_same(case):
    rules = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert f"`{case['seed']}`" in rules
    assert "".join(table_of(case)) in rules
