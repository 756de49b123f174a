"""Home offers the room that the player sits in, for as long as the seat is theirs."""

import re

from playwright.async_api import expect

from tests.browser import at_home, pages


async def test_a_match_is_offered_after_back_a_reload_and_in_a_new_tab(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.open(server.url, **pages.STILL), await connect(server, "Ada")
    await pages.start_against(rival, page, server.url)
    offer = re.compile("Back to your match.*Ada")
    await page.go_back()
    await expect(page.locator(".home-start")).to_have_text(offer)
    await page.reload()
    await expect(page.locator(".home-start")).to_have_text(offer)
    await page.close()

    tab = await pages.open_tab(page.context, server.url)
    await tab.get_by_role("button", name="Back to your match").click()
    await pages.play_move(tab)
    await tab.go_back()
    await expect(tab.locator(".home-start")).to_have_text(offer)
    await rival.send("resign")
    await expect(tab.locator(".home-start")).to_contain_text("Play now")


async def test_back_to_the_step_before_a_match_offers_it_too(serve, visitors):
    page = await visitors.open((await serve()).url, **pages.STILL)
    await at_home.choose(page, "Easy")
    board = await pages.my_turn(page)
    await page.go_back()
    await page.get_by_role("link", name="Back to your match").click()
    assert await pages.my_turn(page) == board


async def test_a_waiting_room_is_offered_until_the_seat_is_freed(serve, connect, visitors):
    server = await serve()
    page, host = await visitors.page(**pages.STILL), await connect(server, "Ada")
    code = (await host.request("create"))["room"]
    await pages.follow(page, f"{server.url}#join={code}")
    await expect(page.locator(".waiting .primary")).to_be_visible()
    await page.close()
    tab = await pages.open_tab(page.context, server.url)
    await expect(tab.locator(".home-start")).to_have_text(re.compile("Back to your room.*Ada"))
    await host.request("kick")
    await tab.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    await expect(tab.locator(".home-start")).to_contain_text("Play now")


async def test_a_daily_match_that_ended_unseen_is_counted(serve, connect, visitors):
    server = await serve()
    page, elsewhere = await visitors.page(**pages.STILL), await connect(server)
    await pages.become(page, elsewhere)
    await page.goto(server.url)
    await page.locator(".home-daily").click()
    await pages.play_move(page)
    code = page.url[-6:]
    await page.goto("about:blank")
    await elsewhere.request("join", room=code)
    score = (await elsewhere.request("resign"))["scores"][0]
    await elsewhere.request("progress")  # answered only once the match has been counted
    await page.goto(server.url)
    await expect(page.locator(".home-daily")).to_contain_text(f"Today: {score:,} ")
    await expect(page.locator(".home-start")).to_contain_text("Play now")


async def test_another_players_match_and_damaged_notes_are_not_offered(serve, connect, visitors):
    server = await serve()
    other = await connect(server)
    room = await other.request("create")
    note = {"player": room["players"][0]["player"], "room": room["room"], "phase": "waiting"}
    page = await visitors.open(server.url, **pages.STILL)
    for notes in ([note, None, 7], "text"):
        await page.evaluate(
            "n => localStorage['gemrace.seats'] = JSON.stringify({notes: n})", notes
        )
        await page.reload()
        await expect(page.locator(".home-start:enabled")).to_contain_text("Play now")
