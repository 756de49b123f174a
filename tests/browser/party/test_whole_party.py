"""A whole party: a projector, two phones, and a room full of players on the protocol."""

import asyncio
import csv
import json
import re
from urllib.parse import urlencode

from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.pages import PHONE, STILL, press
from tests.events.hosting import SHORT_GAME, play_out, results_of, take_seat, until

WALL = {"width": 1280, "height": 720}
NAMES = [
    "Александра Константинова",
    "欧阳娜娜的超级无敌宝石小队长",
    "김민준",
    "W" * 24,
    "=1+1",
    audit.LONG_NAME,
    None,
]
LEAST_PIXELS = 15
UNREADABLE = """(least) => [...document.querySelectorAll(".fitted .name, .podium, .door, .button")]
    .filter((part) => part.checkVisibility()).filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return outside || parseFloat(getComputedStyle(part).fontSize) < least;
    }).map((part) => part.textContent)"""


async def look_at(projector, scene, code):
    """All of it is on the wall at once, with the way in. It also fits a phone."""
    await expect(projector.locator(".show")).to_have_attribute("data-scene", scene)
    await expect(projector.locator(".door-code")).to_have_text(code)
    assert await projector.evaluate(UNREADABLE, LEAST_PIXELS) == [], scene
    await audit.fits(projector, f"projector {scene}")
    await projector.set_viewport_size(WALL)


async def open_party(projector, url):
    """Two rounds of a game of one move, as the level maker would pass it on."""
    await projector.goto(f"{url}#play")
    await projector.get_by_role("link", name="Host a party").click()
    await expect(projector.locator(".host-estimate")).to_have_text("It takes up to 7 min.")
    await projector.goto(
        f"{url}#host&{urlencode({'settings': json.dumps(SHORT_GAME | {'mode': 'swap'})})}"
    )
    await expect(projector.locator(".host-game")).to_contain_text("Your level")
    await projector.get_by_text("More options").click()
    await projector.get_by_label("Rounds", exact=True).fill("2")
    await projector.get_by_label("Break, in seconds").fill("0")
    await audit.fits(projector, "host")
    await projector.set_viewport_size(WALL)
    await press(projector, "Open the party")
    await expect(projector.get_by_role("button", name="Start")).to_be_disabled()
    return await projector.locator(".door-code").inner_text()


async def scan(visitors, link, name):
    phone = await visitors.open(link, PHONE, **STILL)
    await phone.get_by_label("Your name").fill(name)
    await phone.keyboard.press("Enter")
    await expect(phone.locator(".ticket")).to_be_visible()
    return phone


async def play_on_phone(phone):
    await pages.tap(phone, pages.legal_moves(await pages.my_turn(phone))[0])


async def test_a_whole_party(server, visitors, connect):
    projector = await visitors.page(WALL, **STILL)
    code = await open_party(projector, server.url)
    link = f"{server.url}?party={code}"
    qr = await projector.locator(".door img").get_attribute("src")
    assert qr == f"api/qr?{urlencode({'text': link})}"

    phones = [await scan(visitors, link, name) for name in ("Ada", "Bo")]
    guests = [await connect(server, NAMES[seat % len(NAMES)]) for seat in range(38)]
    heckler = await connect(server, "Rude")
    for guest in (*guests, heckler):
        await guest.request("join_event", event=code)
    await press(projector, "Rude")
    await press(projector, "Remove")
    await press(projector, "Yes, remove")
    await until(heckler, lambda event: event["you"]["status"] == "removed")
    await expect(projector.locator(".show-arrivals li")).to_have_count(40)
    await look_at(projector, "lobby", code)

    await press(projector, "Start")
    await asyncio.gather(*map(take_seat, guests))
    await expect(projector.locator(".show-table")).to_have_count(20)
    await expect(projector.locator(".show-feature .board")).to_have_count(2)
    await press(projector, "Host's controls")
    await projector.get_by_label("Pause after these matches").check()
    await until(guests[0], lambda event: event["paused"])
    await projector.keyboard.press("Escape")
    await expect(projector.locator("dialog")).to_have_count(0)
    await asyncio.gather(*map(play_out, guests))
    await look_at(projector, "play", code)

    # The host's tab is closed in mid-round, and the party goes on without it.
    before, projector = projector, await projector.context.new_page()
    await before.close()
    await asyncio.gather(*map(play_on_phone, phones))
    await until(guests[0], lambda event: event["stage"] == "break")
    await projector.goto(f"{server.url}#host")
    await projector.get_by_role("link", name="Back to your party").click()
    await expect(projector.locator(".rung")).to_have_count(40)
    await look_at(projector, "break", code)
    for phone in phones:
        await expect(phone.locator(".ticket")).to_be_visible()

    await press(projector, "Carry on")
    await asyncio.gather(*map(take_seat, guests))
    await asyncio.gather(*map(play_out, guests), *map(play_on_phone, phones))
    await look_at(projector, "podium", code)
    results = await results_of(server, code)
    top = [f"Points: {each['points']}" for each in results["standings"][:3]]
    await expect(projector.locator(".podium-block span")).to_have_text(top)
    assert [match["reason"] for match in results["matches"]].count("forfeit") == 0

    await check_results(await projector.context.new_page(), server.url, results)
    await press(projector, "Run it again")
    again = (await until(guests[0], lambda event: event["again"]))["again"]
    await expect(projector.locator(".door-code")).to_have_text(again)
    for phone in phones:
        await expect(phone).to_have_url(re.compile(f"#party={again}$"))


async def check_results(page, url, results):
    await page.goto(f"{url}#results={results['event']}")
    await expect(page.locator(".results-table tbody tr")).to_have_count(40)
    replays = await page.locator(".results-match").evaluate_all("all => all.map((a) => a.hash)")
    assert sorted(replays) == sorted(f"#replay={match['room']}" for match in results["matches"])
    await page.get_by_label("Find a player's matches").fill("ada")
    await expect(page.locator(".results-match")).to_have_count(2)
    await audit.fits(page, "results")
    async with page.expect_download() as started:
        await page.get_by_role("link", name="Download as CSV").click()
    text = (await (await started.value).path()).read_text("utf-8-sig")
    assert {"'=1+1", "김민준", "Ada"} < {row["name"] for row in csv.DictReader(text.splitlines())}
    await page.close()
