"""HTTP and the websocket's edges, as a browser, a proxy or a slow link meets them."""

import asyncio
import gzip
import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed

from gemrace.client import socket_url
from gemrace.net.http_socket import HttpSocket
from gemrace_core import Refused, check_replay
from tests.playing import store_long_match
from tests.processes import eventually

GZIP = {"Accept-Encoding": "gzip"}


class Visitor:
    """One HTTP connection. It is never opened again, so an answer shows that it was kept alive."""

    def __init__(self, server, receive_bytes=None):
        plug = socket.socket()
        plug.settimeout(20)
        if receive_bytes:
            plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_bytes)
        plug.connect(("127.0.0.1", urlsplit(server.url).port))
        self.http = HTTPConnection("127.0.0.1")
        self.http.sock, self.http.auto_open = plug, False

    async def begin(self, method, path, body=None, headers=None):
        await asyncio.to_thread(self.http.request, method, path, body, headers or {})
        return await asyncio.to_thread(self.http.getresponse)

    async def ask(self, *request, **options):
        """The response and its body."""
        response = await self.begin(*request, **options)
        return response, await asyncio.to_thread(response.read)


@pytest.fixture
def visit(stack):
    def start(server, **options):
        visitor = Visitor(server, **options)
        stack.callback(visitor.http.close)
        return visitor

    return start


@pytest.fixture
async def server(serve):
    return await serve()


async def server_with_match(serve, tmp_path, moves):
    """A server, and the path of the replay of a match with that many moves for each player."""
    store = str(tmp_path / "matches.db")
    code = await store_long_match(store, moves)
    return await serve(store=store), f"/api/replays/{code}"


async def test_one_connection_serves_many_requests_of_any_outcome(server, visit):
    visitor = visit(server)
    for method, path, status in 2 * [
        ("GET", "/api/rooms", 200),
        ("HEAD", "/api/modes", 200),
        ("GET", "/api/replays/ZZZZZZ", 404),
        ("GET", "/api/qr", 400),
        ("DELETE", "/api/rooms", 405),
        ("GET", "/healthz", 200),
    ]:
        assert (await visitor.ask(method, path))[0].status == status


async def test_api_routes_are_compressed_only_for_those_who_ask(serve, tmp_path, visit):
    server, replay = await server_with_match(serve, tmp_path, 100)
    visitor = visit(server)
    for path in ("/api/modes", "/api/qr?text=hi", replay, f"{replay}/messages"):
        plain, body = await visitor.ask("GET", path)
        packed, packed_body = await visitor.ask("GET", path, headers=GZIP)
        assert plain.getheader("Content-Encoding") is None
        assert packed.getheader("Content-Encoding") == "gzip"
        assert packed.getheader("Vary") == "Accept-Encoding"
        assert gzip.decompress(packed_body) == body
        assert len(packed_body) < len(body)


@pytest.mark.parametrize("size", [10, 300_000])
@pytest.mark.parametrize("chunked", [False, True], ids=["with a length", "in chunks"])
async def test_a_request_with_a_body_gets_a_proper_answer(server, visit, size, chunked):
    visitor, body = visit(server), [b"x" * size] if chunked else b"x" * size
    refused, sentence = await visitor.ask("POST", "/api/rooms", body)
    assert (refused.status, sentence) == (405, b"This address takes other methods.\n")
    assert set(refused.getheader("Allow").split(", ")) == {"GET", "HEAD"}
    served, rooms = await visitor.ask("GET", "/api/rooms", body)
    assert (served.status, rooms) == (200, b'{"rooms":[]}')
    assert (await visitor.ask("GET", "/healthz"))[1] == b"ok\n"


