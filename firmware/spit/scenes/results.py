"""The end of a match: who won, how each seat did, and a rematch."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.play import NEVER, cues
from spit.play.roles import LEFT
from spit.rules.table import NOBODY
from spit.saves.scores import BEST_PLAY, BEST_WIN, HELPED, INTERRUPTED
from spit.scenes.question import Question
from spit.screens import sheets
from spit.screens.results import ResultsView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome
    from spit.screens.panel import Box

_DEAF_MS = const(1200)
_DEMO_MS = const(6000)
_CHEER_MS = const(2800)  # for which a winner's end has the trophy, before the figures
_CONFETTI_MS = const(32)


def open_scene(app: App, outcome: Outcome) -> Question:
    return Results(app, outcome)


class Results(Question):
    deaf_until = _DEAF_MS

    def __init__(self, app: App, outcome: Outcome) -> None:
        terms, winners = outcome.terms, outcome.winners
        Question.__init__(self, app, terms.people())
        self._outcome, self._terms = outcome, terms
        self._views = {seat: ResultsView(app.panel, seat, len(self.seats)) for seat in self.seats}
        self._cheered: list[int] = []
        self._frame = self._frame_at = 0
        for seat in self.seats:
            if winners and (seat in winners if terms.people() else winners[0] < 2):
                self._cheered.append(seat)
                self._views[seat].cheer(sheets.UNDER_TROPHY + (0 if terms.people() else 1 + winners[0]))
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

    def answers(self, seat: int) -> tuple[int, int, Box | None]:
        on_show = seat not in self._cheered and not self._terms.opponent
        return sheets.SAY_AGAIN, sheets.SAY_MENU, self._views[seat].menu_box() if on_show else None

    def doing(self) -> str:
        return "results"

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
        if self._terms.opponent:
            door, detail = scenes.LADDER, (self.seats[0], self._terms, self._outcome)
        elif self._outcome.is_one_sided() and not self.app.declined:
            door, detail = scenes.UNEVEN, (self._terms, door == scenes.GAME)
        self.app.go(door, detail)

    def _heading(self, seat: int) -> int:
        winners, people = self._outcome.winners, self._terms.people()
        if not winners:
            return sheets.SAY_DRAW
        if winners[0] > 1:  # seat c is on a's left and on b's right
            return sheets.SAY_SIDE_WINS + (winners[0] - 2 ^ seat)
        if seat in winners and people:
            return sheets.SAY_WIN
        return sheets.SAY_COMPUTER_WINS if len(people) == 1 else sheets.SAY_SEAT_WINS + winners[0]

    def _reason(self, seat: int) -> int:
        """What goes under the heading: why it ended so, where the scores do not show that."""
        outcome = self._outcome
        if outcome.conceded != NOBODY:
            return (
                sheets.SAY_GAVE_UP + outcome.conceded if outcome.conceded != seat else sheets.SAY_YOU_GAVE_UP
            )
        if outcome.tie_break:
            return sheets.SAY_TIE_BROKEN + outcome.tie_break - 1
        if outcome.earned[seat] & BEST_WIN:
            return sheets.SAY_BEST_WIN
        if outcome.earned[seat] & (HELPED | INTERRUPTED) and not self._terms.rounds:
            return sheets.SAY_UNTIMED + (not outcome.earned[seat] & HELPED)
        if not outcome.winners:
            return sheets.SAY_LEVEL
        if outcome.in_letters:
            return sheets.SAY_FEWEST_LETTERS
        return sheets.SAY_WELL_PLAYED if seat in outcome.winners else sheets.SAY_LOSE

    def _show_figures(self, seat: int) -> None:
        outcome = self._outcome
        fastest = sheets.SAY_BEST_PLAY if outcome.earned[seat] & BEST_PLAY else sheets.SAY_FASTEST
        unit = sheets.SAY_LETTERS if outcome.in_letters else sheets.SAY_CARDS_LEFT
        rows = self._heading(seat), self._reason(seat), unit, sheets.SAY_PACE, fastest, sheets.SAY_RACES
        self._views[seat].show(rows, outcome.scores, outcome.feats, self.app.seating.keycap(seat, LEFT))
