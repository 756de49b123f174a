"""How rounds and an arena run by themselves."""

import pytest

from gemrace_core import Refused
from gemrace_core.event import commands, schedule, tables
from tests.core.events.hall import OPENED, Hall

MINUTE = 60_000


def seeds(hall):
    return {tables.seed_of(hall.event, table) for table in hall.event.tables.values()}


def test_rounds_share_a_seed_and_follow_one_another_after_the_break():
    hall = Hall("abcd", rounds=2).start()
    (first,) = seeds(hall)
    assert hall.win("a", "c").seen_by("a").next_at == hall.now + 15_000
    assert not hall.wait(14_999).pairs
    assert hall.wait(1).pairs == {"ac", "bd"}
    assert len(seeds(hall) - {first}) == 1
    assert hall.win("a", "b").event.phase == "ended"


def test_a_win_is_two_points_and_a_draw_one_and_ties_go_by_score():
    hall = Hall("abcdef", rounds=1).start().win("a").win("d", score=200)
    hall.score(hall.event.entrants["e"].table, "time", None, (0, 0))
    assert hall.rows("place", "player", "points") == [
        (1, "d", 2), (2, "a", 2), (3, "e", 1), (3, "f", 1), (5, "b", 0), (5, "c", 0),
    ]  # fmt: skip


def test_a_finished_table_keeps_its_place_on_the_projector():
    hall = Hall("abcd").start()
    rooms = list(hall.event.tables)
    shown = hall.do(tables.call, rooms, []).win("a").view.standings.tables
    assert [(each.room, each.live) for each in shown] == [(rooms[0], False), (rooms[1], True)]


@pytest.mark.parametrize(("winner", "order"), [(0, "ab"), (1, "ba"), (None, "ab")])
def test_a_final_settles_two_places_and_adds_no_points(winner, order):
    hall = Hall("ab", rounds=1).start().change(final=True).win("a").wait(15_000)
    assert hall.seen_by("a").stage == "final"
    hall.score(*hall.event.tables, "time", winner, (5, 5))
    assert hall.event.phase == "ended"
    assert hall.rows("player", "points") == [(each, 2 * (each == "a")) for each in order]


def test_there_is_no_final_if_a_finalist_is_away():
    hall = Hall("abcd", rounds=1, final=True).start().win("a", "c")
    assert hall.do(commands.leave, "c").event.phase == "ended"


def test_an_arena_waits_ten_seconds_for_a_new_opponent():
    hall = Hall("ab", "arena").start().win("a")
    assert not hall.wait(9_999).pairs
    assert hall.wait(1).pairs == {"ab"}
    hall.win("a").join("c")
    assert not hall.wait(4_999).pairs  # they rest
    assert hall.wait(1).pairs in ({"ac"}, {"bc"})


def test_an_arena_pairs_in_waves_with_a_seed_for_each_table():
    hall = Hall("ab", "arena").start().join("c").join("d")
    assert hall.wait(1999).pairs == {"ab"}
    assert hall.wait(1).pairs == {"ab", "cd"}
    assert len(seeds(hall)) == 2


def test_after_two_wins_in_a_row_each_further_win_counts_double():
    hall, points = Hall("ab", "arena").start(), []
    for winner in "aaaaba":
        points.append(hall.win(winner).wait(10_000).seen_by("a").you.points)
    assert points == [2, 4, 8, 12, 12, 14]


def test_a_player_who_pauses_is_not_paired_even_after_reconnecting():
    hall = Hall("ab", "arena").start().do(commands.sit_out, "a", True).win("a")
    assert not hall.join("a").wait(MINUTE).pairs
    assert hall.rows("points", "status") == [(2, "resting"), (0, "free")]
    assert hall.do(commands.sit_out, "a", False).pairs == {"ab"}


def test_an_arena_starts_when_scheduled_and_plays_out_its_last_matches():
    hall = Hall("ab", "arena", starts_at=OPENED + MINUTE).wait(MINUTE - 1)
    assert hall.event.phase == "waiting"
    assert hall.wait(1).pairs == {"ab"}
    assert hall.wait(5 * MINUTE).seen_by("a").stage == "closing"
    assert not tables.interruption(hall.event, *hall.event.tables.values())
    assert hall.win("b").event.phase == "ended"
    assert hall.rows("player", "points")[0] == ("b", 2)


def test_an_event_that_is_never_started_expires_after_a_day():
    day, event = 24 * 60 * MINUTE, Hall("ab").event
    assert schedule.next_visit(event) == OPENED + day
    assert [schedule.expired(event, OPENED + day + ms) for ms in (-1, 0)] == [False, True]
    assert not schedule.expired(Hall(starts_at=OPENED + 2 * day).event, OPENED + 2 * day)


@pytest.mark.parametrize(
    ("fields", "setting"),
    [
        ({"kind": "knockout"}, "format"),
        *(({"rounds": rounds}, "rounds") for rounds in (None, 0, 21)),
        ({"minutes": 5}, "minutes"),
        ({"kind": "arena", "minutes": 181}, "minutes"),
        ({"kind": "arena", "rounds": 3}, "rounds"),
        ({"kind": "arena", "final": True}, "final"),
        *(({"break_seconds": seconds}, "break_seconds") for seconds in (-1, 601)),
        ({"name": "x" * 61}, "name"),
        *(({"starts_at": OPENED + days * 1440 * MINUTE}, "starts_at") for days in (0, 31)),
        ({"settings": {"seconds": 0}}, "seconds"),
    ],
)
def test_a_bad_setting_is_named(fields, setting):
    with pytest.raises(Refused) as refused:
        Hall(**fields)
    assert (refused.value.code, refused.value.setting) == ("bad_settings", setting)
