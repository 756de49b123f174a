"""Links that are shared, and the page on a home screen."""

import json
import struct

import pytest
from playwright.async_api import expect

from tests.browser import pages, test_proxy
from tests.browser.cases import further
from tests.browser.conftest import FLAGS
from tests.parts import need
from tests.processes import get

behind_nginx, certificate = test_proxy.behind_nginx, test_proxy.certificate

ADDRESSES = """async (hashes) => {
    const { addressOf } = await pageModule("ui/share.js");
    return hashes.map((hash) => addressOf(hash));
}"""
SHOW_ROW = """async () => {
    const { shareRow } = await pageModule("ui/share.js");
    document.querySelector("main").prepend(shareRow("first", "Link"));
}"""


async def test_only_links_to_rooms_reach_the_server(serve, visitors):
    url = (await serve()).url
    page = await visitors.open(f"{url}index.html?fbclid=1#live", **pages.STILL)
    rooms = ["join=ABCDEF", "watch=ABCDEF", "replay=ABCDEF&analyse", "ghost=ABCDEF&seat=1"]
    others = ["player=secret", "setup=e30", "player=a&join=b"]
    assert await page.evaluate(ADDRESSES, [f"#{each}" for each in rooms + others]) == [
        *(f"{url}?{each}" for each in rooms),
        *(f"{url}#{each}" for each in others),
    ]


@pytest.mark.parametrize(
    "form", ["?from=chat&watch=%s#_=_", *further("?watch=%s", "?from=chat#watch=%s")]
)
async def test_a_link_opens_its_room_as_one_page_of_history(form, serve, visitors):
    url = (await serve()).url
    code = await pages.create_room(url)
    page = await visitors.open(url + form % code, **pages.STILL)
    await expect(page.locator(".waiting")).to_be_visible()
    assert page.url.endswith(f"#watch={code}")
    assert page.url.count(code) == 1
    await page.go_back()
    assert page.url == "about:blank"


async def test_copied_outlives_neither_its_link_nor_a_few_seconds(serve, visitors):
    page = await visitors.page(**pages.STILL, permissions=["clipboard-read"])
    await page.clock.install()
    await page.goto(f"{(await serve()).url}#live")
    await expect(page.locator(".nobody")).to_be_visible()
    await page.evaluate(SHOW_ROW)
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    copy = page.locator(".row button")
    await copy.click()
    await expect(copy).to_have_text("Copied")
    await page.get_by_label("Link").evaluate(
        "field => { field.value = 'second'; field.dispatchEvent(new Event('input')) }"
    )
    await expect(copy).to_have_text("Copy")
    await copy.click()
    assert await page.evaluate("navigator.clipboard.readText()") == "second"
    await expect(copy).to_have_text("Copied")
    await page.clock.run_for(2600)
    await expect(copy).to_have_text("Copy")


async def test_the_picture_of_a_link_is_found_behind_tls_and_a_prefix(
    serve, behind_nginx, certificate, visitors
):
    url = await behind_nginx(await serve(), pem=certificate.read_text())
    page = await visitors.open(f"{url}#live", ignore_https_errors=True, **pages.STILL)
    address = await page.locator("[property='og:image']").get_attribute("content")
    assert address.startswith(url)
    assert (await page.request.get(address)).headers["content-type"] == "image/png"


async def test_chromium_would_install_the_page_under_a_prefix(
    serve, behind_nginx, browser, tmp_path, stack
):
    """It installs nothing from a private window, so this one has a profile."""
    url = await behind_nginx(await serve())
    context = await browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=need("chromium"), args=FLAGS
    )
    stack.push_async_callback(context.close)
    page = context.pages[0]
    tools = await context.new_cdp_session(page)
    await page.goto(f"{url}healthz")
    assert (await tools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    await page.goto(f"{url}#live")
    assert (await tools.send("Page.getInstallabilityErrors"))["installabilityErrors"] == []
    report = await tools.send("Page.getAppManifest")
    manifest = report["manifest"]
    assert (report["errors"], manifest["startUrl"], manifest["scope"]) == ([], url, url)

    icons = {icon["src"]: icon["sizes"] for icon in json.loads(report["data"])["icons"]}
    icons[await page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for path, sizes in icons.items():
        _, picture = await get(url + path)
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == sizes
