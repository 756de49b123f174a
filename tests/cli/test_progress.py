"""A long export or import says how far it is, on standard error alone."""

import asyncio
from itertools import count

from click.testing import CliRunner

from gemrace.cli import main, progress
from gemrace.cli.data import opened
from tests.damage import add_match, report


async def test_only_a_long_run_shows_progress_and_its_output_is_the_same(tmp_path, monkeypatch):
    source = str(tmp_path / "source.db")
    async with opened(source, "", create=True) as store:
        for n in range(3):
            await add_match(store, n, report(n, 0, 1))

    def copy(seconds_a_step):
        monkeypatch.setattr(progress, "monotonic", count(0, seconds_a_step).__next__)
        exported = CliRunner().invoke(main, ["export", "--store", source])
        target = str(tmp_path / f"{seconds_a_step}.db")
        return exported, CliRunner().invoke(main, ["import", "--store", target], exported.stdout)

    short, long = await asyncio.to_thread(copy, 0), await asyncio.to_thread(copy, 60)
    assert [each.stderr for each in short] == ["", ""]
    assert [each.stdout for each in short] == [each.stdout for each in long]
    for each in long:
        assert "2 rooms" in each.stderr
        assert "3 rooms" in each.stderr
