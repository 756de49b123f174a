"""Every tab is the same player, unless it has asked to be a second one."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages, tabs
from tests.browser.pages import STILL
from tests.processes import eventually

SECOND = "Play as a second player"
NOTE_PASSED = """async (code) =>
    (await pageModule("session/progress.js")).notePassed("p", "heart", code)"""
PASSED_IN = """async () => (await pageModule("session/progress.js")).passedIn("p").heart"""
COVERED = """() => {
    const [mark, screen] = [".guest-mark", "main"].map((each) =>
        document.querySelector(each).getBoundingClientRect());
    return !mark.width || (mark.bottom > screen.top + 1 && mark.right > screen.left + 1);
}"""


async def same_player(one, other):
    return await tabs.face(one) == await tabs.face(other)


async def open_empty(page, server):
    """A document with the page's storage and none of its code."""
    body = '<link rel="icon" href="icon.svg">'
    await page.route("**/empty", lambda route: route.fulfill(body=body, content_type="text/html"))
    await page.goto(f"{server.url}empty")


async def meet_oneself(visitors, url, code, *scripts, **options):
    """Waits in a room in one tab, and opens its link in another."""
    first = await visitors.page(**STILL, **options)
    for script in scripts:
        await first.context.add_init_script(script)
    await pages.follow(first, f"{url}#join={code}")
    await expect(first.locator(".waiting")).to_be_visible()
    return first, await pages.open_tab(first.context, f"{url}#join={code}")


@pytest.mark.parametrize("script", ["", tabs.BLOCK_STORAGE], ids=["stored", "blocked"])
async def test_first_tabs_opened_at_once_are_one_player_with_one_name(script, serve, visitors):
    server = await serve()
    url = server.url.replace("127.0.0.1", pages.LAN_HOST)
    context = (await visitors.page(**STILL)).context
    await context.add_init_script(script)
    one, other = await asyncio.gather(*(pages.open_tab(context, f"{url}#ratings") for _ in "ab"))
    await eventually(lambda: same_player(one, other))

    link = f"{url}#join={await pages.create_room(server.url)}"
    for page in (one, other):
        await page.goto(link)
    await one.get_by_label("Your name").fill("Ada")
    await expect(other.get_by_label("Your name")).to_have_value("Ada")
    await other.goto(f"{url}#ratings")
    await expect(tabs.own_name(other)).to_have_text("Ada")
    later = await pages.open_tab(context, f"{url}#ratings")
    await expect(tabs.own_name(later)).to_have_text("Ada")
    assert await same_player(later, other)


async def test_a_tab_whose_token_lost_the_race_to_storage_takes_the_other(serve, connect, visitors):
    server = await serve()
    winner = await connect(server, "Ada")
    page = await visitors.open(f"{server.url}#ratings", **STILL)
    await expect(tabs.own_name(page)).to_be_visible()
    other = await page.context.new_page()
    await open_empty(other, server)
    profile = json.dumps({"token": winner.token, "name": "Ada"})
    await other.evaluate("profile => localStorage.setItem('gemrace.profile', profile)", profile)
    await expect(tabs.own_name(page)).to_have_text("Ada")
    await expect(page.locator(".guest-mark")).to_have_count(0)


async def test_the_player_and_the_guest_that_release_1_stored_carry_on(serve, connect, visitors):
    server = await serve()
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    code = (await bo.request("create"))["room"]
    page = await visitors.page(**STILL)
    await open_empty(page, server)
    for area, who in [("localStorage", ada), ("sessionStorage", bo)]:
        kept = {"id": area, "open": True, "token": who.token, "name": who.name, "introduced": True}
        await page.evaluate(f"kept => {area}.setItem('gemrace.profile', kept)", json.dumps(kept))
    await page.goto(f"{server.url}#join={code}")
    await expect(page.locator(".waiting")).to_contain_text("Bo")
    assert (await bo.request("join", room=code))["players"][1] is None
    await expect(page.locator(".guest-mark")).to_be_visible()
    for _ in range(2):
        tab = await pages.open_tab(page.context, f"{server.url}#ratings")
        await expect(tabs.own_name(tab)).to_have_text("Ada")
        await expect(tab.locator(".guest-mark")).to_have_count(0)


