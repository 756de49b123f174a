"""Every way to set a room up: presets, the mode picker, the form, the level editor and links."""

import json
from base64 import urlsafe_b64encode

import msgspec
import pytest
from playwright.async_api import expect

from gemrace_core.modes import MODES, parse_settings, settings_schemas
from tests.browser import pages
from tests.browser.screens.test_screens import GRAVE_VIOLATIONS
from tests.browser.sources import CLIENT
from tests.parts import missing

PRESETS = json.loads((CLIENT / "levels/presets.json").read_text())


def in_full(settings):
    return json.loads(msgspec.json.encode(parse_settings(settings)))


def named(page, name):
    return page.locator(f"[name={name}]")


def tile(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}:")


@pytest.fixture
async def visit(serve, visitors):
    """Opens an address, and gives the page with the wire that hears its rooms."""
    server = await serve()

    async def open_at(fragment="", **options):
        page, wire = await visitors.page(reduced_motion="reduce", **options), pages.Wire()
        await wire.attach(page)
        await page.goto(server.url + fragment)
        return page, wire

    return open_at


async def entered(page, wire):
    await expect(page.locator(".waiting, .race")).to_be_visible()
    return wire.heard("room")[-1]


async def test_each_preset_opens_a_room_with_its_settings_in_one_tap(visit):
    page, wire = await visit()
    for index, settings in enumerate(PRESETS.values()):
        await page.locator(".preset:has(canvas)").nth(index).click()
        assert (await entered(page, wire))["settings"] == in_full(settings)
        await page.go_back()


async def test_a_presets_room_says_what_it_is_and_offers_bots(visit):
    page, wire = await visit()
    await page.get_by_role("button", name="Old school").click()
    await expect(page.locator(".waiting")).to_contain_text("Swap · 120 s · 4 colours")
    await expect(page.locator(".waiting")).to_contain_text("no specials")
    await pages.press(page, "Hard")
    await expect(page.locator(".far .tag")).to_have_text("bot")
    assert wire.heard("room")[-1]["settings"] == in_full(PRESETS["oldschool"])


async def test_the_picked_mode_is_remembered_and_leads_every_way_in(visit):
    page, wire = await visit()
    await pages.press(page, "Collapse")
    await page.reload()
    for way in ("Invite a friend", "Quick match", "Easy"):
        await pages.press(page, way)
        assert (await entered(page, wire))["settings"]["mode"] == "collapse"
        await page.go_back()


async def test_help_teaches_every_mode(visit):
    page, _ = await visit()
    await pages.press(page, "How to play")
    await expect(page.locator(".lesson", has_text="Keys:")).to_have_count(len(MODES))


@pytest.mark.parametrize("mode", MODES)
async def test_the_form_offers_every_setting_and_they_arrive(mode, visit):
    page, wire = await visit("#setup")
    await pages.press(page, mode.title())
    wanted = {}
    for name, setting in settings_schemas()[mode]["properties"].items():
        control, default = named(page, name), setting["default"]
        if "enum" in setting:
            wanted[name] = next(option for option in setting["enum"] if option != default)
            await control.select_option(wanted[name])
        elif isinstance(default, bool):
            wanted[name] = not default
            await control.click()
        elif name != "level":
            wanted[name] = abs(default - 1)
            await control.fill(str(wanted[name]))
    await named(page, "seed").fill("種")
    await named(page, "public").check()
    await named(page, "watch").check()
    await pages.press(page, "Open the room")
    room = await entered(page, wire)
    assert room["settings"] == in_full({"mode": mode, **wanted})
    assert (room["seat"], room["seed_chosen"]) == (None, True)
    await page.get_by_role("link", name="Leave").click()
    await expect(page.locator(".listing")).to_contain_text(mode.title())


