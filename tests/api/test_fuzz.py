"""Whatever clients send, each message gets one answer, nothing fails, and no secret gets out."""

import json
import logging
import re
from collections import Counter
from contextlib import AsyncExitStack
from hashlib import sha256
from itertools import count
from typing import get_args

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect
from websockets.asyncio.client import connect as open_socket

from gemrace import Client
from gemrace.client import socket_url
from gemrace.net.wire import JSON, MSGPACK
from gemrace_core.modes import MODES, settings_schemas
from gemrace_core.protocol.requests import Request
from tests.arbitrary import NUMBERS, VALUES, damaged
from tests.playing import FLAT_OUT, next_move, skip_time
from tests.processes import get

KINDS = {info.tag: info for info in map(inspect.type_info, get_args(Request))}
del KINDS["forget"]  # it closes the socket
ANSWERS = {
    "hello": "welcome",
    "ping": "pong",
    "move": "moved",
    "hint": "hint",
    "emote": "emote",
    "steer": None,
    "rooms": "rooms",
    "online": "online",
    "profile": "profile",
    "progress": "progress",
    "report": "reported",
    "resign": "ended",
    "leave": "left",
    "leave_event": "left_event",
}
ANSWERS = dict.fromkeys((kind for kind in KINDS if "event" in kind), "event") | ANSWERS
ANSWERS |= dict.fromkeys(("sit_out", "remove_player", "rename_player"), "event")
"""Every other kind is answered by `room`."""
ONLY_WHEN_ASKED = ("error", "welcome", "pong", "hint", "rooms", "online", "profile", "progress")
ONLY_WHEN_ASKED += ("reported",)
MARKER = "end of the answers"
SETTING_NAMES = sorted(
    {name for mode in settings_schemas().values() for name in mode["properties"]}
)


def values_of(info):
    match info:
        case inspect.UnionType():
            return st.one_of(*map(values_of, info.types))
        case inspect.ListType():
            return st.lists(values_of(info.item_type), max_size=3)
        case inspect.StructType():
            return st.fixed_dictionaries({each.name: values_of(each.type) for each in info.fields})
        case inspect.DictType():
            return st.dictionaries(st.sampled_from(["mode", *SETTING_NAMES]), VALUES, max_size=2)
        case inspect.LiteralType():
            return st.sampled_from(info.values)
    return {
        inspect.NoneType: st.none(),
        inspect.BoolType: st.booleans(),
        inspect.IntType: NUMBERS,
        inspect.DateType: st.dates().map(str),
        inspect.StrType: st.sampled_from([*MODES, "hard"]) | st.text(),
    }[type(info)]


def messages_of(kind, values=values_of):
    fields = KINDS[kind].fields
    return st.fixed_dictionaries(
        {"type": st.just(kind)}
        | {each.name: values(each.type) for each in fields if each.required},
        optional={each.name: values(each.type) for each in fields if not each.required},
    )


WELL_FORMED = st.one_of(*map(messages_of, KINDS))
ILL_TYPED = st.one_of(*(messages_of(kind, lambda info: VALUES) for kind in KINDS))


def encode(message, encoding):
    return msgpack.packb(message) if encoding == "msgpack" else json.dumps(message).encode()


async def for_all(strategy, check, examples):
    """One server meets all of the examples. It cannot be wound back, so none is shrunk."""
    drawn = []

    @settings(max_examples=examples)
    @given(strategy)
    def draw(example):
        drawn.append(example)

    draw()
    for example in drawn:
        try:
            await check(example)
        except Exception as error:
            error.add_note(f"The example: {example!r}")
            raise


