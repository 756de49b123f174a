"""Real Redis replicas and sentinels on loopback, and a planned failover."""

from contextlib import AsyncExitStack
from pathlib import Path

from redis.asyncio import Redis

from tests.parts import need
from tests.processes import Process, RedisProcess, eventually, free_port


async def start_redis(stack: AsyncExitStack, folder: Path, *flags: object) -> RedisProcess:
    process = RedisProcess(folder, "--repl-diskless-sync-delay", 0, *flags)
    stack.push_async_callback(process.stop)
    return await process.start()


async def replicate(primary: RedisProcess, replica: RedisProcess) -> None:
    """By a command and not a flag, so that one that has been promoted restarts as a primary."""
    async with Redis.from_url(replica.url) as client:
        await client.replicaof("127.0.0.1", str(primary.port))
    await eventually(lambda: _follows(replica, primary))


async def fail_over(primary: RedisProcess, replica: RedisProcess) -> None:
    """The two change places, and both stay up."""
    await eventually(lambda: _follows(replica, primary))
    async with Redis.from_url(primary.url) as client:
        await client.execute_command("FAILOVER")  # type: ignore[no-untyped-call]
    await eventually(lambda: _follows(primary, replica))


async def _follows(replica: RedisProcess, primary: RedisProcess) -> bool:
    """Whether it is fed by the primary, and has written its copy to its own append-only file."""
    async with Redis.from_url(replica.url) as one, Redis.from_url(primary.url) as other:
        its, primarys = await one.info(), await other.info()
    return (
        its.get("master_link_status") == "up"
        and not (its["aof_rewrite_in_progress"] or its["aof_rewrite_scheduled"])
        and primarys.get("slave0", {}).get("state") == "online"
    )


class SentinelProcess(Process):
    """One of three that watch the service "game". `lines` are added to its configuration."""

    def __init__(self, folder: Path, primary_port: int, *lines: str) -> None:
        folder.mkdir()
        self.port = free_port()
        usual = (
            f"port {self.port}",
            "bind 127.0.0.1",
            f'dir "{folder}"',
            f"sentinel monitor game 127.0.0.1 {primary_port} 2",
            "sentinel down-after-milliseconds game 1000",
            "sentinel failover-timeout game 2000",
        )
        (file := folder / "sentinel.conf").write_text("\n".join((*usual, *lines, "")))
        command = [need("redis-server"), file, "--sentinel"]
        super().__init__(command, folder / "sentinel.log", r"\+monitor")
