"""How the page's files arrive: cached for good, on demand, not at all, or from two versions."""

import gzip
import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from gemrace.api import handlers
from gemrace.api.page import page_version
from tests.asking import ask
from tests.browser import pages
from tests.browser.cases import further
from tests.browser.sources import CLIENT
from tests.browser.test_proxy import SITE
from tests.nginx import nginx
from tests.processes import ROOT, free_port

COUNT_LOADS = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
IN_TURN = """
location / {
    proxy_pass http://nodes;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    proxy_set_header Host $http_host;
    gzip on;
    gzip_types *;
    proxy_set_header Accept-Encoding "";
}
"""


@pytest.fixture
def in_turn(stack):
    """Puts a compressing nginx in front of servers, which then answer in turn."""

    async def start(*servers):
        port = free_port()
        nodes = "".join(f"server {urlsplit(server.url).netloc};" for server in servers)
        config = (SITE % (port, IN_TURN)).replace("http {", f"http {{ upstream nodes {{{nodes}}}")
        await stack.enter_async_context(nginx(config))
        return f"http://127.0.0.1:{port}/"

    return start


@pytest.fixture
async def page(visitors):
    """It counts its loads. Chromium logs each file that fails to arrive, which is expected here."""
    page = await visitors.page(**pages.STILL)
    await page.add_init_script(COUNT_LOADS)
    yield page
    await page.close()
    expected = ("Failed to load resource", "Refused to apply style")
    visitors.errors[:] = [each for each in visitors.errors if not each.startswith(expected)]


async def loads(page):
    return int(await page.evaluate("sessionStorage.loads"))


async def test_only_this_versions_files_may_be_kept_for_good(serve):
    url = (await serve()).url
    _, headers, body = await ask(url, f"v/{page_version()}/main.js", Accept_Encoding="br, gzip")
    assert gzip.decompress(body) == (CLIENT / "main.js").read_bytes()
    assert "immutable" in headers["Cache-Control"]
    for path in ("", "main.js"):
        _, headers, _ = await ask(url, path, Accept_Encoding="gzip;q=0")
        assert (headers["Cache-Control"], headers["Content-Encoding"]) == ("no-cache", None)
    status, headers, _ = await ask(url, "v/another/main.js")
    assert (status, headers["Cache-Control"]) == (404, "no-store")


async def test_an_unchanged_page_is_not_sent_again_behind_a_gzip_proxy(serve, in_turn):
    url = await in_turn(await serve())
    _, first, _ = await ask(url, Accept_Encoding="gzip")
    status, again, _ = await ask(url, Accept_Encoding="gzip", If_None_Match=first["ETag"])
    assert (first["Content-Encoding"], status) == ("gzip", 304)
    # A browser puts the headers of a 304 on the page that it has kept.
    assert again["Content-Security-Policy"] == first["Content-Security-Policy"]


async def test_a_word_that_a_translation_lacks_is_english(serve, visitors):
    page = await visitors.page(locale="ru")
    few = 'export default { "watch.play": "Играть" };'
    await page.route(
        "**/lang/ru/watch.js", lambda route: route.fulfill(body=few, content_type="text/javascript")
    )
    await page.goto(f"{(await serve()).url}#live")
    for words in ("Играть", "Nobody is racing"):
        await expect(page.get_by_text(words)).to_be_visible()


@pytest.mark.parametrize(
    ("file", "gone"),
    [
        ("router.js", False),
        ("standings.css", False),
        ("record.js", True),
        *further(
            ("en/standings.js", False),
            ("record.js", False),
            ("router.js", True),
            ("standings.css", True),
            ("en/standings.js", True),
        ),
    ],
)
async def test_a_screen_that_cannot_load_says_so_and_can_be_tried_again(file, gone, serve, page):
    await page.route(
        f"**/{file}", lambda route: route.fulfill(status=404) if gone else route.abort()
    )
    await page.goto(f"{(await serve()).url}#ratings", wait_until="commit")
    await expect(page.get_by_role("heading", name="could not be loaded")).to_be_visible()
    assert await loads(page) == 1 + gone
    await page.unroute_all()
    await pages.press(page, "Try again")
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()


async def test_an_old_tab_reloads_once_and_not_in_a_match(serve, relay, connect, page, monkeypatch):
    """The page that comes back is old again, as when two versions answer in turn."""
    server = await serve()
    wifi, rival = await relay(server), await connect(server)
    await pages.start_against(rival, page, wifi.url)
    await pages.my_turn(page)
    monkeypatch.setattr(handlers, "page_version", lambda: "newer")
    async with page.expect_websocket():
        wifi.cut()
        wifi.flow()
    await pages.play_move(page)
    await rival.request("resign")
    await expect(page.locator(".result")).to_be_visible()
    assert await loads(page) == 1

    async with page.expect_event("load"):
        await page.evaluate("location.hash = `live`")
    await expect(page.get_by_text("Nobody is racing")).to_be_visible()
    await page.evaluate("location.hash = `ratings`")
    await expect(page.get_by_text("Nobody is listed yet")).to_be_visible()
    assert await loads(page) == 2


async def test_the_page_comes_up_while_two_versions_answer_in_turn(
    redis, serve, spawn, in_turn, tmp_path, page
):
    ignored = shutil.ignore_patterns("node_modules", "__pycache__")
    for folder in ("server", "client_web"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    words = tmp_path / "client_web/lang/en/common.js"
    words.write_text(words.read_text("utf-8").replace("The same gems", "New gems"), "utf-8")
    paths = os.pathsep.join([str(tmp_path / "server"), str(ROOT / "shared")])
    newer = await spawn(redis.url, env=os.environ | {"PYTHONPATH": paths})
    url = await in_turn(await serve(store=redis.url), newer)
    assert len({(await ask(url))[1]["ETag"] for _ in range(2)}) == 2

    await page.goto(f"{url}#setup", wait_until="commit")
    await expect(page.get_by_role("button", name="Open the room")).to_be_visible()
    # The tab reloads once for a missing file, and each version once for being the other one.
    assert await loads(page) <= 4
    async with page.expect_event("framenavigated"):
        await page.evaluate("location.hash = `watch=ZZZZZZ`")
    await expect(page.get_by_text("There is no room with that code.")).to_be_visible()
