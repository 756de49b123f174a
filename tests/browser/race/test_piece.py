"""The page's own rules of a falling piece, and its steering on a clock that the test winds."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from gemrace_core import new_game
from gemrace_core.modes import start_race
from gemrace_core.modes.blocks import SHOWN, BlocksSettings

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
RACE = """async ([rows, pieces, hold]) => {
    const { createRace } = await pageModule("race/view.js");
    const { createControls } = await pageModule("race/controls.js");
    const [width, height] = [rows[0].length, rows.length];
    const { fold } = await pageModule("session/room.js");
    const limits = { seconds: 180, moves: 5000, pace_ms: 100 };
    const settings = { mode: "blocks", width, height, hold, ...limits };
    const hand = { pieces, held: hold ? "" : undefined };
    const player = { name: "Ada", score: 0, moves: 0, ready_t: 0, board: rows.join(""), ...hand };
    const players = [player, player];
    let room = { type: "room", v: 0, phase: "playing", seat: 0, settings, players, series: [0, 0] };
    window.controls?.stop();
    let now = 0;
    performance.now = () => now;
    [window.sent, window.steers] = [[], []];
    function send({ type, move, ...place }) {
        if (type === "move") sent.push(move);
        if (type === "steer") steers.push({ ...place, now });
    }
    const race = createRace(room, () => now);
    const socket = { send, online: () => true, trip: () => 0 };
    window.controls = createControls(room, race.sides[0], socket, () => now);
    document.body.replaceChildren(race.element);
    window.hear = (message = room) => {
        if (message.type === "moved") room = fold(room, { ...message, v: room.v + 1 });
        race.update(room, message);
        controls.update(room, message);
    };
    hear();
    window.sides = race.sides;
    window.refuse = () => controls.update(room, { type: "error", re: "move" });
    window.well = race.sides[0].board.text;
    window.key = (code, type = "keydown") =>
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    window.tap = (...codes) => codes.forEach((code) => [key(code), key(code, "keyup")]);
    window.wait = (ms, frame = 1) => {
        for (const end = now + ms; now < end; controls.tick()) now += frame;
    };
}"""
# Plays the moves of a script by their keys, and hears its messages. Gives what the page foresaw.
FOLLOW = """(script) => {
    const keys = { L: "ArrowLeft", R: "ArrowRight", U: "KeyX", C: "KeyZ", H: "KeyC" };
    const [{ board }, foreseen] = [sides[0], []];
    const { foresee } = board;
    board.foresee = (outcome) => [foreseen.push(outcome), foresee(outcome)];
    for (const event of script) {
        if (typeof event === "string") tap(...[...event].map((letter) => keys[letter]), "Space");
        else if (event) hear(event);
        else {
            // The whole room makes the page send its first unanswered move again.
            const { length } = sent;
            hear();
            sent.length = length;
        }
    }
    return JSON.stringify({ foreseen, sent, well: well() });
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
    async def run(rows, pieces, script, hold=False):
        await page.evaluate(RACE, [rows, "".join(PIECES[name] for name in pieces), hold])
        return await page.evaluate(f"() => {{ {script} }}")

    return run


def comparable(step):
    lists = {name: sorted(step.get(name, [])) for name in ("placed", "cleared", "falls", "new")}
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


async def test_a_watched_piece_travels_its_path_from_where_it_was_last_seen(page):
    script = """async ([board, moved]) => {
        const { motion } = await pageModule("modes/blocks/motion.js");
        return [[], [7, 8, 13, 14]].map((seen) => {
            const loose = seen.map((cell) => ({ cell }));
            const { at, duration } = motion(board, moved, { width: 6 }, false, false, loose);
            return [...new Set(Array.from({ length: duration + 1 }, (_, ms) => at(ms)[0].cell))];
        });
    }"""
    placed = [[cell, "2"] for cell in (12, 13, 18, 19)]
    moved = {"move": "DLL", "board": "." * 12 + "22....22....", "steps": [{"placed": placed}]}
    assert await page.evaluate(script, ["." * 24, moved]) == [[2, 8, 7, 6, 12], [7, 6, 12]]


def choose(game, random, care):
    """Mostly the best move, so that rows are cleared, and sometimes with the other piece."""
    other = replace(game, queue=game.held or game.queue[1])
    holding = random.random() < 0.25 and not other.over
    moves = [f"H{move}" for move in other.moves()] if holding else game.moves()
    return max(moves, key=game.worth) if random.random() < care else random.choice(moves)


def fought(settings, seed, random):
    """The `moved` messages of a fight, in which either player may make several moves in a row."""
    fight, messages = start_race(settings, seed), []
    while not fight.result and len(messages) < 120:
        seat = random.randrange(2)
        side = fight.sides[seat]
        # In every other game seat 0 panics under attack, so that rows push its stack out.
        panics = seat == 0 and fight.waiting[0] and int(seed) % 2
        move = choose(side.game, random, care=0 if panics else 0.98)
        fight, played = fight.play(seat, max(fight.t, side.ready_t), move)
        game, n = played.game, side.moves
        moved = {"type": "moved", "seat": seat, "n": n, "t": 0, "ready_t": 0, "move": move}
        moved |= {"steps": played.steps, "board": game.board, "score": 0, "over": game.over}
        moved |= {"pieces": game.pieces, "held": game.held, "waiting": fight.waiting}
        messages.append(moved | {"attack": fight.attack, "cancelled": fight.cancelled})
    return json.loads(json.dumps(to_builtins(messages)))


def run_ahead(messages, random, seen):
    """A script in which seat 0 makes each move early, often as soon as it knows the piece."""
    own = [each for each in messages if each["seat"] == 0]
    first_hold = next((each["n"] for each in own if each["move"].startswith("H")), -1)
    script, made, confirmed = [], 0, 0
    for message in messages:
        # The first hold takes two pieces.
        while made < len(own) and made - confirmed + (confirmed <= first_hold <= made) < SHOWN:
            if made > confirmed and random.random() < 0.3:
                break
            script.append(own[made]["move"])
            seen["foreseen landing"] += made > confirmed and len(own[made]["steps"]) > 1
            made += 1
        # Now and then the whole room comes too, as after a lost connection.
        script += [message, None] if random.random() < 0.05 else [message]
        if message["seat"] == 0:
            confirmed += 1
            seen["split volley"] += bool(message["cancelled"] and message["waiting"][0])
            seen["overflow"] += bool(message["steps"][1:] and message["steps"][1].get("cleared"))
        elif message["attack"] > message["cancelled"]:
            under_way = own[confirmed:made]
            seen["attack on four moves"] += len(under_way) == SHOWN
            seen["cancelled unawares"] += any(each["cancelled"] for each in under_way)
    return own, script


@pytest.mark.parametrize("games", [40, pytest.param(400, marks=pytest.mark.thorough)])
async def test_the_page_foresees_every_move_of_a_fight_as_the_core_plays_it(page, games):
    random, seen = Random(13), Counter()
    for seed in map(str, range(games)):
        width, height = random.choice([(4, 8), (4, 14), (5, 12), (6, 16)])
        settings = BlocksSettings(width=width, height=height, target=0, garbage=True, hold=True)
        own, script = run_ahead(fought(settings, seed, random), random, seen)
        await page.evaluate(RACE, [["." * width] * height, settings.start(seed).pieces, True])
        found = json.loads(
            await page.evaluate(f"text => ({FOLLOW})(JSON.parse(text))", json.dumps(script))
        )
        assert found["sent"] == [each["move"] for each in own], seed
        assert not own or found["well"] == own[-1]["board"], seed
        for foreseen, moved in zip(found["foreseen"], own, strict=True):
            assert foreseen["board"] == moved["board"], (seed, moved["n"])
            assert [*map(comparable, foreseen["steps"])] == [*map(comparable, moved["steps"])]
    assert len(seen) == 5
    assert min(seen.values()) >= 3, seen


async def test_a_piece_is_held_once_a_move_and_only_for_one_that_is_known_and_fits(race):
    hand = "[...sides[0].panel.element.children].map((strip) => strip.dataset.pieces)"
    script = f"""
        tap("ArrowLeft", "KeyC", "ArrowRight", "KeyC");
        const hand = {hand};
        tap("Space");
        return [hand, sent, well().replaceAll(".", "")]"""
    assert await race(EMPTY, "TOSZ", script, hold=True) == [["3", "45"], ["HR"], "2222"]
    assert await race(EMPTY, "TOSZ", script) == [["245"], ["LR"], "3333"]
    script = f"tap('Space', 'Space', 'Space', 'KeyC'); return {hand}"
    assert await race(EMPTY, "TOSZ", script, hold=True) == ["", ""]
    narrow = ["......", ".7..7.", ".7..7."]
    assert await race(narrow, "OISZ", "tap('KeyC', 'Space'); return sent", hold=True) == [""]


async def test_the_others_are_told_the_latest_place_at_most_ten_times_a_second(race):
    script = """
        for (let i = 0; i < 50; i++) { tap("KeyX"); wait(10); }
        tap("ArrowLeft");
        wait(200);
        return steers"""
    steers = await race(EMPTY, "TOOO", script)
    assert min(later["now"] - each["now"] for each, later in pairwise(steers)) == 100
    assert steers[-1].items() >= {"n": 0, "colour": 3, "x": 5, "y": 0, "turns": 2}.items()


async def test_the_other_piece_follows_signals_but_for_the_late_and_the_impossible(race):
    script = """
        const { board } = sides[1];
        let corner;
        board.mark = ({ loose }) => (corner = loose[0].cell);
        function steered(n, colour, x, y) {
            hear({ type: "steered", seat: 1, n, colour, x, y, turns: 0 });
            return corner;
        }
        const corners = [steered(0, 2, 1, 1), steered(1, 2, 5, 2)];
        const steps = [{ placed: [[0, "2"]], points: 10 }];
        const moved = { n: 0, t: 0, move: "", steps, score: 10, board: board.text() };
        hear({ type: "moved", seat: 1, pieces: "2345", held: "", ...moved });
        const late = [corner, steered(0, 2, 0, 0)];
        return [corners, late, [steered(1, 2, 9, 0), steered(1, 7, 0, 0)], steered(1, 3, 0, 0)]"""
    assert await race(SHALLOW, "OOTS", script, hold=True) == [[11, 11], [25, 25], [4, 4], 1]
