"""What both stores promise."""

import pytest

from gemrace.store import Append, Index, Offer, Save, store_at
from tests.processes import eventually


@pytest.fixture
async def opened(store, stack):
    opened = store_at(store)
    await opened.open(serving=True)
    stack.push_async_callback(opened.close)
    return opened


async def test_records_come_back_byte_for_byte_and_in_order(opened):
    records = [bytes(range(256)), b"\0", *(b"%d" % n for n in range(9000))]
    assert await opened.append([Append("A", 0, b"", records)]) == [True]
    assert await opened.read_all("A") == records
    assert await opened.read([("A", 1), ("B", 0), ("A", 9002)], 2) == [[b"\0", b"0"], [], []]


@pytest.mark.parametrize(("v", "last"), [(0, b""), (1, b"a"), (2, b"other"), (3, b"b")], ids=str)
@pytest.mark.parametrize("records", [[b"c"], []])
async def test_an_append_needs_the_length_and_the_last_record(opened, v, last, records):
    await opened.append([Append("A", 0, b"", [b"a", b"b"])])
    lost = Append("A", v, last, records, Index(1, deadline=1))
    assert await opened.append([lost, Append("B", 0, b"", [b"x"])]) == [False, True]
    assert await opened.read_all("A") == [b"a", b"b"]
    assert await opened.overdue(5, 10) == []


async def test_an_append_that_is_already_there_succeeds_again_and_changes_nothing(opened):
    first = Append("A", 0, b"", [b"a", b"b"], Index(1, deadline=1))
    later = Append("A", 2, b"b", [b"c"], Index(1))
    assert await opened.append([first, first, later, first, later]) == [True] * 5
    assert await opened.read_all("A") == [b"a", b"b", b"c"]
    assert await opened.overdue(5, 10) == []


async def test_deadlines_and_listings_change_with_the_append(opened):
    now = await opened.time()
    rooms = {"A": Index(1, now + 2, b"old"), "B": Index(2, now + 1, b"new"), "C": Index(3, now + 9)}
    await opened.append([Append(room, 0, b"", [b"a"], index) for room, index in rooms.items()])
    assert await opened.overdue(now + 2, 10) == ["B", "A"]
    assert await opened.listings(10) == [b"new", b"old"]
    assert await opened.listings(1) == [b"new"]
    await opened.append([Append("B", 1, b"a", [b"b"], Index(2, ended=now))])
    assert (await opened.overdue(now + 2, 10), await opened.listings(10)) == (["A"], [b"old"])


async def test_deleting_is_conditional_and_leaves_no_trace(opened):
    await opened.append([Append("A", 0, b"", [b"a"], Index(1, 1, b"listed"))])
    stale, current = (Append("A", 1, last, delete=True) for last in (b"x", b"a"))
    assert await opened.append([stale, current]) == [False, True]
    assert not await opened.read_all("A") + await opened.overdue(9, 9) + await opened.listings(9)


async def test_an_offer_is_taken_once_by_a_later_player_of_the_same_mode(opened):
    assert await opened.pair(Offer("swap", "ann", "A", 5)) == "A"
    assert await opened.pair(Offer("swap", "ann", "A2", 6)) == "A2"
    assert await opened.pair(Offer("blocks", "bob", "B", 7)) == "B"
    assert await opened.pair(Offer("swap", "cy", "C", 1)) == "C"  # the older one stays put
    assert await opened.pair(Offer("swap", "di", "D", 8)) == "C"
    assert await opened.pair(Offer("swap", "ed", "E", 9)) == "A2"
    assert await opened.pair(Offer("swap", "fay", "F", 10)) == "F"
    await opened.withdraw("swap", "fay")
    assert await opened.pair(Offer("swap", "gus", "G", 11)) == "G"


async def test_an_offer_lapses_unless_it_is_renewed(opened):
    began = await opened.time()
    await opened.pair(Offer("swap", "ann", "A", 1))

    async def lapsed():
        return await opened.time() > began + 3200

    await eventually(lapsed)
    assert await opened.pair(Offer("swap", "bob", "B", 2)) == "B"


async def test_a_ticket_has_one_holder_at_a_time(opened):
    assert [await opened.take_ticket(name) for name in ("ann", "ann", "bob")] == ["", None, ""]
    await opened.return_ticket("ann", "A")
    assert await opened.take_ticket("ann") == "A"


async def test_every_room_is_listed_once_and_ended_ones_by_age(opened):
    codes = [f"R{n}" for n in range(1200)]
    endings = {"R5": 30, "R6": 10, "R7": 20}
    rooms = [Append(code, 0, b"", [b"a"], Index(1, ended=endings.get(code))) for code in codes]
    await opened.append(rooms)
    assert sorted([code async for code in opened.rooms()]) == sorted(codes)
    assert await opened.ended(20, 10) == ["R6", "R7"]
    assert [await opened.delete("R6"), await opened.delete("R6")] == [True, False]
    assert await opened.ended(99, 1) == ["R7"]


async def test_what_another_process_changes_is_found(opened, store, stack):
    await opened.append([Append(room, 0, b"", [b"a"]) for room in "ABC"])
    ends = [(room, b"a") for room in "ABC"]
    assert await opened.changed(ends) == []
    other = store_at(store)
    await other.open(serving=False)
    stack.push_async_callback(other.close)
    await other.append([Append("A", 1, b"a", [b"b"]), Append("C", 1, b"a", delete=True)])
    assert await opened.changed(ends) == ["A", "C"]


async def test_the_nearest_offer_within_reach_is_taken(opened):
    now = await opened.time()
    for player, since, rating in (("low", now, 0), ("high", now, 9000), ("old", now - 9000, 4000)):
        assert await opened.pair(Offer("swap", player, player, since, rating)) == player
    assert await opened.pair(Offer("swap", "a", "A", now, 8900)) == "high"
    assert await opened.pair(Offer("swap", "b", "B", now, 6000)) == "old"


async def test_a_result_is_taken_once_and_only_with_the_profiles_as_they_were(opened):
    await opened.append([Append(room, 0, b"", [b"a"], result=room.encode()) for room in "AB"])
    assert (sorted(await opened.results(9)), await opened.results(9, "B")) == ([b"A", b"B"], [b"B"])
    ann, bob = Save("ann", b"", b"1", [("swap", 5)]), Save("bob", b"", b"2", [("swap", 7)])
    assert await opened.save([ann], ["A"])
    assert not await opened.save([bob], ["A"])
    assert not await opened.save([bob, ann], ["B"])
    assert (await opened.profiles(["ann", "bob"]), await opened.results(9)) == ([b"1", b""], [b"B"])
    assert await opened.save([bob], ["B"])
    assert await opened.ranking("swap", 9) == ["bob", "ann"]
    assert await opened.save([Save("bob", b"2", b"3", [("swap", None)])])
    assert (await opened.ranking("swap", 9), await opened.results(9)) == (["ann"], [])
    assert sorted([player async for player in opened.players()]) == ["ann", "bob"]
