"""Record docs/race.webp from the real page: python -m scripts.animation

The race and the duel are stored matches, played on a clock that is stepped by hand, so a slow
machine loses no frame. The party is a live one between bots, filmed as it happens.
"""

import asyncio
from contextlib import AsyncExitStack
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from PIL import Image
from playwright.async_api import Browser, FloatRect, Page, async_playwright

from benchmarks.matches import finished_match
from gemrace import Client, Config, Server
from gemrace.client.bot import play_event
from gemrace.store import store_at
from gemrace_core import BOTS
from tests.parts import need

PATH = Path(__file__).resolve().parents[1] / "docs" / "race.webp"
WIDTH, HEIGHT, FRAME_MS, HOLD_MS = 800, 450, 48, 1800
GUESTS = 16
SITE = "play.example.com"
"""The browser finds the server under this name, so the projector shows no real address."""


class Clip(NamedTuple):
    code: str
    mode: str
    seed: str
    from_ms: int
    frames: int


class Frame(NamedTuple):
    image: Image.Image
    ms: int


CLIPS = [
    Clip("GEMRCE", "swap", "readme 38", 11504, 50),
    Clip("DUEDUE", "duel", "readme 40", 14768, 75),
]


async def snap(page: Page, clip: FloatRect | None = None) -> Image.Image:
    return Image.open(BytesIO(await page.screenshot(clip=clip, type="jpeg", quality=95)))


async def film_replay(browser: Browser, url: str, clip: Clip) -> list[Frame]:
    page = await browser.new_page(viewport={"width": WIDTH, "height": 672}, color_scheme="dark")
    await page.clock.install(time=0)
    await page.goto(f"{url}#replay={clip.code}")
    seek = page.get_by_role("slider")
    await seek.wait_for()
    await page.clock.pause_at(60_000)
    await page.clock.run_for(FRAME_MS)
    if await page.get_by_role("button", name="Play").count():
        await page.get_by_role("button", name="Play").click()
    await seek.fill(str(clip.from_ms))
    stage = await page.locator(".stage").bounding_box()
    assert stage
    bottom = stage["y"] + stage["height"] + 6
    stage.update({"x": 0, "y": round(bottom) - HEIGHT, "width": WIDTH, "height": HEIGHT})
    frames = []
    for _ in range(clip.frames):
        await page.clock.run_for(FRAME_MS)
        frames.append(Frame(await snap(page, stage), FRAME_MS))
    await page.close()
    return frames


async def film_live(page: Page, seconds: float) -> list[Frame]:
    frames, end = [], monotonic() + seconds
    while (began := monotonic()) < end:
        image = await snap(page)
        frames.append(Frame(image, round(1000 * (monotonic() - began))))
    return frames


async def attend(guest: Client) -> None:
    async for _ in play_event(guest, BOTS["medium"]):
        pass


async def film_party(browser: Browser, url: str) -> list[Frame]:
    """Its projector: the arrivals, the round, and the podium."""
    page = await browser.new_page(
        viewport={"width": 1280, "height": 720},
        device_scale_factor=WIDTH / 1280,
        color_scheme="dark",
    )
    async with AsyncExitStack() as stack:
        host, *guests = [await stack.enter_async_context(Client(url)) for _ in range(1 + GUESTS)]
        plan = {"format": "rounds", "rounds": 1, "settings": {"seconds": 20, "target": 0}}
        code = (await host.request("create_event", name="Friday's party", **plan))["event"]
        for guest in guests:
            await guest.request("join_event", event=code)
        await page.goto(f"http://{SITE}/#projector={code}")
        await asyncio.sleep(3)
        frames = [Frame(await snap(page), HOLD_MS)]
        playing = asyncio.gather(*map(attend, guests))
        await host.request("start_event")
        await asyncio.sleep(17)
        frames += await film_live(page, 2.5)
        await playing
        await asyncio.sleep(13)
        return [*frames, Frame(await snap(page), HOLD_MS)]


async def main(database: str) -> None:
    store = store_at(database)
    await store.open(serving=False)
    await store.append([finished_match("hard", c.code, c.seed, mode=c.mode) for c in CLIPS])
    await store.close()
    async with Server(Config(port=0, store=database)) as server, async_playwright() as playwright:
        rule = f"--host-resolver-rules=MAP {SITE} {server.url.split('/')[2]}"
        browser = await playwright.chromium.launch(
            executable_path=need("chromium"), args=["--disable-gpu", "--no-proxy-server", rule]
        )
        frames = [each for clip in CLIPS for each in await film_replay(browser, server.url, clip)]
        frames += await film_party(browser, server.url)
    first, *rest = (each.image for each in frames)
    durations = [each.ms for each in frames]
    first.save(PATH, save_all=True, append_images=rest, duration=durations, quality=45)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(f"{folder}/store.db"))
