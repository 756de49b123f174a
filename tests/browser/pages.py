"""Drives the page as a person does, and reads what it shows."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Any

import msgpack
from playwright.async_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Locator,
    Page,
    ViewportSize,
    WebSocketRoute,
    expect,
)

from gemrace import Client, Server
from gemrace_core import new_game

PATIENCE_MS = 30_000
PHONE: ViewportSize = {"width": 360, "height": 640}
SIDEWAYS: ViewportSize = {"width": 640, "height": 360}
PROJECTOR: ViewportSize = {"width": 1920, "height": 1080}
WINDOW: ViewportSize = {"width": 800, "height": 520}
LAN_HOST = "gemrace.test"
"""A name for this machine that, unlike localhost, makes a page an insecure context."""
STILL = {"reduced_motion": "reduce"}
"""Options for a page with no animation, which takes far less CPU."""
WIDTH = 8
SEED = "browser"
PAGE_MODULE = """window.pageModule = (path) => {
    const manifest = document.getElementById("manifest");
    const folder = manifest ? `v/${JSON.parse(manifest.textContent).version}/` : "";
    return import(new URL(folder + path, location.href));
}"""
"""Lets a test import the same instance of a module as the page has."""
OVERFLOWING = """() => {
    const parts = "main, .card, .button, .headline, .bar, .facts, .frame, .standing, .clock";
    return [...document.querySelectorAll(parts)].filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const wide = left < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1;
        const scrolls = part.matches("main, .card") && part.scrollHeight > part.clientHeight + 1;
        const tall = top < 0 || bottom > innerHeight || scrolls;
        return wide || (tall && part.closest(".match"));
    }).map((part) => `${part.className}: ${part.textContent}`);
}"""

Message = dict[str, Any]
Serve = Callable[..., Awaitable[Server]]


class Visitors:
    """Opens pages, and gathers their errors."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.errors: list[str] = []

    async def page(self, viewport: ViewportSize = WINDOW, **options: Any) -> Page:
        """A blank page in a browser of its own. `options` are those of Playwright's contexts."""
        context = await self.browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        await context.add_init_script(PAGE_MODULE)
        context.on("console", self._log)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        return await context.new_page()

    async def open(self, url: str, viewport: ViewportSize = WINDOW, **options: Any) -> Page:
        page = await self.page(viewport, **options)
        await page.goto(url)
        return page

    def expect_statuses(self, *statuses: int) -> None:
        """Chromium logs each refused request as an error. It has logged just these."""
        found = [re.sub(r".* status of (\d+).*", r"\1", each) for each in self.errors]
        assert found == [str(status) for status in statuses], found
        self.errors.clear()

    def _log(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)


class Wire:
    """Sits on a page's connection, to see what the server says, lose some of it, or cut it."""

    def __init__(self) -> None:
        self.received: list[Message] = []
        self.losing: set[str] = set()
        self._ends: list[WebSocketRoute] = []

    async def attach(self, page: Page) -> None:
        await page.route_web_socket("**/ws", self._relay)

    def heard(self, kind: str) -> list[Message]:
        return [message for message in self.received if message["type"] == kind]

    async def cut(self) -> None:
        for end in self._ends:
            await end.close()

    def _relay(self, page_end: WebSocketRoute) -> None:
        def forward(frame: str | bytes) -> None:
            message = msgpack.unpackb(frame)
            self.received.append(message)
            if message["type"] in self.losing:
                self.losing.remove(message["type"])
            else:
                page_end.send(frame)

        server_end = page_end.connect_to_server()
        server_end.on_message(forward)
        self._ends = [page_end, server_end]


async def open_tab(context: BrowserContext, url: str) -> Page:
    tab = await context.new_page()
    await tab.goto(url)
    return tab


async def create_room(url: str, **settings: object) -> str:
    """The code of a new room with two free seats."""
    async with Client(url) as organiser:
        room = await organiser.request("create", watch=True, seed=SEED, settings=settings)
        return str(room["room"])


