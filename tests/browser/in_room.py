"""Steps that a person takes in a room."""

from typing import Any

from playwright.async_api import Page, expect

from gemrace import Client
from tests.browser.pages import become, my_turn, press

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
RECORD_TEXT = """() => {
    window.everShown = new Set();
    const note = () => everShown.add(document.body.innerText);
    const changes = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(note).observe(document.body, changes);
}"""


async def enter(page: Page, url: str, request: str, name: str | None = "Ada", **fields: Any) -> str:
    """Puts a new player in the room that `request` leads to, and gives its code."""
    async with Client(url, name) as client:
        code = str((await client.request(request, **fields))["room"])
        await become(page, client)
        await page.goto(f"{url}#join={code}")
        await expect(page.locator(".waiting, .race")).to_be_visible()
    return code


async def start(*pages: Page) -> None:
    for page in pages:
        await press(page, "Ready")
    for page in pages:
        await my_turn(page)


async def seat(url: str, *pages: Page) -> None:
    """Seats Ada and Bo by an invite link, and starts their match."""
    for page, name in zip(pages, ["Ada", "Bo"], strict=True):
        await page.goto(url)
        await page.get_by_label("Your name").fill(name)
        await press(page, "Join the race")
        await expect(page.locator(".seat", has_text=name)).to_be_visible()
    await start(*pages)


async def resign(page: Page) -> None:
    await press(page, "Resign")
    await press(page, "Yes, resign")


async def hide(page: Page, hidden: bool = True) -> None:
    await page.evaluate(SET_HIDDEN, hidden)


async def record_text(page: Page) -> None:
    await page.evaluate(RECORD_TEXT)


async def ever_shown(page: Page) -> str:
    """All the text that has been in sight since `record_text`, however briefly."""
    return str(await page.evaluate("[...everShown].join()"))


def named(sentence: str, *names: str) -> str:
    """A sentence as the page writes it, with each name isolated."""
    return sentence.format(*(f"\u2068{name}\u2069" for name in names))
