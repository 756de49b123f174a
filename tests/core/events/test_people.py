"""People come and go, and the host steps in."""

import pytest
from msgspec.structs import replace

from gemrace_core import Refused
from gemrace_core.event import commands, tables
from gemrace_core.room import commands as room_commands
from tests.core.events.hall import Hall
from tests.core.logs import Log

MINUTE = 60_000


def refusal(act, *arguments, **named):
    with pytest.raises(Refused) as refused:
        act(*arguments, **named)
    return refused.value.code


def room_of(hall, player):
    """The log of that player's table, as it is opened."""
    log, table = Log(), hall.event.tables[hall.event.entrants[player].table]
    log.room, log.entries = None, []
    log.add(replace(each, at=hall.now) for each in tables.first_entries(hall.event, table, "seed"))
    return log


def copy_result(hall, log):
    return hall.do(tables.score, [tables.result_of(log.room)]).do(tables.end_round, 1)


def test_a_late_joiner_plays_from_the_next_round():
    hall = Hall("ab").start().join("c").join("d")
    assert hall.pairs == {"ab"}
    assert sorted("".join(hall.win("a").wait(15_000).pairs)) == list("abcd")


def test_a_no_show_forfeits_and_is_not_paired_until_they_return():
    hall = Hall("ab").start()
    log = room_of(hall, "a").do(hall.now, room_commands.ready, "a", True).wait(hall.now + 2000)
    assert log.wait(hall.now + 13_999).room.phase == "playing"
    assert log.wait(hall.now + 14_000).room.ended.reason == "forfeit"
    assert copy_result(hall, log).rows("points", "status") == [(2, "free"), (0, "absent")]
    assert hall.wait(15_000).pairs == {"abot-easy"}
    assert hall.join("b").win("a").wait(15_000).pairs == {"ab"}


def test_someone_who_is_late_for_the_start_can_still_play():
    hall = Hall("ab").start()
    log = room_of(hall, "a").wait(hall.now + 2000)
    for player in "ab":
        log.do(hall.now + 13_000, room_commands.ready, player, True)
    assert log.wait(hall.now + 20_000).room.phase == "playing"


def test_with_nobody_there_nobody_scores_and_the_event_waits_ten_minutes():
    hall = Hall("ab").start()
    copy_result(hall, room_of(hall, "a").wait(hall.now + 2000).wait(hall.now + 14_000))
    assert hall.rows("points", "status") == [(0, "absent")] * 2
    deserted = hall.wait(10 * MINUTE - 1).event
    assert not hall.join("a").wait(14_999).pairs  # the break begins anew, for the others
    assert hall.join("b").wait(1).pairs == {"ab"}
    hall.event, hall.now = deserted, deserted.at
    assert hall.wait(10 * MINUTE - 1).event.phase == "playing"
    assert hall.wait(1).event.phase == "ended"


def test_no_two_players_have_one_name():
    hall = Hall().join("a", "Ann").join("b", "ANN").join("c", "Cy").do(commands.leave, "c")
    hall.join("d", "Cy").start().join("c", "Cy")
    assert hall.rows("name") == [("Ann",), ("ANN 2",), ("Cy 2",), ("Cy",)]


def test_a_removed_player_forfeits_leaves_the_standings_and_stays_out():
    hall = Hall("ab").start().win("b").wait(15_000).host(commands.remove, "b")
    log = room_of(hall, "a")
    log.do(hall.now, tables.interruption(hall.event, *hall.event.tables.values()))
    assert copy_result(hall, log).rows("player", "points", "status") == [("a", 2, "free")]
    assert {match.names for match in hall.view.matches()} == {("a", ""), ("", "a")}
    assert refusal(hall.join, "b") == "removed"


def test_made_up_names_hide_all_but_those_that_the_host_gave():
    hall = Hall("abc").host(commands.rename, "a", "Ann").join("a", "Rude").change(made_up=True)
    assert hall.rows("name") == [("Ann",), ("Made-up b",), ("Made-up c",)]
    assert [seat.name for seat in room_of(hall.start(), "a").room.taken] == ["Ann", "Made-up b"]
    hall.change(made_up=False).host(commands.rename, "b", "")
    assert hall.rows("name") == [("Ann",), ("Made-up b",), ("c",)]


def test_a_locked_door_lets_in_only_the_host_and_those_who_have_joined():
    hall = Hall("a").change(locked=True).do(commands.leave, "a")
    assert refusal(hall.join, "b") == "event_locked"
    assert hall.join("a").join("host").start().pairs == {"ahost"}


def test_a_pause_holds_the_next_round_for_half_an_hour_at_most():
    hall = Hall("ab").start().change(paused=True).win("a")
    assert hall.wait(MINUTE).seen_by("a").next_at is None
    assert hall.change(paused=False).pairs
    assert not hall.win("a").change(paused=True).wait(30 * MINUTE - 1).pairs
    assert hall.wait(1).pairs


def test_the_clock_of_a_paused_arena_runs_on():
    hall = Hall("ab", "arena").change(paused=True).start().wait(5 * MINUTE)
    assert (hall.event.phase, hall.event.matches) == ("ended", ())


def test_running_it_again_keeps_names_and_removals():
    hall = Hall("abc").host(commands.rename, "a", "Ann").host(commands.remove, "b")
    assert refusal(hall.host, commands.repeat, "AGAIN2") == "wrong_phase"
    hall.host(commands.end).host(commands.repeat, "AGAIN2").host(commands.repeat, "AGAIN3")
    assert hall.seen_by("a").again == "AGAIN2"
    again = Hall()
    again.add(commands.roster(hall.event))
    assert again.join("a").rows("name") == [("Ann",)]
    assert refusal(again.join, "b") == "removed"


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        (commands.start, []),
        (commands.end, []),
        (commands.change, [{"locked": True}]),
        (commands.remove, ["b"]),
        (commands.rename, ["b", "Bo"]),
    ],
)
def test_an_action_is_for_the_host_alone_and_is_safe_to_repeat(command, arguments):
    hall = Hall("ab")
    assert refusal(hall.do, command, "a", *arguments) == "not_the_host"
    before, once = hall.event, hall.host(command, *arguments).event
    assert before != once == hall.host(command, *arguments).event


def test_a_full_event_says_so_until_someone_goes():
    hall = Hall(map(str, range(commands.MAX_PLAYERS)))
    assert refusal(hall.join, "late") == "event_full"
    assert hall.do(commands.leave, "0").join("late").seen_by("late").players == 1024
    assert refusal(hall.join, "0") == "event_full"


def test_neither_a_player_nor_the_host_can_lengthen_the_log_without_end():
    hall = Hall("ab")
    for number in range(commands.MAX_CHANGES):
        hall.do(commands.sit_out, "a", number % 2 == 0)
    assert refusal(hall.do, commands.sit_out, "a", True) == "rate_limited"
    for number in range(commands.MAX_HOST_CHANGES):
        hall.host(commands.rename, "b", str(number))
    assert refusal(hall.change, locked=True) == "event_full"
    assert hall.do(commands.sit_out, "b", True).host(commands.end).event.phase == "ended"
