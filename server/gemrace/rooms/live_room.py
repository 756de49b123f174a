"""A room in this node's memory: its folded log, who is in it, and what they have asked.

Nothing here waits. `Rooms` carries the reads and appends of all live rooms to the store, and
brings back the answers.
"""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic, perf_counter

import msgspec

from gemrace.players.profiles import report_of
from gemrace.rooms.audience import Audience, Member
from gemrace.rooms.records import entry_of, index_of, record_of
from gemrace.rooms.turn import Ask, Turn, Verdict
from gemrace.store import Append
from gemrace.store.clock import Clock
from gemrace_core.refusals import Refused
from gemrace_core.room import schedule
from gemrace_core.room.entries import Ended, Moved, Started
from gemrace_core.room.state import Room, apply

PAGE = 256
STAND_BACK_SECONDS = 0.02
UNAVAILABLE = Refused("unavailable", "The store is not answering. This may still take effect.")

log = logging.getLogger("gemrace")


class LiveRoom:
    def __init__(
        self, code: str, clock: Clock, audience: Audience, want: Callable[["LiveRoom"], None]
    ) -> None:
        self.code = code
        self.room: Room | None = None
        self.audience = audience
        self.behind = True  # the log may hold records that were not read yet
        self.used = monotonic()
        self._clock = clock
        self._want = want
        self.last = b""  # the record that was folded last
        self._unfolded: list[bytes] = []  # the newest first
        self._more = False  # the last read did not reach the end
        self._refolding = False
        self._lost = False
        self._held: dict[int, Ask] = {}  # early moves, by their `id`
        self._asks: list[Ask] = []
        self._owed: list[Member] = []
        self._turn: Turn | None = None
        self._deadline: int | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return not (self.audience.members or self._asks or self._held or self._turn)

    def submit(self, ask: Ask) -> None:
        self._asks.append(ask)
        self._want(self)

    def owe_room(self, member: Member) -> None:
        """Send a member the whole room once the store has answered again."""
        if member not in self._owed:
            self._owed.append(member)
        self._want(self)

    def cursor(self) -> tuple[str, int] | None:
        """Where to read, if that is needed: from the last record folded, to see that it stands."""
        if not self.behind or self._unfolded:
            return None
        self.behind = False
        return self.code, self.room.v - 1 if self.room else 0

    def receive(self, page: list[bytes]) -> None:
        self._more = len(page) == PAGE
        if self.room is None:
            self._unfolded = page[::-1]
        elif page[:1] == [self.last]:
            self._unfolded = page[:0:-1]
        else:  # the room was deleted, or the store lost its newest records in a failover
            self.room, self.last, self._refolding, self._more = None, b"", True, True
        self._lost = self._lost and not (self._unfolded or self._more)
        self.behind |= self._more

    def prepare(self, countdown_ms: int, until: float) -> Append | None:
        """Fold what was read, then work out a turn, stopping when the time slice ends."""
        if (self._unfolded or self._more or self._refolding) and not self._fold(until):
            self._want(self)
            return None
        if self._lost:  # and yet nothing is new, so another node has claimed the next turn
            self._lost = False
            asyncio.get_running_loop().call_later(STAND_BACK_SECONDS, self._want, self)
            return None
        room, now = self.room, self._clock.now()
        v = room.v if room else 0
        if room and schedule.expired(room, now):
            self._turn = Turn(None, now, countdown_ms, until)
            return Append(self.code, v, self.last, delete=True)
        turn = self._turn = Turn(room, now, countdown_ms, until)
        going = turn.settle_due()
        while going and self._asks:
            going = turn.take(self._asks.pop(0))
        if not going:
            self._want(self)
        index = result = None
        if turn.room and turn.entries:
            only_moves = all(type(entry) is Moved for entry in turn.entries)
            if not only_moves or schedule.deadline(turn.room) != self._deadline:
                index = index_of(turn.room)
            if not only_moves and any(type(entry) is Ended for entry in turn.entries):
                result = msgspec.msgpack.encode(report_of(turn.room))
        records = [record_of(entry) for entry in turn.entries]
        return Append(self.code, v, self.last, records, index, bool(turn.asks), result=result)

    def _fold(self, until: float) -> bool:
        while self._unfolded:
            record = self._unfolded.pop()
            self.room, event = apply(self.room, entry_of(record))
            self.last = record
            if not self._refolding:
                if event:
                    self.audience.tell(event)
                else:
                    self.audience.show(self.room, self._clock.now())
            if perf_counter() > until:
                break
        done = not (self._unfolded or self._more)
        if done and self._refolding:
            self._refolding = False
            self.audience.show(self.room, self._clock.now())
        self.audience.send()
        if done:
            self._set_timer()
        return done

    def conclude(self, append: Append, stored: bool) -> int:
        """Act on the store's definite answer. Returns the number of moves that were stored."""
        turn, self._turn = self._turn, None
        assert turn
        if not stored:
            self._asks[:0] = [ask for ask in turn.asks if ask.finish]
            self.behind = self._lost = True
            self._want(self)
            return 0
        if turn.asks:
            self.used = monotonic()
        self.room = turn.room
        if append.records:
            self.last = append.records[-1]
        elif append.delete:
            self.last = b""
            self.audience.show(None, 0)
            self._want(self)
        for line in turn.script:
            if isinstance(line, Verdict):
                self._deliver(line)
            elif isinstance(line, Room):
                self.audience.show(line, self._clock.now())
            else:
                self.audience.tell(line)
        self.audience.send()
        while self._owed:
            if (member := self._owed.pop()) in self.audience.members:
                self.audience.show(self.room, self._clock.now(), only=member)
        if append.index or self._timer is None:
            self._set_timer()
        return self._count_moves(turn)

    def _deliver(self, verdict: Verdict) -> None:
        ask, outcome = verdict.ask, verdict.outcome
        if isinstance(outcome, Room):
            if ask.stored:
                ask.stored(outcome, verdict.changed)
            ask.answer(None)
        elif isinstance(outcome, Refused):
            ask.answer(outcome)
        elif ask.finish:
            delay = (outcome.until - self._clock.now()) / 1000
            self._held[id(ask)] = ask
            asyncio.get_running_loop().call_later(max(delay, 0.001), self._release, ask)

    def _release(self, ask: Ask) -> None:
        del self._held[id(ask)]
        self.submit(ask)

    def _count_moves(self, turn: Turn) -> int:
        moves = 0
        for entry in turn.entries:
            if isinstance(entry, Moved):
                moves += 1
            elif isinstance(entry, Started):
                log.info("match started room=%s", self.code)
            elif isinstance(entry, Ended):
                log.info(
                    "match ended room=%s by=%s winner=%s", self.code, entry.reason, entry.winner
                )
        return moves

    def give_up(self) -> None:
        """The store is not answering: tell all who wait. A turn under way stays in doubt."""
        waiting, self._asks = self._asks, []
        for line in self._turn.script if self._turn else ():
            if isinstance(line, Verdict):
                line.ask.answer(line.outcome if isinstance(line.outcome, Refused) else UNAVAILABLE)
        for ask in waiting:
            ask.answer(self._refusal_of(ask) or UNAVAILABLE)

    def _refusal_of(self, ask: Ask) -> Refused | None:
        """Any other error comes before `unavailable`, as far as this node can tell."""
        if self.room and not self._unfolded:
            trial = Turn(self.room, self._clock.now(), 0, 0)
            trial.take(ask)
            if isinstance(verdict := trial.script[-1], Verdict) and isinstance(
                verdict.outcome, Refused
            ):
                return verdict.outcome
        return None

    def abandon(self) -> None:
        """Let go of everything, since the room is being dropped from memory."""
        if self._timer:
            self._timer.cancel()
        asks = [*(self._turn.asks if self._turn else ()), *self._asks, *self._held.values()]
        self.room, self._turn, self._asks = None, None, []
        self.audience.show(None, 0)
        for ask in asks:
            ask.answer(Refused("unavailable", "This room cannot be read."))

    def _set_timer(self) -> None:
        deadline = schedule.deadline(self.room) if self.room else None
        if self._timer and deadline == self._deadline:
            return
        if self._timer:
            self._timer.cancel()
        self._deadline, self._timer = deadline, None
        if deadline is not None:
            delay = max(deadline - self._clock.now(), 1) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._want(self)
