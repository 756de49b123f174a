"""A whole bot, on nothing but the protocol: python bot.py ws://127.0.0.1:8765/ws CODE"""

import json
import re
import sys
import time
from random import choice

from websockets.sync.client import connect

from gemrace_core import new_game

with connect(sys.argv[1]) as socket:

    def send(kind: str, **fields: object) -> None:
        socket.send(json.dumps({"type": kind, **fields}))

    def play(board: str, n: int, wait_ms: int) -> None:
        mode, width = room["settings"]["mode"], room["settings"]["width"]
        board = re.sub("[okLMN.]", "#", board)  # like a hole, these are part of no move
        rows = [board[start : start + width] for start in range(0, len(board), width)]
        game = new_game("any", {"mode": mode, "level": rows, "kinds": 8})
        time.sleep(max(wait_ms, 0) / 1000)
        send("move", n=n, move=choice(game.moves()))

    send("hello", name="Tiny bot")
    send("join", room=sys.argv[2])
    for frame in socket:
        message = json.loads(frame)
        if message["type"] == "room":
            room, me = message, message["players"][message["seat"]]
            if room["phase"] == "playing":
                play(me["board"], me["moves"], room["starts_at"] + me["ready_t"] - room["now"])
            elif all(room["players"]) and not me["ready"]:
                send("ready")
        elif message["type"] == "moved" and message["seat"] == room["seat"]:
            if not message["over"]:
                play(message["board"], message["n"] + 1, message["ready_t"] - message["t"])
        elif message["type"] == "ended":
            print("I won!" if message["winner"] == room["seat"] else "Well played.")
            break
        elif message["type"] == "error" and message["re"] == "join":
            sys.exit(message["message"])
