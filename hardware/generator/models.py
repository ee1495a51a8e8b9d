"""The bought parts as simple solids, to try the case against and to draw."""

from typing import NamedTuple

from build123d import Compound, Shape

from hardware.generator import case, design
from hardware.generator.case import BOTTOM, GLASS, MIDDLE, PLUNGER, SEAM, USB
from hardware.generator.design import (
    DIODE,
    HOLDER,
    PANEL_X,
    PICO,
    PICO_ROWS,
    PIEZO,
    POWER,
    RESET,
    SOCKET,
)
from hardware.generator.reading import Pad
from hardware.generator.solids import block, funnel, lying_rod, rod
from spit.boards import Board

BLACK, STEEL, BRASS, WHITE = 0x2A2A2E, 0xC4C8CC, 0xD0A848, 0xF0ECE0
SPACER_MM, LEG_MM = 11, 2.5


class Model(NamedTuple):
    name: str
    shape: Shape
    colour: int


def _under(depth: float, start: float = 0) -> tuple[float, float]:
    return SEAM - start, SEAM - depth


def _screw(at: design.Point, z: float) -> Shape:
    """Countersunk, 10 mm long, with its head at z."""
    return funnel(at, 5.9, 3, z) + rod(at, 3, (z + 1, z + 10))


def bought(board: Board, pads: list[Pad]) -> list[Model]:
    (x, y), panel, usb = PICO, (PANEL_X, 0), PICO[0] - design.PICO_SIZE[0] / 2 - 1.3
    plate = block(MIDDLE, design.BOARD_SIZE, (SEAM, 0), design.BOARD_CORNER)
    rows: list[tuple[str, Shape, int]] = [
        (
            "board",
            plate - [rod(at, 3.2, (SEAM, 0)) for at in design.CASE_SCREWS + design.PANEL_SCREWS],
            0x1C6040,
        ),
        ("diode", lying_rod(DIODE, 2.7, 5.2, SEAM - 1.4), BLACK),
        ("diode", lying_rod((DIODE[0], DIODE[1] - 1.8), 2.8, 0.8, SEAM - 1.4), STEEL),
        ("diode", lying_rod(DIODE, 0.8, 10.2, SEAM - 1.4), STEEL),
        ("reset", block(RESET, (6, 6), _under(3.4)), STEEL),
        ("reset", rod(RESET, 3.5, _under(4.3)), WHITE),
        ("power", block(POWER, (4.4, 8.6), _under(4.7)), STEEL),
        ("power", block((POWER[0] - 4.2, POWER[1]), (4, 4), _under(3.4, 1.2)), BLACK),  # all of its travel
        ("piezo", rod(PIEZO, 12.2, _under(6.5)) - rod(PIEZO, 2, _under(6.5, 5)), BLACK),
        ("lamp", lying_rod(design.RESISTOR, 2.5, 6.3, 1.3), 0xC8A870),
        ("lamp", block(design.LAMP, (0.5, 3), (0, design.LAMP_MM - 5)), STEEL),
        ("lamp", rod(design.LAMP, 3.8, (design.LAMP_MM - 5, design.LAMP_MM - 4)), 0xFF2020),
        ("lamp", rod(design.LAMP, 3, (design.LAMP_MM - 4, design.LAMP_MM)), 0xFF2020),
        ("socket", block(SOCKET, (2.54, 36.1), (0, 8.5)), BLACK),
        ("pico", block(PICO, design.PICO_SIZE, _under(3.5, 2.5), 0.5), 0x20A050),
        ("pico", block(PICO, (7, 7), _under(4.5, 3.5)), BLACK),
        ("pico", block((usb + 2.9, y), (5.8, 8), _under(6.2, 3.5)), STEEL),
        ("pico", block(design.BOOTSEL, (4.2, 3.2), _under(6, 3.5), 1), WHITE),
        *(("pico", block((x, row), (50.8, 2.54), _under(2.5)), BLACK) for row in (-PICO_ROWS, PICO_ROWS)),
        ("plug", block((usb - 10, y), (20, 11.5), (USB - 4, USB + 4)), BLACK),
        ("panel", block(SOCKET, (2.54, 35.6), (8.5, SPACER_MM)), BLACK),
        ("panel", block(panel, (84, 52), (SPACER_MM - 2.2, SPACER_MM)), BLACK),  # the parts on its back
        ("panel", block(panel, design.PANEL_SIZE, (SPACER_MM, SPACER_MM + 1.6), 2), 0xB03028),
        ("panel", block(SOCKET, (1, 34), (SPACER_MM + 1.6, SPACER_MM + 3.2)), STEEL),
        ("glass", block(panel, design.GLASS_SIZE, (SPACER_MM + 1.6, GLASS)), 0x101014),
    ]
    cells = [(HOLDER[0] + across, HOLDER[1]) for across in (-15.2, 0, 15.2)]
    wells = [block(at, (14.6, 54), _under(18, 3)) for at in cells]
    rows.append(("holder", block(HOLDER, design.HOLDER_SIZE, _under(18), 1) - wells, BLACK))  # with its tape
    rows += [("cells", lying_rod(at, 14.5, 50.5, SEAM - 10.5), 0xD08838) for at in cells]
    for button in board.buttons:
        rows.append(("switch", block((button.x, button.y), (12, 12), (0, 3.5), 0.5), BLACK))
        rows.append(("switch", rod((button.x, button.y), 7.1, (3.5, 4.3)), WHITE))
        rows.append(("switch", block((button.x, button.y), (3.8, 3.8), (4.3, PLUNGER)), WHITE))
    for at in design.PANEL_SCREWS:
        rows.append(("spacer", rod(at, 5.6, (0, SPACER_MM)), BRASS))
        rows.append(("spacer", rod(at, 5.6, _under(2.4)), STEEL))
        rows.append(("panel", rod(at, 5.6, (SPACER_MM + 1.6, SPACER_MM + 4)), STEEL))
    rows += [("screw", _screw(at, case.SCREW_SEAT + 0.2), STEEL) for at in design.CASE_SCREWS]
    rows += [("door screw", _screw(at, BOTTOM - case.DOOR_MM + 0.2), STEEL) for at in design.DOOR_SCREWS]
    rows += [("foot", rod(at, case.FOOT_WIDTH, (BOTTOM - case.FOOT_MM, BOTTOM)), BLACK) for at in case.FEET]
    legs = [
        block(pad.at, (pad.drill, pad.drill), (0, 2 * LEG_MM) if pad.underneath else _under(LEG_MM))
        for pad in pads
        if not pad.ref.startswith("H")
    ]
    rows.append(("leg", Compound(legs), STEEL))
    return [Model(*row) for row in rows]
