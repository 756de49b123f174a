"""What a board does under the player's hand."""

from playwright.async_api import Page, expect

from gemrace import Client
from gemrace_core import new_game
from tests.browser import pages
from tests.browser.pages import Serve, Visitors, Wire
from tests.playing import all_ready, skip_time

RECORD_FRAMES = """canvas => {
    window.frames_seen = new Set();
    const record = () => { frames_seen.add(canvas.toDataURL()); requestAnimationFrame(record); };
    record();
}"""


async def alone(serve: Serve, visitors: Visitors, **settings: object) -> tuple[Page, Wire]:
    """A player whose opponent has started the match and gone."""
    server = await serve(countdown=0, rate=0)
    page, wire = await visitors.page(), Wire()
    await wire.attach(page)
    async with Client(server.url) as other:
        await pages.start_against(other, page, server.url, **settings)
    await pages.my_turn(page)
    return page, wire


def illegal_move(board: str) -> list[int]:
    legal = [sorted(move) for move in pages.legal_moves(board)]
    pairs = ([a, a + pages.WIDTH] for a in range(len(board) - pages.WIDTH))
    return next(pair for pair in pairs if pair not in legal and board[pair[0]] != board[pair[1]])


async def test_a_refused_swap_slides_back(serve: Serve, visitors: Visitors) -> None:
    page, wire = await alone(serve, visitors)
    board, before = await pages.my_turn(page), await pages.picture(page)
    await pages.own_board(page).evaluate(RECORD_FRAMES)
    await pages.drag(page, illegal_move(board))
    while await page.evaluate("frames_seen.size") < 2:
        await page.evaluate("new Promise(requestAnimationFrame)")
    assert await pages.my_turn(page) == board
    assert await pages.picture(page) == before
    assert [error["code"] for error in wire.heard("error")] == ["illegal_move"]
    assert await pages.play_move(page) == wire.heard("moved")[0]["board"]


async def test_a_swap_moves_before_the_server_answers(serve: Serve, visitors: Visitors) -> None:
    page, wire = await alone(serve, visitors)
    board, before = await pages.my_turn(page), await pages.picture(page)
    wire.losing.add("error")
    await pages.drag(page, illegal_move(board))
    await expect(pages.own_board(page)).to_have_attribute("aria-busy", "true")
    await page.evaluate("new Promise(requestAnimationFrame)")
    assert await pages.picture(page) != before


async def test_a_hint_points_at_a_legal_move_until_it_is_played(
    serve: Serve, visitors: Visitors
) -> None:
    page, wire = await alone(serve, visitors)
    board, before = await pages.my_turn(page), await pages.picture(page)
    hinted = await page.locator(".near .board[data-hint*=',']").get_attribute("data-hint")
    move = [int(cell) for cell in str(hinted).split(",")]
    assert sorted(move) in [sorted(legal) for legal in pages.legal_moves(board)]
    assert await pages.picture(page) != before
    await pages.tap(page, move)
    await expect(page.locator(".near .score")).not_to_have_text("0")
    await expect(pages.own_board(page)).to_have_attribute("data-hint", "")
    assert len(wire.heard("hint")) == 1


async def test_a_rated_match_has_no_hint(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=0, rate=0)
    page, wire = await visitors.page(), Wire()
    await wire.attach(page)
    async with Client(server.url) as ada, Client(server.url) as other:
        for player in (ada, other):
            await player.request("queue")
        await all_ready(ada, other)
        await skip_time(server, 6000)  # so a hint is due as soon as the page opens
        await pages.become(page, ada)
        await page.goto(f"{server.url}#join={ada.room['room']}")
        await pages.my_turn(page)
        await pages.play_move(page)
        await expect(page.locator(".near .score")).not_to_have_text("0")
    assert wire.heard("hint") == []


async def test_a_declared_bot_is_tagged(serve: Serve, visitors: Visitors) -> None:
    server = await serve(countdown=0, rate=0)
    page = await visitors.page(pages.PHONE)
    async with Client(server.url, "Tiny", bot=True) as other:
        await pages.start_against(other, page, server.url)
        await expect(page.locator(".far .tag")).to_have_text("bot")
        await page.screenshot(path="/tmp/kit-a.png")
        await page.set_viewport_size({"width": 1280, "height": 800})
        await page.screenshot(path="/tmp/kit-b.png")


async def test_a_board_of_any_shape_animates_into_the_servers_board(
    serve: Serve, visitors: Visitors
) -> None:
    level = ["#???#", "?????", "??#??", "?*a??", "??t??", "?????", "#???#"]
    page, wire = await alone(serve, visitors, level=level, pace_ms=50)
    game = new_game(pages.SEED, {"level": level})
    await pages.drag(page, [17, 12], width=5)  # Into the hole: no move.
    await pages.drag(page, [17, 22], width=5)
    await pages.expect_board(page, 1, game.play((17, 22)).game.board)
    assert wire.heard("error") == []

    [moved] = wire.heard("moved")
    landed = await page.evaluate(
        """async ([before, moved]) => {
            const { moveMotion } = await pageModule("race/board/animate.js");
            const motion = moveMotion(before, moved, { width: 5, pace_ms: 250 });
            const figures = motion.at(250 * moved.steps.length - 0.01);
            return figures.map(({ gem, x, y }) => [Math.round(y) * 5 + x, gem]);
        }""",
        [game.board, moved],
    )
    assert landed == [[cell, gem] for cell, gem in enumerate(moved["board"]) if gem != "#"]
