"""The operator's page."""

import json

import pytest
from playwright.async_api import expect

from gemrace.api.page import page_version
from gemrace.govern import flags
from tests.browser import audit, pages
from tests.browser.cases import further
from tests.govern.operating import TOKEN, admin
from tests.playing import all_ready, move
from tests.processes import get

RUDE = "<b>Toad</b>"


async def played(server, connect):
    """Toad has lost a match to Ann, who has reported the name."""
    ann, toad = await connect(server, "Ann"), await connect(server, RUDE)
    code = (await ann.request("create"))["room"]
    await toad.request("join", room=code)
    await all_ready(ann, toad)
    await move(ann)
    await toad.request("resign")
    await ann.request("report", player=toad.player)
    await ann.request("profile")
    return toad, code


@pytest.mark.parametrize(("token", "status"), [(None, 404), (TOKEN, 200)])
async def test_there_is_no_page_without_a_token(token, status, serve):
    paths = ["admin", "admin/main.js", f"v/{page_version()}/lang/en/admin.js"]
    url = (await serve(admin_token=token)).url
    assert [(await get(url + path))[0] for path in paths] == [status] * 3
    assert b"admin/desk.js" not in (await get(url))[1]


async def test_a_reported_player_is_renamed_banned_and_forgotten(serve, connect, visitors):
    server = await serve(admin_token=TOKEN)
    toad, code = await played(server, connect)
    page = await visitors.open(f"{server.url}admin#reports", pages.PHONE, **pages.STILL)
    token, dialog = page.get_by_label("Admin token"), page.get_by_role("dialog")
    await token.fill("a-guess")
    await pages.press(page, "Sign in")
    await expect(page.get_by_role("alert")).to_have_text("That is not the admin token.")
    await token.fill(f" {TOKEN} ")
    await token.press("Enter")
    await expect(page.get_by_text("Reporters: 1")).to_be_visible()
    await page.reload()

    await pages.press(page, RUDE)
    await dialog.get_by_label("New name").fill("Prince")
    await pages.press(page, "Rename")
    await expect(dialog.get_by_role("heading")).to_have_text("Prince")
    await expect(page.get_by_text("Nothing was found.")).to_be_attached()
    await dialog.get_by_label("For how long").select_option("A day")
    await dialog.get_by_role("button", name="Ban", exact=True).dblclick()
    refusal = await toad.receive("error")
    assert (refusal["code"], round((refusal["until"] - toad.now()) / 3600_000)) == ("banned", 24)
    await expect(dialog.get_by_role("button", name="Lift the ban")).to_be_enabled()
    await dialog.get_by_text("Forget this player").click()
    await pages.press(page, "Forget for good")
    await expect(dialog.get_by_role("heading")).to_have_text(toad.player)
    await expect(dialog).to_contain_text("Banned until")
    await pages.press(page, "Lift the ban")
    await expect(dialog.get_by_label("For how long")).to_be_enabled()
    assert (await admin(server, "GET", "players?banned=true"))["count"] == 0

    await pages.press(page, "Close")
    await page.get_by_label("Matches").check()
    await expect(page.get_by_role("listitem")).to_contain_text("Forgotten player")
    await expect(page.get_by_role("link")).to_have_attribute("href", f"./#replay={code}")
    await page.get_by_role("searchbox").fill("nobody")
    await pages.press(page, "Refresh")
    await expect(page.get_by_role("listitem")).to_have_count(0)
    await pages.press(page, "Menu")
    await pages.press(page, "Sign out")
    await page.reload()
    await expect(token).to_be_visible()
    visitors.expect_statuses(401)


@pytest.mark.parametrize("language", ["ru", *further("en", "ko", "zh-Hans", "zh-Hant")])
async def test_each_list_fits_and_is_accessible(language, serve, connect, visitors):
    server = await serve(admin_token=TOKEN)
    toad, code = await played(server, connect)
    flag = flags.Flag(toad.now(), toad.player, code, "swap", 40, 99, 2)
    await flags.keep(server._node.store.books, flag)
    page = await visitors.page(locale=language, **pages.STILL)
    kept = json.dumps(json.dumps({"token": TOKEN}))
    await page.add_init_script(f"sessionStorage.setItem('gemrace.admin', {kept})")
    await page.goto(f"{server.url}admin")
    for name in ("matches", "reports", "flags", "players"):
        await page.locator(f"input[value={name}]").check()
        await expect(page.get_by_role("listitem").first).to_be_visible()
        await audit.fits(page, name)
    await audit.check(page, "players")
    await pages.press(page, RUDE)
    await page.locator("summary").first.click()
    await audit.check(page, "record")
