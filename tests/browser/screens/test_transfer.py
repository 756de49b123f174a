"""Carrying a player to another device."""

from urllib.parse import quote, urlencode

import pytest
from playwright.async_api import expect

from tests.browser import pages, tabs
from tests.browser.pages import STILL
from tests.browser.screens.test_standings import MARKUP, open_ratings_as, play_rated

TOKEN = "Ab3-_xYz0123456789abcdefGHIJKL_-"
CODES = 'const { readCode, writeCode } = await pageModule("screens/standings/code.js");'
SLIPS = f"""async (player) => {{
    {CODES}
    const code = writeCode(player, "-"), read = new Set();
    for (let at = 0; at < code.length; at++) {{
        const [before, here, after] = [code.slice(0, at), code[at], code.slice(at + 1)];
        const slips = [..."07AZz_!: "].flatMap((wrong) => [wrong, wrong + here]);
        for (const slip of [...slips, ""])
            read.add(JSON.stringify(readCode(before + slip + after)));
    }}
    return [...read].map((each) => JSON.parse(each));
}}"""


async def write(page, name, between=""):
    script = f"async ([player, between]) => {{ {CODES} return writeCode(player, between); }}"
    return await page.evaluate(script, [{"token": TOKEN, "name": name}, between])


async def read(page, texts):
    return await page.evaluate(f"async (texts) => {{ {CODES} return texts.map(readCode); }}", texts)


async def use(page, code):
    await page.get_by_label("Paste a code").fill(code)
    await pages.press(page, "Use it")


async def replace(page):
    async with page.expect_event("load"):
        await pages.press(page, "Replace the player")


@pytest.fixture
async def played(serve, connect):
    """A server on which Ada has beaten Bo."""
    server = await serve()
    ada, bo = await connect(server, MARKUP), await connect(server, "Bo")
    await play_rated(ada, bo, 1)
    return server, ada, bo


async def test_codes_are_read_as_people_paste_them_and_no_slip_gives_another_player(
    serve, visitors
):
    page = await visitors.open(f"{(await serve()).url}#ratings", **STILL)
    for name in ("", "Ada L: 1", "💎" * 24):
        code, bare = await write(page, name, "-"), await write(page, name)
        link = f"https://gems.example/play/#player={bare}"
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
        new = [
            *(code, bare, link, wide, code.lower(), code.replace("0", "O").replace("1", "l")),
            *(f"\ufeff “{code}”\n", f"My gemrace code: {code}. See you!", f"<{link}>"),
            *(code.replace("-", " \N{EN DASH}\n"), code.replace("-", "\u200b"), quote(link)),
        ]
        player = {"token": TOKEN, "name": name}
        assert await read(page, new) == [player | {"checked": True}] * len(new)
        assert len(link) <= 300
        code = f"{TOKEN}:{name}"
        link = f"http://10.0.0.2:8000/#{urlencode({'player': code})}"
        old = [code, link, f' "{code}"\n', f"Open ({link}), then play", f"My code: {code}"]
        old += [f"\u200b{code[:20]}\n{code[20:]}", f"`{code}`"]
        assert await read(page, old) == [player | {"checked": False}] * len(old)

    player = {"token": TOKEN, "name": "Ada"}
    results = await page.evaluate(SLIPS, player)
    assert "mistyped" in results
    believed = [each for each in results if isinstance(each, dict) and each["checked"]]
    assert believed == [player | {"checked": True}]
    junk = ["", "a" * 31, "a" * 33, "a" * 31 + "!:Ada", "%", "#player=", "GEM " * 100_000]
    assert await read(page, junk) == ["malformed"] * len(junk)


