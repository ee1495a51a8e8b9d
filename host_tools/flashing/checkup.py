"""Examines a board for `spit doctor`. It writes nothing, and does not interrupt a game."""

import ast
import codecs
import enum
from collections.abc import Iterator

from host_tools.art.theme import ON_A_DRIVE
from host_tools.boards import BOARDS, OWN
from host_tools.boards.own import recall
from host_tools.flashing import (
    boot_out,
    devices,
    install,
    manifest,
    matching,
    notice,
    plan,
    port,
    settings,
    settings_check,
    spare,
    theme_choice,
    unlock,
)
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import GAME, Drive
from host_tools.flashing.manifest import Manifest
from host_tools.flashing.ownership import Survey
from host_tools.flashing.steps import Rename
from host_tools.packing import building, readme
from host_tools.plumbing.errors import Failure
from host_tools.record.log.lines import Line
from spit import VERSION


class Verdict(enum.Enum):
    OK = enum.auto()
    NOTE = enum.auto()
    FAULT = enum.auto()


OK, NOTE, FAULT = Verdict
Findings = Iterator[tuple[Verdict, str]]  # the words include any cure
FLASH = "Run `spit flash`."
ANOTHERS = (
    "The drive is mounted for another user, so reading it could restart a match. "
    "Mount it with the option noatime, or with uid= and your own number."
)


def examine(device: Device, own: str | None) -> Findings:
    """Yields each finding about a board. `own` is the id of a board file that the user has given."""
    if device.bootloader:
        yield FAULT, f"CircuitPython is not running. {matching.advice(device, None)}"
        return
    if device.unread:
        yield FAULT, ANOTHERS
        return
    checks = (
        [_circuitpython(device), _drive(device), _game(device, own)] if device.drive else [_drive(device)]
    )
    for findings in (*checks, _port(device)):
        try:
            yield from findings
        except Failure as failure:
            yield FAULT, failure.message
        except OSError as error:
            yield FAULT, devices.drive_of(device).explain(error)


def _circuitpython(device: Device) -> Findings:
    boot = device.boot
    if crash := [line for line in boot.output if Line(line).is_crash]:
        yield NOTE, f"boot.py failed at the last reset: {crash[-1].strip()}."
    boot_out.require_recent(boot.major)
    if boot.version:
        yield OK, f"CircuitPython {boot.version} for {boot.board_id or 'an unnamed board'}."
    else:
        yield FAULT, f"{boot_out.NAME} gives no CircuitPython version. Plug the board in again."


def _drive(device: Device) -> Findings:
    drive = devices.drive_of(device)
    if drive.writable():
        yield OK, f"The drive is writable, with {drive.free() // 1024} KB free."
    elif device.port and unlock.may_be_locked_by_the_board(device):
        yield FAULT, "The board offers its drive read-only. `spit flash` gets it back through the port."
    else:
        drive.require_writable()


def _game(device: Device, own: str | None) -> Findings:
    drive = devices.drive_of(device)
    found = Survey(drive)
    if found.is_unfinished():
        yield FAULT, notice.PROBLEM
    elif installed := found.installed:
        known = installed.board in BOARDS or (installed.board == own and own in OWN)
        if installed.own_board and not known:
            known = recall(installed.board, installed.own_board) == installed.board
        yield from _settings(device, drive, installed.board if known else None)
        yield from _installed(device, drive, found, installed, known)
    elif found.has_game() or drive.has(manifest.NAME):
        yield FAULT, f"{manifest.LOST} {FLASH}"
    else:
        yield FAULT, f"Spit is not installed. {FLASH}"


def _settings(device: Device, drive: Drive, board: str | None) -> Findings:
    content = drive.read_settings()
    for slip in settings_check.ignored(content, device.boot):
        yield FAULT, slip
    if problem := settings_check.problem(content, board, device.boot):
        yield FAULT, f"{problem} Correct {settings.NAME}."


