"""The worked cases of the rules, and boards as tests write them."""

import json
from pathlib import Path

import msgspec

VECTORS = json.loads((Path(__file__).parents[2] / "vectors.json").read_text(encoding="utf-8"))


def plain(step):
    """A step as the vectors write it: lists sorted, and empty ones left out."""
    fields = json.loads(msgspec.json.encode(step))
    return {
        name: value if name in ("points", "swapped") else sorted(value)
        for name, value in fields.items()
        if value != []
    }


def apply_steps(board, steps):
    """What a client does with steps, written from the protocol alone."""
    cells = list(board)
    for step in steps:
        if "swapped" in step:
            a, b = step["swapped"]
            cells[a], cells[b] = cells[b], cells[a]
        for cell, character in step.get("placed", []):
            cells[cell] = character
        for cell in step.get("cleared", []):
            cells[cell] = "."
        for cell, character in [*step.get("cracked", []), *step.get("made", [])]:
            cells[cell] = character
        landed = {to: cells[start] for start, to in step.get("falls", [])}
        for start, _ in step.get("falls", []):
            cells[start] = "."
        for cell, character in [*landed.items(), *step.get("new", [])]:
            assert cells[cell] == "."
            cells[cell] = character
    return "".join(cells)
