"""Goals, ice, crates and keys on the page, and a game played alone."""

import re

from playwright.async_api import expect

from gemrace_core.journey import levels
from tests.browser import audit, pages

LEVEL = {
    "kinds": 5,
    "moves": 6,
    "level": ["23452", "34M25", "41214", "5k1o3", "#2#4#"],
    "ice": [".....", ".....", ".121.", ".....", "....."],
    "goals": {"collect": {"1": 9}, "ice": True, "stones": True, "keys": True},
}
FIRST = [12, 17]
"""It lines up the three gems on the ice, between the crate and the stone."""
THAWED = re.compile("^[^,]+$")

# A race and its controls with no connection, under a clock that the test sets.
STAGE = """async (room) => {
    const { createRace } = await pageModule("race/view.js");
    const { createControls } = await pageModule("race/controls.js");
    const { fold } = await pageModule("session/room.js");
    Object.assign(window, { now: 0, sent: [] });
    const session = { online: () => true, trip: () => 0, send: (request) => sent.push(request) };
    window.race = createRace(room, () => now);
    window.controls = createControls(room, race.sides[0], session, () => now);
    document.querySelector(".stage").replaceChildren(race.element);
    window.hear = (message) => {
        if (message.type !== "room") room = fold(room, message);
        for (const part of [race, controls]) part.update(room, message);
    };
    hear(room);
    const { element } = race.sides[0].board;
    while (element.width === 300) await new Promise(requestAnimationFrame);
    window.at = (time) => {
        now = time;
        const resting = race.draw() === Infinity;
        return [[...document.querySelectorAll(".goal b")].map((b) => b.textContent), resting];
    };
}"""


def counters(page, seat=0):
    return page.locator(f".solo .goal b, .side[data-seat='{seat}'] .goal b")


def figures(goals):
    return [str(left or "") for left in goals.values()]


async def alone(server, visitors, connect, **fields):
    player, page = await connect(server), await visitors.page(**pages.STILL)
    room = await player.request("create", **fields)
    await pages.become(page, player)
    await page.goto(f"{server.url}#join={room['room']}")
    await pages.my_turn(page)
    return page, player, room


async def test_a_level_is_played_reloaded_and_replayed(serve, visitors, connect):
    server, settings = await serve(), LEVEL | {"seconds": 0, "moves": 1}
    page, player, room = await alone(
        server, visitors, connect, solo=True, seed=pages.SEED, settings=settings
    )
    await expect(page.locator(".side")).to_have_count(1)
    await expect(page.get_by_role("timer")).to_have_count(0)
    await expect(counters(page)).to_have_text(["9", "4", "2", "1"])
    cells = page.locator("[role=gridcell]")
    for cell, name in {
        7: "crate, hits to go: 2",
        12: "orange hexagon, on thick ice",
        16: "key",
        21: "\u2068orange hexagon\u2069, a key leaves here",
    }.items():
        await expect(cells.nth(cell)).to_have_attribute("aria-label", name)
    await audit.fits(page, "a level alone")
    await audit.accessible(page, "a level alone")

    for obstacle in ([16, 17], [7, 12], [18, 17]):
        await pages.drag(page, obstacle, width=5)
    await expect(pages.own_board(page)).to_have_attribute("aria-busy", "false")
    await pages.drag(page, FIRST, width=5)
    moved = await player.receive("moved")
    assert moved["move"] == FIRST
    await expect(counters(page)).to_have_text(figures(moved["goals"]))
    await expect(page.locator(".goals [role=status]")).to_contain_text("6 to go")
    await page.reload()
    await expect(counters(page)).to_have_text(figures(moved["goals"]))
    await expect(cells.nth(12)).to_have_attribute("aria-label", THAWED)

    await page.goto(f"{server.url}#replay={room['room']}&analyse")
    await expect(page.locator(".grade")).to_be_visible()
    await expect(counters(page)).to_have_text(["9", "4", "2", "1"])
    await audit.fits(page, "the replay of a level")
    await page.get_by_role("slider").press("End")
    await expect(counters(page)).to_have_text(figures(moved["goals"]))
    await expect(cells.nth(12)).to_have_attribute("aria-label", THAWED)


async def test_a_lesson_allows_one_move_and_goals_follow_its_steps(serve, visitors, connect):
    server = await serve()
    page, _, _ = await alone(server, visitors, connect, journey=next(iter(levels())))
    await expect(page.locator(".level-stars .star:not(.out)")).to_have_count(3)
    await expect(page.locator(".level-stars")).to_be_visible()

    other = await connect(server)
    settings = LEVEL | {"seconds": 0}
    room = await other.request("create", solo=True, seed=pages.SEED, settings=settings)
    moved = await other.request("move", n=0, move=FIRST) | {"t": 1000}
    await page.emulate_media(reduced_motion="no-preference")
    await page.evaluate(STAGE, room)
    await page.evaluate("move => (controls.teach(move, 'Line up three'), at(0))", FIRST)
    await expect(page.get_by_role("status").filter(has_text="Line up three")).to_be_visible()
    await audit.fits(page, "a lesson")
    for move in ([0, 1], [12, 11], FIRST):
        await pages.drag(page, move, width=5)
    assert await page.evaluate("sent.map(({ move }) => move)") == [FIRST]

    await page.evaluate("moved => { now = 1000; hear(moved); }", moved)
    await expect(page.locator(".pointing")).to_be_hidden()
    assert await page.evaluate("at(1001)") == [["9", "4", "2", "1"], False]
    assert await page.evaluate("at(1400)") == [["6", "1", "1", "1"], False]
    assert await page.evaluate("at(60_000)") == [figures(moved["goals"]), True]

    reach = await page.evaluate(
        """async () => {
            const { starsInReach } = await pageModule("race/solo/stars.js");
            const after = (moves, ice) => ({ players: [{ moves, goals: { ice } }] });
            const rooms = [after(1, 5), after(2, 5), after(2, 0), after(4, 5)];
            return rooms.map((room) => starsInReach(room, [4, 2]));
        }"""
    )
    assert reach == [3, 2, 3, 1]


async def test_the_lead_in_a_race_for_goals_is_by_progress(serve, visitors, connect):
    server = await serve(countdown=0)
    rival, page = await connect(server), await visitors.page(**pages.STILL)
    await pages.start_against(rival, page, server.url, **LEVEL)
    await rival.until(lambda room: room["starts_at"])
    moved = await rival.request("move", n=0, move=FIRST)
    await expect(counters(page, 0)).to_have_text(figures(moved["goals"]))
    await expect(counters(page, 1)).to_have_text(["9", "4", "2", "1"])
    await audit.fits(page, "a race for goals")
    leaders = await page.evaluate(
        """async () => {
            const { leader } = await pageModule("session/room.js");
            const rich = { score: 900, goals: { 1: 2, ice: 2 } };
            const others = [3, 4, 5].map((ice) => ({ score: 30, goals: { 1: 0, ice } }));
            return others.map((other) => leader({ players: [rich, other] }));
        }"""
    )
    assert leaders == [1, 0, 0]
