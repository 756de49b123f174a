"""The messages that a client sends."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

NAME_LENGTH = 24

Phase = Literal["waiting", "playing", "ended"]
Format = Literal["rounds", "arena"]
EmoteName = Literal["hello", "nice", "wow", "oops", "taunt", "thanks"]
Coordinate = Annotated[int, Meta(ge=-4, le=24)]


class Tagged(Struct, frozen=True, gc=False, tag=str.lower):
    """A message: a map whose `type` is the name of its class."""


class Hello(Tagged, frozen=True):
    """Comes first, once."""

    name: str | None = None
    token: str | None = None
    presence: bool | None = None
    bot: bool | None = None
    jwt: str | None = None


class Ghost(Struct, frozen=True):
    """A player of a finished match: by default its winner."""

    room: str
    seat: Annotated[int, Meta(ge=0, le=1)] | None = None


class Create(Tagged, frozen=True):
    """Open a room, and take seat 0 or watch."""

    settings: dict[str, Any] | None = None
    seed: str | None = None
    public: bool | None = None
    opponent: str | None = None
    watch: bool | None = None
    ghost: Ghost | None = None
    daily: bool | None = None
    warm_up: bool | None = None
    solo: bool | None = None
    journey: str | None = None


class Join(Tagged, frozen=True):
    """Return to this player's seat, or take the lowest free one."""

    room: str
    latest: bool | None = None


class Watch(Tagged, frozen=True):
    """Enter a room as a spectator."""

    room: str
    latest: bool | None = None


class Queue(Tagged, frozen=True):
    """Find a quick match."""

    mode: str | None = None


class Ready(Tagged, frozen=True):
    """Agree to start, or take that back."""

    ready: bool | None = True


class Kick(Tagged, frozen=True):
    """Free one seat, if `player` is still in it, or those of other players who are not ready."""

    seat: Annotated[int, Meta(ge=0, le=1)] | None = None
    player: str | None = None


class AddBot(Tagged, frozen=True, tag="add_bot"):
    """Give the free seat of this room to a bot."""

    opponent: str


class Move(Tagged, frozen=True):
    """Play move number `n`, counting from 0."""

    n: int
    move: list[int] | str


class Steer(Tagged, frozen=True):
    """Show the others where the piece of move `n` is now. Only a refusal is answered."""

    n: Annotated[int, Meta(ge=0, le=5000)]
    colour: Annotated[int, Meta(ge=1, le=7)]
    x: Coordinate
    y: Coordinate
    turns: Annotated[int, Meta(ge=0, le=3)]


class Emote(Tagged, frozen=True):
    """Show everyone in the room one of the fixed emotes."""

    emote: EmoteName


class Hint(Tagged, frozen=True):
    """Ask for a legal move."""


class Resign(Tagged, frozen=True):
    """Give up the match."""


class Rematch(Tagged, frozen=True):
    """Offer or accept a rematch."""


class Leave(Tagged, frozen=True):
    """Leave the room."""


class Forget(Tagged, frozen=True):
    """Erase this player's names, ratings and progress, for good."""


class Rooms(Tagged, frozen=True):
    """List the public rooms."""

    scores: bool | None = None


class Online(Tagged, frozen=True):
    """Ask how many players are connected."""


class Profile(Tagged, frozen=True):
    """Ask for this player's ratings and recent matches."""


class Progress(Tagged, frozen=True):
    """Ask for this player's stars and daily record.

    The fields hand over what a browser has counted by itself. They are heeded once for a player.
    """

    streak: Annotated[int, Meta(ge=0)] | None = None
    streak_day: date | None = None
    best: Annotated[int, Meta(ge=0)] | None = None


class Report(Tagged, frozen=True):
    """Bring another player's name before the operator."""

    player: str


class Ping(Tagged, frozen=True):
    """Ask for the server's time."""


class CreateEvent(Tagged, frozen=True, tag="create_event"):
    """Open a party or a tournament, and be its host. `format` is `rounds` or `arena`."""

    format: str
    rounds: int | None = None
    minutes: int | None = None
    settings: dict[str, Any] | None = None
    name: str | None = None
    break_seconds: int | None = None
    final: bool | None = None
    made_up: bool | None = None
    public: bool | None = None
    starts_at: int | None = None


class JoinEvent(Tagged, frozen=True, tag="join_event"):
    """Play in an event, or return to it, and follow it."""

    event: str


class WatchEvent(Tagged, frozen=True, tag="watch_event"):
    """Follow an event as its projector does."""

    event: str


class LeaveEvent(Tagged, frozen=True, tag="leave_event"):
    """Stop following the event. If this connection joined it, its player is no longer paired."""


class SitOut(Tagged, frozen=True, tag="sit_out"):
    """Pause, and not be paired; or play on."""

    out: bool | None = True


class StartEvent(Tagged, frozen=True, tag="start_event"):
    """The host starts the event."""


class ChangeEvent(Tagged, frozen=True, tag="change_event"):
    """The host changes the options that are given."""

    locked: bool | None = None
    made_up: bool | None = None
    paused: bool | None = None
    final: bool | None = None


class RemovePlayer(Tagged, frozen=True, tag="remove_player"):
    """The host puts a player out of the event for good."""

    player: str


class RenamePlayer(Tagged, frozen=True, tag="rename_player"):
    """The host names a player in the event. A blank name gives a made-up one."""

    player: str
    name: str


class EndEvent(Tagged, frozen=True, tag="end_event"):
    """The host ends the event now. Matches that are on go to whoever leads."""


class RepeatEvent(Tagged, frozen=True, tag="repeat_event"):
    """The host opens another event like this one, with the same people, and follows that."""


Request = (
    Hello
    | Create
    | Join
    | Watch
    | Queue
    | Ready
    | Kick
    | AddBot
    | Move
    | Steer
    | Emote
    | Hint
    | Resign
    | Rematch
    | Leave
    | Forget
    | Rooms
    | Online
    | Profile
    | Progress
    | Report
    | Ping
    | CreateEvent
    | JoinEvent
    | WatchEvent
    | LeaveEvent
    | SitOut
    | StartEvent
    | ChangeEvent
    | RemovePlayer
    | RenamePlayer
    | EndEvent
    | RepeatEvent
)
