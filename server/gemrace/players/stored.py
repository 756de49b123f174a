"""Profiles and results from the bytes that a store keeps. Bytes that are neither are `Damaged`."""

import msgspec

from gemrace.players.profiles import MatchReport, Profile
from gemrace.store import Damaged

UNDECODABLE = (msgspec.DecodeError, ValueError, RecursionError)
MOST_SKILL = 1000
"""Far beyond any real `mu` or `sigma`, and short of overflowing the rating model."""

_profiles = msgspec.msgpack.Decoder(Profile)
_results = msgspec.msgpack.Decoder(MatchReport)


def decode_profile(data: bytes) -> Profile:
    try:
        profile = _profiles.decode(data) if data else Profile()
    except UNDECODABLE as error:
        raise Damaged(f"it does not decode: {error}") from None
    for skill in profile.skills.values():
        if not (abs(skill.mu) < MOST_SKILL and 0 < skill.sigma < MOST_SKILL):
            raise Damaged("it has a rating that no play leads to")
    return profile


def decode_result(data: bytes) -> MatchReport:
    try:
        result = _results.decode(data)
    except UNDECODABLE as error:
        raise Damaged(f"it does not decode: {error}") from None
    if not len(result.players) == len(result.names) == len(result.scores) == 2:
        raise Damaged("it does not have two seats")
    return result