def _installed(device: Device, drive: Drive, found: Survey, installed: Manifest, known: bool) -> Findings:
    name = f"Spit {installed.version} for {installed.board}"
    contents = {path: drive.read(path) for path in installed.files}
    changed = [p for p, got in contents.items() if got is None or manifest.digest(got) != installed.files[p]]
    source = not any(path.endswith(".mpy") for path in installed.files)
    edited = [path for path in changed if source and path in found.edited and _is_an_edit(contents[path])]
    theme = theme_choice.theme_on(drive)
    if ON_A_DRIVE in changed and contents[ON_A_DRIVE]:
        yield NOTE, f"You have edited {ON_A_DRIVE}. `spit flash` paints the game from it."
        return
    if bad := [path for path in changed if path not in (*edited, readme.NAME)]:
        yield FAULT, f"{name} has missing or changed files: {_some(bad)}. {FLASH}"
        return
    if left := sorted(filter(found.is_stray, found.ours + found.edited)):
        yield FAULT, f"{name} lies among files of another install: {_some(left)}. {FLASH}"
        return
    if source:  # the owner's own modules
        edited += [
            path
            for path in drive.walk(GAME)
            if path.endswith(".py") and found.is_stray(path) and "/." not in path
        ]
    yield OK, f"{name} is installed{'' if edited else ' and whole'}."
    yield from _edits(drive, edited)
    if not known:
        yield NOTE, "To check its pins, and that it is current, give its board file with --board."
        return
    matching.require_possible(installed.board, device.boot.board_id, device.boot.chip)
    for warning in matching.warnings(device.boot, installed.board):
        yield NOTE, warning
    if not source and not building.can_compile():
        yield NOTE, "This computer has no mpy-cross, so it cannot tell whether that is current."
        return
    game = install.game_files(installed.board, device.boot.major, source, install.BYTECODE, theme)
    changes = plan.make_plan(drive, installed.board, game)
    if in_the_way := [
        step.path for step in changes.steps if isinstance(step, Rename) and step.path not in changed
    ]:
        yield FAULT, f"In the game's way: {_some(in_the_way)}. `spit flash` keeps them under other names."
    elif installed.files != manifest.of(installed.board, game).files or installed.version != VERSION:
        yield FAULT, f"It is not current: it differs from this computer's Spit {VERSION}. {FLASH}"
    elif not spare.is_whole(drive):
        yield FAULT, f"The saves have no spare copy, so a power cut could lose them. {FLASH}"
    elif settings.board_in(now := drive.read_settings()) and now != changes.files[settings.NAME]:
        yield FAULT, f'The board may not find SPIT_BOARD = "{installed.board}" in settings.toml. {FLASH}'
    else:
        yield OK, "It is current."


def _is_an_edit(content: bytes | None) -> bool:
    """Whether a person changed it. A write that was cut leaves it empty, or with zeros from the flash."""
    return bool(content) and b"\0" not in (content or b"")


def _edits(drive: Drive, edited: list[str]) -> Findings:
    if edited:
        yield NOTE, f"You have edited {_some(edited)}. A flash would lose none of that: see {readme.NAME}."
    for path in edited:
        content = drive.read(path) or b""
        if content.startswith(codecs.BOM_UTF8):
            yield FAULT, f"The board cannot read {path}. Save it as UTF-8 with no byte-order mark."
        try:
            ast.parse(content)
        except SyntaxError as error:
            yield FAULT, f"{path}, line {error.lineno}: {error.msg}. Correct it."
        except (ValueError, RecursionError, MemoryError):
            yield FAULT, f"{path} cannot be read as Python. Correct it."


def _some(paths: list[str]) -> str:
    return ", ".join(paths[:3]) + (f" and {len(paths) - 3} more" if paths[3:] else "")


def _port(device: Device) -> Findings:
    if device.port:
        port.open_once(device.port).close()
        if sharers := port.sharers(device.port):
            yield FAULT, port.shared(device.port, sharers).message
        else:
            yield OK, f"You may open {device.port}, and it is free."
    elif any(each.serial == device.boot.uid and each.twins for each in devices.consoles()):
        yield NOTE, "Another board has the same UID, so its port cannot be told. Give --port to use one."
    else:
        yield (
            FAULT,
            "No serial port has this board's UID. Replug it, and check that boot.py leaves usb_cdc on.",
        )
