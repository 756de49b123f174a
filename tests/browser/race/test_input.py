"""Playing by touch, by keyboard, ahead of a cascade, and over a slow link."""

import asyncio

import pytest
from playwright.async_api import expect

from gemrace_core import new_game
from tests.browser import pages
from tests.browser.cases import further
from tests.browser.pages import PHONE, WIDTH, Wire

SHORT_MATCH = {"target": 300, "pace_ms": 30}
ARROWS = {-1: "ArrowLeft", 1: "ArrowRight", -WIDTH: "ArrowUp", WIDTH: "ArrowDown"}

SWIPE = """const swipe = (board, cells) => {
    const { left, top, width } = board.getBoundingClientRect();
    board.setPointerCapture = () => {};  // A made-up pointer cannot be captured.
    for (const [i, type] of ["pointerdown", "pointermove"].entries()) {
        const clientX = left + ((cells[i] % 8) + 0.5) * width / 8;
        const clientY = top + ((cells[i] >> 3) + 0.5) * width / 8;
        board.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    }
};"""

# Runs in the page, so that no delay in the test's own process can miss the cascade.
SWIPE_TWICE = f"""async (board, [first, second, wait]) => {{
    {SWIPE}
    const frame = () => new Promise(requestAnimationFrame);
    const score = document.querySelector(".near .score");
    const before = score.textContent;
    swipe(board, first);
    await frame();
    const responded = board.ariaBusy;
    while (score.textContent === before) await frame();
    await new Promise((resolve) => setTimeout(resolve, wait));
    swipe(board, second);
    return responded;
}}"""


@pytest.fixture
async def match(serve, visitors, connect, relay):
    """Starts a page's match against a player who never moves."""

    async def start(viewport=pages.WINDOW, delay=0.0, **settings):
        server = await serve()
        link = await relay(server)
        link.delay = delay
        rival = await connect(server)
        page, wire = await visitors.page(viewport), Wire()
        await wire.attach(page)
        await pages.start_against(rival, page, link.url, **settings)
        await pages.my_turn(page)
        return page, wire, rival

    yield start
    for context in visitors.browser.contexts:  # A page logs an error if its relay goes first.
        await context.close()


async def play_to_the_end(page, rival, make_move):
    """Plays until the target is reached, and gives the result."""
    score = 0
    while score < SHORT_MATCH["target"]:
        board = await pages.my_turn(page)
        await make_move(pages.legal_moves(board)[0])
        moved = await rival.receive("moved")
        await pages.expect_board(page, 1, moved["board"])
        score = moved["score"]
    return await rival.receive("ended")


async def test_a_whole_match_by_touch_alone(match):
    page, _, rival = await match(PHONE, **SHORT_MATCH)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    await page.evaluate("document.documentElement.style.height = '300vh'")  # Room to scroll.
    await page.evaluate("addEventListener('pointercancel', () => window.cancelled = true)")
    swiping = False

    async def touch(*points):
        for kind, (x, y) in zip(["touchStart", "touchMove"], points, strict=False):
            event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            await devtools.send("Input.dispatchTouchEvent", event)
        await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def swipe_or_tap(move):
        nonlocal swiping
        swiping = not swiping
        points = await pages.centres(page, move[::-1], WIDTH)
        for gesture in [points] if swiping else [[point] for point in points]:
            await touch(*gesture)

    assert (await play_to_the_end(page, rival, swipe_or_tap))["winner"] == 1
    assert await page.evaluate("[scrollY, visualViewport.scale, !!window.cancelled]") == [0, 1, 0]


@pytest.mark.parametrize(
    ("mode", "resting"),
    [
        ("swap", "on"),
        ("blocks", "beside"),
        *further(("swap", "beside"), ("blocks", "on"), ("collapse", "on"), ("collapse", "beside")),
    ],
)
async def test_a_resting_thumb_blocks_nothing_and_makes_no_move(match, mode, resting):
    page, wire, rival = await match(PHONE, mode=mode, pace_ms=0)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send(
        "Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5}
    )
    game, width = new_game(pages.SEED, {"mode": mode}), rival.room["settings"]["width"]

    async def touch(kind, **fingers):
        points = [{"id": int(name == "finger"), "x": x, "y": y} for name, (x, y) in fingers.items()]
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    if mode == "blocks":
        box = await page.get_by_role("button", name="Drop").bounding_box()
        path, spot = [(box["x"] + 20, box["y"] + 20)], 55
    else:
        path = await pages.centres(page, list(game.moves()[0]), width)
        spot = game.play(game.moves()[0]).game.moves()[-1][0]
    [(x, y)] = await pages.centres(page, [spot], width) if resting == "on" else [(3, 400)]
    await touch("touchStart", thumb=(x, y))
    thumb = (x, y + (3 if resting == "on" else 40))
    await touch("touchMove", thumb=thumb)
    for kind, finger in zip(["touchStart", "touchMove"], path, strict=False):
        await touch(kind, thumb=thumb, finger=finger)
    await touch("touchEnd", finger=path[-1])
    moved = await rival.receive("moved")
    await pages.expect_board(page, 1, moved["board"])
    await pages.my_turn(page)
    await touch("touchEnd")
    await page.evaluate("new Promise(requestAnimationFrame)")
    await expect(page.locator(".near [aria-selected]")).to_have_count(4 * (mode == "blocks"))
    await rival.request("resign")
    await expect(page.locator(".result")).to_be_visible()
    assert len(wire.heard("moved")) == 1


