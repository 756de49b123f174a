"""The level editor's reader of pasted text, on any text."""

from random import Random

from tests.browser.sources import in_node

SCRIPT = """
import { readFileSync } from "node:fs";
import { parseRows } from "./screens/editor/rows.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(parseRows)));
"""
CELLS = "12345678abcdefghABCDEFGHstuvwxyz*.#?"
UNSEEN = ["", "", " ", "\t", "\xa0", "\u3000", "\u200b", "\u200f", "\ufeff"]
BREAKS = ["\n", "\r\n", "\r", "\n \n", "\x85", "\u2028", "\u2029"]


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
    assert in_node(SCRIPT, texts) == levels


def test_any_text_gives_rows_of_single_characters():
    random = Random(2)

    def anything():
        code = random.randrange(random.choice([0x80, 0x3000, 0x10000, 0x110000]))
        return random.choice(
            [chr(code), chr(code), *random.choices([CELLS, *UNSEEN, *BREAKS], k=2)]
        )

    texts = ["".join(anything() for _ in range(random.randrange(40))) for _ in range(2000)]
    rows = [
        row for level in in_node(SCRIPT, [*texts, "?" * 200_000, "\n" * 200_000]) for row in level
    ]
    assert len(rows) > len(texts)
    assert all(1 <= len(row) <= 16 for row in rows)
    assert all(len(cell) == 1 and cell not in UNSEEN + BREAKS for row in rows for cell in row)
