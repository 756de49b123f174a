"""A fight on the page: what waits, flies and lands, and how near each player is to a knockout."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser import audit, pages

# With this handicap, every move of seat 0 throws at least three stones.
LOPSIDED = {"mode": "duel", "pace_ms": 0, "handicap": 3, "handicap_seat": 1}
STAGE = """async (room) => {
    const { createRace } = await pageModule("race/view.js");
    const { fold } = await pageModule("session/room.js");
    let now = 0;
    const race = createRace(room, () => now);
    document.querySelector(".stage").replaceChildren(race.element);
    const texts = (parts) =>
        [...race.element.querySelectorAll(parts)].map((part) => part.textContent);
    window.seek = (next, time) => { [room, now] = [next, time]; race.update(room, room); };
    window.hear = (event) => {
        now = event.t;
        room = fold(room, { ...event, v: room.v + 1 });
        race.update(room, event);
    };
    window.seen = (time) => {
        now = time;
        return {
            moving: race.draw() === 0,
            flying: texts(".missile:not([hidden])").length,
            shouts: texts(".shout:not([hidden])"),
            due: texts(".far .due:not([hidden])"),
            later: texts(".far .later:not([hidden])"),
        };
    };
}"""


def scene(moving=False, flying=0, shouts=(), due=(), later=()):
    return {
        "moving": moving,
        "flying": flying,
        "shouts": [*shouts],
        "due": [*due],
        "later": [*later],
    }


async def weakest_move(client):
    game = playing.game_of(client)
    move = min(game.moves(), key=game.attack)
    return await client.request("move", **playing.next_move(client) | {"move": move})


async def test_a_first_duel_from_its_first_stone_to_the_knockout(serve, connect, visitors):
    server = await serve()
    page, rival = await visitors.page(pages.PHONE, **pages.STILL), await connect(server, "Bo")
    wire = pages.Wire()
    await wire.attach(page)
    await pages.start_against(rival, page, server.url, **LOPSIDED)
    await rival.until(lambda room: room["starts_at"])
    lesson, meter = page.locator(".mode-rule"), page.locator(".near .meter")
    await expect(lesson).to_contain_text("throw stones")

    await weakest_move(rival)
    await expect(page.locator(".callout")).to_contain_text("Stones coming: 3.")
    await weakest_move(rival)
    await expect(meter.locator(".due")).to_have_text("6")
    await expect(page.locator(".callout")).not_to_contain_text("6")  # It came too soon.
    board = await pages.play_move(page)
    assert board.count("o") == 6
    await expect(meter).to_have_accessible_name(
        "Stones: 6 of 20. Waiting: 0. Landing after the next move: 0."
    )
    await expect(lesson).to_contain_text("break it")
    await expect(page.locator(".near [aria-label=stone]")).to_have_count(6)

    stone, gem = board.index("o"), len(board) - 1
    picked = page.locator(".near [aria-selected=true]")
    await pages.tap(page, [gem])
    await expect(picked).to_have_count(1)
    await pages.tap(page, [stone])
    await expect(picked).to_have_count(0)
    await pages.drag(page, [stone, stone + pages.WIDTH])

    while rival.room["incoming"][1] < 14:
        await weakest_move(rival)
    await expect(page.locator(".callout")).to_contain_text("You are in danger!")
    assert wire.heard("error") == []  # The drag was never sent.
    await page.reload()
    await expect(page.locator(".near.endangered .due")).to_have_text("8")
    await expect(page.locator(".health.ahead:last-child")).to_be_visible()
    await audit.check(page, "duel")

    while (await weakest_move(rival))["incoming"][1] + 6 < 40:
        pass
    await expect(page.locator(".near .stamp")).to_be_visible()
    await expect(page.locator(".callout")).to_contain_text("Knockout! \u2068Bo\u2069 wins")
    await expect(page.locator(".race:not(.finishing)")).to_be_attached()
    await expect(page.locator(".overlay")).to_have_css("opacity", "1")


@pytest.fixture
async def stage(serve, connect, visitors):
    """A page with a race whose clock the test sets, and a room to show in it."""
    server, page = await serve(), await visitors.page()
    host = await connect(server)
    code = await playing.start_match(host, await connect(server), mode="duel", pace_ms=250)
    await page.goto(f"{server.url}#watch={code}")
    await pages.at_rest(pages.own_board(page))
    return page, host.room | {"seat": None}


async def test_a_meter_follows_what_is_seen_and_then_rests(stage):
    page, room = stage
    board = room["players"][0]["board"]

    async def hear(seat, t, attack, cancelled, left, *steps):
        waiting = [[], [{"count": left, "t": 3000}] if left else []]
        moved = {"type": "moved", "seat": seat, "n": 0, "t": t, "board": board, "score": 0}
        moved |= {"steps": [{"points": 30, "cleared": [0, 1, 2]}, *steps], "waiting": waiting}
        moved |= {"attack": attack, "cancelled": cancelled, "incoming": [0, left]}
        await page.evaluate("moved => hear(moved)", moved)

    async def seen(time):
        return await page.evaluate("time => seen(time)", time)

    await page.evaluate(STAGE, room)
    await hear(0, 2000, 10, 0, 10)
    assert await seen(2400) == scene(moving=True, flying=10)
    assert await seen(2900) == scene(moving=True, shouts=["+10"], later=["10"])
    assert await seen(4000) == scene(due=["8"], later=["2"])

    await hear(1, 5000, 3, 3, 0, {"points": 0, "placed": [[cell, "o"] for cell in range(7)]})
    assert await seen(5200) == scene(moving=True, due=["8"], later=["2"])
    assert await seen(5400) == scene(moving=True, shouts=["Blocked 3!"], due=["7"])
    assert await seen(7000) == scene()

    await hear(0, 8000, 5, 0, 5)
    await page.evaluate("room => seek(room, 8300)", room)
    assert await seen(8300) == scene()

    await page.emulate_media(reduced_motion="reduce")
    await hear(0, 2000, 5, 0, 5)
    assert await seen(2400) | {"moving": False} == scene(shouts=["+5"], later=["5"])

    rows = [{"count": 2, "n": 0, "gap": 1}, {"count": 4, "n": 2, "gap": 1}]
    well = room | {"settings": room["settings"] | {"garbage": True}, "waiting": [[], rows]}
    await page.evaluate(STAGE, well)
    assert await seen(1500) == scene(due=["2"], later=["4in 3"])
