"""What a board shows and sounds like, under a clock that the test sets."""

import msgspec
import pytest

from gemrace_core import new_game

SETTINGS = {"width": 8, "height": 8, "pace_ms": 250}

STAGE = """async ([before, moved, settings]) => {
    const { createBoard } = await pageModule("race/board/view.js");
    Object.assign(window, { before, moved, settings, now: 0, notes: 0 });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
    window.board = createBoard(before, settings, () => now, true);
    board.element.style.width = "320px";
    board.element.ariaLabel = "Board";
    document.body.replaceChildren(board.element);
    while (board.element.width === 300) await new Promise(requestAnimationFrame);
    window.drawAt = (time) => { now = time; board.draw(); return board.element.toDataURL(); };
    window.seek = (time) => (now = time, board.show(before), board.play(moved), drawAt(time));
    window.motion = (await pageModule("race/board/animate.js")).moveMotion(before, moved, settings);
}"""


def swap_of(pair):
    """The board before, and the move, when these two gems in the middle are swapped."""
    game = new_game("effects", {"level": ["?" * 8] * 3 + [f"???{pair}???"] + ["?" * 8] * 4})
    turn = game.play((27, 28))
    steps = msgspec.to_builtins(turn.steps)
    return game.board, {"t": 0, "steps": steps, "board": turn.game.board, "shuffled": False}


@pytest.fixture
async def stage(serve, visitors):
    async def start(pair="as", **changes):
        page = await visitors.open((await serve()).url)
        await page.locator("main .button").first.wait_for()
        before, moved = swap_of(pair)
        await page.evaluate(STAGE, [before, moved | changes, SETTINGS])
        return page

    return start


async def test_each_combo_has_its_own_effect(stage):
    page = await stage()
    combos = {
        "aB": [["beam", 1], ["beam", 1]],
        "at": [["beam", 3], ["beam", 3]],
        "st": [["blast", 3.4]],
        "*1": [["rays", None]],
        "**": [["rays", None], ["blast", 8]],
    }
    for pair, expected in combos.items():
        shown = await page.evaluate(
            """async ([before, moved]) => {
                const { moveMotion } = await pageModule("race/board/animate.js");
                return moveMotion(before, moved, settings).effects
                    .filter(({ kind, start }) => !start && !["burst", "label"].includes(kind))
                    .map(({ kind, size }) => [kind, size]);
            }""",
            swap_of(pair),
        )
        assert shown == expected, pair


@pytest.mark.parametrize("pair", ["as", "*b"])
async def test_a_frame_depends_only_on_the_clock(stage, pair):
    page = await stage(pair, shuffled=True)
    times = [50, 150, 300, await page.evaluate("motion.duration - 100"), 60_000]
    played = await page.evaluate("times => (seek(0), times.map(drawAt))", times)
    sought = await page.evaluate("times => times.reverse().map(seek).reverse()", times)
    assert len(set(played)) == len(times)
    assert [a == b for a, b in zip(played, sought, strict=True)] == [True] * len(times)
    assert await page.evaluate("board.element.dataset.board === moved.board")


@pytest.mark.parametrize("pair", ["at", "st", "**"])
async def test_painting_only_the_changes_gives_the_same_pixels_as_painting_all(stage, pair):
    page = await stage(pair, shuffled=True)
    differing = await page.evaluate(
        """async () => {
            board.element.style.width = "203px";  // Cells of uneven widths.
            while (board.element.width !== 203) await new Promise(requestAnimationFrame);
            const gap = (motion.duration + 900) / 59;
            const times = Array.from({ length: 60 }, (_, i) => 1 + i * gap);
            const mark = (i) => board.mark({ cursor: [i], lit: [63 - i], selected: [7 * i % 64] });
            const run = (first) => (seek(0), times.map((t, i) => (first(), mark(i), drawAt(t))));
            const patched = run(() => {});
            const whole = run(() => board.element.dispatchEvent(new Event("contextrestored")));
            return [new Set(whole).size, times.filter((_, i) => patched[i] !== whole[i])];
        }"""
    )
    assert differing == [60, []]


async def test_a_mark_repaints_the_cells_around_it_and_no_others(stage):
    page = await stage()
    copies = await page.evaluate(
        """() => {
            const pen = board.element.getContext("2d");
            let copies = 0;
            pen.drawImage = () => copies++;
            return [[27], [], []].map((selected) => {
                board.mark({ selected });
                return (copies = 0, board.draw(), copies);
            });
        }"""
    )
    assert copies == [2, 9 + 3, 0]  # Three strips of tiles, and nine gems on them.


async def test_sound_needs_a_gesture_the_preference_and_the_present(stage):
    page = await stage()
    play = "notes = 0, seek(0), drawAt(120), notes"
    assert await page.evaluate(play) == 0
    await page.mouse.click(5, 5)
    await page.wait_for_function(f"() => ({play})")
    assert await page.evaluate("notes = 0, seek(400), drawAt(401), notes") == 0
    assert await page.evaluate("notes = 0, seek(0), drawAt(60000), notes") == 0
    await page.evaluate(
        "pageModule('ui/preferences.js').then(({ prefer }) => prefer({ sound: false }))"
    )
    assert await page.evaluate(play) == 0


async def test_with_reduced_motion_nothing_slides(stage):
    page = await stage()
    assert await page.evaluate("seek(20) !== seek(80)")
    await page.emulate_media(reduced_motion="reduce")
    assert await page.evaluate("seek(20) === seek(80)")
    assert await page.evaluate(
        """async () => {
            const { moveMotion } = await pageModule("race/board/animate.js");
            const { at, effects } = moveMotion(before, moved, settings, true);
            return effects.every(({ kind }) => kind === "label")
                && at(120).every(({ y, cell }) => y === cell >> 3);
        }"""
    )


async def test_the_canvas_follows_the_screens_density(stage):
    page = await stage()
    assert await page.evaluate("board.element.width") == 320
    devtools = await page.context.new_cdp_session(page)
    screen = {"width": 800, "height": 520, "deviceScaleFactor": 2.5, "mobile": False}
    await devtools.send("Emulation.setDeviceMetricsOverride", screen)
    await page.wait_for_function("() => (board.draw(), board.element.width === 800)")
    assert await page.evaluate("board.element.clientHeight") == 320


async def test_a_screen_reader_gets_a_labelled_grid(stage):
    page = await stage("*a")
    devtools = await page.context.new_cdp_session(page)
    nodes = (await devtools.send("Accessibility.getFullAXTree"))["nodes"]

    def names(role):
        return [node["name"]["value"] for node in nodes if node["role"]["value"] == role]

    assert names("grid") == ["Board"]
    assert (len(names("row")), len(names("gridcell"))) == (8, 64)
    assert {"Rainbow", "Row gem, red square", "blue diamond"} < set(names("gridcell"))
