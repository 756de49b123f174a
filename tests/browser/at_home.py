"""Steps that a person takes on the first screens."""

from playwright.async_api import Page

from tests.browser.pages import press


async def introduce(page: Page, name: str, then: str) -> None:
    await page.get_by_label("Your name").fill(name)
    await press(page, then)


async def invite(page: Page, name: str) -> str:
    """From the lobby, opens a room and gives its invite link."""
    await introduce(page, name, "Invite a friend")
    return await page.get_by_label("Invite link").input_value()
