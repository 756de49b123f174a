"""A real nginx as a child process, which never has root rights."""

import asyncio
import os
import signal
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from tests.parts import need
from tests.processes import POSIX, eventually

NOBODY = 65534


@asynccontextmanager
async def nginx(config, flags=("-e", "stderr", "-c", "/tmp/nginx.conf"), files=None):
    """Runs `config`, which must set `daemon off` and `pid /tmp/nginx.pid`.

    In it and in the flags, `/tmp/` stands for a fresh folder that holds `nginx.conf` and `files`.
    """
    if not POSIX:
        pytest.skip("running nginx needs POSIX signals and users")
    program = need("nginx")
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="gemrace-nginx-") as name:
        folder, user = Path(name), {}
        for file, text in {"nginx.conf": config, **(files or {})}.items():
            (folder / file).write_text(text.replace("/tmp/", f"{folder}/"))
        if os.geteuid() == 0:
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in (folder, *(folder / file for file in os.listdir(folder))):
                os.chown(path, NOBODY, NOBODY)
        flags = [flag.replace("/tmp/", f"{folder}/") for flag in flags]
        master = await asyncio.create_subprocess_exec(
            program, "-p", folder, *flags, start_new_session=True, **user
        )

        def listening():
            assert master.returncode is None, "nginx did not start; see its error output"
            return (folder / "nginx.pid").exists()

        try:
            await eventually(listening)
            yield
        finally:
            # Workers outlive a killed master, so it is asked to stop them and only then forced.
            with suppress(ProcessLookupError, TimeoutError):
                master.terminate()
                await asyncio.wait_for(master.wait(), 5)
            if master.returncode != 0:
                with suppress(ProcessLookupError):
                    os.killpg(master.pid, signal.SIGKILL)
                await master.wait()
