"""The page stays small, and asks nothing of anyone else."""

import re

from playwright.async_api import expect

from gemrace.api.page import read_page
from tests.browser.pages import my_turn, press, resign

ON_DEMAND = re.compile(r"/lang/(?!en\.js)|/help\.|/editor/|/standings/")


def test_lobby_match_and_replay_viewer_fit_in_150_000_bytes():
    files = {path: file for path, file in read_page().items() if path != "/"}
    assert sum(len(files[path].body) for path in files if not ON_DEMAND.search(path)) <= 150_000


async def test_they_load_nothing_else(serve, visitors):
    server = await serve()
    page, asked = await visitors.page(), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(server.url)
    await press(page, "Easy")
    await my_turn(page)
    await resign(page)
    await page.get_by_role("link", name="Watch replay").click()
    await expect(page.get_by_role("slider")).to_be_visible()
    assert [url for url in asked if ON_DEMAND.search(url) or not url.startswith(server.url)] == []
