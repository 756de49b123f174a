"""Invitations, challenges, and codes and links as people paste them."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import at_home, pages
from tests.pasted import CODE, CODES, LINKS, NO_CODES
from tests.playing import all_ready, move

READ = """async ([name, texts]) => {
    const links = await pageModule("session/links.js");
    return texts.map((text) => links[name](text) ?? null);
}"""


@pytest.fixture
async def page(visitors):
    """Chromium logs the answer for a room that is not there, which is expected here."""
    page = await visitors.page(**pages.STILL)
    yield page
    await page.close()
    visitors.errors[:] = [each for each in visitors.errors if "status of 404" not in each]


@pytest.fixture
async def finished(serve, connect):
    """A server, and the two players of a match in which Ada scored and Bo resigned."""
    server = await serve()
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    code = (await ada.request("create"))["room"]
    await bo.request("join", room=code)
    await all_ready(ada, bo)
    await move(ada)
    await bo.request("resign")
    return server, code, ada, bo


async def test_the_page_reads_every_form_of_a_code_and_a_link(serve, page):
    server = await serve()
    await page.goto(server.url)
    among_words = ["The code is K7M3XA, see you there", "房间码K7M3XA", "code: k7m-3xa"]
    assert set(await page.evaluate(READ, ["findCode", CODES + among_words])) == {CODE}
    unclear = ["please answer", "K7M3XA or K7M3XB"]
    assert set(await page.evaluate(READ, ["findCode", NO_CODES + unclear])) == {None}
    for field in ("join", "watch", "replay", "ghost"):
        pasted = [link.format(page=server.url, field=field) for link in LINKS]
        found = await page.evaluate(READ, ["findRoomLink", pasted])
        assert [link["hash"] for link in found] == [f"#{field}={CODE}"] * len(LINKS)


async def test_an_invitation_says_who_asks_and_to_what(serve, connect, page):
    server = await serve()
    ada = await connect(server, "<b>Ada")
    code = (await ada.request("create", settings={"mode": "collapse"}))["room"]
    await page.goto(f"{server.url}?fbclid=1&join={code.lower()}).")
    await expect(page.locator(".invite-who")).to_contain_text("<b>Ada\u2069 invites you")
    await expect(page.locator(".invite-who .avatar")).to_be_visible()
    await expect(page.locator(".invite-game:has(canvas)")).to_contain_text("Tap a group")
    assert page.url == f"{server.url}#join={code}"
    await at_home.introduce(page, "Bo", "Join the race")
    await expect(page.locator(".waiting")).to_contain_text("Bo")


async def test_a_challenge_says_who_set_it_and_the_score_even_to_a_known_player(
    finished, connect, page
):
    server, code, _, bo = finished
    await pages.become(page, await connect(server))
    await page.goto(f"{server.url}#ghost={code}&seat=1).")
    await expect(page.locator(".invite-who")).to_contain_text("Bo\u2069 set a challenge")
    await page.goto(f"{server.url}#ghost={code}")
    await expect(page.locator(".invite-who")).to_contain_text("Ada\u2069 set a challenge")
    score = bo.room["result"]["scores"][0]
    await expect(page.locator(".invite-score strong")).to_have_text(f"{score:,}")
    await pages.press(page, "Join the race")
    await expect(page.locator(".far .name")).to_have_text("Ada")


async def test_a_link_that_leads_to_no_seat_says_so_and_asks_no_name(finished, page):
    server, code, ada, _ = finished
    waiting = (await ada.request("create"))["room"]
    for address, answer in {
        "join=ZZZZZZ": "There is no room with that code.",
        "ghost=ZZZZZZ": "The match behind this link was not found.",
        "join=K7M": "This link no longer works",
        f"ghost={waiting}": "That match has not ended",
        f"join={code}": "Both seats",
    }.items():
        await page.goto(f"{server.url}#{address}")
        await expect(page.get_by_text(answer)).to_be_visible()
        await expect(page.get_by_label("Your name")).to_have_count(0)


async def test_an_old_link_leads_to_the_newest_match_of_its_series(finished, page, visitors):
    server, code, ada, bo = finished
    newest = (await ada.request("rematch"))["room"]
    await bo.request("rematch")
    await ada.request("resign")
    await pages.become(page, bo)
    await page.goto(f"{server.url}#join={code}")
    await expect(page).to_have_url(f"{server.url}#join={newest}")
    watcher = await visitors.open(f"{server.url}?watch={code}", **pages.STILL)
    await expect(watcher).to_have_url(f"{server.url}#watch={newest}")


async def test_an_old_link_leads_back_to_the_match_that_goes_on_behind_home(finished, page):
    server, code, ada, bo = finished
    newest = (await ada.request("rematch"))["room"]
    await bo.request("rematch")
    await pages.become(page, bo)
    await page.goto(f"{server.url}#join={newest}")
    await pages.my_turn(page)
    await page.goto(f"{server.url}#")
    await at_home.enter_code(page, code)
    await expect(page).to_have_url(f"{server.url}#join={newest}")
    await pages.my_turn(page)


async def test_the_field_leads_to_what_a_link_names(finished, page):
    server, code, ada, _ = finished
    waiting = (await ada.request("create"))["room"]
    alias = server.url.replace("127.0.0.1", pages.LAN_HOST)
    for typed, address in {
        f"{waiting[:3]} {waiting[3:]}".lower(): f"#join={waiting}",
        f"Race me: {alias}?join={waiting}!": f"#join={waiting}",
        f"“{server.url}#ghost={code}&amp;seat=1”": f"#ghost={code}&seat=1",
        f"{server.url}#watch={code}.": f"#watch={code}",
        f"{server.url}api/replays/{code}": f"#replay={code}",
        f"({server.url}#ratings)": "#ratings",
    }.items():
        await page.goto(f"{server.url}#")
        await at_home.enter_code(page, typed)
        await expect(page).to_have_url(re.compile(re.escape(server.url + address)))


async def test_the_field_says_what_is_wrong_and_keeps_what_was_typed(serve, page):
    await page.goto(f"{(await serve()).url}#join")
    field = page.get_by_label("Room code")
    await expect(field).to_be_focused()
    for typed, answer in {
        "K7M3X0": "never 0, 1, I, L or O",
        "ZZZZZZ": "There is no room with that code.",
        "x" * 2001: "over 2,000 characters",
        "other.example/#join=ZZZZZZ": "another server: \u2068other.example",
        "https://games.example/gems/?join=ZZZZZZ": "another server: \u2068games.example/gems",
    }.items():
        await field.fill(typed)
        await field.press("Enter")
        await expect(page.get_by_role("status")).to_contain_text(answer)
        await expect(field).to_have_value(typed)
    there = page.get_by_role("link", name="Open it there")
    await expect(there).to_have_attribute("href", "https://games.example/gems/#join=ZZZZZZ")
