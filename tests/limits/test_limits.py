"""Each row of docs/limits.md. Caps that take hundreds of sockets to reach are lowered."""

import asyncio
import json

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets import connect as open_socket

from gemrace import Config, Server, StartError
from gemrace.client import socket_url
from gemrace.limits import caps
from gemrace_core import Refused
from gemrace_core.room import commands
from tests.playing import FLAT_OUT, all_ready, move, refusal, start_match, store_long_match
from tests.processes import eventually, get

RATE = 10_000  # limits are on, but that of messages is out of the way


async def answer_to_hello(server, stack, **options):
    """The type or the error code of the answer, or the status that refused the socket."""
    try:
        socket = await stack.enter_async_context(open_socket(socket_url(server.url), **options))
    except InvalidStatus as refused:
        return refused.response.status_code
    await socket.send('{"type":"hello"}')
    answer = json.loads(await socket.recv())
    return answer.get("code", answer["type"])


async def test_sixty_pupils_behind_one_address_play_with_the_default_limits(serve, connect):
    server = await serve(rate=Config.rate)
    pupils = [await connect(server) for _ in range(60)]

    async def play(host, guest):
        for typo in ("ZZZZZZ", "YYYYYY"):
            assert await refusal(guest, "join", room=typo) == "no_such_room"
        code = await start_match(host, guest)
        await asyncio.gather(move(host), move(guest))
        await guest.request("resign")
        for pupil in (host, guest):
            for route in ("", "/messages", "/analysis"):
                assert (await get(f"{server.url}api/replays/{code}{route}"))[0] == 200
            for fields in ({"ghost": {"room": code}}, {"opponent": "hard"}, {"public": True}):
                await pupil.request("create", **fields)

    await asyncio.gather(*map(play, pupils[::2], pupils[1::2]))


async def test_create_costs_more_than_a_move(serve, connect):
    server = await serve(rate=12)
    refused = {}
    for kind in ("create", "move"):
        ann = await connect(server)
        for _ in range(8):
            await ann.send(kind, n=0, move=[0, 1])
        answers = [await ann.receive("room", "error") for _ in range(8)]
        refused[kind] = [each.get("code") for each in answers].count("rate_limited")
    assert refused["move"] == 0
    assert refused["create"] >= 4


async def test_connections_of_an_address(serve, stack, monkeypatch):
    monkeypatch.setattr(caps, "CONNECTIONS_OF_ADDRESS", 2)
    monkeypatch.setattr(caps, "SPARE_SOCKETS", 0)
    server = await serve(rate=RATE)
    answers = [await answer_to_hello(server, stack) for _ in range(4)]
    assert answers == ["welcome", "welcome", "rate_limited", 429]
    unlimited = await serve(store=f"{server._config.store}2")
    assert [await answer_to_hello(unlimited, stack) for _ in range(4)] == ["welcome"] * 4


@pytest.mark.parametrize(
    ("trusted", "first", "second", "answer"),
    [
        ([], "192.0.2.1", "192.0.2.2", "rate_limited"),
        (["127.0.0.0/8"], "192.0.2.1", "192.0.2.2", "welcome"),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2, 192.0.2.1", "rate_limited"),
        (["127.0.0.1", "10.0.0.0/8"], "192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1", "welcome"),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", "rate_limited"),
        (["127.0.0.1"], "2001:db8::1", "2001:db8:0:1::1", "welcome"),
        (["127.0.0.1"], "nonsense", "", "rate_limited"),
    ],
)
async def test_only_a_trusted_proxy_is_believed(
    trusted, first, second, answer, serve, stack, monkeypatch
):
    monkeypatch.setattr(caps, "CONNECTIONS_OF_ADDRESS", 1)
    server = await serve(rate=RATE, trusted_proxy=trusted)
    for claimed, expected in ((first, "welcome"), (second, answer)):
        headers = {"X-Forwarded-For": claimed}
        assert await answer_to_hello(server, stack, additional_headers=headers) == expected


