"""What the result says, and presses that were meant for something else."""

import pytest
from playwright.async_api import expect

from tests.browser import pages
from tests.browser.in_room import named
from tests.browser.pages import PHONE, STILL, Wire
from tests.playing import skip_time

BLOCKS = {"mode": "blocks", "pace_ms": 0}
NOTE_CLICKS = """() => {
    window.pressed = [];
    addEventListener("click", ({ target }) => {
        if (target.closest(".result .button, .exit a, dialog .button")) pressed.push(target);
    }, true);
}"""
WHEN_IT_APPEARS = """(selector) => new Promise((done) => {
    new MutationObserver((_, observer) => {
        const button = document.querySelector(selector);
        if (!button) return;
        observer.disconnect();
        const { x, y, width, height } = button.getBoundingClientRect();
        button.focus();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        done({ touchable: button.contains(hit), focusable: document.activeElement === button });
    }).observe(document.body, { subtree: true, childList: true });
})"""
OUT_OF_REACH = {"touchable": False, "focusable": False}


async def reach_as_it_appears(page, selector, cause):
    """Whether a finger or a key could press a button in the very instant that it appears."""
    await page.evaluate(f"selector => {{ window.reach = ({WHEN_IT_APPEARS})(selector) }}", selector)
    await cause
    return await page.evaluate("reach")


async def test_a_win_is_celebrated_with_its_highlights_even_after_a_reload(
    serve, connect, visitors
):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    code = await pages.start_against(rival, page, server.url, pace_ms=0, kinds=4, target=0)
    for _ in range(3):
        await pages.play_move(page)
    await rival.request("resign")
    moves = [each["steps"] for each in rival.seen if each["type"] == "moved"]
    figures = [
        f"×{max(map(len, moves))}",
        f"+{max(sum(step['points'] for step in steps) for steps in moves):,}",
        str(max(sum(len(step["cleared"]) for step in steps) for steps in moves)),
    ]
    await expect(page.locator(".result.won .highlights strong")).to_have_text(figures)
    await page.reload()
    await expect(page.locator(".result.won .highlights strong")).to_have_text(figures)
    await expect(page.locator(".reason")).to_have_text(named("{} resigned.", "Bo"))
    await expect(page.locator(".result .primary")).to_have_text(["Rematch"])
    await expect(page.locator(".result .button")).to_have_count(4)
    replay = page.get_by_role("link", name="Watch replay")
    await expect(replay).to_have_attribute("href", f"#replay={code}&seat=1")


@pytest.mark.parametrize(
    ("settings", "ending"),
    [({"moves": 1}, "Both boards ran out of moves."), ({}, "Time ran out.")],
)
async def test_a_loss_on_a_tie_break_is_explained(serve, connect, visitors, settings, ending):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server, "Bo")
    await pages.start_against(rival, page, server.url, target=0, **settings)
    await rival.request("move", n=0, move=pages.legal_moves(await pages.my_turn(page))[0])
    await pages.play_move(page)
    await skip_time(server, 130_000)
    reason = named(ending + " Level on points, but {} got there first.", "Bo")
    await expect(page.locator(".result.lost .reason")).to_have_text(reason)
    await expect(page.locator(".shower")).to_have_count(0)


async def test_a_late_tap_or_key_presses_nothing_on_the_result(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(PHONE, **STILL), await connect(server)
    await pages.start_against(rival, page, server.url, **BLOCKS)
    await pages.my_turn(page)
    await page.evaluate(NOTE_CLICKS)
    await page.keyboard.down("Enter")
    ending = rival.request("resign")
    assert await reach_as_it_appears(page, ".result .primary", ending) == OUT_OF_REACH
    await expect(page.locator(".match [inert]")).to_have_count(0)
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await page.keyboard.press("Space")
    assert await page.evaluate("pressed.length") == 0
    await pages.press(page, "Rematch")
    await expect(page.locator(".waiting")).to_be_visible()


async def test_a_double_tap_does_not_resign_and_space_goes_back_to_the_game(
    serve, connect, visitors
):
    server = await serve()
    page, rival, wire = await visitors.page(PHONE, **STILL), await connect(server), Wire()
    await wire.attach(page)
    await pages.start_against(rival, page, server.url, **BLOCKS)
    await pages.my_turn(page)
    double_tap = page.get_by_role("button", name="Resign").dblclick()
    assert await reach_as_it_appears(page, "dialog > :last-child", double_tap) == OUT_OF_REACH
    await pages.press(page, "Keep playing")

    async def space_drops_a_piece():
        before = await pages.my_turn(page)
        await page.keyboard.press("Space")
        await expect(pages.own_board(page)).not_to_have_attribute("data-board", before)
        await expect(page.locator("dialog")).to_have_count(0)

    await space_drops_a_piece()
    await pages.press(page, "Menu")
    await pages.press(page, "Close")
    await space_drops_a_piece()
    await pages.press(page, "Menu")
    await page.keyboard.press("Escape")
    await space_drops_a_piece()
    assert not wire.heard("ended")

    await pages.press(page, "Resign")
    await rival.request("resign")
    await expect(page.locator(".result h2")).to_be_focused()
