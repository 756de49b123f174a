"""Checking a replay: playing its moves through the rules, and comparing what it claims."""

from collections.abc import Callable

from msgspec import UNSET, Struct
from msgspec.structs import replace

from gemrace_core.goal_race import Solo
from gemrace_core.modes import check_seed, settings_under, start_race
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


class Referee:
    """Takes the lines of one replay in order, and raises `ReplayError` at the first fault."""

    def __init__(self, number: int, header: Header) -> None:
        try:
            solo = header.solo is True
            settings = settings_under(header.rules, header.settings or {}, solo)
            self.race = start_race(settings, check_seed(header.seed), solo)
        except Refused as refusal:
            raise ReplayError(number, refusal.message) from None
        self._stated: Result | None = None

    @property
    def result(self) -> Result | None:
        return self._stated or self.race.result

    def take(self, number: int, line: MoveLine | ResultLine) -> None:
        try:
            if self._stated:
                raise ValueError("nothing may follow the result")
            if isinstance(line, ResultLine):
                self._stated = _check_result(self.race, line)
            else:
                self.race, _ = self.race.play(line.seat, line.t, line.move)
                _compare("score", line.score, self.race.sides[line.seat].score)
        except (Refused, ValueError) as fault:
            raise ReplayError(number, str(fault), readable=True) from None


def play_replay(data: bytes | str, observe: Observer | None = None) -> tuple[Header, Race, Outcome]:
    number, header, lines = read_replay(data)
    referee = Referee(number, header)
    for number, line in lines:
        before = referee.race
        referee.take(number, line)
        if observe and isinstance(line, MoveLine):
            observe(before, line, referee.race)
    race, result = referee.race, referee.result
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
        if line.winner not in (0, 1) and not isinstance(race, Solo):
            raise ValueError("a resignation needs a winner: seat 0 or 1")
        result = race.resignation(int(line.winner == 0), 0 if line.t is UNSET else line.t)
        if result.t >= race.length:
            raise ValueError("the resignation comes after time was up")
    if line.end in ("forfeit", "stopped") and not (race.result or isinstance(race, Solo)):
        result = _interruption(race, line)
    _compare("end", line.end, result.reason)
    _compare("winner", line.winner, result.winner)
    _compare("scores", line.scores, list(race.scores))
    _compare("boards", line.boards, [side.game.board for side in race.sides])
    if line.t is not UNSET and line.t < result.t:
        raise ValueError(f"the match cannot have ended before {result.t} ms")
    return result


def _interruption(race: Race, line: ResultLine) -> Result:
    """Only the event knows who forfeited, so any winner will do, or none."""
    t = max(race.t, 0 if line.t is UNSET else line.t)
    if t >= race.length:
        raise ValueError("the match is cut short after time was up")
    if line.end == "stopped":
        return Result("stopped", race.leader(), t)
    return Result("forfeit", int(line.winner == 1) if line.winner in (0, 1) else None, t)


def _compare(field: str, stated: object, actual: object) -> None:
    if stated is not UNSET and stated != actual:
        raise ValueError(f'"{field}" is {stated!r:.500}, but the rules give {actual!r}')
