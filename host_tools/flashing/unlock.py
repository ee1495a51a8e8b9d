"""Gets at a drive that the board hides or offers read-only, by resetting the board through its port."""

from dataclasses import replace

from host_tools.flashing import boot_py, devices
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import SAFE_MODE, Drive
from host_tools.flashing.ownership import is_made_by_spit
from host_tools.flashing.repl import Raised, Repl
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import say

# CircuitPython runs one of these when a program asks for safe mode. A reset in it ends safe mode.
SAFE_MODE_FILES = ("safemode.py", "safemode.txt")
ASIDE = "{}.spit-aside"


def may_be_locked_by_the_board(device: Device) -> bool:
    """Whether its drive is missing or read-only, for a reason that may lie on the board."""
    if device.drive is None:
        return True
    drive = Drive(device.drive)
    return not (device.bootloader or drive.writable() or drive.is_locked_here())


def unlocked(device: Device) -> Device:
    """The same board, with a writable drive if its port can bring that about. No file is changed."""
    if device.port and may_be_locked_by_the_board(device):
        device = _after_a_reset(device)
    if device.drive and not device.bootloader and (drive := Drive(device.drive)).writable():
        for name in SAFE_MODE_FILES:  # also after a run that was cut
            if drive.has(ASIDE.format(name)) and not drive.has(name):
                drive.rename(ASIDE.format(name), name)
    return device


def _after_a_reset(device: Device) -> Device:
    near = devices.unlisted(device.drive)
    others = {each.drive for each in devices.connected(near)} - {device.drive}
    with Repl(device) as repl:
        repl.hold()
        guards = [name for name, crc in repl.checksums(SAFE_MODE_FILES).items() if crc is not None]
        culprit = guards[0] if guards and repl.safe_mode else _locking_boot_file(repl)
        if locked := bool(culprit and repl.has_the_drive()):
            say(f"{device}: {culprit} locks the drive. Restarting in safe mode, until it is unplugged.")
            for name in guards:
                say(f"Your {name} could undo that, so it is {ASIDE.format(name)} until the drive is back.")
                _set_aside(repl, name)
        elif device.drive:  # as after a board on cells was unplugged with no eject
            say(f"{device}: the drive is read-only. Resetting the board, which should end that.")
        else:
            return device
        repl.reset(safe_mode=locked)
    uid = device.serial or device.boot.uid

    def is_back(each: Device) -> bool:
        same = each.drive not in others and not each.bootloader and (not uid or each.boot.uid in ("", uid))
        return same and each.drive is not None and Drive(each.drive).writable()

    back = devices.wait_for_board(is_back, devices.RETURN_SECONDS, near)
    device = replace(device, port=devices.wait_for_port(device))
    if back:
        return replace(device, drive=back.drive, boot=back.boot)
    if locked:
        raise Failure(_why_not_back(device))
    return device  # the first write will say why the drive is still read-only


def _locking_boot_file(repl: Repl) -> str:
    for name in boot_py.NAMES:
        content = repl.read(name)
        if content and not boot_py.is_harmless(content) and not is_made_by_spit(name, content):
            return name
    return ""


def _set_aside(repl: Repl, name: str) -> None:
    aside = ASIDE.format(name)
    if repl.checksums([aside])[aside] is not None:  # which a rename would replace
        raise Failure(f"The drive has both {name} and {aside}. To reach it, {SAFE_MODE}.")
    try:
        repl.rename(name, aside)
    except Raised as error:
        raise Failure(f"The board could not rename {name}. To reach its drive, {SAFE_MODE}.") from error


def _why_not_back(device: Device) -> str:
    """Asks the board whether it stayed in safe mode, to explain why its drive is missing."""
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
