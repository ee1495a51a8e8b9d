"""Draws on the panel by sending it ready-made pictures, which is far quicker than composing them.

The art file has its magic and its size, the numbers of lengths and of pictures, the theme's colours, the
lengths for `PixelPlayer.prepare`, where each picture starts, and where each starts for the plain player. A
picture is a few pieces, each of which is a header with its window, and then the records that fill that.
`stream` describes a record.
"""

from __future__ import annotations

from array import array
from struct import pack_into, unpack

from micropython import const

from spit.screens.colours import THEMED
from spit.screens.layout import Layout
from spit.screens.stream import LONG, MOST_BYTES, RUN, WINDOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from io import BufferedIOBase

    from spit.boards import Board
    from spit.device import PixelPlayer

    Box = tuple[int, int, int, int]  # left, top, width and height
    Spot = tuple[int, int, int]  # a seat, and x and y as it sees them

ART_FILE = "/spit/art.bin"
ART_MAGIC = b"SPITART5"

# A header has the pieces left with this one, x and y from the anchor, width, height, and its records' bytes.
_HEADER = const(12)
ACROSS = const(1)
DOWN = const(2)
WIDTH = const(3)
HEIGHT = const(4)
_SIDEWAYS = const(2)  # added to a seat: x and y change places
_SWAP_XY = const(0x20)


class Panel:
    calm = False  # whether less motion is wanted, which may change at any time
    flies_cards = False  # whether its host flies a row's cards itself

    def __init__(self, board: Board, player: PixelPlayer, art: BufferedIOBase) -> None:
        self._board, self._play, self.art, self.most_pixels = board, player.play, art, player.most_pixels
        self._header = array("h", bytes(_HEADER))
        self.set_home(board.upright)

        head = art.read(len(ART_MAGIC) + 8)
        if head[:-4] != ART_MAGIC + art.seek(0, 2).to_bytes(4, "little"):
            raise OSError("not the art, or not all of it")
        art.seek(len(head))
        lengths, pictures = unpack("<HH", head[-4:])
        self._colours = array("I", art.read(4 * len(THEMED)))
        stream = memoryview(bytearray(WINDOW + MOST_BYTES))
        player.prepare(stream, array("h", art.read(2 * lengths)))
        art.seek(4 * pictures * player.is_plain, 1)
        self._starts = array("I", art.read(4 * pictures))
        self.buffer = stream[WINDOW:]  # for records. The saves borrow it, to blank a sector

    def set_home(self, turn: int) -> None:
        """Chooses which way up the picture is for seat a, in clockwise quarter turns."""
        board = self._board
        self.layout = Layout(board, turn)
        self._ways = [
            (board.address_order(t), board.offset(t, 0), board.offset(t, 1)) for t in (turn, turn + 2)
        ]
        self._ways += [(order ^ _SWAP_XY, top, left) for order, left, top in self._ways]
        self.face(0)

    def face(self, seat: int) -> None:
        """Makes what is drawn from now on the right way up for this seat. Nothing already drawn moves."""
        self.facing = seat

    def themed(self, colour: int) -> int:
        """The theme's colour in place of a usual one, or any other as it is."""
        return self._colours[THEMED.index(colour)] if colour in THEMED else colour

    def find(self, picture: int) -> array[int]:
        """Returns a picture's first header, and leaves the file at what follows that."""
        self.art.seek(self._starts[picture])
        self.art.readinto(self._header)
        return self._header

    def draw(self, picture: int, x: int, y: int) -> None:
        """Draws a picture with its anchor here."""
        art, header, pieces = self.art, self._header, 2
        order, left, top = self._ways[self.facing]
        art.seek(self._starts[picture])
        while pieces > 1:
            art.readinto(header)
            pieces, across, down, width, height, size = header
            art.readinto(self.buffer, size)  # type: ignore[call-arg]
            self._play(order, left + x + across, top + y + down, width, height, size, None)

    def stamp(self, picture: int, spots: Sequence[Spot | None]) -> None:
        """Draws a picture at each of these spots, reading it only once."""
        art, header, pieces = self.art, self._header, 2
        art.seek(self._starts[picture])
        while pieces > 1:
            art.readinto(header)
            pieces, across, down, width, height, size = header
            art.readinto(self.buffer, size)  # type: ignore[call-arg]
            for spot in spots:
                if spot:
                    seat, x, y = spot
                    order, left, top = self._ways[seat]
                    self._play(order, left + x + across, top + y + down, width, height, size, None)

    def write(self, x: int, y: int, width: int, height: int, size: int, inks: list[int]) -> None:
        """Draws the glyphs that are in the buffer, which go by columns."""
        order, left, top = self._ways[self.facing + _SIDEWAYS]
        self._play(order, left + y, top + x, height, width, size, inks)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fills a rectangle. This may allocate a little, so it is not for use in play."""
        order, left, top = self._ways[self.facing]
        colour, rows = rgb565(self.themed(colour)), 0
        while width > 0 and height > 0:
            most = self.most_pixels // width
            if rows != most:  # the shortest band goes first, since the last goes out while Python works
                rows = height % most or most
                pack_into(">HH", self.buffer, 0, (RUN | LONG) << 8 | width * rows - 1, colour)
            self._play(order, left + x, top + y, width, rows, 4, None)
            y, height = y + rows, height - rows

    def surround(self, box: Box, colour: int, line: int = 0) -> None:
        """Draws a line just outside a box, of the layout's width unless another is given."""
        line, (x, y, width, height) = line or self.layout.line, box
        for top in y - line, y + height:
            self.fill(x - line, top, width + 2 * line, line, colour)
        for left in x - line, x + width:
            self.fill(left, y, line, height, colour)


def rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x1F
