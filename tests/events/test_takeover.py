"""An event goes on, whenever the node that looks after it stops."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from gemrace import Config, Server
from gemrace.events.steward import Steward
from gemrace.store.redis import logs as redis_logs
from gemrace_core import check_replay
from tests.events.hosting import open_event, results_of, skip, start_round, take_seat, until
from tests.playing import FLAT_OUT, move
from tests.processes import get

STEPS = {
    "opened one room": ("_open", 1),
    "opened all rooms": ("_open", 2),
    "called the players": ("_tell", 1),
    "copied a result": ("_tell", 2),
    "unsealed one room": ("_reveal", 1),
    "unsealed all rooms": ("_reveal", 2),
}


def freeze_after(steward, name, times):
    """Its work stops for good once that method has run so often, with nothing cleaned up."""
    method, frozen, calls = getattr(steward, name), asyncio.Event(), []

    async def counted(*arguments):
        calls.append(arguments)
        number = len(calls)
        answer = await method(*arguments) if number <= times else None
        if number == times:
            frozen.set()
        return answer if number < times else await asyncio.Future()

    setattr(steward, name, counted)
    return frozen


async def assert_settled(server, host, *winners):
    code = (await until(host, lambda event: event["phase"] == "ended"))["event"]
    results = await results_of(server, code)
    points = {each["player"]: each["points"] for each in results["standings"] if each["points"]}
    assert points == {winner.player: 2 for winner in winners}
    assert len(results["matches"]) == len(winners)
    for match in results["matches"]:
        replay = await get(f"{server.url}api/replays/{match['room']}")
        assert check_replay(replay[1]).winner == match["winner"]


@pytest.mark.parametrize("step", STEPS)
async def test_another_node_takes_over_after_any_step(step, redis, serve, connect, monkeypatch):
    monkeypatch.setattr(redis_logs, "CLAIM_MS", 300)
    claiming, rounds = [], Steward.make_rounds

    async def only_some(steward):
        if steward in claiming:
            await rounds(steward)

    monkeypatch.setattr(Steward, "make_rounds", only_some)
    dying, heir = await serve(store=redis.url), await serve(store=redis.url)
    claiming.append(dying._node.steward)
    frozen = freeze_after(claiming[0], *STEPS[step])

    async def hand_over():
        await frozen.wait()
        claiming[:] = [heir._node.steward]

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(hand_over())
        host, ann, bob, cy, di = [await connect(heir) for _ in range(5)]
        await start_round(heir, host, ann, bob, cy, di, others=[dying])
        for loser in (bob, cy):
            await loser.request("resign")
    await assert_settled(heir, host, ann, di)


async def test_a_restart_in_mid_round_loses_nothing(store, serve, connect):
    async with AsyncExitStack() as first_life:
        config = Config(port=0, store=store, countdown=0, rate=0)
        first = await first_life.enter_async_context(Server(config))
        host, ann, bob, cy = clients = [await connect(first) for _ in range(4)]
        await open_event(host, *clients, settings=FLAT_OUT)
        await host.request("start_event")
        for client in clients:
            await take_seat(client)
        await skip([first], 2000)
        await ann.request("resign")
        await bob.until(lambda room: room["phase"] == "playing")
        await move(bob)
    second = await serve(store=store)
    for client in clients:
        client.url, client.seen = second.url, []
        await client.connect()
    assert (bob.event["room"], bob.room["players"][0]["moves"]) == (cy.room["room"], 1)
    await cy.request("resign")
    await assert_settled(second, host, host, bob)
    watching = [any(each["type"] == "standings" for each in one.seen) for one in clients]
    assert watching == [True, False, False, False]
