"""Blocks mode against a server: keys, touch, reloading, watching, topping out and hints."""

import pytest
from playwright.async_api import expect

from gemrace_core import new_game
from tests.browser import audit, pages
from tests.browser.pages import PHONE, SIDEWAYS, Wire

SETTINGS = {"mode": "blocks"}
FIGHT = {"garbage": True, "hold": True}


@pytest.fixture
async def match(serve, visitors, connect):
    """Starts a page's match in seat 1, against a client."""

    async def start(page=None, **settings):
        server = await serve()
        rival, page = await connect(server), page or await visitors.page()
        code = await pages.start_against(rival, page, server.url, **SETTINGS | settings)
        await rival.until(lambda room: room["starts_at"])
        await pages.my_turn(page)
        return page, rival, f"{server.url}#{{}}={code}"

    return start


async def expect_pieces(page, seat, pieces):
    strip = pages.side(page, seat).locator(".next")
    await expect(strip).to_have_attribute("data-pieces", pieces[1:])


async def expect_held(page, seat, piece):
    await expect(pages.side(page, seat).locator(".held")).to_have_attribute("data-pieces", piece)


async def test_quick_paths_are_sent_in_order_and_survive_a_reload(match, visitors):
    page, wire = await visitors.page(), Wire()
    await wire.attach(page)
    page, rival, _ = await match(page, pace_ms=600)
    await expect(page.locator(".near [aria-selected=true]")).to_have_count(4)
    for key in ["ArrowLeft", "Space", "x", "Space", "ArrowRight", "z", "Space"]:
        await page.keyboard.press(key)
    moves = [await rival.receive("moved") for _ in range(3)]
    assert [moved["move"].replace("D", "") for moved in moves] == ["L", "U", "RC"]
    await pages.expect_board(page, 1, moves[-1]["board"])
    assert wire.heard("error") == []

    await page.reload()
    assert await pages.my_turn(page) == moves[-1]["board"]
    await expect_pieces(page, 1, moves[-1]["pieces"])
    await page.keyboard.press("Space")
    assert (await rival.receive("moved"))["n"] == 3


async def test_a_phone_steers_with_buttons_and_nothing_overflows(match, visitors):
    page, rival, _ = await match(await visitors.page(PHONE, has_touch=True), **FIGHT)
    # The hold and a fight's meter take their height from the well, whose cells keep 19 pixels.
    assert (await pages.own_board(page).bounding_box())["height"] >= 380
    for viewport in (PHONE, SIDEWAYS):
        await page.set_viewport_size(viewport)
        for name in ["Hold", "Turn", "Turn back", "Left", "Right", "Down", "Drop"]:
            button = page.get_by_role("button", name=name, exact=True)
            box = await button.bounding_box()
            assert min(box["width"], box["height"]) >= 44, name
            await button.tap()
        moved = await rival.receive("moved")
        assert "D" in moved["move"]
        assert moved["move"].replace("D", "") == "HUCLR"
        await expect_held(page, 1, moved["held"])
    await page.get_by_role("button", name="Left", exact=True).tap()
    while (steered := await rival.receive("steered"))["n"] < 2:
        pass  # of a piece that has landed since
    assert steered["n"] == 2
    await audit.fits(page, "blocks")


async def test_a_spectator_and_the_replay_show_each_well_with_its_held_and_next_pieces(match):
    page, rival, address = await match(hold=True)
    await page.goto(address.format("watch"))
    await expect(page.locator(".race:not(.seated)")).to_be_visible()
    moved = await rival.request("move", n=0, move="HL")
    await expect_held(page, 0, moved["held"])
    await pages.expect_board(page, 0, moved["board"])
    await expect_pieces(page, 0, moved["pieces"])
    await expect(page.locator(".pad")).to_have_count(0)

    await rival.request("resign")
    await page.goto(address.format("replay"))
    await page.get_by_role("slider").press("End")
    await expect_held(page, 0, moved["held"])
    await pages.expect_board(page, 0, moved["board"])
    await expect_pieces(page, 0, moved["pieces"])
    await page.get_by_role("slider").press("Home")
    await expect_held(page, 0, "")
    await expect_pieces(page, 1, new_game(pages.SEED, SETTINGS).pieces)


async def test_topping_out_is_shown_and_a_rematch_starts_afresh(match):
    page, rival, _ = await match(height=4)
    over = False
    while not over:
        await pages.my_turn(page)
        await page.keyboard.press("Space")
        over = (await rival.receive("moved"))["over"]
    await expect(page.locator(".near .over")).to_have_text("Topped out")
    await expect(page.locator(".near .over")).to_be_visible()
    await rival.request("resign")
    await rival.request("rematch")
    await pages.press(page, "Accept the rematch")
    await expect(page.locator(".near .over")).to_be_hidden()
    await pages.my_turn(page)
    await page.keyboard.press("Space")
    moved = await rival.receive("moved")
    assert (moved["n"], moved["board"].count(".")) == (0, 36)


async def test_the_hint_shows_where_to_land(match, visitors):
    page, wire = await visitors.page(), Wire()
    await wire.attach(page)
    await match(page)
    await expect(page.locator(".near [aria-label$=hint]")).to_have_count(4)
    [step] = new_game(pages.SEED, SETTINGS).play(wire.heard("hint")[0]["move"]).steps
    shown = await pages.own_board(page).get_attribute("data-hint")
    assert set(map(int, shown.split(","))) == {cell for cell, _ in step.placed}
