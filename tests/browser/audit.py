"""What every screen has to pass: axe-core in both themes, and each language on a phone."""

from playwright.async_api import Page

from tests.browser import pages
from tests.browser.cases import further
from tests.browser.sources import CLIENT
from tests.parts import missing

LANGUAGES = ["ru", *further("en", "zh-Hans", "zh-Hant", "ko")]
"""Russian has the longest words. Chinese and Korean need fonts of their own."""
LONG_NAME = "<img src=x> مريم 💎 WWWWW"
GRAVE_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)"""
CUT_NAMES = """() => [...document.querySelectorAll(".name.whole")]
    .filter((name) => name.scrollWidth > name.clientWidth + 1).map((name) => name.textContent)"""


async def accessible(page: Page, screen: str) -> None:
    """The page has to follow the system's theme."""
    axe = CLIENT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        missing("axe-core is not installed: run npm ci in client_web")
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(axe.read_text("utf-8"))
    for theme in ("dark", "light"):
        await page.emulate_media(color_scheme=theme)
        await page.locator(f"html[data-theme={theme}]").wait_for()
        assert await page.evaluate(GRAVE_VIOLATIONS) == [], (screen, theme)


async def fits(page: Page, screen: str) -> None:
    for size in (pages.SIDEWAYS, pages.PHONE):
        await page.set_viewport_size(size)
        assert await pages.overflowing(page) == [], (screen, size)
        assert await page.evaluate(CUT_NAMES) == [], (screen, size)


async def check(page: Page, screen: str) -> None:
    """For a test that tours its screens in each of `LANGUAGES`. axe-core runs in Russian alone."""
    await fits(page, screen)
    if await page.locator("html").get_attribute("lang") == "ru":
        await accessible(page, screen)
