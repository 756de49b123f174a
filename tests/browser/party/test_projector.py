"""An arena as a spectator and its host see it, and the choice of the match on show."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.pages import STILL
from tests.events.hosting import open_event, take_seat, until
from tests.playing import move

CLOSEST = """async ([tables, shown, now]) =>
    (await pageModule("screens/projector/closest.js")).closest(tables, shown, now) ?? null"""


def table(room, scores, loads=None, live=True, players=("a", "b")):
    return {"room": room, "scores": scores, "loads": loads, "live": live, "players": players}


@pytest.mark.thorough
async def test_a_spectator_follows_a_listed_arena_to_its_results(server, visitors, connect):
    host, *guests = [await connect(server, name) for name in ("Host", "Ada", "Bo", "Cy", "Di")]
    fight = {"mode": "duel", "pace_ms": 0}
    code = await open_event(host, *guests, format="arena", public=True, settings=fight)
    page = await visitors.open(f"{server.url}#live", locale="ru", **STILL)
    await page.locator(f"a[href='#projector={code}']").click()
    await expect(page.locator(".show-arrivals li")).to_have_count(4)
    await expect(page.locator(".show-arrivals button, .desk-cues .primary:visible")).to_have_count(
        0
    )
    await expect(page.locator("[aria-label='Пульт ведущего']")).to_be_hidden()

    await host.request("start_event")
    await asyncio.gather(*map(take_seat, guests))
    await expect(page.locator(".show-feature .board")).to_have_count(2)
    for guest in guests:
        await guest.until(lambda room: room["phase"] == "playing")
        await move(guest)
    await expect(page.locator(".show-table.show-loaded")).to_have_count(2)
    await expect(page.locator(".show-clock")).to_contain_text("4:")
    for guest in guests:
        await host.request("rename_player", player=guest.event["you"]["player"], name="Renamed")
    await expect(page.locator(".show-feature .name")).to_contain_text(["Renamed", "Renamed"])
    await audit.check(page, "arena")

    await host.request("end_event")
    await until(host, lambda event: event["phase"] == "ended")
    await page.locator(f"a[href$='#results={code}']").click()
    await expect(page.locator("a[download]")).to_have_attribute(
        "href", f"api/events/{code}/csv?separator=%3B"
    )
    await audit.check(page, "arena results")


async def test_the_closest_match_is_shown_and_not_left_lightly(server, visitors):
    page = await visitors.open(f"{server.url}#host", **STILL)
    await expect(page.locator(".host-form")).to_be_visible()

    async def chosen(*tables, shown=None, now=0):
        return await page.evaluate(CLOSEST, [tables, shown and {"room": shown, "since": 0}, now])

    rout, close, level = table("R", [900, 100]), table("C", [500, 450]), table("L", [500, 500])
    assert await chosen(table("I", [0, 0]), rout, close) == "C"
    assert await chosen(rout, close, shown="R", now=14_999) == "R"
    assert await chosen(rout, close, shown="R", now=15_000) == "C"
    assert await chosen(close, level, shown="C", now=60_000) == "C"
    assert await chosen(level | {"live": False}, rout, shown="L") == "R"
    assert await chosen(level | {"players": ["a", "bot-easy"]}, close) == "C"
    assert await chosen(level | {"loads": [0, 9]}, rout | {"loads": [4, 5]}) == "R"
    assert await chosen(level | {"live": False}) is None


@pytest.mark.thorough
async def test_the_screens_of_a_host_are_accessible(server, visitors, connect):
    host, ada, bo = [await connect(server, name) for name in (None, None, audit.LONG_NAME)]
    page = await visitors.page(locale="ru", **STILL)
    await pages.become(page, host)
    await page.goto(f"{server.url}#host")
    await page.locator("summary").click()
    await audit.check(page, "host")
    code = await open_event(host, ada, bo)
    await page.goto(f"{server.url}#projector={code}")
    await expect(page.locator(".show-arrivals button")).to_have_count(2)
    await audit.check(page, "arrivals")
    await page.locator("[aria-label='Пульт ведущего']").click()
    await audit.check(page, "controls")

    await page.locator(".desk-panes .desk-grave").click()
    await audit.check(page, "ending")
    await host.request("start_event")
    await asyncio.gather(take_seat(ada), take_seat(bo))
    await page.locator("dialog:last-of-type .desk-grave").click()
    await expect(page.locator(".show")).to_have_attribute("data-scene", "podium")
    await audit.check(page, "podium")
