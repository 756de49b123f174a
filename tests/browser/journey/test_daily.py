"""The daily board: the streak, the result and the ranking."""

import json

from playwright.async_api import expect

from tests.browser import audit, in_room, pages
from tests.playing import skip_time

DAY_MS = 86_400_000


async def test_a_browsers_streak_goes_on_and_the_first_try_is_ranked(server, connect, visitors):
    now = (await (await connect(server)).request("ping"))["now"]
    await skip_time(server, DAY_MS - now % DAY_MS + 1000)
    page = await visitors.open(server.url, pages.PHONE, **pages.STILL)
    tile, result = page.locator(".home-daily"), page.locator(".result")
    figures = page.locator(".figures:not(.highlights) strong")
    await expect(tile).to_contain_text("One minute")
    kept = json.dumps({"day": now // DAY_MS, "today": 7, "best": 7, "streak": 4})
    await page.evaluate("kept => localStorage.setItem('gemrace.daily', kept)", kept)
    await page.reload()
    await expect(tile).to_contain_text("New board! Streak: 4")

    await tile.click()
    board = await pages.my_turn(page)
    await in_room.resign(page)
    await expect(result).to_contain_text("A game with no move does not count.")
    await expect(figures).to_have_text(["\N{EN DASH}", "7", "4"])
    await pages.press(page, "Try again")
    await expect(result).to_have_count(0)
    assert await pages.my_turn(page) == board
    await pages.play_move(page)
    code, best = page.url[-6:], f"{await pages.score(page, 0):,}"
    await in_room.resign(page)
    await expect(result).to_contain_text("Your best! Place 1 of 1")
    await expect(figures).to_have_text([best, best, "5"])

    await page.get_by_role("link", name="Ranking").click()
    await expect(page.locator(".mine strong")).to_have_text(best)
    await expect(page.locator(".mine a")).to_have_count(0)
    await skip_time(server, DAY_MS + 180_000)
    await page.reload()
    await expect(page.locator(".mine a")).to_have_attribute("href", f"#replay={code}&seat=0")
    await expect(figures).to_have_text(["\N{EN DASH}", best, "5"])
    await audit.check(page, "daily ranking")
