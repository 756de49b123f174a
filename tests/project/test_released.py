"""What any release wrote still opens whole, and what it offered is still there."""

import json
import shutil

import pytest

import gemrace.store
import gemrace_core
from gemrace.cli import main
from gemrace_core import check_replay
from tests import processes
from tests.playing import replay_of
from tests.processes import ROOT, RedisProcess, get

VERSIONS = sorted((ROOT / "tests/released").iterdir())


def holds(now, then):
    """Equal, but for fields that were added since."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def from_sqlite(version, folder, stack):
    return str(shutil.copy(version / "store.db", folder))


async def from_redis(version, folder, stack):
    redis = RedisProcess(folder / "redis", "--appendonly", "no")
    shutil.copy(version / "dump.rdb", folder / "redis")
    stack.push_async_callback(redis.stop)
    return (await redis.start()).url


async def from_an_export(version, folder, stack):
    store = str(folder / "imported.db")
    assert (await processes.gemrace("import", version / "export.jsonl", "--store", store))[0] == 0
    return store


@pytest.mark.parametrize("source", [from_sqlite, from_redis, from_an_export])
@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
async def test_released_data_opens_whole(version, source, tmp_path, stack, serve, connect):
    server = await serve(store=await source(version, tmp_path, stack))
    expected = json.loads((version / "expected.json").read_bytes())
    replays = list((version / "replays").iterdir())
    assert len(replays) >= 10
    for path in replays:
        assert check_replay(path.read_bytes()).reason
        lines = [json.loads(line) for line in path.read_bytes().splitlines()]
        assert holds(await replay_of(server, path.stem), lines)
    for token, profile in expected["profiles"].items():
        assert holds(await (await connect(server, token=token)).request("profile"), profile)
    leaders = await get(f"{server.url}api/leaderboard?mode={expected['leaderboard']['mode']}")
    assert holds(json.loads(leaders[1]), expected["leaderboard"])
    for token, progress in expected.get("progress", {}).items():
        assert holds(await (await connect(server, token=token)).request("progress"), progress)
    for code, results in expected.get("events", {}).items():
        assert holds(json.loads((await get(f"{server.url}api/events/{code}"))[1]), results)
    for token, name in expected.get("renamed", {}).items():
        assert (await connect(server, "Chosen", token=token)).name == name
    for token in expected.get("banned", ()):
        with pytest.raises(gemrace_core.Refused, match="banned"):
            await connect(server, token=token)
    room = await (await connect(server)).request("watch", room=expected["unfinished"])
    assert room["players"][0]["moves"] == 3


def test_released_names_and_flags_are_still_there():
    for module, names in {
        gemrace: "Client Config Server StartError",
        gemrace.store: "Append Index Offer Save Store Unavailable store_at Damaged Logs Profiles"
        " Queue",
        gemrace_core: "Game Move Outcome Played Refused ReplayError Step check_replay new_game"
        " BOTS Bot Quest game_as_seen play_race",
    }.items():
        assert set(names.split()) <= set(module.__all__) & set(dir(module))
    for command, flags in {
        "serve": "host port store key-prefix keep-days countdown rate max-connections"
        " trusted-proxy allow-origin name-filter made-up-names site-name privacy-url"
        " jwt-public-key jwt-audience require-login login-url",
        "replay": "json moves speed analyse",
        "bot": "room level mode name event count declare",
        "spar": "against mode games first-seed settings json",
        "calibrate": "journey difficulty tries most-moves",
        "bench": "rooms spectators rate seconds moves json",
        "export": "store key-prefix",
        "import": "store key-prefix",
        "remove": "store key-prefix",
        "unlist": "store key-prefix undo",
        "players": "store key-prefix online banned limit json",
        "matches": "store key-prefix live limit json",
        "reports": "store key-prefix dismiss json",
        "flags": "store key-prefix limit json",
        "ban": "store key-prefix for undo",
        "rename": "store key-prefix undo",
        "forget": "store key-prefix resume",
    }.items():
        offered = {name for each in main.commands[command].params for name in each.opts}
        assert {f"--{flag}" for flag in flags.split()} <= offered


async def test_the_members_that_were_documented_are_still_there(serve, connect):
    server, game = await serve(), gemrace_core.new_game("seed")
    played = game.play(game.moves()[0])
    outcome = check_replay(next(VERSIONS[0].glob("replays/*")).read_bytes())
    config = (
        "host port store key_prefix keep_days countdown rate max_connections trusted_proxy"
        " allow_origin name_filter made_up_names site_name privacy_url jwt_secret jwt_public_key"
        " jwt_audience require_login login_url admin_token"
    )
    client = await connect(server, "Ann", token=None, encoding="json", presence=False)
    for thing, members in [
        (game, "board over pieces held precarious moves play foresee worth"),
        (gemrace_core.new_game("seed", {"goals": {"collect": {"1": 5}}}), "ice left met"),
        (gemrace_core.BOTS["easy"], "choose"),
        (played, "game steps points shuffled"),
        (played.steps[0], "swapped placed cleared fired made falls new points cracked thawed"),
        (outcome, "winner reason scores boards moves"),
        (gemrace_core.Refused("too_fast", "Wait."), "code message cell cause setting"),
        (gemrace_core.ReplayError(1, "empty"), "line cause readable"),
        (gemrace.Config(), config),
        (server, "url lan_url serve_forever"),
        (client, "request send receive room event until connect close player name token now"),
    ]:
        assert [name for name in members.split() if not hasattr(thing, name)] == []
