"""The race bar, and what is called out and sounded as a match goes on."""

from playwright.async_api import expect

from tests.browser import pages

RECORD_SOUNDS = "window.sounds = []; export const playSound = (name) => sounds.push(name);"
RECORD_CALLS = """window.calls = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
        if (target.className === "callout") calls.push(addedNodes[0].textContent);
}).observe(document, { childList: true, subtree: true });"""


async def recording(visitors):
    page = await visitors.page(reduced_motion="reduce")
    await page.add_init_script(RECORD_CALLS)
    await page.route(
        "**/sound.js",
        lambda route: route.fulfill(body=RECORD_SOUNDS, content_type="text/javascript"),
    )
    return page


async def test_a_change_of_lead_is_shown_called_and_sounded(serve, connect, visitors):
    server = await serve()
    page, rival = await recording(visitors), await connect(server, "<img src=x>")
    await pages.start_against(rival, page, server.url, pace_ms=0)
    await pages.play_move(page)
    await expect(page.locator(".near.leading")).to_be_visible()
    assert "lead" not in await page.evaluate("sounds")

    lead = await pages.score(page, 1)
    while (player := rival.room["players"][0])["score"] <= lead:
        await rival.send("move", n=player["moves"], move=pages.legal_moves(player["board"])[0])
        await rival.until(lambda room: room["players"][0]["board"] != player["board"])
    await expect(page.locator(".far.leading")).to_be_visible()
    assert (await page.evaluate("calls"))[-1] == "\u2068<img src=x>\u2069 takes the lead"
    assert (await page.evaluate("sounds")).count("lead") == 1
    lanes = "lanes => lanes.map((lane) => Math.round(parseFloat(lane.style.scale) * 4000))"
    assert await page.locator(".lane").evaluate_all(lanes) == [player["score"], max(40, lead)]


async def test_the_start_the_last_seconds_and_the_result_are_called(serve, connect, visitors):
    server = await serve(countdown=2)
    page, rival = await recording(visitors), await connect(server)
    await pages.start_against(rival, page, server.url, seconds=12)
    await expect(page.locator(".race.urgent")).to_be_visible()
    await rival.send("resign")
    await expect(page.locator(".result h2")).to_be_focused()
    assert await page.evaluate("calls") == ["The race is on!", "Ten seconds left!", "You win!"]
    assert await page.evaluate("[...new Set(sounds)]") == ["count", "go", "tick", "win"]
