"""Paint the icons and the picture of a link, in client_web/pictures: python -m scripts.pictures"""

import asyncio
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from gemrace import Config, Server
from tests.parts import need

FOLDER = Path(__file__).resolve().parents[1] / "client_web" / "pictures"
PAINTER = Path(__file__).with_suffix(".js").read_text("utf-8")


async def paint(database: str) -> list[list[str]]:
    """The name of each picture, and its data URL."""
    async with Server(Config(port=0, store=database)) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=need("chromium"), args=["--disable-gpu"]
        )
        page = await browser.new_page()
        await page.goto(server.url)
        return list(await page.evaluate(PAINTER))


def save(name: str, data_url: str) -> None:
    """A palette makes the file several times smaller."""
    picture = Image.open(BytesIO(b64decode(data_url.partition(",")[2])))
    if picture.getchannel("A").getextrema() == (255, 255):
        small = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    else:
        small = picture.quantize()
    small.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, data_url in asyncio.run(paint(f"{folder}/store.db")):
            save(name, data_url)
