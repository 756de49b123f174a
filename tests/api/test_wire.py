"""Frames, identity and HTTP, as a client written without our library meets them."""

import asyncio
import json

import msgpack
import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed

from gemrace.client import socket_url
from gemrace_core import Refused
from tests.playing import refusal
from tests.processes import get


@pytest.fixture
async def server(serve):
    return await serve()


async def ask(socket, frame):
    await socket.send(frame)
    answer = await socket.recv()
    return json.loads(answer) if isinstance(answer, str) else msgpack.unpackb(answer)


@pytest.mark.parametrize("offered", [None, ["gemrace.v1.json"]])
async def test_json_is_sent_as_text_and_taken_in_any_kind_of_frame(server, offered):
    async with open_socket(socket_url(server.url), subprotocols=offered) as socket:
        for frame in ('{"type":"ping","extra":[1]}', b'{"type":"ping"}', ['{"type":', '"ping"}']):
            await socket.send(frame)
            assert (await socket.recv()).startswith('{"type":"pong"')


@pytest.mark.parametrize(
    ("frame", "code", "re"),
    [
        ("", "bad_message", None),
        (b"\xff\xfe", "bad_message", None),
        ("[]", "bad_message", None),
        ('{"type":7}', "bad_message", None),
        ("[" * 8000, "bad_message", None),
        ('{"type":"dance"}', "bad_message", "dance"),
        ('{"type":"join"}', "bad_message", "join"),
        ('{"type":"move","n":true,"move":[0,1]}', "bad_message", "move"),
        ('{"type":"move","n":0,"move":[0.5,1]}', "bad_message", "move"),
        ('{"type":"move","n":1e300,"move":[0,1]}', "hello_first", "move"),
        ('{"type":"create","settings":{"kinds":99}}', "hello_first", "create"),
        ('{"type":"rooms"}', "hello_first", "rooms"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_frame_gets_one_error_and_the_connection_stays(server, frame, code, re):
    async with open_socket(socket_url(server.url)) as socket:
        error = await ask(socket, frame)
        assert (error["type"], error["code"], error["re"]) == ("error", code, re)
        assert (await ask(socket, '{"type":"hello"}'))["type"] == "welcome"


async def test_a_messagepack_connection_refuses_text(server):
    async with open_socket(socket_url(server.url), subprotocols=["gemrace.v1.msgpack"]) as socket:
        assert (await ask(socket, '{"type":"ping"}'))["code"] == "bad_message"
        assert (await ask(socket, msgpack.packb({"type": "ping"})))["type"] == "pong"


async def test_messages_are_answered_in_order(server, connect):
    ann = await connect(server)
    kinds = ["create", "ping", "rooms", "dance", "leave"] * 40
    for kind in kinds:
        await ann.send(kind)
    answers = [(await ann.receive())["type"] for _ in kinds]
    assert answers == ["room", "pong", "rooms", "error", "left"] * 40


async def test_a_frame_over_16_kib_closes_the_connection(server):
    async with open_socket(socket_url(server.url)) as socket:
        assert (await ask(socket, '{"type":"ping"}'.ljust(16384)))["type"] == "pong"
        with pytest.raises(ConnectionClosed):
            await ask(socket, " " * 16385)
        assert socket.close_code == 1009


async def test_too_many_messages_are_refused_and_a_flood_is_closed(serve, connect):
    ann = await connect(await serve(rate=5))
    for _ in range(20):
        await ann.send("move", n=3, move=[0, 1])
    errors = [await ann.receive() for _ in range(20)]
    assert errors[0]["code"] == "not_a_player"
    assert (errors[-1]["code"], errors[-1]["re"], errors[-1]["n"]) == ("rate_limited", "move", 3)
    with pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(500):
            await ann.send("ping")
        await ann.receive("never")


async def test_a_full_server_says_so(serve, connect):
    server = await serve(max_connections=1)
    await connect(server)
    with pytest.raises(Refused, match="full"):
        await connect(server)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Ann\n\x00\x1b ", "Ann"),
        ("\u202eevil\u2066", "evil"),
        ("<img src=x>", "<img src=x>"),
        ("مريم 👩‍👩‍👧", "مريم 👩‍👩‍👧"),
        ("名" * 30, "名" * 24),
    ],
)
async def test_names_are_cleaned(server, connect, given, kept):
    assert (await connect(server, given)).name == kept


async def test_identity(server, connect):
    ann = await connect(server, " \u200b\n")
    assert ann.name.replace(" ", "").isalnum()
    assert (await connect(server, token=ann.token)).player == ann.player
    assert (await connect(server, token="guessable")).token != "guessable"
    assert await refusal(ann, "hello") == "wrong_phase"


@pytest.mark.parametrize(
    ("path", "status", "holds"),
    [
        ("", 200, b"<title>"),
        ("main.js?v=1", 200, b"import"),
        ("healthz", 200, b"ok"),
        ("readyz", 200, b"ok"),
        ("metrics", 200, b"gemrace_connections 0"),
        ("api/rooms", 200, b'{"rooms":[]}'),
        ("api/replays/ZZZZZZ", 404, b"no room"),
        ("api/replays/x/messages", 404, b"nothing"),
        ("../pyproject.toml", 404, b"nothing"),
        ("package.json", 404, b"nothing"),
    ],
)
async def test_routes(server, path, status, holds):
    answer = await get(server.url + path)
    assert answer[0] == status
    assert holds in answer[1]


@pytest.mark.parametrize(("method", "status"), [("HEAD", b"200"), ("DELETE", b"405")])
async def test_other_methods(server, method, status):
    reader, writer = await asyncio.open_connection(*server.url[7:-1].split(":"))
    writer.write(f"{method} / HTTP/1.1\r\nHost: here\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    assert answer.split()[1] == status
    assert b"<title>" not in answer
