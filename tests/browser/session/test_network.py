"""The one socket: on a bad network, and from screen to screen."""

from playwright.async_api import expect

from tests.browser.in_room import resign, seat
from tests.browser.pages import (
    STILL,
    create_room,
    expect_board,
    my_turn,
    play_move,
    press,
)
from tests.playing import all_ready


async def test_dead_wifi_is_noticed_shown_and_recovered_from(serve, relay, visitors):
    server = await serve()
    wifi = await relay(server)
    code = await create_room(server.url, target=0)
    ada, bo = await visitors.page(), await visitors.page()
    await seat(f"{wifi.url}#join={code}", ada, bo)
    await bo.goto("about:blank")
    wifi.stall()

    await expect(ada.get_by_text("Reconnecting").first).to_be_visible()
    wifi.flow()
    await expect(ada.get_by_text("Reconnecting")).to_have_count(0)
    await expect_board(ada, 0, await play_move(ada))


async def test_a_socket_that_gets_no_answer_is_closed_and_tried_again(serve, relay, visitors):
    wifi = await relay(await serve())
    handshakes = []

    def loses_the_first_handshake(data):
        if not data.startswith(b"HTTP/1.1 101"):
            return False
        handshakes.append(data)
        return len(handshakes) == 1

    wifi.loses = loses_the_first_handshake
    page = await visitors.open(wifi.url)
    await press(page, "Easy")
    await my_turn(page)
    assert len(handshakes) == 2


async def test_one_socket_serves_the_whole_visit(serve, visitors):
    server, page, sockets = await serve(), await visitors.page(**STILL), []
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.goto(server.url)
    await press(page, "Easy")
    await resign(page)
    await page.get_by_role("link", name="Watch replay").click()
    await expect(page.get_by_role("slider")).to_be_visible()
    await page.get_by_role("link", name="Back to the lobby").click()
    await page.get_by_role("link", name="Ratings").click()
    await expect(page.locator(".recent li")).to_have_count(1)
    await page.goto(f"{server.url}#setup")
    await press(page, "Open the room")
    await expect(page.locator(".invitation")).to_be_visible()
    assert len(sockets) == 1


async def test_the_answer_for_a_room_just_left_does_not_open_it(serve, relay, visitors):
    wifi = await relay(await serve())
    page = await visitors.open(wifi.url, **STILL)
    await press(page, "Invite a friend")
    await expect(page.locator(".invitation")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_text("Nobody is racing")).to_be_visible()
    await page.evaluate("""() => {
        const replace = history.replaceState.bind(history);
        window.opened = new Set();
        history.replaceState = (...given) => (opened.add(given[2]), replace(...given));
    }""")

    wifi.down.clear()
    await press(page, "Invite a friend")
    await page.go_back()
    await press(page, "Easy")
    wifi.flow()
    await my_turn(page)
    assert await page.evaluate("[...opened]") == [page.url.removeprefix(wifi.url)]


async def test_a_match_goes_on_behind_home_and_quick_match_leads_back(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.open(server.url, **STILL), await connect(server)
    await press(page, "Quick match")
    await rival.request("queue")
    await all_ready(rival)
    board = await play_move(page)
    await page.go_back()
    await press(page, "Quick match")
    assert await my_turn(page) == board
