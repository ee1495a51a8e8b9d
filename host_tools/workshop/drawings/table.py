"""A moment of a real match on `duelxl`, with each part of the table labelled."""

from PIL import Image, ImageDraw

from host_tools.art.lettering import Pen, lettered
from host_tools.boards import BOARDS
from host_tools.window.replay.playback import Playback
from spit.screens.layout import Layout

MOMENT_MS = 4620  # in the README's record
ZOOM, MARGIN, EDGE = 2, 380, 24
PEN = Pen(19, 3)
INK, LINE = "#1c1c1c", "#e0189a"
LEFT, RIGHT = -1, 1


def draw(record: str) -> Image.Image:
    board = BOARDS["duelxl"]
    playback = Playback(record, board)
    playback.seek(MOMENT_MS - 100)
    for ms in range(MOMENT_MS - 100, MOMENT_MS, 10):
        playback.seek(ms)
    table = playback.picture()
    sheet = Image.new("RGB", (table.width * ZOOM + 2 * MARGIN, table.height * ZOOM + 2 * EDGE), "white")
    sheet.paste(table.resize((table.width * ZOOM, table.height * ZOOM)), (MARGIN, EDGE))
    for words, side, height, (x, y) in _labels(Layout(board, board.upright)):
        mask, middle = lettered(words, PEN), EDGE + height * ZOOM
        start = sheet.width // 2 + side * (table.width * ZOOM // 2 + EDGE)
        left = start + 8 if side == RIGHT else start - 8 - mask.width
        sheet.paste(INK, (left, middle - PEN.cap // 2), mask)
        x, y, pencil = MARGIN + x * ZOOM, EDGE + y * ZOOM, ImageDraw.Draw(sheet)
        pencil.line([(start, middle), (x + side * abs(y - middle), middle), (x, y)], LINE, 3)
        pencil.ellipse((x - 6, y - 6, x + 6, y + 6), LINE)
    return sheet


def _labels(layout: Layout) -> list[tuple[str, int, int, tuple[int, int]]]:
    """Each one's words, the side and the height that they stand at, and the spot that they name."""
    width, height, cap = layout.width, layout.height, layout.cap
    row_y, lane_y, centre_y = layout.row_y + layout.card_h // 2, layout.lane_y, layout.centre_y
    lane, mark_y = (lane_y + layout.row_y) // 2, layout.mark_y + layout.mark_h // 2
    last_x = layout.row_x(4) + layout.card_w
    return [
        ("Blue's row", LEFT, height - row_y, (layout.row_x(0) + 4, height - row_y)),
        ("Orange's picture", LEFT, height - lane, (layout.face_x + cap // 2, centre_y + 4)),
        ("Orange's stock", LEFT, centre_y + cap // 2, (cap // 8, centre_y + cap // 2)),
        ("Orange's cards to clear", LEFT, lane_y - cap // 3, (cap // 3, lane_y - cap // 3)),
        ("Orange reads this rank", LEFT, lane, (layout.centre_x + 10, lane_y - 6)),
        ("Orange's row", LEFT, row_y, (layout.row_x(0) + 4, row_y)),
        ("The button for this card", LEFT, mark_y, (layout.row_x(0) + cap // 3, mark_y)),
        ("Blue reads this rank", RIGHT, height - lane, (width - layout.centre_x - 4, centre_y + 8)),
        ("The thickness of this pile", RIGHT, height // 2, (width - layout.centre_x + 12, height // 2)),
        ("The path of the last card", RIGHT, lane, (layout.row_x(4) + 8, lane)),
        ("Edges of the cards beneath", RIGHT, row_y, (last_x + 10, row_y)),
    ]
