"""What the screens around a fight say, from choosing it to its replay."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.in_room import named
from tests.playing import all_ready, move, skip_time, start_match

REASONS = """async (cases) => {
    const { reasonOf } = await pageModule("screens/match/result/reason.js");
    return cases.map(([settings, reason, incoming, scores, loser]) => {
        const players = [{ name: "Ada", board: "" }, { name: "Bo", board: "", moves: 3, ...loser }];
        return reasonOf({ settings, players, incoming, seat: 1 }, { reason, winner: 0, scores });
    });
}"""
DUEL = {"mode": "duel", "handicap": 0, "moves": 9}
BATTLE = {"mode": "blocks", "garbage": True, "width": 4, "height": 8}
ENDINGS = {
    "Knockout! You were buried in stones.": (DUEL, "knockout", [0, 40], [0, 0], {}),
    "Knockout! Your board had no move left.": (DUEL, "knockout", [0, 0], [0, 0], {"over": True}),
    "Knockout! You topped out.": (BATTLE, "knockout", [0, 7], [0, 0], {"over": True}),
    "Knockout! A whole well of garbage was waiting for you.": (
        (BATTLE, "knockout", [0, 8], [0, 0], {})
    ),
    "Time ran out. {} had fewer stones.": (DUEL, "time", [1, 0], [0, 90], {"board": "oo"}),
    "Time ran out. {} had less garbage.": (BATTLE, "time", [0, 0], [5, 5], {"board": "o.oo"}),
    "Time ran out. Neither was in more trouble, so points decided.": (
        (DUEL, "time", [3, 3], [60, 30], {})
    ),
}
LANGUAGES = ["en", *(pytest.param(each, marks=pytest.mark.thorough) for each in ("ru", "ko"))]


async def knock_out(server, attacker):
    """With a handicap in its favour, every move throws stones at a player who stands still."""
    while attacker.room["phase"] != "ended":
        if (await move(attacker))["incoming"][1 - attacker.room["seat"]] >= 40:
            await attacker.until(lambda room: room["phase"] == "ended")
        await skip_time(server, 4000)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_child_beats_a_parent_and_no_ghost_is_offered(language, serve, connect, visitors):
    server = await serve()
    parent, child = await connect(server, "Ada"), await connect(server, "Bo")
    page = await visitors.page(pages.PHONE, locale=language, **pages.STILL)
    await pages.become(page, parent)

    async def check(selector, english):
        await expect(page.locator(selector).first).to_be_visible()
        if language == "en":
            await expect(page.locator(selector).first).to_contain_text(english)
        await audit.fits(page, f"duel {selector}")

    await page.goto(f"{server.url}#play=duel")
    await check(".play-ways", "Quick match")
    await page.locator(".play-uneven").click()
    await page.locator("dialog [value=me]").check()
    await check(".play-effect", "You get help: extra stones with every move (+1)")
    await page.locator("dialog [value=other]").check()
    await page.locator("dialog [value='3']").check()
    await audit.check(page, "handicap")
    await page.locator("dialog .primary").click()
    await check(".briefing", re.compile(r"Your opponent gets help.*\+3.*you throw 75% fewer"))
    code = page.url[-6:]
    settings = (await child.request("join", room=code))["settings"]
    assert (settings["handicap"], settings["handicap_seat"]) == (3, 0)
    await check(".waiting:has(.status)", "Ready to fight?")
    await page.locator(".waiting .primary").click()
    await all_ready(child)
    await parent.request("join", room=code)
    thrown = str((await move(parent))["attack"])

    await knock_out(server, child)
    await check(".result .reason", "Knockout! You were buried in stones.")
    sent = child.room["incoming"][0]
    await check(".result .toll", f"Stones: {sent}")
    await expect(page.locator(".highlights strong")).to_have_text([thrown, "0", thrown])
    await page.locator(".ways button").click()
    await expect(page.locator("dialog input")).to_have_value(re.compile(f"replay={code}"))
    await page.keyboard.press("Escape")
    if language == "en":
        told = await page.evaluate(REASONS, list(ENDINGS.values()))
        assert told == [named(sentence, "Ada") for sentence in ENDINGS]

    await page.goto(f"{server.url}#replay={code}&seat=1&analyse")
    await check(".remark:has(.grade)", "attacked with")
    await page.locator(".offer").click()
    await expect(page.locator("dialog input")).to_have_value(re.compile(f"replay={code}"))
    # From a replay the page asks for the ghost at once, so this refusal is the server's.
    await page.goto(f"{server.url}#ghost={code}")
    await check(".door:not(.entering)", "A fight has no ghost")
    await page.goto(f"{server.url}#ratings")
    await check(".past-matches", "Duel")
    await expect(page.locator(".past-matches a")).to_have_count(1)


async def test_a_guest_is_told_of_the_handicap_and_the_list_shows_who_is_in_trouble(
    serve, connect, visitors
):
    server = await serve()
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    uneven = {"mode": "duel", "handicap": 2}
    code = (await ada.request("create", settings=uneven))["room"]
    page = await visitors.open(f"{server.url}#join={code}", pages.PHONE, **pages.STILL)
    await expect(page.locator(".handicap-note")).to_contain_text(re.compile(r"You get help.*\+2"))
    await audit.fits(page, "duel invitation")
    await page.goto(f"{server.url}#ghost={code}")
    await expect(page.locator(".invite-card")).to_contain_text("A fight has no ghost")

    await start_match(ada, bo, public=True, **uneven)
    thrown = (await move(bo))["attack"]
    await page.goto(f"{server.url}#live")
    await expect(page.locator(".fixture .points")).to_have_text([f"Stones: {thrown}", "Stones: 0"])
    await audit.fits(page, "duel list")
