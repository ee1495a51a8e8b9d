"""Draws `duel` from its board file. `python -m host_tools.drawings` rewrites the build guide's figures."""

from pathlib import Path
from typing import NamedTuple

from host_tools.boards import BOARDS
from host_tools.drawings.svg import INK, PAPER, box, dot, label, line, sheet, text, turned
from spit.boards import Board
from spit.play.roles import LEFT, RIGHT
from spit.screens.colours import PILE_COLOURS, SEAT_COLOURS, SEAT_NAMES

ROOT = Path(__file__).parents[2]
TABLE_START, TABLE_END = "<!-- pins: written by python -m host_tools.drawings -->", "<!-- end of pins -->"

# The Pico's and the Pico 2's pins from 1 to 40: down the left side and up the right, with USB at the top.
_HEADER = """GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"""
PINS = dict(enumerate(_HEADER.split(), 1))
NUMBERS = {name: number for number, name in PINS.items() if name != "GND"}
SEAT_GROUNDS, PANEL_GROUND, PIEZO_GROUND, BATTERY_GROUND = (8, 18), 23, 28, 38

FAINT, POWER, SIGNAL = "#6a6a6a", "#c62828", "#1f5fb0"
PICO_LEFT, PICO_RIGHT, ROW = 350, 560, 30
LARGE_PIXEL_MM = 0.18  # of a 2.8-inch panel
HOLE_MM = 12


class Button(NamedTuple):
    pin: str
    seat: int
    place: str
    cap: str
    colour: str
    x: int
    y: int


def _buttons(board: Board) -> list[Button]:
    centres = {LEFT: "left centre", RIGHT: "right centre"}
    return [
        Button(pin, seat, centres[role], "black", INK, x, y)
        if role in centres
        else Button(pin, seat, f"pile {role + 1}", name, f"#{PILE_COLOURS[role]:06x}", x, y)
        for pin, name, seat, role, _, x, y in board.buttons
    ]


def _panel_wires(board: Board) -> dict[int, str]:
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
    wires = {NUMBERS[b.pin]: f"{SEAT_NAMES[b.seat]} seat: {b.place}, {b.cap} cap" for b in _buttons(board)}
    for name, number in zip(SEAT_NAMES, SEAT_GROUNDS, strict=True):
        wires[number] = f"{name} seat: the other side of every button"
    wires |= {number: f"Panel: {name}" for number, name in _panel_wires(board).items()}
    wires |= {
        NUMBERS["3V3"]: "Panel: VCC (or VIN)",
        NUMBERS[board.piezo]: "Piezo: +",
        PIEZO_GROUND: "Piezo: the other leg",
        NUMBERS["VSYS"]: "Battery, if any: the diode's banded end",
        BATTERY_GROUND: "Battery, if any: the black lead",
    }
    rows = [f"| {number} | {PINS[number]} | {wires[number]} |" for number in sorted(wires)]
    return "\n".join(["| Pin | Name | Goes to |", "|---|---|---|", *rows])


def wiring(board: Board) -> str:
    parts = [text(20, 34, "Spit duel: wiring", 20, font_weight="bold")]
    parts.append(text(20, 56, "The Pico from above. Piles count from each player's left.", 13, FAINT))
    for seat in range(2):
        parts += _seat_wiring(seat, [b for b in _buttons(board) if b.seat == seat])
    parts += _panel_wiring(board) + _piezo_wiring(board) + _battery_wiring() + _pico()
    return sheet("How to wire the duel board", (0, 0, 930, 740), "", parts)


def _row(number: int) -> int:
    return 120 + ROW * (number - 1 if number <= 20 else 40 - number)


