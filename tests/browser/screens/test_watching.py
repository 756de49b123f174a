"""The list of public matches, and the view that follows the best one."""

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.sources import in_node
from tests.playing import all_ready, move, start_match
from tests.processes import eventually

DIRECT = """
import { readFileSync } from "node:fs";
import { choose, survey } from "./screens/tv/choice.js";
let [contenders, shown] = [[], null];
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([seconds, listings]) => {
    const now = seconds * 1000;
    contenders = survey(contenders, listings, shown?.room, now);
    const room = choose(contenders, shown, now);
    if (room !== shown?.room) shown = room ? { room, since: now } : null;
    return room ?? null;
})));
"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_ASKING = """window.asked = 0;
const [send, fetchFirst] = [WebSocket.prototype.send, fetch];
WebSocket.prototype.send = function (frame) {
    asked += new TextDecoder().decode(frame).includes("rooms");
    send.call(this, frame);
};
fetch = (address, options) => {
    asked += address.includes("api/");
    return fetchFirst(address, options);
};"""


def listing(room, scores=(500, 500), against="bo", rated=False, phase="playing"):
    players = ["ann", against]
    return {"room": room, "phase": phase, "players": players, "scores": scores, "rated": rated}


def card(page, code):
    return page.locator(f".fixture[href$='={code}']")


@pytest.fixture
async def server(serve):
    return await serve()


@pytest.fixture
def public_match(server, connect):
    """Starts one in which the first player has scored, and gives its code and players."""

    async def start(*names):
        first, second = [await connect(server, name) for name in names]
        code = await start_match(first, second, public=True)
        await move(first)
        return code, first, second

    return start


def test_people_come_first_and_then_rated_close_and_under_way():
    ranked = [
        listing("rated", (900, 0), rated=True),
        listing("close"),
        listing("begun", (30, 30)),
        listing("uneven", (900, 100)),
        listing("bot", against="bot-hard", rated=True),
        listing("ghost", against="ghost-0"),
    ]
    waiting = listing("waiting", rated=True, phase="waiting")
    for place, best in enumerate(ranked):
        assert in_node(DIRECT, [[0, [waiting, *reversed(ranked[place:])]]]) == [best["room"]]


def test_a_match_gives_way_only_to_more_people_or_when_idle_and_never_at_once():
    def bot(score):
        return listing("bot", (score, 0), "bot-easy")

    people, rated = listing("people"), listing("rated", rated=True)
    steps = [
        (0, [bot(0)], "bot"),
        (14, [bot(1), people], "bot"),
        (16, [bot(2), people], "people"),
        (40, [bot(3), people, rated], "people"),
        (45, [bot(4), people, rated], "rated"),
        (50, [bot(5), people], "rated"),  # unlisted, but its result may be on the way
        (71, [bot(6), people], "bot"),
        (99, [bot(7), people], "bot"),
        (130, [], None),
    ]
    assert in_node(DIRECT, [step[:2] for step in steps]) == [step[2] for step in steps]


def test_a_match_is_kept_when_newer_ones_take_the_scores_from_its_listing():
    bare, newer = {"room": "first", "phase": "playing"}, listing("newer")
    assert in_node(DIRECT, [[0, [listing("first")]], [20, [newer, bare]]]) == ["first", "first"]


async def test_scores_change_under_the_focus_and_an_ended_match_leads_to_its_replay(
    server, public_match, visitors
):
    code, ann, bo = await public_match("Ann", "Bo")
    page = await visitors.open(f"{server.url}#live", **pages.STILL)
    live = page.locator(f"[href='#watch={code}']")
    await live.focus()
    await expect(live.locator(".avatar")).to_have_count(2)
    newer, *_ = await public_match("Cy", "Di")
    score = (await move(bo))["score"]
    await expect(live.locator(".points").last).to_have_text(f"{score:,}")
    await expect(page.locator(".fixture").last).to_have_attribute("href", f"#watch={newer}")
    await ann.request("resign")
    replay = page.locator(f"[href='#replay={code}']")
    await expect(replay.locator(".entrant").last.get_by_label("Winner")).to_be_visible()
    await expect(live).to_be_focused()
    await replay.focus()
    await expect(live).to_have_count(0)


async def test_nothing_moves_under_a_press(server, public_match, visitors):
    _, ann, _ = await public_match("Ann", "Bo")
    code, _, di = await public_match("Cy", "Di")
    page = await visitors.open(f"{server.url}#live", **pages.STILL)
    await card(page, code).locator(".name").first.hover()
    await page.mouse.down()
    await ann.request("resign")
    score = (await move(di))["score"]
    await expect(card(page, code).locator(".points").last).to_have_text(f"{score:,}")
    await page.mouse.up()
    await expect(page.locator("main.match .race")).to_contain_text("Cy")


async def test_an_empty_list_offers_a_race_which_another_visitor_can_join(server, visitors):
    first = await visitors.open(f"{server.url}#live", **pages.STILL)
    await pages.press(first, "Find an opponent")
    await expect(first.locator(".waiting")).to_be_visible()
    second = await visitors.open(f"{server.url}#live", **pages.STILL)
    invitation = await second.get_by_role("link", name="Join").get_attribute("href")
    await expect(second.locator(".nobody")).to_be_hidden()
    await pages.follow(second, server.url + invitation)
    await expect(first.locator(".race")).to_be_visible()


async def test_a_hidden_list_asks_for_nothing(server, visitors):
    page = await visitors.page(**pages.STILL)
    await page.clock.install()
    await page.add_init_script(COUNT_ASKING)
    await page.goto(f"{server.url}#live")
    await expect(page.locator(".nobody")).to_be_visible()
    await page.evaluate(SET_HIDDEN, True)
    asked = await page.evaluate("asked")
    await page.clock.fast_forward(20_000)
    assert await page.evaluate("asked") == asked
    await page.evaluate(SET_HIDDEN, False)
    await page.wait_for_function("(before) => asked >= before + 2", arg=asked)


async def test_tv_shows_a_result_and_follows_on(server, public_match, visitors, connect):
    cy = await connect(server, "Cy")
    await cy.request("create", opponent="easy", public=True, settings={"target": 0})
    await all_ready(cy)
    _, ann, bo = await public_match("Ann", "Bo")
    page = await visitors.page(**pages.STILL)
    await page.clock.install()
    await page.goto(f"{server.url}#tv")
    await pages.expect_board(page, 1, bo.room["players"][1]["board"])
    await pages.expect_board(page, 1, (await move(bo))["board"])
    await ann.request("resign")
    await expect(page.locator(".outcome")).to_contain_text("\u2068Bo\u2069 wins")
    await page.clock.fast_forward(6000)
    await expect(pages.side(page, 0)).to_contain_text("Cy")
    await cy.request("resign")
    await expect(page.locator(".outcome")).to_contain_text("Easy bot")
    await page.clock.fast_forward(6000)
    await expect(page.locator(".interval")).to_contain_text("Ann")
    assert page.url.endswith("#tv")


async def test_tv_waits_for_the_viewers_own_match(server, public_match, visitors, connect):
    await public_match("Ann", "Bo")
    rival, page, wire = await connect(server), await visitors.page(**pages.STILL), pages.Wire()
    await wire.attach(page)
    await pages.start_against(rival, page, server.url)

    await page.evaluate("location.hash = 'tv'")
    await eventually(lambda: len(wire.heard("rooms")) > 1)
    assert None not in [room["seat"] for room in wire.heard("room")]
    await page.get_by_role("link", name="Back to your race").click()
    await pages.play_move(page)
    await page.evaluate("location.hash = 'tv'")
    await expect(page.get_by_text("Your own race is still on")).to_be_visible()
    await rival.request("resign")
    await expect(pages.side(page, 0)).to_contain_text("Ann")


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_the_screens_fit_and_are_accessible(
    language, server, public_match, visitors, connect
):
    url = server.url.replace("127.0.0.1", pages.LAN_HOST)
    page = await visitors.open(f"{url}#live", locale=language, **pages.STILL)

    async def check(address, sign):
        await page.goto(url + address)
        await expect(page.locator(sign)).to_be_visible()
        await audit.check(page, sign)

    await check("#live", ".nobody")
    _, loser, _ = await public_match(audit.LONG_NAME, "Nimble Garnet 88")
    await check("#tv", ".race")
    await loser.request("resign")
    await expect(page.locator(".outcome .card")).to_be_visible()
    await audit.check(page, "result")
    await (await connect(server)).request("queue")
    await check("#live", ".fixture[data-phase=ended]")
    await check("#tv", ".interval .fixture[data-phase=ended]")
