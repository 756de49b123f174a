import asyncio
import json
import os

import pytest

from tests.core.logs import bots_play, moves_in
from tests.playing import all_ready, ended
from tests.processes import free_port, gemrace

LOG = bots_play("cli", "hard", "easy", target=500)


async def assert_one_line(*arguments, naming, **options):
    status, out, err = await gemrace(*arguments, **options)
    assert (status, out, err.count("\n")) == (1, "", 1), err
    assert naming in err
    return err


async def test_a_port_in_use_is_one_line(serve, tmp_path):
    port = (await serve()).url.split(":")[2].strip("/")
    await assert_one_line("serve", "--port", port, "--store", tmp_path / "b.db", naming="in use")


async def test_a_file_that_another_server_holds_is_one_line(serve, tmp_path):
    await serve()
    await assert_one_line("serve", "--port", 0, cwd=tmp_path, naming="another gemrace server")


async def test_an_unreachable_redis_is_one_line_without_its_password():
    port = free_port()
    env = os.environ | {"GEMRACE_STORE": f"redis://:hunter2@127.0.0.1:{port}"}
    assert "hunter2" not in await assert_one_line("serve", env=env, naming=f"127.0.0.1:{port}")


async def test_a_bot_that_cannot_connect_is_one_line():
    await assert_one_line("bot", f"http://127.0.0.1:{free_port()}", naming="cannot connect")


async def test_a_bot_plays_in_a_room_and_its_replay_is_fetched(serve, connect):
    server = await serve()
    ann = await connect(server)
    code = (await ann.request("create", settings={"target": 10}))["room"]
    bot = asyncio.create_task(gemrace("bot", server.url, "--room", code, "--level", "hard"))
    await all_ready(ann)
    assert (await ended(ann))["winner"] == 1
    status, out, _ = await bot
    assert status == 0
    assert "Hard bot wins" in out
    for address in (f"{server.url}api/replays/{code}", f"{server.url}#replay={code}"):
        assert json.loads((await gemrace("replay", "--json", address))[1])["moves"] == [0, 1]


async def test_a_replay_is_shown_move_by_move():
    count = len(moves_in(LOG))
    for flags in (["--moves"], ["--speed", 1000]):
        status, out, _ = await gemrace("replay", "-", *flags, stdin=LOG.replay)
        assert (status, out.count(" plays "), out.count("Hard bot  ")) == (0, count, count + 2)
        assert "0 points, 0 moves" in out.splitlines()[1]


async def test_a_bot_finds_a_quick_match(serve, connect):
    server = await serve()
    ann = await connect(server)
    await ann.request("queue")
    bot = asyncio.create_task(gemrace("bot", server.url.replace("http", "ws") + "ws"))
    await all_ready(ann)
    await ann.request("resign")
    assert "wins by resignation" in (await bot)[1]


async def test_replay_prints_the_outcome(tmp_path):
    (tmp_path / "match.jsonl").write_bytes(LOG.replay)
    status, out, _ = await gemrace("replay", "--json", tmp_path / "match.jsonl")
    sides = LOG.room.race.sides
    assert status == 0
    assert json.loads(out) == {
        "winner": 0,
        "reason": "target",
        "scores": [side.score for side in sides],
        "boards": [side.game.board for side in sides],
        "moves": [side.moves for side in sides],
    }


async def test_a_name_cannot_steer_the_terminal():
    _, out, _ = await gemrace("replay", "-", stdin=LOG.replay.replace(b"Hard bot", rb"\u001b[2J"))
    assert r"\x1b[2J wins" in out


@pytest.mark.parametrize(
    ("stdin", "status", "cause"),
    [(LOG.replay.replace(b'"score":', b'"score":1', 1), 1, "line 2"), (b"hello", 2, "line 1")],
    ids=["disagrees", "unreadable"],
)
async def test_replay_exit_status(stdin, status, cause):
    result = await gemrace("replay", "-", stdin=stdin)
    assert result[0] == status
    assert cause in result[2]
