"""From the players' records to a move limit and stars."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from gemrace.cli.calibrate.puzzles import TooManyPositions, is_puzzle, shortest_solution
from gemrace.cli.calibrate.sources import Subject
from gemrace.cli.calibrate.trials import Record, Win, play_often
from gemrace_core.modes import start_game

TRIES, MOST_MOVES = 100, 100
PUZZLE_SPARE_MOVES = 5
LESSON_MOVES, LESSON_SPARE_MOVES = 20, 4


@dataclass(frozen=True)
class Difficulty:
    """The limit lets `player` win `passes` percent of its tries."""

    player: str
    passes: int
    three_stars: int  # the percent of its tries in which the hard bot gets them


# The easy bot is the yardstick: the others foresee every cascade of most moves, as people do not.
DIFFICULTIES = {
    1: Difficulty("random", 90, 90),
    2: Difficulty("easy", 95, 70),
    3: Difficulty("easy", 80, 50),
    4: Difficulty("easy", 65, 40),
    5: Difficulty("easy", 45, 30),
}


@dataclass(frozen=True)
class Advice:
    moves: int
    stars: tuple[int, int]
    proof: Win  # of three stars


class NoAdvice(Exception):
    """The level cannot have the difficulty that was asked for. The text says why."""


def measure(
    subject: Subject, tries: int, most_moves: int, show: Callable[[str], None]
) -> dict[str, Record]:
    def show_named(text: str) -> None:
        show(f"{subject.name}: {text}")

    return play_often(subject.settings, subject.seed, tries, most_moves, show_named)


def advise(subject: Subject, records: dict[str, Record], difficulty: int) -> Advice:
    if subject.lesson and subject.seed:
        return _for_lesson(Win(subject.seed, list(subject.lesson)), records)
    if is_puzzle(subject.settings, subject.seed):
        with suppress(TooManyPositions):
            return _for_puzzle(subject)
    wanted = DIFFICULTIES[difficulty]
    limit = _moves_for(records, wanted.player, wanted.passes)
    three = _moves_for(records, "hard", wanted.three_stars)
    limit = max(limit, three + 2)  # so that one star, two and three can each be had
    return Advice(limit, ((limit + three) // 2, three), records["hard"].wins[0])


def _for_lesson(taught: Win, records: dict[str, Record]) -> Advice:
    """Doing as shown earns three stars, and not even the random player should run out of moves."""
    three = len(taught.moves)
    limit = max(LESSON_MOVES, records["random"].moves_for(99) or 0)
    return Advice(limit, (three + LESSON_SPARE_MOVES, three), taught)


def _for_puzzle(subject: Subject) -> Advice:
    """A puzzle is lost by getting stuck, so its limit is loose. Bots are poor judges of one."""
    seed = subject.seed or "puzzle"
    solution = shortest_solution(start_game(subject.settings, seed))
    if solution is None:
        raise NoAdvice("it has no solution, since no order of moves meets its goals")
    three = len(solution)
    return Advice(three + PUZZLE_SPARE_MOVES, (three + 1, three), Win(seed, solution))


def _moves_for(records: dict[str, Record], player: str, percent: int) -> int:
    record = records[player]
    if moves := record.moves_for(percent):
        return moves
    raise NoAdvice(
        f"the {player} player won {len(record.wins)} of {record.tries} tries, and this difficulty "
        f"needs {percent}%. Ease the goals, or raise --difficulty or --most-moves"
    )
