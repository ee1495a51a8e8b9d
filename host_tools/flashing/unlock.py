"""Gets at a drive that boot.py hides or keeps for itself, by restarting the board in safe mode."""

import zlib
from dataclasses import replace

from host_tools.errors import Failure
from host_tools.flashing import devices, waiting
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import SAFE_MODE, Drive
from host_tools.flashing.plan import BOOT_FILES
from host_tools.flashing.repl import Raised, Repl
from host_tools.packing import payload
from host_tools.terminal import say

# CircuitPython runs one of these when a program asks for safe mode. A reset in it ends safe mode.
SAFE_MODE_FILES = ("safemode.py", "safemode.txt")
ASIDE = "{}.spit-aside"


def may_be_locked(device: Device) -> bool:
    if device.drive is None:
        return True
    drive = Drive(device.drive)
    owners = any(drive.read(path) not in (None, _our_boot_py()) for path in (*BOOT_FILES, *SAFE_MODE_FILES))
    return not device.bootloader and not drive.writable() and owners


def _our_boot_py() -> bytes:
    """It lets the board write to the drive, and yet does not lock it."""
    return payload.top("boot.py").read_bytes()


def unlocked(device: Device) -> Device:
    """The same board, with a writable drive if its port can bring that about. No file is changed."""
    if device.port and may_be_locked(device):
        device = _in_safe_mode(device)
    if device.drive and not device.bootloader and (drive := Drive(device.drive)).writable():
        for name in SAFE_MODE_FILES:  # also after a run that was cut
            if drive.has(ASIDE.format(name)) and not drive.has(name):
                drive.rename(ASIDE.format(name), name)
    return device


def _in_safe_mode(device: Device) -> Device:
    near = devices.unlisted(device.drive)
    others = {each.drive for each in devices.connected(near)} - {device.drive}
    with Repl(device) as repl:
        repl.hold()
        owners = set(repl.checksums(BOOT_FILES).values()) - {None, zlib.crc32(_our_boot_py())}
        guards = [name for name, crc in repl.checksums(SAFE_MODE_FILES).items() if crc is not None]
        culprit = guards[0] if guards and repl.safe_mode else "boot.py" if owners else ""
        if not (culprit and repl.has_the_drive()):
            return device
        say(f"{device}: {culprit} locks the drive. Restarting in safe mode, until it is unplugged.")
        for name in guards:
            say(f"Your {name} could undo that, so it is called {ASIDE.format(name)} until the drive is back.")
            _set_aside(repl, name)
        repl.reset(safe_mode=True)
    uid = device.serial or device.boot.uid

    def is_back(each: Device) -> bool:
        same = each.drive not in others and not each.bootloader and (not uid or each.boot.uid in ("", uid))
        return same and each.drive is not None and Drive(each.drive).writable()

    back = waiting.for_board(is_back, waiting.RETURN_SECONDS, near)
    if back is None:
        raise Failure(_why_not_back(replace(device, port=waiting.for_port(device))))
    return replace(device, drive=back.drive, boot=back.boot, port=waiting.for_port(device))


def _set_aside(repl: Repl, name: str) -> None:
    aside = ASIDE.format(name)
    if repl.checksums([aside])[aside] is not None:  # which a rename would replace
        raise Failure(f"The drive has both {name} and {aside}. To reach it, {SAFE_MODE}.")
    try:
        repl.rename(name, aside)
    except Raised as error:
        raise Failure(f"The board could not rename {name}. To reach its drive, {SAFE_MODE}.") from error


def _why_not_back(device: Device) -> str:
    """Only the board knows whether it stayed in safe mode."""
    if not device.port:
        return "The board has not come back from its reset. Plug it in again, and run this again."
    with Repl(device) as repl:
        repl.hold()
        if repl.safe_mode:
            return (
                "The board is in safe mode, and its drive has not appeared. Mount it, and run this again "
                "without unplugging the board."
            )
    return f"The board left safe mode by itself, so its drive is still locked. By hand, {SAFE_MODE}."
