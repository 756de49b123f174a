"""Profiles and results from the bytes that a store keeps. Bytes that are neither are `Damaged`."""

from typing import TypeVar

import msgspec

from gemrace.players.profiles import MatchReport, Profile
from gemrace.players.progress import Gain, Progress
from gemrace.store import Damaged

UNDECODABLE = (msgspec.DecodeError, ValueError, RecursionError)
MOST_SKILL = 1000
"""Far beyond any real `mu` or `sigma`, and short of overflowing the rating model."""

Stored = TypeVar("Stored")


def decode_profile(data: bytes) -> Profile:
    profile = _decode(data, Profile) if data else Profile()
    for skill in profile.skills.values():
        if not (abs(skill.mu) < MOST_SKILL and 0 < skill.sigma < MOST_SKILL):
            raise Damaged("it has a rating that no play leads to")
    return profile


def decode_result(data: bytes) -> MatchReport:
    result = _decode(data, MatchReport)
    if not len(result.players) == len(result.names) == len(result.scores) == 2:
        raise Damaged("it does not have two seats")
    return result


def decode_progress(data: bytes) -> Progress:
    return _decode(data, Progress) if data else Progress()


def decode_gain(data: bytes) -> Gain:
    return _decode(data, Gain)


def _decode(data: bytes, kind: type[Stored]) -> Stored:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except UNDECODABLE as error:
        raise Damaged(f"it does not decode: {error}") from None
