"""One seat: it sends its planned moves, and times and checks each answer."""

from collections.abc import Callable
from time import perf_counter

from gemrace.client.bench.line import Line
from gemrace.client.bench.tally import Tally
from gemrace.client.bench.target import Answer


class Player:
    """It stops at its first error, since every later move of the plan would be refused too."""

    def __init__(
        self,
        line: Line,
        seat: int,
        frames: list[bytes],
        scores: list[int],
        read: Callable[[bytes], Answer],
        tally: Tally,
    ) -> None:
        self.eager = not tally.load.rate  # whether an answer sets off the next move
        self._transport = line.transport
        self._seat = seat
        self._frames = frames
        self._scores = scores
        self._read = read
        self._tally = tally
        self._due: list[float] = []  # of the moves that await an answer
        self._sent = 0
        self.failed = False
        line.heard, line.lost = self._hear, self.fail
        if line.closed:
            self.fail(line.closed)

    def move(self, due: float) -> None:
        if self._sent == len(self._frames) or self.failed or self._transport.is_closing():
            return
        tally = self._tally
        if tally.sent == tally.warmup:
            tally.open(due)
        tally.sent += 1
        self._due.append(due)
        self._transport.write(self._frames[self._sent])
        self._sent += 1

    def give_up(self) -> None:
        if self._due:
            self.fail("unanswered")

    def fail(self, code: str) -> None:
        if not self.failed:
            self.failed = True
            self._tally.fail(code)
            self._tally.abandoned += len(self._due)
            self._due.clear()

    def _hear(self, payload: bytes) -> None:
        answer = self._read(payload)
        if answer.type == "error":
            self.fail(answer.code)
        elif answer.seat == self._seat and answer.type == "moved" and self._due:
            n = self._sent - len(self._due)
            if answer.n != n or answer.score != self._scores[n]:
                self.fail("wrong_score")
                return
            now, due, tally = perf_counter(), self._due.pop(0), self._tally
            tally.answered += 1
            if due >= tally.opened:
                tally.waits.append(now - due)
            if self.eager:
                self.move(now)
