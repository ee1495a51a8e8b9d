"""Fits the firmware's screens to a page that shows no handheld. Importing this puts each in its place.

Each class extends one of the firmware's, and changes only what has to do with buttons and a slow panel.
"""

from __future__ import annotations

import json
import sys

import page  # type: ignore[import-not-found]
from spit.screens.ends import Ends
from spit.screens.menu import ROWS, MenuView
from spit.screens.pause import PauseView

from host_tools.web.inside.notes import NO_KEY, Note, Notes, joined, turned
from host_tools.web.inside.tablet import OTHER_LETTERS, TabletLayout
from spit.boards import ARROWS
from spit.catalogue import pictures, sounds, words
from spit.screens.colours import CREAM, FELT, SEAT_COLOURS, SHADE
from spit.screens.lane import FILL, Lane
from spit.screens.layout import Layout
from spit.screens.panel import HEIGHT, WIDTH, Panel
from spit.screens.text import CENTRED, Text
from spit.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase
    from typing import TypeVar

    from spit.boards import Board
    from spit.device import Bus
    from spit.screens.panel import Box
    from spit.screens.text import Said

    Fitting = TypeVar("Fitting", bound=type)

_PAUSE_ROWS = 4
_STEERING = words.NEXT, words.PICK
_NOISES = {sounds.SLAP: "slap", sounds.TAKE: "slap", sounds.DEAL: "deal"}
for cue in (sounds.CARD, sounds.GO, sounds.OUT, sounds.WINNING) + tuple(
    range(sounds.LAST_CARD, sounds.OPPONENT)
):
    _NOISES[cue] = "card"
_TUNELESS = sounds.CARD, sounds.SLAP, sounds.DEAL  # whose tunes only stand in for those noises


class Wishes:
    """What the person's device asks for."""

    keyboard = False
    reading = False  # whether they have chosen by the focus, as with a screen reader

    @staticmethod
    def calm() -> bool:
        """Whether it asks for less motion, which may change at any time."""
        return bool(page.calm())


def instead_of(usual: type) -> Callable[[Fitting], Fitting]:
    """From now on the firmware makes this class wherever it would make that one."""

    def fit(fitting: Fitting) -> Fitting:
        for name, module in sys.modules.items():
            if name.startswith("spit.") and getattr(module, usual.__name__, None) is usual:
                setattr(module, usual.__name__, fitting)
        return fitting

    return fit


instead_of(Layout)(TabletLayout)


@instead_of(Panel)
class PagePanel(Panel):
    """Notes every word that is drawn. In place of a button's picture it notes where the key belongs."""

    layout: TabletLayout

    def __init__(self, board: Board, bus: Bus, art: BufferedIOBase) -> None:
        self.notes = Notes()
        self._drawn: Box | None = None
        Panel.__init__(self, board, bus, art)
        self.find(len(self._starts) - 1)
        self.spoken = {int(number): text for number, text in json.loads(art.readline()).items()}
        for beat in range(1, 5):
            self.spoken[pictures.NO_COUNT + beat] = self.spoken[pictures.QUIET + beat]
        for star in pictures.PIP + 1, pictures.STAR + 1, pictures.STAR + 2:
            self.spoken[star] = "★"

    def set_home(self, turn: int) -> None:
        self._home = turn >> 1 & 1
        Panel.set_home(self, turn)

    def is_far(self, seat: int) -> int:
        """Whether the seat sees the glass upside down."""
        return self._home ^ seat & 1

    def on_glass(self, seat: int, box: Box) -> Box:
        return turned(box, self.is_far(seat), self.layout)

    def note(self, box: Box, number: int = 0, text: str = "", key: int = NO_KEY) -> None:
        """This has just been drawn over whatever was there."""
        for seat in self._drawn_for():
            self.notes.cover(self.on_glass(seat, box))
            if text or key != NO_KEY:
                self.notes.add(Note(number, text, self.on_glass(seat, box), self.is_far(seat), key))

    def draw(self, picture: int, x: int, y: int) -> None:
        if picture < pictures.MARK:  # cards never cover words, and a press waits for them
            Panel.draw(self, picture, x, y)
        elif picture >= pictures.KEYCAP:
            width, height = self.find(picture)[WIDTH : HEIGHT + 1]
            self.note((x, y, width, height), key=picture - pictures.KEYCAP - len(ARROWS))
        elif not (pictures.CONFETTI <= picture <= pictures.NO_CONFETTI and Wishes.calm()):
            key, self._drawn = NO_KEY, None
            if picture < pictures.CURSOR:
                key = picture - pictures.MARK + self.is_far(self.facing) * len(self._board.buttons) // 2
            Panel.draw(self, picture if key == NO_KEY else pictures.UNMARKED, x, y)
            if self._drawn:
                self.note(self._drawn, picture, self.spoken.get(picture, ""), key)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        box = x, y, width, height
        self._drawn = joined(self._drawn, box) if self._drawn else box
        Panel.send(self, x, y, width, height, pixels)

    def fill_all(self, boxes: list[Box], colour: int) -> None:
        Panel.fill_all(self, boxes, colour)
        for seat in self._drawn_for():
            for box in boxes:
                if box[2] > 0 and box[3] > 0:
                    self.notes.paint(self.on_glass(seat, box), colour != FELT)
        self.notes.pages += boxes == [(0, 0, self.layout.width, self.layout.height)]

    def surround(self, box: Box, colour: int, line: int = 0) -> None:
        """That is for a cursor or a frame, and the page has its own."""

    def _drawn_for(self) -> tuple[int, ...]:
        return (0, 1) if self.both_ends and not self.facing else (self.facing,)


