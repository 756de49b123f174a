"""What a chat app reads when it is given a link."""

import asyncio
import struct
from html.parser import HTMLParser

import pytest

from gemrace.api import previews
from gemrace.limits import caps
from gemrace.store import Unavailable
from tests.asking import ask
from tests.events.hosting import open_event, play_out, take_seat, until
from tests.playing import all_ready, ended, move, start_match

NAME = '"><img src=x> & 💎'


async def preview(url, query="", **headers):
    """The Open Graph tags of a document, which must be the whole page."""
    status, _, body = await ask(url, query, **headers)
    tags = {}

    class Crawler(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag != "img"
            if name := dict(attributes).get("property"):
                tags[name.removeprefix("og:")] = dict(attributes)["content"]

    Crawler().feed(body.decode())
    assert status == 200
    assert b'id="manifest">{"version"' in body
    return tags | {"document": body.decode()}


async def title(url, query):
    return (await preview(url, query))["title"]


async def test_a_link_is_described_as_its_room_stands_and_takes_no_seat(serve, connect):
    server = await serve()
    url, host, guest = server.url, await connect(server, NAME), await connect(server, "Bo")
    code = (await host.request("create", seed="well kept", settings={"target": 10}))["room"]
    invitation = await preview(url, f"?join={code.lower()}&utm_source=chat")
    assert invitation["title"] == f"{NAME} challenges you to a race"
    assert invitation["description"].startswith("Swap: first to 10 points.")
    assert await title(url, f"?watch={code}") == "A race is about to start"
    assert (await guest.request("join", room=code))["seat"] == 1

    await all_ready(host, guest)
    for link in previews.LINKS:
        running = await preview(url, f"?{link}={code}")
        assert running["title"] == f"{NAME} vs Bo"
        assert "well kept" not in running["document"]

    score = (await move(guest))["score"]
    await ended(guest)
    for link in ("replay", "watch", "join"):
        assert await title(url, f"?{link}={code}") == f"Bo beat {NAME}, {score} to 0"
    for seat in ("", "&seat=1", "&seat=7", "&seat=x"):
        assert await title(url, f"?ghost={code}{seat}") == f"Bo scored {score}. Can you beat that?"
    assert await title(url, f"?ghost={code}&seat=0") == f"{NAME} scored 0. Can you beat that?"


async def test_a_win_with_fewer_points_gives_no_score_and_a_kept_page_is_replaced(serve, connect):
    server = await serve()
    ann, bo = await connect(server, "Ann"), await connect(server, "Bo")
    query = f"?watch={await start_match(ann, bo)}"
    kept = (await ask(server.url, query))[1]["ETag"]
    assert (await ask(server.url, query, If_None_Match=kept))[0] == 304
    await move(bo)
    await bo.request("resign")
    assert (await preview(server.url, query, If_None_Match=kept))["title"] == "Ann beat Bo"


async def test_a_fight_is_told_by_its_knockout_and_has_no_score_to_beat(serve, connect):
    server = await serve()
    ann, bo = await connect(server, "Ann"), await connect(server, "Bo")
    battle = {"mode": "blocks", "garbage": True, "target": 0}
    code = (await ann.request("create", settings=battle))["room"]
    invitation = await preview(server.url, f"?join={code}")
    assert invitation["title"] == "Ann challenges you to a duel"
    assert invitation["description"].startswith("Blocks: send rows of garbage to knock")

    code = await start_match(ann, bo, mode="duel", handicap=3)
    while (await move(bo))["incoming"][0] < 40:
        pass
    await ended(bo)
    for link in ("replay", "ghost"):
        tags = await preview(server.url, f"?{link}={code}")
        assert tags["title"] == "Bo knocked out Ann"
        assert tags["description"].endswith("with a handicap. Watch the replay.")


@pytest.mark.parametrize("query", ["", "?join=ZZZZZZ", "?replay=", "?ghost=%22%3E%3Cimg%3E%ff"])
async def test_a_link_to_no_room_has_the_usual_title_and_picture(query, serve):
    url = (await serve()).url
    tags = await preview(url, query)
    assert tags["title"] == "gemrace"
    _, headers, picture = await ask(url, tags["image"].removeprefix(url), Accept_Encoding="gzip")
    assert headers["Content-Type"] == "image/png"
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


@pytest.mark.parametrize("silent", [False, True], ids=["failing", "silent"])
async def test_the_page_is_served_without_the_store(silent, serve, monkeypatch):
    server, mended = await serve(), asyncio.Event()

    async def read(*_):
        if silent:
            await mended.wait()
        raise Unavailable("down")

    monkeypatch.setattr(previews, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(server._node.store, "read", read)
    assert await title(server.url, "?join=ZZZZZZ") == "gemrace"
    mended.set()


@pytest.mark.parametrize(
    ("cap", "spent_by"), [("GUESSES_OF_ADDRESS", "ZZZZZZ"), ("REQUESTS_OF_ADDRESS", None)]
)
async def test_past_a_limit_the_page_is_served_and_tells_of_no_room(
    cap, spent_by, serve, connect, monkeypatch
):
    monkeypatch.setattr(caps, cap, (0.001, 2))
    server = await serve(rate=40)
    code = (await (await connect(server, "Ann")).request("create"))["room"]
    assert "Ann" in await title(server.url, f"?join={code}")
    for _ in range(2):
        await preview(server.url, f"?join={spent_by or code}")
    assert await title(server.url, f"?join={code}") == "gemrace"
    assert (await ask(server.url, f"api/rooms/{code}"))[0] == 429


@pytest.mark.parametrize(
    ("headers", "page"),
    [
        ({"Host": "[::1]:8765"}, "http://[::1]:8765/"),
        ({"X_Forwarded_Host": "b.test, c.test", "X_Forwarded_Proto": "https"}, "https://b.test/"),
        ({"X_Forwarded_Prefix": "/games/gemrace/"}, "http://a.test/games/gemrace/"),
        ({"X_Forwarded_Prefix": '/"><img>', "X_Forwarded_Proto": "data"}, "http://a.test/"),
        ({"X_Forwarded_Host": "b.test/else?"}, "http://a.test/"),
    ],
)
async def test_the_picture_is_at_the_address_that_the_caller_used(headers, page, serve):
    tags = await preview((await serve()).url, **{"Host": "a.test"} | headers)
    assert tags["image"] == page + previews.PICTURE


async def test_a_link_to_a_party_invites_and_then_names_the_winner(serve, connect):
    server = await serve()
    url, host = server.url, await connect(server)
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    code = await open_event(host, ada, bo, name=NAME)
    invitation = await preview(url, f"?party={code.lower()}")
    assert invitation["title"] == f"Join {NAME}"
    assert invitation["description"].startswith("Swap, 1 round.")
    assert await title(url, f"?projector={code}") == f"Follow {NAME}"
    assert await title(url, "?party=222222") == previews.USUAL.title

    await host.request("start_event")
    await asyncio.gather(take_seat(ada), take_seat(bo))
    await play_out(bo)
    await host.request("end_event")
    await until(host, lambda event: event["phase"] == "ended")
    assert await title(url, f"?results={code}") == f"Bo won {NAME}"
