"""Takes the game off a drive, and gives the owner's files their names back. After a cut, run it again."""

import contextlib
import re
from collections import defaultdict
from dataclasses import replace

from host_tools.errors import Failure
from host_tools.flashing import devices, manifest, notice, plan, settings, spare, strays, unlock
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import GAME, READ_ONLY, SCRATCH, Drive
from host_tools.flashing.manifest import Before
from host_tools.flashing.repl import Repl
from host_tools.flashing.steps import Keep, Remove, Step, Write, do, show
from host_tools.packing.spare import FOLDER
from host_tools.terminal import say

LIBRARIES = ("adafruit_display_text", "adafruit_ticks")  # that any version has installed
SIGNS_OF_OURS = re.compile(rb"spit\.start|spare copy of its saves")  # in code.py, and in boot.py


def uninstall(device: Device, dry_run: bool) -> None:
    device = device if dry_run else unlock.unlocked(device)
    drive = devices.drive_of(device)
    installed = plan.read_manifest(drive)
    before = installed.before if installed else Before()
    steps = _steps(drive, installed, before)
    if not steps:
        say(f"{device}: Spit is not installed, so nothing was changed.")
        return
    say(f"{device}: removing Spit.")
    if dry_run:
        show(steps)
        return
    if not drive.writable():
        raise Failure(READ_ONLY.format(drive.root))
    with contextlib.ExitStack() as stack:
        if device.port:
            stack.enter_context(Repl(device)).hold()
        for step in steps:
            do(drive, step)
            if isinstance(step, Keep):
                say(f"Gave your {step.to} back.")
        drive.tidy_folders(before.present)
    for path in drive.walk():
        if path not in before.present and (path.startswith(GAME) or _kept_from(path)) and drive.is_file(path):
            say(f"Left {path}, which is yours.")
    if spare.may_be_the_only_copy(drive):
        say(f"Left {FOLDER}: the power was cut during a save, and the game needs that to finish it.")
    again = " Unplug it and plug it back in to run your boot.py." * any(map(drive.has, plan.BOOT_FILES))
    say(f"Spit is removed. Its saves stay on the board, outside the drive.{again}")


def _steps(drive: Drive, installed: manifest.Manifest | None, before: Before) -> list[Step]:
    posted = drive.read(notice.NAME)
    unfinished = posted is not None and notice.is_ours(posted) and bool(posted or installed)
    if not installed and plan.has_game(drive):
        raise Failure(
            f"Spit's list of its files, {manifest.NAME}, is missing or damaged. "
            "Run `spit flash`, which writes it anew, and then `spit uninstall`."
        )
    if not installed and not unfinished:
        # All that can be left of an install that was cut before it had posted its notice.
        copy = f"{notice.NAME}.kept"
        left = [SCRATCH] * drive.has(SCRATCH) + [copy] * bool(posted and drive.read(copy) == posted)
        return [Remove(path) for path in left]
    ours = [
        path
        for path, digest in (installed.files if installed else {}).items()
        if plan.is_ours(drive, path, digest)
    ]
    ours = [path for path in ours if path.lower() not in (settings.NAME, manifest.NAME)]
    ours += strays.find(drive, installed.files).disposable if installed and installed.files else []
    ours.sort(key=lambda path: path != "code.py")  # first, so that half a game never runs
    ours += [notice.NAME] * unfinished + [SCRATCH] * drive.has(SCRATCH)
    steps: list[Step] = [Remove(path) for path in ours]
    steps += spare.litter(drive) + spare.removal(drive) * (not spare.may_be_the_only_copy(drive))
    ours += [step.path for step in steps]
    if installed:  # or a second run could take a file that was given back for one of the game's
        steps.append(Write(manifest.NAME, replace(installed, files={}).encode()))
    if (now := drive.read(settings.NAME)) is not None:
        then = settings.without_board(now, before.settings)
        if now and not then and settings.NAME not in before.present:
            steps.append(Remove(settings.NAME))
            ours.append(settings.NAME)
        elif then != now:
            steps.append(Write(settings.NAME, then))
    return steps + _give_back(drive, before, ours) + [Remove(manifest.NAME)]


def _give_back(drive: Drive, before: Before, removed: list[str]) -> list[Step]:
    everything = list(drive.walk())
    copies = defaultdict(list)
    for path in everything:
        if path not in before.present and (name := _kept_from(path)):
            copies[name].append(path)
    staying = [path for path in everything if path not in removed and drive.is_file(path)]

    def preference(path: str) -> tuple[bool, int, str]:
        """The last that was put aside, unless that is the game's own file with an edit."""
        return not SIGNS_OF_OURS.search(drive.read(path) or b""), len(path), path

    return [
        Keep(max(paths, key=preference), name)
        for name, paths in copies.items()
        if not any(f"{path}/".lower().startswith(f"{name}/".lower()) for path in staying)
    ]


def _kept_from(path: str) -> str:
    """The name that this had, if it is one that `spit flash` puts aside."""
    found = plan.KEPT.fullmatch(path)
    name = found[1] if found else ""
    library = name.removeprefix("lib/").partition("/")[0].partition(".")[0] in LIBRARIES
    own = ("code.py", notice.NAME, *plan.BOOT_FILES, settings.NAME, "lib", "spit", FOLDER)
    return name if library or name in own or name.startswith(GAME) else ""
