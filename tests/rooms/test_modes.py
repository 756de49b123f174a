"""Every mode gets all that the server has."""

import json
import re

import pytest

from gemrace_core.modes import MODES
from tests.playing import all_ready, assert_all_stored, move, refusal, skip_time
from tests.processes import ROOT, get


@pytest.mark.parametrize("mode", MODES)
async def test_quick_match_hint_watching_reconnecting_and_replay(mode, server, connect):
    ann, bob, cy = [await connect(server) for _ in range(3)]
    await cy.request("queue", mode=next(other for other in MODES if other != mode))
    code = (await ann.request("queue", mode=mode))["room"]
    assert (await bob.request("queue", mode=mode))["room"] == code
    await all_ready(ann, bob)
    await cy.request("watch", room=code)
    assert await refusal(ann, "move", n=0, move=[0] if mode == "blocks" else "") == "illegal_move"
    moved = await move(ann)
    assert ("pieces" in moved) == (mode == "blocks")
    await skip_time(server, 5000)
    await bob.request("move", n=0, move=(await bob.request("hint"))["move"])
    await cy.until(lambda room: room["players"][1]["moves"])
    await ann.connect()
    assert ann.room["players"] == cy.room["players"]
    await ann.request("resign")
    assert len(await assert_all_stored(server, code, ann, bob, cy)) == 2
    assert (await bob.request("rematch"))["settings"]["mode"] == mode


async def test_the_modes_route_has_each_setting_with_its_default(serve, connect):
    server = await serve()
    ann = await connect(server)
    for mode, schema in json.loads((await get(f"{server.url}api/modes"))[1]).items():
        defaults = {name: each["default"] for name, each in schema["properties"].items()}
        room = await ann.request("create", settings={"mode": mode})
        later = MODES[mode].added  # they are left out while they have their defaults
        assert room["settings"] | {name: defaults[name] for name in later} == {
            "mode": mode,
            **defaults,
        }


def test_nothing_outside_the_modes_own_files_compares_a_modes_name():
    name = rf"""["']({"|".join(MODES)})["']"""
    comparison = re.compile(rf"(==|!=|\bcase|\bin [(\[])\s*{name}|{name}\s*(==|!=)")
    for folder in ("server", "shared", "client_web"):
        for path in (ROOT / folder).rglob("*.[pj][ys]"):
            if not {"modes", "node_modules"} & set(path.parts):
                assert not comparison.search(path.read_text(encoding="utf-8")), path
