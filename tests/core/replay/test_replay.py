import json

import pytest

from gemrace_core import ReplayError, check_replay
from gemrace_core.room import commands
from tests.core.logs import Log, bots_play

LOG = bots_play("replay", "hard", "medium", target=600)
LINES = [json.loads(line) for line in LOG.replay.splitlines()]
LAST = len(LINES)


def text(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def changed(number, **fields):
    return text(line | fields if n == number else line for n, line in enumerate(LINES, 1))


def test_a_replay_gives_the_boards_and_the_winner_of_its_match():
    outcome = check_replay(LOG.replay)
    assert (outcome.winner, outcome.reason) == (LOG.room.ended.winner, "target")
    assert outcome.boards == [side.game.board for side in LOG.room.race.sides]


def test_a_reader_needs_few_fields_and_ignores_unknown_ones():
    header = {"gemrace": 1, "rules": 1, "seed": "replay", "settings": {"target": 600}, "x": 1}
    moves = [{name: line[name] for name in ("t", "seat", "move")} for line in LINES[1:-1]]
    assert check_replay(text([header, *moves])) == check_replay(LOG.replay)


def test_without_a_result_the_match_is_unfinished():
    outcome = check_replay(text(LINES[:3]))
    assert (outcome.winner, outcome.reason, sum(outcome.moves)) == (None, None, 2)


def test_resignation_and_time_are_replayed():
    resigned = check_replay(Log().start().do(50, commands.resign, "ann").replay)
    assert (resigned.winner, resigned.reason) == (1, "resign")
    drawn = check_replay(Log().start().wait(120_000).replay)
    assert (drawn.winner, drawn.reason) == (None, "time")


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        (3, {"score": 1}),
        (3, {"move": [0, 63]}),
        (3, {"t": 0}),
        (3, {"t": 120_000}),
        (LAST, {"winner": 1 - LINES[-1]["winner"]}),
        (LAST, {"end": "resign"}),
        (LAST, {"end": "time"}),
        (LAST, {"scores": [1, 2]}),
        (LAST, {"boards": ["", ""]}),
    ],
)
def test_a_disagreement_names_its_line(line, fields):
    with pytest.raises(ReplayError) as error:
        check_replay(changed(line, **fields))
    assert (error.value.line, error.value.readable) == (line, True)


def test_nothing_may_follow_the_result():
    with pytest.raises(ReplayError, match=f"line {LAST + 1}"):
        check_replay(text([*LINES, LINES[1]]))
