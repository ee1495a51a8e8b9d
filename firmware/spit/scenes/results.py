"""The end of a match: who won, how each seat did, and a rematch."""

from __future__ import annotations

from micropython import const

from spit import load
from spit.play import NEVER, cues
from spit.play.roles import LEFT
from spit.play.setup import people_in
from spit.scenes.question import Question
from spit.screens import sheets
from spit.screens.results import ResultsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    Feats = list[tuple[int, int, int]]  # by seat: plays, the fastest of them, and races won

_DEAF_MS = const(1200)
_DEMO_MS = const(6000)
_SPARKLE_MS = const(120)
_SPARKLE_FRAMES = const(40)


def open_scene(app: App, detail: tuple[bytearray, list[int], int, Feats]) -> Question:
    setup, winners, racing_ms, feats = detail
    results = Results(app, setup, winners, racing_ms, feats)
    if app.saves and people_in(setup):
        load("scenes", "stored").keep_score(app.saves, setup, winners, racing_ms, feats)
    return results


class Results(Question):
    deaf_until = _DEAF_MS

    def __init__(self, app: App, setup: bytearray, winners: list[int], racing_ms: int, feats: Feats) -> None:
        Question.__init__(self, app, setup)
        self._setup, self._frame = setup, -1
        self._view = ResultsView(app.panel, len(self.seats))
        self._cheered = []
        figures = [
            (plays * 60_000 // max(1, racing_ms), fastest_ms, races) for plays, fastest_ms, races in feats
        ]
        for seat in self.seats:
            if not winners:
                heading = sheets.SAY_DRAW
            elif not people_in(setup) and len(winners) == 1 and winners[0] < 2:
                heading = sheets.SAY_SEAT_WINS + winners[0]
            else:
                heading = sheets.SAY_WIN if seat in winners else sheets.SAY_LOSE
            if heading not in (sheets.SAY_DRAW, sheets.SAY_LOSE):
                self._cheered.append(seat)
            self._view.show(seat, heading, figures, app.keycap(seat, LEFT))
        app.sound.play(cues.WIN if self._cheered else cues.ROUND)

    def yes(self, seat: int) -> None:
        self.app.setup = self._setup
        self.app.go("game")

    def no(self, seat: int) -> None:
        self.app.go("title")

    def show_ready(self, seat: int) -> None:
        self._view.prompt(seat, sheets.SAY_READY)

    def step(self, now: int) -> int:
        if self.app.demo and now >= _DEMO_MS:
            self.app.go("game")
        frame = min(now // _SPARKLE_MS, _SPARKLE_FRAMES)
        if frame != self._frame:
            self._frame = frame
            for seat in self._cheered:
                self._view.sparkle(seat, frame)
        if frame < _SPARKLE_FRAMES:
            return (frame + 1) * _SPARKLE_MS
        return _DEMO_MS if self.app.demo else NEVER
