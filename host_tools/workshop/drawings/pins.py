"""What each of the Pico's pins is wired to."""

from typing import NamedTuple

from host_tools.languages.catalogue import SEAT_NAMES
from host_tools.workshop.drawings.svg import INK
from spit.boards import Board
from spit.play.roles import LEFT, RIGHT
from spit.screens.colours import PILE_COLOURS

# The Pico's and the Pico 2's pins from 1 to 40: down the left side and up the right, with USB at the top.
_HEADER = """GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"""
PINS = dict(enumerate(_HEADER.split(), 1))
NUMBERS = {name: number for number, name in PINS.items() if name != "GND"}
SEAT_GROUNDS, PANEL_GROUND, PIEZO_GROUND, BATTERY_GROUND = (8, 18), 23, 28, 38


class WiredButton(NamedTuple):
    pin: str
    seat: int
    place: str
    cap: str
    colour: str
    x: int
    y: int


def buttons_of(board: Board) -> list[WiredButton]:
    centres = {LEFT: "left centre", RIGHT: "right centre"}
    return [
        WiredButton(pin, seat, centres[role], "black", INK, x, y)
        if role in centres
        else WiredButton(pin, seat, f"pile {role + 1}", name, f"#{PILE_COLOURS[role]:06x}", x, y)
        for pin, name, seat, role, _, x, y in board.buttons
    ]


def panel_wires(board: Board) -> dict[int, str]:
    signals = {
        board.dc: "DC (or RS)",
        board.cs: "CS",
        board.sck: "SCK (or CLK, SCL)",
        board.mosi: "MOSI (or DIN, SDA)",
        board.backlight: "BL (or LED, LITE)",
        board.reset: "RST (or RES)",
    }
    return {NUMBERS[pin]: name for pin, name in signals.items()} | {PANEL_GROUND: "GND"}


def pin_table(board: Board) -> str:
    wires = {NUMBERS[b.pin]: f"{SEAT_NAMES[b.seat]} seat: {b.place}, {b.cap} cap" for b in buttons_of(board)}
    for name, number in zip(SEAT_NAMES, SEAT_GROUNDS, strict=True):
        wires[number] = f"{name} seat: the other side of every button"
    wires |= {number: f"Panel: {name}" for number, name in panel_wires(board).items()}
    wires |= {
        NUMBERS["3V3"]: "Panel: VCC (or VIN)",
        NUMBERS[board.piezo]: "Piezo: +",
        PIEZO_GROUND: "Piezo: the other leg",
        NUMBERS["VSYS"]: "Battery, if any: the diode's banded end",
        BATTERY_GROUND: "Battery, if any: the black lead",
    }
    rows = [f"| {number} | {PINS[number]} | {wires[number]} |" for number in sorted(wires)]
    return "\n".join(["| Pin | Name | Goes to |", "|---|---|---|", *rows])
