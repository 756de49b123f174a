"""Loading an author's function, and saying clearly what is wrong with it."""

import inspect
import sys
import traceback
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from gemrace.cli.terminal import printable
from gemrace_core import Game, Move, Refused
from gemrace_core.kit.offline import Strategy, as_move

USUAL_NAME = "choose"


class BadFunction(Exception):
    """The text says what is wrong with it, and may have several lines."""


def load(given: str) -> Strategy:
    """From `FILE.py` or `MODULE`, either of which may end in `:NAME`."""
    source, _, name = given.rpartition(":")
    if not (source and name.isidentifier()):  # the colon of a Windows drive is not this one
        source, name = given, USUAL_NAME
    is_file = source.endswith(".py") or not all(map(str.isidentifier, source.split(".")))
    if is_file and not (source.endswith(".py") and Path(source).is_file()):
        raise BadFunction(f"there is no Python file {source}")
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        module = _run_file(source) if is_file else import_module(source)
    except (Exception, SystemExit) as error:
        raise BadFunction(f"{source} cannot be loaded:\n{_trace(error)}") from None
    function: Strategy | None = getattr(module, name, None)
    if not callable(function):
        raise BadFunction(f"{source} has no function {name}. Name yours as {source}:NAME")
    if inspect.iscoroutinefunction(function):
        raise BadFunction(f"{name} must be a plain function, not an async one")
    return function


def checked(function: Strategy) -> Strategy:
    """The same function, but each of its faults is a `BadFunction`."""

    def choose(game: Game) -> Move:
        where = f"on the board {game.board}"
        try:
            given = function(game)
        except (Exception, SystemExit) as error:
            if isinstance(error, TypeError) and len(traceback.extract_tb(error.__traceback__)) == 1:
                raise BadFunction(f"it must take one argument, the game: {error}") from None
            raise BadFunction(f"it failed {where}:\n{_trace(error)}") from None
        try:
            game.play(move := as_move(given))
        except Refused as refusal:
            legal = f"One legal move is {game.moves()[0]!r}."
            raise BadFunction(f"it returned {given!r:.80} {where}. {refusal} {legal}") from None
        return move

    return choose


def shown(fault: BadFunction) -> str:
    return "\n".join(map(printable, str(fault).splitlines()))


def _run_file(path: str) -> ModuleType:
    spec = spec_from_file_location("sparring_partner", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _trace(error: BaseException) -> str:
    """The traceback, without the frames that only load or call the author's code."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    lines = traceback.format_list(frames[-10:]) + traceback.format_exception_only(error)
    return "".join(lines).rstrip()
