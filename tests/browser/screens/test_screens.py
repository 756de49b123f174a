"""Every screen in every theme, size and language, and for those who use no mouse."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import at_home, pages
from tests.browser.sources import CLIENT
from tests.parts import missing

LONG_NAME = "<img src=x> مريم 💎 WWWWW"
GRAVE_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)"""


async def tour(page, server, rival):
    """Visits each screen and yields its name. It reads no words, so any language will do."""

    async def shown(selector):
        await expect(page.locator(selector).first).to_be_visible()
        return selector

    code = (await rival.request("create", seed=pages.SEED, public=True))["room"]
    await page.goto(f"{server.url}#join=ZZZZZZ")
    yield await shown("form.card")
    await page.locator("input").fill(LONG_NAME)
    await page.keyboard.press("Enter")
    yield await shown(".stage .card")
    await page.goto(f"{server.url}#")
    yield await shown(".listing")
    await page.locator(".bar > button").click()
    yield await shown("dialog")
    await page.keyboard.press("Escape")
    await page.locator(".primary + .button").click()
    yield await shown(".invitation")
    await page.goto(f"{server.url}#join={code}")
    yield await shown(".waiting .primary")
    await page.locator(".waiting .primary").click()
    await rival.send("ready")
    yield await shown(".board.free")
    await rival.send("resign")
    await rival.send("rematch")
    yield await shown(".result [role=status]")
    await page.goto(f"{server.url}#replay={code}")
    yield await shown(".replay .race")


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_axe_finds_nothing_grave(theme, serve, connect, visitors):
    axe = CLIENT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        missing("axe-core is not installed: run npm ci in client_web")
    server = await serve()
    page = await visitors.page(color_scheme=theme, reduced_motion="reduce")
    await page.add_init_script(path=axe)
    async for screen in tour(page, server, await connect(server, LONG_NAME)):
        assert await page.evaluate(GRAVE_VIOLATIONS) == [], screen


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant", "ko", "ru"])
async def test_every_language_fits_a_phone(language, serve, connect, visitors):
    server = await serve()
    page = await visitors.page(pages.PHONE, locale=language, reduced_motion="reduce")
    async for screen in tour(page, server, await connect(server, LONG_NAME)):
        for size in (pages.SIDEWAYS, pages.PHONE):
            await page.set_viewport_size(size)
            assert await pages.overflowing(page) == [], (screen, size)
    await expect(page.locator("html")).to_have_attribute("lang", language)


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
        await expect(page.locator(".lobby")).to_be_visible()
        await expect(page.locator("html")).to_have_attribute("lang", language)
        loaded = await page.evaluate("performance.getEntries().map(({ name }) => name).join()")
        assert set(re.findall(r"lang/([\w-]+)/", loaded)) == {"en", language}
        assert (
            await page.evaluate("pageModule('lang/text.js').then(m => m.formatNumber(12345))")
            == number
        )


@pytest.mark.parametrize(("width", "height"), [(8, 8), (3, 10), (10, 3)])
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
                assert near["width"] > 1.5 * far["width"]
        assert max(near["width"], near["height"]) > 720
        await page.goto(f"{server.url}#watch={code}")
        await expect(page.locator(".race:not(.seated)")).to_be_visible()


async def test_the_theme_follows_the_system_until_chosen_and_switches_last(serve, visitors):
    page = await visitors.open((await serve()).url, color_scheme="dark")
    root = page.locator("html")
    await expect(root).to_have_css("color-scheme", "dark")
    await page.emulate_media(color_scheme="light")
    await expect(root).to_have_css("color-scheme", "light")
    for switch in ("Light or dark", "Sound", "Hints"):
        await pages.press(page, switch)
    await page.reload()
    await at_home.invite(page, "Ada")
    await expect(root).to_have_css("color-scheme", "dark")
    await expect(
        page.get_by_role("button", pressed=False, name=re.compile("Sound|Hints"))
    ).to_have_count(2)


async def test_gems_bob_unless_motion_is_reduced(serve, visitors):
    page = await visitors.open((await serve()).url)
    await expect(page.locator(".gems")).to_be_visible()
    assert await page.evaluate("document.getAnimations().length")
    await page.emulate_media(reduced_motion="reduce")
    assert await page.evaluate("document.getAnimations().length") == 0


async def test_the_keyboard_leads_from_the_lobby_to_a_rematch(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.open(server.url), await connect(server)

    async def tab_to(label):
        control = page.get_by_role("button", name=label, exact=True)
        await expect(control).to_be_visible()
        for _ in range(20):
            await page.keyboard.press("Tab")
            if await control.evaluate("control => control === document.activeElement"):
                break
        await expect(control).to_be_focused()
        return control

    opener = await tab_to("How to play")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Rainbow")
    await page.keyboard.press("Escape")
    await expect(opener).to_be_focused()
    await tab_to("Invite a friend")
    await page.keyboard.press("Enter")
    await rival.request("join", room=await page.locator(".code").inner_text())
    ready = await tab_to("Ready")
    await rival.send("ready")
    await expect(page.locator(".seat .ready")).to_be_visible()
    await expect(ready).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(pages.own_board(page)).to_be_focused()
    await rival.send("resign")
    await tab_to("Rematch")
    await page.keyboard.press("Enter")
    assert (await rival.receive("rematch"))["seat"] == 0
