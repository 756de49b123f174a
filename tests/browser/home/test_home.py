"""The title screen, and the two steps of choosing."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser import at_home, audit, pages
from tests.browser.sources import CLIENT
from tests.playing import all_ready

PRESETS = json.loads((CLIENT / "levels/presets.json").read_text("utf-8"))
CONTROLS = ":is(a, button, input, select, textarea, summary):visible"
# Each picture in sixteen squares, so that pictures which differ only in detail count as alike.
COARSE = """pictures => pictures.map((picture) => {
    const pen = new OffscreenCanvas(4, 4).getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, 4, 4);
    return [...pen.getImageData(0, 0, 4, 4).data];
})"""
DAILY_RECORDS = """async ([progress, times]) => {
    const { dailyRecord } = await pageModule("session/progress.js");
    return times.map((time) => dailyRecord(progress, time));
}"""


async def test_a_phone_has_seven_controls_and_one_tap_to_a_game(serve, visitors):
    page = await visitors.open((await serve()).url, pages.PHONE, has_touch=True)
    await expect(page.locator(".home-player .avatar")).to_be_visible()
    await expect(page.locator(CONTROLS)).to_have_count(7)
    for control in await page.locator(CONTROLS).all():
        await expect(control).to_be_in_viewport(ratio=1)
    await page.locator(".primary").tap()
    await pages.my_turn(page)
    await page.go_back()
    await expect(page.locator(".primary")).to_contain_text("Back to your match")
    await expect(page.locator(CONTROLS)).to_have_count(7)


async def test_everything_else_is_a_tap_or_two_away(serve, visitors):
    page = await visitors.open((await serve()).url, pages.PHONE, **pages.STILL)
    await pages.press(page, "Menu")
    await expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", "#live")
    for name, address in (("Ratings", "#ratings"), ("Open a replay file", "#replay")):
        await expect(page.get_by_role("link", name=name)).to_have_attribute("href", address)
    await pages.press(page, "How to play")
    await expect(page.get_by_role("dialog")).to_contain_text("Five in a line")
    await page.keyboard.press("Escape")
    await at_home.rename(page, "W" * 24)
    await expect(page.locator(".home-player .name")).to_have_text("W" * 24)
    await audit.fits(page, "a long name")
    await page.locator(".primary").click()
    await expect(page.locator(".near .name")).to_have_text("W" * 24)


async def test_what_and_whom_are_two_steps_and_home_repeats_the_choice(serve, visitors):
    page = await visitors.open((await serve()).url, **pages.STILL)
    await page.get_by_role("link", name="Choose a game").click()
    await page.get_by_role("link", name="Collapse").click()
    await expect(page.get_by_role("heading", name="With whom?")).to_be_focused()
    await expect(page.locator(".primary")).to_contain_text("Quick match")
    await page.go_back()
    await page.get_by_role("link", name="Blitz").click()
    await expect(page.locator(".primary")).to_contain_text("Invite a friend")
    await expect(page.get_by_text("Quick match")).to_have_count(0)
    await page.go_back()
    await page.get_by_role("link", name="Blocks").click()
    await page.locator(".primary").click()
    await expect(page.locator(".waiting")).to_be_visible()
    await page.evaluate("location.hash = ''")
    await expect(page.locator(".home-start")).to_have_text("Play nowBlocks · Quick match")
    await page.evaluate("location.hash = 'play=constructor'")
    await expect(page.get_by_role("link", name="Make your own")).to_be_visible()


async def test_a_host_opens_a_room_of_the_chosen_game_for_two_others(serve, connect, visitors):
    server = await serve()
    page = await visitors.open(server.url, **pages.STILL)
    await at_home.choose(page, "Host for two others", "heart")
    await page.wait_for_url(re.compile("#watch="))
    room = await (await connect(server)).request("join", room=page.url[-6:])
    assert (room["seat"], room["settings"]["level"]) == (0, PRESETS["heart"]["level"])


async def test_each_game_has_a_rule_and_a_picture_of_its_own(serve, visitors):
    page = await visitors.open(f"{(await serve()).url}#play")
    await expect(page.locator(".play-game")).to_have_count(len(PRESETS))
    assert len(set(await page.locator(".play-game small").all_inner_texts())) == len(PRESETS)
    pictures = await page.locator(".play-game canvas").evaluate_all(COARSE)
    for number, picture in enumerate(pictures):
        for other in pictures[:number]:
            assert sum(abs(a - b) for a, b in zip(picture, other, strict=True)) > 48 * 10


async def test_the_daily_tile_drops_todays_score_at_midnight(serve, visitors):
    server, page = await serve(), await visitors.page(**pages.STILL)
    late = datetime(2030, 1, 1, 23, 59, 58, tzinfo=UTC).timestamp() * 1000
    day = {"day": "2030-01-01", "best": 70, "first": 70, "place": 1, "players": 1}
    progress = {"daily": day, "best": 70, "streak": 1, "streak_day": "2030-01-01"}
    await page.goto(server.url)
    records = await page.evaluate(DAILY_RECORDS, [progress, [late, late + 3000, late + 86_403_000]])
    assert [(each["today"], each["streak"]) for each in records] == [(70, 1), (None, 1), (None, 0)]


async def test_a_mere_look_fetches_no_other_screen_and_a_stir_fetches_the_match(serve, visitors):
    server, page, asked = await serve(), await visitors.page(), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(server.url, wait_until="networkidle")
    assert set(re.findall(r"/screens/(\w+)/", "".join(asked))) == {"home"}
    async with page.expect_request("**/screens/match/screen.js"):
        await page.mouse.move(5, 5)
    assert all(url.startswith(server.url) for url in asked)


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_the_first_screens_fit_and_are_accessible(language, serve, connect, visitors):
    server = await serve()
    ada = await connect(server, audit.LONG_NAME)
    ended = (await ada.request("create", opponent="easy"))["room"]
    await all_ready(ada)
    await ada.request("resign")
    waiting = (await ada.request("create"))["room"]
    page = await visitors.page(pages.PHONE, locale=language, **pages.STILL)
    for address, part in {
        "play": ".play-game",
        "play=classic": ".play-bot",
        f"join={waiting}": ".invite-game",
        f"ghost={ended}": ".invite-score",
        "join=cut": ".invite-card",
        "join": ".code-card",
        "": ".home-player .avatar",
    }.items():
        await page.goto(f"{server.url}#{address}")
        await page.locator(part).first.wait_for()
        await audit.check(page, address)
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    await page.locator(".home-player").click()
    await audit.check(page, "name")
    await page.keyboard.press("Escape")
    await page.locator(".menu").click()
    await page.locator(".home-more button").click()
    await page.locator(".help").wait_for()
    await audit.check(page, "help")
