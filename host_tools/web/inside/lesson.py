"""The lesson in the page. By touch it shows what a finger does, and no button."""

from __future__ import annotations

from host_tools.web.inside.fittings import PagePanel, Wishes, instead_of
from host_tools.web.inside.tablet import TELL_DRAG
from spit.catalogue import pictures, words
from spit.games.race.lesson import Lesson as RaceLesson
from spit.play.roles import PAUSE, RIGHT
from spit.rules.race import CENTRE
from spit.scenes.lesson import Lesson
from spit.screens.panel import WIDTH
from spit.screens.slate import AT_KEYS, AT_MIDDLE, Slate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.lesson import Advice
    from spit.screens.slate import Telling


@instead_of(RaceLesson)
class PageRaceLesson(RaceLesson):
    def _advise_play(self, ms: int) -> Advice:
        telling, hand = RaceLesson._advise_play(self, ms)
        if telling[0] != words.TELL_CHOOSE_A_PILE or Wishes.keyboard:
            return telling, hand
        top, place = self.controls.referee.table.top, self._place()
        return (TELL_DRAG, pictures.SIGN_FINGER, top[place], pictures.SIGN_TO, top[CENTRE + 1]), self.point(
            place, RIGHT
        )


@instead_of(Slate)
class PageSlate(Slate):
    def show(self, telling: Telling) -> None:
        """By touch a finger stands for any button."""
        if not Wishes.keyboard and max(telling[1:]) >= pictures.KEYCAP:
            signs = [each for each in telling[1:] if each < pictures.KEYCAP and each != pictures.SIGN_FINGER]
            telling = (telling[0], pictures.SIGN_FINGER) + tuple(signs)
        Slate.show(self, telling)

    def point(self, hand: int, x: int, keys: list[int]) -> None:
        panel, layout = self._panel, self._panel.layout
        if hand < AT_KEYS and not self._width:
            panel.face(0)
            panel.draw(pictures.QUIET, layout.width // 2, layout.banner_y)
        Slate.point(self, hand, x, keys if Wishes.keyboard and hand < AT_KEYS else [])


@instead_of(Lesson)
class PageLesson(Lesson):
    def dragged(self) -> int | None:
        """The place of the card that the page should show being dragged to the right."""
        return self.pointed_out[0] if self.pointed_out and self.slate.shown[0] == TELL_DRAG else None

    def _point(self, hand: tuple[int, int, tuple[int, ...]] | None, frame: int) -> None:
        """The page lights its own Pause, and the words that start a deal are a button already."""
        panel, pausing = self.app.panel, hand is not None and hand[2] == (PAUSE,)
        assert isinstance(panel, PagePanel)
        if hand and hand[0] == AT_KEYS:
            x = (
                panel.layout.width - panel.find(pictures.QUIET)[WIDTH] - panel.find(pictures.POINTER)[WIDTH]
            ) // 2
            hand = None if pausing else (AT_KEYS, x, hand[2])
        elif hand and hand[0] == AT_MIDDLE and hand[2] and panel.layout.wide:  # there the pad is to one side
            hand = AT_MIDDLE, panel.layout.pads[1][0] + panel.find(pictures.POINTER)[WIDTH] // 2, hand[2]
        Lesson._point(self, hand, 1 if Wishes.calm() else frame)
        if pausing:
            self.pointed_out = (PAUSE,)
