"""How soon the lobby works on a slow link, and the bytes it takes: python -m benchmarks.visits

Chromium's own throttle adds the delay to each request and websocket frame. Give the addresses of
running servers to measure those instead. After each visit has gone quiet, and its bytes have been
counted, the main button is pressed with no warning, as on a touch screen, and timed to the board.
"""

import asyncio
import os
import shutil
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.async_api import Browser, BrowserContext, async_playwright

from gemrace import Config, Server

RUNS = 7
LANGUAGES = ("en", "ru")
LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# The main button takes a press as soon as it is painted. The avatar comes with `welcome`.
WATCH = """
    window.when = (selector) => new Promise(function look(done) {
        requestAnimationFrame(() => document.querySelector(selector)
            ? setTimeout(() => done(performance.now())) : look(done));
    });
    window.moments = Promise.all([when(".home-start:enabled"), when(".home-player .avatar")]);
"""
PRESS = """async () => {
    const pressed = performance.now();
    document.querySelector(".home-start").click();
    return await when(".near .board") - pressed;
}"""


class Visit(NamedTuple):
    usable: float
    connected: float
    bytes_until_usable: float
    bytes_in_all: float
    tap_to_board: float


async def visit(context: BrowserContext, url: str) -> Visit:
    page = await context.new_page()
    await page.add_init_script(WATCH)
    devtools = await context.new_cdp_session(page)
    started: list[float] = []
    finished: list[dict[str, Any]] = []
    devtools.on("Network.requestWillBeSent", lambda event: started.append(event["timestamp"]))
    devtools.on("Network.loadingFinished", lambda event: finished.append(event))
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", LINK)
    await page.goto(url, wait_until="networkidle")
    usable, connected = [moment / 1000 for moment in await page.evaluate("moments")]
    early = [each for each in finished if each["timestamp"] <= started[0] + usable]
    sizes = [sum(each["encodedDataLength"] for each in some) for some in (early, finished)]
    tap_to_board = await page.evaluate(PRESS) / 1000
    await page.evaluate("localStorage.removeItem('gemrace.seats')")  # or home would lead back to it
    await page.goto("about:blank")
    await page.close()
    return Visit(usable, connected, sizes[0], sizes[1], tap_to_board)


async def measure(browser: Browser, url: str, language: str) -> None:
    """Prints two rows. Other work on the machine only adds time, so the best run counts."""
    runs = []
    for _ in range(RUNS):
        async with await browser.new_context(locale=language) as context:
            runs.append([await visit(context, url), await visit(context, url)])
    for name, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
        best = min(visits)
        times = f"{best.usable:.2f} | {best.connected:.2f}"
        sizes = f"{best.bytes_until_usable / 1000:.1f} | {best.bytes_in_all / 1000:.1f}"
        tap = min(each.tap_to_board for each in visits)
        print(f"| {url} | {language} | {name} | {times} | {sizes} | {tap:.2f} |", flush=True)


async def main(urls: list[str], folder: Path) -> None:
    program = shutil.which("chromium") or sys.exit("chromium is not installed")
    async with AsyncExitStack() as stack:
        if not urls:
            server = Server(Config(port=0, rate=0, store=str(folder / "visits.db")))
            urls = [(await stack.enter_async_context(server)).url]
        playwright = await stack.enter_async_context(async_playwright())
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        load = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
        print(f"Chromium {browser.version}, {load}, best of {RUNS}\n")
        print(
            "| server | language | visit | usable, s | connected, s | kB until usable | kB in all |"
            " tap to board, s |"
        )
        print("| --- " * 8 + "|")
        for url in urls:
            for language in LANGUAGES:
                await measure(browser, url, language)
        await browser.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(sys.argv[1:], Path(temporary)))
