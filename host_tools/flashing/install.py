"""Puts the game on a board that has CircuitPython: check, hold, copy, verify, start."""

import functools
import time
import zlib
from collections.abc import Mapping

import click

from host_tools.art.theme import PLAIN, Theme
from host_tools.boards import hardware
from host_tools.flashing import boot_out, manifest, matching, plan, room, settings, settings_check, spare
from host_tools.flashing.devices import Device, drive_of
from host_tools.flashing.drive import ENTRY, REPLUG, Drive, system_bug
from host_tools.flashing.plan import Plan
from host_tools.flashing.repl import Repl
from host_tools.flashing.steps import Remove, Rename, Write, do, show
from host_tools.flashing.theme_choice import ThemeChoice
from host_tools.packing import building, payload
from host_tools.plumbing.errors import Failure, printable
from host_tools.plumbing.terminal import say
from host_tools.record.log.lines import Line

COMPILED_FOR = (9, 10)  # the versions of CircuitPython on which our .mpy files have been run
BYTECODE = 6
MPY_HEADER = b"C" + bytes([BYTECODE])
SETTLE_SECONDS = 25.0  # some systems finish a write long after they say so


def game_files(
    board: str, major: int | None, source: bool, bytecode: int = 0, theme: Theme = PLAIN
) -> dict[str, bytes]:
    """The game as a drive holds it: compiled if the board can load that, and otherwise as source.

    `bytecode` is the version that the board says it loads. Without that, CircuitPython's own decides.
    """
    boot_out.require_recent(major)
    loads_ours = bytecode == BYTECODE if bytecode else major in COMPILED_FOR
    compiled = loads_ours and not source
    files = payload.files(board, True, theme=theme) if compiled else payload.as_source(board, theme)
    for path, content in files.items():
        if path.endswith(".mpy") and not content.startswith(MPY_HEADER):
            raise Failure(f"mpy-cross made a {path} that CircuitPython cannot load. Flash with --source.")
    return {ENTRY if path == "code.py" else path: content for path, content in files.items()}


def install(device: Device, board: str, source: bool, dry_run: bool, choice: ThemeChoice) -> None:
    drive = drive_of(device)

    def prepare(major: int | None, bytecode: int) -> tuple[dict[str, bytes], Plan]:
        game = game_files(board, major, source, bytecode, theme)
        changes = plan.make_plan(drive, board, game)
        room.check(drive, changes)
        return game, changes

    _describe_board(device, board)
    theme = choice.for_drive(drive)
    content = settings.with_board(drive.read_settings(), board)
    for slip in settings_check.ignored(content, device.boot):
        say(slip)
    if problem := settings_check.problem(content, board, device.boot):
        raise Failure(f"The game would not start: {problem} Correct {drive.root / settings.NAME}.")
    if not source and not building.can_compile():
        say("This computer has no mpy-cross, so the game goes as source, which starts more slowly.")
    hoped = BYTECODE if device.port else 0  # or a drive might be refused for source that it will not get
    game, changes = prepare(device.boot.major, hoped)
    if dry_run:
        show(changes.steps + changes.finish)
    elif not device.port:
        is_new = not drive.has(manifest.NAME)
        _copy(drive, board, game, changes, None)
        say("Verified on the drive. With no serial port, could not watch the start.")
        if is_new:
            say(f"So that the game can guard its saves, eject the drive. {REPLUG}.")
    else:
        with Repl(device) as repl:
            repl.hold()
            if device.boot.board_id not in hardware.HARDWARE:
                matching.require_possible(board, device.boot.board_id, pins=repl.pins())
            if (repl.major, repl.bytecode) != (device.boot.major, hoped):  # boot_out.txt can be out of date
                game, changes = prepare(repl.major, repl.bytecode)
            _copy(drive, board, game, changes, repl)
            say("Verified on the board. Restarting it.")
            say(f"Spit is running: {_start(repl).rest}")


def _start(repl: Repl) -> Line:
    """Restarts the game, which shows any traceback, and then resets it if it cannot yet share the drive."""
    needs_reset = not repl.safe_mode and not repl.has_the_drive()
    ready = repl.start()
    if needs_reset:
        say("Resetting it, so that the game can guard its saves.")
        repl.hold()
        ready = repl.start(reset=True)
    return ready


def _describe_board(device: Device, board: str) -> None:
    boot = device.boot
    say(f"{device}: CircuitPython {boot.version or 'of an unknown version'}, for {board}.")
    for warning in matching.warnings(boot, board):
        say(warning)
    if boot.output:
        say("At the last reset, boot.py said:")
        for line in boot.output:
            say(f"  | {line}")


def _copy(drive: Drive, board: str, game: dict[str, bytes], changes: Plan, repl: Repl | None) -> None:
    _apply(drive, changes)
    if damaged := _wrong(drive, repl, changes.files, SETTLE_SECONDS if changes.steps else 0):
        say(f"Reads back wrong, so writing again: {', '.join(damaged)}")
        changes = plan.make_plan(drive, board, game, damaged)
        _apply(drive, changes)
        _require_right(drive, repl, changes.files)
    if repl and not spare.make_one_piece(drive, repl, functools.partial(_require_right, drive, repl)):
        say(spare.IN_PIECES)
    for step in changes.finish:
        do(drive, step)
        if isinstance(step, Rename):
            say(f"Gave your {step.to} back, since it is no longer in the game's way.")
    _require_right(drive, repl, {ENTRY: game[ENTRY]})


def _apply(drive: Drive, changes: Plan) -> None:
    if not changes.steps:
        say("Nothing to write: the drive is up to date.")
        return
    # Small files are slow too: each costs the board a few sectors of flash.
    weights = [8192 + (len(step.content) if isinstance(step, Write) else 0) for step in changes.steps]
    kept: list[Rename] = []
    try:
        with click.progressbar(length=sum(weights), label="Copying", item_show_func=_label) as bar:
            for step, weight in zip(changes.steps, weights, strict=True):
                do(drive, step)
                kept += [step] if isinstance(step, Rename) else []
                bar.update(weight, step.path)
    finally:  # the next run will not know what this one moved
        for step in kept:
            say(f"Kept your {step.path} as {drive.root / step.to}.")
    written = {step.path for step in changes.steps if isinstance(step, Write)} - {ENTRY, manifest.NAME}
    removed = sum(isinstance(step, Remove) for step in changes.steps)
    say(f"Wrote {len(written)} of {len(changes.files)} files, and removed {removed}.")


def _label(path: str | None) -> str:
    return printable(path or "")


def _wrong(drive: Drive, repl: Repl | None, files: Mapping[str, bytes], patience: float) -> list[str]:
    if repl is None:
        return [path for path, content in files.items() if drive.read(path) != content]
    wanted = {path: zlib.crc32(content) for path, content in files.items()}
    wrong, deadline = list(files), time.monotonic() + patience
    while wrong := [path for path, crc in repl.checksums(wrong).items() if crc != wanted[path]]:
        if time.monotonic() >= deadline:
            break
        time.sleep(patience / 25)
    return wrong


def _require_right(drive: Drive, repl: Repl | None, files: Mapping[str, bytes]) -> None:
    if wrong := _wrong(drive, repl, files, SETTLE_SECONDS):
        more = f" and {len(wrong) - 1} more" if len(wrong) > 1 else ""
        raise Failure(
            f"{wrong[0]}{more} did not reach the board as written. Eject {drive.root}, plug the board back "
            f"in and run `spit flash` again.{system_bug()}"
        )
