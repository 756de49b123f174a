"""Keep what this version writes as test fixtures: python -m scripts.fixtures NAME

Run it when a format changes. The folder that it makes under tests/released/ is never edited.
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from redis.asyncio import Redis

from gemrace import Client, Config, Server
from gemrace_core import game_as_seen
from gemrace_core.journey import levels
from gemrace_core.modes import MODES
from tests.processes import ROOT, RedisProcess, gemrace, get

TOKENS = {"Ann": "a" * 32, "Бо 🎉": "b" * 32}
GOVERNED = {"rename": "d" * 32, "ban": "e" * 32, "forget": "f" * 32}


async def play(*players: Client, moves: int = 3, resign: bool = True) -> str:
    for player in players:
        room = await player.until(lambda room: all(room["players"]) or "solo" in room)
        if not room["players"][room["seat"]]["ready"]:
            await player.request("ready")
    for n in range(moves):
        for player in players:
            room = await player.until(lambda room: room["phase"] == "playing")
            me = room["players"][room["seat"]]
            await asyncio.sleep(max(0, room["starts_at"] + me["ready_t"] - player.now()) / 1000)
            game = game_as_seen(room, room["seat"])
            await player.request("move", n=n, move=max(game.moves(), key=game.worth))
    if resign:
        await players[-1].request("resign")
        await players[0].request("profile")
    return str(players[0].room["room"])


async def play_party(host: Client, guest: Client) -> list[str]:
    """The codes of an event of one round, and of its one room."""
    code = (await host.request("create_event", format="rounds", rounds=1, name="Class 5"))["event"]
    for player in (host, guest):
        await player.request("join_event", event=code)
    await host.request("start_event")
    for player in (host, guest):
        while not player.event["room"]:
            await player.receive()
        await player.request("join", room=player.event["room"])
    room = await play(host, guest)
    while host.event["phase"] != "ended":
        await host.receive()
    return [code, room]


async def govern(url: str, store: str) -> list[str]:
    """Dee is renamed, Eve is banned and Fay is forgotten. Returns the codes of their matches."""
    codes = []
    for name, command in (("Dee", "rename"), ("Eve", "ban"), ("Fay", "forget")):
        async with Client(url, name, token=GOVERNED[command], bot=name == "Dee") as player:
            await player.request("create", opponent="easy")
            codes.append(await play(player))
        new_name = ["Renamed"] if command == "rename" else []
        await run(command, str(player.player), *new_name, "--store", store)
    return codes


async def run(*arguments: str | Path) -> None:
    status, _, errors = await gemrace(*arguments)
    assert status == 0, errors


async def fill(url: str, store: str, folder: Path) -> dict[str, Any]:
    """A room of every kind. Returns what a later version must still show."""
    ann, bo = (Client(url, name, token=token) for name, token in TOKENS.items())
    async with ann, bo:
        codes = []
        for mode in MODES:
            for player in (ann, bo):
                await player.request("queue", mode=mode)
            codes.append(await play(ann, bo))
        for _ in range(4):
            for player in (ann, bo):
                await player.request("rematch")
            codes.append(await play(ann, bo, moves=1))
        level = {"level": ["#???#", "??*??", "?a???", "?????"], "kinds": 4}
        for fields in (
            {"ghost": {"room": codes[0]}},
            {"daily": True},
            {"settings": level, "opponent": "hard"},
            {"settings": levels()["castle"].settings, "opponent": "hard"},
            {"settings": {"mode": "blocks", "garbage": True, "hold": True}, "opponent": "hard"},
            {"daily": True, "solo": True},
        ):
            await ann.request("create", **fields)
            codes.append(await play(ann, moves=2))
        await ann.request("create", journey="first-swap")
        codes.append(await play(ann, moves=2, resign=False))
        event, table = await play_party(ann, bo)
        codes += [table, *await govern(url, store)]
        progress = await ann.request("progress")
        profiles = {player.token: await player.request("profile") for player in (ann, bo)}
        async with Client(url, "Cy") as cy:
            await cy.request("create", opponent="easy", settings={"seconds": 30})
            unfinished = await play(cy, resign=False)
    for code in codes:
        (folder / f"{code}.jsonl").write_bytes((await get(f"{url}api/replays/{code}"))[1])
    leaders = json.loads((await get(f"{url}api/leaderboard?mode={[*MODES][-1]}"))[1])
    return {
        "profiles": profiles,
        "progress": {ann.token: {name: progress[name] for name in ("stars", "best", "streak_day")}},
        "leaderboard": leaders,
        "events": {event: json.loads((await get(f"{url}api/events/{event}"))[1])},
        "renamed": {GOVERNED["rename"]: "Renamed"},
        "banned": [GOVERNED["ban"]],
        "unfinished": unfinished,
    }


async def main(folder: Path, scratch: Path) -> None:
    (folder / "replays").mkdir(parents=True)
    redis = await RedisProcess(scratch / "redis").start()
    try:
        async with Server(Config(port=0, store=redis.url, countdown=0, rate=0)) as server:
            expected = await fill(server.url, redis.url, folder / "replays")
        async with Redis.from_url(redis.url) as client:
            await client.save()
        shutil.copy(scratch / "redis/dump.rdb", folder)
        await run("export", folder / "export.jsonl", "--store", redis.url)
        await run("import", folder / "export.jsonl", "--store", folder / "store.db")
    finally:
        await redis.stop()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(ROOT / "tests/released" / sys.argv[1], Path(temporary)))
