"""The end of a match: who won, how each seat did, and a rematch."""

from __future__ import annotations

from micropython import const

from spit import scenes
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
_CHEER_MS = const(2800)  # for which a winner's end has the trophy, before the figures
_CONFETTI_MS = const(32)
_WITH_A_TROPHY = (sheets.SAY_WIN, sheets.SAY_SEAT_WINS, sheets.SAY_SEAT_WINS + 1)


def open_scene(app: App, detail: tuple[Terms, list[int], bool, int, Feats, list[int], list[int]]) -> Question:
    return Results(app, *detail)


class Results(Question):
    deaf_until = _DEAF_MS

    def __init__(
        self,
        app: App,
        terms: Terms,
        winners: list[int],
        conceded: bool,
        racing_ms: int,
        feats: Feats,
        scores: list[int],
        earned: list[int],
    ) -> None:
        Question.__init__(self, app, terms.people())
        self._terms, self._winners, self._scores = terms, winners, scores
        self._conceded, self._earned = conceded, earned
        self._figures = [
            (plays * 60_000 // max(1, racing_ms), fastest_ms, races) for plays, fastest_ms, races in feats
        ]
        self._views = {seat: ResultsView(app.panel, seat, len(self.seats)) for seat in self.seats}
        self._cheered = [seat for seat in self.seats if self._heading(seat) in _WITH_A_TROPHY]
        self._frame = self._frame_at = 0
        for seat in self.seats:
            if seat in self._cheered:
                self._views[seat].cheer(sheets.TROPHY + self._heading(seat) - sheets.SAY_WIN)
            elif not terms.opponent:
                self._show_figures(seat)
        app.sound.play(cues.WIN if self._cheered else cues.ROUND)

    def yes(self, seat: int) -> None:
        self._leave(scenes.GAME, (self._terms, None))

    def no(self, seat: int) -> None:
        self._leave(scenes.TITLE, None)

    def show_ready(self, seat: int) -> None:
        if seat in self._cheered:
            self._cheered.remove(seat)
            self._show_figures(seat)
        self._views[seat].prompt(sheets.SAY_READY)

    def step(self, now: int) -> int:
        if self._terms.endless and now >= _DEMO_MS:
            self.app.go(scenes.GAME, (self._terms, None))
        if self._terms.opponent and (now >= _CHEER_MS or not self._cheered):
            self.no(0)
            return now
        while self._cheered and now >= _CHEER_MS:
            self._show_figures(self._cheered.pop())
        if not self._cheered:
            return _DEMO_MS if self._terms.endless else NEVER
        if now >= self._frame_at:
            for seat in self._cheered:
                self._views[seat].scatter(self._frame)
            self._frame, self._frame_at = self._frame + 1, max(now, self._frame_at + _CONFETTI_MS)
        return self._frame_at

    def _leave(self, door: scenes.Door, detail: object) -> None:
        """The ladder has its own page, for what a match has earned."""
        seat = self.seats[0]
        if self._terms.opponent:
            door, detail = (
                scenes.LADDER,
                (seat, self._terms, self._scores, self._earned[seat], seat in self._winners),
            )
        self.app.go(door, detail)

    def _heading(self, seat: int) -> int:
        winners = self._winners
        if not winners:
            return sheets.SAY_DRAW
        if not self._terms.people() and len(winners) == 1 and winners[0] < 2:
            return sheets.SAY_SEAT_WINS + winners[0]
        if seat in winners:
            return sheets.SAY_WIN
        lost_a_tie = self._scores[seat] == self._scores[winners[0]] and not self._conceded
        return sheets.SAY_BEATEN if lost_a_tie else sheets.SAY_LOSE

    def _show_figures(self, seat: int) -> None:
        unit = sheets.SAY_LETTERS if len(self._scores) > 2 else sheets.SAY_CARDS_LEFT
        key = self.app.seating.keycap(seat, LEFT)
        self._views[seat].show(
            sheets.SAY_NEW_BEST if self._earned[seat] else self._heading(seat),
            unit,
            self._scores,
            self._figures,
            key,
        )
