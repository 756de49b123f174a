"""Ghost races and series."""

from playwright.async_api import expect

from tests.browser import in_room, pages
from tests.browser.pages import STILL
from tests.playing import ended, move, skip_time, start_match

MARKUP = "<img src=x>"


async def challenge_link(page):
    await pages.press(page, "Challenge a friend")
    link = await page.get_by_label("Link to race this ghost").input_value()
    await pages.press(page, "Close")
    return link


async def test_a_challenge_link_starts_a_race_against_the_recording(server, connect, visitors):
    ada, rival = await visitors.page(**STILL), await connect(server, MARKUP)
    code = await pages.start_against(rival, ada, server.url, pace_ms=0)
    first_board = await pages.my_turn(ada)
    await skip_time(server, 20_000)
    score = (await move(rival))["score"]
    await in_room.resign(ada)
    assert (await challenge_link(ada)).endswith(f"ghost={code}&seat=1")
    await ada.goto(f"{server.url}#watch={code}")
    await expect(ada.locator(".race:not(.seated)")).to_be_visible()
    link = await challenge_link(ada)
    assert link.endswith(f"ghost={code}&seat=0")

    bo = await visitors.page(**STILL)
    await pages.become(bo, await connect(server, "Bo"))
    await bo.goto(link)
    await pages.press(bo, "Join the race")
    assert await pages.my_turn(bo) == first_board
    await expect(bo.locator(".far .nameplate")).to_have_text(f"{MARKUP}recording")
    stakes = bo.locator(".stakes")
    await expect(stakes).to_have_text(in_room.named(f"{{}} set {score} to beat", MARKUP))
    address = bo.url
    await bo.reload()
    await pages.my_turn(bo)
    await skip_time(server, 60_000)
    for place in (stakes, bo.locator(".callout")):
        await expect(place).to_have_text(in_room.named(f"{{}} finished on {score}", MARKUP))
    await pages.expect_board(bo, 1, rival.room["players"][0]["board"])
    assert bo.url == address

    await in_room.resign(bo)
    await expect(bo.locator(".result h2")).to_contain_text("(recording)")
    await expect(bo.locator(".result")).to_contain_text("those of the recorded match")
    await pages.press(bo, "Try again")
    assert await pages.my_turn(bo) == first_board
    await in_room.resign(bo)
    await pages.press(bo, "Challenge a friend")
    await bo.get_by_role("link", name="Bo", exact=True).click()
    await expect(bo.locator(".far .nameplate")).to_have_text("Borecording")


async def test_a_link_to_a_missing_or_live_match_is_explained(serve, connect, visitors):
    server = await serve()
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    code = await start_match(ann, bob)
    page = await visitors.page(**STILL)
    await pages.become(page, await connect(server))
    await page.goto(f"{server.url}#ghost=ZZZZZZ&seat=0")
    await expect(page.get_by_text("The match behind this link was not found.")).to_be_visible()
    await page.goto(f"{server.url}#ghost={code}&seat=nonsense")
    await expect(page.get_by_text("That match has not ended")).to_be_visible()
    await expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", f"#watch={code}")
    await ann.request("resign")
    await page.reload()
    await pages.press(page, "Join the race")
    await expect(page.locator(".far .nameplate")).to_have_text("Bobrecording")
    visitors.expect_statuses(404)


async def test_a_series_is_shown_from_each_viewers_side(server, connect, visitors):
    page, rival = await visitors.page(**STILL), await connect(server, MARKUP)
    code = await pages.start_against(rival, page, server.url)
    await expect(page.locator(".series")).to_have_count(0)
    await rival.request("resign")
    await expect(page.locator(".result")).to_contain_text("Series 1:0")
    analysis = page.get_by_role("link", name="Analysis")
    await expect(analysis).to_have_attribute("href", f"#replay={code}&analyse&seat=1")
    second = await rival.request("rematch")
    await pages.press(page, "Accept the rematch")
    fan = await visitors.open(f"{server.url}#watch={second['room']}", **STILL)
    await expect(page.locator(".series")).to_have_text("Series 1:0")
    await expect(fan.locator(".series")).to_have_text("Series 0:1")
    await rival.send("resign")
    await ended(rival)
    await expect(page.locator(".result")).to_contain_text("Series 2:0")
    await expect(fan.locator(".result")).to_contain_text("Series 0:2")


async def test_commentary_lets_taps_through_and_goes(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(pages.PHONE), await connect(server, "W" * 24)
    await pages.start_against(rival, page, server.url)
    await rival.close()
    call = page.locator(".callout p")
    await expect(call).to_contain_text("is offline")
    await expect(call).to_have_css("pointer-events", "none")
    await expect(call).to_be_hidden()
