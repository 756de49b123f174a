"""Whole matches, from the waiting card to the result."""

import asyncio
import json
import sys
from pathlib import Path

from playwright.async_api import Page, expect

from tests.browser import in_room, pages
from tests.browser.pages import Serve, Visitors


async def test_two_race_a_third_watches_and_the_replay_agrees(
    serve: Serve, visitors: Visitors, tmp_path: Path
) -> None:
    server = await serve(countdown=0, rate=0)
    code = await pages.create_room(server.url, target=500, pace_ms=60)
    ada, bo = await visitors.page(), await visitors.page(pages.PHONE)
    await in_room.seat(f"{server.url}#join={code}", ada, bo)
    assert await pages.my_turn(ada) == await pages.my_turn(bo)

    boards = [await pages.play_move(ada), await pages.play_move(bo, dragging=True)]
    watcher = await visitors.open(f"{server.url}#watch={code}")
    for number, board in enumerate(boards):
        await pages.expect_board(watcher, number, board)
    await expect(watcher.get_by_role("timer")).to_contain_text("1:")

    boards[0] = await pages.play_move(ada, dragging=True)
    moves = [2, 1]
    while await pages.score(bo, 1) < 500:
        boards[1] = await pages.play_move(bo, dragging=moves[1] % 2 == 0)
        moves[1] += 1
    await expect(bo.locator(".result h2")).to_have_text("You win!")
    for page in (ada, watcher):
        await expect(page.locator(".result .winner")).to_contain_text("Bo")

    outcome = await replay(watcher, tmp_path / "match.jsonl")
    assert (outcome["winner"], outcome["reason"]) == (1, "target")
    assert (outcome["boards"], outcome["moves"]) == (boards, moves)
    for page in (ada, bo, watcher):
        for number, board in enumerate(boards):
            await pages.expect_board(page, number, board)
            assert await pages.score(page, number) == outcome["scores"][number]


async def replay(page: Page, file: Path) -> pages.Message:
    await pages.press(page, "Menu")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download replay").click()
    await (await download.value).save_as(file)
    command = [sys.executable, "-m", "gemrace", "replay", "--json", str(file)]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return dict(json.loads(output))


async def test_a_wrong_code_and_a_full_room_are_explained(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=0, rate=0)
    link = f"{server.url}#join={await pages.create_room(server.url)}"
    await in_room.seat(link, await visitors.page(), await visitors.page())
    late = await visitors.page()
    await late.goto(f"{server.url}#join=ZZZZZZ")
    await expect(late.get_by_text("There is no room with that code.")).to_be_visible()
    visitors.expect_statuses(404)
    await late.goto(link)
    await late.get_by_role("link", name="Watch").click()
    await expect(late.locator(".side .name")).to_have_text(["Ada", "Bo"])


async def test_a_quick_match_starts_by_itself_and_shows_its_rule_until_the_first_move(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve()
    first, second = await visitors.page(pages.PHONE), await visitors.page()
    await in_room.enter(first, server.url, "queue", "<img src=x>")
    await in_room.enter(second, server.url, "queue", "مريم 💎")
    assert await pages.my_turn(first) == await pages.my_turn(second)
    await expect(first.locator(".side .name")).to_have_text(["<img src=x>", "مريم 💎"])

    rule = first.locator(".mode-rule")
    await pages.play_move(second)
    await expect(rule).to_contain_text("Swap two neighbours")
    strip, race = await rule.bounding_box(), await first.locator(".race").bounding_box()
    assert strip["y"] + strip["height"] <= race["y"]
    await pages.play_move(first)
    await expect(rule).to_be_empty()
    assert await first.locator(".race").bounding_box() == race


async def test_a_bot_plays_after_the_countdown(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=2)
    page = await visitors.page()
    await in_room.enter(page, server.url, "create", opponent="hard", settings={"mode": "collapse"})
    await expect(page.locator(".mode-rule")).to_contain_text("Tap a group")
    await expect(page.locator(".countdown")).to_have_text("1")
    await expect(page.locator(".far .tag")).to_have_text("bot")
    await expect(page.locator(".far .score")).not_to_have_text("0")
