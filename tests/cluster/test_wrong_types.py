"""A key of the wrong type fails only what needs it, and leaves nothing half written."""

import pytest

from gemrace.store import Append, Damaged, Index, Save
from tests.processes import eventually


@pytest.fixture
async def store(redis, opened):
    return await opened(redis.url)


async def test_a_damaged_room_fails_alone(store, keys):
    await keys.set("gemrace:log:BAD", "text")
    good, bad = (Append(room, 0, b"", [b"a"]) for room in ("GOOD", "BAD"))
    for attempt in (store.append([good, bad]), store.read([("GOOD", 0), ("BAD", 0)], 9)):
        with pytest.raises(Damaged, match="wrong type"):
            await attempt
    assert await store.append([good]) == [True]
    assert await store.read_all("GOOD") == [b"a"]
    assert await store.changed([("GOOD", b"a"), ("BAD", b"a")]) == ["BAD"]
    await store.check()


async def test_a_damaged_profile_is_not_taken_for_an_empty_one(store, keys):
    await keys.rpush("gemrace:player:bad", "item")
    saves = [Save(player, b"", b"new") for player in ("good", "bad")]
    for attempt in (store.profiles(["good", "bad"]), store.save(saves)):
        with pytest.raises(Damaged):
            await attempt
    assert await store.profiles(["good"]) == [b""]


@pytest.mark.parametrize(
    "key", ["results", "deadlines", "endings", "finished", "listed", "listings"]
)
async def test_an_append_is_not_stored_without_its_result_and_index(key, store, keys):
    await keys.set(f"gemrace:{key}", "text")
    with pytest.raises(Damaged):
        await store.append([Append("A", 0, b"", [b"a"], Index(1, ended=2), result=b"result")])
    assert await store.read_all("A") == []


async def test_a_profile_is_not_saved_without_its_rank(store, keys):
    await keys.set("gemrace:ranks:swap", "text")
    with pytest.raises(Damaged):
        await store.save([Save("ann", b"", b"new", [("swap", 5)])])
    assert await store.profiles(["ann"]) == [b""]


async def test_a_damaged_turn_or_claim_stops_nothing(redis, store, opened, keys):
    other = await opened(redis.url)
    other.follow("A")
    await eventually(lambda: other.woken)
    for kind in ("turn", "claim"):
        await keys.rpush(f"gemrace:{kind}:A", "item")
    assert await store.append([Append("A", 0, b"", [b"a"])]) == [True]
    assert await store.claim(["A"]) == ["A"]
