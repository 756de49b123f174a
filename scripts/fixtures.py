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
from gemrace_core.modes import MODES, parse_settings
from tests.processes import ROOT, RedisProcess, gemrace, get

TOKENS = {"Ann": "a" * 32, "Бо 🎉": "b" * 32}


async def play(*players: Client, moves: int = 3, resign: bool = True) -> str:
    for player in players:
        room = await player.until(lambda room: all(room["players"]))
        if not room["players"][room["seat"]]["ready"]:
            await player.request("ready")
    for n in range(moves):
        for player in players:
            room = await player.until(lambda room: room["phase"] == "playing")
            me = room["players"][room["seat"]]
            await asyncio.sleep(max(0, room["starts_at"] + me["ready_t"] - player.now()) / 1000)
            game = parse_settings(room["settings"]).position(me["board"], me.get("pieces"))
            await player.request("move", n=n, move=max(game.moves(), key=game.worth))
    if resign:
        await players[-1].request("resign")
        await players[0].request("profile")
    return str(players[0].room["room"])


async def fill(url: str, folder: Path) -> dict[str, Any]:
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
        ):
            await ann.request("create", **fields)
            codes.append(await play(ann, moves=2))
        profiles = {player.token: await player.request("profile") for player in (ann, bo)}
        async with Client(url, "Cy") as cy:
            await cy.request("create", opponent="easy", settings={"seconds": 30})
            unfinished = await play(cy, resign=False)
    for code in codes:
        (folder / f"{code}.jsonl").write_bytes((await get(f"{url}api/replays/{code}"))[1])
    leaders = json.loads((await get(f"{url}api/leaderboard?mode={[*MODES][-1]}"))[1])
    return {"profiles": profiles, "leaderboard": leaders, "unfinished": unfinished}


async def main(folder: Path, scratch: Path) -> None:
    (folder / "replays").mkdir(parents=True)
    redis = await RedisProcess(scratch / "redis").start()
    try:
        async with Server(Config(port=0, store=redis.url, countdown=0, rate=0)) as server:
            expected = await fill(server.url, folder / "replays")
        async with Redis.from_url(redis.url) as client:
            await client.save()
        shutil.copy(scratch / "redis/dump.rdb", folder)
        for command in (("export", redis.url), ("import", folder / "store.db")):
            status, _, errors = await gemrace(
                command[0], folder / "export.jsonl", "--store", command[1]
            )
            assert status == 0, errors
    finally:
        await redis.stop()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(ROOT / "tests/released" / sys.argv[1], Path(temporary)))
