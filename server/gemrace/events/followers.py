"""The connections that follow one event on this node, and keeping each up to date.

Changes are gathered, and a connection is sent only what differs from what it was last sent.
"""

import asyncio
from collections.abc import Callable

from gemrace.net import wire
from gemrace.net.fan_out import WRITES_A_PASS, FanOut
from gemrace.net.link import Link
from gemrace_core.event.state import Event
from gemrace_core.event.views import View
from gemrace_core.protocol import events

GATHER_SECONDS, MORE_FOR_EACH = 0.05, 0.00025
"""The pause between two rounds of telling grows with the number who are told."""


class Follower:
    """One connection's part in an event. Only one that is `watching` is sent the whole table."""

    __slots__ = ("code", "joined", "link", "player", "told", "told_v", "watching")

    def __init__(self, link: Link, player: str, code: str, *, joined: bool, watching: bool) -> None:
        self.link = link
        self.player = player
        self.code = code
        self.joined = joined
        self.watching = watching
        self.told: events.Event | None = None
        self.told_v = 0


class Followers:
    """`dismiss` makes a follower leave, if the event is deleted or cannot be read."""

    def __init__(self, fan_out: FanOut, countdown_ms: int, dismiss: Callable[[Link], None]) -> None:
        self.members: dict[Follower, None] = {}
        self.watchers: dict[Follower, None] = {}
        self.countdown_ms = countdown_ms
        self._fan_out = fan_out
        self._dismiss = dismiss
        self._untold: Event | None = None
        self._view: View | None = None
        self._standings: events.Standings | None = None  # as all watchers were last sent them
        self._scores: events.Scores | None = None
        self._telling: asyncio.Task[None] | None = None

    def add(self, follower: Follower) -> None:
        self.members[follower] = None
        if follower.watching:
            self.watchers[follower] = None

    def remove(self, follower: Follower) -> None:
        del self.members[follower]
        self.watchers.pop(follower, None)

    def view_of(self, event: Event) -> View:
        if self._view is None or self._view.event is not event:
            self._view = View(event, self.countdown_ms)
        return self._view

    def answer(self, follower: Follower, event: Event) -> None:
        """Send `event` now, even if nothing has changed."""
        follower.told = None
        self._tell_one(follower, self.view_of(event))

    def brief(self, watcher: Follower, event: Event) -> None:
        """Send one who has just come what the other watchers have."""
        link = watcher.link
        link.send(wire.frame(self.view_of(event).standings, link.binary))
        if self._scores:
            link.send(wire.frame(self._scores, link.binary))
        self._standings = None  # it may be ahead of the others

    def tell(self, *updates: object) -> None:
        raise TypeError("an event has no updates: it is shown whole")

    def show(self, value: Event | None, now: int, only: Follower | None = None) -> None:
        self._untold = value
        if value is None:
            for follower in list(self.members):
                self._dismiss(follower.link)
        elif self._telling is None or self._telling.done():
            self._telling = asyncio.create_task(self._tell_all())

    def show_scores(self, scores: events.Scores) -> None:
        if scores != self._scores:
            self._scores = scores
            self._tell_watchers(scores)

    async def _tell_all(self) -> None:
        while self._untold and self.members:
            view, self._untold = self.view_of(self._untold), None
            for count, follower in enumerate(list(self.members), 1):
                answered_since = self._untold and follower.told_v > view.event.v
                if follower in self.members and not answered_since:
                    self._tell_one(follower, view)
                if count % WRITES_A_PASS == 0:
                    await asyncio.sleep(0)
            if self.watchers and (standings := view.standings) != self._standings:
                self._standings = standings
                self._tell_watchers(standings)
            await asyncio.sleep(GATHER_SECONDS + MORE_FOR_EACH * len(self.members))

    def _tell_one(self, follower: Follower, view: View) -> None:
        message, follower.told_v = view.seen_by(follower.player), view.event.v
        if message != follower.told:
            follower.told = message
            follower.link.send(wire.frame(message, follower.link.binary))

    def _tell_watchers(self, message: events.Standings | events.Scores) -> None:
        frames = wire.Frames(message)
        for watcher in self.watchers:
            self._fan_out.post(watcher.link, frames[watcher.link.binary])
