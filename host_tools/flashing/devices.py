"""Finds what is plugged in, without opening any port, and settles which board is meant."""

import contextlib
import os
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import click
import psutil
from adafruit_board_toolkit import circuitpython_serial

from host_tools.errors import Failure, printable
from host_tools.flashing import boot_out
from host_tools.flashing.boot_out import BootOut
from host_tools.flashing.drive import Drive

# What Linux, macOS and Windows call FAT. Looking at other mounts could hang on a network share.
FAT = ("vfat", "msdos", "fat", "fat32", "exfat", "lifs", "fuseblk")
NO_BOARD = (
    "No CircuitPython board found. Plug one in with a cable that carries data, and mount its drive. "
    "For a new Pico, hold BOOTSEL while you plug it in."
)


@dataclass(frozen=True)
class Device:
    """A board: its drive, its console, or both."""

    drive: Path | None = None
    boot: BootOut = field(default_factory=BootOut)
    port: str = ""
    serial: str = ""  # the port's USB serial number, which is the board's UID
    bootloader: str = ""  # its Board-ID, if the drive is a bootloader's

    def __str__(self) -> str:
        if self.bootloader:
            return printable(f"{self.bootloader} in its bootloader at {self.drive}")
        places = " and ".join(str(place) for place in (self.drive, self.port) if place)
        uid = self.boot.uid or self.serial
        return printable(f"{self.boot.name or 'A board'} at {places}" + (f" (UID {uid})" if uid else ""))


def consoles() -> dict[str, str]:
    """Each CircuitPython console's port, and its serial number."""
    return {port.device: (port.serial_number or "").upper() for port in circuitpython_serial.repl_comports()}


def console_with(uid: str) -> str:
    ports = [port for port, serial in consoles().items() if uid and serial == uid]
    return ports[0] if len(ports) == 1 else ""


def named_console(port: str) -> Device:
    """The user may have named it by a link, as in /dev/serial/by-id."""
    names = {os.path.realpath(port).lower(), port.lower()}
    return Device(port=port, serial=next((s for p, s in consoles().items() if p.lower() in names), ""))


def at(folder: Path) -> Device | None:
    drive = Drive(folder)
    if (content := drive.read(boot_out.NAME, boot_out.MAX_BYTES)) is not None:
        boot = boot_out.parse(content)
        port = console_with(boot.uid)
        return Device(folder, boot, port, boot.uid if port else "")
    if (content := drive.read("INFO_UF2.TXT", boot_out.MAX_BYTES)) is not None:
        return Device(
            folder, bootloader=boot_out.field(content.decode(errors="replace"), "Board-ID") or "UF2"
        )
    return None


def connected() -> list[Device]:
    found = []
    mounts = {mount.mountpoint for mount in psutil.disk_partitions(all=True) if mount.fstype.lower() in FAT}
    for mount in sorted(mounts):
        with contextlib.suppress(OSError):  # someone else's, or just unplugged
            if device := at(Path(mount)):
                found.append(device)
    paired = {device.port for device in found}
    return found + [
        Device(port=port, serial=s) for port, s in sorted(consoles().items()) if port not in paired
    ]


def named_drive(folder: Path) -> Device:
    try:
        device = at(folder.absolute())
    except OSError as error:
        raise Drive(folder).failure(error) from error
    if device is None:
        why = f"it has no {boot_out.NAME}" if folder.is_dir() else "there is no such folder"
        raise Failure(f"{folder} is not a CircuitPython drive: {why}. `spit doctor` lists the boards.")
    return device


def to_flash(drive: Path | None, port: str | None) -> Device:
    console = named_console(port) if port else None
    found = [named_drive(drive)] if drive else connected()
    if console:
        found = [device for device in found if device.drive and _may_be_one(device, console)]
        if not found:
            what = f"{drive} is not the drive of" if drive else "No mounted drive belongs to"
            raise Failure(f"{what} the board on {port}. `spit doctor` shows which belong together.")
        found = [device for device in found if console.serial and device.serial == console.serial] or found
    device = choose(found, "--drive")
    return replace(device, port=console.port, serial=console.serial) if console else device


def _may_be_one(device: Device, console: Device) -> bool:
    return not device.bootloader and (not device.boot.uid or console.serial in ("", device.boot.uid))


def choose(found: list[Device], option: str) -> Device:
    if not found:
        raise Failure(NO_BOARD)
    if len(found) == 1:
        return found[0]
    return found[ask("Which board?", [str(device) for device in found], option)]


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, choices: list[str], option: str) -> int:
    if not can_ask():
        raise Failure(f"{question} Choose with {option}: {'; '.join(choices)}.")
    for number, choice in enumerate(choices, 1):
        click.echo(f"{number}. {choice}")
    answer: int = click.prompt(question, type=click.IntRange(1, len(choices)))
    return answer - 1
