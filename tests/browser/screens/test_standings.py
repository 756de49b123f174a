"""The ratings screen: the player's card, the leaderboards and recent matches."""

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.pages import STILL
from tests.playing import all_ready, ended, lose

MARKUP = "<img src=x> #&:"
CRAMPED_MODES = """() => {
    return [...document.querySelectorAll(".ratings, .ratings > *, .choice, .choice label")]
        .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent);
}"""


async def play_rated(winner, loser, games):
    for player in (winner, loser):
        await player.request("queue")
    await all_ready(winner, loser)
    for game in range(games):
        for player in (winner, loser) if game else ():
            await player.request("rematch")
        await lose(loser)
        await ended(winner)
        await winner.request("profile")


async def open_ratings_as(client, visitors, server, **options):
    page = await visitors.page(**STILL, **options)
    await pages.become(page, client)
    await page.goto(f"{server.url}#ratings")
    return page


async def test_rated_matches_lead_to_the_podium_and_are_listed(server, connect, visitors):
    ada, rival = await connect(server, "Ada"), await connect(server, MARKUP)
    await play_rated(ada, rival, 4)
    page = await open_ratings_as(ada, visitors, server)
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()
    await play_rated(rival, ada, 1)
    last = (await ada.request("profile"))["recent"][0]
    await page.reload()

    rating = f"{last['rating']:,}"
    await expect(page.locator(".podium .name")).to_have_text(["Ada", MARKUP])
    await expect(page.locator(".podium .avatar")).to_have_count(2)
    await expect(page.locator(".podium .mine")).to_have_text(f"1Adayou{rating}games: 5")
    await expect(page.locator(".ratings strong").first).to_have_text(rating)
    await page.get_by_role("radio", name="Blocks").check()
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()

    matches = page.locator(".past-matches li")
    await expect(matches.get_by_role("img", name="Won")).to_have_count(4)
    await expect(matches.first.get_by_role("img", name="Lost")).to_be_visible()
    await expect(matches.first).to_contain_text(f"{MARKUP}\N{MINUS SIGN}{-last['change']}")
    replay = matches.first.get_by_role("link", name="Replay")
    await expect(replay).to_have_attribute("href", f"#replay={last['room']}&seat={last['seat']}")
    await matches.first.get_by_role("link", name="Race my ghost").click()
    await expect(page.locator(".far .nameplate")).to_contain_text("Ada")


async def test_a_leaderboard_that_fails_can_be_tried_again(serve, visitors):
    server, page = await serve(), await visitors.page(**STILL)
    await page.route("**/api/leaderboard*", lambda route: route.fulfill(body="cut of"), times=1)
    await page.goto(f"{server.url}#ratings")
    await pages.press(page, "Try again")
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_every_language_fits_a_phone(language, serve, connect, visitors):
    server = await serve()
    players = [await connect(server, name) for name in (None, audit.LONG_NAME, "Bo", None)]
    await play_rated(*players[:2], 5)
    await play_rated(*players[2:], 6)
    page = await open_ratings_as(players[3], visitors, server, locale=language)
    await expect(page.locator(".chasers .mine")).to_be_visible()
    await expect(page.locator(".past-matches")).to_be_visible()
    await audit.check(page, "ratings")
    if language != "en":
        await expect(page.get_by_text(players[0].name)).to_have_count(0)

    for name, code, shown in [
        ("own code", None, "dialog input"),
        ("comparison", f"{players[1].token}:{audit.LONG_NAME}", ".going"),
        ("nobody", f"{'a' * 32}:{'W' * 24}", ".adoption .warning"),
    ]:
        if code:
            await page.locator(".transfer input").fill(code)
        await page.locator(".transfer form button" if code else ".transfer .tile").click()
        await expect(page.locator(shown).first).to_be_visible()
        await audit.check(page, name)
        await page.keyboard.press("Escape")
    assert await page.evaluate(CRAMPED_MODES) == []
