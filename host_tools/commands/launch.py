"""Starts the `spit` command. It imports almost nothing before it is ready for Ctrl-C."""

import os
import signal
import sys


def _abort(*_: object) -> None:
    os.write(2, b"Aborted!\n")
    os._exit(1)  # an exception in the middle of an import may be swallowed, or turned into another


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, _abort)
    from host_tools.commands import cli
    from host_tools.plumbing import terminal

    terminal.guard_output()
    try:
        cli.main(prog_name="spit", obj=lambda: signal.signal(signal.SIGINT, usual))
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # only tidying up is left
