"""Redis as operators set it up."""

import re
from time import monotonic

import pytest

from gemrace import StartError
from gemrace.store import Append, store_at
from tests.playing import move, refusal, start_match
from tests.processes import ROOT, eventually, free_port, gemrace, get

MANUAL = ROOT / "docs/redis.md"


async def play(connect, *nodes):
    ann, bob = await connect(nodes[0]), await connect(nodes[-1])
    code = await start_match(ann, bob)
    await move(ann)
    await bob.receive("moved")
    return code


@pytest.mark.parametrize(
    ("name", "value"),
    [("appendonly", "no"), ("appendfsync", "everysec"), ("maxmemory-policy", "allkeys-lru")],
)
async def test_a_setting_that_loses_data_is_warned_of(name, value, redis_with, serve, caplog):
    await serve(store=(await redis_with(f"--{name}", value)).url)
    (warning,) = (each.message for each in caplog.records if each.levelname == "WARNING")
    assert f"{name} {value}" in warning


async def test_a_safe_redis_gets_no_warning(redis, serve, caplog):
    await serve(store=redis.url)
    assert "WARNING" not in caplog.text


async def test_it_serves_where_config_is_forbidden(redis_with, serve, connect, caplog):
    await play(connect, await serve(store=(await redis_with("--rename-command", "CONFIG", "")).url))
    assert "check yourself" in caplog.text


async def test_tls_with_a_password_that_never_reaches_the_log(
    redis_with, spawn, connect, certificate
):
    key, port = certificate.with_name("key.pem"), free_port()
    tls = ("--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
    redis = await redis_with("--tls-port", port, *tls, "--requirepass", "hunter/2")
    url = f"rediss://:hunter%2F2@127.0.0.1:{port}"
    nodes = [await spawn(f"{url}?ssl_ca_certs={certificate}") for _ in range(2)]
    await play(connect, *nodes)
    await redis.stop()
    await eventually(lambda: "store unavailable" in nodes[0].output)
    assert "hunter" not in nodes[0].output
    await redis.start()
    status, _, err = await gemrace("serve", "--store", url)
    assert (status, "certificate verify failed" in err, "hunter" in err) == (1, True, False)


@pytest.mark.parametrize("password", ["hunter2", "hunter/2", "hunter#2"])
async def test_a_password_that_fails_is_not_repeated(password, redis_with):
    redis = await redis_with("--rename-command", "AUTH", "")
    status, _, err = await gemrace("serve", "--store", f"redis://:{password}@{redis.url[8:]}")
    assert (status, err.count("\n"), "hunter" in err) == (1, 1, False)


async def test_key_prefixes_keep_two_games_apart(redis, serve, connect, keys):
    one, also_one, two = [await serve(store=redis.url, key_prefix=each) for each in "aab"]
    code = await play(connect, one, also_one)
    assert await refusal(await connect(two), "watch", room=code) == "no_such_room"
    assert [key for key in await keys.keys() if not key.startswith(b"a")] == [b"bformat"]


async def test_a_redis_that_is_full_fails_readyz_until_it_has_room(
    redis, serve, connect, keys, caplog
):
    server = await serve(store=redis.url)
    ann = await connect(server)
    await keys.config_set("maxmemory", 1)
    assert await refusal(ann, "create") == "unavailable"
    assert (await get(f"{server.url}readyz"))[0] == 503
    assert "maxmemory" in caplog.text
    await keys.config_set("maxmemory", 0)
    await ann.receive("room")
    assert (await get(f"{server.url}readyz"))[0] == 200


async def test_a_full_redis_can_be_opened_read_checked_and_emptied(redis, opened, keys):
    await (await opened(redis.url)).append([Append("A", 0, b"", [b"a"])])
    await keys.config_set("maxmemory", 1)
    store = await opened(redis.url)
    assert await store.read_all("A") == [b"a"]
    checks = [Append("A", 1, last, claim_turn=True) for last in (b"a", b"other")]
    assert await store.append(checks) == [True, False]
    assert await store.delete("A")


async def test_a_node_starts_on_a_redis_that_is_full_of_other_data(redis_with, serve):
    server = await serve(store=(await redis_with("--maxmemory", 1)).url)
    assert (await get(f"{server.url}healthz"))[0] == 200


async def test_export_finds_the_matches_played_after_a_flush(redis, serve, connect, keys):
    server = await serve(store=redis.url)
    await keys.flushall()
    code = await play(connect, server)
    await eventually(lambda: keys.get("gemrace:format"))
    status, out, _ = await gemrace("export", "--store", redis.url)
    assert (status, code in out) == (0, True)


async def test_rooms_open_without_the_formats_key_and_nothing_does_not(redis, opened, keys):
    with pytest.raises(StartError, match="holds no rooms"):
        await opened(redis.url, serving=False, create=False)
    await keys.rpush("gemrace:log:A", "a")
    store = await opened(redis.url, serving=False, create=False)
    assert [room async for room in store.rooms()] == ["A"]


@pytest.mark.parametrize(
    "query",
    [
        "protocol=3",
        "decode_responses=True&encoding=utf-16",
        "socket_timeout=0.000001&socket_connect_timeout=0.000001&health_check_interval=1",
        "max_connections=1&timeout=0.01&retry_on_timeout=true",
        "db=3&client_name=game&socket_keepalive=true",
    ],
)
async def test_options_that_suit_other_programs_do_no_harm(query, redis, opened):
    store = await opened(f"{redis.url}?{query}")
    assert await store.append([Append("A", 0, b"", [b"\xff"], result=b"result")]) == [True]
    assert (await store.read_all("A"), await store.results(9)) == ([b"\xff"], [b"result"])
    assert await store.risks() == []
    await store.check()


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("redis://127.0.0.1?password=my&hunter=2", "unknown option; use client_name"),
        ("redis://127.0.0.1?sentinel_password=hunter2", "unknown option"),
        ("redis://:hunter2@127.0.0.1?ssl_ca_certs=ca.pem", "must begin with rediss"),
        ("redis://:hunter2@127.0.0.1?db=one", "malformed"),
        ("redis+sentinel://:hunter2@127.0.0.1", "/SERVICE"),
        ("redis+sentinel://:hunter2@/game", "/SERVICE"),
        ("redis+sentinel://:hunter2@127.0.0.1,/game", "/SERVICE"),
        ("redis+sentinel://:hunter2@127.0.0.1:87650/game", "/SERVICE"),
        ("redis+sentinel://:hunter2@127.0.0.1/game/one", "/SERVICE"),
        ("redis+sentinel://user:12/hunter@127.0.0.1/game", "percent-encode"),
        ("redis+sentinel://127.0.0.1/game?sentinel_password=my#hunter", "percent-encode"),
        ("sentinel://:hunter2@127.0.0.1/game", "redis\\+sentinel://"),
    ],
)
def test_a_bad_url_is_explained_and_not_quoted(url, problem):
    with pytest.raises(StartError, match=problem) as error:
        store_at(url)
    assert "hunter" not in str(error.value)


