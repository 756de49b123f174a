import json

import pytest

from gemrace.client.bench import run
from gemrace.client.bench.load import Load
from gemrace.client.bench.plans import Plan, plan
from gemrace.client.bench.target import Target
from tests.processes import free_port, gemrace


@pytest.mark.parametrize("rate", [0, 50])
async def test_every_move_is_played_timed_and_watched(serve, rate):
    server = await serve(countdown=0.1)
    flags = ("--rooms", 3, "--spectators", 2, "--rate", rate, "--moves", 10, "--json")
    status, out, err = await gemrace("bench", server.url, *flags)
    assert status == 0, err
    report = json.loads(out)
    assert (report["moves"], report["errors"]) == (60, {})
    assert 0 < report["p50_ms"] <= report["p99_ms"] <= report["max_ms"]
    assert 0 < report["watched"] <= 120


async def test_a_timed_run_is_reported_in_words(serve):
    status, out, err = await gemrace("bench", (await serve()).url, "--rooms", 2, "--seconds", 0.3)
    assert status == 0, err
    assert "p99" in out
    assert out.split()[-2:] == ["errors", "none"]


async def test_a_rate_limit_is_named_as_the_cause(serve):
    server = await serve(rate=5)
    flags = ("--rooms", 1, "--rate", 0, "--moves", 500)
    status, out, err = await gemrace("bench", server.url, *flags)
    assert status == 1
    assert "rate_limited" in out
    assert "--rate 0" in err


async def test_a_score_that_differs_from_the_plan_is_an_error(serve, monkeypatch):
    monkeypatch.setattr(run, "plan", lambda *which: Plan(plan(*which).moves, [1, 2, 3]))
    report = await run.Run(Target((await serve()).url), Load(rooms=1, moves=3)).measure()
    assert (report.moves, report.errors) == (0, {"wrong_score": 2})


async def test_no_server_is_one_line():
    status, out, err = await gemrace("bench", f"127.0.0.1:{free_port()}", "--rooms", 1)
    assert (status, out) == (1, "")
    assert err.splitlines()[-1].startswith("Error: cannot connect")
