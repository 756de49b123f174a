"""Redis, its replica and the nodes as real processes, and the faults that are done to them."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from signal import SIGCONT, SIGSTOP, SIGTERM

from benchmarks.faults.plan import Fault, Kind, Plan
from tests.processes import GEMRACE, RedisProcess, ServerProcess
from tests.relay import Relay
from tests.replicas import fail_over, replicate, start_redis

MUTANT = (sys.executable, str(Path(__file__).parents[1] / "send_first.py"))
EXIT_SECONDS = 10
IN_FLIGHT_SECONDS = 0.2


@dataclass
class Cluster:
    redis: RedisProcess  # the primary
    replica: RedisProcess
    nodes: list[ServerProcess]
    links: list[Relay]

    async def suffer(self, fault: Fault, node_dies: Callable[[str, Kind], None]) -> None:
        """Cause a fault and mend it. `node_dies` is given the address of a node as it dies."""
        node, link = self.nodes[fault.node], self.links[fault.node]
        match fault.kind:
            case Kind.KILL | Kind.STALL_KILL:
                if fault.kind is Kind.STALL_KILL:  # so that it dies with work on the way to Redis
                    link.stall()
                    await asyncio.sleep(IN_FLIGHT_SECONDS)
                node_dies(node.url, fault.kind)
                await node.stop()
                link.cut()
                await asyncio.sleep(fault.seconds)
                link.flow()
                await node.start()
            case Kind.TERM:
                node_dies(node.url, fault.kind)
                await asyncio.wait_for(node.stop(SIGTERM), EXIT_SECONDS)
                await asyncio.sleep(fault.seconds)
                await node.start()
            case Kind.PAUSE:
                node.signal(SIGSTOP)
                await asyncio.sleep(fault.seconds)
                node.signal(SIGCONT)
            case Kind.CUT | Kind.STALL:
                (link.cut if fault.kind is Kind.CUT else link.stall)()
                await asyncio.sleep(fault.seconds)
                link.flow()
            case Kind.REDIS:
                await self.redis.stop()
                await asyncio.sleep(fault.seconds)
                await self.redis.start()
            case Kind.FAILOVER:  # no connection is closed: the nodes must leave by themselves
                await fail_over(self.redis, self.replica)
                self.redis, self.replica = self.replica, self.redis
                await asyncio.sleep(fault.seconds)
                for each in self.links:
                    each.target = self.redis.port


@asynccontextmanager
async def running_cluster(plan: Plan, folder: Path) -> AsyncIterator[Cluster]:
    async with AsyncExitStack() as stack:
        redis, replica = [await start_redis(stack, folder / f"redis{number}") for number in (0, 1)]
        await replicate(redis, replica)
        cluster = Cluster(redis, replica, [], [])
        for number in range(plan.nodes):
            link = await stack.enter_async_context(Relay(redis.port))
            node = ServerProcess(
                f"redis://127.0.0.1:{link.port}",
                folder / f"node{number}.log",
                command=MUTANT if plan.mutant else GEMRACE,
            )
            stack.push_async_callback(node.stop)
            cluster.links.append(link)
            cluster.nodes.append(await node.start())
        yield cluster
