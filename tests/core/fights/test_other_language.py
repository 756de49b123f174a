"""Fights as written again in JavaScript have the same boards, queues, times and results."""

from collections import Counter

import msgspec
import pytest

from tests.core.fights.bouts import bouts
from tests.core.rules.other_language import in_order, second_opinion
from tests.core.rules.vectors import VECTORS, plain

MET = {
    "duel": {"shuffled", "time", "over", "stones", "load", "stuck"},
    "blocks": {"time", "over", "target", "hold"},
}


def seen(turn):
    fight = turn.after
    return turn.played and {
        "steps": in_order([plain(step) for step in turn.played.steps]),
        "shuffled": turn.played.shuffled,
        "sides": [
            {
                "board": side.game.board,
                "score": side.score,
                "pieces": side.game.pieces,
                "held": side.game.held,
                "queue": list(msgspec.to_builtins(fight.waiting[seat])),
                "load": fight.load(seat),
                "ready_t": side.ready_t,
            }
            for seat, side in enumerate(fight.sides)
        ],
    }


@pytest.mark.parametrize("mode", MET)
def test_another_language_gets_the_same_fights(mode):
    jobs = [
        {
            "seed": seed,
            "settings": settings,
            "turns": [{"seat": each.seat, "t": each.t, "move": each.move} for each in turns],
        }
        for seed, settings, turns in bouts(mode)
    ]
    met = Counter()
    for bout, theirs in zip(bouts(mode), second_opinion(jobs), strict=True):
        for turn, after in zip(bout.turns, theirs["after"], strict=True):
            assert (after and after | {"steps": in_order(after["steps"])}) == seen(turn), bout.seed
        last = bout.turns[-1].after
        result = last.result or last.time_up()
        assert theirs["result"] == {"reason": result.reason, "winner": result.winner}, bout.seed
        met.update([result.reason, *theirs["knockouts"]])
        for turn in bout.accepted:
            met.update(cancelled=turn.after.cancelled, landed=int(not turn.played.steps[-1].points))
            met.update(shuffled=int(turn.played.shuffled), hold=int(turn.move[:1] == "H"))
    assert set(+met) >= {"cancelled", "landed", "knockout", *MET[mode]}


def test_another_language_agrees_with_the_worked_cases():
    for case, theirs in zip(VECTORS["fights"], second_opinion(VECTORS["fights"]), strict=True):
        assert theirs["result"] == case["result"]
        for turn, after in zip(case["turns"], theirs["after"], strict=True):
            assert in_order(after["steps"]) == in_order(turn["steps"])
            assert after["sides"][turn["seat"]]["board"] == turn["board"]
            assert [side["queue"] for side in after["sides"]] == turn["waiting"]
