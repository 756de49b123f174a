"""A player keeps their seat, whatever happens to a link or to one of their tabs."""

from playwright.async_api import expect

from tests.browser import pages, tabs
from tests.browser.pages import STILL, Serve, Visitors, Wire
from tests.playing import all_ready, ended
from tests.processes import eventually


async def test_a_drop_a_lost_message_and_a_reload_lose_nothing(
    serve: Serve, visitors: Visitors
) -> None:
    server = await serve(countdown=0, rate=0)
    code = await pages.create_room(server.url, pace_ms=0)
    ada, bo, wire = await visitors.page(), await visitors.page(), Wire()
    await wire.attach(bo)
    for page in (ada, bo):
        await pages.follow(page, f"{server.url}#join={code}")
        await expect(page.locator(".waiting")).to_be_visible()
    for page in (ada, bo):
        await pages.press(page, "Ready")
    await pages.play_move(bo)

    welcomes = len(wire.heard("welcome"))
    async with bo.expect_websocket():
        await wire.cut()
    await pages.expect_board(ada, 1, await pages.play_move(bo))
    assert len(wire.heard("welcome")) == welcomes + 1

    wire.losing.add("moved")
    await pages.play_move(ada)
    await pages.expect_board(bo, 0, await pages.play_move(ada))
    assert wire.heard("room")[-1]["players"][0]["moves"] == 2

    await bo.reload()
    await expect(bo.locator(".near")).to_have_attribute("data-seat", "1")
    await pages.expect_board(ada, 1, await pages.play_move(bo))


async def test_a_rated_win_in_a_second_tab_counts_and_closing_it_loses_no_seat(
    serve, connect, visitors
):
    server = await serve()
    rival = await connect(server, "Rival")
    first = await visitors.open(f"{server.url}#ratings", **STILL)
    await expect(first.locator(".own-card")).to_contain_text("No matches yet")
    second = await pages.open_tab(first.context, first.url)
    await pages.press(second, "Play a rated match")
    await expect(second.locator(".waiting")).to_be_visible()
    await rival.request("queue")
    await all_ready(rival)
    board, link = await pages.play_move(second), second.url
    await second.close()

    third = await pages.open_tab(first.context, link)
    assert await pages.my_turn(third) == board
    await rival.request("resign")
    await ended(rival)
    await rival.request("profile")
    await third.close()
    await first.reload()
    await expect(first.locator(".past-matches .is-won")).to_have_count(1)
    await expect(first.locator(".past-matches .gain")).to_be_visible()


async def test_a_player_is_ready_while_any_of_their_tabs_shows_the_room(serve, connect, visitors):
    server = await serve()
    host = await connect(server)
    link = f"{server.url}#join={(await host.request('create'))['room']}"

    async def readiness():
        return (await host.request("join", room=link[-6:]))["players"][1]["ready"]

    async def unready():
        return not await readiness()

    first = await visitors.page(**STILL)
    await first.clock.install()
    await pages.follow(first, link)
    await pages.press(first, "Ready")
    second = await pages.open_tab(first.context, link)
    await expect(second.locator(".waiting")).to_be_visible()
    await eventually(readiness)

    # A browser hides one tab before it shows the other.
    await first.clock.pause_at(await first.evaluate("Date.now() / 1000 + 1"))
    for page, hidden in [(second, True), (first, True), (second, False)]:
        await tabs.hide(page, hidden)
    await first.clock.run_for(600)
    await first.clock.resume()
    await tabs.settled(first)
    assert await readiness()
    await expect(second.get_by_role("dialog")).to_have_count(0)
    await second.close(run_before_unload=True)
    await eventually(unready)


async def test_only_the_last_tab_to_close_gives_up_a_place_in_the_queue(serve, connect, visitors):
    server = await serve()
    first, second = await tabs.queue_twice(visitors, server)
    await pages.press(second, "Keep waiting as myself")
    code, onlooker = first.url[-6:], await connect(server)

    async def vacant():
        return not any((await onlooker.request("watch", room=code))["players"])

    await second.goto("about:blank")
    await tabs.settled(first)
    assert not await vacant()
    await expect(first.locator(".waiting")).to_be_visible()
    await first.goto("about:blank")
    await eventually(vacant)
