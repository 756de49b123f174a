"""Replay files in the viewer, and a tour of all its screens."""

import pytest
from playwright.async_api import expect

from gemrace.limits.caps import MAX_UPLOAD_BYTES
from gemrace_core import check_replay, new_game
from tests.browser import audit
from tests.browser.pages import PHONE, STILL, expect_board, press
from tests.core.logs import bots_play
from tests.playing import move, start_match
from tests.processes import get

FILE = bots_play("sent", "easy", "medium", seconds=40, kinds=5).replay
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.jsonl"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    return document.querySelector("main").dispatchEvent(drop);
}"""


async def choose(page, content, name="match.jsonl"):
    async with page.expect_file_chooser() as chooser:
        await page.locator(".opener .primary").click()
    await (await chooser.value).set_files({"name": name, "mimeType": "", "buffer": content})


async def test_a_file_from_elsewhere_is_analysed_kept_and_its_gems_played(serve, visitors):
    page = await visitors.open(f"{(await serve()).url}#replay")
    await choose(page, FILE.decode().replace("\n", "\r\n").encode("utf-16"))
    await expect(page.locator(".remark")).to_contain_text("Move 1,")
    await page.reload()
    await expect(page.locator(".remark")).to_contain_text("Move 1,")
    await page.get_by_role("slider").press("End")
    await expect_board(page, 1, check_replay(FILE).boards[1])
    await press(page, "Challenge")
    await expect(page.locator("dialog")).to_contain_text("no link and no ghost")
    await press(page, "Same gems against a bot")
    await expect(page.locator(".match:not(.replay) .race")).to_be_visible()
    await expect_board(page, 0, new_game("sent", {"kinds": 5}).board)


async def test_a_dropped_file_has_ghosts_only_if_its_match_is_here(serve, connect, visitors):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob)
    await move(ann)
    await bob.request("resign")
    own = (await get(f"{server.url}api/replays/{code}"))[1].decode()
    page = await visitors.open(f"{server.url}#replay={code}")
    await expect(page.locator(".race")).to_be_visible()
    assert not await page.evaluate(DROP, own), "the browser would open the file itself"
    await expect(page.locator(".remark")).to_contain_text("Move 1,")
    await press(page, "Share")
    race = page.get_by_role("link", name="Race this ghost")
    await expect(race).to_have_attribute("href", f"#ghost={code}&seat=0")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert (await (await download.value).path()).read_text("utf-8") == own

    await page.evaluate(DROP, FILE.decode().replace('"room":"sent"', f'"room":"{code}"'))
    await expect(page.locator("main .runners")).to_contain_text("Easy bot")
    async with page.expect_response(f"**/api/rooms/{code}"):
        await press(page, "Share")
    await expect(page.locator("dialog")).to_contain_text("no link and no ghost")


async def test_a_bad_file_is_explained_and_an_unfinished_one_plays(serve, visitors):
    page = await visitors.open(f"{(await serve()).url}#replay")
    lines = FILE.splitlines(keepends=True)
    await choose(page, b"".join(lines[:3])[:-9], "<b>cut.jsonl")
    await expect(page.get_by_role("alert")).to_have_text("<b>cut.jsonlline 3: the line is cut off")
    await choose(page, FILE.ljust(MAX_UPLOAD_BYTES + 1))
    await expect(page.locator(".headline")).to_contain_text(f"is {MAX_UPLOAD_BYTES >> 20} MiB")
    await choose(page, unfinished := b"".join(lines[:2]))
    await expect(page.locator(".remark")).to_contain_text("unfinished")
    await expect_board(page, 1, check_replay(unfinished).boards[1])
    await press(page, "Share")
    await expect(page.locator("dialog")).to_contain_text("An unfinished match has no link")
    visitors.expect_statuses(400)


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_a_tour_of_the_viewer(language, serve, connect, visitors):
    server = await serve()
    ann, bob = await connect(server, audit.LONG_NAME), await connect(server)
    code = await start_match(ann, bob, mode="blocks")
    await move(ann)
    await bob.request("resign")
    page = await visitors.open(f"{server.url}#replay", PHONE, locale=language, **STILL)

    async def check(selector):
        await expect(page.locator(selector).first).to_be_visible()
        await audit.check(page, selector)

    await check(".opener")
    await choose(page, FILE.replace(b'"boards":["', b'"boards":["' + b"1" * 500), "W" * 80)
    await check(".cause")
    await choose(page, FILE)
    await page.locator(".runner-0").click()
    await page.locator(".miss-mark").first.click()
    await check(".grade.miss")
    await page.locator(".deck .primary").click()
    await check(".viewing:not(.paused)")
    await page.locator(".offer").click()
    await check("dialog .primary")
    await page.goto(f"{server.url}#replay={code}")
    await check(".remark .button")
    await page.locator(".offer").click()
    await check("dialog .runners")
    visitors.expect_statuses(400)
