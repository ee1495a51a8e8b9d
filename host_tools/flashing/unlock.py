"""Gets at a drive that boot.py hides or keeps for itself, by restarting the board in safe mode."""

from dataclasses import replace

import click

from host_tools.errors import Failure, printable
from host_tools.flashing import bootloader, devices
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import Drive
from host_tools.flashing.plan import BOOT_FILES
from host_tools.flashing.repl import Repl


def may_be_locked(device: Device) -> bool:
    if device.drive is None:
        return True
    drive = Drive(device.drive)
    return not device.bootloader and not drive.writable() and any(map(drive.has, BOOT_FILES))


def unlocked(device: Device) -> Device:
    """The same board, with a writable drive if its port can bring that about. No file is changed."""
    if not device.port or not may_be_locked(device):
        return device
    near = devices.unlisted(device.drive)
    others = {each.drive for each in devices.connected(near)} - {device.drive}
    with Repl(device) as repl:
        repl.hold()
        if not repl.has_the_drive():
            return device
        click.echo(
            printable(f"{device}: boot.py locks the drive. Restarting in safe mode, until it is unplugged.")
        )
        repl.reset(safe_mode=True)
    uid = device.serial or device.boot.uid

    def is_back(each: Device) -> bool:
        same = each.drive not in others and not each.bootloader and (not uid or each.boot.uid in ("", uid))
        return same and each.drive is not None and Drive(each.drive).writable()

    back = bootloader.wait_for(is_back, bootloader.RETURN_SECONDS, near)
    if back is None:
        raise Failure(
            "The board is in safe mode, and its drive has not appeared. Mount it, and run this again "
            "without unplugging the board."
        )
    return replace(device, drive=back.drive, boot=back.boot, port=bootloader.port_of(device))
