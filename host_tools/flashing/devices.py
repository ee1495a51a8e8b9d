"""Finds what is plugged in, without opening any port, and settles which board is meant."""

import contextlib
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import psutil
from adafruit_board_toolkit import circuitpython_serial

from host_tools.flashing import boot_out
from host_tools.flashing.boot_out import BootOut
from host_tools.flashing.drive import SAFE_MODE, Drive
from host_tools.plumbing import terminal
from host_tools.plumbing.errors import Failure, explaining_os_errors, printable

# What Linux, macOS and Windows call FAT. Looking at other mounts could hang on a network share.
FAT = ("vfat", "msdos", "fat", "fat32", "exfat", "lifs", "fuseblk")
RETURN_SECONDS, PORT_SECONDS = 60.0, 10.0  # for a board to come back after a reset, and then for its port
LOOK_SECONDS = 0.1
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
    socket: str = ""  # where that is plugged in, if the system says
    twins: frozenset[str] = frozenset()  # the places of other boards with the same UID, as some clones have
    unread: bool = False  # whether the drive was left alone, since reading it could restart a match
    bootloader: str = ""  # its Board-ID, if the drive is a bootloader's

    @property
    def place(self) -> str:
        return self.socket or self.port

    def __str__(self) -> str:
        if self.bootloader:
            return printable(f"{self.bootloader} in its bootloader at {self.drive}")
        places = " and ".join(str(place) for place in (self.drive, self.port) if place)
        uid = self.boot.uid or self.serial
        return printable(f"{self.boot.name or 'A board'} at {places}" + (f" (UID {uid})" if uid else ""))


def consoles() -> list[Device]:
    """Each CircuitPython console. No drive is looked at."""
    found = [
        Device(
            port=port.device,
            serial=(port.serial_number or "").upper(),
            socket=getattr(port, "location", "") or "",
        )
        for port in sorted(circuitpython_serial.repl_comports(), key=lambda port: port.device)
    ]
    return [_noting_twins(device, found) for device in found]


def _noting_twins(device: Device, listed: list[Device]) -> Device:
    places = {each.place for each in listed if device.serial and each.serial == device.serial}
    return replace(device, twins=device.twins | (places - {device.place}))


def just_lost(device: Device) -> Device:
    """Notes its twins as a board goes: one with its UID that is in another socket now is not this one."""
    return _noting_twins(device, consoles()) if device.socket else device


def port_now(device: Device) -> str:
    """What its port is called after a reset. Empty if it is not back, or cannot be told from a twin."""
    if not device.serial:
        return device.port
    same = {each.place: each.port for each in consoles() if each.serial == device.serial}
    if device.place in same and device.place not in device.twins:
        return same[device.place]
    if device.twins and (device.socket or not device.twins <= same.keys()):
        return ""
    ports = [port for place, port in same.items() if place not in device.twins]
    return ports[0] if len(ports) == 1 else ""


def named_console(port: str) -> Device:
    """The board on this port, which may be named by a link, as in /dev/serial/by-id."""
    names = {os.path.realpath(port).lower(), port.lower()}
    return next((each for each in consoles() if each.port.lower() in names), Device(port=port))


def chosen_console(port: str | None, advice: str) -> Device:
    """The board on this port, or else the one that the user picks. No drive is read."""
    if port:
        return named_console(port)
    if found := consoles():
        return choose(found, "--port")
    raise Failure(f"No CircuitPython serial port found. {advice}")


def at(folder: Path, looking: bool = False) -> Device | None:
    """The board whose drive this is. If only `looking`, it is left unread where a read would restart it."""
    drive = Drive(folder)
    if looking and drive.is_file(boot_out.NAME) and drive.a_look_would_write():
        return Device(folder, unread=True)
    if (content := drive.read(boot_out.NAME, boot_out.MAX_BYTES)) is not None:
        boot = boot_out.parse(content)
        paired = (each for each in consoles() if boot.uid and each.serial == boot.uid and not each.twins)
        return replace(next(paired, Device()), drive=folder, boot=boot)
    if (content := drive.read("INFO_UF2.TXT", boot_out.MAX_BYTES)) is not None:
        return Device(
            folder, bootloader=boot_out.field(content.decode(errors="replace"), "Board-ID") or "UF2"
        )
    return None


