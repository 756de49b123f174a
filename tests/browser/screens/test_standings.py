"""Ratings, the leaderboard, and carrying a player to another device."""

import json

import pytest
from playwright.async_api import expect

from tests.browser import at_home, in_room, pages
from tests.browser.pages import STILL
from tests.browser.screens.test_screens import GRAVE_VIOLATIONS, LONG_NAME
from tests.browser.sources import CLIENT
from tests.parts import missing
from tests.playing import all_ready, ended
from tests.processes import eventually

MARKUP = "<img src=x> #&:"


async def play_rated(winner, loser, games):
    for player in (winner, loser):
        await player.request("queue")
    await all_ready(winner, loser)
    for game in range(games):
        for player in (winner, loser) if game else ():
            await player.request("rematch")
        await loser.request("resign")
        await ended(winner)
        await winner.request("profile")


async def has_raced_a_ghost(client):
    return (await client.request("profile"))["recent"][0]["ghost"]


async def open_ratings_as(client, page, server):
    profile = json.dumps({"token": client.token, "name": "Ada", "introduced": True})
    await page.add_init_script(f"localStorage['gemrace.profile'] ??= {json.dumps(profile)}")
    await page.goto(f"{server.url}#ratings")


async def test_a_rated_match_shows_its_change_and_leads_to_the_leaderboard(
    server, connect, visitors
):
    ada, rival = await connect(server, "Ada"), await connect(server, MARKUP)
    await play_rated(ada, rival, 4)
    page = await visitors.page(**STILL)
    await open_ratings_as(ada, page, server)
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()
    await pages.press(page, "Play a rated match")
    await rival.request("queue")
    await all_ready(rival)
    await in_room.resign(page)
    await expect(page.locator(".rating")).to_be_visible()
    last = (await ada.request("profile"))["recent"][0]
    shown = f"Rating {last['rating']:,} \N{MINUS SIGN}{-last['change']}"
    await expect(page.locator(".rating")).to_have_text(shown)
    await page.reload()
    await expect(page.locator(".rating")).to_have_text(shown)

    await page.get_by_role("link", name="Back to the lobby").click()
    await page.get_by_role("link", name="Ratings").click()
    await expect(page.locator(".leaders .name")).to_have_text(["Ada", MARKUP])
    await expect(page.locator(".mine td")).to_have_text(["1", "Adayou", f"{last['rating']:,}", "5"])
    await expect(page.locator(".ratings strong").first).to_have_text(f"{last['rating']:,}")
    await pages.press(page, "Blocks")
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()
    matches = page.locator(".recent li")
    await expect(matches).to_contain_text([f"Lost{MARKUP}", *["Won"] * 4])
    replay = matches.first.get_by_role("link", name="Replay")
    await expect(replay).to_have_attribute("href", f"#replay={last['room']}")
    await matches.first.get_by_role("link", name="My ghost").click()
    await expect(page.locator(".far .nameplate")).to_have_text("Adarecording")
    await in_room.resign(page)
    await expect(page.locator(".result")).to_be_visible()
    await expect(page.locator(".rating")).to_have_count(0)
    await eventually(lambda: has_raced_a_ghost(ada))
    await page.goto(f"{server.url}#ratings")
    await expect(matches.first).to_contain_text("Adarecording")


