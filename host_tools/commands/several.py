"""Choosing one board or several, and working through them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import click

from host_tools.commands.options import PATH, Command, together
from host_tools.errors import Failure, OutputFailure, printable
from host_tools.flashing import devices
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive

choosing_options: Callable[[Command], Command] = together(
    click.option(
        "--drive",
        "drives",
        type=PATH,
        multiple=True,
        metavar="DIR",
        help="A board's drive. Repeat it for more.",
    ),
    click.option(
        "--port", "ports", multiple=True, metavar="PORT", help="Its serial port, if that is not found."
    ),
    click.option("--all", "every", is_flag=True, help="Every board that is plugged in."),
    click.option("--no-port", is_flag=True, help="Use only the drive, for a board that gives no prompt."),
)


def chosen(drives: tuple[Path, ...], ports: tuple[str, ...], every: bool, no_port: bool) -> list[Device]:
    if every and (drives or ports):
        raise click.UsageError("--all does not go with --drive or --port.")
    if no_port and ports:
        raise click.UsageError("--no-port does not go with --port.")
    if drives and ports and len(drives) != len(ports):
        raise click.UsageError("Give one --port for each --drive, in the same order, or none.")
    if every:
        found = devices.boards()
    else:
        pairs = list(zip_longest(drives, ports)) or [(None, None)]
        found = list(dict.fromkeys(devices.to_flash(drive, port) for drive, port in pairs))
    if not found:
        raise Failure(devices.NO_BOARD)
    return [replace(device, port="") if no_port and device.drive else device for device in found]


def each(found: list[Device], work: Callable[[Device], None]) -> None:
    """One that fails does not stop the rest."""
    failed = []
    for device in found:
        try:
            _blaming_the_drive(device, work)
        except Failure as failure:
            if len(found) == 1 or isinstance(failure, OutputFailure):
                raise
            click.secho(printable(f"{device} failed: {failure.message}"), fg="red")
            failed.append(str(device.drive or device.port))
    if failed:
        raise Failure(
            f"{len(failed)} of {len(found)} boards failed: {', '.join(failed)}. Each cause is above."
        )
    if len(found) > 1:
        click.echo(f"All {len(found)} boards are done.")


def _blaming_the_drive(device: Device, work: Callable[[Device], None]) -> None:
    try:
        work(device)
    except BrokenPipeError:
        raise  # our own output, not the drive: click ends quietly
    except OSError as error:
        command = click.get_current_context().info_name or "flash"
        raise Drive(device.drive or Path()).failure(error, command) from error
