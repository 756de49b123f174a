"""Reporting a name, being forgotten, banned or refused a name, and the site's own name."""

from playwright.async_api import expect

from tests.browser import audit, pages
from tests.govern.operating import TOKEN, admin
from tests.processes import eventually


async def test_a_name_is_reported_and_its_reporter_is_forgotten(serve, connect, visitors):
    site = {"site_name": "Room <12>", "privacy_url": "https://example.com/privacy"}
    server = await serve(admin_token=TOKEN, **site)
    toad, ann = await connect(server, "Toad"), await connect(server, "Ann")
    page = await visitors.page(pages.PHONE, **pages.STILL)
    await pages.become(page, ann)
    code = await pages.start_against(toad, page, server.url)
    await pages.press(page, "Menu")
    privacy = page.get_by_role("link", name="Privacy")
    await expect(privacy).to_have_attribute("href", site["privacy_url"])
    await pages.press(page, "Report a name")
    await expect(page.get_by_role("option")).to_have_text(["Toad"])
    await page.get_by_role("button", name="Report", exact=True).dblclick()
    await expect(page.get_by_text("The name has been reported.")).to_be_visible()
    (report,) = (await admin(server, "GET", "reports"))["reports"]
    assert (report["player"], report["count"]) == (toad.player, 1)

    tab = await pages.open_tab(page.context, server.url)
    await expect(tab.locator(".home-title")).to_contain_text(site["site_name"])
    await expect(tab).to_have_title(site["site_name"])
    await tab.locator(".home-player").click()
    await pages.press(tab, "Forget me")
    await expect(tab.get_by_role("button", name="Keep everything")).to_be_focused()
    await audit.accessible(tab, "forget")
    await pages.press(tab, "Yes, forget me")
    for each in (tab, page):
        await expect(each.get_by_role("dialog", name="You are being forgotten")).to_be_visible()
    assert await tab.evaluate("Object.keys({ ...localStorage, ...sessionStorage })") == []
    assert (await toad.until(lambda room: room["result"]))["result"]["winner"] == 0

    async def nameless():
        (match,) = (await admin(server, "GET", f"matches?search={code}"))["matches"]
        return match["players"][1]["name"] == "Forgotten player"

    await eventually(nameless)


async def test_a_refused_name_and_a_ban_are_explained(serve, visitors, tmp_path):
    (tmp_path / "words.txt").write_text("toad")
    server = await serve(admin_token=TOKEN, name_filter=str(tmp_path / "words.txt"))
    page = await visitors.open(server.url, pages.PHONE, **pages.STILL)
    player, notice = page.locator(".home-player"), page.locator(".notice")
    await player.click()
    await page.get_by_label("Your name").fill("T0ad")
    await pages.press(page, "Done")
    await expect(notice).to_have_text("That name is not allowed here.")
    await expect(player).not_to_contain_text("T0ad")

    (known,) = (await admin(server, "GET", "players"))["players"]
    path = f"players/{known['player']}"
    await admin(server, "PUT", f"{path}/name", {"name": "Prince"})
    await page.locator(".home-start").click()
    await expect(page.locator(".race")).to_be_visible()
    await admin(server, "PUT", f"{path}/ban", {"seconds": 3600})
    await expect(player).to_be_visible()
    await expect(notice).to_contain_text("You are banned from this server until")
    await admin(server, "DELETE", f"{path}/ban")
    await expect(player).to_contain_text("Prince")
    await player.click()
    await expect(page.get_by_label("Your name")).not_to_be_editable()
    await expect(page.get_by_role("dialog")).to_contain_text("This site sets your name.")
