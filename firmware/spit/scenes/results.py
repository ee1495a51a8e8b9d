"""The end of a match: who won, how each seat did, and a rematch."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.memory import load
from spit.play import NEVER, cues
from spit.play.roles import LEFT
from spit.scenes.question import Question
from spit.screens import sheets
from spit.screens.results import ResultsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms

    Feats = list[tuple[int, int, int]]  # by seat: plays, the fastest of them, and races won

_DEAF_MS = const(1200)
_DEMO_MS = const(6000)
_SPARKLE_MS = const(120)
_SPARKLE_FRAMES = const(40)


def open_scene(app: App, detail: tuple[Terms, list[int], int, Feats]) -> Question:
    terms, winners, racing_ms, feats = detail
    results = Results(app, terms, winners, racing_ms, feats)
    if terms.is_saved():
        load("saves.scores").keep_score(app.saves, terms, winners, racing_ms, feats)
    return results


class Results(Question):
    deaf_until = _DEAF_MS

    def __init__(self, app: App, terms: Terms, winners: list[int], racing_ms: int, feats: Feats) -> None:
        Question.__init__(self, app, terms.people())
        self._terms, self._frame = terms, -1
        self._view = ResultsView(app.panel, len(self.seats))
        self._cheered = []
        figures = [
            (plays * 60_000 // max(1, racing_ms), fastest_ms, races) for plays, fastest_ms, races in feats
        ]
        for seat in self.seats:
            if not winners:
                heading = sheets.SAY_DRAW
            elif not terms.people() and len(winners) == 1 and winners[0] < 2:
                heading = sheets.SAY_SEAT_WINS + winners[0]
            else:
                heading = sheets.SAY_WIN if seat in winners else sheets.SAY_LOSE
            if heading not in (sheets.SAY_DRAW, sheets.SAY_LOSE):
                self._cheered.append(seat)
            self._view.show(seat, heading, figures, app.seating.keycap(seat, LEFT))
        app.sound.play(cues.WIN if self._cheered else cues.ROUND)

    def yes(self, seat: int) -> None:
        self.app.go(scenes.GAME, (self._terms, None))

    def no(self, seat: int) -> None:
        self.app.go(scenes.TITLE)

    def show_ready(self, seat: int) -> None:
        self._view.prompt(seat, sheets.SAY_READY)

    def step(self, now: int) -> int:
        if self._terms.endless and now >= _DEMO_MS:
            self.app.go(scenes.GAME, (self._terms, None))
        frame = min(now // _SPARKLE_MS, _SPARKLE_FRAMES)
        if frame != self._frame:
            self._frame = frame
            for seat in self._cheered:
                self._view.sparkle(seat, frame)
        if frame < _SPARKLE_FRAMES:
            return (frame + 1) * _SPARKLE_MS
        return _DEMO_MS if self._terms.endless else NEVER
