"""Writes the schematic and its symbols. Positions are in steps of KiCad's 2.54 mm grid, right and down."""

from pathlib import Path
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5

from hardware.generator import design
from hardware.generator.design import PITCH, Part, Point
from host_tools.languages.catalogue import SEAT_NAMES
from spit.boards import Board

FONT = "(font (size 1.27 1.27))"
STROKE = "(stroke (width 0.254) (type default))"
HEADER = '(version 20231120) (generator "spit")'


class Symbol(NamedTuple):
    name: str
    pins: dict[int, Point]  # the end that a wire joins
    lines: list[list[Point]]
    top: float  # of its drawing
    boxed: bool = False


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


_ENDS: dict[int, Point] = {1: (-2, 0), 2: (2, 0)}
_PUSH = Symbol("Push", _ENDS, [[(-1, -0.4), (1, -0.4)], [(0, -0.4), (0, -0.9)]], -0.9)
_DIODE: list[list[Point]] = [
    [(-1, 0), (1, 0)],
    [(0.5, 0), (-0.5, -0.6), (-0.5, 0.6), (0.5, 0)],
    [(0.5, -0.6), (0.5, 0.6)],
]
_RAYS: list[list[Point]] = [[(x, -0.8), (x + 0.4, -1.2), (x + 0.15, -1.15)] for x in (-0.1, 0.4)]
_SYMBOLS = {
    "U1": Symbol(
        "Pico",
        {n: (-7, n - 1) if n <= 20 else (7, 40 - n) for n in range(1, 41)},
        [_box(-5, -1, 5, 20)],
        -1,
        True,
    ),
    "J1": Symbol("Panel", {n: (-5, n - 1) for n in range(1, 15)}, [_box(-3, -1, 3, 14)], -1, True),
    "BZ1": Symbol(
        "Piezo", _ENDS, [*([(x, -0.7), (x, 0.7)] for x in (-1.0, 1.0)), _box(-0.6, -1, 0.6, 1)], -1
    ),
    "SW16": Symbol("Slide", {2: (-2, 0), 1: (2, 0), 3: (2, 1)}, [[(-1, 0), (0.9, 0.8)]], -0.6),
    "D1": Symbol("Diode", {2: (-2, 0), 1: (2, 0)}, _DIODE, -1),
    "D2": Symbol("Lamp", {2: (-2, 0), 1: (2, 0)}, _DIODE + _RAYS, -1.3),
    "R1": Symbol("Resistor", _ENDS, [_box(-1, -0.4, 1, 0.4)], -0.6),
    "BT1": Symbol(
        "Cells",
        {2: (-2, 0), 1: (2, 0)},
        [[(n * 0.4 - 1, -0.4 - n % 2 / 2), (n * 0.4 - 1, 0.4 + n % 2 / 2)] for n in range(6)]
        + [[(1.3, -0.7), (1.9, -0.7)], [(1.6, -1), (1.6, -0.4)]],
        -1,
    ),
}
_PLACES = {"U1": (58, 14), "J1": (92, 14), "BZ1": (92, 36), "SW15": (92, 46), "R1": (47, 66), "D2": (61, 66)}
_BATTERY_ROW = {"BT1": (46, 50), "SW16": (57, 50), "D1": (68, 50)}
_NOTES = [
    ("Battery", (42, 45), 2),
    ("The diode keeps USB's 5 V out of the cells. The Pico measures VSYS itself.", (42, 55), 1.27),
    ("Lamp", (42, 61), 2),
    ("Buttons close to ground, against the Pico's own pull-ups.", (42, 38), 1.27),
]


def identity(name: str) -> str:
    return str(uuid5(NAMESPACE_OID, "spit " + name))


def _mm(x: float, y: float) -> str:
    return f"{x * PITCH + 0:.3f} {y * PITCH + 0:.3f}"


