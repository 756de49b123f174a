"""Redis as operators set it up."""

import subprocess

import pytest

from tests.parts import need
from tests.playing import move, refusal, start_match
from tests.processes import RedisProcess, eventually, free_port, gemrace, get


@pytest.fixture
async def redis_with(tmp_path, stack):
    async def start(*flags):
        process = RedisProcess(tmp_path / "redis", *flags)
        stack.push_async_callback(process.stop)
        return await process.start()

    return start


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


async def test_tls_with_a_password_that_never_reaches_the_log(redis_with, spawn, connect, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [need("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)  # noqa: ASYNC221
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