class Peer(Client):
    """A client that sends any frame, says no hello by itself, and keeps all that it receives."""

    def __init__(self, server, encoding):
        super().__init__(server.url)
        self.encoding, self.frames = encoding, []

    async def connect(self):
        offered = [MSGPACK if self.encoding == "msgpack" else JSON]
        self._socket = await open_socket(socket_url(self.url), subprotocols=offered)

    async def exchange(self, *frames):
        """All that comes before the answer to a marker, which is sent after the frames."""
        for frame in (*frames, encode({"type": MARKER}, self.encoding)):
            await self._socket.send(frame)
        received = []
        while True:
            frame = await self._socket.recv()
            assert isinstance(frame, bytes) == (self.encoding == "msgpack")
            message = json.loads(frame) if isinstance(frame, str) else msgpack.unpackb(frame)
            if message.get("re") == MARKER:
                return received
            self._fold(message)
            self.frames.append((frame.encode() if isinstance(frame, str) else frame, message))
            received.append(message)
            if message["type"] == "welcome":
                self.token, self.player = message["token"], message["player"]

    async def ask(self, message):
        """The one answer to a message."""
        kind = message["type"]
        received = await self.exchange(encode(message, self.encoding))
        own = [
            each
            for each in received
            if each["type"] in ONLY_WHEN_ASKED
            or (each["type"] == "moved" and each["seat"] == self.room.get("seat"))
        ]
        # `room`, `ended` and `left` also come unasked, so there may be more than one of them.
        expected = ANSWERS.get(kind, "room")
        if expected is None and not own:
            return {"type": None}
        (answer,) = own or [each for each in received if each["type"] == expected][-1:]
        if answer["type"] == "error":
            assert answer["re"] == kind
            assert answer["code"] != "unavailable"
        else:
            assert answer["type"] == expected
        return answer


@pytest.fixture
async def server(serve, caplog):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "gemrace")
    return await serve()


@pytest.fixture(params=["msgpack", "json"])
async def peer(request, server, stack):
    peer = await stack.enter_async_context(Peer(server, request.param))
    await peer.ask({"type": "hello"})
    return peer


async def test_any_bytes_get_one_answer(peer):
    whole = (WELL_FORMED | ILL_TYPED | VALUES).map(lambda value: encode(value, peer.encoding))
    outcomes = Counter()

    async def check(frame):
        (answer,) = [each for each in await peer.exchange(frame) if each["type"] != "standings"]
        outcomes[answer.get("code", "accepted")] += 1
        if peer.room:  # in no room, nothing comes unasked
            await peer.ask({"type": "leave"})
        if peer.event:
            await peer.ask({"type": "leave_event"})

    await for_all(st.binary(max_size=40) | st.text(max_size=20) | damaged(whole), check, 200)
    await for_all(whole, check, 100)
    assert outcomes["bad_message"] > 100
    assert outcomes["accepted"]
    assert not outcomes["unavailable"]


def nested(encoding, depth):
    """A list in a list, and a map in a map, which no encoder would write."""
    if encoding == "msgpack":
        return [b"\x91" * depth + b"\x01", b"\x81\xa1a" * depth + b"\x01"]
    return [b"[" * depth + b"1" + b"]" * depth, b'{"a":' * depth + b"1" + b"}" * depth]


async def test_nesting_of_any_depth_in_any_place_gets_one_answer(peer):
    hole = "deep"
    places = [
        hole,
        {"type": hole},
        {"extra": hole, "type": "ping"},
        {"type": "ping", "extra": hole},
        {"type": "move", "n": 0, "move": hole},
        {"type": "create", "settings": {"level": hole}},
        {"type": "create", "settings": {"extra": hole}},
    ]
    # Python's own limit is 1,000 calls, and some readers make two for each level.
    for depth in (2, 40, 300, *range(440, 520, 10), *range(920, 1020, 10), 2500):
        for value in nested(peer.encoding, depth):
            for place in places:
                frame = encode(place, peer.encoding).replace(encode(hole, peer.encoding), value)
                (answer,) = await peer.exchange(frame)
                outcome = answer.get("code", answer["type"])
                assert outcome in ("bad_message", "bad_settings", "pong"), (depth, place)


