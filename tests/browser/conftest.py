"""One Chromium for the whole run, and pages that fail their test if they log an error."""

from collections.abc import AsyncIterator

import pytest
from playwright.async_api import Browser, async_playwright, expect

from gemrace import Server
from tests.browser.pages import LAN_HOST, PATIENCE_MS, Serve, Visitors
from tests.parts import need

# Chromium draws its own toolbar as web pages, which takes a second of CPU for each new window.
TOOLBAR = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"
)
# Only the last list of features counts, so those that Playwright turns off are named again.
MEDDLING = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,MediaRouter,OptimizationHints,LensOverlay,AimEnabled,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,Translate"
)
FLAGS = [
    f"--disable-features={TOOLBAR},{MEDDLING}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--disable-gpu",  # With no graphics card, Chromium would emulate one, slowly.
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]


@pytest.fixture(scope="session")
async def browser() -> AsyncIterator[Browser]:
    program = need("chromium-headless-shell")  # or a whole Chromium, which takes more CPU
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield chromium
        await chromium.close()


@pytest.fixture
async def server(serve: Serve) -> Server:
    """The page cannot tell the stores apart, so one is enough."""
    return await serve()


@pytest.fixture
async def visitors(browser: Browser, serve: Serve) -> AsyncIterator[Visitors]:
    """Asks for `serve` so that the pages close first: a page logs an error if its server goes."""
    opened = Visitors(browser)
    yield opened
    for context in browser.contexts:
        await context.close()
    assert opened.errors == []
