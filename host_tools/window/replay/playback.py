"""The panel's picture at any moment of a record, drawn by the firmware's own screens."""

from PIL import Image

from host_tools import record
from host_tools.art.lettering import Pen, fitted
from host_tools.art.paints import CREAM, Look
from host_tools.art.theme import PLAIN, painting
from host_tools.boards import BOARDS, glass
from host_tools.languages.catalogue import SEAT_NAMES
from host_tools.simulator.importer import File
from host_tools.window.replay import reenact
from spit.boards import Board
from spit.games import game_numbered
from spit.rules import moves
from spit.screens import commands
from spit.screens.panel import ART_FILE, Panel

BOARD = BOARDS["duel"]
NAMES = (*SEAT_NAMES[:2], "the left seat", "the right seat")
ANIMATION_MS = 1000  # by when any has finished
LAST_MOVE_MS = 900  # for which it shows before the result. The referee would go on at 1000


class Playback:
    def __init__(self, text: str, board: Board = BOARD) -> None:
        """The record must get as far as having a table."""
        self._text = text
        self.glass = glass.Glass(board)
        self.glass.backlight = 1
        self.glass.send(commands.PIXEL_FORMAT, b"\x55")
        for command in commands.SLEEP_OUT, commands.INVERSION_OFF + board.inverted, commands.DISPLAY_ON:
            self.glass.send(command, b"")
        art = File(painting.art(PLAIN, board)[ART_FILE.lstrip("/")])
        self._panel = Panel(board, self.glass, art)
        self._panel.set_home(board.upright + board.facing)
        self.cues, end = reenact.script(text)
        self.result = record.replay(text).result
        self._result_at = (self.cues[-1].at if self.cues else 0) + LAST_MOVE_MS
        self.length = (self._result_at if self.result else end) + ANIMATION_MS
        self._rewind()

    @property
    def verdict(self) -> str:
        told = self.result.told(NAMES) if self.result else ""
        return told[:1].upper() + told[1:]

    def _rewind(self) -> None:
        self._reenactment, self.moves_made = reenact.Reenactment(self._text), 0
        self.referee = self._reenactment.referee
        self._view = game_numbered(self.referee.table.game).new_view(self._panel, self._reenactment.match, ())
        self.now, self.announced = 0, False

    def seek(self, ms: int, still: bool = False) -> None:
        """Goes to this moment. With `still`, whatever is being animated is shown finished."""
        if ms < self.now:
            self._rewind()
        self.now = ms
        while self.moves_made < len(self.cues) and (cue := self.cues[self.moves_made]).at <= ms:
            self._reenactment.run_to(cue.at)
            if not moves.has_seat(moves.kind_of(cue.move)):  # a view takes note of how play stopped
                self._draw(cue.at)
            self._reenactment.make(cue.move, cue.at)
            self.moves_made += 1
        if not self.result or ms < self._result_at:
            self._reenactment.run_to(ms)
            self._draw(ms + ANIMATION_MS * still)
        elif not self.announced:
            self._reenactment.run_to(self._result_at)
            self._draw(self._result_at + ANIMATION_MS)
            self._view.show_winners(list(self.result.winners))
            self.announced = True

    def picture(self) -> Image.Image:
        """The screen, with seat a at the bottom."""
        picture = self.glass.picture().rotate(90 * self.glass.board.facing, expand=True)
        if (
            self.announced
            and self.result
            and (self.result.gave_up is not None or max(self.result.winners, default=0) > 1)
        ):
            _caption(picture, self.verdict)  # of which the two ends' banners say nothing
        return picture

    def _draw(self, now: int) -> None:
        while not self._view.paint() or self._view.update(now) <= now:
            pass


def _caption(picture: Image.Image, text: str) -> None:
    """Writes across the middle of the picture, with a line for each clause."""
    cap = min(picture.size) // 16
    pen, lines = Pen(cap, max(1, cap // 5)), text.split(", ")
    top = (picture.height - pen.height * len(lines)) // 2
    picture.paste(Look.shade, (0, top - cap // 2, picture.width, picture.height - top + cap // 4))
    for row, line in enumerate(lines):
        mask = fitted(line, pen, picture.width - cap)
        picture.paste(CREAM, ((picture.width - mask.width) // 2, top + row * pen.height), mask)
