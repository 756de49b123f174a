"""Where one connection is: its room, its seat, and the way in and out. Nothing else moves it."""

from functools import partial
from time import monotonic

from gemrace.logs.turn import Ask, Opening, look
from gemrace.net import wire
from gemrace.net.link import Link
from gemrace.rooms.live_room import LiveRoom
from gemrace.rooms.rooms import Rooms
from gemrace.store.clock import Clock
from gemrace_core.protocol.messages import Left, Presence
from gemrace_core.room import commands
from gemrace_core.room.commands import Command
from gemrace_core.room.state import Room


class Place:
    """To its room, it is a member of the audience."""

    __slots__ = (
        "_clock",
        "_rooms",
        "abandoned",
        "heard",
        "link",
        "live",
        "player",
        "presence",
        "seated",
        "sitting_down",
        "wants_presence",
    )

    def __init__(self, link: Link, rooms: Rooms, clock: Clock) -> None:
        self.link = link
        self.player = ""  # until it has said hello
        self.live: LiveRoom | None = None
        self.seated = False
        self.sitting_down = False
        self.abandoned: str | None = None  # the room that it last chose to leave
        self.wants_presence = False
        self.presence: Presence | None = None
        self.heard = monotonic()
        self._rooms = rooms
        self._clock = clock

    @property
    def room(self) -> Room | None:
        return self.live.room if self.live else None

    @property
    def queue(self) -> Room | None:
        """The quick-match room in which this connection sits alone."""
        room = self.room if self.seated else None
        return room if room and room.waits_for_opponent_of(self.player) else None

    @property
    def warm_up(self) -> Room | None:
        """The warm-up in which this connection sits while it waits for a quick match."""
        room = self.room if self.seated else None
        return room if room and room.created.warm_up else None

    async def enter(
        self,
        code: str,
        command: Command = look,
        opening: Opening | None = None,
        *,
        seated: bool,
    ) -> Room:
        """Run a command in a room and, if it is accepted, be there and send `room`."""

        def arrive(room: Room, changed: bool) -> None:
            self._move_to(self._rooms.load(code), seated)
            self.show(room)

        self.sitting_down = seated and self.live is not None and self.live.code == code
        try:
            account = self.link.account
            return await self._rooms.ask(code, account, command, opening=opening, then=arrive)
        finally:
            self.sitting_down = False

    async def leave(self) -> None:
        """Go, and say `left`. A seat is given up only if its match has not started."""
        if self.live and self.seated:
            self.abandoned = self.live.code
            self._part_from(self.live, keeping={self.live.code})
            free_seat = partial(commands.leave, self.player)
            await self._rooms.ask(self.live.code, self.link.account, free_seat)
            if self.live is None:  # its seat was freed, which said `left`
                return
        self.evict()

    def show(self, room: Room) -> None:
        """Send the whole room to this connection alone, if it is there."""
        if self.live and self.live.code == room.code:
            self.live.audience.show(room, self._clock.now(), only=self)

    def catch_up(self) -> None:
        """Have the whole room sent once the store answers."""
        if self.live:
            self.live.owe_state(self)

    def _move_to(self, live: LiveRoom, seated: bool) -> None:
        if self.live and self.live is not live and self.seated:
            self._part_from(self.live, _seats_held_in(live), going_to=live.code)
        self.detach()
        self.live, self.seated = live, seated
        live.audience.add(self)

    def _part_from(self, live: LiveRoom, keeping: set[str], going_to: str = "") -> None:
        """Give up the seats that wait for this player, and let an opponent know that they went."""
        for code in _seats_held_in(live) - keeping:
            free_seat = Ask(partial(commands.leave, self.player), lambda *answer: None)
            self._rooms.load(code).submit(free_seat)
        room = live.room
        to_rematch = room and room.rematch and room.rematch.room == going_to
        if room and room.phase != "waiting" and not to_rematch:
            live.audience.gone |= {self.player}

    def detach(self) -> None:
        """Stop hearing from the room. The seat is kept."""
        if self.live:
            self.live.audience.remove(self)
        self.live, self.seated, self.presence = None, False, None

    def evict(self) -> None:
        self.detach()
        self.link.send(wire.frame(Left(), self.link.binary))


def _seats_held_in(live: LiveRoom) -> set[str]:
    """A player in a warm-up also has a seat in the queue."""
    queue = live.room.created.warm_up if live.room else None
    return {live.code, queue} if queue else {live.code}
