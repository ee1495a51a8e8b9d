"""Turns Enter and Esc into presses of a device's buttons, where the window cannot see its pages."""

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
SAID = MOVES, PAUSES, CHOOSES, STARTS, ALONE, UNKNOWN = (  # the hints' words, for translating
    "Move",
    "Pause",
    "Choose",
    "Start",
    "On your own? Pick a computer in the menu.",
    "Spit does not know this controller. The terminal says more.",
)
TAP_MS = 40  # for which a button is held, and then left alone
HOLD_MS = 1100  # for two buttons to pause
Presses = Iterator[tuple[list[int], int]]  # the buttons to press together next, and for how long
PanelPoint = tuple[int, int, int]  # a viewer's seat, and a pixel of the panel as they see it


@dataclass(frozen=True)
class Overlay:
    """What the window adds to the device's picture. Its words are in English, or numbers from `words`."""

    hints: tuple[tuple[str, int | str], ...] = ()  # a key, and what it does
    note: str = ""
    ring: tuple[int, Box] | None = None  # a viewer, and the choice that Enter would make
    # By viewer, for a page that has half of the panel: where its top is, and its foot.
    halves: tuple[tuple[int, int, int], ...] = ()
    on_a_page: bool = False


class Navigator:
    """Enter is each person's right button. Esc is their left one, or in a match it pauses."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._queued: deque[Presses] = deque()
        self._down: list[int] = []
        self._due = 0
        self.in_a_match = False

    def key(self, key: str, seat: int | None = None) -> bool:
        """Acts on a key, and returns whether it did anything. `seat` is None for the shared keyboard."""
        seating, ms = self._device.seating, TAP_MS
        seats, pages = seating.people or (0,) if seat is None else (seat,), for_pages(seating.firmware)
        if key == ENTER:
            buttons = [pages.keys_for(each, RIGHT)[0] for each in seats]
        elif key != ESCAPE:
            return False
        elif not self.in_a_match:
            buttons = pages.keys_for(seating.viewers[0] if seat is None else seat, LEFT)[:1]
        elif not (buttons := pages.keys_for(seats[0], PAUSE)[:1]):
            buttons, ms = [pages.keys_for(seats[0], role)[0] for role in (LEFT, RIGHT)], HOLD_MS
        self._tap(buttons, ms)
        return True

    def click(self, spot: PanelPoint) -> bool:
        """Chooses whatever is at this point, and returns whether anything is."""
        return False

    def hover(self, spot: PanelPoint) -> bool:
        """Moves the cursor to whatever is at this point, and returns whether anything is."""
        return False

    def pressed(self, button: int) -> None:
        """Notes a press of one of the device's own buttons, since a menu faces whoever opens it."""
        seating = self._device.seating
        if len(seating.viewers) == 1 and not self.in_a_match:
            self._device.seating = replace(seating, shown=(seating.firmware.seats[button],))

    def working_buttons(self) -> frozenset[int]:
        """The buttons that do something now."""
        return frozenset(range(len(self._device.seating.board.buttons)))

    def overlay(self) -> Overlay:
        return Overlay(((ESCAPE, PAUSES if self.in_a_match else words.BACK), (ENTER, words.GO_ON)))

    def is_busy(self) -> bool:
        return bool(self._queued)

    def step(self) -> list[int]:
        """Goes on to the next queued press, when that is due. Returns the buttons that it is holding."""
        now = self._device.now
        if now >= self._due and self._down:
            self._down, self._due = [], now + TAP_MS
        while now >= self._due and self._queued:
            if press := next(self._queued[0], None):
                self._down, self._due = press[0], now + press[1]
            else:
                self._queued.popleft()
        return self._down

    def _tap(self, buttons: list[int], ms: int = TAP_MS) -> None:
        self._queued.append(iter([(buttons, ms)]))
