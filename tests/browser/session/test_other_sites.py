"""What docs/integrating.md shows a site: handing over a login, and the session on its own page."""

import asyncio
import re
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from tests.browser import pages
from tests.outside.site import SECRET, login
from tests.playing import move, start_match
from tests.processes import ROOT

MANUAL = (ROOT / "docs/integrating.md").read_text("utf-8")


def example(language):
    return re.search(rf"(?s)```{language}\n(.*?)```", MANUAL)[1]


async def test_an_invited_player_signs_in_and_comes_back(serve, connect, visitors, monkeypatch):
    site = "https://club.example/in?game=1"
    server = await serve(jwt_secret=SECRET, require_login=True, login_url=site)
    bo = await connect(server, jwt=login("42"))
    invitation = f"{server.url}#join={(await bo.request('create'))['room']}"
    page = await visitors.open(invitation)
    await expect(page.get_by_role("dialog")).to_contain_text("Sign in to play here.")
    await expect(page.get_by_role("button", name="Play without signing in")).to_have_count(0)
    link = await page.get_by_role("link", name="Sign in").get_attribute("href")
    assert parse_qs(urlsplit(link).query) == {"game": ["1"], "next": [invitation]}

    monkeypatch.setenv("GEMRACE_JWT_SECRET", SECRET)
    exec(example("python"), names := {})
    await page.goto(names["game_link"](17, "Ada", invitation))
    await expect(page.get_by_role("textbox")).to_have_value("Ada")
    await expect(page.get_by_role("textbox")).not_to_be_editable()
    assert page.url == invitation
    await page.get_by_role("textbox").press("Enter")
    room = await bo.until(lambda room: all(room["players"]))
    assert room["players"][1]["player"] == (await connect(server, jwt=login("17"))).player
    other = await pages.open_tab(page.context, server.url)
    await expect(other.locator(".home-player")).to_contain_text("Ada")


async def test_a_player_whose_login_has_expired_may_do_without(serve, visitors):
    server = await serve(jwt_secret=SECRET)
    page = await visitors.open(f"{server.url}#login={login(exp=1)}")
    await expect(page.get_by_role("dialog")).to_contain_text("has expired")
    await pages.press(page, "Play without signing in")
    await expect(page.locator(".home-player")).to_contain_text(re.compile(r"\w+ \w+ \d\d"))


async def test_the_scoreboard_works_from_another_origin(serve, connect, visitors, stack):
    async def answer(reader, writer):
        await reader.readline()
        html = example("html").replace("http://127.0.0.1:8765/", server.url)
        writer.write(
            f"HTTP/1.0 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n{html}".encode()
        )
        writer.close()

    site = await stack.enter_async_context(await asyncio.start_server(answer, "127.0.0.1", 0))
    origin = f"http://127.0.0.1:{site.sockets[0].getsockname()[1]}"
    server = await serve(allow_origin=[origin])
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    page = await visitors.open(f"{origin}/#{await start_match(ann, bob)}")
    await expect(page.locator("output")).to_have_text("Ann 0 – Bob 0")
    score = (await move(ann))["score"]
    await expect(page.locator("output")).to_have_text(f"Ann {score} – Bob 0")
