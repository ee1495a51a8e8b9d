"""Puts the game on a board that has CircuitPython: check, hold, copy, verify, start."""

import time
import zlib
from collections.abc import Collection, Mapping

import click

from host_tools.boards import BOARDS, hardware
from host_tools.errors import Failure, printable
from host_tools.flashing import boot_out, devices, download, notice, plan, proofread, settings
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import SAFE_MODE, Drive, system_bug
from host_tools.flashing.plan import Keep, Plan, Remove, Step, Write
from host_tools.flashing.repl import Repl
from host_tools.packing import payload

COMPILED_FOR = (9, 10)  # the versions of CircuitPython on which our .mpy files have been run
MPY_HEADER = b"C\x06"
SETTLE_SECONDS = 25.0  # some systems finish a write long after they say so


def say(text: str) -> None:
    click.echo(printable(text))


def drive_of(device: Device) -> Drive:
    if device.drive is None:
        raise Failure(
            f"The board on {device.port} has no mounted drive. Mount it, or name it with --drive. If boot.py "
            f"hides the drive, `spit flash` gets it back through the port. Failing that, {SAFE_MODE}."
        )
    return Drive(device.drive)


def boards_for(boot: boot_out.BootOut) -> list[str]:
    """The handhelds that are made for this hardware, or failing that any that may work."""
    possible = [
        name for name, each in BOARDS.items() if not hardware.obstacle(each, boot.board_id, boot.chip)
    ]
    return [name for name in possible if hardware.made_for(BOARDS[name], boot.board_id)] or possible


def require_possible(board: str, hardware_id: str, chip: str = "", pins: Collection[str] = ()) -> None:
    if why := hardware.obstacle(BOARDS[board], hardware_id, chip, pins):
        others = [
            name for name, each in BOARDS.items() if not hardware.obstacle(each, hardware_id, chip, pins)
        ]
        cure = f"Choose with --board: {', '.join(others)}, or" if others else "Give --board"
        raise Failure(
            f"{board} does not run on this {hardware_id or 'board'}: {why}. {cure} a board file for it."
        )


def warnings(boot: boot_out.BootOut, board: str) -> list[str]:
    found = []
    if boot.board_id and not hardware.made_for(BOARDS[board], boot.board_id):
        found.append(f"{board} was not made for {boot.board_id}, so its pins may not be there.")
    if boot.chip.lower().startswith("samd") and (9, 2, 5) <= boot.release <= (10, 0, 1):
        found.append(
            f"CircuitPython {boot.version} has an SPI fault on this chip, which can garble the screen. "
            f"`spit flash --download` installs {download.RECOMMENDED}."
        )
    return found


def which_board(device: Device, named: str | None) -> str:
    drive, possible = drive_of(device), boards_for(device.boot)
    if named or not possible:
        require_possible(named or "duel", device.boot.board_id, device.boot.chip)
        return named or "duel"
    remembered = settings.board_in(plan.read_settings(drive))
    if not remembered and (installed := plan.read_manifest(drive)):
        remembered = installed.board
    if remembered in possible:
        return remembered
    if remembered not in BOARDS and any(drive.has(f"spit/boards/{remembered}{end}") for end in plan.TWINS):
        raise Failure(
            f"This drive was flashed with your own board file, '{remembered[:40]}'. Give it with --board."
        )
    if len(possible) == 1:
        return possible[0]
    doubt = f"The drive names the board '{remembered[:40]}', which this cannot be. " if remembered else ""
    choices = [f"{name} ({BOARDS[name].title})" for name in possible]
    return possible[devices.ask(printable(f"{doubt}Which handheld is this?"), choices, "--board")]


def game_files(board: str, major: int | None, source: bool) -> dict[str, bytes]:
    boot_out.require_recent(major)
    files = payload.files(board, major in COMPILED_FOR and not source)
    for path, content in files.items():
        if path.endswith(".mpy") and not content.startswith(MPY_HEADER):
            raise Failure(f"mpy-cross made a {path} that CircuitPython cannot load. Flash with --source.")
    return files


