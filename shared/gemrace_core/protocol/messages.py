"""The messages that the server sends."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from gemrace_core.game import Move, Step, Volley
from gemrace_core.protocol.events import Event, LeftEvent, Scores, Standings
from gemrace_core.protocol.requests import EmoteName, Phase, Tagged

Queues = tuple[Sequence[Volley], Sequence[Volley]]
"""For each seat, what waits beside its board."""
Whereabouts = Literal["deciding", "waiting", "gone", "offline"]
"""Where a player is between a match and its rematch."""


class Welcome(Tagged, frozen=True):
    """The answer to `hello`. `page` is the version of the page that this server serves."""

    player: str
    name: str
    token: str
    now: int
    lan: str | UnsetType = UNSET
    page: str | UnsetType = UNSET
    site: str | UnsetType = UNSET
    privacy: str | UnsetType = UNSET
    signed_in: bool | UnsetType = UNSET
    name_fixed: bool | UnsetType = UNSET
    name_refused: bool | UnsetType = UNSET


class Moved(Tagged, frozen=True):
    """A move was accepted and stored."""

    v: int
    seat: int
    n: int
    t: int
    move: Move
    steps: list[Step]
    shuffled: bool
    score: int
    board: str
    over: bool
    ready_t: int
    pieces: str | UnsetType = UNSET
    held: str | UnsetType = UNSET
    attack: int | UnsetType = UNSET
    cancelled: int | UnsetType = UNSET
    incoming: tuple[int, int] | UnsetType = UNSET
    waiting: Queues | UnsetType = UNSET
    goals: dict[str, int] | UnsetType = UNSET
    ice: str | UnsetType = UNSET


class Ended(Tagged, frozen=True):
    """The result, with the seed. That is null while other tables of a round still play on it."""

    v: int
    winner: int | None
    reason: str
    scores: tuple[int, int]
    seed: str | None
    series: tuple[int, int]
    stars: int | UnsetType = UNSET


class Rematch(Tagged, frozen=True):
    """The player in `seat` waits for a rematch in `room`."""

    v: int
    room: str
    seat: int


class Run(Struct, frozen=True):
    """All that a ghost will play: how many moves, and to what score."""

    moves: int
    score: int | None


class Player(Struct, frozen=True):
    """One seat of a room."""

    player: str
    name: str
    bot: bool
    ghost: bool
    ready: bool
    score: int
    moves: int
    board: str | None
    over: bool
    ready_t: int
    pieces: str | UnsetType | None = UNSET
    held: str | UnsetType = UNSET
    run: Run | UnsetType = UNSET
    goals: dict[str, int] | UnsetType = UNSET
    ice: str | UnsetType = UNSET
    declared_bot: bool | UnsetType = UNSET


class Room(Tagged, frozen=True):
    """The whole state of a room. It replaces all that the client knew."""

    room: str
    v: int
    rules: int
    phase: Phase
    seat: int | None
    settings: dict[str, Any]
    commitment: str
    seed_chosen: bool
    players: list[Player | None]
    now: int
    starts_at: int | None
    result: Ended | None
    rematch: Rematch | None
    quick: bool
    creator: str | None
    rated: bool
    daily: str | None
    series: tuple[int, int]
    previous: str | UnsetType = UNSET
    warm_up: bool | UnsetType = UNSET
    event: str | UnsetType = UNSET
    solo: bool | UnsetType = UNSET
    journey: str | UnsetType = UNSET
    incoming: tuple[int, int] | UnsetType = UNSET
    waiting: Queues | UnsetType = UNSET


class Left(Tagged, frozen=True):
    """This connection is in no room any more."""


class Forgotten(Tagged, frozen=True):
    """This player is being forgotten, and the connection closes. Drop the token and the name."""


class Presence(Tagged, frozen=True):
    """Which seats are connected, and how many spectators. Sent only if `hello` asked for it."""

    online: list[bool]
    watching: int
    rematch: list[Whereabouts] | UnsetType = UNSET


class Emote(Tagged, frozen=True):
    """The player in `seat` has made an emote."""

    seat: int
    emote: EmoteName


class Steered(Tagged, frozen=True):
    """Where the player in `seat` says that their piece is."""

    seat: int
    n: int
    colour: int
    x: int
    y: int
    turns: int


class Hint(Tagged, frozen=True):
    """A legal move."""

    move: Move


class Listing(Struct, frozen=True):
    """A public room. The optional fields come only if scores were asked for."""

    room: str
    phase: Phase
    mode: str
    names: list[str]
    players: list[str] | UnsetType = UNSET
    scores: tuple[int, int] | UnsetType = UNSET
    rated: bool | UnsetType = UNSET
    loads: tuple[int, int] | UnsetType = UNSET
    goals_left: tuple[int, int] | UnsetType = UNSET
    declared_bots: list[bool] | UnsetType = UNSET  # with or without scores, if there is any


class Entrant(Struct, frozen=True):
    """One seat of a summary."""

    player: str
    name: str
    bot: bool
    ghost: bool
    score: int
    declared_bot: bool | UnsetType = UNSET


class Summary(Struct, frozen=True):
    """A room as it is seen from outside."""

    room: str
    phase: Phase
    settings: dict[str, Any]
    players: list[Entrant | None]
    rated: bool
    daily: str | None
    ended: int | None
    winner: int | None
    reason: str | None
    loads: tuple[int, int] | UnsetType = UNSET  # in a fight only
    goals_left: tuple[int, int] | UnsetType = UNSET
    solo: bool | UnsetType = UNSET
    journey: str | UnsetType = UNSET


class Rooms(Tagged, frozen=True):
    """The public rooms that have not ended, newest first."""

    rooms: list[Listing]


class Online(Tagged, frozen=True):
    """How many players are connected, on all nodes."""

    players: int


class Rating(Struct, frozen=True):
    """A player's standing in one mode."""

    rating: int
    games: int


