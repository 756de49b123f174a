"""Painting a level, and never losing it."""

import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.browser import pages
from tests.browser.in_editor import (
    link_to,
    named,
    open_editor,
    open_room,
    pick,
    pick_preset,
    rows,
    tile,
)

BLANK = ["????"] * 4
LEVEL = ["#???", "????", "???2", "1??#"]


@pytest.fixture
async def visit(serve, visitors):
    server = await serve()

    def with_level(level, **options):
        return open_editor(visitors, server, link_to({"mode": "swap", "level": level}), **options)

    return with_level


async def centre(page, row, column):
    box = await tile(page, row, column).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def slide(page, *cells):
    """A real finger, which the browser may take for scrolling."""
    touch = partial((await page.context.new_cdp_session(page)).send, "Input.dispatchTouchEvent")
    points = [await centre(page, *cell) for cell in cells]
    await touch({"type": "touchStart", "touchPoints": points[:1]})
    for point in points[1:]:
        await touch({"type": "touchMove", "touchPoints": [point]})
    await touch({"type": "touchEnd", "touchPoints": []})


async def test_a_level_is_painted_by_pointer_and_keyboard(visit):
    page, wire = await visit(BLANK)
    await tile(page, 1, 1).hover()
    await page.mouse.down()
    await page.mouse.move(**await centre(page, 1, 3))
    await page.mouse.up()
    await pick(page, "Bomb, red square")
    await tile(page, 4, 1).click()
    for key in ("ArrowRight", "3", "ArrowRight", "ArrowUp", "Space"):
        await page.keyboard.press(key)
    assert (await open_room(page, wire))["settings"]["level"] == ["###?", "????", "??s?", "s3??"]


async def test_a_finger_scrolls_without_painting_and_paints_by_tap_or_stroke(visit):
    page, _ = await visit(BLANK, viewport={"width": 360, "height": 520}, has_touch=True)
    await tile(page, 3, 1).tap()
    await slide(page, (1, 1), (1, 3), (2, 3))
    await expect(tile(page, 2, 3)).to_have_attribute("data-cell", "#")
    painted = ["###?", "??#?", "#???", "????"]
    assert (await rows(page), await page.evaluate("scrollY")) == (painted, 0)
    await slide(page, (4, 4), (3, 4), (2, 4), (1, 4))
    await expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    assert await rows(page) == painted


async def test_every_kind_of_change_is_undone_and_redone_even_after_a_reload(visit):
    page, _ = await visit(LEVEL)

    async def stroke():
        await tile(page, 2, 1).drag_to(tile(page, 2, 4))

    async def shown():
        board = await rows(page) if await page.locator(".maker-grid").is_visible() else None
        mode = await page.locator(".maker-modes :checked").input_value()
        return board, mode, await page.locator(".maker-gist").inner_text()

    seen = [await shown()]
    for change in (
        stroke,
        partial(pages.press, page, "Clear the board"),
        partial(named(page, "width").fill, "6"),
        partial(pick_preset, page, "Vault"),
        partial(pick, page, "Blocks"),
    ):
        await change()
        assert await shown() not in seen
        seen.append(await shown())
    await page.reload()
    await expect(page.locator(".maker")).to_be_visible()
    assert await shown() == seen[-1]

    undo = [partial(pages.press, page, "Undo"), partial(page.keyboard.press, "Control+z")]
    for step, expected in enumerate(reversed(seen[:-1])):
        await undo[step % 2]()
        assert await shown() == expected
    redo = [partial(page.keyboard.press, keys) for keys in ("Control+y", "Meta+Shift+Z")]
    redo.append(partial(pages.press, page, "Redo"))
    for step, expected in enumerate(seen[1:]):
        await redo[step % 3]()
        assert await shown() == expected
    await expect(page.get_by_role("button", name="Redo")).to_be_disabled()


async def test_the_level_outlasts_a_smaller_size_another_mode_and_its_room(visit):
    page, wire = await visit(LEVEL)
    await named(page, "width").fill("3")
    await named(page, "height").fill("3")
    await tile(page, 2, 2).click()
    assert await rows(page) == ["#??", "?#?", "???"]
    await pick(page, "Blocks")
    await pick(page, "Collapse")
    await open_room(page, wire)
    await page.go_back()
    await named(page, "height").fill("4")
    for _ in range(2):
        await page.get_by_role("button", name=re.compile("Width.*more")).click()
    assert await rows(page) == ["#????", "?#???", "???2?", "1??#?"]


async def test_a_link_can_be_undone_and_each_tab_keeps_its_own_work(visit):
    page, _ = await visit(LEVEL)
    address = page.url.split("#")[0]
    await tile(page, 2, 2).click()
    mine = await rows(page)
    tab = await pages.open_tab(page.context, address + link_to({"mode": "swap", "level": BLANK}))
    await expect(tile(tab, 1, 1)).to_have_attribute("data-cell", "?")
    await page.reload()
    await expect(page.locator(".maker")).to_be_visible()
    assert await rows(page) == mine
    await pages.press(tab, "Undo")
    assert await rows(tab) == mine


async def test_a_damaged_draft_gives_a_fresh_board(visit):
    page, _ = await visit(LEVEL)
    await tile(page, 2, 2).click()
    await page.evaluate("""() => {
        sessionStorage.setItem("gemrace.draft", '{"steps": [{"mode": "swap"}, null], "at": 0}');
        localStorage.setItem("gemrace.draft", '{"steps": [');
    }""")
    await page.reload()
    await expect(page.locator(".maker")).to_be_visible()
    assert await rows(page) == ["?" * 8] * 8
