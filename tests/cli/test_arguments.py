"""A bad address or number gets an error that names it, and never a traceback."""

import asyncio
from math import inf, nan
from urllib.parse import urlsplit

import click
import pytest
from click.testing import CliRunner
from websockets.asyncio.server import serve as serve_websocket

from gemrace import Client, StartError
from gemrace.cli import main
from tests.processes import gemrace

FLOATS = [
    (name, option)
    for name, command in main.commands.items()
    for option in command.params
    if isinstance(option.type, click.types.FloatParamType)
]


@pytest.fixture
async def addresses(serve):
    """Each is malformed. The first two would reach the server if their port wrapped around."""
    port = urlsplit((await serve()).url).port
    ports = (port + 2**16, port + 2**64, "x", -1)
    hosts = ("[::1", "[x]", "a..b", "x" * 70, "", "\udcff", "a\u2100b")
    return [*(f"http://127.0.0.1:{each}/" for each in ports), *(f"http://{h}/" for h in hosts)]


async def invoke(*arguments, **options):
    result = await asyncio.to_thread(CliRunner().invoke, main, arguments, **options)
    assert isinstance(result.exception, SystemExit), (arguments, result.exception)
    return result.exit_code, result.stderr


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("bot", 1, "cannot connect"),
        ("bench --rooms 1", 1, "cannot connect"),  # planning more would show its progress
        ("replay", 2, "cannot be read"),
    ],
)
async def test_a_malformed_address_is_one_line(command, status, cause, addresses):
    for address in addresses:
        found, err = await invoke(*command.split(), address)
        assert (found, err.count("\n"), cause in err) == (status, 1, True), err


async def test_a_client_raises_connection_error_for_a_malformed_address(addresses):
    for address in addresses:
        with pytest.raises(ConnectionError, match="cannot connect"):
            await Client(address).connect()


@pytest.mark.parametrize("frame", ["hello", b"\xc1", "[]", "{}", '{"type":"welcome"}'])
async def test_a_client_raises_connection_error_at_another_kind_of_server(frame):
    async def answer(socket):
        await socket.recv()
        await socket.send(frame)
        await socket.wait_closed()

    async with serve_websocket(answer, "127.0.0.1", 0) as other:
        with pytest.raises(ConnectionError, match="protocol of gemrace"):
            await Client(f"127.0.0.1:{other.sockets[0].getsockname()[1]}").connect()


@pytest.mark.parametrize("value", ["nan", "inf", "-inf", "1e999"])
@pytest.mark.parametrize(("command", "option"), FLOATS, ids=[f"{c} {o.name}" for c, o in FLOATS])
def test_every_float_must_be_finite(command, option, value, monkeypatch):
    def refuse(*flags):
        source = [] if command == "serve" else ["-"]
        with pytest.raises(click.BadParameter) as refused:
            main.commands[command].make_context(command, [*source, *flags])
        assert option.opts[0] in refused.value.format_message()

    refuse(f"{option.opts[0]}={value}")
    if option.envvar:
        monkeypatch.setenv(option.envvar, value)
        refuse()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            (name, bad)
            for name in ("countdown", "rate", "keep_days")
            for bad in (nan, inf, -1, "3")
        ),
        ("keep_days", 0),
        ("countdown", None),
        ("port", 87650),
        ("port", 0.5),
        ("max_connections", 0),
        ("host", "a..b"),
    ],
)
async def test_a_server_does_not_start_on_a_bad_config(name, value, serve):
    with pytest.raises(StartError, match=name.replace("_", "-")):
        await serve(**{name: value})


async def test_text_that_is_not_unicode_is_one_line(serve):
    server = await serve()
    for flag in ("--name", "--room"):
        status, _, err = await gemrace("bot", server.url, flag, "\udcff")
        assert (status, f"Invalid value for '{flag}'" in err) == (2, True), err
