"""Setting a room up in the level maker: its settings, its refusals and its links."""

import json
import re
from functools import partial
from typing import get_args

import pytest
from playwright.async_api import expect

from gemrace_core.modes import settings_schemas
from gemrace_core.refusals import Cause
from tests.browser import audit, pages
from tests.browser.in_editor import (
    close_dialog,
    in_full,
    link_to,
    named,
    open_editor,
    open_room,
    open_tool,
    paste,
    pick,
    pick_preset,
    rows,
    tile,
)
from tests.browser.sources import CLIENT

PRESETS = json.loads((CLIENT / "levels/presets.json").read_text())


@pytest.fixture
async def visit(serve, visitors):
    return partial(open_editor, visitors, await serve())


async def shared_link(page):
    await open_tool(page, "share")
    link = await page.get_by_label("Link to this set-up").input_value()
    await close_dialog(page)
    return link[link.index("#") :]


@pytest.mark.parametrize("mode", settings_schemas())
async def test_every_setting_is_offered_and_arrives(mode, serve, visitors, connect):
    server = await serve()
    page, wire = await open_editor(visitors, server)
    await pick(page, mode.title())
    wanted = {"width": 7, "height": 9}
    for name, length in wanted.items():
        await named(page, name).fill(str(length))
    await open_tool(page, "settings")
    await page.get_by_text("More settings").click()
    for name, setting in settings_schemas()[mode]["properties"].items():
        control, default = named(page, name), setting["default"]
        if "enum" in setting:
            wanted[name] = next(option for option in setting["enum"] if option != default)
            await page.locator(f"dialog [value={wanted[name]}]").check()
        elif isinstance(default, bool):
            wanted[name] = not default
            await control.click()
        elif name.startswith("handicap"):
            wanted[name] = setting["maximum"]
            await pick(page, {"handicap": "Huge", "handicap_seat": "The other"}[name])
        elif setting.get("maximum") == 0:
            await expect(control).to_have_count(0)
        elif name not in ("level", "ice", "goals", *wanted):
            wanted[name] = abs(default - 1)
            await control.fill(str(wanted[name]))
    await named(page, "seed").fill("種")
    await named(page, "public").check()
    await named(page, "watch").check()
    await pages.press(page, "Done")
    room = await open_room(page, wire)
    assert room["settings"] == in_full({"mode": mode, **wanted})
    assert (room["seat"], room["seed_chosen"]) == (None, True)
    listed = await (await connect(server)).request("rooms")
    assert [listing["room"] for listing in listed["rooms"]] == [room["room"]]


async def test_pasted_text_works_as_people_type_it(visit):
    page, wire = await visit()
    await paste(
        page, "\ufeff\r\n  # ? ? #\r\n\r\n?\t?\xa0? ?  \r\uff1f\u3000\uff11\uff1f\uff03\n\n"
    )
    assert (await open_room(page, wire))["settings"]["level"] == ["#??#", "????", "?1?#"]


async def test_a_refusal_marks_its_cell_says_why_and_loses_nothing(visit):
    page, _ = await visit(link_to({"mode": "swap", "seconds": 77}))
    for level, row, column, words in [
        (["???", "??💎", "???"], 2, 3, "stands for no gem"),
        (["??", "????", "????"], 1, 3, "shorter than the others"),
        (["?" * 11, "?" * 8, "?" * 8], 1, 9, "longer than the others"),
        (["?" * 11] * 3, 1, 11, "at most 10 cells"),
        (["??"] * 3, 1, 3, "at least 3 cells"),
        (["???"] * 11, 11, 1, "at most 10 rows"),
        (["??????", "?111??", "??????"], 2, 2, "already in a line"),
        (["???", "?8?", "???"], 2, 2, "raise “.Colours.”"),
        (["?.?", "???", "???"], 1, 2, "switch off “.New gems drop in.”"),
    ]:
        await paste(page, "\n".join(level))
        await expect(page.locator(".maker-fault")).to_have_count(0)
        await pages.press(page, "Open the room")
        said = re.compile(f"Look at row {row}, column {column}.*{words}")
        await expect(page.get_by_role("alert")).to_have_text(said)
        await expect(tile(page, row, column)).to_have_class("maker-cell maker-fault")
        assert await rows(page) == level
    await expect(page.locator(".maker-gist")).to_contain_text("77 s")


async def test_a_duel_has_stones_but_no_keys_and_leaves_targets_ice_and_goals_behind(visit):
    quest = {"ice": ["1" * 8] * 8, "goals": {"ice": True}}
    page, wire = await visit(link_to({"mode": "swap", "target": 900, **quest}))
    await pick(page, "key")
    await tile(page, 8, 1).click()
    await pick(page, "Duel")
    await expect(page.get_by_role("radio", name="key")).to_have_count(0)
    await expect(page.get_by_role("button", name="Play alone")).to_have_count(0)
    await pages.press(page, "Open the room")
    await expect(page.get_by_role("alert")).to_have_text(re.compile("row 8, column 1.*A duel has"))
    await pick(page, "stone")
    await tile(page, 8, 1).click()
    settings = (await open_room(page, wire))["settings"]
    assert (settings["level"][7], settings["target"]) == ("o???????", 0)


