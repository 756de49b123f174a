"""The page's own rules of a falling piece, and its steering on a clock that the test winds."""

import json
from pathlib import Path

import pytest

from gemrace_core import new_game

VECTORS = json.loads((Path(__file__).parents[2] / "vectors.json").read_text())
GAMES = [game for game in VECTORS["games"] if game["settings"].get("mode") == "blocks"]
PIECES = {name: str(colour) for colour, name in enumerate("IOTSZJL", 1)}

PLAY = """async (cases) => {
    const { journey, lock } = await pageModule("modes/blocks/piece.js");
    return cases.map(([board, width, gem, path]) => {
        const piece = journey({ board, width }, gem, path).pop();
        return piece ? lock({ board, width }, piece) : null;
    });
}"""

# A seated player's race, with no server: what it would send gathers in `sent`.
RACE = """async ([rows, pieces]) => {
    const { createRace } = await pageModule("race/view.js");
    const { createControls } = await pageModule("race/controls.js");
    const [width, height] = [rows[0].length, rows.length];
    const settings = { mode: "blocks", width, height, seconds: 180, moves: 5000, pace_ms: 100 };
    const player = { name: "Ada", score: 0, moves: 0, ready_t: 0, board: rows.join(""), pieces };
    const players = [player, player];
    const room = { type: "room", phase: "playing", seat: 0, settings, players, series: [0, 0] };
    window.controls?.stop();
    let now = 0;
    performance.now = () => now;
    window.sent = [];
    const send = ({ type, move }) => type === "move" && sent.push(move);
    const race = createRace(room, () => now);
    const socket = { send, online: () => true, trip: () => 0 };
    window.controls = createControls(room, race.sides[0], socket, () => now);
    document.body.replaceChildren(race.element);
    controls.update(room, room);
    window.refuse = () => controls.update(room, { type: "error", re: "move" });
    window.well = race.sides[0].board.text;
    window.key = (code, type = "keydown") =>
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    window.tap = (...codes) => codes.forEach((code) => [key(code), key(code, "keyup")]);
    window.wait = (ms, frame = 1) => {
        for (const end = now + ms; now < end; controls.tick()) now += frame;
    };
}"""
EMPTY = ["." * 16] * 20
SHALLOW = ["." * 10] * 4


@pytest.fixture
async def page(serve, visitors):
    """An empty page that can import the client's modules."""
    url, page = (await serve()).url, await visitors.page()
    await page.route(url, lambda route: route.fulfill(content_type="text/html", body="<body>"))
    await page.goto(url)
    return page


@pytest.fixture
def race(page):
    async def run(rows, pieces, script):
        await page.evaluate(RACE, [rows, "".join(PIECES[name] for name in pieces)])
        return await page.evaluate(f"() => {{ {script} }}")

    return run


def comparable(step):
    lists = {name: sorted(step.get(name, [])) for name in ("placed", "cleared", "falls")}
    return lists, step["points"]


async def test_the_page_plays_the_vectors_as_the_server_does(page):
    cases, turns = [], []
    for vector in GAMES:
        game = new_game(vector["seed"], vector["settings"])
        for turn in vector["turns"]:
            # The limit of letters belongs to the fall, and has its own test.
            if isinstance(turn["move"], str) and len(turn["move"]) <= 400:
                cases.append([game.board, game.width, game.pieces[0], turn["move"]])
                turns.append(turn)
            if not turn.get("illegal"):
                game = game.play(turn["move"]).game
    assert any(turn.get("illegal") for turn in turns)
    for turn, played in zip(turns, await page.evaluate(PLAY, cases), strict=True):
        if turn.get("illegal"):
            assert played is None
        else:
            assert played["board"] == turn["board"]
            assert comparable(played["steps"][0]) == comparable(turn["steps"][0])


async def test_full_rows_go_whether_or_not_they_are_neighbours(race):
    script = "tap('ArrowUp', 'ArrowRight', 'Space'); return well()"
    four = ["....", "....", "....", "....", "222.", "222.", "333.", "333."]
    assert await race(four, "IOOO", script) == "." * 32
    apart = ["....", "....", "....", "....", "222.", ".44.", "333.", "5.5."]
    assert await race(apart, "IOOO", script) == "." * 24 + ".441" + "5.51"


