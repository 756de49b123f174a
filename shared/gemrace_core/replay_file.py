"""Keeps `ReplayError` importable from here, as released programs expect."""

from gemrace_core.replay.file import ReplayError

__all__ = ["ReplayError"]