@instead_of(Text)
class PageText(Text):
    _panel: PagePanel

    def __init__(self, panel: Panel) -> None:
        Text.__init__(self, panel)
        self._numbers: dict[str, int] = {}

    def say(self, word: int, *fills: object) -> str:
        said = Text.say(self, word, *fills)
        self._numbers[said] = word
        return said

    def draw(
        self, said: Said, x: int, y: int, ink: int = CREAM, paper: int = FELT, align: int = CENTRED
    ) -> int:
        width = Text.draw(self, said, x, y, ink, paper, align)
        number, text = (said, self.say(said)) if isinstance(said, int) else (self._numbers.get(said, 0), said)
        for at, letter in enumerate(self._panel.spoken[OTHER_LETTERS]):
            text = text.replace(chr(0x80 + at), letter)
        self._panel.note((x - width * align // 2, y, width, self.height), number, text)
        return width

    def hint(self, keycap: int, said: Said, x: int, y: int, ink: int) -> None:
        """The page makes a button of it."""
        self.draw(said, x + self.hint_width(said) // 2, y)


@instead_of(Ends)
class PageEnds(Ends):
    """Each foot is one large button."""

    def __init__(self, panel: Panel, text: Text, seats: list[int], shared: bool = False) -> None:
        Ends.__init__(self, panel, text, seats, shared)
        self.strip_h = panel.layout.cap + 2 * panel.layout.line

    def strips(self, said: Said) -> None:
        for seat in self.seats:
            self._foot(seat, said, SHADE, SEAT_COLOURS[seat])

    def ready(self, seat: int, said: int = words.READY, ink: int = 0) -> None:
        self._foot(seat, said, ink or SEAT_COLOURS[seat], SHADE)

    def _foot(self, seat: int, said: Said, ink: int, paper: int) -> None:
        layout = self.panel.layout
        width, height = 4 * layout.card_w + layout.cap // 2, layout.cap - layout.line
        y = layout.height - height - layout.line
        self.to_one(seat)
        self.panel.fill(self.middle - width // 2, y, width, height, paper)
        self.text.draw(said, self.middle, y + (height - self.text.height) // 2 + layout.line // 2, ink, paper)


@instead_of(MenuView)
class PageMenuView(MenuView):
    """The page has a focus of its own, so there is no cursor to steer."""

    def __init__(self, panel: Panel, text: Text, caps: list[int], hints: tuple[int, int] = _STEERING) -> None:
        MenuView.__init__(self, panel, text, [] if hints == _STEERING else caps, hints)
        if type(self) is not PageMenuView:  # pictures have more use for a tall screen than rows have
            layout = panel.layout
            self._pitch = min((layout.height - 3 * text.height) // ROWS, layout.card_w)
            self._top = (layout.height - ROWS * self._pitch + text.height) // 2

    def row(self, row: int, name: Said, coloured: bool) -> None:
        MenuView.row(self, row, name, False)


@instead_of(PauseView)
class PagePauseView(PauseView):
    """With no row for what the buttons do, the others are tall enough for a finger."""

    def _pitch(self) -> int:
        layout = self._panel.layout
        return min((self._room - layout.line) // _PAUSE_ROWS, layout.cap * 5 // 4)

    def _top(self, row: int) -> int:
        return self._panel.layout.height + ((2 * row - _PAUSE_ROWS) * self._pitch() - self._room) // 2

    def _hint(self, side: int, words: int) -> None:
        pass


@instead_of(Lane)
class PageLane(Lane):
    def fly(self, kind: int, x: int, y: int, to_x: int, to_y: int, now: int) -> None:
        """The page flies a row's cards itself, at full size."""
        if kind <= FILL or Wishes.calm():
            self.flown_at = now
        else:
            Lane.fly(self, kind, x, y, to_x, to_y, now)


@instead_of(Sound)
class PageSound(Sound):
    def play(self, cue: int, seat: int = 0, run: int = 0) -> None:
        if cue in _NOISES and not self.muted:
            page.noise(_NOISES[cue], seat, run * (cue == sounds.CARD), self.quiet)
        if cue not in _TUNELESS:
            Sound.play(self, cue, seat, run)