async def test_a_flood_of_text_is_refused_like_any_level(visit):
    page, _ = await visit()
    await paste(page, ("💎" * 80 + "\n") * 80)
    await pages.press(page, "Open the room")
    await expect(page.get_by_role("alert")).to_contain_text("at most 10 rows")


def test_every_cause_has_words():
    worded = re.findall(r'"cause\.(\w+)"', (CLIENT / "lang/en/editor.js").read_text("utf-8"))
    # The level maker never sends a size beside a level, and never asks for a ghost.
    assert set(get_args(Cause)) - set(worded) == {"size_differs", "ghost_cannot_fight"}


async def test_a_number_out_of_range_is_named_and_neither_sent_nor_shared(visit):
    page, wire = await visit()
    await named(page, "height").fill("12")
    await pages.press(page, "Open the room")
    await expect(page.get_by_role("alert")).to_have_text(re.compile("Height.*from 3 to 10"))
    await named(page, "height").fill("5")
    await open_tool(page, "settings")
    await named(page, "target").fill("")
    await close_dialog(page)
    await open_tool(page, "share")
    await expect(named(page, "target")).to_be_focused()
    await expect(page.locator("dialog")).to_contain_text("from 0 to 1,000,000")
    assert wire.heard("error") == wire.heard("room") == []


async def test_the_first_click_after_typing_a_height_opens_the_room(visit):
    page, wire = await visit(viewport=pages.PHONE)
    box = await page.locator(".primary").bounding_box()
    await named(page, "height").click()
    await page.keyboard.type("10")
    await page.mouse.click(box["x"] + 30, box["y"] + 10)
    await expect(page.locator(".waiting")).to_be_visible()
    assert wire.heard("room")[-1]["settings"]["height"] == 10


async def test_the_link_is_that_of_what_is_shown_and_copied_does_not_outlive_it(visit):
    page, _ = await visit()
    await pick_preset(page, "Heart")
    await open_tool(page, "share")
    await pages.press(page, "Copy")
    await expect(page.get_by_text("Copied")).to_be_visible()
    await close_dialog(page)
    await open_tool(page, "settings")
    await named(page, "seconds").fill("45")
    await pick(page, "Easy bot")
    await close_dialog(page)
    await open_tool(page, "share")
    assert await page.get_by_text("Copied").count() == 0
    await close_dialog(page)
    await tile(page, 2, 2).click()
    await pages.press(page, "Undo")

    friend, wire = await visit(await shared_link(page))
    room = await open_room(friend, wire)
    assert room["settings"] == in_full({**PRESETS["heart"], "seconds": 45})
    assert room["players"][1]["bot"]


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "swap", "width": 4, "height": 3, "kinds": 4, "level": ["#???", "????", "???s"]},
        {"mode": "collapse", "width": 5, "refill": False},
        {"mode": "blocks", "width": 16, "height": 24},
    ],
    ids=lambda settings: settings["mode"],
)
async def test_an_old_link_opens_the_same_room(settings, visit):
    page, wire = await visit(link_to(settings, seed="씨앗 💎", public=True))
    room = await open_room(page, wire)
    assert (room["settings"], room["seed_chosen"]) == (in_full(settings), True)


async def test_a_damaged_link_is_explained_and_takes_nothing_away(visit):
    page, _ = await visit()
    await paste(page, "#??\n???\n???")
    wrong = [{"mode": "chess"}, {"mode": "swap", "level": [1]}, {"mode": "blocks", "kinds": 4}]
    for link in ["#setup=%%%", link_to({"mode": "swap"})[:19], *map(link_to, wrong)]:
        await page.evaluate("link => { location.hash = link; }", link)
        await expect(page.get_by_text("This link is damaged")).to_be_visible()
        assert await rows(page) == ["#??", "???", "???"]
        await pages.press(page, "Close")


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_every_part_fits_and_is_accessible(language, visit):
    level = ["#1aA*s.???"] * 3
    page, wire = await visit(link_to({"mode": "swap", "level": level}), locale=language)
    await page.locator(".primary").click()
    await expect(page.locator(".maker-fault")).to_be_visible()
    said = await page.get_by_role("alert").inner_text()
    assert wire.heard("error")[-1]["setting"] not in said
    assert language == "en" or not re.search("[A-Za-z]", said)
    await audit.check(page, "refused")
    await page.locator(".maker-problem .button").click()
    for tool in ("presets", "settings", "goals", "text", "share"):
        await open_tool(page, tool)
        if tool == "settings":
            await page.locator("summary").click()
        await audit.check(page, tool)
        await close_dialog(page)
    await page.locator("[value=blocks]").check()
    await audit.check(page, "blocks")
    await page.locator("[value=duel]").check()
    await open_tool(page, "settings")
    await audit.fits(page, "settings of a duel")


async def test_an_edit_withdraws_a_room_that_has_not_come_yet(visit):
    page, wire = await visit()
    wire.losing.add("room")
    await pages.press(page, "Open the room")
    await expect(page.locator(".primary")).to_be_disabled()
    await named(page, "width").fill("5")
    wire.losing.clear()
    assert (await open_room(page, wire))["settings"]["width"] == 5
