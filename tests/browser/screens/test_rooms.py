"""What people meet around a match: absences, invitations, closed doors and the back button."""

from urllib.parse import quote

from playwright.async_api import expect

from gemrace.net import lan
from tests.browser import in_room, pages
from tests.processes import gemrace


async def test_no_match_starts_without_a_host_whose_link_dropped(serve, relay, visitors):
    server = await serve()
    wifi = await relay(server)
    ada, bo = await visitors.page(), await visitors.page()
    code = await in_room.enter(ada, wifi.url, "create", "<img src=x>")
    await pages.follow(bo, f"{server.url}#join={code}")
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


async def test_a_player_sees_ping_audience_and_an_opponent_who_is_offline(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(), await connect(server, "مريم 💎")
    code = await pages.start_against(rival, page, server.url)
    await expect(page.locator(".bar")).not_to_contain_text(code)
    await pages.press(page, "Menu")
    await expect(page.locator("dialog")).to_contain_text(code)
    await expect(page.locator("dialog .ping")).to_contain_text(" ms")
    await pages.press(page, "Close")
    await (await connect(server)).request("watch", room=code)
    await expect(page.locator(".audience")).to_have_text("1 watching")

    await rival.close()
    await expect(page.locator(".far .offline")).to_be_visible()
    await expect(page.locator(".callout")).to_have_text("\u2068مريم 💎\u2069 is offline")
    await (await connect(server, token=rival.token)).request("join", room=code)
    await expect(page.locator(".far .offline")).to_be_hidden()


async def test_the_invitation_names_the_lan_address(serve, visitors, monkeypatch):
    monkeypatch.setattr(lan, "own_address", lambda host: pages.LAN_HOST)
    server = await serve()
    page = await visitors.page()
    code = await in_room.enter(page, server.url, "create")
    link = await page.get_by_label("Invite link").input_value()
    assert link.startswith(server.url.replace("127.0.0.1", pages.LAN_HOST))
    assert link.endswith(f"join={code}")
    picture = page.get_by_alt_text("QR code")
    await expect(picture).to_have_attribute("src", f"api/qr?text={quote(link, safe='')}")
    assert await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")


async def test_a_chosen_seed_and_a_deleted_room_are_explained(serve, visitors, tmp_path):
    store = str(tmp_path / "rooms.db")
    server = await serve(store=store)
    code = await pages.create_room(server.url)
    page = await visitors.page()
    await pages.follow(page, f"{server.url}#join={code}")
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
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = await page.get_by_label("Link to the replay").input_value()
    assert link.startswith(url)
    assert link.endswith(f"replay={code}&seat=1")
    await pages.press(page, "Close")
    await page.get_by_role("link", name="Watch replay").click()
    await expect(page.locator(".replay .race")).to_be_visible()

    await page.go_back()
    await expect(page.locator(".result h2")).to_have_text("You win!")
    await pages.expect_board(page, 0, rival.room["players"][0]["board"])


async def test_a_hidden_host_is_called_and_a_bot_closes_the_invitation_in_place(
    serve, connect, visitors
):
    server = await serve()
    page, guest, fan = await visitors.page(), await connect(server, "Bo"), await connect(server)
    code = await in_room.enter(page, server.url, "create")
    await fan.request("watch", room=code)
    await pages.press(page, "Play a bot instead")
    await expect(page.locator("dialog")).to_contain_text("your invitation closes")
    await in_room.hide(page)
    await guest.request("join", room=code)
    await expect(page).to_have_title(in_room.named("🔔 {} is here to play!", "Bo"))
    await expect(page.locator("dialog")).to_have_count(0)
    await guest.request("leave")
    await expect(page).not_to_have_title(in_room.named("🔔 {} is here to play!", "Bo"))

    await in_room.hide(page, False)
    await pages.press(page, "Play a bot instead")
    await pages.press(page, "Hard")
    await pages.my_turn(page)
    room = await fan.until(lambda room: room["phase"] == "playing")
    assert (room["room"], room["players"][1]["name"]) == (code, "Hard bot")


async def test_an_organiser_frees_one_seat_even_a_ready_one_and_watches(serve, connect, visitors):
    server = await serve()
    organiser, cy = await visitors.page(), await visitors.page()
    host, ada, bo = [await connect(server, name) for name in ("Host", "Ada", "Bo")]
    code = (await host.request("create", watch=True))["room"]
    await pages.become(organiser, host)
    await organiser.goto(f"{server.url}#watch={code}")
    await expect(organiser.get_by_text("--host 0.0.0.0")).to_be_visible()
    await ada.request("join", room=code)
    await in_room.enter(cy, server.url, "join", "Cy", room=code)
    await pages.press(cy, "Ready")
    await expect(organiser.locator(".seat .ready")).to_be_visible()
    await expect(cy.get_by_text("Free the seat")).to_have_count(0)
    await organiser.locator(".seat", has_text="Cy").get_by_role("button").click()
    await expect(cy.get_by_text("Your seat was freed.")).to_be_visible()
    await cy.get_by_role("link", name="Watch").click()

    await bo.request("join", room=code)
    for player in (ada, bo):
        await player.send("ready")
    for page in (organiser, cy):
        await expect(page.locator(".side .name")).to_have_text(["Ada", "Bo"])
