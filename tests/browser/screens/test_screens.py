"""What holds on every screen: the language, the theme, boards of any shape, and the keyboard."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import pages
from tests.browser.audit import LONG_NAME
from tests.browser.cases import further


async def test_the_browsers_first_known_language_is_the_only_translation_loaded(serve, visitors):
    server, page = await serve(), await visitors.page()
    cases = [
        (["zh-TW"], "zh-Hant", "12,345"),
        (["zh-MO"], "zh-Hant", "12,345"),
        (["zh-Hans-HK"], "zh-Hans", "12,345"),
        (["kok", "ru-RU", "en"], "ru", "12\xa0345"),
        (["fr"], "en", "12,345"),
    ]
    await page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: location.search.split(/[?,]/) })"
    )
    for tags, language, number in cases:
        await page.goto(f"{server.url}?{','.join(tags)}")
        await expect(page.locator(".home")).to_be_visible()
        await expect(page.locator("html")).to_have_attribute("lang", language)
        loaded = await page.evaluate("performance.getEntries().map(({ name }) => name).join()")
        assert set(re.findall(r"lang/([\w-]+)/", loaded)) == {"en", language}
        assert (
            await page.evaluate("pageModule('lang/text.js').then(m => m.formatNumber(12345))")
            == number
        )


@pytest.mark.parametrize(("width", "height"), [(3, 10), *further((8, 8), (10, 3))])
async def test_boards_of_any_shape_fit_every_screen(width, height, serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(reduced_motion="reduce"), await connect(server, LONG_NAME)
    code = await pages.start_against(rival, page, server.url, level=["?" * width] * height)
    for seated in (True, False):
        for size in (pages.PHONE, pages.SIDEWAYS, pages.PROJECTOR):
            await page.set_viewport_size(size)
            assert await pages.overflowing(page) == [], size
            near, far = [await pages.side(page, n).locator(".board").bounding_box() for n in (1, 0)]
            assert near["width"] / near["height"] == pytest.approx(width / height, rel=0.1)
            if seated and size == pages.PHONE:
                assert near["width"] > 1.25 * far["width"]
        assert max(near["width"], near["height"]) > 720
        await page.goto(f"{server.url}#watch={code}")
        await expect(page.locator(".race:not(.seated)")).to_be_visible()


async def test_the_theme_follows_the_system_until_chosen_and_switches_last(serve, visitors):
    page = await visitors.open((await serve()).url, color_scheme="dark")
    root = page.locator("html")
    await expect(root).to_have_css("color-scheme", "dark")
    await page.emulate_media(color_scheme="light")
    await expect(root).to_have_css("color-scheme", "light")
    await pages.press(page, "Menu")
    await page.get_by_text("Dark", exact=True).click()
    for switch in await page.get_by_role("switch").all():
        await switch.uncheck()
    await page.reload()
    await pages.press(page, "Menu")
    await expect(root).to_have_css("color-scheme", "dark")
    await expect(page.get_by_role("switch", checked=False)).to_have_count(2)


async def test_the_menus_language_wins_over_the_browsers(serve, visitors):
    page = await visitors.open((await serve()).url, locale="ko")
    await page.locator(".menu").click()
    await page.get_by_role("combobox").select_option("en")
    await expect(page.get_by_role("link", name="Enter a code")).to_be_visible()


async def test_home_moves_unless_motion_is_reduced(serve, visitors):
    page = await visitors.open((await serve()).url)
    await expect(page.locator(".home-ways")).to_be_visible()
    moving = """() => [...document.querySelectorAll("main *")]
        .some((part) => parseFloat(getComputedStyle(part).animationDuration) > 0)"""
    assert await page.evaluate(moving)
    await page.emulate_media(reduced_motion="reduce")
    await page.wait_for_function(f"!({moving})()")


async def test_the_keyboard_leads_from_the_lobby_to_a_rematch(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.open(server.url), await connect(server)

    async def tab_to(label):
        control = page.locator("a, button").filter(has_text=label, visible=True).first
        await expect(control).to_be_visible()
        for _ in range(30):
            if await control.evaluate("control => control === document.activeElement"):
                break
            await page.keyboard.press("Tab")
        await expect(control).to_be_focused()
        return control

    opener = await tab_to("Menu")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Sound")
    await page.keyboard.press("Escape")
    await expect(opener).to_be_focused()
    for label in ("Choose a game", "Classic", "Invite a friend"):
        await tab_to(label)
        await page.keyboard.press("Enter")
        await expect(page.locator("body")).not_to_have_attribute("inert", "")
    await rival.request("join", room=await page.locator(".code").inner_text())
    ready = await tab_to("Ready")
    await rival.send("ready")
    await expect(page.locator(".seat .ready")).to_be_visible()
    await expect(ready).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(pages.own_board(page)).to_be_focused()
    await rival.send("resign")
    await expect(page.locator(".result .primary:not([inert], [inert] *)")).to_be_visible()
    await tab_to("Rematch")
    await page.keyboard.press("Enter")
    assert (await rival.receive("rematch"))["seat"] == 0
