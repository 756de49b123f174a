"""Finished matches: recording, reading, checking and analysing them."""

from gemrace_core.replay.check import Outcome, check_replay

__all__ = ["Outcome", "check_replay"]
