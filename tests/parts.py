"""The real programs that tests run on. One that is missing skips its tests, except in CI."""

import os
import shutil
from typing import NoReturn

import pytest

OTHER_NAMES = {"chromium": ["chromium-browser", "google-chrome"], "nginx": ["/usr/sbin/nginx"]}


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
