"""The wiring diagram."""

from host_tools.languages.catalogue import SEAT_NAMES
from host_tools.workshop.drawings.pins import (
    BATTERY_GROUND,
    NUMBERS,
    PIEZO_GROUND,
    PINS,
    SEAT_GROUNDS,
    WiredButton,
    buttons_of,
    panel_wires,
)
from host_tools.workshop.drawings.svg import FAINT, INK, PAPER, box, dot, label, line, sheet, text, turned
from spit.boards import Board
from spit.screens.colours import SEAT_COLOURS

POWER, SIGNAL = "#c62828", "#1f5fb0"
PICO_LEFT, PICO_RIGHT, ROW = 350, 560, 30


def draw(board: Board) -> str:
    parts = [text(20, 34, "Spit duel: wiring", 20, font_weight="bold")]
    parts.append(text(20, 56, "The Pico from above. Piles count from each player's left.", 13, FAINT))
    for seat in range(2):
        parts += _seat_wiring(seat, [b for b in buttons_of(board) if b.seat == seat])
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


def _seat_wiring(seat: int, buttons: list[WiredButton]) -> list[str]:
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
    wires, left, supply = panel_wires(board), 690, 860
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
