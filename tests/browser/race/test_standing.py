"""What a race says about its players: their names at any size, and a ghost's run."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser import audit, pages
from tests.browser.cases import further

SIZES = [(320, 568), (360, 640), (412, 915), (568, 320), (640, 360), (844, 390), (768, 1024)]
SIZES += [(800, 520), (1280, 720), (1920, 1080)]
LONGEST = "Lucky Amber 88"
MISFITS = """() => [...document.querySelectorAll(".side")].flatMap((side) => {
    const within = (part, whole) => {
        const [a, b] = [part, whole].map((each) => each.getBoundingClientRect());
        const out = [b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom];
        return Math.max(...out) < 1 && part.scrollWidth <= part.clientWidth + 1;
    };
    const plate = side.querySelector(".standing");
    const written = [...plate.querySelectorAll(".name, .tag, .score, .moves")];
    return [
        ...written.filter((part) => !within(part, plate)),
        ...[...side.children].filter((part) => !within(part, side)),
    ].map((part) => `${part.className} in ${side.className}, ${side.clientWidth} wide`);
})"""


async def challenge(server, connect, page, mode):
    """Races `page` against a recorded run of two moves, and gives the score of that run."""
    ada, bo = await connect(server, LONGEST), await connect(server)
    code = (await ada.request("create", seed=pages.SEED, settings={"mode": mode}))["room"]
    await bo.request("join", room=code)
    await ada.send("ready")
    await bo.send("ready")
    await ada.until(lambda room: room["starts_at"])
    await playing.move(ada)
    score = (await playing.move(ada))["score"]
    await bo.request("resign")
    await pages.become(page, await connect(server, LONGEST))
    await pages.follow(page, f"{server.url}#ghost={code}&seat=0")
    await expect(page.locator(".race")).to_be_visible()
    return score


@pytest.mark.parametrize("language", audit.LANGUAGES)
async def test_a_challenge_shows_the_score_to_beat_and_the_end_of_the_run(
    serve, visitors, connect, language
):
    page = await visitors.page(locale=language, **pages.STILL)
    score = await challenge(await serve(), connect, page, "swap")
    await expect(page.locator(".to-beat strong")).to_have_text(str(score))
    await expect(page.locator(".far .over")).to_be_visible()
    await expect(page.locator(".far .over")).to_contain_text(str(score))
    await expect(page.locator(".near .over")).to_be_hidden()
    await audit.check(page, "challenge")


@pytest.mark.parametrize("mode", ["blocks", *further("swap", "collapse")])
async def test_the_longest_made_up_name_fits_at_every_size(serve, visitors, connect, mode):
    page = await visitors.page(locale="ru", **pages.STILL)
    await challenge(await serve(), connect, page, mode)
    await expect(page.locator(".standing .name")).to_have_text(["Везучий Янтарь 88"] * 2)
    await expect(page.locator(".far .over")).to_be_visible()
    await page.locator(".score").evaluate_all("all => all.map((one) => one.textContent = '28 888')")
    misfits = {}
    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        if found := await page.evaluate(MISFITS):
            misfits[width, height] = found
    assert not misfits, str(misfits)
