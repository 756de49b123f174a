"""What the README and the docs show really runs."""

import asyncio
import doctest
import json
import re
import sys

import pytest
from jsonschema import Draft202012Validator

from gemrace.client import socket_url
from scripts import schema
from tests.playing import all_ready, ended, move, refusal, start_match
from tests.processes import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_example_runs(page):
    outcome = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 3
    assert outcome.failed == 0


def test_every_link_between_the_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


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


async def test_the_example_bot_wins_a_match(serve, connect):
    server = await serve(countdown=0.6)
    ann = await connect(server)
    room = await ann.request("create", settings={"target": 400, "pace_ms": 20})
    command = (ROOT / "docs/examples/bot.py", socket_url(server.url), room["room"])
    bot = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=-1)
    await all_ready(ann)
    assert (await ended(ann))["winner"] == 1
    assert (await bot.communicate())[0].strip() == b"I won!"