async def test_two_tabs_of_one_window_become_two_players_over_plain_http(serve, visitors):
    server = await serve()
    url = server.url.replace("127.0.0.1", pages.LAN_HOST)
    first, guest = await meet_oneself(visitors, url, await pages.create_room(server.url))
    await tabs.hide(first)
    await expect(guest.get_by_role("button", name=SECOND)).to_be_visible()
    await expect(first.get_by_role("dialog")).to_have_count(0)
    await pages.press(guest, SECOND)
    await pages.press(guest, "Ready")
    await tabs.hide(guest)
    await tabs.hide(first, False)
    await pages.press(first, "Ready")
    for seat, page in enumerate([first, guest]):
        await expect(page.locator(".race")).to_be_visible()
        await page.reload()
        await expect(page.locator(".near")).to_have_attribute("data-seat", str(seat))
        await expect(page.locator(".guest-mark")).to_have_count(seat)

    await first.evaluate(NOTE_PASSED, "A")
    await guest.evaluate(NOTE_PASSED, "B")
    assert [await page.evaluate(PASSED_IN) for page in (first, guest)] == ["A", "B"]

    await guest.goto(f"{url}#ratings")
    await pages.press(guest, "Switch back")
    async with guest.expect_event("load"):
        await pages.press(guest, "Be my usual player again")
    await guest.goto(first.url)
    await expect(guest.locator(".near")).to_have_attribute("data-seat", "0")
    await expect(guest.locator(".guest-mark")).to_have_count(0)
    assert await guest.evaluate(PASSED_IN) == "A"


async def test_a_second_player_needs_no_storage(serve, visitors):
    server = await serve()
    code = await pages.create_room(server.url)
    first, guest = await meet_oneself(visitors, server.url, code, tabs.BLOCK_STORAGE)
    await pages.press(guest, SECOND)
    for page in (guest, first):
        await pages.press(page, "Ready")
    await expect(guest.locator(".near")).to_have_attribute("data-seat", "1")
    await expect(guest.locator(".guest-mark")).to_be_visible()


async def test_queueing_in_two_tabs_offers_a_second_player(serve, connect, visitors):
    server = await serve()
    first, second = await tabs.queue_twice(visitors, server)
    await tabs.hide(first)
    await pages.press(second, SECOND)
    for seat, page in enumerate([first, second]):
        await expect(page.locator(".near")).to_have_attribute("data-seat", str(seat))
    assert not (await (await connect(server)).request("watch", room=first.url[-6:]))["rated"]


async def test_the_offer_is_made_only_while_someone_would_meet_themselves(serve, connect, visitors):
    async def expect_no_offer(page):
        await expect(page.locator(".waiting")).to_be_visible()
        await tabs.settled(page)
        assert await page.get_by_role("dialog").count() == 0

    server = await serve()
    code = await pages.create_room(server.url)
    # A crash gives the page no `pagehide`.
    crash = "addEventListener('pagehide', (event) => event.stopImmediatePropagation())"
    first, second = await meet_oneself(visitors, server.url, code, crash)
    await expect(second.get_by_role("dialog")).to_be_visible()
    for page in (second, first):
        await page.reload()
        await expect_no_offer(page)

    link, elsewhere = first.url, f"{server.url}#join={await pages.create_room(server.url)}"
    third = await pages.open_tab(first.context, elsewhere)
    await expect_no_offer(third)
    for page in (first, second):
        await page.close()
    await third.goto(link)
    await expect(third.locator(".code")).to_have_text(code)
    await expect_no_offer(third)

    fourth = await pages.open_tab(third.context, link)
    await expect(fourth.get_by_role("dialog")).to_be_visible()
    await (await connect(server)).request("join", room=code)
    await expect(fourth.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_the_offer_and_the_mark_fit_and_cover_nothing(language, serve, visitors):
    async def check(screen):
        await audit.check(guest, screen)
        for size in (pages.SIDEWAYS, pages.PHONE):
            await guest.set_viewport_size(size)
            assert not await guest.evaluate(COVERED), (screen, size)

    server = await serve()
    code = await pages.create_room(server.url)
    first, guest = await meet_oneself(visitors, server.url, code, locale=language)
    await expect(guest.locator(".mirror")).to_be_visible()
    await audit.check(guest, "offer")
    await guest.locator("dialog .primary").click()
    await expect(guest.locator(".guest-mark .avatar")).to_be_visible()
    for page in (first, guest):
        await page.locator(".waiting .primary").click()
    await pages.my_turn(guest)
    await check("race")
    await guest.goto(f"{server.url}#ratings")
    await guest.locator(".guest-mark button").click()
    await expect(guest.locator("dialog .warning")).to_be_visible()
    await check("switching back")