async def test_a_long_replay_reaches_a_slow_reader_whole(serve, tmp_path, visit, monkeypatch):
    """Reading takes longer than a socket may stay silent, but never stops for so long."""
    server, replay = await server_with_match(serve, tmp_path, 1500)
    monkeypatch.setattr("gemrace.limits.caps.HTTP_STALL_SECONDS", 2)
    made = HttpSocket.connection_made

    def with_a_small_buffer(self, transport):  # or loopback would take the whole answer at once
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
        made(self, transport)

    monkeypatch.setattr(HttpSocket, "connection_made", with_a_small_buffer)
    visitor = visit(server, receive_bytes=8192)
    response, body = await visitor.begin("GET", f"{replay}/messages"), b""
    while piece := await asyncio.to_thread(response.read, 16_384):
        body += piece
        await asyncio.sleep(0.04)
    assert len(body) > 1_000_000
    kinds = [message["type"] for message in json.loads(body)]
    assert kinds == ["room", *3000 * ["moved"], "ended"]
    assert check_replay((await visitor.ask("GET", replay))[1]).moves == [1500, 1500]


async def test_a_socket_that_uvicorn_has_paused_is_not_read_on(serve, visit, monkeypatch):
    received, parsed = HttpSocket.data_received, []

    def paused_meanwhile(self, data):  # as when a pipelined request comes up
        received(self, data)
        self.flow.pause_reading()
        parsed.append(self)

    monkeypatch.setattr(HttpSocket, "data_received", paused_meanwhile)
    visitor = visit(await serve())
    visitor.http.sock.sendall(b"GET /healthz HTTP/1.1\r\n")
    await eventually(lambda: parsed and parsed[0].conn.trailing_data[0])
    assert not parsed[0].transport.is_reading()


@pytest.mark.parametrize(
    "parts",
    [[b'{"type":"ping","x":"\xff"}'], [b'{"type":"ping","x":"\xc3', b'"}'], [b"\xed\xa0\x80"]],
    ids=["a stray byte", "a cut character", "a surrogate"],
)
async def test_a_text_frame_that_is_not_utf_8_closes_with_1007(server, parts):
    async with open_socket(socket_url(server.url)) as client:
        await client.send(parts if len(parts) > 1 else parts[0], text=True)
        with pytest.raises(ConnectionClosed):
            await client.recv()
        assert client.close_code == 1007


async def test_a_character_may_be_split_between_two_fragments(server):
    async with open_socket(socket_url(server.url)) as client:
        await client.send([b'{"type":"hello","name":"\xc3', b'\xa9"}'], text=True)
        assert json.loads(await client.recv())["name"] == "é"


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
@pytest.mark.parametrize(
    ("level", "cell", "cause"),
    [
        (["????", "??!?", "????"], (2, 3), "unknown_cell"),
        (["????", "????", "???"], (3, 4), "short_row"),
        (["???"], None, "too_few_rows"),
    ],
    ids=["a bad character", "a short row", "no one cell"],
)
async def test_an_error_names_the_cell_at_fault(server, connect, encoding, level, cell, cause):
    ann = await connect(server, encoding=encoding)
    with pytest.raises(Refused) as refused:
        await ann.request("create", settings={"level": level})
    [error] = [message for message in ann.seen if message["type"] == "error"]
    assert error["code"] == "bad_settings"
    assert tuple(error[name] for name in ("row", "column") if name in error) == (cell or ())
    assert (error["cause"], error["setting"]) == (cause, "level")
    assert (refused.value.cell, refused.value.cause, refused.value.setting) == (
        cell,
        cause,
        "level",
    )


@pytest.mark.parametrize("chunked", [False, True], ids=["with a length", "in chunks"])
async def test_a_qr_code_can_be_asked_for_with_its_text_in_the_body(serve, visit, chunked):
    server = await serve()
    _, expected = await visit(server).ask("GET", "/api/qr?text=secret")
    for body, status in ((b"secret", 200), (b"", 400), (b"x" * 301, 413)):
        answer, picture = await visit(server).ask("POST", "/api/qr", [body] if chunked else body)
        assert (answer.status, picture == expected) == (status, status == 200)
