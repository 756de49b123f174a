"""The fault run finds nothing in the server, catches a broken one, and each check can fail."""

import json
from copy import deepcopy

import pytest

from benchmarks.faults import checks
from benchmarks.faults.party import Guest
from benchmarks.faults.plan import Kind, Plan
from benchmarks.faults.record import Outage, Record, Replay
from benchmarks.faults.report import attacks_by_mode, report
from benchmarks.faults.run import run
from benchmarks.faults.witness import Witness
from gemrace import Client, Config, Server
from tests.events.hosting import results_of, start_round, until
from tests.playing import ended, next_move, start_match
from tests.processes import get

SHORT = {"matches": 12, "seed": 1, "match_seconds": 3}


def broken(record):
    return {name: found for name, found in checks.violations_in(record).items() if found}


async def test_a_run_with_every_kind_of_fault_has_no_violation(tmp_path):
    plan = Plan(**SHORT, events=2, faults=len(Kind), fault_seconds=3, think_seconds=0.2)
    record = await run(plan, tmp_path)
    assert broken(record) == {}
    assert set(record.faults) == set(Kind)
    assert {room["rated"] for room in record.matches.values()} == {True, False}
    assert any(client.startswith("spectator") for client, _ in record.messages("moved"))
    assert any(outage.resumed for outage in record.outages)
    assert record.refusals["unavailable"]
    assert set(attacks_by_mode(record)) == {"duel", "blocks"}
    played = {each["format"] for each in record.events.values() if each["matches"]}
    assert played == {"rounds", "arena"}


async def test_a_server_that_sends_before_storing_is_caught(tmp_path):
    plan = Plan(**SHORT, events=0, faults=2, fault_seconds=1, think_seconds=0.02, mutant=True)
    assert "no_seen_move_is_lost" in broken(await run(plan, tmp_path))


def test_the_seed_decides_the_faults():
    assert Plan(seed=1).draw_faults() == Plan(seed=1).draw_faults() != Plan(seed=2).draw_faults()


def test_the_report_ranks_the_waits_and_counts_those_without_an_end():
    outages = [Outage(Kind.KILL, 7, 7 + wait) for wait in range(200, 0, -1)]
    text = "\n".join(report(Record(outages=[*outages, Outage(Kind.KILL, 7)]), {}))
    assert "p50 100.00 s, p99 198.00 s, most 200.00 s (200 players;" in text
    assert "ended first for 1 more" in text


@pytest.fixture(scope="module")
async def sound_record(tmp_path_factory):
    """One real duel: the host makes three moves and resigns, and a spectator comes late."""
    record = Record()
    store = str(tmp_path_factory.mktemp("faults") / "store.db")
    async with Server(Config(port=0, store=store, countdown=0, rate=0)) as server:
        host, guest, late = (
            Witness(name, [server.url], record, 1) for name in ("host", "guest", "late")
        )
        for client in (host, guest, late):
            client.connections.append([])
        async with host, guest, late:
            code = await start_match(host, guest, seed="doctored", mode="duel")
            for n in range(3):
                fields = next_move(host)
                record.sent[code, 0, n].append(fields["move"])
                await host.request("move", **fields)
            await late.request("watch", room=code)
            await host.request("resign")
            await ended(guest)
            await ended(late)
            record.profiles[host.player] = await host.request("profile")
        record.replays[code] = Replay(*await get(f"{server.url}api/replays/{code}"))
    return record


def rewrite_replay(record, change):
    ((code, replay),) = record.replays.items()
    record.replays[code] = Replay(200, "\n".join(map(json.dumps, change(replay.lines))).encode())


def guest_saw(record):
    """It ends with three `moved` and `ended`."""
    return record.seen["guest"][0]


def drop_the_last_move(record):
    rewrite_replay(record, lambda lines: [*lines[:3], lines[4]])


def show_a_move_at_another_time(record):
    guest_saw(record)[-2]["t"] += 1


def show_a_move_too_many_in_a_room(record):
    record.seen["late"][0][0]["players"][0]["moves"] += 1


def store_a_move_twice(record):
    rewrite_replay(record, lambda lines: [*lines[:4], *lines[3:]])


def tell_a_move_twice(record):
    guest_saw(record).insert(-1, guest_saw(record)[-2])


def tell_of_a_stone_too_many(record):
    guest_saw(record)[-2]["waiting"][0].append({"count": 1})


def show_a_stone_too_many_in_a_room(record):
    record.seen["late"][0][0]["waiting"][0].append({"count": 1})


def skip_a_version(record):
    del guest_saw(record)[-3]


def go_back_on_a_new_connection(record):
    record.seen["guest"].append([guest_saw(record)[0]])


def drop_the_result(record):
    rewrite_replay(record, lambda lines: lines[:-1])


def lose_the_replay(record):
    record.replays.clear()


def keep_the_end_from_a_client(record):
    guest_saw(record).pop()


