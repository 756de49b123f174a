"""All that a run writes down, for the checks and the report."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from benchmarks.faults.plan import Kind
from gemrace.client import Message
from gemrace_core import Move, ReplayError
from gemrace_core.fight import Fight
from gemrace_core.race import Race
from gemrace_core.replay.check import play_replay
from gemrace_core.replay.file import MoveLine


@dataclass
class Replay:
    """The answer to a request for a replay."""

    status: int
    body: bytes

    @cached_property
    def lines(self) -> list[Message]:
        """Empty if there is no replay, or it is not JSON."""
        try:
            return [json.loads(line) for line in self.body.splitlines() if self.status == 200]
        except ValueError:
            return []

    @cached_property
    def moves(self) -> dict[tuple[int, int], Message]:
        """The move lines, by seat and `n`."""
        return {
            (seat, n): line
            for seat in (0, 1)
            for n, line in enumerate(each for each in self.lines if each.get("seat") == seat)
        }

    @cached_property
    def queues(self) -> dict[tuple[int, int], object]:
        """In a fight, what waits after each move by the rules, under its seat and `n`."""
        found: dict[tuple[int, int], object] = {}

        def note(before: Race, line: MoveLine, after: Race) -> None:
            if isinstance(after, Fight):
                key = line.seat, before.sides[line.seat].moves
                found[key] = json.loads(msgspec.json.encode(after.waiting))

        with suppress(ReplayError):
            play_replay(self.body, note)
        return found

    @property
    def result(self) -> Message | None:
        return self.lines[-1] if self.lines and "end" in self.lines[-1] else None


@dataclass
class Outage:
    """A player's node died in mid-match. The times are on the monotonic clock."""

    kind: Kind
    began: float
    resumed: float | None = None  # stays None if the player made no more moves in that match


@dataclass
class Record:
    # For each client, a list for each of its connections: the messages that had a `v`, with
    # `room` set to the code of the room that the client was in.
    seen: dict[str, list[list[Message]]] = field(default_factory=dict)
    # The moves that players sent, by room, seat and `n`.
    sent: dict[tuple[str, int, int], list[Move]] = field(default_factory=lambda: defaultdict(list))
    # The first `room` message seen of each match that started.
    matches: dict[str, Message] = field(default_factory=dict)
    live: set[str] = field(default_factory=set)
    replays: dict[str, Replay] = field(default_factory=dict)
    profiles: dict[str, Message] = field(default_factory=dict)  # by player, at the end
    # For each event and each of its guests, the `event` messages that they were sent.
    told: dict[str, dict[str, list[Message]]] = field(default_factory=dict)
    events: dict[str, Message] = field(default_factory=dict)  # their results, at the end
    refusals: Counter[str] = field(default_factory=Counter)
    faults: Counter[Kind] = field(default_factory=Counter)
    live_at_faults: list[int] = field(default_factory=list)
    outages: list[Outage] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)  # of the event loop of the run itself
    logs: dict[str, str] = field(default_factory=dict)

    def messages(self, kind: str) -> Iterator[tuple[str, Message]]:
        """Each message of a type, with the client that saw it."""
        for client, connections in self.seen.items():
            for connection in connections:
                yield from ((client, each) for each in connection if each["type"] == kind)

    def replay(self, code: str) -> Replay:
        return self.replays.get(code) or Replay(404, b"")
