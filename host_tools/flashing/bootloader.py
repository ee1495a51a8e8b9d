"""Installs CircuitPython through a board's UF2 bootloader."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import replace

import click

from host_tools.boards import BOARDS
from host_tools.errors import Failure, printable
from host_tools.flashing import devices, port
from host_tools.flashing.devices import Device
from host_tools.flashing.drive import write_through
from host_tools.flashing.uf2 import Uf2, chip_in

RECOMMENDED = "10.0.0"  # the newest that the game has been run on
DOWNLOAD = (
    "https://downloads.circuitpython.org/bin/{id}/en_US/adafruit-circuitpython-{id}-en_US-{version}.uf2"
)
# An RP bootloader names only its chip. Other bootloaders name the board.
RP_CHIPS = {
    "raspberry_pi_pico": "RP2040",
    "raspberry_pi_pico_w": "RP2040",
    "pimoroni_picosystem": "RP2040",
    "raspberry_pi_pico2": "RP2350",
    "raspberry_pi_pico2_w": "RP2350",
}
FLUSH_SECONDS = 1.5  # the board writes out its cache once a second, and not on its way to the bootloader
RETURN_SECONDS = 60.0
PORT_SECONDS = 10.0
BY_HAND = "hold BOOTSEL while you plug a Pico in, or press a PyBadge's reset twice"


def advice(device: Device, board: str | None) -> str:
    """Which file a board in its bootloader needs."""
    chip, model = chip_in(device.bootloader), device.bootloader.lower()
    known = dict.fromkeys(name for each in ([board] if board else BOARDS) for name in BOARDS[each].runs_on)
    ids = [name for name in known if RP_CHIPS.get(name) == chip or name in model]
    if not ids:
        return "Download its CircuitPython from https://circuitpython.org/downloads and give it with --uf2."
    others = f" For a {' or a '.join(ids[1:])}, put that in place of {ids[0]}." if ids[1:] else ""
    url = DOWNLOAD.format(id=ids[0], version=RECOMMENDED)
    return f"Download {url} and run `spit flash --uf2` with that file.{others}"


def check(device: Device, uf2: Uf2, board: str | None) -> None:
    chip, hardware = chip_in(device.bootloader or device.boot.chip), device.boot.board_id
    if chip and chip != uf2.chip:
        cure = advice(device, board) if device.bootloader else "Download this board's own."
        raise Failure(f"The UF2 is for {uf2.chip or 'another chip'}, and the board's chip is {chip}. {cure}")
    # Another board's build may keep its drive elsewhere in flash, and would format it.
    if hardware and not uf2.is_for(hardware):
        raise Failure(
            f"The UF2 is for the {uf2.name}, and this board is a {hardware}. Download that board's, or, to "
            f"install this one anyway, {BY_HAND}."
        )
    fits = [name for name, each in BOARDS.items() if any(map(uf2.is_for, each.runs_on))]
    if board and fits and board not in fits:
        raise Failure(f"The UF2 is for the {uf2.name}, on which {board} does not run. Check --board.")
    if not device.bootloader and not device.port:
        raise Failure(f"Found no serial port through which to start the bootloader. Instead, {BY_HAND}.")


def install(device: Device, uf2: Uf2) -> Device:
    """Returns the board once it is back, running that CircuitPython."""
    uid = device.boot.uid or device.serial
    before = devices.connected()
    loader = device if device.bootloader else _enter(device, before)
    others = {(each.drive, each.boot.uid) for each in before if each.drive != device.drive}
    assert loader.drive
    click.echo(printable(f"Copying CircuitPython {uf2.version} to {loader.drive}."))
    trouble = ""
    try:
        write_through(loader.drive / "firmware.uf2", uf2.content)
    except OSError as error:  # the drive vanishes at the end of a good copy too, so only the return tells
        trouble = f" The copy ended with: {error.strerror}."

    def returned(each: Device) -> bool:
        same = each.boot.uid == uid if uid else (each.drive, each.boot.uid) not in others
        return same and each.boot.version == uf2.version

    back = _wait_for(returned, RETURN_SECONDS)
    if back is None:
        raise Failure(
            f"The board did not come back with CircuitPython {uf2.version}.{trouble} "
            "Mount its drive if your system does not, and run `spit doctor`."
        )
    back = _wait_for(lambda each: returned(each) and bool(each.port), PORT_SECONDS) or back
    # A port that no listing knows can only be found again by the name that the user gave.
    return back if back.port or device.serial else replace(back, port=device.port)


def _enter(device: Device, before: list[Device]) -> Device:
    click.echo("Restarting the board in its bootloader.")
    time.sleep(FLUSH_SECONDS)
    # Dropping DTR at 1200 baud is the signal. The port may vanish at once.
    with contextlib.suppress(*port.PORT_ERRORS), port.open_port(device.port, baud=1200) as console:
        console.dtr = False
    loader = _wait_for(lambda each: bool(each.bootloader) and each not in before, RETURN_SECONDS)
    if loader is None:
        raise Failure(f"The bootloader's drive did not appear. Mount it, or {BY_HAND}, and try again.")
    return loader


def _wait_for(wanted: Callable[[Device], bool], seconds: float) -> Device | None:
    deadline = time.monotonic() + seconds
    while not (found := list(filter(wanted, devices.connected()))) and time.monotonic() < deadline:
        time.sleep(2 * port.POLL_SECONDS)
    if len(found) > 1:
        raise Failure("Two boards appeared at once. Unplug the other one and try again.")
    return found[0] if found else None
