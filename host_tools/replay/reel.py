"""The panel's picture at any moment of a record, drawn by the firmware's own screens."""

import io
from typing import TYPE_CHECKING, cast

from PIL import Image

from host_tools import record
from host_tools.art import art_files
from host_tools.boards import BOARDS
from host_tools.replay import reenact
from host_tools.simulator import glass
from spit.boards import Board
from spit.games import game_numbered
from spit.rules import moves
from spit.screens import commands
from spit.screens.panel import ART_FILE, Panel

if TYPE_CHECKING:
    from fourwire import FourWire


BOARD = BOARDS["duel"]
ANIMATION_MS = 1000  # by when any has finished
LAST_MOVE_MS = 900  # for which it shows before the result. The referee would go on at 1000


class Reel:
    def __init__(self, text: str, board: Board = BOARD) -> None:
        """The record must get as far as having a table."""
        self._text = text
        self.glass = glass.Glass(board)
        self.glass.backlight = 1
        self.glass.send(commands.PIXEL_FORMAT, b"\x55")
        for command in commands.SLEEP_OUT, commands.INVERSION_OFF + board.inverted, commands.DISPLAY_ON:
            self.glass.send(command, b"")
        art = io.BytesIO(art_files(board)[ART_FILE.lstrip("/")])
        self._panel = Panel(board, cast("FourWire", self.glass), art)
        self._panel.set_home(board.upright + board.facing)
        self.cues, end = reenact.script(text)
        self.result = record.replay(text).result
        self._result_at = (self.cues[-1].at if self.cues else 0) + LAST_MOVE_MS
        self.length = (self._result_at if self.result else end) + ANIMATION_MS
        self._rewind()

    def _rewind(self) -> None:
        self._show, self.moves_made = reenact.Reenactment(self._text), 0
        self.referee = self._show.referee
        self._view = game_numbered(self.referee.table.game).new_view(self._panel, self._show.match, ())
        self.now, self.announced = 0, False

    def seek(self, ms: int, still: bool = False) -> None:
        """With `still`, whatever is being animated is shown finished."""
        if ms < self.now:
            self._rewind()
        self.now = ms
        while self.moves_made < len(self.cues) and (cue := self.cues[self.moves_made]).at <= ms:
            self._show.run_to(cue.at)
            if not moves.has_seat(moves.kind_of(cue.move)):  # a view takes note of how play stopped
                self._draw(cue.at)
            self._show.make(cue.move, cue.at)
            self.moves_made += 1
        if not self.result or ms < self._result_at:
            self._show.run_to(ms)
            self._draw(ms + ANIMATION_MS * still)
        elif not self.announced:
            self._show.run_to(self._result_at)
            self._draw(self._result_at + ANIMATION_MS)
            self._view.announce(list(self.result.winners))
            self.announced = True

    def picture(self) -> Image.Image:
        """With seat a at the bottom."""
        return self.glass.picture().rotate(90 * self.glass.board.facing, expand=True)

    def _draw(self, now: int) -> None:
        while not self._view.paint() or self._view.update(now) <= now:
            pass
