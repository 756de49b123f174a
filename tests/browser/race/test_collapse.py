"""Collapse mode: which gems light up, and taking them by mouse, keyboard and touch."""

import pytest
from playwright.async_api import expect

from tests.browser import pages
from tests.browser.pages import PHONE, Wire

LEVEL = ["11123", "12134", "11142", "33424", "33241"]
RING, BLOCK, LONE = [0, 1, 2, 5, 7, 10, 11, 12], [15, 16, 20, 21], 6


@pytest.fixture
async def match(serve, visitors, connect):
    """Starts a page's match in seat 1, against a client."""

    async def start(level=LEVEL, **options):
        server, page, wire = await serve(), await visitors.page(**options), Wire()
        rival = await connect(server)
        await wire.attach(page)
        await pages.start_against(rival, page, server.url, mode="collapse", level=level)
        await pages.my_turn(page)
        return page, rival, wire

    return start


async def expect_lit(page, cells):
    await expect(page.locator(".near [aria-selected=true]")).to_have_count(len(cells))
    for cell in cells:
        lit = page.locator(".near [role=gridcell]").nth(cell)
        await expect(lit).to_have_attribute("aria-selected", "true")


async def cleared(rival):
    return sorted((await rival.receive("moved"))["steps"][0]["cleared"])


async def test_a_group_lights_up_under_the_mouse_and_a_click_takes_it(match):
    page, rival, wire = await match()
    for cell, group in [(0, RING), (LONE, []), (21, BLOCK)]:
        await page.mouse.move(*(await pages.centres(page, [cell], 5))[0])
        await expect_lit(page, group)
    await pages.tap(page, [LONE, 21], 5)
    assert await cleared(rival) == BLOCK
    await expect(page.locator(".moves")).to_have_text(["Moves left: 29", "Moves left: 30"])
    assert wire.heard("error") == []


async def test_a_group_lights_up_under_the_cursor_and_space_takes_it(match):
    page, rival, _ = await match()
    await page.mouse.move(0, 0)
    await page.keyboard.press("ArrowUp")
    await expect_lit(page, RING)
    await page.keyboard.press("Space")
    assert await cleared(rival) == RING


async def test_one_touch_takes_a_board_of_one_colour(match):
    page, rival, _ = await match(["222"] * 3, viewport=PHONE, has_touch=True)
    await page.touchscreen.tap(*(await pages.centres(page, [4], 3))[0])
    assert await cleared(rival) == list(range(9))
    await expect(page.locator(".near .score")).to_have_text("81")
    assert await pages.overflowing(page) == []


async def test_a_hint_is_the_whole_group_and_does_not_wrap_around_an_edge(serve, visitors):
    page = await visitors.open((await serve()).url)
    script = """async (board) => {
        const { modes } = await pageModule("modes/index.js");
        return modes.collapse.hinted([2], { board }, { width: 3 }).sort();
    }"""
    assert await page.evaluate(script, "".join(["211", "121", "1#."])) == [1, 2, 5]
