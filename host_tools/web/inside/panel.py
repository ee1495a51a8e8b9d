"""The panel when the page shows no handheld. It also has the art's words as text, and its pictures."""

from __future__ import annotations

import json

import browser  # type: ignore[import-not-found]

from host_tools.web.inside.pixel_player import PixelPlayer
from host_tools.web.inside.tablet import TabletLayout
from host_tools.web.inside.upright import Upright
from spit.catalogue import pictures
from spit.screens.colours import FELT
from spit.screens.panel import Panel, rgb565

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from io import BufferedIOBase

    from host_tools.web.inside.tablet import Tablet
    from spit.pages import Phrase
    from spit.screens.panel import Box, Spot


class TabletPanel(Panel):
    layout: TabletLayout
    flies_cards = True
    _upright: Upright | None = None

    def __init__(self, board: Tablet, player: PixelPlayer, art: BufferedIOBase) -> None:
        self.board = board
        Panel.__init__(self, board, player, art)
        self.find(len(self._starts) - 1)
        self._spoken = {int(number): text for number, text in json.loads(art.readline()).items()}
        art.seek(0)
        self._exporter, self._exported = Panel(board, PixelPlayer("piece"), art), {0}  # for page/pictures.js

    def set_home(self, turn: int) -> None:
        Panel.set_home(self, turn)
        self._home, self.layout = turn >> 1 & 1, TabletLayout(self.board, turn)

    def set_reader(self, seat: int | None) -> None:
        """Draws everything upright for this seat, or with None for whichever end it belongs to."""
        self._upright = None if seat is None else Upright(self, seat)

    def is_far(self, seat: int) -> int:
        """Whether the seat sees the glass upside down."""
        return self._home ^ seat & 1

    def on_glass(self, seat: int, box: Box) -> Box:
        """Where a box that the seat sees is on the glass. It also converts the other way."""
        (x, y, width, height), layout = box, self.layout
        if not self.is_far(seat):
            return box
        return layout.width - x - width, layout.height - y - height, width, height

    def say(self, said: Phrase) -> str:
        """The text of a phrase or a banner. Any other picture has none."""
        if isinstance(said, tuple):
            return self.say(said[0]).format(*[self.say(fill) for fill in said[1:]])
        return said if isinstance(said, str) else self._spoken.get(said, "")

    def export(self, picture: int) -> int:
        """Sends a picture to page/pictures.js if it lacks it, and returns its number there. 0 is none."""
        if pictures.FACE <= picture < pictures.MOOD:  # a portrait is the same face, but larger
            picture += pictures.PORTRAIT - pictures.FACE
        if picture not in self._exported:
            self._exported.add(picture)
            self._exporter.draw(picture, 0, 0)
            felt = rgb565(self.themed(FELT))
            browser.picture(picture, felt >> 8 | felt << 8 & 0xFFFF)
        return picture

    def draw(self, picture: int, x: int, y: int) -> None:
        """Draws a picture, but not of a button or the round: the HTML names the keys and writes that."""
        if pictures.MARK <= picture < pictures.CURSOR:
            picture = pictures.UNMARKED
        is_confetti = pictures.CONFETTI <= picture <= pictures.NO_CONFETTI
        is_round = pictures.ROUND_COUNT <= picture <= pictures.NO_ROUND
        if picture < pictures.KEYCAP and not (is_round or (is_confetti and self.calm)):
            self.stamp(picture, [(self.facing, x, y)])

    def stamp(self, picture: int, spots: Sequence[Spot | None]) -> None:
        if self._upright:
            spots = [self._upright.moved(picture, spot) for spot in spots if spot]
        Panel.stamp(self, picture, spots)

    def surround(self, box: Box, colour: int, line: int = 0) -> None:
        """Does nothing, since only a button's picture has a line round it."""
