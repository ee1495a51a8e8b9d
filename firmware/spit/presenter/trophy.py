"""The winner's trophy, with their face on it. Confetti falls round it, unless a cast comes out to cheer."""

from __future__ import annotations

from micropython import const

from spit.catalogue import pictures
from spit.play import NEVER
from spit.presenter.view import PageView
from spit.screens.colours import FELT, GOLD
from spit.screens.faces import draw_face
from spit.screens.text import CENTRED

_CONFETTI = const(26)
_FALL = const(36)  # frames in which the slowest piece drops all the way
_FRAME_MS = const(32)
_BOW_MS = const(350)  # for each of the cast
_ROW = const(5)


class TrophyView(PageView):
    def _draw_all(self) -> None:
        panel, page, layout = self.panel, self.page, self.panel.layout
        self._room = layout.height - self.top
        self._frame = self._due = self.most = self.spare = self.bank = 0
        x, y = layout.width // 2, layout.height - self._room // 2 + layout.face // 2 * bool(page.cast)
        panel.fill(0, self.top, layout.width, self._room, FELT)
        panel.draw(pictures.TROPHY, x, y)
        draw_face(
            panel, page.picture - pictures.FACE, pictures.GLAD, x, y - 3 * layout.face // 2 + 2 * layout.line
        )
        panel.draw(pictures.ROUND_THE_FACE, x, y)
        if page.cast:
            self.write(page.title, x, y + layout.face // 2, layout.width, GOLD, FELT, CENTRED)
        else:
            panel.draw(pictures.UNDER_TROPHY, x, y)

    def _draw_corners(self) -> None:
        """Draws nothing, since a trophy has no corners."""

    def animate(self, now: int) -> int:
        panel, layout, cast, frame = self.panel, self.panel.layout, self.page.cast, self._frame
        if now < self._due:
            return self._due
        panel.face(self.seat)
        self._frame += 1
        if cast:
            x = layout.width // 2 + (frame % _ROW - 2) * layout.pitch
            y = (
                (layout.height + layout.face * 3) // 2
                if frame < _ROW
                else (layout.height - layout.face * 5) // 2
            )
            draw_face(panel, cast[frame].picture - pictures.FACE, pictures.GLAD, x, y + layout.line)
            self._due = now + _BOW_MS if self._frame < len(cast) else NEVER
            return self._due
        for piece in range(_CONFETTI):
            self._drop(pictures.NO_CONFETTI, piece, frame - 1)
            self._drop(pictures.CONFETTI + piece * 5 // 4 % pictures.CONFETTI_KINDS, piece, frame)
        self._due = max(now + 1, self._due + _FRAME_MS)
        return self._due

    def _drop(self, picture: int, piece: int, frame: int) -> None:
        """Draws one piece of confetti. It has its own column, start and speed, and goes behind the trophy."""
        layout, age = self.panel.layout, frame * (4 + piece % 3) // 4 - piece * piece * 7 % 31
        edge, middle = layout.cap // 4 + 1, layout.height - self._room // 2
        x = (layout.width - 4 * edge) * (2 * piece + 1 - _CONFETTI) // (2 * _CONFETTI)
        x += edge * (abs((age + piece) % 16 - 8) - 4) // 4
        y = (self._room - 2 * edge) * (age % _FALL - _FALL // 2) // _FALL
        if age >= 0 and (abs(x) >= 3 * layout.card_w // 2 + edge or abs(y) >= 3 * layout.face // 2 + edge):
            self.panel.draw(picture, layout.width // 2 + x, middle + y)
