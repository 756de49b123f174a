"""The promises of events, checked against their results, their replays and what guests saw."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.faults.record import Record
from gemrace.client import Message


def an_event_counts_each_result_once(record: Record) -> Iterator[str]:
    """Each room that a guest was sent to is one match, and the replays give the standings."""
    for code, results in record.events.items():
        listed = Counter(match["room"] for match in results["matches"])
        sent = {each["room"] for told in record.told[code].values() for each in told}
        for room in (listed.keys() | sent) - {None}:
            if listed[room] != 1:
                yield f"{code}: room {room} is among its matches {listed[room]} times"
        for row in results["standings"]:
            stated, earned = (row["wins"], row["score"]), _earned(record, results, row["player"])
            if stated != earned:
                yield f"{code}: {row['player']} has wins and score {stated}, but earned {earned}"
            if results["format"] == "rounds" and row["points"] != 2 * row["wins"] + row["draws"]:
                yield f"{code}: {row['player']} has {row['points']} points"


def _earned(record: Record, results: Message, player: str) -> tuple[int, int]:
    wins = score = 0
    for match in _matches_of(player, results):
        seat = match["players"].index(player)
        if result := record.replay(match["room"]).result:
            wins += result["winner"] == seat
            score += result["scores"][seat]
    return wins, score


def nobody_has_two_rooms(record: Record) -> Iterator[str]:
    """Whenever a guest is sent to a room, their match before it has ended. A round has one."""
    for code, results in record.events.items():
        for player, told in record.told[code].items():
            matches = _matches_of(player, results)
            rooms = [match["room"] for match in matches]
            before = dict(zip(rooms, [None, *rooms], strict=False))
            for each in told:
                room, last = each["room"], each["last"] and each["last"]["room"]
                if room in before and before[room] != last:
                    yield f"{code}: {player} was sent to {room} while {before[room]} was on"
            rounds = [match["round"] for match in matches]
            if results["format"] == "rounds" and len(set(rounds)) < len(rounds):
                yield f"{code}: {player} played in the rounds {rounds}"


def every_event_ends(record: Record) -> Iterator[str]:
    """It ends in the store, and for each guest."""
    for code, guests in record.told.items():
        if record.events.get(code, {}).get("phase") != "ended":
            yield f"{code}: it has not ended"
        for player, told in guests.items():
            if told[-1]["phase"] != "ended":
                yield f"{code}: {player} never saw the end"


def _matches_of(player: str, results: Message) -> list[Message]:
    return [match for match in results["matches"] if player in match["players"]]
