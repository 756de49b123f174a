"""A player keeps their seat, and each tab is one player."""

from playwright.async_api import Page, expect

from tests.browser import at_home, in_room, pages
from tests.browser.pages import Serve, Visitors, Wire


async def test_a_drop_a_lost_message_and_a_reload_lose_nothing(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve(countdown=0, rate=0)
    code = await pages.create_room(server.url, pace_ms=0)
    ada, bo, wire = await visitors.page(), await visitors.page(), Wire()
    await wire.attach(bo)
    await in_room.seat(f"{server.url}#join={code}", ada, bo)
    await pages.play_move(bo)

    welcomes = len(wire.heard("welcome"))
    async with bo.expect_websocket():
        await wire.cut()
    await pages.expect_board(ada, 1, await pages.play_move(bo))
    assert len(wire.heard("welcome")) == welcomes + 1

    wire.losing.add("moved")
    await pages.play_move(ada)
    await pages.expect_board(bo, 0, await pages.play_move(ada))
    assert wire.heard("room")[-1]["players"][0]["moves"] == 2

    await bo.reload()
    await pages.expect_seat(bo, 1, "Bo")
    await pages.expect_board(ada, 1, await pages.play_move(bo))


async def test_two_tabs_are_two_players_over_plain_http(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=0, rate=0)
    first = await visitors.open(server.url.replace("127.0.0.1", pages.LAN_HOST))
    assert await first.evaluate("navigator.locks === undefined")
    link = await at_home.invite(first, "Ada")
    await pages.press(first, "Copy")
    await expect(first.get_by_role("button", name="Copied")).to_be_visible()
    guest = await pages.open_tab(first.context, link)
    await at_home.introduce(guest, "Bo", "Join the race")
    await in_room.start(first, guest)

    for number, (page, name) in enumerate([(first, "Ada"), (guest, "Bo")]):
        await page.reload()
        await pages.expect_seat(page, number, name)

    for page in (first, guest):
        copy = await duplicate(page)
        await at_home.introduce(copy, "Cy", "Join the race")
        await expect(copy.get_by_text("Both seats in this room are taken.")).to_be_visible()
        await copy.close()

    await first.close()
    await guest.reload()
    await pages.expect_seat(guest, 1, "Bo")
    await pages.expect_seat(await pages.open_tab(guest.context, link), 0, "Ada")


async def test_a_tab_that_died_does_not_keep_its_identity_from_the_next(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve(countdown=0, rate=0)
    page = await visitors.page()
    # A crash gives the page no `pagehide`.
    await page.add_init_script("addEventListener('pagehide', e => e.stopImmediatePropagation())")
    await page.goto(server.url)
    link = await at_home.invite(page, "Ada")
    await page.close()
    again = await pages.open_tab(page.context, link)
    await expect(again.locator(".seat")).to_contain_text(["Adayou", "Free seat"])


async def duplicate(page: Page) -> Page:
    """Like a browser's "Duplicate tab", `open` copies the tab's sessionStorage."""
    async with page.expect_popup() as popup:
        await page.evaluate("void open(location.href)")
    return await popup.value