class Recent(Struct, frozen=True):
    """A match that a player finished. `rating` and `change` are null unless it was rated."""

    # Profiles store these by position, so a new field goes at the end, with a default.
    room: str
    mode: str
    ended: int
    seat: int
    names: list[str]
    scores: list[int]
    winner: int | None
    rating: int | None
    change: int | None
    ghost: bool


class Profile(Tagged, frozen=True):
    """This player's ratings by mode, and their latest matches, newest first."""

    ratings: dict[str, Rating]
    recent: list[Recent]


class DailyResult(Struct, frozen=True):
    """A player's day on the daily board. `place` is that of the `first` try, among `players`."""

    day: str
    best: int
    first: int | None
    place: int | None
    players: int


class Progress(Tagged, frozen=True):
    """This player's stars by level, and daily record. `daily` is null until they play `today`.

    `best` is of all days. `streak` is 0 once a whole day has passed since `streak_day`.
    """

    stars: dict[str, int]
    today: str
    daily: DailyResult | None
    yesterday: DailyResult | None
    best: int
    streak: int
    streak_day: str | None


class Reported(Tagged, frozen=True):
    """The answer to `report`."""

    player: str


class Pong(Tagged, frozen=True):
    """The server's time."""

    now: int


class Error(Tagged, frozen=True):
    """A message was refused. If a level is at fault, `row` and `column` count from 1.

    Bad settings have a `cause` for programs to act on, and name the `setting` at fault.
    """

    code: str
    message: str
    re: str | None
    n: int | UnsetType = UNSET
    row: int | UnsetType = UNSET
    column: int | UnsetType = UNSET
    cause: str | UnsetType = UNSET
    setting: str | UnsetType = UNSET
    until: int | UnsetType = UNSET


Update = Moved | Ended | Rematch
"""The messages that advance a room's version by one."""

Gesture = Emote | Steered
"""The messages that pass from a player to the room, and are never stored."""

Message = (
    Welcome
    | Room
    | Update
    | Left
    | Forgotten
    | Presence
    | Gesture
    | Hint
    | Rooms
    | Online
    | Profile
    | Progress
    | Event
    | Standings
    | Scores
    | LeftEvent
    | Reported
    | Pong
    | Error
)
