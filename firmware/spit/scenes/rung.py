"""One of the ladder's opponents: meeting it, and what a match against it has earned."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import pictures, sounds, words
from spit.ladder import LADDER
from spit.play import NEVER
from spit.play.terms import FIRST_OPPONENT, OPPONENTS, OPPONENTS_PICTURE, PERSON
from spit.saves.scores import BEST_WIN, HELPED, IDLE, INTERRUPTED, WIN_STAR, ladder_of
from spit.saves.setup import saved_setup
from spit.scenes import pride
from spit.scenes.new_match import start
from spit.scenes.poster import Poster
from spit.screens import story
from spit.screens.colours import GOLD, MINT
from spit.screens.panel import WIDTH
from spit.screens.text import clock
from spit.settings import OPPONENT, PLAYER, WHO, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome
    from spit.screens.ends import Ends
    from spit.screens.text import Said

_STAR_MS = const(450)
_NEW = const(2)  # as a star's look, after not won and won before


def open_scene(app: App, detail: tuple[int, int, Outcome | None]) -> Rung:
    return Rung(app, *detail)


class Rung(Poster):
    def __init__(self, app: App, seat: int, rung: int, outcome: Outcome | None) -> None:
        Poster.__init__(self, app, (seat,))
        self._setup = saved_setup(app)
        self._progress = ladder_of(app.saves, PLAYER[seat].of(self._setup))
        self._unshown = self._stars_y = 0  # the first has a bit for each new star that has yet to appear
        self.rung, self._going_up = rung, False
        if outcome:
            self.deaf_until = 2 * _STAR_MS
            self._show_result(outcome, seat)
        else:
            self._introduce()

    def yes(self, seat: int) -> None:
        if self._going_up:
            self.app.go(scenes.RUNG, (seat, self.rung + 1, None))
            return
        WHO[seat].choose(self._setup, PERSON)
        WHO[1 - seat].choose(self._setup, 1)
        OPPONENT.choose(self._setup, FIRST_OPPONENT + self.rung)
        start(self.app, terms_of(self._setup))

    def no(self, seat: int) -> None:
        self.app.go(scenes.LADDER, (seat, None))

    def step(self, now: int) -> int:
        """New stars appear one at a time."""
        for star in range(3):
            if self._unshown >> star & 1:
                if now < (star + 1) * _STAR_MS:
                    return (star + 1) * _STAR_MS
                self._unshown ^= 1 << star
                self._star(star, _NEW)
                self.app.sound.play(sounds.STAR)
        return NEVER

    def doing(self) -> str:
        return "ladder"

    def _introduce(self) -> None:
        panel, ends, best = self.app.panel, self.clear(), self._progress[OPPONENTS + self.rung]
        height = panel.find(pictures.PORTRAIT)[WIDTH]
        ends.plan(3 + (best > 0), height + panel.layout.cap)
        ends.line(words.OPPONENT + self.rung, GOLD)
        panel.draw(pictures.PORTRAIT + OPPONENTS_PICTURE + self.rung, ends.middle, ends.next_line(height))
        ends.line(words.MANNER + self.rung)
        self._stars(ends)
        if best:
            ends.line(self.text.say(words.BEST, clock(best)))
        self.ask(words.PRESS_TO_PLAY, words.BACK)
        self.app.sound.play(sounds.OPPONENT + self.rung)

    def _show_result(self, outcome: Outcome, seat: int) -> None:
        say, earned, layout = self.text.say, outcome.earned[seat], self.app.panel.layout
        name, won, ends = say(words.OPPONENT + self.rung), seat in outcome.winners, self.clear()
        ends.plan(5, layout.face + layout.cap)
        ends.line(
            say(words.YOU_BEAT if won else words.NAME_WINS if outcome.winners else words.A_DRAW, name), GOLD
        )
        story.draw(ends, outcome, seat)
        if outcome.conceded == seat:
            ends.line(words.YOU_GAVE_UP)
        else:
            seconds = (outcome.racing_ms + 999) // 1000
            ends.line(
                say(words.CARDS_AND_TIME, outcome.scores[seat], outcome.scores[1 - seat], clock(seconds))
            )
        self._unshown = earned & BEST_WIN - 1
        self._stars(ends)
        ends.line(self._news(outcome, seat), GOLD)
        self._going_up = won and self._progress[self.rung] > 0 and self.rung < OPPONENTS - 1
        if self._going_up:
            self.ask(words.NEXT_OPPONENT, words.LADDER, say(words.OPPONENT + self.rung + 1))
        else:
            self.ask(words.PLAY_AGAIN, words.LADDER)
        if outcome.winners and not won:
            self.app.sound.play(sounds.OPPONENT + self.rung)

    def _news(self, outcome: Outcome, seat: int) -> Said:
        say, earned = self.text.say, outcome.earned[seat]
        if earned & IDLE:
            return words.PLAY_A_CARD
        if earned & WIN_STAR:
            return say(words.NOW_PLAY_AS, say(words.OPPONENT + self.rung))
        if earned & (HELPED | INTERRUPTED):
            return words.ONE_STAR + (not earned & HELPED)
        if earned:
            return words.NEW_BEST if earned & BEST_WIN else words.NEW_STAR
        return pride.of(outcome, seat, self.text)

    def _stars(self, ends: Ends) -> None:
        layout, won = self.app.panel.layout, self._progress[self.rung] & ~self._unshown
        self._stars_y = y = ends.next_line(layout.cap + ends.text.height)
        for star in range(3):
            said = self.text.say(words.STAR + star, clock(LADDER[self.rung].par_seconds))
            ink = GOLD if self._unshown >> star & 1 else MINT
            look = (won >> star & 1) * (1 if self.deaf_until else _NEW)  # only a result tells old from new
            self.text.draw(said, self._star(star, look), y + layout.cap, ink)

    def _star(self, star: int, look: int) -> int:
        """Returns where its middle is."""
        layout = self.app.panel.layout
        x = layout.width // 2 + (star - 1) * layout.card_w * 5 // 3
        self.app.panel.draw(pictures.STAR + look, x, self._stars_y)
        return x
