"""The `gemrace` command with a bug put in: moves are sent before they are stored."""

from gemrace.cli import main
from gemrace.rooms.live_room import LiveRoom
from gemrace.store import Append
from gemrace_core.protocol.messages import Moved

_prepare = LiveRoom.prepare


def prepare_and_send(live: LiveRoom, countdown_ms: int, until: float) -> Append | None:
    append = _prepare(live, countdown_ms, until)
    if append and (turn := live._turn):
        while turn.script and isinstance(line := turn.script[0], Moved):
            live.audience.tell(line)
            del turn.script[0]
    return append


if __name__ == "__main__":
    LiveRoom.prepare = prepare_and_send  # type: ignore[method-assign, assignment]
    main(prog_name="gemrace")
