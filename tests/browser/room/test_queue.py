"""Waiting for a quick match, and warming up meanwhile."""

from playwright.async_api import expect

from tests.browser import in_room, pages
from tests.browser.pages import STILL
from tests.playing import all_ready, skip_time
from tests.processes import eventually


async def warm_up(page):
    await page.get_by_role("button", name="Warm up against a bot").click()
    await expect(page.locator(".far .tag")).to_have_text("bot")
    await expect(page.locator(".stakes")).to_contain_text("still searching")


async def test_the_search_counts_who_is_online_and_its_link_brings_a_friend(
    serve, connect, visitors
):
    server = await serve()
    page, friend = await visitors.page(**STILL), await visitors.page(**STILL)
    await connect(server)
    await connect(server)
    await in_room.enter(page, server.url, "queue")
    await expect(page.locator(".crowd")).to_have_text("3 online")
    await pages.follow(friend, await page.get_by_label("Invite link").input_value())
    assert await pages.my_turn(page) == await pages.my_turn(friend)


async def test_a_pairing_ends_the_warm_up_and_nobody_seems_away(serve, connect, visitors):
    server = await serve()
    page, other = await visitors.page(**STILL), await visitors.page(**STILL)
    await pages.follow(other, f"{server.url}#join={await pages.create_room(server.url)}")
    code = await in_room.enter(page, server.url, "queue")
    await warm_up(page)
    await pages.press(page, "End warm-up")
    await warm_up(page)
    await page.reload()
    await pages.play_move(page)

    for each in (page, other):
        await in_room.record_text(each)
    await other.evaluate("code => { location.hash = 'join=' + code }", code)
    await pages.my_turn(other)
    await expect(page.locator(".far .tag")).to_have_count(0)
    await expect(page.locator(".stakes")).to_be_empty()
    await (await connect(server)).request("watch", room=code)
    for each in (page, other):
        await expect(each.locator(".audience")).to_have_text("1 watching")
        shown = (await in_room.ever_shown(each)).lower()
        assert "first to" in shown
        assert "away" not in shown
        assert "offline" not in shown


async def test_the_search_goes_on_past_the_result_of_a_warm_up(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    await in_room.enter(page, server.url, "queue")
    await warm_up(page)
    await skip_time(server, 130_000)
    await expect(page.locator(".result")).to_contain_text("The search goes on.")
    await expect(page.locator(".result .button")).to_have_text(["Warm up again"])
    await rival.request("queue")
    await all_ready(rival)
    await expect(page.locator(".far .name")).to_have_text("Bo")
    await expect(page.locator(".result")).to_have_count(0)
    assert rival.room["rated"]


async def test_a_place_that_was_lost_is_explained_and_can_be_taken_again(serve, connect, visitors):
    server = await serve()
    page = await visitors.page(**STILL)
    code = await in_room.enter(page, server.url, "queue", mode="collapse")
    await warm_up(page)
    token = await page.evaluate("JSON.parse(localStorage['gemrace.profile']).token")
    elsewhere = await connect(server, token=token)
    await elsewhere.request("join", room=code)
    await elsewhere.request("leave")
    await expect(page.locator("h2")).to_have_text("You are no longer in the queue")
    await pages.press(page, "Find an opponent")
    await expect(page.locator(".waiting")).to_contain_text("Looking for an opponent")
    await expect(page.locator(".briefing")).to_contain_text("Collapse")


async def test_a_hidden_page_is_called_by_its_title_and_is_not_ready(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    await in_room.enter(page, server.url, "queue")
    usual = await page.title()
    await in_room.hide(page)
    await rival.request("queue")
    await expect(page).to_have_title(in_room.named("🔔 {} is here to play!", "Bo"))
    mine = page.locator(".seat").first
    await expect(mine).to_contain_text("Not ready")
    await in_room.hide(page, False)
    await expect(page).to_have_title(usual)
    await expect(mine.locator(".ready")).to_be_visible()
    await in_room.hide(page)
    await expect(mine).to_contain_text("Not ready")

    await rival.send("ready")
    await expect(page.locator(".seat").last.locator(".ready")).to_be_visible()
    await expect(mine).to_contain_text("Not ready")
    await in_room.hide(page, False)
    await expect(page.locator(".race")).to_be_visible()


async def test_a_hidden_page_leaves_alone_what_its_player_does_elsewhere(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server)
    code = await in_room.enter(page, server.url, "queue")
    await in_room.hide(page)
    await rival.request("queue")
    await rival.until(lambda room: None not in room["players"])
    token = await page.evaluate("JSON.parse(localStorage['gemrace.profile']).token")
    elsewhere = await connect(server, token=token)
    await elsewhere.request("join", room=code)
    await elsewhere.request("ready")
    await expect(page.locator(".seat").first.locator(".ready")).to_be_visible()
    await rival.send("ready")
    await expect(page.locator(".race")).to_be_visible()


async def test_a_waiter_keeps_queueing_after_a_reload_but_not_after_going(serve, visitors):
    server = await serve()
    page = await visitors.page(**STILL)
    await in_room.enter(page, server.url, "queue")
    await page.reload()
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    assert await server._node.public_list.listings(False)
    await page.goto("about:blank")

    async def unlisted():
        return not await server._node.public_list.listings(False)

    await eventually(unlisted)
