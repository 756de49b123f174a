"""Not moving never pays. The two players change seats from one seed to the next."""

import pytest

from benchmarks.duels import Style, play
from gemrace_core.bots import BOTS, Bot

DUEL = {"mode": "duel"}
BLOCKS = {"mode": "blocks", "garbage": True, "target": 0, "width": 6, "height": 14, "seconds": 60}
IDLE = Style(Bot("", 10_000_000, 0))


def wins(settings, one, other, seeds):
    return [play(settings, (one, other), n).winner for n in range(seeds)].count(0)


@pytest.mark.parametrize("settings", [DUEL, BLOCKS], ids=["duel", "blocks"])
def test_a_bot_that_stops_when_ahead_loses_to_its_equal(settings):
    medium = BOTS["medium"]
    assert wins(settings, Style(medium, stalls=True), Style(medium), 40) <= 15


@pytest.mark.parametrize("settings", [DUEL, {"mode": "blocks", "garbage": True}], ids=str)
@pytest.mark.parametrize("level", BOTS)
def test_no_bot_loses_to_a_player_who_does_nothing(level, settings):
    assert wins(settings, IDLE, Style(BOTS[level]), 4) == 0
