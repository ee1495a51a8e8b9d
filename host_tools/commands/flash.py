"""`spit flash`"""

from dataclasses import replace
from pathlib import Path

import click

from host_tools.commands import options, several
from host_tools.flashing import bootloader, download, install, uf2, unlock
from host_tools.flashing.boot_out import BootOut
from host_tools.flashing.devices import Device
from host_tools.flashing.watch import watch as watch_sources


@click.command("flash")
@click.option("--board", type=options.BOARD, help=options.BOARD_HELP)
@several.choosing_options
@options.circuitpython_options
@click.option("--source", is_flag=True, help="Copy .py files instead of compiled ones.")
@click.option("--dry-run", is_flag=True, help=options.DRY_RUN_HELP)
@click.option("--watch", is_flag=True, help="Flash at each save of the firmware, and show the log.")
def command(
    board: str | None,
    drives: tuple[Path, ...],
    ports: tuple[str, ...],
    every: bool,
    no_port: bool,
    uf2_path: Path | None,
    hardware_id: str | None,
    agreed: bool,
    source: bool,
    dry_run: bool,
    watch: bool,
) -> None:
    """Put the game on a board, and see it start.

    CircuitPython goes first onto a board in its bootloader, with --uf2, or with --download if it is old.
    """
    if watch and (dry_run or no_port or every or len(drives) > 1 or len(ports) > 1):
        raise click.UsageError("--watch takes one board, and neither --dry-run nor --no-port.")
    given = uf2.load(uf2_path) if uf2_path else None

    def flash(device: Device) -> None:
        handheld, circuitpython = board, given
        if not dry_run:
            if board:
                install.require_possible(board, device.boot.board_id, device.boot.chip)
            device = unlock.unlocked(device)
        if device.drive and not device.bootloader:  # while a refusal still changes nothing
            handheld = install.which_board(device, board)
        outdated = agreed and device.boot.release < BootOut(download.RECOMMENDED).release
        if not circuitpython and (device.bootloader or outdated):
            wanted = bootloader.which_hardware(device, handheld, hardware_id)
            if dry_run:
                install.say(f"Would install {download.address(wanted)} on {device}, then the game.")
                return
            circuitpython = uf2.load(download.obtain(wanted, agreed))
        if circuitpython:
            bootloader.check(device, circuitpython, handheld, hardware_id)
            if dry_run:
                install.say(
                    f"Would install CircuitPython {circuitpython.version} on {device}, then the game."
                )
                return
            device = bootloader.install(device, circuitpython)
            device = unlock.unlocked(replace(device, port="") if no_port else device)
        handheld = install.which_board(device, handheld)
        if watch:
            watch_sources(device, handheld, source)
        else:
            install.install(device, handheld, source, dry_run)

    several.each(several.chosen(drives, ports, every, no_port), flash)
