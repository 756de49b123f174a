"""What holds in any fight."""

from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from gemrace_core import Refused, check_replay
from gemrace_core.modes.blocks import SHOWN
from tests.core.fights.bouts import bouts
from tests.core.logs import bots_play
from tests.core.rules.vectors import apply_steps, plain

MODES = ["duel", "blocks"]


def turns_of(mode):
    return [turn for bout in bouts(mode) for turn in bout.accepted]


@pytest.mark.parametrize("mode", MODES)
def test_a_move_changes_only_its_own_board_and_its_steps_say_how(mode):
    for seat, _, _, before, after, played in turns_of(mode):
        assert after.sides[1 - seat] == before.sides[1 - seat]
        stepped = apply_steps(before.sides[seat].game.board, map(plain, played.steps))
        for shown, real in zip(stepped, played.game.board, strict=True):
            assert shown == real or (played.shuffled and (shown + real).isdigit())


def test_no_stone_comes_from_nowhere_and_none_is_lost_while_a_plain_gem_is_left():
    for seat, _, _, before, after, played in turns_of("duel"):
        board, landed = before.sides[seat].game.board, played.steps[-1].placed
        assert (
            after.incoming[1 - seat] - before.incoming[1 - seat] == after.attack - after.cancelled
        )
        left_queue = before.incoming[seat] - after.incoming[seat] - after.cancelled
        assert len(landed) <= left_queue <= 8
        assert len(landed) == left_queue or not any(map(str.isdigit, played.game.board))
        stones = board.count("o") + len(landed)
        for step in map(plain, played.steps):
            stones -= sum(board[cell] == "o" for cell in step.get("cleared", []))
            board = apply_steps(board, [step])
        assert played.game.burden == stones


def test_every_row_that_is_sent_is_cancelled_or_waits_or_has_landed():
    for bout in bouts("blocks"):
        owed = Counter()
        for seat, _, _, _, after, played in bout.accepted:
            owed[1 - seat] += after.attack - after.cancelled
            owed[seat] -= after.cancelled + len(played.steps[-1].new) // (after.settings.width - 1)
            assert after.incoming == (owed[0], owed[1])


def test_the_nth_new_gem_of_a_column_is_the_same_for_both():
    compared = 0
    for bout in bouts("duel"):
        columns = defaultdict(lambda: ([], []))
        for turn in bout.accepted:
            for step in turn.played.steps:
                for cell, gem in sorted(step.new, reverse=True):
                    columns[cell % turn.after.settings.width][turn.seat].append(gem)
        for first, second in columns.values():
            both = min(len(first), len(second))
            assert first[:both] == second[:both]
            compared += both
    assert compared > 1000


def foreseen(own_turns):
    """For each turn, whether its board follows from what was known one move before the first."""
    fight = own_turns[0].after
    for seat, t, move, _, _, played in own_turns[1:]:
        try:
            fight, expected = replace(fight, result=None).play(seat, t, move)
        except Refused:
            return
        yield expected.game.board == played.game.board


def test_nothing_that_the_opponent_does_changes_the_pieces_that_a_page_steers_ahead():
    surprises = 0
    for bout in bouts("blocks"):
        for seat in (0, 1):
            own = [turn for turn in bout.accepted if turn.seat == seat]
            for first in range(len(own) - SHOWN):
                agree = list(foreseen(own[first : first + SHOWN + 2]))
                assert agree[:SHOWN] == [True] * SHOWN
                surprises += False in agree
    assert surprises  # the move after those does depend on the opponent


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "duel"},
        {"mode": "duel", "handicap": 2, "seconds": 20, "level": ["#??o??#", *["???????"] * 6]},
        {"mode": "blocks", "garbage": True, "hold": True, "width": 5, "target": 0, "seconds": 60},
    ],
    ids=["duel", "handicap", "blocks"],
)
def test_a_replay_gives_what_was_played(settings):
    for n in range(5):
        log = bots_play(f"seed {n}", "medium", "hard", **settings)
        outcome, race = check_replay(log.replay), log.room.race
        assert (outcome.reason, outcome.winner) == (race.result.reason, race.result.winner)
        assert outcome.boards == [side.game.board for side in race.sides]
        assert b'"rules":2' in log.replay
