"""The end of a match: the trophy, then its story, and then its figures. Each end turns its own page."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.play import NEVER
from spit.play.roles import LEFT
from spit.play.terms import FIRST_OPPONENT, OPPONENTS
from spit.rules.table import NOBODY
from spit.saves.scores import HELPED, IDLE, INTERRUPTED
from spit.scenes import pride
from spit.scenes.poster import Poster
from spit.screens import story, trophy
from spit.screens.colours import GOLD, MINT, SEAT_COLOURS
from spit.screens.ends import Ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome
    from spit.scenes.scene import Target
    from spit.screens.panel import Box
    from spit.screens.text import Said

_DEAF_MS = const(1200)
_DEMO_MS = const(6000)
_CHEER_MS = const(2800)  # for which a winner has the trophy, whoever presses
_CONFETTI_MS = const(32)


def open_scene(app: App, outcome: Outcome) -> Results:
    return Results(app, outcome)


class Results(Poster):
    def __init__(self, app: App, outcome: Outcome) -> None:
        terms, winners = outcome.terms, outcome.winners
        Poster.__init__(self, app, terms.people())
        self._outcome, self._terms, self._room = outcome, terms, app.panel.layout.height // len(self.seats)
        self._pages: dict[int, Ends] = {}
        self._ways_on = [words.FIGURES, words.FIGURES]  # what each end's left button does
        self._frame = self._frame_at = 0
        self._cheered = [
            seat for seat in terms.people() if seat in winners and not outcome.earned[seat] & IDLE
        ]
        self.deaf_until = _CHEER_MS if self._cheered else _DEAF_MS
        self._asked = False
        if terms.opponent and (not self._cheered or terms.opponent == FIRST_OPPONENT + OPPONENTS - 1):
            self._leave_for_the_ladder()
            return
        for seat in self.seats:
            if seat in self._cheered:
                y = app.panel.layout.height - self._room // 2
                middle = self._turn_page(seat).middle
                trophy.draw_trophy(app.panel, terms, seat, y)
                app.panel.draw(pictures.UNDER_TROPHY, middle, y)
            else:
                self._tell_story(seat)
        app.sound.play(sounds.WIN if self._cheered else sounds.ROUND)

    def yes(self, seat: int) -> None:
        self._leave(scenes.GAME, (self._terms, None))

    def no(self, seat: int) -> None:
        seat = seat if seat in self.seats else self.seats[0]
        if self._ways_on[seat] == words.FIGURES:
            self._ways_on[seat] = words.FINISH
            self.take_back(seat)
            self._show_figures(seat)
            self._ask(seat)
        else:
            self._leave(scenes.TITLE, None)

    def press(self, seat: int, role: int, ms: int) -> None:
        if self._asked:
            Poster.press(self, seat, role, ms)

    def show_ready(self, seat: int) -> None:
        self._pages[seat].ready(seat)

    def answers(self, seat: int) -> tuple[int, int, Box]:
        return words.PLAY_AGAIN, self._ways_on[seat], self._pages[seat].no_box(self._ways_on[seat])

    def targets(self) -> list[Target]:
        return Poster.targets(self) if self._asked else []

    def doing(self) -> str:
        return "results"

    def step(self, now: int) -> int:
        if self._terms.endless and now >= _DEMO_MS:
            self.app.go(scenes.GAME, (self._terms, None))
        if now < self.deaf_until:
            if now >= self._frame_at:
                for seat in self._cheered:
                    self.app.panel.face(seat)
                    trophy.scatter(self.app.panel, self._room, self._frame)
                self._frame, self._frame_at = self._frame + 1, max(now, self._frame_at + _CONFETTI_MS)
            return self._frame_at if self._cheered else self.deaf_until
        if self._terms.opponent:
            self._leave_for_the_ladder()
        elif not self._asked:
            self._asked = True
            for seat in self.seats:
                if seat in self._cheered:
                    self._tell_story(seat)
                self._ask(seat)
        return _DEMO_MS if self._terms.endless else NEVER

    def _leave_for_the_ladder(self) -> None:
        """It has its own page for what a match has earned, and its own ending."""
        rung = self._terms.opponent - FIRST_OPPONENT
        if self._cheered and rung == OPPONENTS - 1:
            self.app.go(scenes.CHAMPION, self._outcome)
        else:
            self.app.go(scenes.RUNG, (self.seats[0], rung, self._outcome))

    def _leave(self, door: scenes.Door, detail: object) -> None:
        if self._outcome.is_one_sided() and not self.app.declined:
            door, detail = scenes.UNEVEN, (self._terms, door == scenes.GAME)
        self.app.go(door, detail)

    def _turn_page(self, seat: int) -> Ends:
        self._pages[seat] = Ends(self.app.panel, self.text, [seat], len(self.seats) > 1)
        return self._pages[seat]

    def _ask(self, seat: int) -> None:
        self._pages[seat].ask(words.PLAY_AGAIN, self._ways_on[seat], [self.app.seating.keycap(seat, LEFT)])

    def _tell_story(self, seat: int) -> None:
        outcome, ends, reason = self._outcome, self._turn_page(seat), self._reason(seat)
        proud = bool(self._terms.people())
        ends.plan(1 + bool(reason) + proud, self.app.panel.layout.face)
        ends.line(self._heading(seat), GOLD)
        if reason:
            ends.line(reason, MINT)
        story.draw(ends, outcome, seat)
        if proud:
            ends.line(pride.of(outcome, seat, self.text))

    def _heading(self, seat: int) -> Said:
        winners, say = self._outcome.winners, self.text.say
        if not winners:
            return words.A_DRAW
        if winners[0] > 1:  # seat c is on a's left and on b's right
            return words.SIDE_WINS + (winners[0] - 2 ^ seat)
        if seat in winners and self._terms.people():
            return words.YOU_WIN
        return say(words.NAME_WINS, say(self.name_of(self._terms, winners[0])))

    def _reason(self, seat: int) -> Said:
        """Why it ended so, or set no time, where the story does not show that."""
        outcome, say = self._outcome, self.text.say
        if outcome.conceded == seat:
            return words.YOU_GAVE_UP
        if outcome.conceded != NOBODY:
            return say(words.NAME_GAVE_UP, say(self.name_of(self._terms, outcome.conceded)))
        if outcome.earned[seat] & IDLE:
            return words.PLAY_A_CARD
        if outcome.tie_break:
            return words.TIE_BROKEN + outcome.tie_break - 1
        if outcome.earned[seat] & (HELPED | INTERRUPTED) and not self._terms.rounds:
            return words.UNTIMED + (not outcome.earned[seat] & HELPED)
        return words.FEWEST_LETTERS if outcome.in_letters and outcome.winners else ""

    def _show_figures(self, seat: int) -> None:
        """Each is under its owner's face. The last rows go where there is no room."""
        outcome, ends, text, layout = self._outcome, self._turn_page(seat), self.text, self.app.panel.layout
        scores, feats = outcome.scores, outcome.feats
        rows: list[tuple[Said, list[object]]] = [
            (words.LETTERS if outcome.in_letters else words.CARDS_LEFT, list(scores)),
            (words.PACE, [min(feat[0], 999) for feat in feats]),
            (words.FASTEST, [_seconds(feat[1]) for feat in feats]),
            (words.RACES, [feat[2] for feat in feats]),
        ]
        if len(scores) > 2:
            sides = [str(scores[other]) for other in (2 + seat, 3 - seat) if other < len(scores)]
            rows.insert(1, (text.say(words.SIDE_LETTERS, ", ".join(sides)), ["", ""]))
        while not ends.has_room(len(rows), story.height(ends)):
            rows.pop()
        ends.plan(len(rows), story.height(ends))
        names: list[Said] = [self.name_of(self._terms, end) for end in range(2)]
        story.names(ends, self._terms, seat, ends.next_line(story.height(ends)), names, outcome.winners)
        for label, figures in rows:
            for side in range(2):
                x = ends.middle + (2 * side - 1) * story.reach(layout)
                text.draw(str(figures[seat ^ side]), x, ends.y, SEAT_COLOURS[seat ^ side])
            ends.line(label)


def _seconds(ms: int) -> str:
    return ("%d.%02d" % (min(ms // 1000, 99), ms % 1000 // 10))[:4].rstrip(".") if ms else "-"
