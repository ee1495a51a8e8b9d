"""`python -m host_tools` is the `spit` command."""

from host_tools.cli import main

main(prog_name="spit")
