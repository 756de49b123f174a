"""The `gemrace` command with a bug put in: moves are sent before they are stored."""

from gemrace.cli import main
from gemrace.rooms.live_room import LiveRoom
from gemrace.store import Append
from gemrace_core.protocol.messages import Moved

_prepare = LiveRoom.prepare


def prepare_and_send(live: LiveRoom, until: float) -> Append | None:
    append = _prepare(live, until)
    if append and (turn := live._turn):
        while turn.outbox and isinstance(item := turn.outbox[0], Moved):
            live.audience.tell(item)
            del turn.outbox[0]
    return append


if __name__ == "__main__":
    LiveRoom.prepare = prepare_and_send  # type: ignore[method-assign, assignment]
    main(prog_name="gemrace")