def install(device: Device, board: str, source: bool, dry_run: bool) -> None:
    drive = drive_of(device)

    def prepare(major: int | None) -> tuple[dict[str, bytes], Plan]:
        game = game_files(board, major, source)
        changes = plan.make_plan(drive, board, game)
        plan.check(drive, changes)
        return game, changes

    _introduce(device, board)
    content = settings.with_board(plan.read_settings(drive), board)
    for slip in proofread.ignored(content, device.boot):
        say(slip)
    if problem := proofread.problem(content, board, device.boot):
        raise Failure(f"The game would not start: {problem} Correct {drive.root / settings.NAME}.")
    if not source and not payload.can_compile():
        say("This computer has no mpy-cross, so the game goes as source, which starts more slowly.")
    game, changes = prepare(device.boot.major)
    if dry_run:
        show(changes.steps + changes.finish)
    elif not device.port:
        _copy(drive, board, game, changes, None)
        say("Verified on the drive. With no serial port, could not watch the start.")
    else:
        with Repl(device) as repl:
            repl.hold()
            if device.boot.board_id not in hardware.HARDWARE:
                require_possible(board, device.boot.board_id, pins=repl.pins())
            if repl.major != device.boot.major:  # boot_out.txt can be empty or out of date
                game, changes = prepare(repl.major)
            _copy(drive, board, game, changes, repl)
            say("Verified on the board. Restarting it.")
            say(f"Spit is running: {repl.start().rest}")


def _introduce(device: Device, board: str) -> None:
    boot = device.boot
    say(f"{device}: CircuitPython {boot.version or 'of an unknown version'}, for {board}.")
    for warning in warnings(boot, board):
        say(warning)
    if boot.output:
        say("At the last reset, boot.py said:")
        for line in boot.output:
            say(f"  | {line}")


def show(steps: list[Step]) -> None:
    for step in steps:
        match step:
            case Write(path, content):
                say(f"write   {path} ({len(content)} bytes)")
            case Remove(path):
                say(f"remove  {path}")
            case Keep(path, to):
                say(f"keep    {path} as {to}")
    say("A dry run: nothing was changed." if steps else "Nothing to write: the drive is up to date.")


def _copy(drive: Drive, board: str, game: dict[str, bytes], changes: Plan, repl: Repl | None) -> None:
    _apply(drive, changes)
    if damaged := _wrong(drive, repl, changes.files, SETTLE_SECONDS if changes.steps else 0):
        say(f"Reads back wrong, so writing again: {', '.join(damaged)}")
        changes = plan.make_plan(drive, board, game, damaged)
        _apply(drive, changes)
        _require_right(drive, repl, changes.files)
    for step in changes.finish:
        do(drive, step)
    _require_right(drive, repl, {notice.NAME: None})


def _apply(drive: Drive, changes: Plan) -> None:
    if not changes.steps:
        say("Nothing to write: the drive is up to date.")
        return
    # Small files are slow too: each costs the board a few sectors of flash.
    weights = [8192 + (len(step.content) if isinstance(step, Write) else 0) for step in changes.steps]
    kept: list[Keep] = []
    try:
        with click.progressbar(length=sum(weights), label="Copying", item_show_func=_label) as bar:
            for step, weight in zip(changes.steps, weights, strict=True):
                do(drive, step)
                kept += [step] if isinstance(step, Keep) else []
                bar.update(weight, step.path)
    finally:  # the next run will not know what this one moved
        for step in kept:
            lasting = (
                " What it set lasts until the board is unplugged." if step.path in plan.BOOT_FILES else ""
            )
            say(f"Kept your {step.path} as {drive.root / step.to}.{lasting}")
    written = [step for step in changes.steps if isinstance(step, Write) and step.path in changes.files]
    removed = sum(isinstance(step, Remove) for step in changes.steps)
    say(f"Wrote {len(written)} of {len(changes.files)} files, and removed {removed}.")


def _label(path: str | None) -> str:
    return printable(path or "")


def do(drive: Drive, step: Step) -> None:
    match step:
        case Write(path, content) | Keep(_, path, bytes(content)):
            drive.write(path, content)
        case Keep(path, to):
            drive.rename(path, to)
        case Remove(path):
            drive.remove(path)


def _wrong(drive: Drive, repl: Repl | None, files: Mapping[str, bytes | None], patience: float) -> list[str]:
    """The files that read back differently, where None is a file that should be gone."""
    if repl is None:
        return [path for path, content in files.items() if drive.read(path) != content]
    wanted = {path: None if content is None else zlib.crc32(content) for path, content in files.items()}
    wrong, deadline = list(files), time.monotonic() + patience
    while wrong := [path for path, crc in repl.checksums(wrong).items() if crc != wanted[path]]:
        if time.monotonic() >= deadline:
            break
        time.sleep(patience / 25)
    return wrong


def _require_right(drive: Drive, repl: Repl | None, files: Mapping[str, bytes | None]) -> None:
    if wrong := _wrong(drive, repl, files, SETTLE_SECONDS):
        more = f" and {len(wrong) - 1} more" if len(wrong) > 1 else ""
        raise Failure(
            f"{wrong[0]}{more} did not reach the board as written. Eject {drive.root}, plug the board back "
            f"in and run `spit flash` again.{system_bug()}"
        )
