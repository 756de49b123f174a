"""A whole bot for every mode: python bot.py ws://127.0.0.1:8765/ws CODE

With a mode such as `duel` in place of a room's code, it takes a quick match among bots.
"""

import json
import sys
import time
from typing import Any

from websockets.sync.client import ClientConnection, connect

from gemrace_core import Game, Move, game_as_seen


def choose(game: Game) -> Move:
    """The part to improve. `gemrace spar bot.py` measures it."""
    return max(game.moves(), key=game.worth)


def play(socket: ClientConnection, where: str) -> None:
    def send(kind: str, **fields: object) -> None:
        socket.send(json.dumps({"type": kind, **fields}))

    def move(room: dict[str, Any], wait_ms: int) -> None:
        me = room["players"][room["seat"]]
        if not me["over"]:
            time.sleep(max(wait_ms, 30) / 1000)  # a server takes 40 messages a second
            send("move", n=me["moves"], move=choose(game_as_seen(room, room["seat"])))

    send("hello", name="Tiny bot", bot=True)
    if where in ("swap", "collapse", "blocks", "duel"):
        send("queue", mode=where)
    else:
        send("join", room=where)
    for frame in socket:
        message = json.loads(frame)
        if message["type"] == "room":
            room, me = message, message["players"][message["seat"]]
            if room["phase"] == "playing":
                move(room, room["starts_at"] + me["ready_t"] - room["now"])
            elif all(room["players"]) and not me["ready"]:
                send("ready")
        elif message["type"] == "moved" and message["seat"] == room["seat"]:
            me.update(message, moves=message["n"] + 1)
            move(room, message["ready_t"] - message["t"])
        elif message["type"] == "ended":
            print("I won!" if message["winner"] == room["seat"] else "Well played.")
            return
        elif message["type"] == "left":
            sys.exit("The seat was taken away.")
        elif message["type"] == "error" and message["re"] in ("hello", "join", "queue"):
            sys.exit(message["message"])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with connect(sys.argv[1]) as connection:
        play(connection, sys.argv[2])
