"""Parts of the table, as boxes in the panel's memory: left, top, right and bottom."""

from spit.boards import Board
from spit.screens.layout import Layout

Box = tuple[int, int, int, int]
ROW = 5  # a list's first boxes are the seat's own row


def ranks(board: Board, seat: int) -> list[Box]:
    """The boxes of the ranks in a seat's row, and then of all four in the centre."""
    layout = Layout(board, board.upright + board.facing)
    inset, size = 2 * layout.line, (layout.rank_w, layout.rank_h)
    xs = [layout.row_x(place) + (layout.card_w - layout.rank_w) // 2 for place in range(ROW)]
    boxes = [_in_memory(board, seat, x, layout.row_y + inset, *size) for x in xs]
    for x in layout.centre_x, layout.width - layout.centre_x - layout.centre_w:
        boxes += [
            _in_memory(board, end, x + inset, layout.lane_y - layout.rank_h - inset, *size) for end in (0, 1)
        ]
    return boxes


def cards(board: Board, seat: int) -> list[Box]:
    """The boxes of the same cards, whole, with their suits and rims."""
    layout = Layout(board, board.upright + board.facing)
    row, centre = (
        (layout.row_y, layout.card_w, layout.card_h),
        (layout.centre_y, layout.centre_w, layout.centre_h),
    )
    boxes = [_in_memory(board, seat, layout.row_x(place), *row) for place in range(ROW)]
    return boxes + [_in_memory(board, end, layout.centre_x, *centre) for end in (0, 1)]


def lane(board: Board, seat: int) -> Box:
    layout = Layout(board, board.upright + board.facing)
    return _in_memory(board, seat, 0, layout.lane_y, layout.width, layout.row_y - layout.lane_y)


def _in_memory(board: Board, seat: int, x: int, y: int, width: int, height: int) -> Box:
    """Turns a box as this seat sees it into one in the panel's memory."""
    for turn in range(board.upright + board.facing + 2 * seat, 0, -1):
        x, y, width, height = board.glass[1 - (turn & 1)] - y - height, x, height, width
    return x, y, x + width, y + height
