"""Steps that a person takes on the first screens."""

from playwright.async_api import Page, expect

from tests.browser.pages import press


async def rename(page: Page, name: str) -> None:
    await page.locator(".home-player").click()
    await page.get_by_label("Your name").fill(name)
    await press(page, "Done")
    await expect(page.locator("dialog")).to_have_count(0)


async def choose(page: Page, whom: str, game: str = "classic") -> None:
    """From the lobby, picks a preset, and presses the button whose label has `whom`."""
    await page.locator(".home-games").click()
    await page.locator(f"[href='#play={game}']").click()
    await page.locator(".play-ways").get_by_role("button", name=whom).click()


async def enter_code(page: Page, typed: str) -> None:
    await page.get_by_role("link", name="Enter a code").click()
    await page.get_by_label("Room code").fill(typed)
    await press(page, "Join")


async def introduce(page: Page, name: str, then: str) -> None:
    """Gives a name. `then` is an invitation's button or, from the lobby, whom to play with."""
    if then == "Join the race":
        await page.get_by_label("Your name").fill(name)
        await press(page, then)
    else:
        await rename(page, name)
        await choose(page, then)


async def invite(page: Page, name: str) -> str:
    """From the lobby, opens a room and gives its invite link."""
    await introduce(page, name, "Invite a friend")
    return await page.get_by_label("Invite link").input_value()
