"""How duels between bots go, beside the plain race: python -m benchmarks.duels"""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

import click

from gemrace_core.bots import BOTS, Bot
from gemrace_core.game import Game, Move
from gemrace_core.modes import parse_settings, start_race
from gemrace_core.modes.swap import SwapGame
from gemrace_core.race import Race, Result

EASY, MEDIUM, HARD = BOTS.values()


class Style(NamedTuple):
    """A way of playing. One that `stalls` makes no move while it is ahead in any sense."""

    bot: Bot
    for_points: bool = False
    stalls: bool = False

    def choose(self, game: Game, seed: str) -> Move:
        if self.for_points and isinstance(game, SwapGame):
            moves = game.moves()
            Random(seed).shuffle(moves)
            return max(moves, key=partial(SwapGame.worth, game))
        return self.bot.choose(game, seed)


class Played(NamedTuple):
    """`winner` is 0 for the first style, whichever seat it had."""

    winner: int | None
    reason: str
    seconds: float
    comeback: bool | None  # whether the winner had fewer points at half of the match's length


def play(settings: dict[str, Any], styles: tuple[Style, Style], number: int) -> Played:
    """The two styles change seats from one seed to the next."""
    first = number % 2
    if "handicap" in settings:
        settings = settings | {"handicap_seat": first}
    race = start_race(parse_settings(settings), f"duel {number}")
    seated, history = styles[::-1] if first else styles, [race]
    due = [style.bot.pause(f"{number}/{seat}") for seat, style in enumerate(seated)]
    while not race.result and (t := min(due)) < race.length:
        seat = due.index(t)
        style, seed = seated[seat], f"{number}/{seat}/{t}"
        if not (race.sides[seat].over or (style.stalls and _is_ahead(race, seat))):
            race, _ = race.play(seat, t, style.choose(race.sides[seat].game, seed))
            history.append(race)
        due[seat] = max(t + style.bot.pause(seed), race.sides[seat].ready_t)
    return _sum_up(race.result or race.time_up(), history, first)


def _is_ahead(race: Race, seat: int) -> bool:
    return race.t > 10_000 and (race.leader() == seat or race.scores[seat] > race.scores[1 - seat])


def _sum_up(result: Result, history: list[Race], first: int) -> Played:
    if result.winner is None:
        return Played(None, result.reason, result.t / 1000, None)
    half = [race.scores for race in history if race.t <= result.t / 2][-1]
    comeback = half[result.winner] < half[1 - result.winner] if half[0] != half[1] else None
    return Played(int(result.winner != first), result.reason, result.t / 1000, comeback)


def share(truths: Iterable[bool]) -> str:
    return f"{mean(truths):.0%}"


def first_wins(matches: list[Played]) -> str:
    return share(each.winner == 0 for each in matches)


THOROUGH = Bot("", 2500, 1.0)
EVEN = Style(MEDIUM), Style(MEDIUM)
Measure = Callable[[list[Played]], str]
ROWS: list[tuple[str, tuple[Style, Style], Measure]] = [
    (
        "median length, two medium bots",
        EVEN,
        lambda games: f"{median(game.seconds for game in games):.0f} s",
    ),
    ("ends by knockout", EVEN, lambda games: share(game.reason == "knockout" for game in games)),
    (
        "the player behind on points at half time wins",
        EVEN,
        lambda games: share(game.comeback for game in games if game.comeback is not None),
    ),
    (
        "weighing stones and attack beats weighing points only",
        (Style(THOROUGH), Style(THOROUGH, for_points=True)),
        first_wins,
    ),
    (
        "the best move each 2.5 s beats a random one each 1.25 s",
        (Style(THOROUGH), Style(Bot("", 1250, 0))),
        first_wins,
    ),
    ("a medium bot that stops when ahead wins", (Style(MEDIUM, stalls=True), EVEN[1]), first_wins),
    ("medium beats easy", (Style(MEDIUM), Style(EASY)), first_wins),
    ("hard beats medium", (Style(HARD), Style(MEDIUM)), first_wins),
]


@click.command(context_settings={"show_default": True})
@click.option("--seeds", type=click.IntRange(2), default=400, help="Matches for each figure.")
def main(seeds: int) -> None:
    """Print the tables of docs/duels.md."""
    with ProcessPoolExecutor() as pool:

        def matches(styles: tuple[Style, Style], **settings: Any) -> list[Played]:
            return list(pool.map(partial(play, settings, styles), range(seeds), chunksize=10))

        click.echo("| between bots | plain race | duel |\n| --- | --- | --- |")
        for name, styles, measure in ROWS:
            race, duel = (measure(matches(styles, mode=mode)) for mode in ("swap", "duel"))
            click.echo(f"| {name} | {race} | {duel} |")
        click.echo("\n| handicap | medium beats easy | hard beats easy |\n| --- | --- | --- |")
        for level in range(4):
            pairs = [(Style(bot), Style(EASY)) for bot in (MEDIUM, HARD)]
            wins = [first_wins(matches(pair, mode="duel", handicap=level)) for pair in pairs]
            click.echo(f"| {level} | {' | '.join(wins)} |")
        click.echo("\n| blocks with garbage | wins | by knockout |\n| --- | --- | --- |")
        for name, styles in {
            "hard against medium": (Style(HARD), Style(MEDIUM)),
            "hard against hard": (Style(HARD), Style(HARD)),
            "hard that stops when ahead, against hard": (Style(HARD, stalls=True), Style(HARD)),
        }.items():
            played = matches(styles, mode="blocks", garbage=True, target=0)
            knockouts = share(each.reason == "knockout" for each in played)
            click.echo(f"| {name} | {first_wins(played)} | {knockouts} |")


if __name__ == "__main__":
    main()
