"""The order in which deferred work is done."""

import asyncio
from functools import partial

from gemrace.limits import caps
from gemrace.limits.scheduler import REQUEST_SECONDS, Account, Priority, Scheduler


async def test_an_address_with_a_thousand_jobs_does_not_keep_another_waiting():
    scheduler, done = Scheduler(), []
    greedy, modest = Account(scheduler), Account(scheduler)
    for _ in range(1000):
        greedy.defer(partial(done.append, "greedy"), Priority.PLAY, later=REQUEST_SECONDS)
    await modest.run(partial(done.append, "modest"), Priority.BULK, later=REQUEST_SECONDS)
    assert done.index("modest") <= 2


async def test_within_an_address_play_comes_first_and_then_the_cheaper_job():
    account, done = Account(Scheduler()), []
    for name, priority, cost in (
        ("download", Priority.BULK, 0),
        ("dear request", Priority.REQUEST, 1),
        ("cheap request", Priority.REQUEST, 0.1),
        ("move", Priority.PLAY, 9),
    ):
        account.defer(partial(done.append, name), priority, cost)
    await account.admit(Priority.BULK)
    assert done == ["move", "cheap request", "dear request", "download"]


async def test_work_whose_caller_has_gone_is_never_done():
    account, done = Account(Scheduler()), []
    waiter = asyncio.create_task(account.run(partial(done.append, 1), Priority.REQUEST))
    await asyncio.sleep(0)
    waiter.cancel()
    await account.admit(Priority.BULK)
    assert done == []


async def test_an_address_that_takes_more_than_its_share_waits_until_it_has_paid():
    limited, unlimited = Account(Scheduler()), Account(Scheduler(), limited=False)
    share, _ = caps.PROMPT_CPU_OF_ADDRESS
    for account in (limited, unlimited):
        account.charge(0.5 * share, now=100)
    assert [limited.within_share(now) for now in (100, 100.5)] == [False, True]
    assert unlimited.within_share(100)
