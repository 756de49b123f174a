"""Moves that are made on a link that has died are kept, and the board says what became of them."""

import pytest
from playwright.async_api import expect

from gemrace_core import new_game
from tests.browser import pages
from tests.browser.cases import further


class Link:
    """A page's connection, which can go deaf in either direction and then break."""

    def __init__(self):
        self.up = self.down = True
        self.ends = []

    def relay(self, page_end):
        if not self.up:
            return
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda frame: self.up and server_end.send(frame))
        server_end.on_message(lambda frame: self.down and page_end.send(frame))
        self.ends = [page_end, server_end]

    async def cut(self):
        self.up = self.down = False
        for end in self.ends:
            await end.close()

    def mend(self):
        self.up = self.down = True


@pytest.fixture
async def match(serve, visitors, connect):
    async def start(mode):
        server, page, link = await serve(), await visitors.page(), Link()
        rival = await connect(server)
        await page.route_web_socket("**/ws", link.relay)
        await pages.start_against(rival, page, server.url, mode=mode)
        await pages.my_turn(page)
        return page, rival, link

    return start


def note(page):
    return page.locator(".near .trouble")


@pytest.mark.parametrize("arrives", [False, True], ids=["first lost", "its answer lost"])
async def test_pieces_dropped_on_a_dead_link_are_played_once_it_is_back(match, arrives):
    page, rival, link = await match("blocks")
    link.up, link.down = arrives, False
    for key in ["ArrowLeft", "Space", "ArrowRight", "Space", "x", "Space"]:
        await page.keyboard.press(key)
    moves = [await rival.receive("moved")] if arrives else []
    await link.cut()
    await expect(note(page)).to_contain_text("Your move is kept")
    ahead = await pages.at_rest(pages.own_board(page))
    await page.keyboard.press("Space")  # The steering is paused.
    link.mend()
    moves += [await rival.receive("moved") for _ in range(3 - arrives)]
    assert [moved["move"].replace("D", "") for moved in moves] == ["L", "R", "U"]
    assert await pages.my_turn(page) == moves[-1]["board"] == ahead
    await expect(note(page)).to_be_empty()
    await page.keyboard.press("Space")
    assert (await rival.receive("moved"))["n"] == 3


@pytest.mark.parametrize("mode", ["swap", *further("collapse")])
async def test_a_move_on_a_dead_link_is_played_once_it_is_back(match, mode):
    page, rival, link = await match(mode)
    game = new_game(pages.SEED, {"mode": mode})
    link.up = False
    await pages.tap(page, list(game.moves()[0]), rival.room["settings"]["width"])
    await link.cut()
    await expect(note(page)).to_contain_text("Your move is kept")
    link.mend()
    await pages.expect_board(page, 1, game.play(game.moves()[0]).game.board)
    assert (await rival.receive("moved"))["n"] == 0
    await expect(note(page)).to_be_empty()


async def test_the_board_says_that_it_is_paused(match):
    page, _, link = await match("swap")
    await link.cut()
    await expect(note(page)).to_contain_text("You can move again in a moment")
    await expect(page.locator(".board.free")).to_have_count(0)
    link.mend()
    await pages.play_move(page)
    await expect(note(page)).to_be_empty()


async def test_a_piece_that_misses_the_end_of_the_match_is_owned_up_to(match):
    page, rival, link = await match("blocks")
    link.up = False
    await page.keyboard.press("Space")
    await link.cut()
    await rival.request("resign")
    link.mend()
    await expect(note(page)).to_contain_text("did not reach the server")
    await pages.expect_board(page, 1, rival.room["players"][1]["board"])
