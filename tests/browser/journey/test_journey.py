"""The map, the lessons, and what a level leaves behind."""

import json
import re

from playwright.async_api import expect

from gemrace_core.journey import level_of
from tests.browser import at_home, audit, in_room, pages
from tests.browser.pages import PHONE, STILL
from tests.browser.sources import CLIENT


async def follow_hand(page, level, number, caption):
    level = level_of(level)
    await expect(page.locator(".caption")).to_contain_text(caption)
    await pages.my_turn(page)
    await pages.drag(page, list(level.lesson[number]), len(level.settings["level"][0]))


async def test_a_lesson_survives_a_reload_and_its_stars_follow_the_player(
    server, connect, visitors
):
    player, page = await connect(server), await visitors.page(PHONE, **STILL)
    await pages.become(page, player)
    await page.goto(server.url)
    await page.locator(".home-journey").click()
    await expect(page.locator(".stop")).to_have_count(40)
    await page.locator(".journey-dock .primary").click()
    await follow_hand(page, "first-swap", 0, "Swap two gems")
    await expect(page.locator(".caption")).to_have_text("Columns count too")
    game = page.url
    await page.reload()
    await page.get_by_role("link", name="Map").click()
    await pages.press(page, "Continue 1. First swap")
    await follow_hand(page, "first-swap", 1, "Columns count too")
    assert page.url == game
    await expect(page.locator(".result .star-row")).to_have_accessible_name("Stars: 3 of 3")
    await pages.press(page, "Next level")
    await expect(page.locator(".caption")).to_contain_text("Line up four")
    await expect(page.locator(".countdown")).not_to_have_text(re.compile(r"\d"))

    await page.goto(f"{server.url}#journey=first-swap")
    await pages.press(page, "Send a challenge")
    link = page.get_by_label("Link to race your last win")
    await expect(link).to_have_value(re.compile(f"ghost={game[-6:]}&seat=0$"))
    await pages.press(page, "Race a friend")
    await expect(page.locator(".waiting")).to_be_visible()

    other = await visitors.page(PHONE, **STILL)
    await pages.become(other, player)
    await other.goto(f"{server.url}#journey")
    await expect(other.locator(".journey-total")).to_contain_text("3 / 120")
    await expect(other.locator(".stop[aria-current]")).to_contain_text("Four in a line")
    await audit.check(other, "map")


async def test_a_puzzle_is_played_alone_and_tried_again_in_one_tap(server, connect, visitors):
    player, page = await connect(server), await visitors.page(**STILL)
    await pages.become(page, player)
    await page.goto(server.url)
    await at_home.choose(page, "Play alone", "steps")
    board = await pages.my_turn(page)
    await expect(page.locator(".race.solo .level-stars")).to_be_visible()
    await player.request("join", room=page.url[-6:])
    await player.request("resign")
    await expect(page.locator(".result")).to_contain_text("Still to go")
    await pages.press(page, "Try again")
    await expect(page.locator(".result")).to_have_count(0)
    assert await pages.my_turn(page) == board


async def test_a_game_of_ones_own_is_tried_again_with_its_settings(server, visitors):
    page = await visitors.page(**STILL)
    settings = {"seconds": 0, "moves": 9, "width": 6}
    await in_room.enter(page, server.url, "create", solo=True, settings=settings, seed="mine")
    board = await pages.my_turn(page)
    await in_room.resign(page)
    await pages.press(page, "Try again")
    await expect(page.locator(".result")).to_have_count(0)
    assert await pages.my_turn(page) == board


def test_each_preset_with_goals_is_the_level_of_its_name():
    presets = json.loads((CLIENT / "levels/presets.json").read_text("utf-8"))
    puzzles = {name: preset for name, preset in presets.items() if "goals" in preset}
    assert puzzles
    for name, preset in puzzles.items():
        assert level_of(name).settings["level"] == preset["level"]
