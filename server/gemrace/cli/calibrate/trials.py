"""Playing a level many times, to learn how many moves each kind of player needs."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from random import Random

from msgspec.structs import replace

from gemrace_core.bots import BOTS
from gemrace_core.game import Game, Move, Settings
from gemrace_core.goals import Quest
from gemrace_core.modes import start_game

NO_LIMIT = 5000
"""Bots mind the moves that are left, and a record has to hold for any limit."""


def _any_move(game: Game, seed: str) -> Move:
    return Random(seed).choice(game.moves())


PLAYERS: dict[str, Callable[[Game, str], Move]] = {
    "random": _any_move,
    **{name: bot.choose for name, bot in BOTS.items()},
}


@dataclass(frozen=True)
class Win:
    """Moves that meet the goals, on the gems of this seed."""

    seed: str
    moves: list[Move]


@dataclass(frozen=True)
class Record:
    """How one player did. The shortest win comes first."""

    tries: int
    wins: list[Win]

    def percent_within(self, moves: int) -> int:
        return round(100 * sum(len(win.moves) <= moves for win in self.wins) / self.tries)

    def moves_for(self, percent: int) -> int | None:
        """The lowest limit that lets so many of the tries win, if any does."""
        needed = ceil(self.tries * percent / 100)
        return len(self.wins[needed - 1].moves) if needed <= len(self.wins) else None


def play_often(
    settings: Settings, seed: str | None, tries: int, most_moves: int, show: Callable[[str], None]
) -> dict[str, Record]:
    """By player. With no `seed` each try has gems of its own, the same for every player."""
    wins: dict[str, list[Win]] = {player: [] for player in PLAYERS}
    for number in range(1, tries + 1):
        show(f"try {number} of {tries}")
        gems = seed or f"try {number}"
        start = start_game(replace(settings, moves=NO_LIMIT), gems)
        for player, won in wins.items():
            if moves := _play(start, player, number, most_moves):
                won.append(Win(gems, moves))
    return {
        player: Record(tries, sorted(won, key=lambda win: len(win.moves)))
        for player, won in wins.items()
    }


def is_won(game: Game) -> bool:
    return isinstance(game, Quest) and game.met


def _play(game: Game, player: str, number: int, most_moves: int) -> list[Move] | None:
    moves: list[Move] = []
    while not game.over and len(moves) < most_moves:
        moves.append(PLAYERS[player](game, f"{player} {number} {len(moves)}"))
        game = game.play(moves[-1]).game
    return moves if is_won(game) else None