def _pico() -> list[str]:
    middle, top = (PICO_LEFT + PICO_RIGHT) // 2, _row(1) - 24
    parts = [
        box(PICO_LEFT, top, PICO_RIGHT - PICO_LEFT, 19 * ROW + 48, "#0b6b3a", rx=8),
        box(middle - 28, top - 14, 56, 32, "#d0d0d0", INK, rx=3),
        label(middle, top + 7, "USB", 13),
        turned(-90, middle, _row(10), label(middle, _row(10) + 5, "Pico or Pico 2", 15, PAPER)),
    ]
    for number, name in PINS.items():
        y = _row(number)
        x, inward, anchor = (PICO_LEFT, 1, "start") if number <= 20 else (PICO_RIGHT, -1, "end")
        parts.append(box(x + 14 * inward - 14, y - 10, 28, 20, "#f0d078", rx=3))
        parts.append(label(x + 14 * inward, y + 5, str(number), 13))
        parts.append(text(x + 34 * inward, y + 5, name, 13, PAPER, text_anchor=anchor))
    return parts


def _seat_wiring(seat: int, buttons: list[Button]) -> list[str]:
    rail, switch, ground = 60, 110, _row(SEAT_GROUNDS[seat])
    rows = [_row(NUMBERS[button.pin]) for button in buttons]
    middle = (min(rows) + max(rows)) // 2
    tint, depth = f"#{SEAT_COLOURS[seat]:06x}", max(rows) - min(rows) + ROW - 2
    parts = [
        box(20, min(rows) - 21, PICO_LEFT - 30, depth, tint, rx=6, fill_opacity=0.18),
        line(f"M{rail} {min(*rows, ground)}V{max(*rows, ground)}M{rail} {ground}H{PICO_LEFT}"),
        dot(rail, ground, 4, INK),
        turned(-90, 40, middle, label(40, middle, f"{SEAT_NAMES[seat]} seat", 15, font_weight="bold")),
    ]
    for button, y in zip(buttons, rows, strict=True):
        parts += [
            line(f"M{rail} {y}H{switch - 16}M{switch - 16} {y - 7}h32"),
            line(f"M{switch + 16} {y}H{PICO_LEFT}", SIGNAL),
            box(switch - 9, y - 17, 18, 10, button.colour, INK, rx=3),
            text(switch + 36, y - 6, f"{button.place}, {button.cap}", 14),
        ]
        parts += [dot(x, y, 3, INK) for x in (rail, switch - 16, switch + 16)]
    return parts


def _panel_wiring(board: Board) -> list[str]:
    wires, left, supply = _panel_wires(board), 690, 860
    top, bottom = min(map(_row, wires)) - 20, max(map(_row, wires)) + 20
    parts = [
        line(f"M{PICO_RIGHT} {_row(NUMBERS['3V3'])}H{supply}V{top}", POWER),
        text(PICO_RIGHT + 20, _row(NUMBERS["3V3"]) + 18, "3.3 V to the panel", 14, POWER),
        box(left, top, 220, bottom - top, "#e8f0fb", INK, rx=6),
        label(supply, top + 20, "VCC", 14),
        text(left + 208, bottom - 15, "Panel", 15, text_anchor="end", font_weight="bold"),
    ]
    for number, name in wires.items():
        parts.append(line(f"M{PICO_RIGHT} {_row(number)}H{left}", INK if name == "GND" else SIGNAL))
        parts.append(text(left + 10, _row(number) + 5, name, 14))
    return parts


def _piezo_wiring(board: Board) -> list[str]:
    x, plus, minus = 650, _row(NUMBERS[board.piezo]), _row(PIEZO_GROUND)
    y = (plus + minus) // 2
    return [
        line(f"M{PICO_RIGHT} {plus}H{x}", SIGNAL),
        line(f"M{PICO_RIGHT} {minus}H{x}"),
        dot(x, y, 24, "#444444"),
        dot(x, y, 4, PAPER),
        text(x - 36, plus - 6, "+", 15),
        text(x + 34, y - 2, "Piezo", 15, font_weight="bold"),
    ]


