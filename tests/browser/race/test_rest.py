"""A board at rest costs no frames."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser import pages

COUNT_FRAMES = """window.calls = 0;
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => (calls++, callback(time)));"""
# It settles once the clock has moved on three times running with so few frames for each.
RESTS = """(most) => new Promise((resolve) => {
    let [before, quiet] = [-Infinity, 0];
    new MutationObserver(() => {
        quiet = calls - before <= most ? quiet + 1 : 0;
        before = calls;
        if (quiet === 3) resolve();
    }).observe(document.querySelector(".time"), { childList: true });
})"""
ENDLESS = """() => document.getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime === Infinity).length"""


@pytest.fixture
async def match(serve, visitors, connect):
    async def start(**settings):
        server, page = await serve(), await visitors.page()
        rival = await connect(server)
        await page.add_init_script(COUNT_FRAMES)
        await pages.start_against(rival, page, server.url, **settings)
        await rival.until(lambda room: room["starts_at"])
        return page, rival

    return start


async def test_at_rest_only_the_clock_asks_for_frames_even_with_a_hint(match):
    page, rival = await match()
    await pages.play_move(page)
    await page.locator(".near .board[data-hint*=',']").wait_for()
    await page.evaluate(RESTS, 1)
    assert await page.evaluate(ENDLESS) == 0
    await pages.expect_board(page, 0, (await playing.move(rival))["board"])


async def test_a_falling_piece_takes_one_frame_for_each_row(match):
    page, rival = await match(mode="blocks")
    await page.evaluate(RESTS, 3)
    await page.keyboard.press("Space")
    assert "DDD" in (await rival.receive("moved"))["move"]


async def test_a_held_key_repeats_on_a_board_that_was_at_rest(match):
    page, rival = await match(mode="blocks")
    await pages.my_turn(page)
    await page.keyboard.down("ArrowLeft")
    await page.locator(".near [aria-selected=true]:first-child").first.wait_for(state="attached")
    await page.keyboard.press("Space")
    assert "LLL" in (await rival.receive("moved"))["move"].replace("D", "")


async def test_the_last_seconds_throb_without_an_endless_animation(match):
    page, _ = await match(seconds=10)
    await expect(page.locator(".race.urgent")).to_be_visible()
    await page.wait_for_function("() => document.querySelector('.time').getAnimations().length")
    assert await page.evaluate(ENDLESS) == 0
