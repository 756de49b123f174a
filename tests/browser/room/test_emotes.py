"""Emotes on the page: sending, showing, the limit and the mute."""

from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.in_room import named

COVERS_A_BOARD = """() => [...document.querySelectorAll(".bubble, .emote-row")].some((part) => {
    const a = part.getBoundingClientRect();
    return [...document.querySelectorAll(".frame")].some((frame) => {
        const b = frame.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
})"""


async def test_a_player_sends_emotes_within_the_limit_and_can_mute_the_other(
    server, visitors, connect
):
    rival, page = await connect(server), await visitors.page(pages.PHONE, **pages.STILL)
    wire = pages.Wire()
    await wire.attach(page)
    await pages.start_against(rival, page, server.url)
    await pages.my_turn(page)
    own, theirs = (pages.side(page, seat).locator(".bubble") for seat in (1, 0))

    await pages.press(page, "Emotes")
    await audit.check(page, "emote picker")
    await rival.request("emote", emote="taunt")
    await expect(theirs).to_have_text("Catch me!")
    assert not await page.evaluate(COVERS_A_BOARD)
    await expect(page.locator(".emote-log")).to_have_text(named("{}: {}", rival.name, "Catch me!"))

    await pages.press(page, "Mute emotes")
    assert await theirs.count() == 0
    await rival.request("emote", emote="wow")
    await pages.press(page, "Hello!")
    await expect(own).to_have_text("Hello!")
    assert await theirs.count() == 0
    await expect(pages.own_board(page)).to_be_focused()

    await page.keyboard.type("24555")
    await expect(page.locator(".emotes .spent")).to_be_visible()
    assert [(await rival.receive("emote"))["emote"] for _ in range(3)] == ["hello", "nice", "oops"]
    await rival.request("resign")
    await expect(page.locator(".result")).to_be_visible()
    assert wire.heard("error") == []

    await page.reload()
    await page.get_by_role("button", name="Emotes").press("Enter")
    await expect(page.get_by_role("button", name="Hello!")).to_be_focused()
    await page.get_by_role("button", name="Mute emotes", pressed=True).click()
    await rival.request("emote", emote="thanks")
    await expect(page.locator(".result .seat").last.locator(".bubble")).to_have_text("Thanks!")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("button", name="Emotes", expanded=False)).to_be_focused()


async def test_a_spectator_sees_emotes_and_has_only_the_mute(server, visitors, connect):
    host, guest = await connect(server), await connect(server)
    code = (await host.request("create"))["room"]
    await guest.request("join", room=code)
    page = await visitors.open(f"{server.url}#watch={code}", **pages.STILL)
    await expect(page.locator(".waiting")).to_be_visible()
    await expect(page.locator(".emotes button")).to_have_count(0)
    await guest.request("emote", emote="thanks")
    await expect(page.locator(".seat").last.locator(".bubble")).to_have_text("Thanks!")
    await expect(page.locator(".emotes button")).to_have_accessible_name("Mute emotes")
    await pages.press(page, "Mute emotes")
    assert await page.locator(".bubble").count() == 0
