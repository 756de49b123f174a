"""What clients may see of a room. The seed is hidden here, until the result gives it away."""

from hashlib import sha256

from msgspec import UNSET, UnsetType

from gemrace_core.fight import Fight
from gemrace_core.goal_race import GoalRace
from gemrace_core.goals import Quest
from gemrace_core.protocol import messages
from gemrace_core.race import Side
from gemrace_core.room.entries import GHOST
from gemrace_core.room.state import Room, Seat


def whole(room: Room, seat: int | None, now: int) -> messages.Room:
    """The `room` message, for the player in `seat` or for a spectator."""
    created, started = room.created, room.phase != "waiting"
    fight = room.race if isinstance(room.race, Fight) else None
    return messages.Room(
        room=room.code,
        v=room.v,
        rules=created.rules,
        phase=room.phase,
        seat=seat,
        settings=created.settings,
        commitment=sha256(created.seed.encode()).hexdigest(),
        seed_chosen=created.seed_chosen,
        players=[
            _player(sitting, side, started) if sitting else None
            for sitting, side in zip(room.seats, room.race.sides, strict=True)
        ],
        now=now,
        starts_at=room.starts_at if started else None,
        result=room.ended,
        rematch=room.rematch,
        quick=created.quick,
        creator=created.creator,
        rated=room.rated,
        daily=created.daily,
        series=room.series,
        previous=created.previous or UNSET,
        warm_up=bool(created.warm_up) or UNSET,
        event=created.fixture.event if created.fixture else UNSET,
        solo=created.solo or UNSET,
        journey=created.journey.level if created.journey else UNSET,
        incoming=fight.incoming if fight else UNSET,
        waiting=fight.waiting if fight else UNSET,
    )


def summary(room: Room) -> messages.Summary:
    result = room.race.result if room.ended else None
    return messages.Summary(
        room=room.code,
        phase=room.phase,
        settings=room.created.settings,
        players=[
            messages.Entrant(
                seat.player,
                seat.name,
                bool(seat.bot),
                seat.bot == GHOST,
                score,
                seat.declared or UNSET,
            )
            if seat
            else None
            for seat, score in zip(room.seats, room.race.scores, strict=True)
        ],
        rated=room.rated,
        daily=room.created.daily,
        ended=room.starts_at + result.t if result else None,
        winner=result.winner if result else None,
        reason=result.reason if result else None,
        loads=loads(room),
        goals_left=goals_left(room),
        solo=room.created.solo or UNSET,
        journey=room.created.journey.level if room.created.journey else UNSET,
    )


def loads(room: Room) -> tuple[int, int] | UnsetType:
    """In a fight, what each seat has against it."""
    race = room.race
    return (race.load(0), race.load(1)) if isinstance(race, Fight) else UNSET


def goals_left(room: Room) -> tuple[int, int] | UnsetType:
    race = room.race
    return race.goals_left if isinstance(race, GoalRace) and race.settings.goals else UNSET


def listing(room: Room) -> messages.Listing | None:
    """The room's line in the public list, if it has one."""
    deserted = room.created.quick and not room.taken
    only_offered = room.phase == "waiting" and (room.created.kind == "rematch" or room.created.bots)
    if not room.created.public or room.phase == "ended" or deserted or only_offered:
        return None
    names = [seat.name for seat in room.taken]
    declared = [seat.declared for seat in room.taken]
    return messages.Listing(
        room.code,
        room.phase,
        room.race.settings.mode,
        names,
        declared_bots=declared if any(declared) else UNSET,
    )


def _player(seat: Seat, side: Side, started: bool) -> messages.Player:
    pieces, quest = side.game.pieces, side.game if isinstance(side.game, Quest) else None
    return messages.Player(
        player=seat.player,
        name=seat.name,
        bot=seat.bot is not None,
        ghost=seat.bot == GHOST,
        ready=seat.ready,
        score=side.score,
        moves=side.moves,
        board=side.game.board if started else None,
        over=side.over,
        ready_t=side.ready_t,
        pieces=UNSET if pieces is None else pieces if started else None,
        held=UNSET if side.game.held is None else side.game.held,
        run=messages.Run(len(seat.ghost_moves), seat.ghost_score) if seat.bot == GHOST else UNSET,
        goals=(quest and quest.left) or UNSET,
        ice=(quest and quest.ice) or UNSET,
        declared_bot=seat.declared or UNSET,
    )
