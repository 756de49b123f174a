"""Steps that a person takes with several tabs of one browser."""

from playwright.async_api import Locator, Page, expect

from gemrace import Server
from tests.browser import pages

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } })
"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def hide(page: Page, hidden: bool = True) -> None:
    """A browser with no window has every tab in sight."""
    await page.evaluate(HIDE, hidden)


async def settled(page: Page) -> None:
    """Returns once the page has heard from every other tab, and has acted on it."""
    await page.evaluate("async () => (await pageModule('session/tabs.js')).callRoll()")


def own_name(page: Page) -> Locator:
    """The name on the ratings screen's card."""
    return page.locator(".own-card .name")


async def face(page: Page) -> str:
    """The avatar on that card, which is drawn from the player's id."""
    return await page.locator(".own-card .avatar").inner_html()


async def queue_twice(visitors: pages.Visitors, server: Server) -> list[Page]:
    first = await visitors.open(f"{server.url}#ratings", **pages.STILL)
    both = [first, await pages.open_tab(first.context, first.url)]
    for page in both:
        await page.locator(".leaderboard .primary").click()
        await expect(page.locator(".waiting")).to_be_visible()
    return both