async def test_a_link_carries_a_player_and_the_secret_enters_no_address(played, visitors):
    server, ada, bo = played
    url, asked = server.url.replace("127.0.0.1", pages.LAN_HOST), []
    old, new = await visitors.page(**STILL), await visitors.page(**STILL)
    for page, client in [(old, ada), (new, bo)]:
        await pages.become(page, client)
        page.on("request", lambda request: asked.append((request.url, request.headers)))
        page.on("websocket", lambda socket: asked.append(socket.url))
    await old.goto(f"{url}#ratings")
    await expect(old.locator(".past-matches")).to_be_visible()
    assert await old.locator("input[readonly]").count() == 0
    await old.get_by_role("button", name="Show my link and code").click()
    link = await old.get_by_label("Your secret link").input_value()
    assert not [each for each in asked if "api/qr" in str(each)]
    async with old.expect_response("**/api/qr") as drawn:
        await pages.press(old, "Show a QR code")
    assert (await drawn.value).request.post_data == link
    await expect(old.locator(".secret-qr img")).not_to_have_js_property("naturalWidth", 0)

    await new.goto(link)
    rating = (await ada.request("profile"))["ratings"]["swap"]["rating"]
    await expect(new.locator(".coming .name")).to_have_text(MARKUP)
    await expect(new.locator(".coming")).to_contain_text(f"{rating:,}")
    await expect(new.locator(".coming .is-won")).to_have_count(1)
    await expect(new.locator(".going .name")).to_have_text("Bo")
    assert await new.locator(".coming .avatar").inner_html() == await tabs.face(old)
    assert new.url == f"{url}#ratings"
    await pages.press(new, "Keep my player")
    assert ada.token not in await new.evaluate("JSON.stringify([localStorage, sessionStorage])")

    await use(new, link)
    await replace(new)
    await expect(tabs.own_name(new)).to_have_text(MARKUP)
    await expect(new.locator(".past-matches .is-won")).to_have_count(1)
    await use(new, link)
    await expect(new.get_by_role("alert")).to_contain_text("this device's player already")
    secrets = ada.token, link.partition("=")[2][3:40]
    assert [each for each in asked if any(secret in str(each) for secret in secrets)] == []


async def test_a_code_with_one_wrong_character_replaces_nobody(played, visitors):
    server, ada, bo = played
    page = await open_ratings_as(bo, visitors, server)
    code = await write(page, "Ada", "-")
    await use(page, code[:10] + "XY"[code[10] == "X"] + code[11:])
    await expect(page.get_by_role("alert")).to_contain_text("is wrong or missing")
    await page.goto(f"{server.url}#player={'a' * 31}")
    await expect(page.get_by_role("alert")).to_contain_text("not a player's code")

    await use(page, "XY"[ada.token[0] == "X"] + ada.token[1:] + ":Cy")
    await expect(page.get_by_role("dialog")).to_contain_text("leads to nobody")
    await expect(page.get_by_role("button", name="Replace the player")).to_have_count(0)
    await page.get_by_role("button", name="Take only the name").click()
    await expect(tabs.own_name(page)).to_have_text("Cy")
    await expect(page.locator(".past-matches .is-lost")).to_have_count(1)

    await page.goto(f"{server.url}#{urlencode({'player': f'{ada.token}:Ada'})}")
    await replace(page)
    await expect(page.locator(".past-matches .is-won")).to_have_count(1)


async def test_nobody_is_replaced_unseen(played, visitors):
    server, ada, bo = played
    page, down = await visitors.page(**STILL), False
    await page.clock.install()
    await page.route_web_socket("**/ws", lambda socket: down or socket.connect_to_server())
    await pages.become(page, bo)
    await page.goto(f"{server.url}#ratings")
    await expect(tabs.own_name(page)).to_be_visible()
    down = True
    await use(page, ada.token)
    await page.clock.fast_forward(10_000)
    await expect(page.get_by_role("dialog")).to_contain_text("Nobody was replaced")
    down = False
    await pages.press(page, "Try again")
    await expect(page.locator(".coming .is-won")).to_be_visible()


async def test_other_tabs_follow_a_transfer_but_finish_their_matches_first(
    played, connect, visitors
):
    server, ada, bo = played
    page = await open_ratings_as(bo, visitors, server)
    idle = await pages.open_tab(page.context, page.url)
    racing, reloaded = await page.context.new_page(), await page.context.new_page()
    for tab in (racing, reloaded):
        await pages.start_against(await connect(server), tab, server.url, pace_ms=0)
    await racing.evaluate("window.untouched = true")
    await use(page, f"{ada.token}:Ada")
    await replace(page)
    await expect(tabs.own_name(idle)).to_have_text("Ada")

    await reloaded.reload()
    await expect(reloaded.locator(".near .name")).to_have_text("Bo")
    await expect(reloaded.locator(".guest-mark")).to_be_visible()
    await pages.play_move(racing)
    assert await racing.evaluate("window.untouched")
    code = racing.url[-6:]
    await racing.goto(f"{server.url}#ratings")
    await expect(tabs.own_name(racing)).to_have_text("Bo")
    await bo.request("join", room=code)
    await bo.request("resign")
    await expect(tabs.own_name(racing)).to_have_text("Ada")
    await expect(racing.locator(".guest-mark")).to_have_count(0)
