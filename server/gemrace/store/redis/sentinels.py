"""Asking the sentinels which Redis is the primary."""

import asyncio
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from gemrace.store.interface import Unavailable
from gemrace.store.redis.patience import finish
from gemrace.store.redis.url import Address, Url, spelled

FIRST_ANSWER_TICKS = 10
OTHER_ANSWERS_TICKS = 2


class Primary(NamedTuple):
    epoch: int  # grows with each failover
    address: Address


class Sentinels:
    """All are asked at once, since any one may hang, or have missed a failover."""

    def __init__(self, url: Url) -> None:
        self._service = url.service
        self._clients = {
            (host, port): Redis(
                host=host,
                port=port,
                ssl=url.tls,
                protocol=2,
                socket_timeout=None,
                retry=Retry(NoBackoff(), 0),
                **url.sentinel_options,
            )
            for host, port in url.addresses
        }

    async def primary(self) -> Primary:
        answers: list[Primary] = []
        causes = dict.fromkeys(self._clients, "no answer")

        async def ask(address: Address) -> None:
            try:
                answers.append(await self._ask(self._clients[address]))
            except Exception as error:  # what listens there may be no sentinel, and say anything
                causes[address] = str(error)

        asking = [asyncio.create_task(ask(address)) for address in self._clients]
        try:
            for _ in range(FIRST_ANSWER_TICKS):
                if not answers:
                    await finish(asking, 1)
            await finish(asking, OTHER_ANSWERS_TICKS)
        finally:
            for task in asking:
                task.cancel()
        if not answers:
            each = "; ".join(f"{spelled(address)}: {cause}" for address, cause in causes.items())
            raise Unavailable(
                f"no sentinel names a primary for {self._service!r}; check their addresses, "
                f"the service's name and sentinel_password ({each})"
            )
        return max(answers)

    async def _ask(self, client: Redis) -> Primary:
        state: Any = await client.sentinel_master(self._service, return_responses=True)
        # In the middle of a failover, `state` has the new epoch and still the old address.
        address: Any = await client.sentinel_get_master_addr_by_name(
            self._service, return_responses=True
        )
        host, port = address
        host = host.decode() if isinstance(host, bytes) else host
        return Primary(int(state["config-epoch"]), (host, int(port)))

    async def close(self) -> None:
        for client in self._clients.values():
            await client.aclose()
