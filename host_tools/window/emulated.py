"""The emulated Pico, for the window."""

import heapq
import time
from collections.abc import Callable, Hashable
from dataclasses import replace

from PIL import Image

from host_tools.art.theme import PLAIN, Theme
from host_tools.emulator.handheld import BOOT_MS, EmulatedHandheld, gpio
from host_tools.window.device import Device
from host_tools.window.seating import WindowSeating

SLICE_MS = 2  # emulated, between looks at the real clock
BUDGET_SECONDS = 0.01
PLAYERS_NOTE, WINNER_NOTE, LEFT_NOTE = (f"@spit rec note {note}" for note in ("players ", "winner ", "left"))


class EmulatedDevice(Device):
    """An emulated board. Its clock starts at the game's first line, since CircuitPython is slow to start."""

    def __init__(
        self, handheld: EmulatedHandheld, demo: bool, say: Callable[[str], None], theme: Theme = PLAIN
    ) -> None:
        super().__init__(WindowSeating(handheld.board, () if demo else (0, 1), (0,)), say, theme)
        self._handheld = handheld
        self._started_at: float | None = None
        self._planned: list[tuple[int, int, bool]] = []
        self._heard = 0

    @property
    def started(self) -> bool:
        return self._started_at is not None

    @property
    def now(self) -> int:
        return 0 if self._started_at is None else int(self._handheld.state.ms - self._started_at)

    def advance(self, ms: int) -> None:
        handheld, end, stop = self._handheld, self.now + ms, time.monotonic() + BUDGET_SECONDS
        while self.now < end and time.monotonic() < stop:
            while self._planned and self._planned[0][0] <= self.now:
                _, button, down = heapq.heappop(self._planned)
                handheld.button(gpio(handheld.board.buttons[button].pin), down)
            handheld.run(SLICE_MS)
            for text in handheld.lines[self._heard :]:
                self._follow(text)
            self._heard = len(handheld.lines)
        if not self.started and handheld.state.ms > BOOT_MS:
            raise handheld.failure("The game did not start.")

    def picture(self) -> Image.Image:
        return self._handheld.picture()

    def picture_version(self) -> Hashable:
        return self._handheld.state.last_change_ms

    def _plan(self, at: int, button: int, down: bool) -> None:
        heapq.heappush(self._planned, (at, button, down))

    def _follow(self, text: str) -> None:
        if self._hear(text).kind and not self.started:
            self._started_at = self._handheld.state.ms
        if text.startswith(PLAYERS_NOTE):
            players = text.removeprefix(PLAYERS_NOTE).split()[:2]
            people = tuple(seat for seat, player in enumerate(players) if player == "person")
            self.seating, self.navigator.in_a_match = WindowSeating(self._handheld.board, people), True
        elif text.startswith((WINNER_NOTE, LEFT_NOTE)):
            self.navigator.in_a_match = False
            if text.startswith(LEFT_NOTE):
                self.seating = replace(self.seating, shown=self.seating.viewers[:1])
