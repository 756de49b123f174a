"""The analysis in the replay viewer."""

import json
from itertools import pairwise

import pytest
from playwright.async_api import expect

from gemrace_core.modes import MODES
from tests.api.test_uploads import post
from tests.browser.cases import further
from tests.browser.pages import PHONE, expect_board, press, side
from tests.browser.screens.test_replay_files import choose
from tests.core.logs import bots_play
from tests.core.replay.test_analysis import FOUR_OR_THREE
from tests.playing import start_match


async def test_the_better_move_is_drawn_and_explained(serve, connect, visitors):
    server = await serve()
    ann, bob = await connect(server, "<img src=x>"), await connect(server)
    code = await start_match(ann, bob, seed="analysed", level=FOUR_OR_THREE)
    await bob.request("move", n=0, move=[2, 7])
    await ann.request("move", n=0, move=[12, 17])
    await ann.request("resign")
    page = await visitors.page()
    await page.route("**/analysis", lambda route: route.fulfill(status=503), times=1)
    await page.goto(f"{server.url}#replay={code}&analyse&seat=0")
    await press(page, "Try again")
    visitors.expect_statuses(503)
    await expect(page.locator(".runner-0")).to_contain_text("30% accuracy")
    await expect(page.locator(".runner-1")).to_contain_text("100% accuracy")
    await expect(page.locator(".remark")).to_contain_text("makes a gem that clears a line")
    await expect_board(page, 0, "".join(FOUR_OR_THREE))
    await expect(side(page, 0).locator(".board")).to_have_attribute("data-hint", "2,7")
    await page.locator(".runner-1").click()
    await press(page, "Previous move")
    await expect(page.locator(".remark")).to_contain_text("The best move")
    await expect(side(page, 0).locator(".board")).to_have_attribute("data-hint", "")
    await expect(page.get_by_role("button", name="Next miss")).to_be_disabled()


@pytest.mark.parametrize("mode", ["swap", *further(*list(MODES)[1:])])
async def test_the_biggest_misses_have_marks_that_a_finger_can_hit(mode, serve, visitors):
    server = await serve()
    # Twelve moves in an hour put all the marks at the same time.
    log = bots_play("missed", "easy", "easy", mode=mode, target=0, moves=12, seconds=3600)
    header, *moves, _ = log.replay.splitlines()
    file = b"\n".join([header, *moves[:-3], json.dumps({"end": "time"}).encode()])
    misses = sorted((await post(server, "analysis", file))[1]["players"][0]["misses"])
    assert len(misses) > 2
    page = await visitors.open(f"{server.url}#replay", PHONE, has_touch=True)
    await choose(page, file)
    await page.locator(".runner-0").tap()
    marks, remark = page.locator(".miss-mark"), page.locator(".remark")
    await expect(marks).to_have_count(len(misses))
    boxes = [await mark.bounding_box() for mark in await marks.all()]
    assert all(min(box["width"], box["height"]) >= 40 for box in boxes)
    assert all(left["x"] + 39.9 < right["x"] for left, right in pairwise(boxes))
    await marks.nth(1).tap()
    await expect(remark).to_contain_text(f"Move {misses[1] + 1},")
    await expect(remark).to_contain_text("The gold move")
    await expect(side(page, 0).locator(".board")).not_to_have_attribute("data-hint", "")
    for key, place in (("Next", 2), ("Previous", 1), ("Previous", 0), ("Previous", -1)):
        await press(page, f"{key} miss")
        await expect(remark).to_contain_text(f"Move {misses[place] + 1},")
