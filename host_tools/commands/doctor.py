"""`spit doctor`"""

from pathlib import Path

import click

from host_tools.commands import options
from host_tools.commands.pygame_clash import CURE, pygame_clash
from host_tools.flashing import check_list, devices
from host_tools.flashing.checkup import FAULT, NOTE, OK, examine
from host_tools.plumbing.errors import Failure, printable

MARKS = {
    OK: click.style("ok   ", fg="green"),
    NOTE: click.style("note ", fg="yellow"),
    FAULT: click.style("fault", fg="red"),
}


@click.command("doctor")
@click.option(
    "--drive", "drives", type=options.PATH, multiple=True, metavar="DIR", help="Look only at this drive."
)
@click.option("--board", type=options.BOARD, help="Your own board file, to check the board against.")
@click.option(
    "--report", type=options.PATH, metavar="FILE", help="Go through a ten-minute check list, and save it all."
)
def command(drives: tuple[Path, ...], board: str | None, report: Path | None) -> None:
    """Say what is connected, and what is wrong with it."""
    if clash := pygame_clash():
        click.echo(f"{MARKS[NOTE]} {clash} {CURE}")
    found = [devices.named_drive(drive, looking=True) for drive in drives] or devices.boards(looking=True)
    if not found:
        raise Failure(devices.NO_BOARD)
    if report:
        found = [devices.choose(found, "--drive")]
        check_list.require_writable(report)
    faults, findings = 0, []
    for device in found:
        click.secho(str(device), bold=True)
        for verdict, text in examine(device, board):
            findings.append(f"  {MARKS[verdict]} {printable(text)}")
            click.echo(findings[-1])
            faults += verdict is FAULT
    if report:
        check_list.go_through(found[0], list(map(click.unstyle, findings)), report)
    if faults:
        raise Failure(f"Found {faults} fault{'s' * (faults > 1)}. The cure is beside each.")
