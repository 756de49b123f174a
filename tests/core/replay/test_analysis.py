from typing import get_args

import pytest

from gemrace.cli.boards import REASONS, analysis_text
from gemrace_core.modes import MODES, parse_settings, start_race
from gemrace_core.replay.analysis import judge_moves, sum_up
from gemrace_core.replay.reasons import Kind, Why, why_better
from gemrace_core.replay.recording import moves_of
from tests.browser.sources import CLIENT
from tests.core.logs import bots_play

FOUR_OR_THREE = ["11314", "23125", "45634", "66245"]
COMBO_OR_THREE = ["aB345", "23456", "45634", "66245"]
SQUARE = "2"


def judge(level, move, seed="any"):
    race = start_race(parse_settings({"level": level}), seed)
    (judged,) = filter(None, judge_moves(race, [(0, 0, move)]))
    return judged


def test_a_missed_special_is_named_with_the_move_that_makes_it():
    judged = judge(FOUR_OR_THREE, [12, 17])
    assert (judged.missed, sorted(judged.best)) == ("special", [2, 7])
    assert (judged.seen, judged.best_seen, judged.accuracy) == (30, 40, 30)


def test_a_missed_combo():
    judged = judge(COMBO_OR_THREE, [12, 17])
    assert (judged.missed, sorted(judged.best)) == ("combo", [0, 1])


def test_the_best_move_misses_nothing():
    judged = judge(FOUR_OR_THREE, [7, 2])
    assert (judged.missed, judged.best, judged.accuracy) == (None, [7, 2], 100)


def test_the_luck_of_refills_changes_the_points_but_not_the_judgement():
    judged = [judge(FOUR_OR_THREE, [12, 17], f"seed {n}") for n in range(40)]
    assert len({each.points for each in judged}) > 1
    assert len({(each.seen, each.best_seen, each.accuracy, each.missed) for each in judged}) == 1


@pytest.mark.parametrize("mode", MODES)
def test_a_stronger_bot_is_more_accurate_and_quicker(mode):
    log = bots_play("steady", "easy", "hard", mode=mode, target=0, seconds=60)
    start = start_race(log.room.race.settings, "steady")
    judged = judge_moves(start, moves_of(log.entries, log.room.starts_at))
    easy, hard = sum_up(log.room.race, judged).players
    assert 0 < easy.accuracy < hard.accuracy
    assert hard.accuracy >= 95
    assert (easy.moves_per_minute, hard.moves_per_minute) == pytest.approx((15, 40), rel=0.2)


@pytest.mark.parametrize(
    ("mode", "rows", "best", "own", "why"),
    [
        ("swap", "11314 23125 45634 66245", [2, 7], [12, 17], Why("line")),
        ("swap", "11311 23125 45634 66245", [2, 7], [12, 17], Why("rainbow")),
        ("swap", "11213 34145 56156 22324", [3, 2], [17, 18], Why("bomb")),
        ("swap", "aB345 23456 45634 66245", [0, 1], [12, 17], Why("combo")),
        ("swap", "a1345 23125 45634 66245", [2, 7], [12, 17], Why("fires")),
        ("swap", "32245 11215 24533 66461", [7, 8], [17, 18], Why("chain", 2, 1)),
        ("duel", "11314 23125 45634 66245", [2, 7], [12, 17], Why("attack", 3, 0)),
        ("duel", "11345 o3125 45634 66245", [2, 7], [12, 17], Why("stones", 1, 0)),
        ("collapse", "11111 23452 34666", [0], [12], Why("gems", 5, 3)),
        ("collapse", "11134 22234 11134", [5], [3], Why("joins", 6, 3)),
        ("collapse", "11115 34215 43225", [4], [7], Why("keeps", 5, 3)),
    ],
)
def test_the_reason_that_a_move_of_gems_was_better(mode, rows, best, own, why):
    settings = parse_settings({"mode": mode, "level": rows.split()})
    game = settings.position(rows.replace(" ", ""))
    assert game.worth(best) > game.worth(own)
    assert why_better(settings, game, best, own) == why


@pytest.mark.parametrize(
    ("bottom", "best", "own", "why"),
    [
        ("...... ..1111", "LL", "RR", Why("row", 1, 0)),
        ("..1111 ..1111", "LL", "RR", Why("rows", 2, 0)),
        ("...... .....1", "LL", "RR", Why("no_hole", 0, 1)),
        ("....11 ....11", "LL", "RR", Why("lower")),
        ("...... ......", "LL", "L", Why("snug")),
    ],
)
def test_the_reason_that_a_place_for_a_square_was_better(bottom, best, own, why):
    settings = parse_settings({"mode": "blocks", "width": 6, "height": 8})
    game = settings.position("." * 36 + bottom.replace(" ", ""), SQUARE * 4)
    assert game.worth(best) > game.worth(own)
    assert why_better(settings, game, best, own) == why


@pytest.mark.parametrize("mode", MODES)
def test_every_worse_move_has_a_reason_and_the_worst_are_the_misses(mode):
    log = bots_play("analysed", "easy", "hard", mode=mode, target=0, seconds=90)
    start = start_race(log.room.race.settings, "analysed")
    analysis = sum_up(log.room.race, judge_moves(start, moves_of(log.entries, log.room.starts_at)))
    own = [each for each in analysis.moves if each.seat == 0]
    assert all((each.why is None) == (each.accuracy == 100) for each in own)
    misses = [own[n] for n in analysis.players[0].misses]
    poor = sorted((each.loss for each in own if each.accuracy < 90), reverse=True)
    assert [each.loss for each in misses] == poor[:5] != []
    why = misses[0].why
    worst = analysis_text(["Ann", "Bob"], analysis, 8).partition("  missed at ")[2].splitlines()[0]
    assert REASONS[why.kind].format(best=why.best, own=why.own) in worst


def test_the_command_and_the_page_have_words_for_every_reason():
    kinds = {kind for group in get_args(Kind) for kind in get_args(group)}
    words = (CLIENT / "lang/en/replay.js").read_text("utf-8")
    assert kinds == set(REASONS) == {kind for kind in kinds if f'"why.{kind}"' in words}
