"""Nodes as processes of their own, around one real Redis."""

import asyncio
import subprocess
from itertools import count

import pytest
from redis.asyncio import Redis

from gemrace.store import store_at
from tests.parts import need
from tests.relay import Relay
from tests.replicas import start_redis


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


@pytest.fixture
async def redis_with(tmp_path, stack):
    """Starts a Redis with these flags."""
    numbers = count()
    return lambda *flags: start_redis(stack, tmp_path / f"redis{next(numbers)}", *flags)


@pytest.fixture
async def opened(stack):
    """Opens a node's store, which notes its wakes in `woken` and others' signals in `signals`."""

    async def start(url, serving=True, **options):
        store = store_at(url)
        store.woken, store.signals = [], []
        store.wake = store.woken.append
        store.hear = lambda room, node, signal: store.signals.append(signal)
        await store.open(serving=serving, **options)
        stack.push_async_callback(store.close)
        return store

    return start


@pytest.fixture
def certificate(tmp_path):
    """A certificate for 127.0.0.1 that is its own authority. Its key is beside it, as key.pem."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [need("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    return certificate
