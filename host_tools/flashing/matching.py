"""Settles which handheld and which hardware a board is, and whether the two go together."""

from collections.abc import Collection

from host_tools.boards import BOARDS, hardware, own
from host_tools.boards.hardware import HARDWARE
from host_tools.flashing import boot_out, download, manifest, settings
from host_tools.flashing.devices import Device, drive_of
from host_tools.flashing.drive import GAME, Drive
from host_tools.flashing.uf2 import Uf2, chip_in
from host_tools.packing.linking.overlays import MARK
from host_tools.plumbing import terminal
from host_tools.plumbing.errors import Failure, printable


def boards_for(boot: boot_out.BootOut) -> list[str]:
    """The handhelds that are made for this hardware, or failing that any that may work."""
    possible = _possible(boot.board_id, boot.chip)
    return [name for name in possible if hardware.made_for(BOARDS[name], boot.board_id)] or possible


def _possible(hardware_id: str, chip: str, pins: Collection[str] = ()) -> list[str]:
    return [name for name, each in BOARDS.items() if not hardware.obstacle(each, hardware_id, chip, pins)]


def require_possible(board: str, hardware_id: str, chip: str = "", pins: Collection[str] = ()) -> None:
    if why := hardware.obstacle(BOARDS[board], hardware_id, chip, pins):
        others = _possible(hardware_id, chip, pins)
        cure = f"Choose with --board: {', '.join(others)}, or" if others else "Give --board"
        raise Failure(
            f"{board} does not run on this {hardware_id or 'board'}: {why}. {cure} a board file for it."
        )


def warnings(boot: boot_out.BootOut, board: str) -> list[str]:
    found = []
    if boot.board_id and not hardware.made_for(BOARDS[board], boot.board_id):
        found.append(f"{board} was not made for {boot.board_id}, so its pins may not be there.")
    if fault := boot.known_fault:
        found.append(f"{fault} `spit flash --download` installs {download.RECOMMENDED}.")
    return found


def which_board(device: Device, named: str | None) -> str:
    drive, possible = drive_of(device), boards_for(device.boot)
    remembered, installed = ("", None) if named else _remembered(drive)
    if installed and installed.own_board:
        named = own.recall(installed.board, installed.own_board)
    if named or not possible:
        require_possible(named or "duel", device.boot.board_id, device.boot.chip)
        return named or "duel"
    if remembered in possible:
        return remembered
    if remembered not in BOARDS and _has_board_file(drive, remembered):
        raise Failure(
            f"This drive was flashed with your own board file, '{remembered[:40]}'. Give it with --board."
        )
    if len(possible) == 1:
        return possible[0]
    doubt = f"The drive names the board '{remembered[:40]}', which this cannot be. " if remembered else ""
    choices = [f"{name} ({BOARDS[name].title})" for name in possible]
    return possible[terminal.ask(printable(f"{doubt}Which handheld is this?"), choices, "--board")]


def _remembered(drive: Drive) -> tuple[str, manifest.Manifest | None]:
    """The board that the drive names, and the manifest if that is for the same one."""
    name, installed = settings.board_in(drive.read_settings()), manifest.on(drive)
    # A zip leaves the name and the file of the board before it.
    if installed and (name in ("", installed.board) or _has_board_file(drive, name)):
        return installed.board, installed
    return name, None


def _has_board_file(drive: Drive, board: str) -> bool:
    return any(drive.has(f"{GAME}boards/{board}{ending}") for ending in (".py", ".mpy", f"{MARK}.mpy"))


def candidates(device: Device, board: str | None) -> list[str]:
    """What a board in its bootloader may be. An RP bootloader names only its chip, and others the board."""
    chip, model = chip_in(device.bootloader), device.bootloader.lower()
    ids = hardware.hardware_for(BOARDS[board]) if board else list(HARDWARE)
    if chip.startswith("RP"):
        return [name for name in ids if name not in HARDWARE or HARDWARE[name].chip == chip]
    return [name for name in ids if name in model]


def advice(device: Device, board: str | None) -> str:
    if ids := candidates(device, board):
        return f"Download {download.address(ids[0])} for a {ids[0]}, or let `spit flash` fetch the right one."
    return "Name its CircuitPython with --hardware, or give the file with --uf2, and check --board."


def which_hardware(device: Device, board: str | None, named: str | None) -> str:
    """CircuitPython's id for it. It is never guessed: a wrong build could format the drive."""
    running = [device.boot.board_id] if device.boot.board_id else []
    ids = candidates(device, board) if device.bootloader else running
    if named or len(ids) == 1:
        return named or ids[0]
    if not ids:
        raise Failure(f"Found {device}, which is not hardware for {board or 'Spit'}. {advice(device, board)}")
    if not terminal.can_ask():
        raise Failure(
            f"Found {device}. Say which it is with --hardware ({', '.join(ids)}) and add --download, or give "
            f"--uf2 a file such as {download.address(ids[0])}."
        )
    return ask_hardware(ids)


def ask_hardware(ids: list[str]) -> str:
    titles = [HARDWARE[name].title if name in HARDWARE else name for name in ids]
    return ids[terminal.ask("Which of these is it built on?", titles, "--hardware")]


def check_pairing(uf2: Uf2, board: str | None, hardware_id: str | None) -> None:
    if hardware_id and not uf2.is_for(hardware_id):
        raise Failure(f"The UF2 is for the {uf2.name}, not {hardware_id}. Check --uf2 and --hardware.")
    if board and (why := hardware.obstacle(BOARDS[board], uf2.hardware_id, uf2.chip)):
        raise Failure(f"The UF2 is for the {uf2.name}, on which {board} does not run: {why}. Check --board.")
