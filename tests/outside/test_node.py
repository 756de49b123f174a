"""The session module, in Node 22."""

import asyncio
import os
import re
import shutil

from tests.outside.site import ADMIN, SECRET, api, login
from tests.parts import need_node_22
from tests.processes import ROOT, get


async def test_the_example_plays_a_match(serve, tmp_path):
    node = need_node_22()
    server = await serve(jwt_secret=SECRET, require_login=True, admin_token=ADMIN)
    (tmp_path / "gemrace.mjs").write_bytes((await get(f"{server.url}gemrace.mjs"))[1])
    example = shutil.copy(ROOT / "docs/examples/session.mjs", tmp_path)

    async def run(**env):
        child = await asyncio.create_subprocess_exec(
            node, example, server.url, stdout=-1, env=os.environ | env
        )
        printed, _ = await child.communicate()
        assert child.returncode == 0
        return printed.decode()

    assert await run() == "This server needs a login.\n"
    scores = re.fullmatch(r"Final score: (\d+) to (\d+)\n", await run(LOGIN=login())).groups()
    [match] = (await api(server, "matches", ADMIN))[1]["matches"]
    assert [each["score"] for each in match["players"]] == [int(each) for each in scores]
    assert (match["winner"], match["players"][0]["name"]) == (0, "Node")