@pytest.mark.parametrize("hidden", [(), ("--rename-command", "INFO", "")], ids=["info", "no info"])
async def test_a_redis_without_the_commands_of_6_2_is_refused(hidden, redis_with, opened):
    redis = await redis_with("--rename-command", "HRANDFIELD", "", *hidden)
    with pytest.raises(StartError, match=r"needs Redis 6\.2 or later"):
        await opened(redis.url)


async def test_the_least_rights_in_the_manual_are_enough(redis, keys, serve, connect, opened):
    rights = re.search(r"ACL SETUSER gemrace on >PASSWORD (.*)", MANUAL.read_text("utf-8"))[1]
    await keys.execute_command("ACL", "SETUSER", "game", "on", ">secret", *rights.split())
    url = f"redis://game:secret@127.0.0.1:{redis.port}/1"
    await play(connect, await serve(store=url), await serve(store=url))
    await (await opened(url)).check()


async def test_a_step_back_of_the_clock_is_logged_once(redis, opened, monkeypatch, caplog):
    """Only the difference of the two clocks shows, so it is this process's that jumps, forward."""
    store = await opened(redis.url)
    for jump in (0, 0.5, 0, 600, 600):
        monkeypatch.setattr("gemrace.store.redis.store.monotonic", lambda by=jump: monotonic() + by)
        await store.time()
    (warning,) = (each.message for each in caplog.records if each.levelname == "WARNING")
    assert re.match(r"the clock of Redis stepped back seconds=(599|600)\.", warning)