def _mounts() -> set[Path]:
    return {Path(each.mountpoint) for each in psutil.disk_partitions(all=True) if each.fstype.lower() in FAT}


def unlisted(drive: Path | None) -> Path | None:
    """This drive, if it is in no list of mounts, as under WSL or on a Chromebook."""
    return None if drive in _mounts() else drive


def connected(near: Path | None = None, looking: bool = False) -> list[Device]:
    """Every drive and console that is plugged in. It also looks at and beside the unlisted drive `near`."""
    found, folders = [], _mounts()
    if near:
        folders.add(near)
        with contextlib.suppress(OSError):
            folders.update(path for path in near.parent.iterdir() if not path.is_symlink())
    for folder in sorted(folders):
        with contextlib.suppress(OSError):  # someone else's, or just unplugged
            if device := at(folder, looking):
                found.append(device)
    paired = {device.port for device in found}
    return found + [console for console in consoles() if console.port not in paired]


def boards(looking: bool = False) -> list[Device]:
    """Each board once: a port that belongs to one of several drives with one UID is not another board."""
    found = connected(looking=looking)
    uids = {device.boot.uid for device in found if device.drive}
    unread = any(device.unread for device in found)
    return [each for each in found if each.drive or not (unread or (each.serial and each.serial in uids))]


def named_drive(folder: Path, looking: bool = False) -> Device:
    with explaining_os_errors(Drive(folder).explain):
        device = at(Path(os.path.abspath(folder)), looking)  # noqa: PTH100 (a link may outlive its target)
    if device is None:
        why = f"it has no {boot_out.NAME}" if folder.is_dir() else "there is no such folder"
        raise Failure(f"{folder} is not a CircuitPython drive: {why}. `spit doctor` lists the boards.")
    return device


def to_flash(drive: Path | None, port: str | None) -> Device:
    """The board that --drive and --port mean. The user is asked if that could be several."""
    console = named_console(port) if port else None
    found = [named_drive(drive)] if drive else boards()
    if console:
        found = [device for device in found if device.drive and _may_be_one(device, console)]
        if not found and drive:
            raise Failure(f"{drive} is not the drive of the board on {port}. `spit doctor` shows which is.")
        found = [device for device in found if console.serial and device.serial == console.serial] or found
    device = choose(found or ([console] if console else []), "--drive or --all")
    return replace(console, drive=device.drive, boot=device.boot) if console else device


def _may_be_one(device: Device, console: Device) -> bool:
    return not device.bootloader and (not device.boot.uid or console.serial in ("", device.boot.uid))


def choose(found: list[Device], option: str) -> Device:
    if not found:
        raise Failure(NO_BOARD)
    if len(found) == 1:
        return found[0]
    return found[terminal.ask("Which board?", [str(device) for device in found], option)]


def drive_of(device: Device) -> Drive:
    if device.drive is None:
        raise Failure(
            f"The board on {device.port} has no mounted drive. Mount it, or name it with --drive. If boot.py "
            f"hides the drive, `spit flash` gets it back through the port. Failing that, {SAFE_MODE}."
        )
    return Drive(device.drive)


def wait_for_board(wanted: Callable[[Device], bool], seconds: float, near: Path | None) -> Device | None:
    deadline = time.monotonic() + seconds
    while not (found := list(filter(wanted, connected(near)))) and time.monotonic() < deadline:
        time.sleep(LOOK_SECONDS)
    if len(found) > 1:
        raise Failure("Two boards appeared at once. Unplug the other one and try again.")
    return found[0] if found else None


def wait_for_port(device: Device) -> str:
    """Waits for a board's port after a reset, which may come later than its drive. Empty if not."""
    deadline = time.monotonic() + PORT_SECONDS
    while not (name := port_now(device)) and time.monotonic() < deadline:
        time.sleep(LOOK_SECONDS)
    return name