async def test_a_turn_and_a_drop_count_before_the_first_frame(race):
    assert await race(EMPTY, "TOOO", "tap('KeyX', 'KeyZ', 'ArrowUp', 'Space'); return sent") == [
        "UCU"
    ]


async def test_a_landed_piece_tucks_under_an_overhang(race):
    rows = ["......", "......", "77....", "......", "......"]
    script = "wait(2700); tap('ArrowLeft', 'ArrowLeft'); wait(500); return [sent, well()]"
    assert await race(rows, "OTTT", script) == [["DDDLL"], "." * 12 + "77....22....22...."]


@pytest.mark.parametrize(("held", "path"), [(166, "L"), (167, "LL"), (199, "LL"), (233, "LLLL")])
async def test_a_held_key_repeats_after_167_ms_and_then_every_33(race, held, path):
    hold = f"key('ArrowLeft'); wait({held}); key('ArrowLeft', 'keyup'); wait(200);"
    assert await race(EMPTY, "OTTT", f"{hold} tap('Space'); return sent") == [path]


async def test_a_piece_locks_500_ms_after_landing_with_at_most_15_resets(race):
    land, finish = "tap('ArrowDown', 'ArrowDown');", "const before = [...sent]; wait(1);"
    script = f"{land} wait(499); {finish} return [before, sent]"
    assert await race(SHALLOW, "OTTT", script) == [[], ["DD"]]
    fidget = "for (let i = 0; i < 16; i++) { wait(400); tap('ArrowUp'); }"
    script = f"{land} {fidget} wait(99); {finish} return [before, sent]"
    assert await race(SHALLOW, "OTTT", script) == [[], ["DD" + "U" * 16]]


async def test_a_piece_locks_before_its_path_passes_400_letters(race):
    script = "tap(...Array(410).fill('ArrowUp')); return sent"
    assert await race(EMPTY, "TOOO", script) == ["U" * 400]


async def test_pieces_fall_faster_as_the_match_goes_on(race):
    script = "wait({}, {}); refuse(); wait(1700); tap('Space'); return sent"
    assert await race(EMPTY, "OTTT", script.format(0, 1)) == ["DD"]
    assert await race(EMPTY, "OTTT", script.format(150_000, 150_000)) == ["D" * 8]


async def test_a_long_gap_between_frames_drops_no_piece(race):
    assert await race(EMPTY, "OTTT", "wait(60000, 60000); tap('Space'); return sent") == [""]


async def test_the_known_pieces_need_no_answer_and_a_refusal_takes_them_back(race):
    script = """
        tap(...Array(6).fill('Space'));
        const ahead = well();
        refuse();
        const after = well();
        tap('ArrowLeft', 'Space');
        return [ahead.replaceAll('.', ''), after.replaceAll('.', ''), sent]"""
    assert await race(EMPTY, "OOOO", script) == ["2" * 16, "", ["", "L"]]


async def test_keys_are_left_to_buttons_and_dialogs_and_go_with_the_race(race):
    script = """
        for (const [tag, code] of [["button", "Space"], ["dialog", "ArrowLeft"]]) {
            const owner = document.body.appendChild(document.createElement(tag));
            owner.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
        }
        tap("ArrowRight", "Space");
        controls.stop();
        tap("Space");
        return [sent, well().replaceAll(".", "")]"""
    assert await race(EMPTY, "OOOO", script) == [["R"], "2222"]


async def test_a_watched_piece_travels_its_path_before_it_locks(page):
    script = """async ([board, moved]) => {
        const { motion } = await pageModule("modes/blocks/art.js");
        const { at, duration } = motion(board, moved, { width: 6 }, false);
        const corners = Array.from({ length: duration + 1 }, (_, ms) => at(ms)[0].cell);
        return [...new Set(corners)];
    }"""
    placed = [[cell, "2"] for cell in (12, 13, 18, 19)]
    moved = {"move": "DLL", "board": "." * 12 + "22....22....", "steps": [{"placed": placed}]}
    assert await page.evaluate(script, ["." * 24, moved]) == [2, 8, 7, 6, 12]