async def test_connections_of_a_player(serve, connect):
    server = await serve(rate=RATE)
    ann = await connect(server)
    for _ in range(caps.CONNECTIONS_OF_PLAYER - 1):
        await connect(server, token=ann.token)
    with pytest.raises(Refused, match="too many connections"):
        await connect(server, token=ann.token)
    await ann.close()
    await eventually(lambda: len(server._node.connections) < caps.CONNECTIONS_OF_PLAYER)
    await ann.connect()


async def test_connections_in_all(serve, stack, monkeypatch):
    monkeypatch.setattr(caps, "SPARE_SOCKETS", 1)
    server = await serve(max_connections=1)
    answers = [await answer_to_hello(server, stack) for _ in range(3)]
    assert answers == ["welcome", "server_full", 503]


async def test_waiting_rooms_count_until_they_start_or_are_left(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "WAITING_ROOMS_OF_ADDRESS", caps.WAITING_ROOMS_OF_PLAYER + 1)
    server = await serve(rate=RATE)
    ann, bob, cy = [await connect(server) for _ in range(3)]
    for _ in range(2 * caps.WAITING_ROOMS_OF_PLAYER):
        await ann.request("create")
    await ann.request("leave")
    for _ in range(caps.WAITING_ROOMS_OF_PLAYER):
        code = (await ann.request("create", watch=True))["room"]
    assert await refusal(ann, "create") == "rate_limited"
    await bob.request("create", watch=True)
    assert await refusal(cy, "create") == "rate_limited"
    for player in (bob, cy):
        await player.request("join", room=code)
    await all_ready(bob, cy)
    await ann.request("create")


async def test_a_room_with_only_a_bot_in_it_counts_as_waiting(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "WAITING_ROOMS_OF_PLAYER", 3)
    ann = await connect(await serve(rate=RATE))
    for _ in range(3):
        await ann.request("create", watch=True, opponent="easy")
    assert await refusal(ann, "create", watch=True, opponent="easy") == "rate_limited"


async def test_bots_and_ghosts_are_charged_by_what_they_will_store(
    serve, connect, monkeypatch, tmp_path
):
    monkeypatch.setattr(caps, "ROOMS_OF_ADDRESS", (0.001, 100))
    long_match = await store_long_match(store := str(tmp_path / "store.db"), 1000)
    server = await serve(store=store, rate=RATE)
    ann, spent = await connect(server), []
    allowance = server._node.quotas.addresses["127.0.0.1"].rooms
    for fields in (
        {},
        {"opponent": "hard"},
        {"ghost": {"room": long_match}},
        {"opponent": "hard", "settings": FLAT_OUT},
    ):
        before = allowance.left
        await ann.request("create", **fields)
        spent.append(round(before - allowance.left))
    assert spent[0] == 1 <= spent[1] <= 5 < 15 < min(spent[2:])
    assert await refusal(ann, "create", opponent="hard", settings=FLAT_OUT) == "rate_limited"


async def test_a_cold_room_is_not_loaded_for_a_spectator_who_has_gone(serve, connect, tmp_path):
    code = await store_long_match(store := str(tmp_path / "store.db"), 2000)
    server = await serve(store=store, rate=RATE)
    ann, rooms = await connect(server), server._node.rooms.live
    await ann.send("watch", room=code)
    while code not in rooms:  # noqa: ASYNC110
        await asyncio.sleep(0)
    live, folded = rooms[code], 0
    await ann.close()
    while code in rooms:
        folded = live.room.v if live.room else folded
        await asyncio.sleep(0.01)
    assert folded < 4000


async def test_new_rooms_of_an_address(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "ROOMS_OF_ADDRESS", (0.001, 2))
    ann = await connect(await serve(rate=RATE))
    await ann.request("create")
    await ann.request("queue")
    assert await refusal(ann, "create") == await refusal(ann, "queue") == "rate_limited"


