"""A next rules version that exists only in tests: one more setting for swap, and one more mode."""

from contextlib import contextmanager
from typing import ClassVar

import pytest

from gemrace_core import modes
from gemrace_core.modes.collapse import CollapseSettings
from gemrace_core.modes.swap import SwapSettings

NEXT = modes.RULES_VERSION + 1


class SwapWithSparkle(SwapSettings, frozen=True, kw_only=True, tag="swap"):
    sparkle: bool = False

    added: ClassVar = {**SwapSettings.added, "sparkle": NEXT}


class Crumble(CollapseSettings, frozen=True, kw_only=True, tag="crumble"):
    since: ClassVar = NEXT


@contextmanager
def newer_rules():
    """Inside it, this process is a later release."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(modes, "RULES_VERSION", NEXT)
        patch.setitem(modes.MODES, "swap", SwapWithSparkle)
        patch.setitem(modes.MODES, "crumble", Crumble)
        yield
