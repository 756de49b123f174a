"""A log in this node's memory: its folded state, who follows it, and what they have asked.

Nothing here waits. `Batches` carries the reads and appends of all live logs to the store, and
brings back the answers.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from time import monotonic, perf_counter
from typing import Any, Generic, TypeVar

from gemrace.limits.scheduler import Account
from gemrace.logs.kind import Kind, Listeners, Value
from gemrace.logs.log_copy import LogCopy
from gemrace.logs.turn import Answer, Ask, Turn
from gemrace.store import Append
from gemrace.store.clock import Clock
from gemrace_core.protocol.messages import Update
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Early

STAND_BACK_SECONDS = 0.02
UNAVAILABLE = Refused("unavailable", "The store is not answering. This may still take effect.")

Audience = TypeVar("Audience", bound=Listeners[Any])


class State(Enum):
    LOADING = auto()  # the log is being folded from its start, and nobody is told of each entry
    READY = auto()  # it can take a turn, once it has folded whatever is new
    STORING = auto()  # a turn is with the store
    OUTRUN = auto()  # its turn lost to another node's, and it has yet to see what that wrote
    DROPPED = auto()


LOADING, READY, STORING, OUTRUN, DROPPED = State


class LiveLog(ABC, Generic[Value, Audience]):
    """It calls `want` whenever it has work to do, and is then given a `prepare` in due course."""

    __slots__ = (
        "_asks",
        "_clock",
        "_deadline",
        "_held",
        "_kind",
        "_owed",
        "_timer",
        "_turn",
        "_want",
        "audience",
        "code",
        "copy",
        "cost",
        "outdated",
        "payer",
        "state",
        "used",
    )

    def __init__(
        self,
        code: str,
        kind: Kind[Value],
        clock: Clock,
        audience: Audience,
        payer: Account,
        want: Callable[["AnyLog"], None],
    ) -> None:
        self.code = code
        self.state = LOADING
        self.copy: LogCopy[Value] = LogCopy()
        self.audience = audience
        self.outdated = False  # whether the next turn must write the index, even with no entry
        self.payer = payer  # whom its CPU is counted against
        self.cost = 0.0  # seconds of CPU that its latest work took
        self.used = monotonic()
        self._clock = clock
        self._kind = kind
        self._want = want
        self._asks: list[Ask[Value]] = []
        self._held: list[Ask[Value]] = []  # moves that came a little early
        self._owed: list[object] = []
        self._turn: Turn[Value] | None = None
        self._deadline: int | None = None  # of the folded state
        self._timer: asyncio.TimerHandle | None = None

    @property
    def awaited(self) -> bool:
        """Whether anybody is in it, or waits for an answer from it."""
        return bool(self.audience.members or self._held or any(ask.done for ask in self._asks))

    @property
    def idle(self) -> bool:
        return not (self.awaited or self.outdated or self.state is STORING)

    @property
    def behind(self) -> bool:
        """Whether the store may hold more. A log that nobody awaits does not catch up unasked."""
        return self.state is LOADING or self.copy.stale or bool(self.copy.unfolded)

    @property
    def only_due(self) -> bool:
        """Whether nothing but the time gives it work."""
        return not (self._asks or self.behind)

    def submit(self, ask: Ask[Value]) -> None:
        self._asks.append(ask)
        self._want(self)

    def owe_state(self, member: object) -> None:
        """Send a member the whole state once the store has answered again."""
        if member not in self._owed:
            self._owed.append(member)
        self._want(self)

    def wake(self) -> None:
        """Another node may have appended."""
        self.copy.stale = True
        self._want(self)

    def deliver(self, last: bytes, records: list[bytes]) -> bool:
        """Another node has appended these after `last`. False if the log must be read instead."""
        if taken := self.state is READY and self.copy.extend(last, records):
            self._want(self)
        return taken

    def visit(self) -> None:
        """Do what is due even if nobody is here, and write the log's index afresh."""
        self.outdated = True
        self._want(self)

    def receive(self, page: list[bytes]) -> None:
        if not self.copy.receive(page):
            self.state = LOADING
        elif self.state is OUTRUN:
            self.state = READY
            if not self.copy.unfolded:  # nothing is new, so another node has claimed the next turn
                asyncio.get_running_loop().call_later(STAND_BACK_SECONDS, self._want, self)
                return
        self._want(self)

    def prepare(self, until: float) -> Append | None:
        """Fold what was read, then work out a turn. It wants more time if that ends at `until`."""
        copy = self.copy
        if (copy.unfolded or self.state is LOADING) and not self._fold(until):
            self._want(self)
            return None
        value, asks = copy.value, self._asks
        turn = Turn(self._kind, value, self._deadline, self._clock.now())
        v, going = value.v if value else 0, True
        if value and self._deadline is not None and self._deadline <= turn.now:
            if self._kind.expired(value, turn.now):
                self._turn, self.state = Turn(self._kind, None, None, turn.now), STORING
                return Append(self.code, v, copy.last, delete=True)
            going = turn.settle_due(until)
        while going and asks:
            if (ask := asks.pop(0)).done:
                going = turn.take(ask, until) and (not asks or perf_counter() < until)
        if not (turn.outbox or self._owed or self.outdated):
            self._set_timer()
            return None
        self._turn, self.state = turn, STORING
        records = list(map(self._kind.record_of, turn.entries))
        if turn.moves and turn.deadline == self._deadline and not self.outdated:
            return Append(self.code, v, copy.last, records, None, True)
        return self._with_index(Append(self.code, v, copy.last, records), turn)

    @abstractmethod
    def _with_index(self, append: Append, turn: Turn[Value]) -> Append:
        """Add what the store's lists should say after this turn."""

    def _fold(self, until: float) -> bool:
        """True once all that the store is known to hold has been folded."""
        copy, loading = self.copy, self.state is LOADING
        while copy.unfolded:
            update = copy.fold_one(self._kind)
            if update and not loading:
                self.audience.tell(update)
            elif not loading:
                self.audience.show(copy.value, self._clock.now())
            if copy.unfolded and perf_counter() > until:
                return False
        self._move_deadline(self._kind.deadline(copy.value) if copy.value else None)
        if copy.cut_short:
            return False
        if loading:
            self.state = READY
            self.audience.show(copy.value, self._clock.now())
        return True

    def conclude(self, append: Append, stored: bool) -> int:
        """Act on the store's definite answer. Returns the number of moves that were stored."""
        turn, copy = self._turn, self.copy
        assert turn
        if not stored:
            self._turn, self.state = None, OUTRUN
            self._asks[:0] = [answer.ask for answer in turn.answers]
            self.wake()
            return 0
        copy.value = turn.value
        if append.records:
            copy.last = append.records[-1]
        elif append.delete:
            copy.last = b""
            self.audience.show(None, 0)
        if turn.moves:  # the usual turn, which takes one write to each socket
            self.audience.tell(*turn.moves)
            for answer in turn.answers:
                self._answer(answer)
        else:
            self._send_in_order(turn)
        self._turn, self.state = None, READY
        if turn.deadline != self._deadline:
            self._move_deadline(turn.deadline)
        overdue = turn.deadline is not None and turn.deadline <= turn.now
        if append.index or not turn.value:
            self.outdated &= overdue
        while self._owed:
            if (member := self._owed.pop()) in self.audience.members:
                self.audience.show(copy.value, self._clock.now(), only=member)
        if self._asks or copy.stale or overdue or self.outdated:
            self._want(self)
        elif self._timer is None:
            self._set_timer()
        return len(turn.moves) if turn.moves else self._log_entries(turn)

    def _send_in_order(self, turn: Turn[Value]) -> None:
        for item in turn.outbox:
            if isinstance(item, Answer):
                self._answer(item)
            elif isinstance(item, Update):
                self.audience.tell(item)
            else:
                self.audience.show(item, self._clock.now())

    def _answer(self, answer: Answer[Value]) -> None:
        ask, outcome = answer.ask, answer.outcome
        if not isinstance(outcome, Early):
            ask.answer(outcome, answer.changed)
        elif ask.done:
            self._held.append(ask)
            delay = max(outcome.until - self._clock.now(), 1) / 1000
            asyncio.get_running_loop().call_later(delay, self._release, ask)

    def _release(self, ask: Ask[Value]) -> None:
        self._held = [each for each in self._held if each is not ask]
        self.submit(ask)

    @abstractmethod
    def _log_entries(self, turn: Turn[Value]) -> int:
        """Log what an operator should see of a stored turn. Returns the number of moves."""

    def give_up(self) -> None:
        """The store is not answering: tell all who wait. A turn under way stays in doubt."""
        waiting, self._asks = self._asks, []
        for answer in self._turn.answers if self._turn else ():
            answer.ask.answer(self._unless_refused(answer))
        for ask in waiting:
            if (
                ask.done
                and self.copy.value
                and self.state is not LOADING
                and not self.copy.unfolded
            ):
                trial = Turn(self._kind, self.copy.value, self._deadline, self._clock.now())
                trial.take(ask, 0)
                ask.answer(self._unless_refused(trial.answers[0]))
            else:
                ask.answer(UNAVAILABLE)

    def _unless_refused(self, answer: Answer[Value]) -> Refused:
        """Any other error comes before `unavailable`, as far as this node can tell."""
        return (
            answer.outcome
            if isinstance(answer.outcome, Refused) and self.copy.value
            else UNAVAILABLE
        )

    def withdraw_turn(self) -> None:
        """Give up a turn that has certainly not been stored."""
        self.give_up()
        self._turn, self.state = None, READY

    def drop(self, refusal: Refused) -> None:
        """Send everyone out, and refuse all that was asked."""
        in_turn = [answer.ask for answer in self._turn.answers] if self._turn else []
        asks = [*in_turn, *self._asks, *self._held]
        self.state, self.copy, self._turn, self._asks = DROPPED, LogCopy(), None, []
        self._move_deadline(None)
        self.audience.show(None, 0)
        for ask in asks:
            ask.answer(refusal)

    def _move_deadline(self, deadline: int | None) -> None:
        if self._timer and deadline != self._deadline:
            self._timer.cancel()
            self._timer = None
        self._deadline = deadline

    def _set_timer(self) -> None:
        """A log with nobody in it has no timer: the store's list of deadlines brings a visit."""
        if self._timer is None and self._deadline is not None and self.audience.members:
            delay = max(self._deadline - self._clock.now(), 1) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._want(self)


AnyLog = LiveLog[Any, Any]
