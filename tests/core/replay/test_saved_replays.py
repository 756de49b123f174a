"""`gemrace replay` on files as people save them, damage them, and mistake them."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from gemrace.cli import main
from gemrace_core.modes import MODES
from gemrace_core.replay.file import MAX_BYTES
from tests.arbitrary import VALUES, damaged
from tests.core.logs import bots_play


def replay_of(mode):
    """The seed is not ASCII either, so a file read in a wrong encoding gives other boards."""
    text = bots_play("зерно 💎", "hard", "medium", mode=mode, moves=4).replay.decode()
    return text.replace("Hard bot", "Zoë {李}\u2028").replace("Medium bot", "مريم 💎")


REPLAYS = {mode: replay_of(mode) for mode in MODES}
CLEAN = REPLAYS["swap"]


def objects(text):
    return [json.loads(line) for line in text.split("\n") if line]


def rewritten(text, **options):
    return "".join(json.dumps(line, **options) + "\n" for line in objects(text))


def replay(data, *flags):
    data = data.encode() if isinstance(data, str) else data
    return CliRunner().invoke(main, ["replay", *flags, "-"], input=data, catch_exceptions=False)


def assert_unreadable(data, line, cause):
    result = replay(data, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"-: line {line}: ")
    assert cause in result.stderr


WAYS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16, unmarked": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n \t\n"),
    "reordered keys": lambda text: rewritten(text, sort_keys=True),
    "no last newline": lambda text: text.removesuffix("\n"),
    "pretty-printed": lambda text: rewritten(text, indent=2, ensure_ascii=False),
    "wrapped in an array": lambda text: json.dumps(objects(text), indent="\t"),
    "all at once": lambda text: (
        rewritten(text, indent=4, sort_keys=True).replace("\n", "\r\n\r\n").strip().encode("utf-16")
    ),
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("way", WAYS)
def test_a_saved_file_gives_the_same_as_the_clean_one(mode, way):
    for flags in (["--json"], ["--moves"]):
        clean, saved = replay(REPLAYS[mode], *flags), replay(WAYS[way](REPLAYS[mode]), *flags)
        assert (saved.exit_code, saved.output) == (0, clean.output)
    assert "Zoë" in saved.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_line_that_is_cut_off_anywhere_is_named(encoding):
    lines = CLEAN.split("\n")[:-1]
    for number in (1, 2, len(lines)):
        start = len("".join(line + "\n" for line in lines[: number - 1]).encode(encoding))
        whole = "\n".join(lines[:number]).encode(encoding)
        for end in range(start + 1, len(whole), 1 if encoding == "utf-8" else 7):
            assert_unreadable(whole[:end], number, "cut off")


@pytest.mark.parametrize("field", ["gemrace", "rules"])
def test_a_newer_version_is_named_whatever_else_has_changed(field):
    header = {"gemrace": 1, "rules": 1, "seed": ["new"]} | {field: 99}
    assert_unreadable(f"\n{json.dumps(header)}\nnew", 2, f'"{field}" is version 99, which is newer')


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("", 1, "empty"),
        ("\n\n<!doctype html>", 3, "not a replay"),
        ("t,seat,move\n1,0,2\n", 1, "not a replay"),
        ('{"rooms": []}', 1, "not a replay"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1, "not a replay"),
        (CLEAN.split("\n", 1)[1], 1, "not a replay"),
        (CLEAN.replace("Zoë", "Zo@").encode().replace(b"@", b"\xeb"), 1, "save it as UTF-8"),
        (CLEAN.replace('"seat":', "'seat':", 1), 2, "not valid JSON"),
        (CLEAN.replace(',"seat":', "\n", 1), 3, "not valid JSON"),
        (CLEAN.replace('"seat":', '"place":', 1), 2, '"seat"'),
        ('{"gemrace":' + "[" * 100_000, 1, "too deeply nested"),
        ('{"gemrace":' + "1" * 100_000 + "}", 1, "too long"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(data, line, cause):
    assert_unreadable(data, line, cause)


def test_a_file_may_be_as_large_as_the_limit_and_no_larger():
    assert replay(CLEAN.encode().ljust(MAX_BYTES)).exit_code == 0
    assert_unreadable(CLEAN.encode().ljust(MAX_BYTES + 1), 1, "16 MiB")


def test_a_file_that_is_too_large_is_not_read_to_its_end(tmp_path):
    with (tmp_path / "film").open("w+b") as file:
        file.truncate(4 * MAX_BYTES)
        result = CliRunner().invoke(main, ["replay", "-"], input=file)
        assert (result.exit_code, "16 MiB" in result.stderr) == (2, True)
        assert file.tell() < 2 * MAX_BYTES


@st.composite
def with_a_field_replaced(draw):
    lines = objects(REPLAYS[draw(st.sampled_from(list(MODES)))])
    header = lines[0]
    holder = draw(
        st.sampled_from([header, header["settings"], header["players"][0], lines[1], lines[-1]])
    )
    extreme = st.sampled_from(["\ud800", "\x1b[2J", 10**400, -(10**400), [10**400] * 2])
    holder[draw(st.sampled_from(list(holder)))] = draw(VALUES | extreme)
    return "\n".join(map(json.dumps, lines))


SAVED = st.builds(
    str.encode, st.sampled_from(list(REPLAYS.values())), st.sampled_from(["utf-8", "utf-16"])
)


@settings(max_examples=500)
@given(st.binary() | damaged(SAVED) | with_a_field_replaced())
def test_any_file_gives_an_outcome_or_names_a_line(data):
    result = replay(data, "--moves")
    if result.exit_code:
        assert result.exit_code in (1, 2)
        assert result.stderr.startswith("-: line ")
    else:
        assert "agree with the rules" in result.stdout
    assert "\x1b" not in result.output
