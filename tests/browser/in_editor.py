"""Drives the level maker, and reads what it shows."""

import json
from base64 import urlsafe_b64encode

import msgspec
from playwright.async_api import expect

from gemrace_core.modes import parse_settings, stored_form
from tests.browser import pages

TOOLS = ["presets", "settings", "goals", "text", "share"]
ROWS = """(grid) => {
    const cells = [...grid.children].map((cell) => cell.dataset.cell);
    const width = Number(grid.style.getPropertyValue("--columns"));
    return cells.flatMap((_, i) => (i % width ? [] : cells.slice(i, i + width).join("")));
}"""


def in_full(settings):
    return json.loads(msgspec.json.encode(stored_form(parse_settings(settings))[1]))


def link_to(settings, **room):
    """A link as every release has made them."""
    text = json.dumps({"settings": settings, **room}, ensure_ascii=False)
    return "#setup=" + urlsafe_b64encode(text.encode()).decode().rstrip("=")


async def open_editor(visitors, server, fragment="#setup", **options):
    """The page, and the wire that hears its rooms."""
    page, wire = await visitors.page(**pages.STILL, **options), pages.Wire()
    await wire.attach(page)
    await page.goto(server.url + fragment)
    await expect(page.locator(".maker")).to_be_visible()
    return page, wire


def named(page, name):
    return page.locator(f"[name={name}]")


def tile(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}:")


async def rows(page):
    return await page.locator(".maker-grid").evaluate(ROWS)


async def open_tool(page, name):
    await page.locator(".maker-tools .button").nth(TOOLS.index(name)).click()


async def close_dialog(page):
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)


async def paste(page, text):
    await open_tool(page, "text")
    await named(page, "level").fill(text)
    await close_dialog(page)


async def pick(page, label):
    await page.get_by_role("radio", name=label, exact=True).check()


async def pick_preset(page, name):
    await open_tool(page, "presets")
    await page.locator("dialog").get_by_role("button", name=name).click()
    await expect(page.locator("dialog")).to_have_count(0)


async def entered(page, wire):
    await expect(page.locator("main.match").locator(".waiting, .race").first).to_be_visible()
    return wire.heard("room")[-1]


async def open_room(page, wire):
    await pages.press(page, "Open the room")
    return await entered(page, wire)
