"""The replay viewer."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import expect_board, press, score
from tests.playing import move, start_match


@pytest.fixture
async def match(serve, connect):
    """A finished match: the address of its replay, and both boards after each move."""
    server = await serve()
    ann, bob = await connect(server, "<img src=x>"), await connect(server, "مريم 🎉")
    code = await start_match(ann, bob, pace_ms=200)
    history = [[each["board"] for each in ann.room["players"]]]
    for player in (ann, bob, ann, bob, ann):
        while ann.room["starts_at"] + ready_t(player) - player.now() > 400:
            await player.request("ping")
        moved = await move(player)
        history.append(history[-1].copy())
        history[-1][moved["seat"]] = moved["board"]
    await bob.request("resign")
    return f"{server.url}#replay={code}", history, bob.room["result"]


def ready_t(player):
    return player.room["players"][player.room["seat"]]["ready_t"]


async def expect_boards(page, boards):
    for seat, board in enumerate(boards):
        await expect_board(page, seat, board)


async def test_a_replay_plays_to_its_end_and_can_be_stepped_and_sought(match, visitors):
    url, history, result = match
    page = await visitors.open(url)
    await expect(page.locator("header")).to_contain_text("<img src=x>")
    await expect_boards(page, history[-1])
    assert [await score(page, seat) for seat in (0, 1)] == result["scores"]
    assert await page.locator(".graph path").count() == 2

    await page.get_by_role("slider").press("Home")
    await press(page, "Previous move")
    await expect_boards(page, history[0])
    for boards in history[1:3]:
        await press(page, "Next move")
        await expect_boards(page, boards)
    await press(page, "Previous move")
    await expect_boards(page, history[1])

    await press(page, "Speed 1×")
    await expect(page.get_by_role("button", name="Speed")).to_have_text("2×")
    await press(page, "Play")
    await expect_boards(page, history[-1])
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert (await download.value).suggested_filename == f"gemrace-{url[-6:]}.jsonl"


async def test_a_replay_that_is_missing_or_still_live_is_explained(serve, connect, visitors):
    server = await serve()
    code = await start_match(await connect(server), await connect(server))
    page = await visitors.open(f"{server.url}#replay=ZZZZZZ")
    await expect(page.locator(".headline")).to_contain_text("code")
    await page.goto(f"{server.url}#replay={code}")
    await page.get_by_role("link", name="Watch").click()
    await expect(page.locator(".board")).to_have_count(2)
    # Chromium itself logs each of the two refused requests.
    assert [error.partition("status of ")[2][:3] for error in visitors.errors] == ["404", "409"]
    visitors.errors.clear()
