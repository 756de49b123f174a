"""Frames of every length and kind, however the network cuts them up."""

import gc
import json

import pytest
from websockets import ConnectionClosed
from websockets import connect as open_socket
from websockets.client import ClientProtocol
from websockets.frames import CONT, PING, TEXT, Frame
from websockets.protocol import Protocol

from gemrace.client import socket_url
from gemrace.net.http_socket import HttpSocket
from gemrace.net.link import Link
from tests.processes import eventually


def ping(length):
    return b'{"type":"ping"}'.ljust(length)


def masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("piece", [1, 3, 7, 200, 100_000])
async def test_frames_are_read_wherever_they_are_cut(piece, serve):
    server = await serve()
    fragments = masked(TEXT, b'{"type":', False) + masked(PING, b"") + masked(CONT, b'"ping"}')
    lengths = [15, 125, 126, 127, 16384, *[15] * 100]
    stream = fragments + b"".join(masked(TEXT, ping(length)) for length in lengths)
    async with open_socket(socket_url(server.url)) as socket:
        await socket.send(ping(15))
        await socket.recv()
        (connection,) = server._node.connections
        for start in range(0, len(stream), piece):
            connection.link.data_received(stream[start : start + piece])
        for _ in range(len(lengths) + 1):
            assert json.loads(await socket.recv())["type"] == "pong"


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        (Frame(TEXT, ping(15)).serialize(mask=False), 1002),
        (masked(TEXT, b"{", False) + masked(TEXT, ping(15)), 1002),
        (b"\xc1" + masked(TEXT, ping(15))[1:], 1002),
        (b"\x81\xff" + (2**40).to_bytes(8) + b"mask", 1009),
        (masked(TEXT, ping(9000), False) + masked(CONT, ping(9000)), 1009),
    ],
    ids=["unmasked", "inside another", "reserved bit", "said to be huge", "too long in all"],
)
async def test_a_frame_that_breaks_the_websocket_protocol_closes_it(frames, code, serve):
    async with open_socket(socket_url((await serve()).url)) as socket:
        socket.transport.write(frames)
        with pytest.raises(ConnectionClosed) as closed:
            await socket.recv()
    assert closed.value.rcvd.code == code


async def test_a_closed_socket_is_freed_without_the_garbage_collector(serve, connect):
    server = await serve()
    gc.collect()
    gc.disable()

    def count():
        kinds = HttpSocket | Link | Protocol
        return sum(
            isinstance(each, kinds) and not isinstance(each, ClientProtocol)
            for each in gc.get_objects()
        )

    try:
        before, ann = count(), await connect(server)
        await ann.request("create")
        assert count() > before
        await ann.close()
        await eventually(lambda: count() <= before, seconds=10)
    finally:
        gc.enable()
