"""Newcomers who each pass the first lesson of the journey during the faults."""

import asyncio
from collections.abc import Sequence
from itertools import count

from benchmarks.faults.plan import Plan
from benchmarks.faults.player import Player
from benchmarks.faults.record import Record
from gemrace.client import Message
from gemrace_core import Move
from gemrace_core.journey import levels

LESSON = next(level for level in levels().values() if level.lesson)
PAUSE_SECONDS = 0.3


class Learner(Player):
    def _choose(self, me: Message) -> Move:
        assert LESSON.lesson
        move: Move = LESSON.lesson[me["moves"]]
        return move


async def send_learners(
    urls: Sequence[str], record: Record, plan: Plan, closing: asyncio.Event
) -> None:
    """Each is another player, since one who had the stars already would hide their loss.

    Only their stars are recorded: a `create` that is repeated can leave a game that nobody ends.
    """
    for number in count():
        if closing.is_set():
            return
        learner = Learner(f"learner {number}", urls, Record(), plan, closing)
        await learner.enter("create", journey=LESSON.id)
        await learner.play()
        if learner.token and (result := learner.room.get("result")):
            record.stars_won[learner.token] = {LESSON.id: result["stars"]}
        await asyncio.sleep(PAUSE_SECONDS)
