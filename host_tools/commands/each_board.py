"""Choosing one board or several, and working through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

import click

from host_tools.commands.options import PATH, together
from host_tools.flashing import devices
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive
from host_tools.plumbing.errors import Failure, OutputFailure, explaining_os_errors, printable

options_to_choose = together(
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


def run(found: list[Device], work: Callable[[Device], None]) -> None:
    """Does the work on each board. One that fails does not stop the rest."""
    failed, command = [], click.get_current_context().info_name or "flash"
    for device in found:
        try:
            with explaining_os_errors(partial(Drive(device.drive or Path()).explain, command=command)):
                work(device)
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
