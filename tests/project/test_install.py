"""Installed outside the checkout, gemrace serves its page and plays a match."""

import asyncio
import os
import re
import shutil
import site
import sys

import pytest

from gemrace.api.page import PREVIEW, read_page
from tests.parts import need
from tests.playing import ended, move, replay_of, start_match
from tests.processes import ROOT, get


async def run(*command, **options):
    child = await asyncio.create_subprocess_exec(*command, stdout=-1, stderr=-2, **options)
    output = (await child.communicate())[0].decode()
    assert child.returncode == 0, output
    return output


async def from_a_wheel(folder):
    await run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


async def from_a_git_url(folder):
    """Commits a copy of the files as they are now, so that uncommitted work is tested too."""
    git = need("git")
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "gemrace.db*")
    shutil.copytree(ROOT, folder, ignore=ignored)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "copy"]):
        await run(git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    ("source", "store"), [(from_a_wheel, "redis"), (from_a_git_url, "sqlite")], indirect=["store"]
)
async def test_an_installed_copy_serves_the_page_and_plays(source, store, tmp_path, spawn, connect):
    target = tmp_path / "installed"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    await run(*pip, "--target", target, await source(tmp_path / "source"))
    shipped = {path.name for path in (target / "gemrace/web").iterdir()}
    assert not shipped & {"node_modules", "package.json", ".npmrc"}

    # -S skips the .pth file that points at the checkout; the dependencies are named instead.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(target), *site.getsitepackages()])}
    env["GEMRACE_ADMIN_TOKEN"] = "so-that-the-admin-page-is-served"
    node = await spawn(store, command=(sys.executable, "-S", "-P", "-m", "gemrace"), env=env)
    for path, file in read_page().items():
        status, body = await get(node.url + path[1:])
        assert (status, re.sub(rb'(<meta property="og:[^>]+>)+', PREVIEW, body)) == (200, file.body)
    ann, bob = await connect(node), await connect(node)
    code = await start_match(ann, bob, target=10)
    await move(bob)
    assert (await ended(ann))["winner"] == 1
    assert len(await replay_of(node, code)) == 3
