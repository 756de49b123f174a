"""The real programs that tests run on. One that is missing skips its tests, except in CI."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NoReturn

import pytest

CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"]
OTHER_NAMES = {
    "chromium": CHROMIUMS,
    "chromium-headless-shell": CHROMIUMS,
    "nginx": ["/usr/sbin/nginx"],
}
FETCHED = Path(__file__).resolve().parents[1] / ".tools/bin"  # filled by .ci/run


def missing(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def need(program: str) -> str:
    """The program's path."""
    for name in (program, *OTHER_NAMES.get(program, [])):
        if path := shutil.which(name):
            return path
    missing(f"{program} is not installed")


def need_node_22() -> str:
    """The first Node that has a `WebSocket`."""
    for name in ("node", str(FETCHED.parent / "node22/bin/node")):
        if path := shutil.which(name):
            version = subprocess.run([path, "--version"], capture_output=True).stdout
            if int(version[1:].partition(b".")[0]) >= 22:
                return path
    missing("Node 22 or later is not installed")


def need_compose() -> list[str]:
    """The command for Docker Compose. Version 1, which cannot print JSON, does not count."""
    for command in (["docker", "compose"], ["docker-compose"], [str(FETCHED / "docker-compose")]):
        if shutil.which(command[0]):
            usage = subprocess.run([*command, "config", "--help"], capture_output=True).stdout
            if re.search(rb"(?s)compose config.*--format", usage):
                return command
    missing("Docker Compose 2 or later is not installed")
