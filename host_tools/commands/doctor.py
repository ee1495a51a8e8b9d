"""`spit doctor`"""

from pathlib import Path

import click

from host_tools.commands import options
from host_tools.commands.clash import CURE, pygame_clash
from host_tools.errors import Failure, printable
from host_tools.flashing import devices
from host_tools.flashing.checkup import FAULT, NOTE, OK, examine

MARKS = {
    OK: click.style("ok   ", fg="green"),
    NOTE: click.style("note ", fg="yellow"),
    FAULT: click.style("fault", fg="red"),
}


@click.command("doctor")
@click.option(
    "--drive", "drives", type=options.PATH, multiple=True, metavar="DIR", help="Look only at this drive."
)
@click.option("--board", type=options.BOARD, help="Your own board file, if the board was flashed with one.")
def command(drives: tuple[Path, ...], board: str | None) -> None:
    """Say what is connected, and what is wrong with it."""
    if clash := pygame_clash():
        click.echo(f"{MARKS[NOTE]} {clash} {CURE}")
    found = [devices.named_drive(drive, looking=True) for drive in drives] or devices.boards(looking=True)
    if not found:
        raise Failure(devices.NO_BOARD)
    faults = 0
    for device in found:
        click.secho(str(device), bold=True)
        for verdict, text in examine(device, board):
            click.echo(f"  {MARKS[verdict]} {printable(text)}")
            faults += verdict is FAULT
    if faults:
        raise Failure(f"Found {faults} fault{'s' * (faults > 1)}. The cure is beside each.")