async def test_a_whole_match_by_keyboard_alone(match):
    page, _, rival = await match(**SHORT_MATCH)
    await expect(pages.own_board(page)).to_be_focused()
    before = await pages.picture(page)
    await page.keyboard.press("ArrowLeft")
    await page.evaluate("new Promise(requestAnimationFrame)")
    assert await pages.picture(page) != before
    cursor = 35

    async def type_move(move):
        nonlocal cursor
        a, b = move
        for distance, step in [(a % WIDTH - cursor % WIDTH, 1), (a // WIDTH - cursor // WIDTH, 8)]:
            for _ in range(abs(distance)):
                await page.keyboard.press(ARROWS[step if distance > 0 else -step])
        await page.keyboard.press("Space" if a % 2 else "Enter")
        cell = page.locator(".near [role=gridcell]").nth(a)
        await expect(cell).to_have_attribute("aria-selected", "true")
        active = await pages.own_board(page).get_attribute("aria-activedescendant")
        assert active == await cell.get_attribute("id")
        await page.keyboard.press(ARROWS[b - a])
        cursor = b

    assert (await play_to_the_end(page, rival, type_move))["winner"] == 1


def two_moves(*, disturbed):
    """A move of one step, and a next one whose gems it does, or does not, disturb."""
    game = new_game(pages.SEED, {})
    for first in game.moves():
        turn = game.play(first)
        for second in turn.game.moves() if len(turn.steps) == 1 else []:
            changed = any(game.board[cell] != turn.game.board[cell] for cell in second)
            apart = all(abs(a % WIDTH - b % WIDTH) > 2 for a in first for b in second)
            if (changed and not set(first) & set(second)) if disturbed else apart:
                return list(first), list(second)
    raise AssertionError("the seed has no such moves")


async def test_a_swipe_near_the_end_of_a_cascade_loses_no_time_on_a_slow_link(match):
    page, wire, rival = await match(delay=0.075, pace_ms=700)
    first, second = two_moves(disturbed=False)
    responded = await pages.own_board(page).evaluate(SWIPE_TWICE, [first, second, 20])
    assert responded == "true"
    earlier, later = await rival.receive("moved"), await rival.receive("moved")
    assert later["move"] == second
    # Sent only once the board was free, it would be a whole way up, 75 ms, late.
    assert 0 <= later["t"] - earlier["ready_t"] < 75
    await pages.expect_board(page, 1, later["board"])
    assert wire.heard("error") == []


@pytest.mark.parametrize(
    ("disturbed", "pace_ms"), [(True, 700), (False, 2000)], ids=["moving gems", "too early"]
)
async def test_other_swipes_in_a_cascade_are_dropped(match, disturbed, pace_ms):
    page, wire, rival = await match(pace_ms=pace_ms)
    await pages.own_board(page).evaluate(SWIPE_TWICE, [*two_moves(disturbed=disturbed), 0])
    moved = await rival.receive("moved")
    assert await pages.my_turn(page) == moved["board"]
    assert len(wire.heard("moved")) == 1
    assert wire.heard("error") == []


async def test_no_hint_is_asked_for_or_shown_while_hints_are_off(match):
    page, wire, rival = await match()
    prefer = "hints => pageModule('ui/preferences.js').then(({ prefer }) => prefer({ hints }))"
    await page.evaluate(prefer, False)
    room = await rival.until(lambda room: room["starts_at"])
    await asyncio.sleep((room["starts_at"] + 5600 - rival.now()) / 1000)
    assert wire.heard("hint") == []
    await page.evaluate(prefer, True)
    await expect(page.locator(".near [role=gridcell][aria-label$=hint]")).to_have_count(2)
    await page.evaluate(prefer, False)
    await expect(pages.own_board(page)).to_have_attribute("data-hint", "")
