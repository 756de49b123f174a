"""The rules of gemrace: pure functions and immutable state, with no I/O and no clock.

The names below are the public API. The modules behind them may change.
"""

from gemrace_core.bots import BOTS, Bot
from gemrace_core.game import Game, Move, Played, Step
from gemrace_core.goals import Quest
from gemrace_core.kit.offline import play_race
from gemrace_core.modes import game_as_seen, new_game
from gemrace_core.refusals import Refused
from gemrace_core.replay.check import Outcome, check_replay
from gemrace_core.replay.file import ReplayError

__all__ = [
    "BOTS",
    "Bot",
    "Game",
    "Move",
    "Outcome",
    "Played",
    "Quest",
    "Refused",
    "ReplayError",
    "Step",
    "check_replay",
    "game_as_seen",
    "new_game",
    "play_race",
]
