"""`spit doctor`"""

from pathlib import Path

import click

from host_tools.errors import Failure, printable
from host_tools.flashing import devices
from host_tools.flashing.checkup import examine


@click.command("doctor")
@click.option("--drive", type=click.Path(path_type=Path), metavar="DIR", help="Look only at this drive.")
def command(drive: Path | None) -> None:
    """Say what is connected, and what is wrong with it."""
    found = [devices.named_drive(drive)] if drive else devices.connected()
    if not found:
        raise Failure(devices.NO_BOARD)
    faults = 0
    for device in found:
        click.secho(str(device), bold=True)
        for good, text in examine(device):
            mark = click.style("ok   ", fg="green") if good else click.style("fault", fg="red")
            click.echo(f"  {mark} {printable(text)}")
            faults += not good
    if faults:
        raise Failure(f"Found {faults} fault{'s' * (faults > 1)}. The cure is beside each.")
