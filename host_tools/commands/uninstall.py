"""`spit uninstall`"""

from pathlib import Path

import click

from host_tools.commands import each_board, options
from host_tools.flashing.uninstall import uninstall


@click.command("uninstall")
@each_board.options_to_choose
@options.dry_run_option
def command(
    drives: tuple[Path, ...], ports: tuple[str, ...], every: bool, no_port: bool, dry_run: bool
) -> None:
    """Take the game off a board, and give your files back."""
    each_board.run(
        each_board.chosen(drives, ports, every, no_port), lambda device: uninstall(device, dry_run)
    )
