"""What people meet around a match: absences, invitations, closed doors and the back button."""

from urllib.parse import quote

from playwright.async_api import expect

from gemrace.net import lan
from tests.browser import at_home, pages
from tests.processes import eventually, gemrace

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_no_match_starts_without_a_host_whose_link_dropped(serve, relay, visitors):
    server = await serve()
    wifi = await relay(server)
    ada = await visitors.open(wifi.url)
    code = (await at_home.invite(ada, "<img src=x>"))[-6:]
    bo = await visitors.open(f"{server.url}#join={code}")
    await at_home.introduce(bo, "Bo", "Join the race")
    await pages.press(ada, "Ready")
    await expect(bo.locator(".seat .ready")).to_be_visible()

    wifi.cut()
    await expect(ada.get_by_role("status")).to_contain_text("Reconnecting")
    await expect(bo.locator(".seat", has_text="<img src=x>")).to_contain_text("Away")
    await expect(bo.get_by_role("button", name="Ready")).to_be_disabled()
    wifi.flow()
    await pages.press(bo, "Ready")
    assert await pages.my_turn(ada) == await pages.my_turn(bo)
    # Chromium itself logs each refused attempt to reconnect.
    visitors.errors[:] = [each for each in visitors.errors if "WebSocket connection" not in each]


async def test_nobody_is_ready_in_a_hidden_page(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.open(server.url), await connect(server)
    await pages.press(page, "Quick match")
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    await page.evaluate(SET_HIDDEN, True)
    await rival.request("queue")
    mine = page.locator(".seat").first
    await expect(mine).to_contain_text("Not ready")
    await page.evaluate(SET_HIDDEN, False)
    await expect(mine.locator(".ready")).to_be_visible()
    await page.evaluate(SET_HIDDEN, True)
    await expect(mine).to_contain_text("Not ready")

    await rival.send("ready")
    await expect(page.locator(".seat").last.locator(".ready")).to_be_visible()
    await expect(mine).to_contain_text("Not ready")
    await page.evaluate(SET_HIDDEN, False)
    await expect(page.locator(".race")).to_be_visible()


async def test_a_player_sees_ping_audience_and_an_opponent_who_is_offline(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(), await connect(server, "مريم 💎")
    code = await pages.start_against(rival, page, server.url)
    await expect(page.locator(".ping")).to_contain_text(" ms")
    await (await connect(server)).request("watch", room=code)
    await expect(page.locator(".audience")).to_have_text("1 watching")

    await rival.close()
    await expect(page.locator(".far .offline")).to_be_visible()
    await expect(page.locator(".callout")).to_have_text("\u2068مريم 💎\u2069 is offline")
    await (await connect(server, token=rival.token)).request("join", room=code)
    await expect(page.locator(".far .offline")).to_be_hidden()


async def test_an_empty_queue_offers_a_bot(serve, visitors):
    page = await visitors.open((await serve()).url)
    await pages.press(page, "Quick match")
    await pages.press(page, "Play a bot instead")
    await expect(page.locator(".far .tag")).to_have_text("bot")


async def test_an_organiser_invites_frees_a_seat_and_watches(serve, connect, visitors):
    server = await serve()
    organiser = await visitors.open(server.url)
    await pages.press(organiser, "Host a match for two others")
    await expect(organiser.get_by_text("--host 0.0.0.0")).to_be_visible()
    link = await organiser.get_by_label("Invite link").input_value()
    idler = await visitors.open(link)
    await at_home.introduce(idler, "Cy", "Join the race")
    await pages.press(organiser, "Free the seat")
    await expect(idler.get_by_text("Your seat was freed.")).to_be_visible()
    await idler.get_by_role("link", name="Watch").click()

    players = [await connect(server, name) for name in ("Ada", "Bo")]
    for player in players:
        await player.request("join", room=link[-6:])
    for player in players:
        await player.send("ready")
    for page in (organiser, idler):
        await expect(page.locator(".side .name")).to_have_text(["Ada", "Bo"])


async def test_the_invitation_names_the_lan_address(serve, visitors, monkeypatch):
    monkeypatch.setattr(lan, "own_address", lambda host: pages.LAN_HOST)
    server = await serve()
    page = await visitors.open(server.url)
    link = await at_home.invite(page, "Ada")
    assert link == f"{server.url.replace('127.0.0.1', pages.LAN_HOST)}#join={link[-6:]}"
    picture = page.get_by_alt_text("QR code")
    await expect(picture).to_have_attribute("src", f"api/qr?text={quote(link, safe='')}")
    assert await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")


async def test_a_chosen_seed_and_a_deleted_room_are_explained(serve, visitors, tmp_path):
    store = str(tmp_path / "rooms.db")
    server = await serve(store=store)
    code = await pages.create_room(server.url)
    page = await visitors.open(f"{server.url}#join={code}")
    await at_home.introduce(page, "Ada", "Join the race")
    await expect(page.get_by_text("The host chose the seed")).to_be_visible()
    await gemrace("remove", code, "--store", store)
    await expect(page.get_by_text("This room has been deleted.")).to_be_visible()


async def test_a_result_is_shared_over_plain_http_and_history_leads_back_to_it(
    serve, connect, visitors
):
    server = await serve()
    url = server.url.replace("127.0.0.1", pages.LAN_HOST)
    page, rival = await visitors.page(), await connect(server)
    code = await pages.start_against(rival, page, url)
    await rival.send("resign")
    await pages.press(page, "Challenge a friend")
    await page.get_by_role("button", name="Copy").last.click()
    await pages.press(page, "Close")
    await page.get_by_role("link", name="Watch replay").click()
    await expect(page.locator(".replay .race")).to_be_visible()

    await page.go_back()
    await expect(page.locator(".result h2")).to_have_text("You win!")
    await page.go_back()
    await page.get_by_label("Room code").press("Control+V")
    await expect(page.get_by_label("Room code")).to_have_value(f"{url}#replay={code}")
    await page.go_forward()
    await pages.expect_board(page, 0, rival.room["players"][0]["board"])


async def test_a_waiter_keeps_queueing_after_a_reload_but_not_after_going(serve, visitors):
    server = await serve()
    page = await visitors.open(server.url)
    await pages.press(page, "Quick match")
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    await page.reload()
    await expect(page.get_by_text("Looking for an opponent")).to_be_visible()
    assert await server._node.public_list.listings()
    await page.goto("about:blank")

    async def unlisted():
        return not await server._node.public_list.listings()

    await eventually(unlisted)
