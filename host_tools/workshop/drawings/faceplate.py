"""The faceplate's template, at full size."""

from host_tools.languages.catalogue import SEAT_NAMES
from host_tools.workshop.drawings.pins import buttons_of
from host_tools.workshop.drawings.svg import FAINT, INK, PAPER, box, dot, label, line, sheet, text, turned
from spit.boards import Board

LARGE_PIXEL_MM = 0.18  # of a 2.8-inch panel
HOLE_MM = 12


def draw(board: Board) -> str:
    """Draws it in millimetres, from the middle of the picture."""
    buttons = buttons_of(board)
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