async def test_values_that_only_messagepack_has_get_one_answer(server, stack):
    peer = await stack.enter_async_context(Peer(server, "msgpack"))
    await peer.ask({"type": "hello"})
    times = [msgpack.Timestamp(0), msgpack.Timestamp(2**62)]
    for value in (b"abc", msgpack.ExtType(1, b"abc"), *times, {1: 2}, {(1, 2): 3}):
        creations = [{"settings": {name: value}} for name in ("mode", *SETTING_NAMES)]
        for fields in (*creations, {"settings": value}, {"settings": {"level": [value] * 3}}):
            (answer,) = await peer.exchange(msgpack.packb({"type": "create"} | fields))
            assert answer["code"] in ("bad_message", "bad_settings")


class Table:
    """Three clients, and steps that make sense in the state that they have reached."""

    def __init__(self, server, peers, seeds, accepted):
        self.server, self.peers, self.seeds, self.accepted = server, peers, seeds, accepted

    async def send(self, peer, message):
        answer = await peer.ask(message)
        self.accepted[message["type"]] += answer["type"] != "error"
        for other in self.peers:
            if other is not peer:
                unasked = await other.exchange()
                assert not [each for each in unasked if each["type"] in ONLY_WHEN_ASKED]

    async def step(self, who, what, pick):
        peer, other = self.peers[who], self.peers[(who + 1 + pick % 2) % 3]
        if isinstance(what, dict):
            await self.send(peer, what)
        elif what == "match":
            await self.match(peer, other, pick)
        elif what == "party":
            await self.party(peer, other, pick)
        elif what == "wait":
            await skip_time(self.server, 11_000)  # enough for a hint, a bot and the ready check
            await self.send(peer, {"type": "hint"})
        elif what == "finish":
            for kind in ("resign", "rematch"):
                await self.send(peer, {"type": kind})
        elif what == "move":
            playing = peer.room.get("phase") == "playing" and peer.room["seat"] is not None
            if playing and not peer.room["players"][peer.room["seat"]]["over"]:
                await self.send(peer, {"type": "move", **next_move(peer)})
        else:
            known = {"room": other.room.get("room", ""), "n": 0, "move": [pick], "opponent": "easy"}
            known |= {"emote": "wow", "colour": 1, "x": pick, "y": 0, "turns": 0}
            known |= {"event": other.event.get("event", ""), "format": "arena"}
            known |= {"player": other.player, "name": "Cy"}
            needed = {each.name: known[each.name] for each in KINDS[what].fields if each.required}
            await self.send(peer, {"type": what, **needed})

    async def party(self, host, guest, pick):
        await self.send(host, {"type": "create_event", "format": "rounds", "rounds": 1})
        await self.send(guest, {"type": "join_event", "event": host.event["event"]})
        await self.send(guest, {"type": "watch_event", "event": host.event["event"]})
        await self.send(host, {"type": "start_event"})
        await self.send(guest, {"type": "sit_out"})
        await self.send(host, {"type": "change_event", "locked": True})
        for kind in ("rename_player", "remove_player")[: pick % 3]:
            await self.send(host, {"type": kind, "player": guest.player, "name": "Cy"})
        if pick % 2:
            await self.send(host, {"type": "create_event", "format": "arena", "minutes": 1})
            for kind in ("end_event", "repeat_event"):
                await self.send(host, {"type": kind})

    async def match(self, host, guest, pick):
        chosen = {"mode": list(MODES)[pick % len(MODES)], "moves": 3 + pick}
        creation = {"type": "create", "settings": FLAT_OUT | chosen, "public": True}
        if pick % 4 == 1:
            creation["seed"] = f"{next(self.seeds):032x}"
        if pick % 5 == 4:
            creation["opponent"] = "hard"
        await self.send(host, creation)
        if pick % 5 == 3:
            await self.send(host, {"type": "add_bot", "opponent": "easy"})
        await self.send(guest, {"type": "join", "room": host.room["room"]})
        for peer in (host, guest):
            await self.send(peer, {"type": "ready"})
        await self.send(host, {"type": "steer", "n": 0, "colour": 1, "x": 0, "y": 0, "turns": 0})