async def test_a_level_is_resized_and_painted_by_pointer_touch_and_keyboard(visit):
    page, wire = await visit("#setup", has_touch=True)
    for side, length in (("width", "5"), ("height", "4")):
        await named(page, side).fill(length)
        await named(page, side).blur()
    await tile(page, 1, 1).hover()
    await page.mouse.down()
    await tile(page, 1, 2).hover()
    await page.mouse.up()
    await page.get_by_role("radio", name="Bomb, red square").check()
    await tile(page, 4, 1).tap()
    await tile(page, 4, 1).focus()
    for key in ("ArrowRight", "3", "ArrowRight", "ArrowUp", "Space"):
        await page.keyboard.press(key)
    await pages.press(page, "Open the room")
    assert (await entered(page, wire))["settings"]["level"] == ["##???", "?????", "??s??", "s3???"]


async def test_pasted_text_works_as_people_type_it(visit):
    page, wire = await visit("#setup")
    typed = "\ufeff\r\n  # ? ? #\r\n\r\n?\t?\xa0? ?  \r\uff1f\u3000\uff11\uff1f\uff03\n\n"
    await named(page, "level").fill(typed)
    await pages.press(page, "Open the room")
    assert (await entered(page, wire))["settings"]["level"] == ["#??#", "????", "?1?#"]


async def test_a_refusal_names_and_marks_the_cell_and_loses_nothing(visit):
    page, _ = await visit("#setup")
    await named(page, "seconds").fill("77")
    for typed, row, column in [("? ? ?\n? ? 💎\n? ? ?", 2, 3), ("????\n????\n??", 3, 3)]:
        await named(page, "level").fill(typed)
        await expect(page.locator(".fault")).to_have_count(0)
        await pages.press(page, "Open the room")
        await expect(page.get_by_role("alert")).to_contain_text(
            f"Look at row {row}, column {column}"
        )
        await expect(tile(page, row, column)).to_have_class("tile fault")
        await expect(named(page, "level")).to_have_value(typed)
    await expect(named(page, "seconds")).to_have_value("77")


async def test_an_edited_preset_is_shared_as_a_link(visit):
    page, _ = await visit("#setup")
    await named(page, "preset").select_option("heart")
    await named(page, "seed").fill("씨앗 💎")
    await named(page, "opponent").select_option("easy")
    await named(page, "seconds").fill("45")
    link = await page.get_by_label("Link to this set-up").input_value()
    friend, wire = await visit(link[link.index("#") :])
    await expect(named(friend, "seed")).to_have_value("씨앗 💎")
    await pages.press(friend, "Open the room")
    await expect(friend.locator(".far .tag")).to_have_text("bot")
    assert wire.heard("room")[-1]["settings"] == in_full({**PRESETS["heart"], "seconds": 45})


async def test_a_damaged_link_is_explained(visit):
    page, _ = await visit()
    wrong = [{"mode": "chess"}, {"mode": "swap", "level": [1]}, {"mode": "blocks", "kinds": 4}]
    texts = [urlsafe_b64encode(json.dumps({"settings": each}).encode()).decode() for each in wrong]
    for text in ["%%%", texts[0][:12], *texts]:
        await page.evaluate("text => { location.hash = `setup=${text}`; }", text)
        await expect(page.get_by_text("This link is damaged")).to_be_visible()
        await expect(named(page, "seconds")).to_have_value("120")
        await page.get_by_role("link", name="Back to the lobby").click()
        await expect(page.locator(".lobby")).to_be_visible()


async def tour(page):
    """Visits each of these screens and yields its name, in any language."""
    await page.locator("button.preset").nth(list(PRESETS).index("vault")).click()
    await expect(page.locator(".invitation")).to_be_visible()
    yield "waiting"
    await page.go_back()
    await page.locator("[href='#setup']").click()
    await named(page, "level").fill("#1aA*s.???\n" * 3)
    await page.locator(".primary").click()
    await expect(page.locator(".fault")).to_be_visible()
    yield "editor"


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_axe_finds_nothing_grave(theme, visit):
    axe = CLIENT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        missing("axe-core is not installed: run npm ci in client_web")
    page, _ = await visit(color_scheme=theme)
    await page.evaluate(axe.read_text("utf-8"))
    async for screen in tour(page):
        assert await page.evaluate(GRAVE_VIOLATIONS) == [], screen


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant", "ko", "ru"])
async def test_every_language_fits_a_phone(language, visit):
    page, _ = await visit(viewport=pages.PHONE, locale=language)
    async for screen in tour(page):
        assert await pages.overflowing(page) == [], screen
