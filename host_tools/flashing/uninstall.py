"""Takes the game off a drive, and gives the owner's files their names back. After a cut, run it again."""

import contextlib
from dataclasses import replace

from host_tools.flashing import boot_py, devices, manifest, plan, settings, spare, unlock
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import ENTRY, GAME, SCRATCH, Drive
from host_tools.flashing.manifest import Manifest
from host_tools.flashing.ownership import Survey, kept_from
from host_tools.flashing.repl import Repl
from host_tools.flashing.steps import Remove, Rename, Step, Write, do, show
from host_tools.packing.spare import FOLDER
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import say


def uninstall(device: Device, dry_run: bool) -> None:
    device = device if dry_run else unlock.unlocked(device)
    drive = devices.drive_of(device)
    found = Survey(drive)
    installed = found.installed or manifest.of("", {})
    before = installed.before
    steps = _steps(drive, found, installed) if _is_installed(drive, found) else _leftovers(drive)
    if not steps:
        say(f"{device}: Spit is not installed, so nothing was changed.")
        return
    say(f"{device}: removing Spit.")
    if dry_run:
        show(steps)
        return
    drive.require_writable()
    with contextlib.ExitStack() as stack:
        if device.port:
            stack.enter_context(Repl(device)).hold()
        for step in steps:
            do(drive, step)
            if isinstance(step, Rename) and step.to == kept_from(step.path):
                say(f"Gave your {step.to} back.")
        drive.tidy_folders(before.present)
    for path in filter(drive.is_file, drive.walk()):
        if path not in before.present and (path.startswith(GAME) or kept_from(path)) and "/._" not in path:
            say(f"Left {path}, which is yours.")
    if spare.may_be_the_only_copy(drive):
        say(f"Left {FOLDER}: the power was cut during a save, and the game needs that to finish it.")
    is_back = any(isinstance(step, Rename) and step.to in boot_py.NAMES for step in steps)
    again = " Unplug it and plug it back in to run your boot.py." * is_back
    say(f"Spit is removed. Its saves stay on the board, outside the drive.{again}")


def _is_installed(drive: Drive, found: Survey) -> bool:
    if not found.installed and found.has_game():
        raise Failure(f"{manifest.LOST} Run `spit flash`, which writes it anew, and then `spit uninstall`.")
    return bool(found.installed or (found.is_unfinished() and drive.size(ENTRY)))


def _leftovers(drive: Drive) -> list[Step]:
    """All that can be left of an install that was cut before it had posted its notice."""
    copy, program = f"{ENTRY}.kept", drive.read(ENTRY)
    left = [SCRATCH] * drive.has(SCRATCH) + [copy] * bool(program and drive.read(copy) == program)
    return [Remove(path) for path in left]


def _steps(drive: Drive, found: Survey, installed: Manifest) -> list[Step]:
    """Plans the removal. A manifest stays until the last step, so a later run knows that work is left."""
    emptied, before = Write(manifest.NAME, replace(installed, files={}).encode()), installed.before
    steps: list[Step] = [*map(Remove, found.litter), *[emptied] * (not found.installed)]
    # The game's programs go first, so that half a game never runs. An edited one would hide the owner's.
    steps += [plan.put_aside(drive, path) for path in found.edited if not path.startswith(GAME)]
    steps += map(Remove, sorted(found.ours, key=lambda path: (path != "code.py", path != ENTRY)))
    steps += spare.litter(drive) + spare.removal(drive) * (not spare.may_be_the_only_copy(drive))
    gone = [step.path for step in steps]
    steps.append(emptied)  # or a second run could take a file that was given back for one of the game's
    if (now := drive.read(settings.NAME)) is not None:
        then = settings.without_board(now, before.settings)
        if now and not then and settings.NAME not in before.present:
            steps.append(Remove(settings.NAME))
            gone.append(settings.NAME)
        elif then != now:
            steps.append(Write(settings.NAME, then))
    return [*steps, *found.to_give_back(gone, before.present), Remove(manifest.NAME)]