def forge_a_score(record):
    rewrite_replay(record, lambda lines: [lines[0], lines[1] | {"score": 1}, *lines[2:]])


def tell_another_winner(record):
    guest_saw(record)[-1]["winner"] = 0


def leave_a_rated_match_uncounted(record):
    next(iter(record.matches.values()))["rated"] = True


def rate_a_game_too_many(record):
    next(iter(record.profiles.values()))["ratings"]["swap"] = {"rating": 1605, "games": 1}


def count_a_match_twice(record):
    next(iter(record.profiles.values()))["recent"] *= 2


def log_an_error(record):
    record.logs["node0.log"] = "2026-01-01 00:00:00,000 ERROR room dropped room=K7M2QX"


DOCTORED = [
    (checks.no_seen_move_is_lost, drop_the_last_move),
    (checks.no_seen_move_is_lost, show_a_move_at_another_time),
    (checks.no_seen_move_is_lost, show_a_move_too_many_in_a_room),
    (checks.no_move_is_played_twice, store_a_move_twice),
    (checks.no_move_is_played_twice, tell_a_move_twice),
    (checks.no_attack_is_lost, tell_of_a_stone_too_many),
    (checks.no_attack_is_lost, show_a_stone_too_many_in_a_room),
    (checks.versions_are_whole, skip_a_version),
    (checks.versions_are_whole, tell_a_move_twice),
    (checks.versions_are_whole, go_back_on_a_new_connection),
    (checks.versions_are_whole, show_a_move_at_another_time),
    (checks.every_match_ends, drop_the_result),
    (checks.every_match_ends, lose_the_replay),
    (checks.every_match_ends, keep_the_end_from_a_client),
    (checks.every_replay_verifies, forge_a_score),
    (checks.every_replay_verifies, tell_another_winner),
    (checks.every_result_counts_once, leave_a_rated_match_uncounted),
    (checks.every_result_counts_once, rate_a_game_too_many),
    (checks.every_result_counts_once, count_a_match_twice),
    (checks.no_node_logs_an_error, log_an_error),
    (checks.moves_were_played, lose_the_replay),
]


@pytest.mark.parametrize(("check", "doctor"), DOCTORED)
def test_a_check_fails_on_a_doctored_record(sound_record, check, doctor):
    record = deepcopy(sound_record)
    assert not list(check(record))
    doctor(record)
    assert list(check(record))


@pytest.fixture(scope="module")
async def sound_event(tmp_path_factory):
    """One real round, in which the second of two guests resigns."""
    record = Record()
    store = str(tmp_path_factory.mktemp("faults") / "store.db")
    async with Server(Config(port=0, store=store, countdown=0, rate=0)) as server:
        ann, bob = (Guest(name, [server.url], record, Plan()) for name in ("ann", "bob"))
        for guest in (ann, bob):
            guest.connections.append([])
        async with Client(server.url) as host, ann, bob:
            code = await start_round(server, host, ann, bob)
            await bob.request("resign")
            for guest in (ann, bob):
                await until(guest, lambda event: event["phase"] == "ended")
        record.events[code], room = await results_of(server, code), ann.room["room"]
        record.replays[room] = Replay(*await get(f"{server.url}api/replays/{room}"))
    return record


def list_a_match_twice(results, told):
    results["matches"] *= 2


def count_a_win_twice(results, told):
    results["standings"][0] |= {"wins": 2, "points": 4}


def give_a_point_too_many(results, told):
    results["standings"][1]["points"] += 1


def send_a_guest_to_a_second_room(results, told):
    results["matches"].append(results["matches"][0] | {"room": "SECOND", "round": 2})
    told.insert(0, told[0] | {"room": "SECOND"})


def leave_it_playing(results, told):
    results["phase"] = "playing"


def keep_the_podium_from_a_guest(results, told):
    told.pop()


DOCTORED_EVENTS = [
    (checks.an_event_counts_each_result_once, list_a_match_twice),
    (checks.an_event_counts_each_result_once, count_a_win_twice),
    (checks.an_event_counts_each_result_once, give_a_point_too_many),
    (checks.nobody_has_two_rooms, list_a_match_twice),
    (checks.nobody_has_two_rooms, send_a_guest_to_a_second_room),
    (checks.every_event_ends, leave_it_playing),
    (checks.every_event_ends, keep_the_podium_from_a_guest),
]


@pytest.mark.parametrize(("check", "doctor"), DOCTORED_EVENTS)
def test_a_check_fails_on_a_doctored_event(sound_event, check, doctor):
    record = deepcopy(sound_event)
    assert not list(check(record))
    ((code, results),) = record.events.items()
    doctor(results, next(iter(record.told[code].values())))
    assert list(check(record))


def test_every_check_is_shown_to_fail():
    assert {check for check, _ in DOCTORED + DOCTORED_EVENTS} == set(checks.CHECKS)
