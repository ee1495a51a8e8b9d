"""Installs CircuitPython through a board's UF2 bootloader."""

import contextlib
import time
from dataclasses import dataclass, replace
from pathlib import Path

import click

from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import boot_out, devices, download, matching, port
from host_tools.flashing.boot_out import BootOut
from host_tools.flashing.devices import Device
from host_tools.flashing.uf2 import FLASH, Uf2, chip_in, load
from host_tools.plumbing import terminal
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.files import write_through
from host_tools.plumbing.terminal import say

FLUSH_SECONDS = 1.5  # the board writes out its cache once a second, and not on its way to the bootloader
BY_HAND = "hold BOOTSEL while you plug a Pico in, or press a PyBadge's reset twice"


@dataclass(frozen=True)
class CircuitPythonChoice:
    """What the user has said about CircuitPython."""

    file: Uf2 | None
    hardware_id: str | None
    download: bool

    def needs_install(self, device: Device) -> bool:
        outdated = device.boot.release < BootOut(download.RECOMMENDED).release
        return bool(self.file or device.bootloader or (self.download and outdated))

    def after_an_offer(self, device: Device) -> "CircuitPythonChoice":
        """Asks whether to replace a CircuitPython that the game cannot rely on."""
        boot = device.boot
        too_old = boot.major is not None and boot.major < boot_out.OLDEST
        fault = f"CircuitPython {boot.version} is too old for the game." if too_old else boot.known_fault
        can_offer = fault and device.port and boot.board_id and terminal.can_ask()
        if not can_offer or self.needs_install(device):
            return self
        question = f"{fault} Download and install {download.RECOMMENDED}? Your files and saves stay."
        return replace(self, download=click.confirm(question, default=True, err=True))


def install(device: Device, board: str | None, circuitpython: CircuitPythonChoice, dry_run: bool) -> Device:
    """Installs CircuitPython, and returns the board once it is back and running that."""
    uf2 = circuitpython.file
    if uf2 is None:
        hardware_id = matching.which_hardware(device, board, circuitpython.hardware_id)
        if dry_run:
            say(f"Would install {download.address(hardware_id)} on {device}, then the game.")
            return device
        uf2 = load(download.obtain(hardware_id, circuitpython.download))
    _check(device, uf2, board, circuitpython.hardware_id)
    if dry_run:
        say(f"Would install CircuitPython {uf2.version} on {device}, then the game.")
        return device
    return _copy(device, uf2)


def _check(device: Device, uf2: Uf2, board: str | None, hardware_id: str | None) -> None:
    chip, running = chip_in(device.bootloader or device.boot.chip), device.boot.board_id
    if chip and chip != uf2.chip:
        cure = "Leave out --uf2 and --hardware, and `spit flash --download` fetches the right one."
        raise Failure(f"The UF2 is for {uf2.chip or 'another chip'}, and the board's chip is {chip}. {cure}")
    # Another board's build may keep its drive elsewhere in flash, and would format it.
    if running and not uf2.is_for(running):
        raise Failure(
            f"The UF2 is for the {uf2.name}, and this board is a {running}. Download that board's, or, to "
            f"install this one anyway, {BY_HAND}."
        )
    if uf2.hardware_id and max(uf2.blocks) >= FLASH + HARDWARE[uf2.hardware_id].drive_at:
        raise Failure(
            "The UF2 holds a drive too, and would replace this board's. If that is what you want, "
            f"{BY_HAND}, and drop the file on it."
        )
    matching.check_pairing(uf2, board, hardware_id)
    if not device.bootloader and not device.port:
        raise Failure(f"Found no serial port through which to start the bootloader. Instead, {BY_HAND}.")


def _copy(device: Device, uf2: Uf2) -> Device:
    uid = device.boot.uid or device.serial
    near = devices.unlisted(device.drive)
    before = devices.connected(near)
    loader = device if device.bootloader else _enter(device, before, near)
    others = {(each.drive, each.boot.uid) for each in before if each.drive != device.drive}
    assert loader.drive
    say(f"Copying CircuitPython {uf2.version} to {loader.drive}.")
    trouble = ""
    try:
        write_through(loader.drive / "firmware.uf2", uf2.content)
    except OSError as error:  # the drive vanishes at the end of a good copy too, so only the return tells
        trouble = f" The copy ended with: {error.strerror}."

    def returned(each: Device) -> bool:
        new = (each.drive, each.boot.uid) not in others
        return new and uid in ("", each.boot.uid) and each.boot.version == uf2.version

    back = devices.wait_for_board(returned, devices.RETURN_SECONDS, near)
    if back is None:
        raise Failure(
            f"The board did not come back with CircuitPython {uf2.version}.{trouble} "
            "Mount its drive if your system does not, and run `spit flash` without --uf2."
        )
    back = (
        devices.wait_for_board(lambda each: returned(each) and bool(each.port), devices.PORT_SECONDS, near)
        or back
    )
    # A port that no listing knows can only be found again by the name that the user gave.
    return back if back.port or device.serial else replace(back, port=device.port)


def _enter(device: Device, before: list[Device], near: Path | None) -> Device:
    say("Restarting the board in its bootloader.")
    time.sleep(FLUSH_SECONDS)
    # Dropping DTR at 1200 baud is the signal. The port may vanish at once.
    with contextlib.suppress(*port.PORT_ERRORS), port.open_port(device.port, baud=1200) as console:
        console.dtr = False
    loader = devices.wait_for_board(
        lambda each: bool(each.bootloader) and each not in before, devices.RETURN_SECONDS, near
    )
    if loader is None:
        raise Failure(f"The bootloader's drive did not appear. Mount it, or {BY_HAND}, and try again.")
    return loader
