"""A replay file from anywhere gives the messages and the analysis that its own server gives."""

import asyncio
import json
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest

from gemrace import Config
from gemrace.api import uploads
from gemrace.limits import caps
from gemrace_core import check_replay
from gemrace_core.modes import MODES
from gemrace_core.replay.file import ReplayError
from tests.core.logs import bots_play
from tests.playing import move, start_match
from tests.processes import eventually, get

FILE = bots_play("sent", "easy", "hard", seconds=10).replay
LINES = FILE.splitlines(keepends=True)


async def post(server, route, body, length=None):
    headers = {"Content-Length": str(length or len(body))}
    request = Request(f"{server.url}api/file/{route}", body, headers)

    def send():
        try:
            with urlopen(request, timeout=20) as response:
                return response.status, json.load(response)
        except HTTPError as error:
            return error.code, error.read().decode().strip()

    return await asyncio.to_thread(send)


@pytest.mark.parametrize("mode", MODES)
async def test_another_server_gives_the_same_answers_and_stores_nothing(
    mode, serve, connect, tmp_path
):
    home, other = await serve(), await serve(store=str(tmp_path / "other.db"))
    ann, bob = await connect(home, "Ann"), await connect(home, "Bob")
    code = await start_match(ann, bob, mode=mode)
    await move(bob)
    await ann.request("resign")
    file, messages, analysis = [
        (await get(f"{home.url}api/replays/{code}{route}"))[1]
        for route in ("", "/messages", "/analysis")
    ]
    status, judged = await post(other, "analysis", file)
    assert (status, judged["moves"]) == (200, json.loads(analysis)["moves"])
    (room, *events), (_, (sent_room, *sent)) = (
        json.loads(messages),
        await post(other, "messages", file),
    )
    assert [each | {"v": 0} for each in sent] == [each | {"v": 0} for each in events]
    for field in ("room", "settings", "commitment"):
        assert sent_room[field] == room[field]
    assert [each | {"ready": True} for each in sent_room["players"]] == room["players"]
    assert (await get(f"{other.url}api/rooms/{code}"))[0] == 404


async def test_a_file_works_however_it_was_saved(serve):
    server = await serve()
    pretty = json.dumps([json.loads(line) for line in LINES], indent=2)
    clean = await post(server, "messages", FILE)
    assert clean[0] == 200
    for saved in (pretty.encode("utf-16"), b"\xef\xbb\xbf" + FILE.replace(b"\n", b"\r\n\r\n")):
        assert await post(server, "messages", saved) == clean


async def test_a_bad_file_gets_the_message_of_the_reader(serve):
    server = await serve()
    pretty = json.dumps([json.loads(line) for line in LINES], indent=2).encode()
    for bad in (
        b"",
        b"\x89PNG\r\n",
        FILE[:-20],
        FILE.replace(b'"score":', b'"score":1', 1),
        FILE.replace(b'"rules":1', b'"rules":99'),
        FILE.replace(b'"seed":"sent"', b'"seed":"\\ud800"'),
        FILE.replace(b'"mode"', b'"\\ud800"'),
        pretty.replace(b'"score":', b'"score"', 1),
    ):
        with pytest.raises(ReplayError) as fault:
            check_replay(bad)
        assert await post(server, "messages", bad) == (400, str(fault.value))


async def test_an_unfinished_match_has_messages_and_no_analysis(serve):
    server = await serve()
    _, messages = await post(server, "messages", b"".join(LINES[:3]))
    assert [each["type"] for each in messages] == ["room", "moved", "moved"]
    assert (await post(server, "analysis", b"".join(LINES[:3])))[0] == 409


async def test_what_a_file_says_of_its_players_is_cleaned(serve):
    players = [{"name": "\u202eAnn\x1b" + "n" * 99, "player": "../" * 99}]
    header = {"gemrace": 1, "rules": 1, "seed": "a", "room": "../rooms", "players": players}
    _, (room,) = await post(await serve(), "messages", json.dumps(header).encode())
    ann, nameless = room["players"]
    assert (room["room"], ann["name"]) == ("", "Ann".ljust(24, "n"))
    assert ann["player"].isalnum()
    assert len(nameless["name"].split()) == 3


async def test_the_file_and_its_lines_have_limits(serve):
    server = await serve()
    assert (await post(server, "messages", FILE.ljust(caps.MAX_UPLOAD_BYTES)))[0] == 200
    # The refusal comes before the body, which it would be a race to send.
    assert (await post(server, "messages", b"", caps.MAX_UPLOAD_BYTES + 1))[0] == 413
    long = LINES[0] + LINES[1].replace(b"{", b"{" + b" " * caps.MAX_UPLOAD_LINE)
    refusal = "line 2: the line has more than 16384 characters"
    assert await post(server, "messages", long) == (400, refusal)


async def test_an_address_has_few_files_read_at_once_and_closing_stops_that(serve, monkeypatch):
    reading = set()

    def endless(*_):
        reading.add(me := object())
        try:
            while True:
                yield
        finally:
            reading.remove(me)

    monkeypatch.setattr(uploads, "restore", endless)
    server = await serve(rate=Config.rate)
    plugs = [socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) for _ in range(20)]
    for plug in plugs:
        plug.sendall(b"POST /api/file/analysis HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}")
    usage = server._node.quotas.addresses["127.0.0.1"]
    await eventually(lambda: usage.downloading == 20 and len(reading) >= caps.DOWNLOADS_OF_ADDRESS)
    assert (await get(f"{server.url}api/modes"))[0] == 200
    assert len(reading) == caps.DOWNLOADS_OF_ADDRESS
    for plug in plugs:
        plug.close()
    await eventually(lambda: usage.downloading == 0 and not usage.account.in_line)
