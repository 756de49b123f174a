"""What the README and the docs show really runs."""

import doctest
import json
import re
from typing import get_args

import click
import pytest
from jsonschema import Draft202012Validator

from gemrace.cli import main
from gemrace_core.refusals import Code
from scripts import schema
from tests.playing import move, refusal, start_match
from tests.processes import ROOT

COMMANDS = "docs/commands.md"


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/bots.md"])
def test_the_example_runs(page):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 3
    assert outcome.failed == 0


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", text_of(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_between_the_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {path}#{anchor}"


def command_sections():
    """For each command in the reference, the rest of its heading, and its text."""
    found = re.findall(r"(?ms)^## gemrace (\w+) ?(.*?)$(.*?)(?=^## |\Z)", text_of(COMMANDS))
    return {name: (arguments, text) for name, arguments, text in found}


def test_the_command_reference_has_every_command():
    assert command_sections().keys() == main.commands.keys()


@pytest.mark.parametrize("name", main.commands)
def test_the_command_reference_has_the_real_arguments_flags_and_defaults(name):
    command, (arguments, text) = main.commands[name], command_sections()[name]
    assert arguments.split() == command.collect_usage_pieces(click.Context(command))[1:]
    rows = re.findall(r"(?m)^\| `(--[\w-]+)` \| `?(.*?)`? ?\| (.*)", text)
    options = {each.opts[0]: each for each in command.params if isinstance(each, click.Option)}
    assert {flag for flag, _, _ in rows} == options.keys()
    for flag, stated, meaning in rows:
        option = options[flag]
        assert stated == (str(option.default) if type(option.default) in (str, int, float) else "")
        assert all(f"`{choice}`" in meaning for choice in getattr(option.type, "choices", ()))
        if name == "serve":
            assert option.envvar == "GEMRACE_" + flag[2:].upper().replace("-", "_")


def test_the_protocol_page_has_every_error_code():
    errors = text_of("docs/protocol.md").partition("| code | cause |")[2].partition("\n\n")[0]
    assert set(re.findall(r"(?m)^\| `(\w+)`", errors)) == set(get_args(Code))


def test_the_table_of_test_folders_is_true():
    listed = re.findall(r"(?m)^\| `(tests/[\w/]+)/` \|", text_of("docs/developing.md"))
    real = {path.parent for path in ROOT.glob("tests/**/test_*.py")} | {ROOT / "tests/released"}
    assert {ROOT / folder for folder in listed} == real


def test_the_schema_is_current():
    assert schema.PATH.read_text(encoding="utf-8") == schema.schema_text(), "run scripts/schema.py"


async def test_the_schema_describes_what_the_server_sends(serve, connect):
    server = await serve()
    ann, bob = await connect(server, encoding="json"), await connect(server)
    await start_match(ann, bob, public=True)
    await move(ann)
    await refusal(ann, "move", n=0, move=[0, 1])
    for kind in ("rooms", "resign", "rematch", "leave"):
        await ann.request(kind)
    validator = Draft202012Validator(json.loads(schema.schema_text()))
    assert len({message["type"] for message in ann.seen}) >= 9
    for message in ann.seen:
        validator.validate(message)
    assert validator.is_valid({"type": "move", "n": 0, "move": [0, 1]})
    assert not validator.is_valid({"type": "move", "move": [0, 1]})
