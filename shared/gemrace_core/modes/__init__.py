"""The table of modes, and the way from settings as given to a first board."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from gemrace_core.fight import Fight
from gemrace_core.game import Game, Settings
from gemrace_core.goal_race import GoalRace, Solo
from gemrace_core.goals import Quest
from gemrace_core.modes.blocks import BlocksGame, BlocksSettings
from gemrace_core.modes.collapse import CollapseSettings
from gemrace_core.modes.duel import DuelSettings
from gemrace_core.modes.goal_checks import check_quest
from gemrace_core.modes.levels import level_size
from gemrace_core.modes.swap import SwapSettings
from gemrace_core.numbers import with_integers
from gemrace_core.race import Race, Side
from gemrace_core.refusals import Cause, Refused

RULES_VERSION = 2
"""The newest that this code knows. A version only adds modes and settings to those before it."""
SOLO_SINCE = 2
DEFAULT_MODE = "swap"
MODES: dict[str, type[Settings]] = {
    "swap": SwapSettings,
    "collapse": CollapseSettings,
    "blocks": BlocksSettings,
    "duel": DuelSettings,
}


def new_game(seed: str, settings: Mapping[str, Any] | None = None) -> Game:
    """Deal the first board. Settings left out take their defaults; bad ones raise `Refused`."""
    return start_game(parse_settings(settings or {}), check_seed(seed))


def start_game(settings: Settings, seed: str) -> Game:
    game = settings.start(seed)
    if settings.goals is None and settings.first_ice is None:
        return game
    check_quest(quest := Quest.around(game, settings))
    return quest


def game_as_seen(room: Mapping[str, Any], seat: int) -> Game:
    """The game of one seat of a `room` message. What is still to come in it is made up."""
    settings = parse_settings(room["settings"], solo=room.get("solo", False))
    player = room["players"][seat]
    if player is None or player["board"] is None:
        raise Refused("wrong_phase", "There is no board to see until the match starts.")
    game = _position(settings, player["board"], player.get("pieces"), player.get("held"))
    if settings.goals is None and settings.first_ice is None:
        return game
    wanted = {goal: left for goal, left in player.get("goals", {}).items() if goal.isdigit()}
    return Quest(settings, game, player.get("ice"), wanted, settings.moves - player["moves"])


def unsighted(settings: Settings, game: Game) -> Game:
    """The same position, with what is still to come made up, as in `game_as_seen`."""
    seen = _position(settings, game.board, game.pieces, game.held)
    return msgspec.structs.replace(game, game=seen) if isinstance(game, Quest) else seen


def _position(settings: Settings, board: str, pieces: str | None, held: str | None) -> Game:
    game = settings.position(board, pieces)
    return msgspec.structs.replace(game, held=held) if isinstance(game, BlocksGame) else game


def start_race(settings: Settings, seed: str, solo: bool = False) -> Race:
    """The kind of race that these settings call for, before its first move."""
    side = Side(start_game(settings, seed))
    if combat := settings.combat:
        return Fight.begin(settings, combat, side, seed)
    return (Solo if solo else GoalRace if settings.goals else Race)(settings, (side, side))


def parse_settings(given: Mapping[str, Any], *, solo: bool = False) -> Settings:
    """Check settings, and fill in the defaults. Only a solo game may have no clock."""
    endless = type(given.get("seconds")) in (int, float) and given["seconds"] == 0
    if endless and not solo:
        sentence = "The setting seconds is refused: only a solo game can have no clock."
        raise _refusal("bad_value", "seconds", sentence)
    settings = _convert({**given, "seconds": 1} if endless else given)
    if solo and settings.combat:
        raise _refusal("not_in_a_fight", "solo", "A fight needs an opponent.")
    return msgspec.structs.replace(settings, seconds=0) if endless else settings


def _convert(given: Mapping[str, Any]) -> Settings:
    mode = given.get("mode", DEFAULT_MODE)
    if not isinstance(mode, str) or mode not in MODES:
        raise _refusal("bad_value", "mode", f"The mode must be one of: {', '.join(MODES)}.")
    try:
        fields = with_integers(dict(given))
        settings = msgspec.convert(fields, MODES[mode])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _explain(str(error), mode) from None
    except RecursionError:
        raise _refusal("bad_value", None, "The settings are nested too deeply.") from None
    size = level_size(fields["level"]) if fields.get("level") is not None else {}
    for name, value in size.items():
        if fields.get(name, value) != value:
            sentence = f"The level's {name} is {value}, not {fields[name]}."
            raise _refusal("size_differs", name, sentence)
    no_target = {"target": 0} if settings.goals else {}
    return msgspec.structs.replace(settings, **size, **no_target)


def stored_form(settings: Settings, solo: bool = False) -> tuple[int, dict[str, Any]]:
    """The lowest rules version that these settings need, and their fields as a log holds them.

    A later setting is left out while it has its default. So a room that uses nothing new is stored
    as it always was, and code that is too old for a room can tell by its version.
    """
    fields, default = msgspec.to_builtins(settings), type(settings)()  # type: ignore[call-arg]
    rules = max(settings.since, settings.board_since, SOLO_SINCE if solo else 1)
    for name, since in settings.added.items():
        if getattr(settings, name) == getattr(default, name):
            del fields[name]
        else:
            rules = max(rules, since)
    return rules, fields


def settings_under(rules: int, given: Mapping[str, Any], solo: bool = False) -> Settings:
    """The settings of a log or a replay, which may use only what its own rules version has."""
    settings = parse_settings(given, solo=solo)
    if (needed := stored_form(settings, solo)[0]) > rules:
        raise Refused("bad_settings", f"These settings need rules version {needed}, not {rules}.")
    return settings


def knows_rules(version: float) -> bool:
    return version in range(1, RULES_VERSION + 1)


def settings_schemas() -> dict[str, Any]:
    """For each mode, the JSON Schema of its settings, with their ranges and defaults."""
    schemas = {}
    for mode, kind in MODES.items():
        parts = msgspec.json.schema(kind)["$defs"]
        schema = schemas[mode] = parts[kind.__name__]
        schema["properties"]["goals"]["anyOf"] = [parts["Goals"], {"type": "null"}]
        del schema["properties"]["mode"], schema["required"]
    return schemas


def check_seed(seed: str) -> str:
    if not 1 <= len(seed) <= 64 or re.search("[\ud800-\udfff]", seed):
        raise _refusal("bad_value", "seed", "A seed is text of 1 to 64 characters.")
    return seed


def _explain(error: str, mode: str) -> Refused:
    """Reword a validation error so that it opens with the setting's name."""
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", error, re.DOTALL):
        name = unknown[1][:40]
        return _refusal("unknown_setting", name, f"There is no setting {name!r} in {mode} mode.")
    words, _, path = error.rpartition(" - at `$.")
    if not words:
        return _refusal("bad_value", None, f"The settings are refused: {error}.")
    path, words = path[:-1], words[0].lower() + words[1:100].replace("`", "")
    return _refusal(
        "bad_value", re.split(r"[.[]", path)[0], f"The setting {path} is refused: {words}."
    )


def _refusal(cause: Cause, setting: str | None, sentence: str) -> Refused:
    return Refused("bad_settings", sentence, None, cause, setting)
