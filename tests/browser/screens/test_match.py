"""Whole matches, from the lobby to the result."""

import asyncio
import json
import sys
from pathlib import Path

from playwright.async_api import Page, expect

from tests.browser import at_home, in_room, pages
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
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download replay").click()
    await (await download.value).save_as(file)
    command = [sys.executable, "-m", "gemrace", "replay", "--json", str(file)]
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return dict(json.loads(output))


async def test_a_quick_match_starts_by_itself_and_is_listed(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve(countdown=0, rate=0)
    markup = "<img src=x>"
    first, second = await visitors.open(server.url), await visitors.open(server.url)
    await at_home.introduce(first, markup, "Quick match")
    await expect(first.get_by_text("Looking for an opponent")).to_be_visible()
    await first.reload()
    await expect(first.get_by_text("Looking for an opponent")).to_be_visible()
    await at_home.introduce(second, "مريم 💎", "Quick match")
    assert await pages.my_turn(first) == await pages.my_turn(second)

    watcher = await visitors.open(server.url)
    await watcher.locator(".listing", has_text="مريم").get_by_role("link", name="Watch").click()
    await expect(watcher.locator(".side .name")).to_have_text([markup, "مريم 💎"])


async def test_a_bot_plays_after_the_countdown(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=2, rate=0)
    page = await visitors.open(server.url)
    await at_home.introduce(page, "Ada", "Hard")
    await expect(page.locator(".countdown")).to_have_text("1")
    await expect(page.locator(".far .tag")).to_have_text("bot")
    await expect(page.locator(".far .score")).not_to_have_text("0")
    await page.go_back()
    await expect(page.get_by_label("Your name")).to_have_value("Ada")


async def test_a_rematch_keeps_the_seats_and_deals_a_new_board(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve(countdown=0, rate=0)
    ada, bo = await visitors.open(server.url), await visitors.open(server.url)
    code = (await at_home.invite(ada, "Ada"))[-6:]
    await bo.get_by_label("Room code").fill(f"{code[:3]}-{code[3:]}".lower())
    await at_home.introduce(bo, "Bo", "Join")
    await in_room.start(ada, bo)
    first_board = await pages.my_turn(ada)
    watcher = await visitors.open(f"{server.url}#watch={code}")

    await in_room.resign(ada)
    await expect(bo.locator(".result")).to_contain_text("By resignation")
    await pages.press(ada, "Rematch")
    await pages.press(bo, "Accept the rematch")
    board = await pages.my_turn(ada)
    assert first_board != board == await pages.my_turn(bo)
    await pages.expect_seat(ada, 0, "Ada")
    await pages.expect_seat(bo, 1, "Bo")
    await pages.expect_board(watcher, 1, await pages.play_move(bo))
    assert watcher.url == ada.url.replace("#join", "#watch")


async def test_a_wrong_code_and_a_full_room_are_explained(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=0, rate=0)
    link = f"{server.url}#join={await pages.create_room(server.url)}"
    await in_room.seat(link, await visitors.page(), await visitors.page())
    late = await visitors.open(f"{server.url}#join=ZZZZZZ")
    await at_home.introduce(late, "Cy", "Join the race")
    await expect(late.get_by_text("There is no room with that code.")).to_be_visible()
    await late.goto(link)
    await late.get_by_role("link", name="Watch").click()
    await expect(late.locator(".side .name")).to_have_text(["Ada", "Bo"])