async def test_a_link_carries_a_player_and_leaves_no_trace(serve, visitors):
    server = await serve()
    old, asked = await visitors.open(server.url, **STILL), []
    old.on("request", lambda request: asked.append(request.url))
    await at_home.introduce(old, MARKUP, "Easy")
    await in_room.resign(old)
    await expect(old.locator(".result")).to_be_visible()
    await old.goto(f"{server.url}#ratings")
    await expect(old.get_by_role("button", name="Show my link and code")).to_be_enabled()
    assert await old.locator("input[readonly]").count() == 0
    await pages.press(old, "Show my link and code")
    link = await old.get_by_label("Your secret link").input_value()
    token = (await old.get_by_label("Your secret code").input_value())[:32]

    first_tab = await visitors.open(server.url, **STILL)
    first_tab.context.on("request", lambda request: asked.append(request.url))
    await first_tab.get_by_label("Your name").fill("Bo")
    guest = await pages.open_tab(first_tab.context, link)
    await expect(guest.get_by_role("dialog")).to_contain_text(MARKUP)
    assert guest.url == f"{server.url}#ratings"
    assert token not in await guest.evaluate("navigation.entries().map(({ url }) => url).join()")
    await pages.press(guest, "Close")
    assert token not in await guest.evaluate("JSON.stringify([localStorage, sessionStorage])")

    await guest.locator("form input").fill(f" {token}:Cy ")
    await pages.press(guest, "Use it")
    await expect(guest.get_by_role("dialog")).to_contain_text("Cy")
    await pages.press(guest, "Close")
    await guest.locator("form input").fill(link)
    await pages.press(guest, "Use it")
    await pages.press(guest, "Replace the player")
    await expect(guest.locator(".recent li")).to_contain_text(["Easy bot"])
    await guest.close()
    await first_tab.reload()
    await expect(first_tab.get_by_label("Your name")).to_have_value("Bo")
    later = await pages.open_tab(first_tab.context, server.url)
    await expect(later.get_by_label("Your name")).to_have_value(MARKUP)
    assert [url for url in asked if token in url.partition("#")[0]] == []


async def test_a_malformed_code_is_refused(serve, visitors):
    server = await serve()
    page = await visitors.page(**STILL)
    for code in ("", "a" * 31, "a" * 33, "a" * 31 + "!:Ada", "%"):
        await page.goto(f"{server.url}#")
        await expect(page.locator(".lobby")).to_be_visible()
        await page.goto(f"{server.url}#player={code}")
        await expect(page.get_by_role("alert")).to_contain_text("not a player's code")
        await expect(page.get_by_role("dialog")).to_have_count(0)


async def tour(page, server, connect):
    """Visits each of these screens at its fullest and yields its name, in any language."""

    async def shown(selector):
        await expect(page.locator(selector).first).to_be_visible()
        return selector

    async def resign():
        await shown(".board.free")
        await page.locator(".bar > :last-child button").click(click_count=2)

    me, rival = await connect(server, "Ada"), await connect(server, LONG_NAME)
    await play_rated(me, rival, 5)
    await open_ratings_as(me, page, server)
    await shown(".recent")
    yield await shown(".mine")
    await page.locator(".own + .card > button").click()
    yield await shown("dialog .warning")
    await page.keyboard.press("Escape")
    await page.locator(".primary").click()
    await rival.request("queue")
    await all_ready(rival)
    await resign()
    await ended(rival)
    await rival.request("rematch")
    await shown(".result [role=status]")
    yield await shown(".rating")
    await page.locator(".primary + .button").click()
    yield await shown("dialog input")
    await page.keyboard.press("Escape")
    await page.locator(".winner a").click()
    await expect(page.locator(".result")).to_have_count(0)
    await resign()
    yield await shown(".result small")
    await page.locator(".result .primary").click()
    yield await shown(".series")
    await page.goto(f"{server.url}#")
    await page.locator(".daily button").click()
    await resign()
    yield await shown(".result .figures")
    await page.goto(f"{server.url}#")
    yield await shown(".daily .figures")


@pytest.mark.parametrize(
    ("language", "audited_theme"),
    [("en", "light"), ("ru", "dark"), ("ko", None), ("zh-Hans", None), ("zh-Hant", None)],
)
async def test_every_language_fits_a_phone_and_axe_finds_nothing_grave(
    language, audited_theme, serve, connect, visitors
):
    page = await visitors.page(pages.PHONE, locale=language, color_scheme=audited_theme, **STILL)
    if audited_theme:
        axe = CLIENT / "node_modules/axe-core/axe.min.js"
        if not axe.exists():
            missing("axe-core is not installed: run npm ci in client_web")
        await page.add_init_script(path=axe)
    sizes = [pages.PHONE, pages.SIDEWAYS]
    async for screen in tour(page, await serve(), connect):
        assert await pages.overflowing(page) == [], (screen, sizes[0])
        sizes.reverse()
        await page.set_viewport_size(sizes[0])
        assert await pages.overflowing(page) == [], (screen, sizes[0])
        if audited_theme:
            assert await page.evaluate(GRAVE_VIOLATIONS) == [], screen
