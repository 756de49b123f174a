"""The replay viewer: playing, resting, and passing a match on."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import PHONE, become, expect_board, follow, press, score, side
from tests.playing import move, start_match

COUNT_FRAMES = """{
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (draw) => (asked++, ask(draw));
    window.askedDuring = async (frames) => {
        await new Promise((done) => ask(() => ask(done)));
        const before = asked;
        while (frames--) await new Promise(ask);
        return asked - before;
    };
}"""


@pytest.fixture
async def match(serve, connect):
    """A finished match: its address, both boards after each move, and the player who resigned."""
    server = await serve()
    ann, bob = await connect(server, "<img src=x>"), await connect(server, "مريم 🎉")
    code = await start_match(ann, bob, pace_ms=200)
    history = [[each["board"] for each in ann.room["players"]]]
    for player in (ann, bob, ann, bob, ann):
        while ann.room["starts_at"] + ready_t(player) - player.now() > 400:
            await player.request("ping")
        moved = await move(player)
        history.append(history[-1].copy())
        history[-1][moved["seat"]] = moved["board"]
    await bob.request("resign")
    return f"{server.url}#replay={code}", history, bob


def ready_t(player):
    return player.room["players"][player.room["seat"]]["ready_t"]


async def expect_boards(page, boards):
    for seat, board in enumerate(boards):
        await expect_board(page, seat, board)


async def test_a_replay_plays_to_its_end_and_can_be_stepped_and_sought(match, visitors):
    url, history, bob = match
    page = await visitors.open(url)
    await expect(page.locator(".remark")).to_contain_text("<img src=x>")
    await expect_boards(page, history[-1])
    assert [await score(page, seat) for seat in (0, 1)] == bob.room["result"]["scores"]
    assert await page.locator(".graph path").count() == 2

    await page.get_by_role("slider").press("Home")
    await expect_boards(page, history[0])
    await press(page, "Next move")  # a step ends just before the same player's next move
    await expect_boards(page, history[2])
    await page.keyboard.press("ArrowRight")
    await expect_boards(page, history[4])
    await press(page, "Previous move")
    await expect_boards(page, history[2])

    await press(page, "Speed 1×")
    await expect(page.get_by_role("button", name="Speed")).to_have_text("2×")
    await press(page, "Play")
    await expect_boards(page, history[-1])


async def test_only_a_replay_that_plays_asks_for_frames(match, visitors):
    page = await visitors.page()
    await page.add_init_script(COUNT_FRAMES)
    await page.goto(f"{match[0]}&analyse")
    await expect(page.locator(".grade")).to_be_visible()
    assert await page.evaluate("askedDuring(20)") == 0
    await press(page, "Play")
    assert await page.evaluate("askedDuring(5)") > 0
    await expect(page.locator(".remark")).to_contain_text("wins")
    assert await page.evaluate("askedDuring(20)") == 0


@pytest.mark.parametrize(("link", "seat"), [("", 1), ("&seat=0", 0)])
async def test_it_opens_large_at_the_first_move_of_the_viewer(link, seat, match, visitors):
    url, history, bob = match
    page = await visitors.page(PHONE)
    await become(page, bob)
    await page.goto(f"{url}&analyse{link}")
    await expect(page.locator(".followed")).to_have_attribute("data-seat", str(seat))
    await expect(page.locator(".remark")).to_contain_text("Move 1,")
    await expect_board(page, seat, history[0][seat])
    assert (await side(page, seat).locator(".board").bounding_box())["width"] > 270
    await page.locator(f".runner-{1 - seat}").click()
    await expect(side(page, 1 - seat)).to_be_visible()
    await expect(side(page, seat)).to_be_hidden()


async def test_the_viewer_downloads_and_challenges_with_either_ghost(match, visitors):
    url, _, bob = match
    page = await visitors.open(url)
    await press(page, "Share")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert (await download.value).suggested_filename == f"gemrace-{url[-6:]}.jsonl"
    race = page.get_by_role("link", name="Race this ghost")
    await expect(race).to_have_attribute("href", f"#ghost={url[-6:]}&seat=0")
    await page.locator("dialog .runner-1").click()
    challenge = await page.get_by_label("Link that challenges a friend").input_value()
    replay = await page.get_by_label("Link to the replay").input_value()
    await page.goto("about:blank")
    await page.goto(replay)
    await expect(page.locator(".followed")).to_have_attribute("data-seat", "1")
    await page.goto("about:blank")
    await follow(page, challenge)
    await expect(page.locator(".match:not(.replay)")).to_contain_text(bob.name)


async def test_a_replay_that_is_missing_live_or_out_of_reach_is_explained(serve, connect, visitors):
    server = await serve()
    code = await start_match(await connect(server), await connect(server))
    page = await visitors.open(f"{server.url}#replay=ZZZZZZ")
    await expect(page.locator(".headline")).to_contain_text("code")
    await page.route("**/messages", lambda route: route.fulfill(status=503), times=1)
    await page.goto(f"{server.url}#replay={code}")
    await press(page, "Try again")
    await page.get_by_role("link", name="Watch").click()
    await expect(page.locator(".board")).to_have_count(2)
    visitors.expect_statuses(404, 503, 409)
