"""Each card of a room fits a phone in each language, and is accessible."""

import pytest
from playwright.async_api import expect

from gemrace import Client
from tests.browser import audit, pages
from tests.playing import all_ready, move


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_every_card_of_a_room(serve, connect, visitors, language):
    server = await serve()
    page = await visitors.page(pages.PHONE, locale=language, **pages.STILL)
    me, rival = await connect(server), await connect(server, audit.LONG_NAME)
    await pages.become(page, me)

    async def check(name, selector):
        await expect(page.locator(selector).first).to_be_visible()
        await expect(page.locator(".match [inert], dialog [inert]")).to_have_count(0)
        await audit.check(page, name)

    async def enter(request, **fields):
        code = (await me.request(request, **fields))["room"]
        await page.goto(f"{server.url}#join={code}")
        return code

    code = await enter("create", seed=pages.SEED, settings={"mode": "collapse"})
    await check("invitation", ".invitation")
    await page.locator(".steps > .button").click()
    await check("bots", "dialog .tile")
    await rival.request("join", room=code)
    await check("versus", ".waiting .primary")
    await all_ready(me, rival)
    await check("rule", ".race")
    await page.locator(".exit .button").click()
    await check("resignation", "dialog")
    await move(rival)
    await move(me)
    await me.request("resign")
    await check("loss", ".result .highlights strong")
    await page.locator(".ways button").click()
    await check("challenge", "dialog")
    await page.keyboard.press("Escape")
    await page.locator(".result .primary").click()
    await check("offered", ".status.deciding")
    await rival.request("leave")
    await check("deserted", ".status.gone")

    await enter("create", ghost={"room": code, "seat": 1})
    await check("ghost", ".race")
    await me.request("resign")
    await enter("create", daily=True)
    await expect(page.locator(".stakes")).to_be_empty()
    await pages.play_move(page)
    await me.request("resign")
    await check("daily", ".result .highlights strong")

    await enter("queue")
    await check("search", ".crowd:not(:empty)")
    await me.close()
    await page.locator(".waiting .primary").click()
    await check("warm-up", ".race")
    async with Client(server.url, token=me.token) as elsewhere:
        await elsewhere.request("join", room=page.url[-6:])
        await elsewhere.request("resign")
    await check("warmed-up", ".result")
    await rival.request("queue")
    await all_ready(rival)
    await expect(page.locator(".result")).to_have_count(0)
    await pages.play_move(page)
    await rival.request("resign")
    await rival.request("rematch")
    await expect(page.locator(".rating .gain")).to_be_visible()
    await check("win", ".result .offer")
    await page.goto(f"{server.url}#join=ZZZZZZ")
    await check("refused", ".door:not(.entering)")
