"""Sends ready-made pixels straight to the panel, which is many times quicker than composing them.

The art file has its magic and its size, the numbers of lengths and of pictures, the canvas's size, the
theme's colours, each length that a piece may have, and where each picture starts. A picture is a run of
pieces, each of which is a header and then pixels.
"""

from __future__ import annotations

from array import array
from struct import pack, pack_into, unpack

from micropython import const

from spit.catalogue.pictures import RANK
from spit.screens.canvas import Canvas, repeat, rgb565
from spit.screens.colours import THEMED
from spit.screens.commands import COLUMNS, ORIENTATION, ROWS, WRITE
from spit.screens.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

    from spit.boards import Board
    from spit.device import Bus
    from spit.screens.places import Place

    Box = tuple[int, int, int, int]  # left, top, width and height
    Window = tuple[bytes, bytes, bytes]  # the orientation, columns and rows

ART_FILE = "/spit/art.bin"
ART_MAGIC = b"SPITART4"

_LEAST_BUFFER = const(4096)  # the saves borrow it, to blank a sector
# A header has the pieces left with this one, x and y from the anchor, width, height, which length its pixels
# have, and how many copies go one under another. A piece for the canvas has minus its number of spots for a
# length, and its number of inks for copies. The inks and then the spots follow.
_HEADER = const(14)
ACROSS = const(1)
DOWN = const(2)
WIDTH = const(3)
HEIGHT = const(4)
_LENGTH = const(5)
SIDEWAYS = const(2)  # added to a seat, for `face`: x and y change places
_SWAP_XY = const(0x20)


