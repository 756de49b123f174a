"""Between a match and its rematch, the other person may have gone."""

from playwright.async_api import expect

from tests.browser import in_room, pages
from tests.browser.in_room import named
from tests.browser.pages import STILL
from tests.playing import all_ready


async def after_a_rated_match(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    await in_room.enter(page, server.url, "queue")
    await rival.request("queue")
    await all_ready(rival)
    await rival.request("resign")
    await expect(page.locator(".other")).to_have_text(named("{} is deciding…", "Bo"))
    return server, page, rival


async def test_a_rematch_keeps_the_seats_and_shows_nobody_as_away(serve, visitors):
    server = await serve()
    ada, bo = await visitors.page(**STILL), await visitors.page(**STILL)
    code = await pages.create_room(server.url)
    await in_room.seat(f"{server.url}#join={code}", ada, bo)
    first_board = await pages.my_turn(ada)
    watcher = await visitors.open(f"{server.url}#watch={code}", **STILL)
    await expect(watcher.locator(".race")).to_be_visible()
    for page in (ada, bo, watcher):
        await in_room.record_text(page)

    await in_room.resign(ada)
    await in_room.hide(bo)
    await pages.press(ada, "Rematch")
    await expect(bo).to_have_title(named("🔔 {} wants a rematch!", "Ada"))
    await expect(ada.locator(".waiting .status")).to_have_text(["Ready", "Deciding…"])
    await in_room.hide(bo, False)
    await pages.press(bo, "Accept the rematch")
    board = await pages.my_turn(ada)
    assert first_board != board == await pages.my_turn(bo)
    await pages.expect_seat(ada, 0, "Ada")
    await pages.expect_seat(bo, 1, "Bo")
    await pages.expect_board(watcher, 1, await pages.play_move(bo))
    assert watcher.url == ada.url.replace("#join", "#watch")
    for page in (ada, bo, watcher):
        await expect(page.locator(".audience")).to_have_text("1 watching")
        shown = (await in_room.ever_shown(page)).lower()
        assert "resigned" in shown
        assert not [word for word in ("away", "offline", "has left") if word in shown]


async def test_an_offer_goes_with_its_maker(serve, connect, visitors):
    _, page, rival = await after_a_rated_match(serve, connect, visitors)
    await expect(page.locator(".rating .gain")).to_be_visible()
    await rival.request("rematch")
    await expect(page.locator(".result .primary")).to_have_text("Accept the rematch")
    await rival.request("leave")
    await expect(page.locator(".other")).to_have_text(named("{} has left", "Bo"))
    await pages.press(page, "Find an opponent")
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    await rival.request("queue")
    await all_ready(rival)
    await pages.my_turn(page)


async def test_a_rematch_that_nobody_will_come_to_says_so_and_leads_on(serve, connect, visitors):
    server, page, rival = await after_a_rated_match(serve, connect, visitors)
    await pages.press(page, "Rematch")
    await expect(page.locator(".waiting h2")).to_have_text("Rematch offered")
    await in_room.record_text(page)
    await rival.close()
    await expect(page.locator(".waiting h2")).to_have_text(named("{} is offline", "Bo"))
    back = await connect(server, token=rival.token)
    await back.request("join", room=page.url[-6:])
    await back.request("leave")
    await expect(page.locator(".waiting h2")).to_have_text("Your opponent has left")
    await expect(page.locator(".waiting .primary")).to_have_text("Find an opponent")
    assert "Looking" not in await in_room.ever_shown(page)
    await page.get_by_role("link", name="Back to the result").click()
    await expect(page.locator(".result h2")).to_have_text("You win!")


async def test_whoever_returns_to_their_own_offer_is_asked_again(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    await pages.start_against(rival, page, server.url)
    await rival.request("resign")
    await pages.press(page, "Rematch")
    await expect(page.locator(".waiting")).to_be_visible()
    address = page.url
    await page.goto("about:blank")
    assert (await rival.request("rematch"))["phase"] == "waiting"
    await page.goto(address)
    await expect(page.locator(".waiting h2")).to_have_text(named("{} wants a rematch!", "Bo"))
    await in_room.start(page)