def commitments_in(data):
    """The commitment of everything in these bytes that could be a seed."""
    return {sha256(seed).hexdigest() for seed in re.findall(rb"(?=([0-9a-f]{32}))", data)}


WHO, PICK = st.integers(0, 2), st.integers(0, 19)
SENSIBLE = st.sampled_from([*["move"] * 14, *["match", "finish"] * 3, "party", "wait", *KINDS])
STEP = st.integers(0, 3).flatmap(lambda n: st.tuples(WHO, SENSIBLE if n else WELL_FORMED, PICK))
STORIES = st.tuples(
    st.lists(st.sampled_from(["msgpack", "json"]), min_size=3, max_size=3),
    st.tuples(WHO, st.just("match"), PICK),
    st.lists(STEP, min_size=30, max_size=50),
)
EVERY_KIND = (
    ["json"] * 3,
    (0, "create", 0),
    [
        *((1, kind, 1) for kind in ("watch", "join")),
        *((0, kind, 0) for kind in ("kick", "add_bot", "leave", "queue", "leave")),
        *((0, kind, 0) for kind in ("ping", "rooms", "online", "profile", "progress")),
        *((0, kind, 2) for kind in ("match", "wait", "move", "emote", "report", "finish")),
        *((0, kind, 5) for kind in ("party", "leave_event")),
    ],
)
"""One story in which the server accepts each kind of message, whatever the others draw."""


async def test_any_messages_get_one_answer_each_and_give_away_no_secret(server, stack, caplog):
    seeds, accepted, tokens, commitments, revealed = count(2**100), Counter(), set(), {}, set()
    auditor = await stack.enter_async_context(Peer(server, "json"))
    await auditor.ask({"type": "hello"})

    def assert_discreet(data, token=None, commitment=None):
        assert {each for each in tokens if each.encode() in data} <= {token}
        found = commitments_in(data) & set(commitments.values())
        assert found <= {commitment}
        revealed.update(found)

    async def check(story):
        encodings, opening, steps = story
        async with AsyncExitStack() as sockets:
            peers = [await sockets.enter_async_context(Peer(server, each)) for each in encodings]
            table = Table(server, peers, seeds, accepted)
            for peer in peers:
                await table.send(peer, {"type": "hello"})
            for step in (opening, *steps):
                await table.step(*step)
        rooms = {
            message["room"]: message["commitment"]
            for peer in peers
            for _, message in peer.frames
            if message["type"] == "room"
        }
        commitments.update(rooms)
        tokens.update(peer.token for peer in peers)
        for peer in peers:
            room = {}
            for frame, message in peer.frames:
                room = message if message["type"] == "room" else room
                ended = message["type"] == "ended" or (message is room and room["phase"] == "ended")
                assert_discreet(frame, peer.token, room["commitment"] if ended else None)
        for route in ("api/rooms", "metrics"):
            assert_discreet((await get(server.url + route))[1])
        for code, commitment in rooms.items():
            answers = [await get(f"{server.url}api/replays/{code}{to}") for to in ("", "/messages")]
            ended = (await auditor.ask({"type": "watch", "room": code})).get("phase") == "ended"
            for status, body in answers:
                assert status in (200, 404, 409)
                assert_discreet(body, None, commitment if ended else None)

    await check(EVERY_KIND)
    assert set(+accepted) == set(KINDS)
    accepted.clear()
    await for_all(STORIES, check, 30)
    assert_discreet(caplog.text.encode())
    assert accepted["move"] > 50
    assert len(revealed) > 5  # so a seed is recognised where it may be shown
