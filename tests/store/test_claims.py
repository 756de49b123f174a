"""Claiming rooms, so that one node does the work that nobody waits for."""

import pytest

from gemrace.store import Append, store_at
from gemrace.store.interface import CLAIM_MS
from tests.processes import eventually


@pytest.fixture
async def node(stack):
    async def start(location):
        store = store_at(location)
        await store.open(serving=True)
        stack.push_async_callback(store.close)
        return store

    return start


async def test_a_node_gets_free_rooms_and_its_own_again(store, node):
    only = await node(store)
    assert await only.claim([]) == []
    assert await only.claim(["A", "B"]) == ["A", "B"]
    assert await only.claim(["C", "A"]) == ["C", "A"]


async def test_a_claim_keeps_others_from_claiming_but_not_from_appending(redis, node):
    one, other = await node(redis.url), await node(redis.url)
    await one.claim(["A"])
    assert await other.claim(["A", "B"]) == ["B"]
    assert await other.append([Append("A", 0, b"", [b"a"])]) == [True]


async def test_a_claim_lapses_unless_it_is_renewed(redis, node):
    one, other = await node(redis.url), await node(redis.url)
    began = await one.time()
    await one.claim(["renewed", "left"])

    async def taken_over():
        await one.claim(["renewed"])
        return await other.claim(["renewed", "left"])

    assert await eventually(taken_over) == ["left"]
    assert await one.time() >= began + CLAIM_MS
