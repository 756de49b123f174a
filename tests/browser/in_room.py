"""Steps that a person takes in a room."""

from playwright.async_api import Page, expect

from tests.browser.at_home import introduce
from tests.browser.pages import my_turn, press


async def start(*pages: Page) -> None:
    for page in pages:
        await press(page, "Ready")
    for page in pages:
        await my_turn(page)


async def seat(url: str, *pages: Page) -> None:
    """Seats Ada and Bo by an invite link, and starts their match."""
    for page, name in zip(pages, ["Ada", "Bo"], strict=True):
        await page.goto(url)
        await introduce(page, name, "Join the race")
        await expect(page.locator(".seat", has_text=name)).to_be_visible()
    await start(*pages)


async def resign(page: Page) -> None:
    await press(page, "Resign")
    await press(page, "Really resign?")
