"""Refusing goals and ice that a board cannot have."""

from gemrace_core.cells import HOLE
from gemrace_core.game import Settings
from gemrace_core.goals import NO_ICE, THINNER, Quest
from gemrace_core.modes.gems import GemSettings
from gemrace_core.modes.levels import fault
from gemrace_core.refusals import Cause, Refused

PIECES = 7
THINGS = {"ice": "ice", "stones": "stones or crates", "keys": "keys", "empty": "gems"}


def check_quest(quest: Quest) -> None:
    """It is about to start."""
    settings = quest.settings
    if settings.combat:
        setting = "goals" if settings.goals else "ice"
        raise _refusal("not_in_a_fight", setting, "A fight has no goals and no ice.")
    if isinstance(settings, GemSettings) and settings.ice is not None:
        _check_ice(settings, settings.ice, quest.board)
    if settings.goals is None:
        return
    if not quest.left:
        raise _refusal("bad_value", "goals", "The goals name nothing to do.")
    kinds = settings.kinds if isinstance(settings, GemSettings) else PIECES
    for goal, left in quest.left.items():
        if goal not in THINGS and int(goal) > kinds:
            sentence = f"Colour {goal} cannot be collected, since only {kinds} are in play."
            raise _refusal("goal_out_of_reach", "goals", sentence)
        if not left:
            sentence = f"The goal {goal} needs a board that has {THINGS[goal]}."
            raise _refusal("goal_not_on_board", "goals", sentence)
    if settings.goals.empty and isinstance(settings, GemSettings) and settings.refill:
        sentence = "A board cannot be emptied while refill is on."
        raise _refusal("goal_out_of_reach", "refill", sentence)


def _check_ice(settings: Settings, ice: tuple[str, ...], board: str) -> None:
    width, height = settings.width, settings.height
    if len(ice) != height or any(len(row) != width for row in ice):
        sentence = f"The ice must have {height} rows of {width} cells, as the board does."
        raise _refusal("size_differs", "ice", sentence)
    for cell, layers in enumerate("".join(ice)):
        y, x = divmod(cell, width)
        if layers != NO_ICE and layers not in THINNER:
            raise fault(x, y, "unknown_cell", f"ice is '.', '1' or '2', not {layers!r}", "ice")
        if layers != NO_ICE and ord(board[cell]) == HOLE:
            raise fault(x, y, "ice_in_hole", "a hole cannot have ice", "ice")


def _refusal(cause: Cause, setting: str, sentence: str) -> Refused:
    return Refused("bad_settings", sentence, None, cause, setting)