async def test_spectators_of_a_room(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "MAX_SPECTATORS", 40)
    server = await serve()
    ann, bob, late, *fans = [await connect(server) for _ in range(43)]
    code = await start_match(ann, bob)
    for fan in [*fans, fans[0]]:
        await fan.request("watch", room=code)
    assert await refusal(late, "watch", room=code) == "room_full"
    moved = await move(ann)
    assert [await fan.receive() for fan in fans] == [moved] * 40


async def test_entries_of_a_room(serve, connect):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    await bob.request("join", room=(await ann.request("create"))["room"])
    for n in range(commands.MAX_WAITING_ENTRIES):
        await ann.send("ready", ready=n % 2 == 0)
    assert (await ann.receive("error"))["code"] == "room_full"
    assert ann.room["v"] == commands.MAX_WAITING_ENTRIES


async def test_guesses_at_codes_stop_but_the_way_back_to_a_seat_stays(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "GUESSES_OF_ADDRESS", (0.001, 30))
    server = await serve(rate=RATE)
    ann, bob, eve, also_eve = [await connect(server) for _ in range(4)]
    code = await start_match(ann, bob)
    answers = [await refusal(eve, "watch", room="ZZZZZZ") for _ in range(25)]
    assert (answers[19], answers[-1]) == ("no_such_room", "rate_limited")
    await also_eve.request("watch", room=code)
    statuses = [(await get(f"{server.url}api/replays/ZZZZZZ"))[0] for _ in range(12)]
    assert (statuses[0], statuses[-1]) == (404, 429)
    for guess in (code, "ZZZZZZ"):
        assert await refusal(also_eve, "join", room=guess) == "rate_limited"
    await ann.connect()
    await move(ann)


async def test_requests_of_an_address_but_not_probes_or_the_page(serve, monkeypatch):
    monkeypatch.setattr(caps, "REQUESTS_OF_ADDRESS", (0.001, 1))
    server = await serve(rate=RATE)
    paths = ("api/rooms", "api/rooms", "readyz", "")
    assert [(await get(server.url + path))[0] for path in paths] == [200, 429, 200, 200]


async def test_a_socket_that_never_says_hello_is_closed(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "HELLO_SECONDS", 1)
    server = await serve()
    ann = await connect(server)
    async with open_socket(socket_url(server.url)) as silent:
        with pytest.raises(ConnectionClosed, match="no hello"):
            await silent.recv()
    await ann.request("ping")


async def test_a_socket_that_answers_no_ping_is_dropped(serve, connect, stalled, monkeypatch):
    monkeypatch.setattr(caps, "PING_SECONDS", 1)
    server = await serve()
    ann = await connect(server)
    await stalled(server, (await ann.request("create"))["room"])
    await eventually(lambda: len(server._node.connections) == 1)
    await ann.request("ping")


@pytest.mark.parametrize(
    ("origin", "allowed", "answer"),
    [
        ("{own}", [], "welcome"),
        ("https://example.com", [], 403),
        ("http://127.0.0.1:1", [], 403),
        ("null", [], 403),
        ("https://example.com", ["https://Example.com/"], "welcome"),
        ("https://example.com.example", ["https://example.com"], 403),
        ("https://example.com", ["*"], "welcome"),
    ],
)
async def test_a_page_of_another_origin_needs_leave(origin, allowed, answer, serve, stack):
    server = await serve(allow_origin=allowed)
    assert await answer_to_hello(server, stack, origin=origin.format(own=server.url[:-1])) == answer


@pytest.mark.parametrize("setting", ["allow_origin", "trusted_proxy"])
async def test_a_malformed_origin_or_proxy_stops_the_start(setting, tmp_path):
    with pytest.raises(StartError, match=setting.replace("_", "-")):
        await Server(Config(store=str(tmp_path / "db"), **{setting: ["example.com"]})).__aenter__()


async def test_the_page_has_a_strict_policy(serve):
    reader, writer = await asyncio.open_connection(*(await serve()).url[7:-1].split(":"))
    writer.write(b"HEAD / HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n")
    answer = await reader.read()
    writer.close()
    assert b"content-security-policy: default-src 'none'; script-src 'self';" in answer
    assert b"unsafe" not in answer
