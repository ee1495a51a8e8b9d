"""The silkscreen: what goes where, and which way round."""

from math import copysign
from typing import NamedTuple

from hardware.generator import design
from hardware.generator.design import (
    DIODE,
    HOLDER,
    LAMP,
    LEADS,
    PICO,
    PIEZO,
    POWER,
    RESET,
    RESISTOR,
    SOCKET,
    Point,
)
from host_tools.languages.catalogue import SEAT_NAMES
from spit.boards import Board


class Words(NamedTuple):
    text: str
    at: Point
    size: float = 1.0
    turn: int = 0
    underneath: bool = False


def words(board: Board) -> list[Words]:
    top = [
        Words("Spit", (19, -16), 5),
        Words(f"{design.NAME}, revision {design.REVISION}", (19, -10.2), 1.3),
        Words("The panel goes over this side,\nglass up, with its pins in J1.", (19, -6), 1.3),
        Words("The Pico goes on the OTHER side.\nSolder its pins from this one.", (-37, -3), 1.3),
        Words("J1 PANEL", (SOCKET[0] + 3.4, -6), 1.3, 90),
        Words("R1 3.3k", (RESISTOR[0] + 0.6, RESISTOR[1] + 6), 0.9),
        Words(f"D2: long leg\nthis end, tip\n{design.LAMP_MM} mm up", (LAMP[0] - 1.6, LAMP[1] - 5), 0.8),
    ]
    for index, name in enumerate(design.PANEL_PINS):
        top.append(Words(name, (SOCKET[0] - 5.6, (6.5 - index) * design.PITCH), 0.9))
    for x, y in design.PANEL_SCREWS:
        top.append(Words("spacer", (x, y - copysign(4.3, y)), 0.9))
    for key, button in zip(design.keys(board), board.buttons, strict=True):
        x, y = key.at
        beyond = y + (8.9 if y > 0 else -8.9)
        top.append(Words(f"{key.ref} {design.key_name(button)}", (x, beyond), 0.9, 180 * button.seat))
    for seat, name in enumerate(SEAT_NAMES):
        top.append(Words(f"{name.upper()} SEAT", (0, 28.6 - 57.2 * seat), 1.3, 180 * seat))

    under = [
        Words("U1 PICO\npins into the board,\nchip facing you", (PICO[0] + 3, 0), 1.3),
        Words("USB", (PICO[0] - 18, 0), 1.5, 90),
        Words("BT1: THREE AA CELLS\n\nStick the holder here\nwith foam tape.", HOLDER, 1.8),
        Words("BZ1 PIEZO\neither way", (PIEZO[0] + 12.5, PIEZO[1])),
        Words("SW15 RESET", (RESET[0], RESET[1] - 4.9), 0.9),
        Words("SW16 POWER", (POWER[0] + 3.6, POWER[1]), 0.9, 90),
        Words("D1: band\nto the Pico", (DIODE[0] + 2.4, DIODE[1] + 9.2), 0.8),
        Words("+\nRED", (LEADS[0] - 2.3, LEADS[1] - 3.2), 0.9),
        Words("-\nBLACK", (LEADS[0] + 2.5, LEADS[1] - 3.2), 0.9),
        Words("BT1 leads", (LEADS[0] + 9, LEADS[1])),
        Words("The 14 switches and J1\ngo on the OTHER side.", (HOLDER[0], 18), 1.3),
    ]
    return top + [line._replace(underneath=True) for line in under]


def outlines() -> list[tuple[Point, Point, bool]]:
    """The corners of each box, and whether it is underneath."""
    (x, y), (width, depth) = HOLDER, design.HOLDER_SIZE
    return [((x - width / 2, y - depth / 2), (x + width / 2, y + depth / 2), True)]