def _battery_wiring() -> list[str]:
    plus, minus = _row(NUMBERS["VSYS"]), _row(BATTERY_GROUND)
    return [
        line(f"M{PICO_RIGHT} {plus}H715l32 -13M750 {plus}H800", POWER),
        line(f"M{PICO_RIGHT} {minus}H800"),
        box(605, plus - 9, 46, 18, INK, rx=3),
        box(610, plus - 8, 7, 16, "#d0d0d0"),
        label(628, plus - 36, "Schottky diode,", 13),
        label(628, plus - 19, "band to the Pico", 13),
        dot(715, plus, 3, POWER),
        dot(750, plus, 3, POWER),
        label(733, plus - 19, "Switch", 13),
        box(800, plus - 18, 110, minus - plus + 36, "#fdf3dc", INK, rx=6),
        label(812, plus + 5, "+", 16),
        label(812, minus + 5, "\N{MINUS SIGN}", 16),
        label(864, plus + 10, "3 AA cells", 14, font_weight="bold"),
        label(864, plus + 28, "optional", 13),
    ]


def faceplate(board: Board) -> str:
    """One unit is a millimetre, from the middle of the picture."""
    buttons = _buttons(board)
    half_w, half_h = max(b.x for b in buttons) + 13, max(b.y for b in buttons) + 14
    parts = [
        label(0, -half_h - 13, "Spit duel: faceplate", 5, font_weight="bold"),
        label(0, -half_h - 6, f"From above. {2 * half_w} x {2 * half_h} mm, with {HOLE_MM} mm holes.", 3),
        box(-half_w, -half_h, 2 * half_w, 2 * half_h, "none", INK, rx=5, stroke_width=0.4),
    ]
    for name, pixel_mm, dash in (("2.8-inch", LARGE_PIXEL_MM, "1.5 1"), ("2-inch", board.pixel_mm, "none")):
        width, height = (pixels * pixel_mm for pixels in board.glass)
        outline = {"stroke_width": 0.3, "stroke_dasharray": dash}
        parts.append(box(-width / 2, -height / 2, width, height, "none", INK, **outline))
        parts.append(label(0, height / 2 - 4.8, f"{name} picture", 2.6))
        parts.append(label(0, height / 2 - 1.6, f"{width:.1f} x {height:.1f} mm", 2.6))
    parts.append(line("M-3 0h6M0 -3v6", width=0.2))
    cut = min(abs(b.y) for b in buttons) - HOLE_MM / 2 - 1.5
    for seat, name in enumerate(SEAT_NAMES):
        end = [
            label(0, half_h - 2.5, f"{name} seat", 3.4, font_weight="bold"),
            line(f"M{-half_w} {cut}H{half_w}", FAINT, 0.2, stroke_dasharray="0.4 0.8"),
            text(2 - half_w, cut - 1, "cut to lengthen", 2.4, FAINT),
        ]
        parts.append(turned(180 * seat, 0, 0, "".join(end)))
    for button in buttons:
        x, y = button.x, button.y
        hole = [
            dot(x, y, HOLE_MM / 2, button.colour, stroke=INK, stroke_width=0.25),
            dot(x, y, HOLE_MM / 2 - 0.9, PAPER),
            line(f"M{x - 1.2} {y}h2.4M{x} {y - 1.2}v2.4", width=0.2),
            label(x, y - 1.9, button.cap, 2.2),
            label(x, y + 3.5, button.pin, 2.2),
        ]
        parts.append(turned(180 * button.seat, x, y, "".join(hole)))
    bar = half_h + 10
    ticks = "".join(f"M{x} {bar}v-3" for x in range(-50, 51, 10))
    parts.append(line(f"M-50 {bar}h100{ticks}", width=0.3, id="scale"))
    parts.append(label(0, bar + 6, "Print at actual size: this bar must be 100 mm long.", 3))
    return sheet("The duel board's faceplate", (-60, -half_h - 22, 120, 2 * half_h + 44), "mm", parts)


def pages() -> dict[Path, str]:
    """What each file that is made from the board file should hold."""
    board, guide = BOARDS["duel"], ROOT / "docs/hand-wiring.md"
    before, rest = guide.read_text(encoding="utf-8").split(TABLE_START)
    return {
        ROOT / "docs/wiring.svg": wiring(board),
        ROOT / "docs/faceplate.svg": faceplate(board),
        guide: f"{before}{TABLE_START}\n\n{pin_table(board)}\n\n{rest[rest.index(TABLE_END) :]}",
    }
