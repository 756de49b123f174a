import pytest

from gemrace_core import Refused
from gemrace_core.room import commands, schedule
from tests.core.logs import ANN, BOB, CY, Log, moves_in


def against_bot():
    log = Log(target=0).do(0, commands.join, ANN)
    log.add([commands.seat_bot("hard", 1, 0)])
    return log.do(0, commands.ready, "ann", True)


def test_freeing_a_seat_makes_both_players_unready():
    log = Log().do(0, commands.join, ANN).do(0, commands.join, BOB)
    log.do(1, commands.ready, "ann", True).do(2, commands.leave, "bob").do(3, commands.join, CY)
    assert [(seat.name, seat.ready) for seat in log.room.seats] == [("Ann", False), ("Cy", False)]


def test_a_quick_match_frees_a_seat_that_is_not_ready_in_ten_seconds():
    log = Log(quick=True).do(0, commands.join, ANN).do(500, commands.join, BOB)
    log.do(600, commands.ready, "bob", True)
    assert len(log.wait(10_499).room.taken) == 2
    assert [seat.name for seat in log.wait(10_500).room.taken] == ["Bob"]


def test_a_bot_plays_the_same_however_seldom_the_room_is_looked_at():
    often = against_bot()
    for now in range(0, 125_000, 100):
        often.wait(now)
    assert often.entries == against_bot().wait(10**9).entries
    assert len(moves_in(often)) > 60


def test_a_move_is_held_for_half_a_second_at_most():
    log = Log(pace_ms=1000).start()
    log.do(0, commands.move, "ann", 0, log.room.race.sides[0].game.moves()[0])
    free = log.room.race.sides[0].ready_t
    with pytest.raises(Refused, match="501 ms"):
        commands.move("ann", 1, [0, 1], log.room, free - 501)
    with pytest.raises(commands.Early) as early:
        commands.move("ann", 1, [0, 1], log.room, free - 500)
    assert early.value.until == free


def test_only_a_room_that_never_started_expires():
    day = 24 * 3600 * 1000
    assert not schedule.expired(Log().room, day - 1)
    assert schedule.expired(Log().room, day)
    assert not schedule.expired(Log().start().wait(day).room, day)
