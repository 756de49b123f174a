"""Asking the rules as written again in JavaScript."""

import json
import subprocess

from tests.parts import need
from tests.processes import ROOT


def second_opinion(jobs):
    """The answer to each job, in the forms that `play.js` describes."""
    command = [need("node"), ROOT / "benchmarks/colyseus/play.js"]
    lines = "".join(json.dumps(job) + "\n" for job in jobs)
    done = subprocess.run(command, input=lines.encode(), capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return [json.loads(line) for line in done.stdout.splitlines()]


def in_order(steps):
    """Lists may come in any order, and an empty one may be left out."""
    return steps and [
        {
            name: value if name in ("points", "swapped") else sorted(value)
            for name, value in json.loads(json.dumps(step)).items()
            if value
        }
        for step in steps
    ]
