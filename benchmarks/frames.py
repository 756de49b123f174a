"""What a frame costs while both boards cascade on a slow CPU: python -m benchmarks.frames

A page in Chromium watches two players who move as early as the pace allows. With four colours,
most moves are long chains with specials. There is no graphics card: Chromium paints on the CPU.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

from gemrace import Client, Config, Server
from gemrace_core import new_game

SLOWDOWNS = (1, 4)
WARM_UP_SECONDS = 2
SECONDS = 8
SEED = "frames"
SETTINGS = {"kinds": 4, "target": 0}
SCREENS = {"phone": (360, 640, 2), "desktop": (1280, 720, 1)}

TIME_FRAMES = """
    const request = requestAnimationFrame;
    window.spent = new Map();
    window.requestAnimationFrame = (callback) => request((frame) => {
        const start = performance.now();
        callback(frame);
        spent.set(frame, (spent.get(frame) ?? 0) + performance.now() - start);
    });
"""


async def play(player: Client) -> None:
    """Plays until cancelled. The server holds each move until the board is free."""
    room = await player.until(lambda room: room["phase"] == "playing")
    game, number = new_game(SEED, SETTINGS), 0
    while True:
        move = game.moves()[0]
        moved = await player.request("move", n=number, move=move)
        game, number = game.play(move).game, number + 1
        await asyncio.sleep((room["starts_at"] + moved["ready_t"] - player.now() - 100) / 1000)


async def measure(browser: Browser, url: str, screen: str, slowdown: int) -> str:
    """One row of the table."""
    width, height, ratio = SCREENS[screen]
    page = await browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=ratio
    )
    await page.add_init_script(TIME_FRAMES)
    devtools = await page.context.new_cdp_session(page)
    async with Client(url) as host, Client(url) as guest, asyncio.TaskGroup() as group:
        code = (await host.request("create", seed=SEED, settings=SETTINGS))["room"]
        await guest.request("join", room=code)
        await page.goto(f"{url}#watch={code}")
        for player in (host, guest):
            await player.send("ready")
        players = [group.create_task(play(player)) for player in (host, guest)]
        await page.locator(".board[aria-busy=true]").nth(1).wait_for()
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await asyncio.sleep(WARM_UP_SECONDS)
        await page.evaluate("spent.clear()")
        await asyncio.sleep(SECONDS)
        frames: list[list[float]] = await page.evaluate("[...spent]")
        for task in players:
            task.cancel()
    await page.close()
    cuts = quantiles([spent for _, spent in frames], n=100, method="inclusive")
    rate = 1000 * (len(frames) - 1) / (frames[-1][0] - frames[0][0])
    name = f"{screen}, {width}×{height} at {ratio}×"
    return f"| {name} | {slowdown}× | {cuts[49]:.1f} | {cuts[98]:.1f} | {rate:.0f} |"


async def main(folder: Path) -> None:
    program = shutil.which("chromium") or sys.exit("chromium is not installed")
    config = Config(port=0, store=str(folder / "frames.db"), countdown=0, rate=0)
    async with Server(config) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        print(
            f"Chromium {browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n"
        )
        print("| screen | CPU slowed | script p50, ms | script p99, ms | frames a second |")
        print("| --- | --- | --- | --- | --- |")
        for screen in SCREENS:
            for slowdown in SLOWDOWNS:
                print(await measure(browser, server.url, screen, slowdown), flush=True)
        await browser.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
