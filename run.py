"""Set up gemrace in .venv, then run it. Only Python 3.11 or later is needed.

python3 run.py [FLAGS]          serve the game
python3 run.py COMMAND [...]    any other gemrace command, such as replay or bot
python3 run.py test [...]       run the tests
"""

import os
import signal
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def install(extra: str) -> None:
    """Install the project, unless that was done already for this pyproject.toml and folder."""
    wanted = sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted and Path(PYTHON).exists():
        return
    print("Setting up .venv ...", file=sys.stderr, flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--editable", f".{extra}"], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def wait_for(command: list[str]) -> int:
    """Run a child to its end. Ctrl-C reaches it too, and it is left to shut down by itself."""
    signal.signal(signal.SIGINT, lambda *_: None)  # a child would inherit SIG_IGN
    return subprocess.call(command)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gemrace needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = ["pytest", "--numprocesses=4", "--dist=worksteal", *arguments[1:]]
    else:
        install("")
        serving = not arguments or arguments[0].startswith("-")
        command = ["gemrace", "serve", *arguments] if serving else ["gemrace", *arguments]
    if os.name == "nt":
        sys.exit(wait_for([PYTHON, "-m", *command]))
    os.execv(PYTHON, [PYTHON, "-m", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
