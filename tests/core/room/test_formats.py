"""Logs and replays can gain settings, modes and fields, and what is older stays as it was."""

import json
from typing import get_args

import msgpack
import msgspec
import pytest

from gemrace_core import ReplayError, check_replay
from gemrace_core.modes import MODES, parse_settings, stored_form
from gemrace_core.refusals import Refused
from gemrace_core.room import commands, entries
from gemrace_core.room.state import NewerRoom, apply
from tests.core.logs import Log, bots_play
from tests.core.newer_rules import NEXT, newer_rules
from tests.processes import ROOT

FIELDS_AT_FIRST = {
    "created": "at code rules settings seed seed_chosen public quick creator daily series",
    "seated": "at seat player name bot ghost_moves",
    "unseated": "at seat",
    "ready": "at seat ready",
    "started": "at starts_at",
    "m": "at seat move",
    "ended": "at reason winner t",
    "rematch": "at seat code",
}


def first_entry(**settings):
    return commands.describe("ABCDEF", parse_settings(settings), "seed")


@pytest.mark.parametrize("mode", ["swap", "collapse", "blocks"])
def test_a_room_that_uses_nothing_new_is_stored_as_before(mode):
    before = entries.pack(first_entry(mode=mode))
    with newer_rules():
        assert entries.pack(first_entry(mode=mode)) == before
    assert entries.unpack(before).rules == 1


def test_a_newer_setting_is_stored_only_when_it_differs_from_its_default():
    plain = first_entry(kinds=5).settings
    with newer_rules():
        assert stored_form(parse_settings({"kinds": 5, "sparkle": False})) == (1, plain)
        sparkling = stored_form(parse_settings({"kinds": 5, "sparkle": True}))
    assert sparkling == (NEXT, plain | {"sparkle": True})


def test_a_newer_mode_stamps_its_rooms_even_with_default_settings():
    with newer_rules():
        assert first_entry(mode="crumble").rules == NEXT


def test_an_older_log_folds_the_same_under_newer_rules():
    old = bots_play("seed", "hard", "easy", seconds=20)
    replay = old.replay
    with newer_rules():
        room = None
        for entry in old.entries:
            room, _ = apply(room, entries.unpack(entries.pack(entry)))
        assert room.race.settings.sparkle is False
        assert room.ended == old.room.ended
        assert old.replay == replay


def test_released_replays_check_the_same_under_newer_rules():
    files = [path.read_bytes() for path in ROOT.glob("tests/released/*/replays/*")]
    outcomes = [check_replay(file) for file in files]
    assert outcomes
    with newer_rules():
        assert [check_replay(file) for file in files] == outcomes


@pytest.mark.parametrize("settings", [{"sparkle": True}, {"mode": "crumble"}])
def test_a_newer_match_is_read_by_newer_code_and_refused_by_this(settings):
    with newer_rules():
        log = bots_play("seed", "hard", "easy", seconds=20, **settings)
        replay = log.replay
        assert check_replay(replay).scores == list(log.room.race.scores)
    assert json.loads(replay.splitlines()[0])["rules"] == NEXT
    with pytest.raises(ReplayError, match="please upgrade"):
        check_replay(replay)
    with pytest.raises(NewerRoom, match="needs a newer gemrace"):
        apply(None, log.entries[0])


@pytest.mark.parametrize("settings", [{"sparkle": True}, {"mode": "crumble"}])
def test_a_log_or_replay_may_use_only_what_its_own_version_has(settings):
    with newer_rules():
        with pytest.raises(Refused, match=f"need rules version {NEXT}, not 1"):
            apply(None, msgspec.structs.replace(first_entry(**settings), rules=1))
        with pytest.raises(ReplayError, match=f"need rules version {NEXT}, not 1"):
            check_replay(json.dumps({"gemrace": 1, "rules": 1, "seed": "s", "settings": settings}))


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_can_be_opened_with_its_defaults(mode):
    assert Log(mode=mode).room.created.rules == MODES[mode].since


def test_each_entry_keeps_its_first_fields_and_says_if_it_has_grown():
    kinds = {kind.__struct_config__.tag: kind for kind in get_args(entries.Entry)}
    for tag, first in FIELDS_AT_FIRST.items():
        fields, count = msgspec.structs.fields(kinds[tag]), len(first.split())
        assert [field.name for field in fields[:count]] == first.split()
        assert entries.FIRST_FIELDS.get(kinds[tag], len(fields)) == count
        assert all(field.default is not msgspec.NODEFAULT for field in fields[count:])


def test_a_later_field_is_stored_only_when_it_differs_from_its_default():
    first = ["seated", 7, 1, "bob", "Bob", None, []]
    assert entries.pack(entries.Seated(7, 1, "bob", "Bob")) == msgpack.packb(first)
    invited = entries.pack(entries.Seated(7, 1, "bob", "Bob", invited=True))
    assert invited == msgpack.packb([*first, True])
    assert entries.unpack(invited).invited


def test_a_field_that_this_code_does_not_know_is_ignored():
    later = msgpack.packb(["m", 7, 1, [3, 4], {"from": "a later release"}])
    assert entries.unpack(later) == entries.Moved(7, 1, [3, 4])
