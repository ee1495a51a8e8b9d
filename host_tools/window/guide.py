"""What the keys that everyone tries first do, on a board whose pages the window cannot see."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from spit.catalogue import words
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.presenter.buttons import for_pages

if TYPE_CHECKING:
    from host_tools.window.device import Device
    from spit.screens.panel import Box

ENTER, ESCAPE = "Enter", "Esc"  # the arrows are `seating.ARROW_KEYS`
SAID = MOVES, PAUSES, CHOOSES, STARTS, ALONE, UNKNOWN = (  # for the catalogues
    "Move",
    "Pause",
    "Choose",
    "Start",
    "On your own? Pick a computer in the menu.",
    "Spit does not know this controller. The terminal says more.",
)
TAP_MS = 40  # for which a button is held, and then left alone
HOLD_MS = 1100  # for two buttons to pause
Errand = Iterator[tuple[list[int], int]]  # the buttons to press together next, and for how long
Spot = tuple[int, int, int]  # a viewer's seat, and a pixel of the panel as they see it


@dataclass(frozen=True)
class Advice:
    """What the window adds to the device's picture. Its words are in English, or numbers from `words`."""

    hints: tuple[tuple[str, int | str], ...] = ()  # a key, and what it does
    note: str = ""
    ring: tuple[int, Box] | None = None  # a viewer, and the choice that Enter would make
    # By viewer, for a page that has half of the panel: where its top is, and its foot.
    halves: tuple[tuple[int, int, int], ...] = ()
    on_a_page: bool = False


class Guide:
    """Enter is each person's right button. Esc is their left one, or in a match it pauses."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._errands: deque[Errand] = deque()
        self._down: list[int] = []
        self._due = 0
        self.in_a_match = False

    def key(self, key: str, seat: int | None = None) -> bool:
        """Returns whether it does anything. A controller has a `seat`, and the keyboard is everyone's."""
        seating, ms = self._device.seating, TAP_MS
        seats, pages = seating.people or (0,) if seat is None else (seat,), for_pages(seating.places)
        if key == ENTER:
            buttons = [pages.keys_for(each, RIGHT)[0] for each in seats]
        elif key != ESCAPE:
            return False
        elif not self.in_a_match:
            buttons = pages.keys_for(seating.viewers[0] if seat is None else seat, LEFT)[:1]
        elif not (buttons := pages.keys_for(seats[0], PAUSE)[:1]):
            buttons, ms = [pages.keys_for(seats[0], role)[0] for role in (LEFT, RIGHT)], HOLD_MS
        self._errands.append(iter([(buttons, ms)]))
        return True

    def click(self, spot: Spot) -> bool:
        """Returns whether there is anything there to choose."""
        return False

    def hover(self, spot: Spot) -> bool:
        """Likewise."""
        return False

    def pressed(self, button: int) -> None:
        """Somebody has pressed one of the device's own buttons. A menu will face whoever opens it."""
        seating = self._device.seating
        if len(seating.viewers) == 1 and not self.in_a_match:
            self._device.seating = replace(seating, shown=(seating.places.seats[button],))

    def useful(self) -> frozenset[int]:
        """The buttons that do something now."""
        return frozenset(range(len(self._device.seating.board.buttons)))

    def advice(self) -> Advice:
        return Advice(((ESCAPE, PAUSES if self.in_a_match else words.BACK), (ENTER, words.GO_ON)))

    def is_busy(self) -> bool:
        return bool(self._errands)

    def step(self) -> list[int]:
        """Does the next part of an errand, when that is due. Returns the buttons that it is holding."""
        now = self._device.now
        if now >= self._due and self._down:
            self._down, self._due = [], now + TAP_MS
        while now >= self._due and self._errands:
            if press := next(self._errands[0], None):
                self._down, self._due = press[0], now + press[1]
            else:
                self._errands.popleft()
        return self._down