def _drawn(part: Part, prefix: str) -> str:
    """A library's y runs upwards."""
    symbol, names = _SYMBOLS.get(part.ref, _PUSH), design.pin_names(part)
    fill = "background" if symbol.boxed else "none"
    items = [
        f"(polyline (pts {' '.join(f'(xy {_mm(x, -y)})' for x, y in line)}) {STROKE} (fill (type {fill})))"
        for line in symbol.lines
    ]
    items += [
        f"(pin passive line (at {_mm(x, -y)} {180 * (x > 0)}) (length {PITCH * (1 + symbol.boxed)})"
        f' (name "{names[number]}" (effects {FONT})) (number "{number}" (effects {FONT})))'
        for number, (x, y) in symbol.pins.items()
    ]
    shown = "(pin_names (offset 1))" if symbol.boxed else "(pin_numbers hide) (pin_names hide)"
    body = "\n  ".join(items)
    return (
        f'(symbol "{prefix}{symbol.name}" {shown} (in_bom yes) (on_board yes)\n'
        f' (symbol "{symbol.name}_1_1"\n  {body}))'
    )


def _wire(start: Point, end: Point) -> str:
    return f'(wire (pts (xy {_mm(*start)}) (xy {_mm(*end)})) (uuid "{identity(f"{start}{end}")}"))'


def _note(words: str, at: Point, size: float) -> str:
    effects = f"(effects (font (size {size} {size})) (justify left))"
    return f'(text "{words}" (at {_mm(*at)} 0) {effects} (uuid "{identity(words)}"))'


def _placed(part: Part, x: float, y: float) -> list[str]:
    symbol = _SYMBOLS.get(part.ref, _PUSH)
    fields = [("Reference", part.ref, 1.4, ""), ("Value", part.value, 0.6, "")]
    fields.append(("Footprint", part.footprint, 0, " hide"))
    properties = "".join(
        f'\n (property "{name}" "{value}" (at {_mm(x, y + symbol.top - rise)} 0) (effects {FONT}{hide}))'
        for name, value, rise, hide in fields
    )
    items = [
        f'(symbol (lib_id "spit:{symbol.name}") (at {_mm(x, y)} 0) (unit 1) (in_bom yes) (on_board yes)'
        f' (uuid "{identity(part.ref)}"){properties}\n (instances (project "{design.NAME}"'
        f' (path "/{identity("sheet")}" (reference "{part.ref}") (unit 1)))))'
    ]
    for number, (across, down) in symbol.pins.items():
        pin, name, right = (x + across, y + down), identity(f"{part.ref} {number}"), across > 0
        net = part.nets.get(number)
        if not net:
            items.append(f'(no_connect (at {_mm(*pin)}) (uuid "{name}"))')
        elif net not in ("CELLS", "SWITCHED"):
            end = (pin[0] + (3 if right else -3), pin[1])
            items += [_wire(pin, end), _label(net, end, not right, name)]
        elif right:  # a wire to the next part of the battery's row
            items += [_wire(pin, (pin[0] + 7, pin[1])), _label(net, (pin[0] + 1.5, pin[1]), True, name)]
    return items


def _label(net: str, at: Point, right: bool, name: str) -> str:
    effects = f"(effects {FONT} (justify {'left' if right else 'right'} bottom))"
    return f'(label "{net}" (at {_mm(*at)} {0 if right else 180}) {effects} (uuid "{name}"))'


def write(board: Board, path: Path) -> None:
    parts, places = design.parts(board), _PLACES | _BATTERY_ROW
    for key, button in zip(design.keys(board), board.buttons, strict=True):
        places[key.ref] = (14 + 17 * button.seat, 16 + 6 * button.role)
    kinds = {_SYMBOLS.get(part.ref, _PUSH).name: part for part in parts}.values()
    items = [item for part in parts for item in _placed(part, *places[part.ref])]
    items += [_note(f"{name} seat", (10 + 17 * seat, 11), 2) for seat, name in enumerate(SEAT_NAMES)]
    items += [_note(*note) for note in _NOTES]
    sheet = [
        f'(kicad_sch {HEADER} (uuid "{identity("sheet")}") (paper "A4")',
        f'(title_block (title "{board.title}") (rev "{design.REVISION}"))',
        "(lib_symbols",
        *(_drawn(part, "spit:") for part in kinds),
        ")",
        *items,
        '(sheet_instances (path "/" (page "1"))))\n',
    ]
    path.write_text("\n".join(sheet))
    library = [f"(kicad_symbol_lib {HEADER}", *(_drawn(part, "") for part in kinds), ")\n"]
    path.with_name("spit.kicad_sym").write_text("\n".join(library))
