"""Fights for tests: set up by hand, or played at random from a seed."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gemrace_core import Played, Refused
from gemrace_core.fight import Fight
from gemrace_core.modes import parse_settings, start_race
from gemrace_core.race import Side

BOUTS, TURNS = 80, 70


def staged(settings, games, waiting=((), ())):
    """A fight in which the seats have these games and queues."""
    sides = tuple(Side(game) for game in games)
    return replace(start_race(settings, "staged"), sides=sides, waiting=tuple(map(tuple, waiting)))


class Turn(NamedTuple):
    """`played` is None if the move was refused."""

    seat: int
    t: int
    move: object
    before: Fight
    after: Fight
    played: Played | None


class Bout(NamedTuple):
    seed: str
    settings: dict
    turns: list[Turn]

    @property
    def accepted(self):
        return [turn for turn in self.turns if turn.played]


@cache
def bouts(mode):
    random, found = Random(mode), []
    while len(found) < BOUTS:
        seed, settings = f"bout {random.random()}", _any_settings(mode, random)
        with suppress(Refused):  # a level that cannot be dealt
            fight = start_race(parse_settings(settings), seed)
            found.append(Bout(seed, settings, list(_turns(fight, random))))
    return found


def _any_settings(mode, random):
    pick = random.choice
    settings = {"mode": mode, "moves": pick([12, 5000, 5000]), "pace_ms": pick([0, 100, 250])}
    if mode == "blocks":
        size = {"width": pick([4, 4, 4, 5, 5, 10]), "height": pick([6, 12, 20, 24])}
        target = pick([0, 0, 2000])
        return settings | size | {"garbage": True, "hold": pick([True, False]), "target": target}
    width, height = random.randint(4, 10), random.randint(4, 10)
    cells = "?" * pick([20, 60]) + "###ooabABst**"
    level = ["".join(random.choices(cells, k=width)) for _ in range(height)]
    return settings | {
        "level": pick([None, level, level]),
        "kinds": random.randint(4, 7),
        "specials": random.random() < 0.8,
        "refill": random.random() < 0.9,
        "scoring": pick(["cascade", "square"]),
        "deadlock": pick(["shuffle", "shuffle", "end"]),
        "handicap": pick([0, 0, 0, 1, 2, 3]),
        "handicap_seat": pick([0, 1]),
    }


def _turns(fight, random):
    """Some moves are illegal, early or late, and in some fights one seat hardly moves."""
    share = random.choice([0.05, 0.5, 0.5, 0.5, 0.95])
    for _ in range(TURNS):
        seat, ended = int(random.random() < share), fight.result
        t = max(fight.t, fight.sides[seat].ready_t) + random.choice([-1, 0, 250, 500, 999, 1000])
        move, before, played = _any_move(fight.sides[seat].game, random), fight, None
        with suppress(Refused):
            fight, played = fight.play(seat, t, move)
        yield Turn(seat, t, move, before, fight, played)
        if ended:
            return


def _any_move(game, random):
    moves, luck = game.moves(), random.random()
    if luck < 0.05 or not moves:
        cell = random.randrange(len(game.board))
        return random.choice(["H", "LH", "HH", "DDU"]) if game.pieces else [cell, cell + 1]
    if game.held is not None and luck < 0.4:
        moves += [path for each in moves if _is_legal(game, path := f"H{each}")]
    return max(random.sample(moves, min(len(moves), 12)), key=game.worth)


def _is_legal(game, move):
    with suppress(Refused):
        return bool(game.play(move))
    return False
