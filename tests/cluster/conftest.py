"""Nodes as processes of their own, around one real Redis."""

import asyncio

import pytest
from redis.asyncio import Redis

from tests.relay import Relay


@pytest.fixture
async def nodes(redis, spawn):
    return await asyncio.gather(spawn(redis.url), spawn(redis.url))


@pytest.fixture
async def link(redis, stack):
    """A way to Redis on which faults can be made."""
    return await stack.enter_async_context(Relay(redis.port))


@pytest.fixture
async def linked_nodes(redis, link, spawn):
    """One node that reaches Redis directly, and one that goes through `link`."""
    return await asyncio.gather(spawn(redis.url), spawn(f"redis://127.0.0.1:{link.port}"))


@pytest.fixture
async def keys(redis, stack):
    """Redis itself, behind the nodes' backs."""
    return await stack.enter_async_context(Redis.from_url(redis.url))
