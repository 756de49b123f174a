"""The level editor's reader of pasted text, on any text."""

import json
import subprocess
from random import Random

from tests.parts import need
from tests.processes import ROOT

SCRIPT = """
import { readFileSync } from "node:fs";
import { parseRows } from "./editor/rows.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(parseRows)));
"""
CELLS = "12345678abcdefghABCDEFGHstuvwxyz*.#?"
UNSEEN = ["", "", " ", "\t", "\xa0", "\u3000", "\u200b", "\u200f", "\ufeff"]
BREAKS = ["\n", "\r\n", "\r", "\n \n", "\x85", "\u2028", "\u2029"]


def parse(texts):
    done = subprocess.run(
        [need("node"), "--input-type=module", "--eval", SCRIPT],
        cwd=ROOT / "client_web",
        input=json.dumps(texts).encode(),
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()[:2000]
    return json.loads(done.stdout)


def test_a_level_is_read_the_same_however_it_was_typed():
    random = Random(1)

    def typed(cell):
        full_width = chr(ord(cell) + 0xFEE0)
        return random.choice(UNSEEN) + random.choice([cell, full_width])

    levels = [
        [random.choices(CELLS, k=random.randint(1, 10)) for _ in range(random.randint(1, 10))]
        for _ in range(300)
    ]
    texts = [
        "".join("".join(map(typed, row)) + random.choice(BREAKS) for row in level)
        for level in levels
    ]
    assert parse(texts) == levels


def test_any_text_gives_rows_of_single_characters():
    random = Random(2)

    def anything():
        code = random.randrange(random.choice([0x80, 0x3000, 0x10000, 0x110000]))
        return random.choice(
            [chr(code), chr(code), *random.choices([CELLS, *UNSEEN, *BREAKS], k=2)]
        )

    texts = ["".join(anything() for _ in range(random.randrange(40))) for _ in range(2000)]
    rows = [row for level in parse([*texts, "?" * 200_000, "\n" * 200_000]) for row in level]
    assert len(rows) > len(texts)
    assert all(rows)
    assert all(len(cell) == 1 and cell not in UNSEEN + BREAKS for row in rows for cell in row)
