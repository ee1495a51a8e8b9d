"""`spit uninstall`"""

from pathlib import Path

import click

from host_tools.commands import options, several
from host_tools.flashing.uninstall import uninstall


@click.command("uninstall")
@several.choosing_options
@click.option("--dry-run", is_flag=True, help=options.DRY_RUN_HELP)
def command(
    drives: tuple[Path, ...], ports: tuple[str, ...], every: bool, no_port: bool, dry_run: bool
) -> None:
    """Take the game off a board, and give your files back."""
    several.each(several.chosen(drives, ports, every, no_port), lambda device: uninstall(device, dry_run))
