"""Record docs/race.webp from the real page: python -m scripts.animation

The page plays a stored match on a clock that is stepped by hand, so a slow machine loses no frame.
"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page, async_playwright

from benchmarks.matches import finished_match
from gemrace import Config, Server
from gemrace.store import store_at
from tests.parts import need

PATH = Path(__file__).resolve().parents[1] / "docs" / "race.webp"
CODE, SEED, FROM_MS = "GEMRCE", "readme 38", 11504
WIDTH, HEIGHT, FRAME_MS, FRAMES = 800, 550, 48, 100


async def film(page: Page, url: str) -> list[Image.Image]:
    await page.clock.install(time=0)
    await page.goto(f"{url}#replay={CODE}")
    seek = page.get_by_role("slider")
    await seek.wait_for()
    await page.clock.pause_at(1000)
    await page.clock.run_for(FRAME_MS)
    if await page.get_by_role("button", name="Play").count():
        await page.get_by_role("button", name="Play").click()
    await seek.fill(str(FROM_MS))
    stage = await page.locator(".stage").bounding_box()
    assert stage
    stage.update({"x": 0, "width": WIDTH, "height": stage["height"] + 8})
    frames: list[Image.Image] = []
    for _ in range(FRAMES):
        await page.clock.run_for(FRAME_MS)
        frames.append(Image.open(BytesIO(await page.screenshot(clip=stage))))
    return frames


async def main(database: str) -> None:
    store = store_at(database)
    await store.open(serving=False)
    await store.append([finished_match("hard", CODE, SEED)])
    await store.close()
    async with Server(Config(port=0, store=database)) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=need("chromium"), args=["--disable-gpu"]
        )
        page = await browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, color_scheme="dark"
        )
        first, *rest = await film(page, server.url)
    first.save(PATH, save_all=True, append_images=rest, duration=FRAME_MS, quality=50)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(f"{folder}/store.db"))
