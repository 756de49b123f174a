"""The one socket: on a bad network, and from screen to screen."""

import pytest
from playwright.async_api import expect

from gemrace.store import Unavailable
from tests.browser.cases import further
from tests.browser.in_room import enter, resign, seat
from tests.browser.pages import (
    STILL,
    become,
    create_room,
    expect_board,
    follow,
    my_turn,
    play_move,
    press,
    start_against,
)
from tests.playing import all_ready, ended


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


async def test_a_reconnect_that_gets_no_answer_is_closed_and_tried_again(serve, relay, visitors):
    wifi, page, handshakes = await relay(await serve()), await visitors.page(**STILL), []
    await enter(page, wifi.url, "create", opponent="easy")
    await my_turn(page)

    def loses_the_first_handshake(data):
        if not data.startswith(b"HTTP/1.1 101"):
            return False
        handshakes.append(data)
        return len(handshakes) == 1

    wifi.loses = loses_the_first_handshake
    wifi.cut()
    wifi.flow()
    await expect(page.locator(".notice")).to_contain_text("Reconnecting")
    await expect(page.get_by_text("Reconnecting")).to_have_count(0)
    await play_move(page)
    assert len(handshakes) == 2


async def test_ready_resign_and_rematch_made_offline_are_kept(serve, relay, connect, visitors):
    server = await serve()
    wifi, page, rival = await relay(server), await visitors.page(**STILL), await connect(server)
    code = (await rival.request("create"))["room"]
    await follow(page, f"{wifi.url}#join={code}")
    await rival.until(lambda room: all(room["players"]))
    await rival.request("ready")

    async def offline(step, promise):
        wifi.cut()
        await expect(page.locator(".notice")).to_contain_text("Reconnecting")
        await step
        await expect(page.locator(".notice")).to_contain_text(promise)
        wifi.flow()

    await expect(page.locator(".seat .ready")).to_be_visible()
    await offline(press(page, "Ready"), "you are ready will be sent")
    await my_turn(page)
    await offline(resign(page), "Your resignation will be sent")
    assert (await ended(rival))["winner"] == 0
    await expect(page.locator(".result")).to_be_visible()
    await offline(press(page, "Rematch"), "Your rematch will be sent")
    await expect(page.locator(".waiting h2")).to_have_text("Rematch offered")
    # Chromium itself logs each refused attempt to reconnect, and each file that it could not fetch.
    own = ("WebSocket connection", "net::ERR")
    visitors.errors[:] = [each for each in visitors.errors if not any(map(each.count, own))]


async def test_a_resignation_sent_into_a_dead_link_is_sent_again(serve, relay, connect, visitors):
    server = await serve()
    wifi, page, rival = await relay(server), await visitors.page(**STILL), await connect(server)
    await start_against(rival, page, wifi.url)
    await press(page, "Resign")
    wifi.up.clear()
    await press(page, "Yes, resign")
    wifi.cut()
    wifi.flow()
    await expect(page.locator(".reason")).to_have_text("You resigned.")


@pytest.mark.parametrize("cause", ["The server is full", *further("Too many connections")])
async def test_a_refused_hello_says_why_and_is_tried_again(serve, connect, visitors, cause):
    full = "full" in cause
    server = await (serve(max_connections=1) if full else serve(rate=40))
    page, first = await visitors.page(**STILL), await connect(server)
    code = (await first.request("create"))["room"]
    for _ in range(0 if full else 19):
        await connect(server, token=first.token)
    await become(page, first)
    await page.goto(f"{server.url}#join={code}")
    await expect(page.locator("h2")).to_contain_text(cause)
    await first.close()
    await expect(page.locator(".code")).to_have_text(code)


async def test_entering_while_the_store_is_down_says_so_and_goes_on(serve, visitors, monkeypatch):
    server, page = await serve(), await visitors.page(**STILL)
    code = await create_room(server.url)

    async def down(*arguments, **options):
        raise Unavailable

    with monkeypatch.context() as patch:
        patch.setattr(type(server._node.rooms), "ask", down)
        await page.goto(f"{server.url}#watch={code}")
        await expect(page.locator("h2")).to_have_text("The server is not answering just now.")
        await press(page, "Try again")
    await expect(page.locator(".code")).to_have_text(code)


async def test_one_socket_serves_the_whole_visit(serve, visitors):
    server, page, sockets = await serve(), await visitors.page(**STILL), []
    page.on("websocket", lambda socket: sockets.append(socket))
    await enter(page, server.url, "create", opponent="easy")
    await resign(page)
    await page.get_by_role("link", name="Watch replay").click()
    await expect(page.get_by_role("slider")).to_be_visible()
    await page.goto(f"{server.url}#ratings")
    await expect(page.locator(".past-matches li")).to_have_count(1)
    await page.goto(f"{server.url}#join={await create_room(server.url)}")
    await expect(page.locator(".invitation")).to_be_visible()
    assert len(sockets) == 1


async def test_the_answer_for_a_room_just_left_does_not_open_it(serve, relay, visitors):
    server = await serve()
    wifi, page = await relay(server), await visitors.page(**STILL)
    await enter(page, wifi.url, "create")
    passed, wanted = [await create_room(server.url) for _ in range(2)]
    await page.evaluate("""() => {
        const replace = history.replaceState.bind(history);
        window.opened = new Set();
        history.replaceState = (...given) => (opened.add(given[2]), replace(...given));
    }""")

    wifi.down.clear()
    for code in (passed, wanted):
        await page.goto(f"{wifi.url}#watch={code}")
    wifi.flow()
    await expect(page.locator(".code")).to_have_text(wanted)
    assert await page.evaluate("[...opened]") == [f"#watch={wanted}"]


async def test_a_match_goes_on_behind_another_screen(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(**STILL), await connect(server)
    await enter(page, server.url, "queue")
    await rival.request("queue")
    await all_ready(rival)
    board = await play_move(page)
    await page.goto(f"{server.url}#ratings")
    await expect(page.locator("main.match")).to_have_count(0)
    await page.go_back()
    assert await my_turn(page) == board
