"""Installs CircuitPython through a board's UF2 bootloader."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from host_tools.boards import BOARDS, hardware
from host_tools.boards.hardware import HARDWARE
from host_tools.errors import Failure, printable
from host_tools.flashing import devices, download, port
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import write_through
from host_tools.flashing.uf2 import FLASH, Uf2, chip_in

FLUSH_SECONDS = 1.5  # the board writes out its cache once a second, and not on its way to the bootloader
RETURN_SECONDS = 60.0
PORT_SECONDS = 10.0
BY_HAND = "hold BOOTSEL while you plug a Pico in, or press a PyBadge's reset twice"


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
    """Another board's build may keep its drive elsewhere in flash, so this is never guessed."""
    ids = (
        candidates(device, board)
        if device.bootloader
        else [device.boot.board_id] * bool(device.boot.board_id)
    )
    if named or len(ids) == 1:
        return named or ids[0]
    if not ids:
        raise Failure(f"Found {device}, which is not hardware for {board or 'Spit'}. {advice(device, board)}")
    if not devices.can_ask():
        raise Failure(
            f"Found {device}. Say which it is with --hardware ({', '.join(ids)}) and add --download, or give "
            f"--uf2 a file such as {download.address(ids[0])}."
        )
    return ask_hardware(ids)


def ask_hardware(ids: list[str]) -> str:
    titles = [HARDWARE[name].title if name in HARDWARE else name for name in ids]
    return ids[devices.ask("Which of these is it built on?", titles, "--hardware")]


def check_pairing(uf2: Uf2, board: str | None, hardware_id: str | None) -> None:
    if hardware_id and not uf2.is_for(hardware_id):
        raise Failure(f"The UF2 is for the {uf2.name}, not {hardware_id}. Check --uf2 and --hardware.")
    if board and (why := hardware.obstacle(BOARDS[board], uf2.hardware_id, uf2.chip)):
        raise Failure(f"The UF2 is for the {uf2.name}, on which {board} does not run: {why}. Check --board.")


def check(device: Device, uf2: Uf2, board: str | None, hardware_id: str | None) -> None:
    chip, running = chip_in(device.bootloader or device.boot.chip), device.boot.board_id
    if chip and chip != uf2.chip:
        cure = "Leave out --uf2 and --hardware, and `spit flash --download` fetches the right one."
        raise Failure(f"The UF2 is for {uf2.chip or 'another chip'}, and the board's chip is {chip}. {cure}")
    # Another board's build may keep its drive elsewhere in flash, and would format it.
    if running and not uf2.is_for(running):
        raise Failure(
            f"The UF2 is for the {uf2.name}, and this board is a {running}. Download that board's, or, to "
            f"install this one anyway, {BY_HAND}."
        )
    if uf2.hardware_id and max(uf2.blocks) >= FLASH + HARDWARE[uf2.hardware_id].drive_at:
        raise Failure(
            "The UF2 holds a drive too, and would replace this board's. If that is what you want, "
            f"{BY_HAND}, and drop the file on it."
        )
    check_pairing(uf2, board, hardware_id)
    if not device.bootloader and not device.port:
        raise Failure(f"Found no serial port through which to start the bootloader. Instead, {BY_HAND}.")


def install(device: Device, uf2: Uf2) -> Device:
    """Returns the board once it is back, running that CircuitPython."""
    uid = device.boot.uid or device.serial
    near = devices.unlisted(device.drive)
    before = devices.connected(near)
    loader = device if device.bootloader else _enter(device, before, near)
    others = {(each.drive, each.boot.uid) for each in before if each.drive != device.drive}
    assert loader.drive
    click.echo(printable(f"Copying CircuitPython {uf2.version} to {loader.drive}."))
    trouble = ""
    try:
        write_through(loader.drive / "firmware.uf2", uf2.content)
    except OSError as error:  # the drive vanishes at the end of a good copy too, so only the return tells
        trouble = f" The copy ended with: {error.strerror}."

    def returned(each: Device) -> bool:
        new = (each.drive, each.boot.uid) not in others
        return new and uid in ("", each.boot.uid) and each.boot.version == uf2.version

    back = wait_for(returned, RETURN_SECONDS, near)
    if back is None:
        raise Failure(
            f"The board did not come back with CircuitPython {uf2.version}.{trouble} "
            "Mount its drive if your system does not, and run `spit flash` without --uf2."
        )
    back = wait_for(lambda each: returned(each) and bool(each.port), PORT_SECONDS, near) or back
    # A port that no listing knows can only be found again by the name that the user gave.
    return back if back.port or device.serial else replace(back, port=device.port)


def _enter(device: Device, before: list[Device], near: Path | None) -> Device:
    click.echo("Restarting the board in its bootloader.")
    time.sleep(FLUSH_SECONDS)
    # Dropping DTR at 1200 baud is the signal. The port may vanish at once.
    with contextlib.suppress(*port.PORT_ERRORS), port.open_port(device.port, baud=1200) as console:
        console.dtr = False
    loader = wait_for(lambda each: bool(each.bootloader) and each not in before, RETURN_SECONDS, near)
    if loader is None:
        raise Failure(f"The bootloader's drive did not appear. Mount it, or {BY_HAND}, and try again.")
    return loader


def port_of(device: Device) -> str:
    """After a reset, when the port may come later than the drive."""
    deadline = time.monotonic() + PORT_SECONDS
    while not (name := devices.port_now(device)) and time.monotonic() < deadline:
        time.sleep(2 * port.POLL_SECONDS)
    return name


def wait_for(wanted: Callable[[Device], bool], seconds: float, near: Path | None) -> Device | None:
    deadline = time.monotonic() + seconds
    while not (found := list(filter(wanted, devices.connected(near)))) and time.monotonic() < deadline:
        time.sleep(2 * port.POLL_SECONDS)
    if len(found) > 1:
        raise Failure("Two boards appeared at once. Unplug the other one and try again.")
    return found[0] if found else None
