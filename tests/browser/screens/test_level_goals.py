"""Making a level with goals, ice and obstacles, and playing it alone."""

from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.in_editor import (
    close_dialog,
    entered,
    link_to,
    named,
    open_editor,
    open_tool,
    paste,
    pick,
    tile,
)

TEXT = (
    "??k??\n?????\n?o?N?\n?????\nice:\n.....\n12...\n.....\n.....\ngoals: 1=20 ice keys\nmoves: 25"
)


async def test_a_painted_level_is_kept_in_its_text_and_its_link(serve, visitors):
    server = await serve()
    page, wire = await open_editor(
        visitors, server, link_to({"mode": "swap", "level": ["?" * 5] * 4})
    )
    await open_tool(page, "goals")
    await named(page, "collect-1").fill("20")
    await named(page, "ice").check()
    await named(page, "keys").check()
    await named(page, "moves").fill("25")
    await audit.fits(page, "goals")
    await close_dialog(page)
    await pages.press(page, "Play alone")
    await expect(page.get_by_role("alert")).to_contain_text("that the board does not have")

    for brush, row, column in [
        ("key", 1, 3),
        ("stone", 3, 2),
        ("crate, hits to go: 3", 3, 4),
        ("ice", 2, 1),
        ("thick ice", 2, 2),
        ("thick ice", 4, 4),
        ("no ice", 4, 4),
    ]:
        await pick(page, brush)
        await tile(page, row, column).click()
    await expect(page.get_by_label("any gem, on thick ice")).to_have_count(1)
    await audit.fits(page, "a level with goals")
    await open_tool(page, "text")
    await expect(named(page, "level")).to_have_value(TEXT)
    await named(page, "level").fill("???\n???\n???\nGoals: 9=1 ice")
    await expect(page.locator("dialog .warning")).to_contain_text("9=1")
    await close_dialog(page)
    await paste(page, TEXT.replace("25", "30"))

    await open_tool(page, "share")
    link = await page.get_by_label("Link to this set-up").input_value()
    await close_dialog(page)
    await paste(page, "???\n???\n???")
    await page.goto(server.url + link[link.index("#") :])
    await expect(page.get_by_label("any gem, on thick ice")).to_have_count(1)
    await pages.press(page, "Play alone")
    room = await entered(page, wire)
    settings, lines = room["settings"], TEXT.splitlines()
    assert (room["solo"], settings["seconds"], settings["moves"]) == (True, 0, 30)
    assert (settings["level"], settings["ice"]) == (lines[:4], lines[5:9])
    assert settings["goals"] == {"collect": {"1": 20}, "ice": True, "keys": True}
