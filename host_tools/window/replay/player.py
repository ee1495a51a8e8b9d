"""Plays records in the window."""

import textwrap
from collections.abc import Hashable

import pygame

from host_tools.window import desktop, paint
from host_tools.window.replay.playback import BOARD, Playback
from host_tools.window.seating import DOWN_KEY, LEFT_KEY, RIGHT_KEY, UP_KEY

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
# In the panel's pixels: the whole picture, and where its parts are.
EXTENT = (420, 344)
MARGIN = 12
TEXT_X = 268
LINE_LETTERS = 20


class ReplayPlayer:
    def __init__(self, text: str, last: bool) -> None:
        self.playback = Playback(text)
        self.paused = False
        self.speed: float = 1
        self._cues = self.playback.cues
        self.last = last
        self._ms = 0.0
        self.playback.seek(0)

    @property
    def news(self) -> str:
        """The last move in words, and at the end the result."""
        if self.playback.announced:
            return self.playback.verdict
        made = self.playback.moves_made
        return self._cues[made - 1].words if made else ""

    def advance(self, ms: int) -> None:
        if not self.paused:
            self._ms = min(self._ms + ms * self.speed, self.playback.length)
            self.playback.seek(int(self._ms))
            self.paused = self._ms == self.playback.length

    def press(self, key: int) -> None:
        if key == pygame.K_HOME or (key == pygame.K_SPACE and self._ms == self.playback.length):
            self._ms, self.paused = 0, False
        elif key == pygame.K_SPACE:
            self.paused = not self.paused
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._stop_after(self.playback.moves_made + (1 if key == pygame.K_RIGHT else -1))
        elif key in (pygame.K_UP, pygame.K_DOWN):
            place = SPEEDS.index(self.speed) + (1 if key == pygame.K_UP else -1)
            self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]

    def version(self) -> Hashable:
        playback = self.playback
        return playback.glass.pixels_written, playback.moves_made, self.news, self.paused, self.speed

    def draw(self, screen: pygame.Surface) -> None:
        zoom = paint.zoom_to_fit(EXTENT, screen.get_size())
        left, top = (
            (side - zoom * wanted) / 2 for side, wanted in zip(screen.get_size(), EXTENT, strict=True)
        )

        def place(x: float, y: float, width: float, height: float) -> pygame.Rect:
            return pygame.Rect(left + x * zoom, top + y * zoom, round(width * zoom), round(height * zoom))

        def write(text: str, x: float, y: float, height: float, ink: pygame.Color) -> None:
            words = paint.words(text, height * zoom, ink)
            screen.blit(words, words.get_rect(midleft=place(x, y, 0, 0).topleft))

        screen.fill(paint.BACKGROUND)
        panel = place(MARGIN, MARGIN, *BOARD.glass)
        paint.box(screen, panel.inflate(10 * zoom, 10 * zoom), 5 * zoom, paint.BODY)
        screen.blit(paint.enlarged(paint.surface_of(self.playback.picture()), panel.size), panel)
        made, width = self.playback.moves_made, EXTENT[0] - TEXT_X - MARGIN
        write("Paused" if self.paused else "Playing", TEXT_X, 24, 14, paint.CREAM)
        write(f"Speed {self.speed}x", TEXT_X, 48, 9, paint.GREY)
        write(f"Move {made} of {len(self._cues)}", TEXT_X, 78, 9, paint.CREAM)
        screen.fill(paint.BODY, place(TEXT_X, 90, width, 4))
        screen.fill(paint.SEAT_COLOURS[0], place(TEXT_X, 90, width * made / max(1, len(self._cues)), 4))
        if made:
            write(f"At {self._cues[made - 1].record_ms / 1000:.2f} s", TEXT_X, 108, 9, paint.GREY)
        for row, line in enumerate(textwrap.wrap(self.news, LINE_LETTERS)):
            write(line, TEXT_X, 130 + 17 * row, 9, paint.CREAM)
        for row, (key, does) in enumerate(reversed(self._keys())):
            y, name = 322 - 24 * row, paint.words(key, 8 * zoom, paint.CREAM)
            cap = place(TEXT_X, y - 9, 46, 18)
            paint.box(screen, cap, 4 * zoom, paint.BODY)
            screen.blit(name, name.get_rect(center=cap.center))
            write(does, TEXT_X + 54, y, 8, paint.GREY)

    def _keys(self) -> list[tuple[str, str]]:
        return [
            ("Space", "Play" if self.paused else "Pause"),
            (f"{LEFT_KEY}  {RIGHT_KEY}", "Back, forward"),
            (f"{DOWN_KEY}  {UP_KEY}", "Slower, faster"),
            ("Home", "Start again"),
            *([] if self.last else [("Enter", "Next record")]),
            ("Esc", "Close"),
        ]

    def _stop_after(self, count: int) -> None:
        if count > len(self._cues):
            self._ms = self.playback.length
        else:
            self._ms = self._cues[count - 1].at if count > 0 else 0
        self.paused = True
        self.playback.seek(int(self._ms), still=True)


def watch(records: list[tuple[str, str]]) -> None:
    """Plays each record in turn, given its name and its text."""
    zoom = min(2, paint.zoom_to_fit(EXTENT, desktop.room()))
    try:
        desktop.open_window("Spit", (round(EXTENT[0] * zoom), round(EXTENT[1] * zoom)))
        pygame.key.set_repeat(350, 80)
        for number, (name, text) in enumerate(records, 1):
            desktop.retitle(f"Spit: {name}")
            if not _play(ReplayPlayer(text, last=number == len(records))):
                return
    finally:
        pygame.quit()


def _play(player: ReplayPlayer) -> bool:
    """Plays one record, and returns whether to go on to the next."""
    pacer, drawn = desktop.Pacer(), None
    while True:
        for event in [desktop.next_event(pacer.until_frame_ms(), player.paused), *pygame.event.get()]:
            key = event.key if event.type == pygame.KEYDOWN else pygame.K_UNKNOWN
            if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                return False
            if key == pygame.K_RETURN and not player.last:
                return True
            if event.type == pygame.WINDOWEXPOSED:
                drawn = None
            player.press(key)
        if pacer.frame_due():
            player.advance(pacer.elapsed_ms())
            if (wanted := (player.version(), desktop.screen().get_size())) != drawn:
                drawn = wanted
                player.draw(desktop.screen())
                desktop.flip()
