"""Opens a board's console, or says why that cannot be done."""

import contextlib
import errno
import os
import sys
import time
from pathlib import Path

import serial

from host_tools.flashing import devices
from host_tools.flashing.devices import Device
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import say

BAUD = 115200  # USB ignores it, except that 1200 asks for the bootloader
BUSY_SECONDS = 20.0  # ModemManager may hold a new port for this long
POLL_SECONDS = 0.05
WRITE_SECONDS = 5.0

if sys.platform == "win32":
    PORT_ERRORS: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    PORT_ERRORS = (OSError, ValueError, termios.error)  # pyserial lets the last one through


class Busy(Failure):
    pass


class Shared(Failure):
    pass


class Forbidden(Failure):
    pass


def open_once(name: str, baud: int = BAUD) -> serial.Serial:
    """Opens a port with no retry. pyserial raises DTR, without which the board says nothing."""
    try:
        return serial.Serial(name, baud, timeout=POLL_SECONDS, write_timeout=WRITE_SECONDS, exclusive=True)
    except PORT_ERRORS as error:
        code = getattr(error, "errno", None)
        # On Windows a port in use is "access denied", and pyserial passes on only the error's repr.
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
            raise Busy(
                f"{name} is busy. Close the program that has it open (`spit logs`, Mu, Thonny, screen), "
                "or stop ModemManager."
            ) from error
        if code in (errno.EACCES, errno.EPERM):
            raise Forbidden(f"You may not open {name}. {_permission_cure(name)}") from error
        cause = os.strerror(code) if code else error
        raise Failure(f"Could not open {name} ({cause}). `spit doctor` lists the boards' ports.") from error


def open_port(name: str, baud: int = BAUD, until: float = float("inf")) -> serial.Serial:
    """Opens a port, and waits a while if it is busy."""
    deadline, told = min(until, time.monotonic() + BUSY_SECONDS), False
    while True:
        try:
            return open_once(name, baud)
        except Busy:
            if time.monotonic() >= deadline:
                raise
            if not told:
                say(f"Waiting for another program to let go of {name}.")
            told = True
            time.sleep(POLL_SECONDS)


def reopen(device: Device) -> serial.Serial | None:
    """Opens the same board after a reset, whatever its port is called now. None if it is not back."""
    name = devices.port_now(device)
    try:
        return open_once(name) if name else None
    except (Busy, Forbidden):
        raise
    except Failure:
        return None


def read(port: serial.Serial) -> bytes:
    """Whatever has come, after a short wait if nothing has. Raises OSError once the board has gone."""
    size = port.in_waiting or 1
    try:
        return port.read(size)
    except serial.SerialException as error:
        time.sleep(POLL_SECONDS)
        _ = port.in_waiting  # which fails only if it has really gone
        raise shared(port.name or "", sharers(port.name or "")) from error


def sharers(name: str) -> list[str]:
    """The other programs that have this port open. Only Linux says, and only of the user's own."""
    found, target = set(), os.path.realpath(name)
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if int(process.name) != os.getpid() and target in map(os.readlink, process.glob("fd/*")):
                found.add((process / "comm").read_text().strip())
    return sorted(found)


def shared(name: str, programs: list[str]) -> Shared:
    which = f" ({', '.join(programs)})" if programs else ""
    return Shared(
        f"Another program{which} is reading {name} too, and takes some of what the board says. Close it."
    )


def _permission_cure(name: str) -> str:
    if sys.platform != "win32":
        import grp

        with contextlib.suppress(OSError, KeyError):  # the group may have no name
            if group := Path(name).stat().st_gid:  # joining root's group is no cure
                return f"Run `sudo usermod -aG {grp.getgrgid(group).gr_name} $USER`, then log in again."
    return f"Run `sudo chmod a+rw {name}`, or add a udev rule that gives you the port."
