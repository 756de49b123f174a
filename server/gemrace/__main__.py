"""`python -m gemrace`, the same as `gemrace`."""

from gemrace.cli import main

main(prog_name="gemrace")
