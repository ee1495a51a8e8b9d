"""`spit flash`"""

from pathlib import Path

import click

from host_tools.boards import BOARDS
from host_tools.errors import Failure
from host_tools.flashing import bootloader, devices, install, uf2
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive
from host_tools.flashing.watch import watch as watch_sources

PATH = click.Path(path_type=Path, readable=False)


@click.command("flash")
@click.option("--board", type=click.Choice(list(BOARDS), case_sensitive=False), help="The handheld.")
@click.option("--drive", type=PATH, metavar="DIR", help="The board's drive, if there are several.")
@click.option("--port", metavar="PORT", help="Its serial port, if that is not found.")
@click.option("--uf2", "uf2_path", type=PATH, metavar="FILE", help="Install this CircuitPython first.")
@click.option("--source", is_flag=True, help="Copy .py files instead of compiled ones.")
@click.option("--dry-run", is_flag=True, help="Show the plan and change nothing.")
@click.option("--watch", is_flag=True, help="Flash at each save of the firmware, and show the log.")
def command(
    board: str | None,
    drive: Path | None,
    port: str | None,
    uf2_path: Path | None,
    source: bool,
    dry_run: bool,
    watch: bool,
) -> None:
    """Put the game on a board, and see it start."""
    if watch and dry_run:
        raise click.UsageError("--watch and --dry-run do not go together.")
    firmware = uf2.load(uf2_path) if uf2_path else None
    device = devices.to_flash(drive, port)
    try:
        if device.bootloader and not firmware:
            raise Failure(f"Found {device}. {bootloader.advice(device, board)}")
        if firmware:
            board = _check_for(firmware, device, board)
            if dry_run:
                install.say(f"Would install CircuitPython {firmware.version} on {device}, then the game.")
                return
            device = bootloader.install(device, firmware)
        board = install.which_board(device, board)
        if watch:
            watch_sources(device, board, source)
        else:
            install.install(device, board, source, dry_run)
    except BrokenPipeError:
        raise  # our own output, not the drive: click ends quietly
    except OSError as error:
        raise Drive(device.drive or Path()).failure(error) from error


def _check_for(firmware: uf2.Uf2, device: Device, board: str | None) -> str | None:
    """Settles what it can while a refusal still changes nothing."""
    if device.drive and not device.bootloader:
        board = install.which_board(device, board)
    bootloader.check(device, firmware, board)
    return board
