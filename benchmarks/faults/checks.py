"""The promises that a run checks. Each reads the record and yields a sentence per violation."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from benchmarks.faults.event_checks import (
    an_event_counts_each_result_once,
    every_event_ends,
    nobody_has_two_rooms,
)
from benchmarks.faults.record import Record
from gemrace.client import Message
from gemrace_core import ReplayError, check_replay

Check = Callable[[Record], Iterator[str]]


def no_seen_move_is_lost(record: Record) -> Iterator[str]:
    """A move is seen in `moved`, or as the count and the score in a `room`."""
    for client, message in record.messages("moved"):
        code, seat, n = message["room"], message["seat"], message["n"]
        line = record.replay(code).moves.get((seat, n), {})
        if any(line.get(name) != message[name] for name in ("t", "move", "score")):
            yield f"{code}: {client} saw {message}, but the replay has {line or 'no such move'}"
    for client, message in record.messages("room"):
        for seat, player in enumerate(message["players"]):
            if player and (count := player["moves"]):
                code, score = message["room"], player["score"]
                if record.replay(code).moves.get((seat, count - 1), {}).get("score") != score:
                    yield f"{code}: {client} saw seat {seat} on {score} after {count} moves"


def no_move_is_played_twice(record: Record) -> Iterator[str]:
    """A move that was played twice stands in the replay under an `n` that it was not sent with."""
    for code, replay in record.replays.items():
        for (seat, n), line in replay.moves.items():
            sent = record.sent.get((code, seat, n), ())
            by_bot = replay.lines[0]["players"][seat]["bot"]
            if not by_bot and json.dumps(line["move"]) not in map(json.dumps, sent):
                yield f"{code}: seat {seat} never sent {line['move']} as move {n}"
    heard = Counter(
        (client, message["room"], message["seat"], message["n"])
        for client, message in record.messages("moved")
    )
    for (client, code, seat, n), times in heard.items():
        if times > 1:
            yield f"{code}: {client} was told move {n} of seat {seat} {times} times"


def no_attack_is_lost(record: Record) -> Iterator[str]:
    """No entry holds what waits in a fight, so each node works it out, and must get the same."""
    for client, message in record.messages("moved"):
        if "waiting" in message:
            code, seen = message["room"], message["waiting"]
            if record.replay(code).queues.get((message["seat"], message["n"])) != seen:
                yield f"{code}: {client} saw {seen} waiting at v {message['v']}"
    for client, message in record.messages("room"):
        if "waiting" in message:
            code, seen = message["room"], message["waiting"]
            last = {(n, each["moves"] - 1) for n, each in enumerate(message["players"]) if each}
            after = [queues for key, queues in record.replay(code).queues.items() if key in last]
            if (after[-1] if after else [[], []]) != seen:
                yield f"{code}: {client} found {seen} waiting at v {message['v']}"


def versions_are_whole(record: Record) -> Iterator[str]:
    """`room` sets `v`, never backwards. Any other message adds one, and is the same for all."""
    events: dict[tuple[str, int], Message] = {}
    for client, connections in record.seen.items():
        newest: dict[str, int] = {}
        for connection in connections:
            last = None
            for message in connection:
                code, v = message["room"], message["v"]
                if message["type"] == "room":
                    if v < newest.get(code, 0):
                        yield f"{code}: {client} was taken back from v {newest[code]} to {v}"
                elif last != v - 1:
                    yield f"{code}: {client} got v {v} after {last}"
                elif events.setdefault((code, v), message) != message:
                    yield f"{code}: {client} and another client saw different events at v {v}"
                last = newest[code] = v


def every_match_ends(record: Record) -> Iterator[str]:
    """It ends in the store, and for each client that saw it being played."""
    for code in record.matches:
        if not (replay := record.replay(code)).result:
            yield f"{code}: there is no replay with a result (HTTP {replay.status})"
    told = {(client, code) for client, code, _ in _results_seen(record)}
    playing = {
        (client, message["room"])
        for client, message in record.messages("room")
        if message["phase"] == "playing"
    }
    for client, code in sorted(playing - told):
        yield f"{code}: {client} never saw the end"


def every_replay_verifies(record: Record) -> Iterator[str]:
    """It follows the rules, and has the result that clients were told."""
    for code, replay in record.replays.items():
        try:
            if replay.status == 200:
                check_replay(replay.body)
        except ReplayError as error:
            yield f"{code}: {error}"
    for client, code, seen in _results_seen(record):
        told = seen["reason"], seen["winner"], seen["scores"]
        line = record.replay(code).result
        if line and told != (line["end"], line["winner"], line["scores"]):
            yield f"{code}: {client} was told the result {told}, which is not the replay's"


def every_result_counts_once(record: Record) -> Iterator[str]:
    """A player has one rated game for each match that started as rated, and no match twice.

    A win or a draw against someone who never moved is no game.
    """
    rated = Counter(
        player["player"]
        for code, room in record.matches.items()
        for seat, player in enumerate(room["players"])
        if room["rated"]
        if (1 - seat, 0) in record.replay(code).moves
        or (record.replay(code).result or {}).get("winner") == 1 - seat
    )
    for player in rated.keys() | record.profiles.keys():
        profile = record.profiles.get(player, {"ratings": {}, "recent": []})
        games = sum(rating["games"] for rating in profile["ratings"].values())
        if games != rated[player]:
            yield f"{player} has {games} rated games after {rated[player]} rated matches"
        for code, times in Counter(match["room"] for match in profile["recent"]).items():
            if times > 1:
                yield f"{code}: it was counted {times} times for {player}"


def every_star_counts_once(record: Record) -> Iterator[str]:
    """Each learner has just the stars that the end of their one game told of."""
    for number, (token, won) in enumerate(record.stars_won.items()):
        if (kept := record.stars_kept.get(token)) != won:
            yield f"learner {number} won {won}, but has {kept}"


def no_node_logs_an_error(record: Record) -> Iterator[str]:
    for name, log in record.logs.items():
        for line in log.splitlines():
            if " ERROR " in line or line.startswith("Traceback"):
                yield f"{name}: {line}"


def moves_were_played(record: Record) -> Iterator[str]:
    """A server that refuses every move would pass all the other checks."""
    if not any(replay.moves for replay in record.replays.values()):
        yield "no replay has a move"


CHECKS: list[Check] = [
    no_seen_move_is_lost,
    no_move_is_played_twice,
    no_attack_is_lost,
    versions_are_whole,
    every_match_ends,
    every_replay_verifies,
    every_result_counts_once,
    every_star_counts_once,
    an_event_counts_each_result_once,
    nobody_has_two_rooms,
    every_event_ends,
    no_node_logs_an_error,
    moves_were_played,
]


def violations_in(record: Record) -> dict[str, list[str]]:
    """The violations, under the name of each check."""
    return {check.__name__: list(check(record)) for check in CHECKS}


def _results_seen(record: Record) -> Iterator[tuple[str, str, Message]]:
    for client, message in chain(record.messages("ended"), record.messages("room")):
        if result := message if message["type"] == "ended" else message["result"]:
            yield client, message["room"], result
