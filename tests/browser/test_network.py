"""A page on a bad network."""

from playwright.async_api import expect

from tests.browser.pages import create_room, expect_board, play_move, seat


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
