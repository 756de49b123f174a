"""Codes and links work outside the page as people type and paste them."""

import json

import pytest

from gemrace.cli.links import replay_address
from gemrace.players.identity import parse_code
from tests.pasted import CODE, CODES, LINKS, NO_CODES
from tests.playing import all_ready
from tests.processes import gemrace


def test_a_code_is_read_however_it_is_typed():
    assert {parse_code(typed) for typed in CODES} == {CODE}
    assert {parse_code(typed) for typed in NO_CODES} == {None}


@pytest.mark.parametrize("page", ["http://[::1]:8765/", "https://games.example/gem%20race/"])
@pytest.mark.parametrize("field", ["replay", "ghost", "watch", "join"])
def test_a_link_leads_to_its_replay_however_it_is_pasted(page, field):
    more = ["{page}#{field}=K7M3XA&analyse", "{page}?{field}=K7M3XA&amp;seat=1"]
    for link in [*LINKS, *more, "<{page}api/replays/k7m3xa>."]:
        pasted = link.format(page=page, field=field)
        assert replay_address(pasted) == f"{page}api/replays/{CODE}", pasted


def test_any_other_address_or_file_is_left_as_it_is():
    signed = "https://files.example/a%20b.jsonl?replay=17&key=x%2By."
    assert replay_address(signed) == signed
    assert replay_address("matches/#replay=K7M3XA.jsonl") is None


async def test_the_command_takes_a_challenge_and_explains_a_cut_link(serve, connect):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    code = (await ann.request("create"))["room"]
    await bob.request("join", room=code)
    await all_ready(ann, bob)
    await ann.request("resign")
    _, out, _ = await gemrace("replay", "--json", f"Beat this: {server.url}#ghost={code}&seat=1!")
    assert json.loads(out)["winner"] == 1
    status, _, errors = await gemrace("replay", f"{server.url}#replay={code[:4]}")
    assert (status, "no whole room code" in errors) == (2, True)
