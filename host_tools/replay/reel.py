"""The panel's picture at any moment of a record, drawn by the firmware's own screens."""

import io
from typing import TYPE_CHECKING, cast

from PIL import Image

from host_tools.art import art_files
from host_tools.boards import BOARDS
from host_tools.replay import reenact
from host_tools.simulator import glass
from spit import load
from spit.rules import SPOONS, moves
from spit.screens import sheets
from spit.screens.panel import ART_FILE, Panel

if TYPE_CHECKING:
    from fourwire import FourWire

    from spit.screens.table import TableView

BOARD = BOARDS["duel"]
ANIMATION_MS = 1000  # by when any has finished


class Reel:
    def __init__(self, text: str) -> None:
        """The record must get as far as having a table."""
        self._text = text
        self.glass = glass.Glass(BOARD)
        self.glass.backlight = 1
        self.glass.send(glass.PIXEL_FORMAT, b"\x55")
        for command in glass.SLEEP_OUT, glass.INVERSION_OFF + BOARD.inverted, glass.DISPLAY_ON:
            self.glass.send(command, b"")
        art = io.BytesIO(art_files(BOARD)[ART_FILE.lstrip("/")])
        self._panel = Panel(BOARD, cast("FourWire", self.glass), art)
        self.length = max((cue.at for cue in reenact.script(text)), default=0) + ANIMATION_MS
        self._rewind()

    def _rewind(self) -> None:
        self.match, self._cues = reenact.opening(self._text), reenact.script(self._text)
        self._next = next(self._cues, None)
        self._view: TableView | None = None
        self.now, self._over, self._announced = 0, False, False

    def seek(self, ms: int, still: bool = False) -> None:
        """With `still`, whatever is being animated is shown finished."""
        if ms < self.now:
            self._rewind()
        self.now = ms
        while self._next and self._next.at <= ms:
            cue, self._next = self._next, next(self._cues, None)
            reenact.perform(self.match, cue)
            self._over = cue.action == reenact.SHOW_WINNER
            if cue.action >= 0 and moves.kind_of(cue.action) == moves.DEAL:
                self._view = None  # a seek can skip the stages in which a view tidies up
        self._draw(ms + ANIMATION_MS * still)

    def picture(self) -> Image.Image:
        return self.glass.picture()

    def _draw(self, now: int) -> None:
        match = self.match
        if not self._view:
            screen = load("screens", "spoons" if match.table.game == SPOONS else "race")
            self._view = screen.View(self._panel, match, ())
        view = self._view
        assert view
        view.update(now)  # chooses how each card looks
        view.paint()
        view.update(now)  # draws what has to wait for the cards
        if self._over and not self._announced:
            self._announced, winners = True, match.winners()
            for seat in range(2):
                banner = (
                    sheets.SAY_WIN if seat in winners else sheets.SAY_LOSE if winners else sheets.SAY_DRAW
                )
                view._say(seat, banner, self._panel.layout.banner_y)
            self._panel.face(0)
