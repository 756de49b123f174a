"""The analysis in the replay viewer."""

import json

import pytest
from playwright.async_api import expect

from gemrace_core.modes import MODES
from tests.browser.pages import expect_board, press, side
from tests.core.replay.test_analysis import FOUR_OR_THREE
from tests.playing import move, start_match
from tests.processes import get


async def test_a_missed_special_is_marked_and_the_better_move_drawn(server, connect, visitors):
    ann, bob = await connect(server, "<img src=x>"), await connect(server)
    code = await start_match(ann, bob, seed="analysed", level=FOUR_OR_THREE)
    await bob.request("move", n=0, move=[2, 7])
    await ann.request("move", n=0, move=[12, 17])
    await ann.request("resign")
    page = await visitors.open(f"{server.url}#replay={code}")
    await press(page, "Analysis")
    await expect(page.locator(".analysis .seat-0")).to_contain_text("30% accuracy")
    await expect(page.locator(".analysis .seat-1")).to_contain_text("100% accuracy")
    await page.get_by_role("button", name="Missed a special").click()
    await expect(page.locator(".remark")).to_contain_text("<img src=x>")
    await expect_board(page, 0, "".join(FOUR_OR_THREE))
    await expect(side(page, 0).locator(".board")).to_have_attribute("data-hint", "2,7")
    await press(page, "Previous move")
    await expect(page.locator(".remark")).to_contain_text("the best move")
    await expect(side(page, 0).locator(".board")).to_have_attribute("data-hint", "")


@pytest.mark.parametrize("mode", MODES)
async def test_a_link_opens_the_analysis_of_any_mode(mode, serve, connect, visitors):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob, mode=mode)
    await move(ann)
    await ann.request("resign")
    form, _ = json.loads((await get(f"{server.url}api/replays/{code}/analysis"))[1])["players"]
    page = await visitors.open(f"{server.url}#replay={code}&analyse")
    await expect(page.locator(".analysis")).to_contain_text(f"{form['accuracy']}% accuracy")
    await press(page, "Previous move")
    await expect(side(page, 0).locator(".board")).not_to_have_attribute("data-hint", "")
