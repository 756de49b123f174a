"""Each mode, played briefly in real Firefox and WebKitGTK, and what their older releases need."""

import asyncio
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from gemrace.api.page import needs_of_files
from gemrace_core import new_game
from gemrace_core.modes import MODES
from tests.browser import pages
from tests.browser.sources import CLIENT
from tests.parts import FETCHED, missing, need

SHEETS = [CLIENT / path for path in needs_of_files() if path.endswith(".css")]
GATHER_ERRORS = """window.errors = [];
const note = (error) => errors.push(String(error));
addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({ reason }) => note(reason));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
console.error = note;"""
# From a picture of the screen, since a canvas can hold pixels that the page does not show.
BRIGHT_CELLS = """const [png, element, columns, rows, done] = arguments;
const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
createImageBitmap(new Blob([bytes])).then((image) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(image, -left, -top, innerWidth, innerHeight);
    done([...Array(columns * rows).keys()].filter((cell) => {
        const x = ((cell % columns) + 0.5) * width / columns;
        const y = (Math.floor(cell / columns) + 0.5) * height / rows;
        return Math.max(...pen.getImageData(x, y, 1, 1).data.slice(0, 3)) > 190;
    }));
});"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    fetched = FETCHED / "geckodriver"
    service = webdriver.FirefoxService(str(fetched) if fetched.exists() else need("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    program, options = need("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = str(browsers[-1]) if browsers else missing("MiniBrowser is missing")
    options.add_argument("--automation")
    # It has no headless mode. Xvfb finds a free display, and prints its number once it is ready.
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(program, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Person:
    """Drives one browser. Call its methods in a thread, since the server needs the loop."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        return WebDriverWait(self.driver, 30, 0.05).until(lambda _: condition(), what)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def arrive(self, url):
        """A link that differs only after `#` loads no new page, so this sees all that follows."""
        self.driver.get(url)
        self.driver.execute_script(GATHER_ERRORS)

    def join(self, link, newcomer):
        self.driver.execute_script("location.href = arguments[0]", link)
        if newcomer:
            self.find("main:not(.match) form .primary").click()
        self.find(".waiting .primary:enabled").click()

    def bright(self, selector, columns, rows):
        element, png = self.find(selector), self.driver.get_screenshot_as_base64()
        return set(self.driver.execute_async_script(BRIGHT_CELLS, png, element, columns, rows))

    def sees(self, board, width):
        """Waits until the screen shows the gems of `board`, and in blocks a whole piece too."""
        self.find(f".near .board.free[aria-busy=false][data-board='{board}']")
        gems = {cell for cell, gem in enumerate(board) if gem.isdigit()}
        empty = {cell for cell, gem in enumerate(board) if gem == "."}
        falling = bool(self.driver.find_elements(By.CSS_SELECTOR, ".next"))

        def painted():
            bright = self.bright(".near .board", width, len(board) // width)
            return gems <= bright and len(bright & empty) == 4 * falling

        self.until(painted, "the gems are not on the screen")
        if falling:
            self.until(lambda: len(self.bright(".near .next canvas", 15, 2)) >= 8, "no next pieces")

    def play(self, game, width, mode):
        board, hand = self.find(".near .board"), ActionChains(self.driver, duration=20)
        unit, rows = board.size["width"] / width, len(game.board) // width

        def point_at(cell):
            x, y = cell % width - (width - 1) / 2, cell // width - (rows - 1) / 2
            return hand.move_to_element_with_offset(board, x * unit, y * unit)

        if mode == "blocks":
            hand.send_keys(Keys.ARROW_LEFT, Keys.SPACE)
        else:
            move = game.moves()[0]
            point_at(move[0]).click_and_hold()
            point_at(move[-1]).release()
        hand.perform()


@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_each_mode_is_painted_and_played(browser, serve, connect):
    server = await serve()
    with browser() as driver:
        person = Person(driver)
        await asyncio.to_thread(person.arrive, f"{server.url}#ratings")
        for number, mode in enumerate(MODES):
            settings = {"mode": mode, "seconds": 600}
            rival, game = await connect(server), new_game(pages.SEED, settings)
            room = await rival.request("create", seed=pages.SEED, settings=settings)
            width = room["settings"]["width"]
            await asyncio.to_thread(person.join, f"{server.url}#join={room['room']}", number == 0)
            await rival.request("ready")
            await asyncio.to_thread(person.sees, game.board, width)
            await asyncio.to_thread(person.play, game, width, mode)
            moved = await rival.receive("moved")
            assert moved["score"] > 0
            await asyncio.to_thread(person.sees, moved["board"], width)
            await rival.request("resign")
            await asyncio.to_thread(person.find, ".result")
        assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("name", ["user-select", "backdrop-filter", "mask", "mask-image"])
def test_styles_have_the_prefixes_that_the_oldest_browsers_need(name):
    for sheet in SHEETS:
        for rule in re.split("[{}]", sheet.read_text("utf-8")):
            plain = re.findall(rf"\s{name}: ([^;]+);", rule)
            assert plain == re.findall(rf"-webkit-{name}: ([^;]+);", rule), (sheet.name, rule)


def test_no_nested_rule_starts_with_a_tag_which_safari_drops_before_17_2():
    assert CLIENT / "race/side.css" in SHEETS
    for sheet in SHEETS:
        text, around = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text("utf-8")), []
        for before, brace in re.findall(r"([^{};]*)([{}])", text):
            if brace == "}":
                around.pop()
                continue
            nested = any(not outer.startswith("@") for outer in around)
            around.append(before.strip())
            assert not (nested and around[-1][0].isalpha()), (sheet.name, around)


async def test_blocks_needs_no_reset_which_safari_lacks_before_17_2(serve, visitors, connect):
    server, page = await serve(), await visitors.page()
    await page.add_init_script("delete CanvasRenderingContext2D.prototype.reset")
    await pages.start_against(await connect(server), page, server.url, mode="blocks")
    await page.locator(".near [aria-selected=true]").nth(3).wait_for(state="attached")
