"""Where the page's sources are, and a way to run those that need no browser."""

import json
import subprocess

from tests.parts import need
from tests.processes import ROOT

CLIENT = ROOT / "client_web"


def in_node(script, given):
    """Runs a module that reads JSON from its input and prints JSON, and gives what it printed."""
    done = subprocess.run(
        [need("node"), "--input-type=module", "--eval", script],
        cwd=CLIENT,
        input=json.dumps(given).encode(),
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()[:2000]
    return json.loads(done.stdout)