class Panel:
    calm = False  # whether less motion is wanted, which may change at any time
    flies_cards = False  # whether its host flies a row's cards itself

    def __init__(self, board: Board, bus: Bus, art: BufferedIOBase) -> None:
        self._board, self._send, self.art = board, bus.send, art
        self._window, self._header = bytearray(4), array("h", bytes(_HEADER))
        self._order = b""  # the orientation that the controller was last given
        self._left = self._top = self.facing = 0
        self.both_ends = False  # whether everything is drawn a second time, turned round for the far end
        self.set_home(board.upright)

        head = art.read(len(ART_MAGIC) + 10)
        if head[:-6] != ART_MAGIC + art.seek(0, 2).to_bytes(4, "little"):
            raise OSError("not the art, or not all of it")
        art.seek(len(head))
        lengths, pictures, canvas = unpack("<HHH", head[-6:])
        self._colours = array("I", art.read(4 * len(THEMED)))
        sizes = array("H", art.read(2 * lengths))
        self._starts = array("I", art.read(4 * pictures))
        self.buffer = memoryview(bytearray(max(_LEAST_BUFFER, max(sizes))))
        self._pixels = [self.buffer[:size] for size in sizes]  # cut now, because slicing allocates
        self.canvas = Canvas(art, canvas, self.buffer)
        self._rank = self._pixels[self.find(RANK)[_LENGTH]]

    def set_home(self, turn: int) -> None:
        """Chooses which way up the picture is for seat a, in clockwise quarter turns."""
        board = self._board
        self.layout = Layout(board, turn)
        self._ways = [
            (bytes([board.address_order(t)]), board.offset(t, 0), board.offset(t, 1))
            for t in (turn, turn + 2)
        ]
        self._ways += [(bytes([order[0] ^ _SWAP_XY]), top, left) for order, left, top in self._ways]
        self.face(0)

    def face(self, seat: int) -> None:
        """What is drawn from now on is the right way up for this seat. Nothing already drawn moves."""
        self.facing = seat
        order, self._left, self._top = self._ways[seat]
        if order is not self._order:
            self._order = order
            self._send(ORIENTATION, order)

    def themed(self, colour: int) -> int:
        """The theme's colour in place of a usual one, or any other as it is."""
        return self._colours[THEMED.index(colour)] if colour in THEMED else colour

    def find(self, picture: int) -> array[int]:
        """Returns a picture's first header, and leaves the file at what follows that."""
        self.art.seek(self._starts[picture])
        self.art.readinto(self._header)
        return self._header

    def draw(self, picture: int, x: int, y: int) -> None:
        """With its anchor here."""
        art, header, pieces = self.art, self._header, 2
        art.seek(self._starts[picture])
        while pieces > 1:
            art.readinto(header)
            pieces, across, down, width, height, length, copies = header
            if length < 0:
                canvas = self.canvas
                art.readinto(canvas.inks[:copies])
                canvas.wash(width * height)
                canvas.dab(0, -length)
                pixels, copies = canvas.pixels[: width * height], 1
            else:
                pixels = self._pixels[length]
                art.readinto(pixels)
            while copies:
                copies -= 1
                self.send(x + across, y + down + copies * height, width, height, pixels)

    def draw_in(self, picture: int, places: list[Place]) -> None:
        """Reads it once, for all these places of the rows that are `wanting` it."""
        art, header, pieces = self.art, self._header, 2
        art.seek(self._starts[picture])
        while pieces > 1:
            art.readinto(header)
            pieces, across, down, width, height, length, _ = header
            art.readinto(self._pixels[length])
            for place in places:
                if place.wanting:
                    self.face(place.seat)
                    self.send(place.x + across, self.layout.row_y + down, width, height, self._pixels[length])

    def rank_window(self, seat: int, x: int, y: int) -> Window:
        order, left, top = self._ways[seat]
        left, top, layout = left + x, top + y, self.layout
        return order, pack(">HH", left, left + layout.rank_w - 1), pack(">HH", top, top + layout.rank_h - 1)

    def stamp(self, rank: int, windows: tuple[Window, ...]) -> None:
        """`draw` for a rank, with its places worked out beforehand: it is for a press. `face` after it."""
        art, pixels, send = self.art, self._rank, self._send
        art.seek(self._starts[rank] + _HEADER)
        art.readinto(pixels)
        for order, columns, rows in windows:
            if order is not self._order:
                self._order = order
                send(ORIENTATION, order)
            send(COLUMNS, columns)
            send(ROWS, rows)
            send(WRITE, pixels)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        send, window = self._send, self._window
        left, top = x + self._left, y + self._top
        pack_into(">HH", window, 0, left, left + width - 1)
        send(COLUMNS, window)
        pack_into(">HH", window, 0, top, top + height - 1)
        send(ROWS, window)
        send(WRITE, pixels)
        if self.both_ends and not self.facing & 1:
            self.face(self.facing + 1)
            self.send(x, y, width, height, pixels)
            self.face(self.facing - 1)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.fill_all([(x, y, width, height)], colour)

    def surround(self, box: Box, colour: int, line: int = 0) -> None:
        """A line just outside it, which is the layout's unless another width is given."""
        line, (x, y, width, height) = line or self.layout.line, box
        across = [(x - line, top, width + 2 * line, line) for top in (y - line, y + height)]
        self.fill_all(across + [(left, y, line, height) for left in (x - line, x + width)], colour)

    def fill_all(self, boxes: list[Box], colour: int) -> None:
        """This allocates a little, so it is not for use in play."""
        buffer = self.buffer
        needed = min(len(buffer), 2 * max([width * height for _, _, width, height in boxes]))
        pack_into(">H", buffer, 0, rgb565(self.themed(colour)))
        repeat(buffer, 2, needed)
        for x, y, width, height in boxes:
            if width > 0 and height > 0:
                rows = needed // (2 * width)
                band, first = buffer[: 2 * width * rows], (height - 1) % rows + 1
                self.send(x, y, width, first, buffer[: 2 * width * first])
                for top in range(y + first, y + height, rows):
                    if self.both_ends:
                        self.send(x, top, width, rows, band)
                    else:  # the columns are as they were
                        pack_into(">HH", self._window, 0, self._top + top, self._top + top + rows - 1)
                        self._send(ROWS, self._window)
                        self._send(WRITE, band)
