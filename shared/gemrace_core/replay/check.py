"""Checking a replay: playing its moves through the rules, and comparing what it claims."""

from collections.abc import Callable

from msgspec import UNSET, Struct
from msgspec.structs import replace

from gemrace_core.modes import check_seed, settings_under
from gemrace_core.race import Race, Result
from gemrace_core.refusals import Refused
from gemrace_core.replay.file import Header, MoveLine, ReplayError, ResultLine, read_replay

Observer = Callable[[Race, MoveLine, Race], None]
"""Told of each move, with the race before and after it."""


class Outcome(Struct, frozen=True):
    """Where a replay leads. `winner` and `reason` are both None if the match is unfinished."""

    winner: int | None
    reason: str | None
    scores: list[int]
    boards: list[str]
    moves: list[int]


def check_replay(data: bytes | str) -> Outcome:
    """Play a replay file through the rules, or raise `ReplayError`."""
    return play_replay(data)[2]


def play_replay(data: bytes | str, observe: Observer | None = None) -> tuple[Header, Race, Outcome]:
    number, header, lines = read_replay(data)
    try:
        settings = settings_under(header.rules, header.settings or {})
        race = Race.start(settings, check_seed(header.seed))
    except Refused as refusal:
        raise ReplayError(number, refusal.message) from None
    stated: Result | None = None
    for number, line in lines:
        try:
            if stated:
                raise ValueError("nothing may follow the result")
            if isinstance(line, ResultLine):
                stated = _check_result(race, line)
                continue
            before, (race, _) = race, race.play(line.seat, line.t, line.move)
            _compare("score", line.score, race.sides[line.seat].score)
        except (Refused, ValueError) as fault:
            raise ReplayError(number, str(fault), readable=True) from None
        if observe:
            observe(before, line, race)
    result = stated or race.result
    return (
        header,
        replace(race, result=result),
        Outcome(
            result.winner if result else None,
            result.reason if result else None,
            list(race.scores),
            [side.game.board for side in race.sides],
            [side.moves for side in race.sides],
        ),
    )


def _check_result(race: Race, line: ResultLine) -> Result:
    result = race.result or race.time_up()
    if line.end == "resign" and not race.result:
        if not isinstance(line.winner, int) or line.winner not in (0, 1):
            raise ValueError("a resignation needs a winner: seat 0 or 1")
        result = race.resignation(1 - line.winner, 0 if line.t is UNSET else line.t)
        if result.t >= race.length:
            raise ValueError("the resignation comes after time was up")
    _compare("end", line.end, result.reason)
    _compare("winner", line.winner, result.winner)
    _compare("scores", line.scores, list(race.scores))
    _compare("boards", line.boards, [side.game.board for side in race.sides])
    if line.t is not UNSET and line.t < result.t:
        raise ValueError(f"the match cannot have ended before {result.t} ms")
    return result


def _compare(field: str, stated: object, actual: object) -> None:
    if stated is not UNSET and stated != actual:
        raise ValueError(f'"{field}" is {stated!r:.500}, but the rules give {actual!r}')
