"""All live events of a node, and which of them each connection follows."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from gemrace.events.followers import Follower, Followers
from gemrace.events.live_event import LiveEvent
from gemrace.events.records import EVENT
from gemrace.limits import caps
from gemrace.limits.scheduler import Scheduler
from gemrace.logs.runner import Runner
from gemrace.logs.turn import Opening, look
from gemrace.metrics import Metrics
from gemrace.net import wire
from gemrace.net.fan_out import FanOut
from gemrace.net.link import Link
from gemrace.store import Logs
from gemrace.store.clock import Clock
from gemrace_core.event.entries import Entry
from gemrace_core.event.state import Event
from gemrace_core.protocol.events import EventSummary, LeftEvent, Scores
from gemrace_core.refusals import Refused

LISTED = 50

Command = Callable[[Event, int], Sequence[Entry]]

_decode_scores = msgspec.msgpack.Decoder(Scores).decode
_decode_summary = msgspec.msgpack.Decoder(EventSummary).decode


class Events(Runner[Event, LiveEvent]):
    def __init__(
        self, store: Logs, clock: Clock, scheduler: Scheduler, metrics: Metrics, countdown_ms: int
    ) -> None:
        super().__init__(EVENT, store, scheduler, metrics)
        self.following: dict[Link, Follower] = {}
        self._clock = clock
        self._countdown_ms = countdown_ms
        self._fan_out = FanOut()
        store.hear = self._hear

    def _new(self, code: str) -> LiveEvent:
        followers = Followers(self._fan_out, self._countdown_ms, self.dismiss)
        want = self.batches.lanes.want
        return LiveEvent(code, self.kind, self._clock, followers, self.own_account, want)

    async def follow(
        self, follower: Follower, command: Command = look, opening: Opening | None = None
    ) -> None:
        """Run a command and, if it is accepted, follow that event in place of any other."""
        link, followers = follower.link, self.load(follower.code).audience
        before = self.following.get(link)

        def find_a_place(event: Event, now: int) -> Sequence[Entry]:
            crowded = len(followers.watchers) >= caps.MAX_EVENT_WATCHERS
            guest = follower.player != event.created.host and before not in followers.watchers
            if follower.watching and crowded and guest:
                raise Refused("event_full", "This event has as many spectators as it can take.")
            return command(event, now)

        def arrive(event: Event, changed: bool) -> None:
            live = self.load(follower.code)
            if before and before.code == follower.code:
                follower.joined |= before.joined
                follower.watching |= before.watching
            self.unfollow(link)
            self.following[link] = follower
            live.audience.add(follower)
            live.audience.answer(follower, live.copy.value or event)
            if follower.watching:
                live.audience.brief(follower, live.copy.value or event)

        await self.ask(follower.code, link.account, find_a_place, opening=opening, then=arrive)

    async def command(self, follower: Follower, command: Command) -> None:
        """Run a command in the event that a connection follows, and answer with `event`."""

        def answer(event: Event, changed: bool) -> None:
            live = self.load(follower.code)
            live.audience.answer(follower, live.copy.value or event)

        await self.ask(follower.code, follower.link.account, command, then=answer)

    def unfollow(self, link: Link) -> Follower | None:
        follower = self.following.pop(link, None)
        if follower and (live := self.live.get(follower.code)):
            live.audience.remove(follower)
        return follower

    def dismiss(self, link: Link) -> None:
        """Stop following, and say so."""
        follower = self.unfollow(link)
        link.send(wire.frame(LeftEvent(follower.code if follower else None), link.binary))

    async def show_scores(self, scores: Scores) -> None:
        """To those who watch the event, on every node."""
        self.load(scores.event).audience.show_scores(scores)
        await self._store.signal([(scores.event, msgspec.msgpack.encode(scores))])

    def _hear(self, code: str, node: bytes, signal: bytes) -> None:
        if live := self.live.get(code):
            with suppress(msgspec.DecodeError):  # a kind of signal that only newer nodes know
                live.audience.show_scores(_decode_scores(signal))

    async def listed(self) -> list[EventSummary]:
        """The public events that have not ended, the newest first."""
        return [_decode_summary(listing) for listing in await self._store.listings(LISTED)]
