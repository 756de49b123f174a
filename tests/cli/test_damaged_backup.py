"""Export and import save all that damage has left, and name the rest."""

import json
import re
import shutil
from base64 import b64encode

import pytest

from gemrace.cli.data import opened
from gemrace.players.ledger import Ledger
from gemrace.rooms.records import record_of
from gemrace_core.room.entries import Moved
from tests.damage import (
    GARBAGE,
    add_match,
    code,
    player,
    report,
    set_profile,
    set_record,
    zero_page,
)
from tests.processes import gemrace

MATCHES = 300


async def fill(location, counted, waiting=0):
    async with opened(str(location), "gemrace:", create=True) as store:
        for n in range(counted):
            await add_match(store, n, report(n, 2 * n, 2 * n + 1))
        while await Ledger(store).count_some():
            pass
        for n in range(counted, counted + waiting):
            await add_match(store, n, report(n, 2 * n, 2 * n + 1))


def held(export, kind):
    lines = map(json.loads, export.splitlines())
    field = "result" if kind == "uncounted" else kind
    return {line[field] for line in lines if line["type"] == kind}


def named(err, kind):
    return set(re.findall(rf"(?m)^Left out {kind} (\w+): .", err))


@pytest.fixture(scope="module")
async def sound(tmp_path_factory):
    """A file whose tables take several pages each, and its export."""
    path = tmp_path_factory.mktemp("sound") / "store.db"
    await fill(path, MATCHES // 2, waiting=MATCHES // 2)
    return path, (await gemrace("export", "--store", path))[1]


@pytest.mark.parametrize(
    ("tree", "leaf", "lost"),
    [
        ("records", True, "room"),
        ("rooms", True, None),
        ("rooms", False, None),
        ("endings", False, None),
        ("profiles", True, "player"),
        ("sqlite_autoindex_profiles_1", True, None),
        ("sqlite_autoindex_profiles_1", False, None),
        ("results", True, "uncounted"),
    ],
)
async def test_a_zeroed_page_costs_only_what_was_on_it(tree, leaf, lost, sound, tmp_path):
    path, whole = shutil.copy(sound[0], tmp_path / "store.db"), sound[1]
    zero_page(path, tree, leaf)
    status, saved, err = await gemrace("export", "--store", path)
    assert status == (1 if lost else 0), err
    for kind in ("room", "player", "uncounted"):
        missing = held(whole, kind) - held(saved, kind)
        assert 0 < len(missing) < 50 if kind == lost else not missing
        if kind != "uncounted":
            assert named(err, kind) == missing
    assert ("results that wait" in err) == (lost == "uncounted")
    status, out, _ = await gemrace("import", "--store", tmp_path / "new.db", stdin=saved.encode())
    assert (status, out) == (0, f"Rooms imported: {len(held(saved, 'room'))}. Already there: 0.\n")


async def test_rooms_that_cannot_even_be_listed_do_not_cost_the_players(sound, tmp_path):
    path = shutil.copy(sound[0], tmp_path / "store.db")
    for tree in ("rooms", "records"):
        zero_page(path, tree, leaf=False)
    status, saved, err = await gemrace("export", "--store", path)
    assert (status, "Left out all rooms" in err) == (1, True)
    assert held(saved, "player") == held(sound[1], "player")


@pytest.mark.parametrize("garbage", [GARBAGE, "text"])
async def test_what_does_not_decode_is_named_and_left_out(garbage, store, tmp_path):
    await fill(store, 3)
    await set_record(store, code(1), 2, garbage)
    await set_profile(store, player(0), garbage)
    async with opened(store, "gemrace:") as source:
        await add_match(source, 3, GARBAGE)
    status, saved, err = await gemrace("export", "--store", store)
    assert (status, named(err, "room"), named(err, "player")) == (1, {code(1)}, {player(0)})
    assert "Left out a result" in err
    assert len(held(saved, "player")) == 5
    status, out, _ = await gemrace("import", "--store", tmp_path / "new.db", stdin=saved.encode())
    assert (status, out) == (0, "Rooms imported: 3. Already there: 0.\n")


async def test_an_export_with_gaps_replaces_no_earlier_one(tmp_path):
    path = tmp_path / "gemrace.db"
    await fill(path, 3)
    await gemrace("export", "backup", cwd=tmp_path)
    for n, name in enumerate(("backup.partial-1", "backup.partial-2")):
        await set_record(str(path), code(n), 2, GARBAGE)
        status, _, err = await gemrace("export", "backup", cwd=tmp_path)
        assert (status, name in err) == (1, True)
    files = sorted(tmp_path.glob("*backup*"))
    assert [len(held(file.read_text(), "room")) for file in files] == [3, 2, 1]
    assert (await gemrace("export", "first", cwd=tmp_path))[0] == 1
    assert held((tmp_path / "first").read_text(), "room") == {code(2)}


async def test_an_import_goes_on_past_lines_that_hold_damage(tmp_path):
    await fill(tmp_path / "gemrace.db", 3, waiting=1)
    lines = [*map(json.loads, (await gemrace("export", cwd=tmp_path))[1].splitlines())]
    lines[1]["records"][2] = lines[5]["profile"] = lines[-2]["result"] = b64encode(GARBAGE).decode()
    lines[2]["records"][-1] = b64encode(record_of(Moved(1, 0, (0, 63)))).decode()
    file = "\n".join(map(json.dumps, lines)).encode()
    status, out, err = await gemrace("import", "--store", tmp_path / "new.db", stdin=file)
    assert (status, out) == (1, "Rooms imported: 2. Already there: 0.\n")
    assert (named(err, "room"), named(err, "player")) == ({code(0), code(1)}, {player(0)})
    assert "Left out a result: line 12" in err


async def test_an_import_keeps_a_damaged_profile_and_adds_the_others(store, tmp_path):
    await fill(tmp_path / "gemrace.db", 2, waiting=1)
    await fill(store, 0)
    for number in (0, 4):
        await set_profile(store, player(number), GARBAGE)
    saved = (await gemrace("export", cwd=tmp_path))[1]
    status, out, err = await gemrace("import", "--store", store, stdin=saved.encode())
    assert (status, out) == (1, "Rooms imported: 3. Already there: 0.\n")
    assert named(err, "player") == {player(0)}
    assert f"Left out the result of room {code(2)}" in err
    async with opened(store, "gemrace:") as target:
        assert await target.profiles([player(0), player(4)]) == [GARBAGE] * 2
        assert (await Ledger(target).profile(player(3))).name == "P3"


async def test_an_old_backup_and_then_one_with_gaps_restore_a_damaged_profile(store, tmp_path):
    await fill(store, 1)
    old = (await gemrace("export", "--store", store))[1]
    await set_profile(store, player(0), GARBAGE)
    async with opened(store, "gemrace:") as source:
        await add_match(source, 1, report(1, 0, 1))
    new = str(tmp_path / "new.db")
    for saved in (old, (await gemrace("export", "--store", store))[1]):
        assert (await gemrace("import", "--store", new, stdin=saved.encode()))[0] == 0
    async with opened(new, "gemrace:") as target:
        for number in (0, 1):
            assert (await Ledger(target).profile(player(number))).skill("swap").games == 2
