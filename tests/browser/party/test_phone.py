"""A player's phone at a party: the door, the way to a match and back, and coming and going."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import audit, pages
from tests.browser.pages import PHONE, STILL, press
from tests.events.hosting import open_event, play_out, results_of, skip, take_seat, until


async def shows(phone, headline):
    await expect(phone.locator(".ticket-stage .headline")).to_have_text(headline)
    await audit.fits(phone, headline)


async def test_the_door_says_why_it_is_shut(server, visitors, connect):
    host = await connect(server, "Host")
    code = await open_event(host, made_up=True)
    await host.request("change_event", locked=True)
    phone, line = await visitors.page(PHONE, **STILL), pages.Wire()
    await line.attach(phone)
    await phone.goto(f"{server.url}#join")
    await phone.get_by_label("Party or room code").fill(code.lower())
    await phone.keyboard.press("Enter")
    await shows(phone, "Join the party!")
    await expect(phone.get_by_label("Your name")).to_have_count(0)
    await press(phone, "Join")
    await shows(phone, "The door is locked")

    await host.request("change_event", locked=False)
    await press(phone, "Try again")
    await shows(phone, "You're in!")
    await phone.reload()
    await shows(phone, "You're in!")
    await line.cut()
    await host.request("remove_player", player=await only_player(server, code))
    await shows(phone, "The host has removed you")

    await phone.goto(f"{server.url}#party=ZZZZZZ")
    await shows(phone, "No party has that code")
    visitors.expect_statuses(404)


async def test_a_refusal_reaches_someone_who_has_just_typed_their_name(
    server, visitors, connect, monkeypatch
):
    monkeypatch.setattr("gemrace_core.event.commands.MAX_PLAYERS", 1)
    code = await open_event(await connect(server, "Host"), await connect(server, "Ada"))
    phone = await visitors.open(f"{server.url}?party={code}", PHONE, **STILL)
    await phone.get_by_label("Your name").fill("Di")
    await phone.keyboard.press("Enter")
    await shows(phone, "This party is full")


async def only_player(server, code):
    [standing] = (await results_of(server, code))["standings"]
    return standing["player"]


async def test_a_phone_is_led_through_its_rounds(server, visitors, connect):
    host, ada, bo, cy = [await connect(server, name) for name in ("Host", "Ada", "Bo", "Cy")]
    code = await open_event(host, ada, bo, cy, rounds=2, break_seconds=30)
    phone = await visitors.open(f"{server.url}?party={code}", PHONE, **STILL)
    await phone.get_by_label("Your name").fill("Di")
    await shows(phone, "Join the party!")
    await phone.keyboard.press("Enter")
    await shows(phone, "You're in!")

    await host.request("start_event")
    rooms = {guest: await take_seat(guest) for guest in (ada, bo, cy)}
    await expect(phone.get_by_text("Round 1 of 2")).to_be_visible()
    [rival] = [guest for guest, room in rooms.items() if room in phone.url]
    await skip([server], 2000)
    await play_out(rival)
    await pages.tap(phone, pages.legal_moves(await pages.my_turn(phone))[0])
    back = phone.get_by_role("link", name="Back to the party")
    await expect(back).to_be_visible()
    replay = phone.get_by_role("link", name="Watch replay")
    await expect(replay.or_(phone.get_by_role("button", name="Rematch"))).to_have_count(0)
    for guest in rooms.keys() - {rival}:
        await play_out(guest)
    await expect(replay).to_be_visible()
    await back.click()
    await shows(phone, "Next: round 2 of 2")
    await expect(phone.locator(".rung[aria-current=true] .name")).to_have_text("Di")

    await skip([server], 30_000)
    await expect(phone.get_by_text("Round 2 of 2", exact=True)).to_be_visible()
    await skip([server], 2000)
    await phone.reload()  # it also sets the page's clock, which the skipped time has left behind
    await pages.my_turn(phone)
    await skip([server], 12_000)
    await expect(phone.get_by_text(re.compile("is not here, and forfeits")).first).to_be_visible()
    await back.click()
    await expect(phone.locator(".podium > li")).to_have_count(3)
    await audit.fits(phone, "podium")
    await expect(phone.get_by_role("link", name="All results")).to_have_attribute(
        "href", f"#results={code}"
    )


@pytest.mark.thorough
async def test_an_arena_offers_a_break_and_a_warm_up(server, visitors, connect):
    host, ada, bo = [await connect(server, name) for name in ("Host", "Ada", "Bo")]
    code = await open_event(host, ada, bo, format="arena")
    await host.request("start_event")
    phone = await visitors.open(f"{server.url}?party={code}", PHONE, **STILL)
    for guest in (ada, bo):
        await guest.request("sit_out")
    await press(phone, "Join")
    await press(phone, "Take a break")
    await shows(phone, "You are taking a break")
    second = await phone.context.new_page()
    await second.goto(f"{server.url}?party={code}")
    await press(second, "I'm back")
    await shows(phone, "Finding your next opponent…")
    await second.close()

    await press(phone, "Warm up against a bot")
    await expect(phone.get_by_text("Warm-up · still searching")).to_be_visible()
    await host.request("join_event", event=code)
    room = (await until(host, lambda event: event["room"]))["room"]
    await expect(phone).to_have_url(re.compile(f"#join={room}$"))
    await host.request("end_event")
    await expect(phone.get_by_text("The host ended the party.").first).to_be_visible()
    await shows(await visitors.open(f"{server.url}?party={code}", **STILL), "This party is over")
