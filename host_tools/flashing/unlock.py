"""Gets at a drive that boot.py hides or keeps for itself, by restarting the board in safe mode."""

import zlib
from dataclasses import replace

from host_tools.errors import Failure
from host_tools.flashing import devices, waiting
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive
from host_tools.flashing.plan import BOOT_FILES
from host_tools.flashing.repl import Repl
from host_tools.packing import payload
from host_tools.terminal import say


def may_be_locked(device: Device) -> bool:
    if device.drive is None:
        return True
    drive = Drive(device.drive)
    owners = any(drive.read(path) not in (None, _our_boot_py()) for path in BOOT_FILES)
    return not device.bootloader and not drive.writable() and owners


def _our_boot_py() -> bytes:
    """It lets the board write to the drive, and yet does not lock it."""
    return payload.top("boot.py").read_bytes()


def unlocked(device: Device) -> Device:
    """The same board, with a writable drive if its port can bring that about. No file is changed."""
    if not device.port or not may_be_locked(device):
        return device
    near = devices.unlisted(device.drive)
    others = {each.drive for each in devices.connected(near)} - {device.drive}
    with Repl(device) as repl:
        repl.hold()
        owners = set(repl.checksums(BOOT_FILES).values()) - {None, zlib.crc32(_our_boot_py())}
        if not (owners and repl.has_the_drive()):
            return device
        say(f"{device}: boot.py locks the drive. Restarting in safe mode, until it is unplugged.")
        repl.reset(safe_mode=True)
    uid = device.serial or device.boot.uid

    def is_back(each: Device) -> bool:
        same = each.drive not in others and not each.bootloader and (not uid or each.boot.uid in ("", uid))
        return same and each.drive is not None and Drive(each.drive).writable()

    back = waiting.for_board(is_back, waiting.RETURN_SECONDS, near)
    if back is None:
        raise Failure(
            "The board is in safe mode, and its drive has not appeared. Mount it, and run this again "
            "without unplugging the board."
        )
    return replace(device, drive=back.drive, boot=back.boot, port=waiting.for_port(device))