async def follow(page: Page, link: str) -> None:
    """Opens a link to a room, and gets past the question of a name if it is asked."""
    await page.goto(link)
    asked = page.locator("main:not(.match) form .primary")
    await expect(asked.or_(page.locator("main.match"))).to_be_visible()
    if await asked.count():
        await asked.click()


async def become(page: Page, client: Client) -> None:
    """Makes this browser the same player as `client`, from the next page that it loads."""
    profile = json.dumps({"token": client.token, "name": client.name, "introduced": True})
    await page.context.add_init_script(
        f"""if (location.origin !== "null" && !localStorage.getItem("gemrace.profile"))
            localStorage.setItem("gemrace.profile", {json.dumps(profile)})"""
    )


async def start_against(client: Client, page: Page, url: str, **settings: object) -> str:
    """Starts a match with `client` in seat 0 and `page` in seat 1, and gives the room's code."""
    code = str((await client.request("create", seed=SEED, settings=settings))["room"])
    await follow(page, f"{url}#join={code}")
    await page.locator(".waiting .primary").click()
    await client.request("ready")
    await expect(page.locator(".race")).to_be_visible()
    return code


async def overflowing(page: Page) -> list[str]:
    """The parts that stick out of the window, or that hold more than they show."""
    return list(await page.evaluate(OVERFLOWING))


async def press(page: Page, label: str) -> None:
    await page.get_by_role("button", name=label, exact=True).click()


def side(page: Page, number: int) -> Locator:
    return page.locator(f".side[data-seat='{number}']")


def own_board(page: Page) -> Locator:
    return page.locator(".near .board")


async def at_rest(board: Locator) -> str:
    """The board's text, once it has stopped moving."""
    resting = board.and_(board.page.locator("[aria-busy=false]"))
    return await resting.get_attribute("data-board") or ""


async def my_turn(page: Page) -> str:
    """The player's own board, once it is at rest and takes a move."""
    return await at_rest(page.locator(".near .board.free"))


async def expect_board(page: Page, number: int, text: str) -> None:
    await expect(side(page, number).locator(".board")).to_have_attribute("data-board", text)


async def expect_seat(page: Page, number: int, name: str) -> None:
    await expect(page.locator(".near")).to_have_attribute("data-seat", str(number))
    await expect(page.locator(".near .nameplate")).to_have_text(f"{name}you")


async def score(page: Page, number: int) -> int:
    return int(re.sub(r"\D", "", await side(page, number).locator(".score").inner_text()))


def legal_moves(board: str, width: int = WIDTH) -> list[list[int]]:
    rows = [board[start : start + width] for start in range(0, len(board), width)]
    return [[int(cell) for cell in move] for move in new_game("any", {"level": rows}).moves()]


async def centres(page: Page, cells: list[int], width: int) -> list[tuple[float, float]]:
    box = await own_board(page).bounding_box()
    assert box
    size = box["width"] / width
    return [
        (box["x"] + (cell % width + 0.5) * size, box["y"] + (cell // width + 0.5) * size)
        for cell in cells
    ]


async def tap(page: Page, cells: list[int], width: int = WIDTH) -> None:
    for x, y in await centres(page, cells, width):
        await page.mouse.click(x, y)


async def drag(page: Page, move: list[int], width: int = WIDTH) -> None:
    """Drags halfway to the other gem and somewhat askew, as a hand does."""
    (x, y), (to_x, to_y) = await centres(page, move, width)
    dx, dy = to_x - x, to_y - y
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 0.45 * dx + 0.3 * dy, y + 0.45 * dy + 0.3 * dx, steps=2)
    await page.mouse.up()


async def play_move(page: Page, *, dragging: bool = False) -> str:
    """Makes a legal move, and gives the board that it leads to."""
    before = await my_turn(page)
    await (drag if dragging else tap)(page, legal_moves(before)[0])
    await expect(own_board(page)).not_to_have_attribute("data-board", before)
    return await at_rest(own_board(page))


async def picture(page: Page) -> str:
    """The pixels of the player's own board."""
    return str(await own_board(page).evaluate("canvas => canvas.toDataURL()"))
