"""The ladder: meeting an opponent, and what a match against one has earned."""

from __future__ import annotations

from micropython import const

from spit import scenes, words
from spit.ladder import LADDER
from spit.play import NEVER, cues
from spit.play.terms import FIRST_OPPONENT, OPPONENTS, PERSON
from spit.saves.scores import BEST_WIN, HELPED, INTERRUPTED, ladder_of
from spit.saves.setup import saved_setup
from spit.scenes.poster import Poster
from spit.screens import sheets
from spit.screens.colours import CREAM, GOLD, MINT
from spit.screens.panel import WIDTH
from spit.screens.text import clock
from spit.settings import OPPONENT, PLAYER, WHO, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.outcome import Outcome
    from spit.play.terms import Terms
    from spit.screens.ends import Ends
    from spit.screens.text import Said

_LEAVE = const(-1)  # as a rung: the page that leads back to the title
_STAR_MS = const(450)


def open_scene(app: App, detail: tuple[int, Terms] | tuple[int, Terms, Outcome]) -> Ladder:
    return Ladder(app, *detail)


class Ladder(Poster):
    def __init__(self, app: App, seat: int, terms: Terms, outcome: Outcome | None = None) -> None:
        Poster.__init__(self, app, (seat,))
        self._setup = setup = saved_setup(app)
        self._player = PLAYER[seat].of(setup)
        self._progress = ladder_of(app.saves, self._player)
        self._top = 0  # the highest rung that is open
        while self._top < OPPONENTS - 1 and self._progress[self._top]:
            self._top += 1
        self._after_a_win = outcome is not None and seat in outcome.winners
        self._unshown = self._stars_y = 0  # the first has a bit for each new star that has yet to appear
        self.rung = terms.opponent - FIRST_OPPONENT if outcome else self._top
        self.is_result = bool(outcome)
        if outcome:
            self.deaf_until = 2 * _STAR_MS
            self._show_result(outcome, seat)
        else:
            self._introduce()

    def yes(self, seat: int) -> None:
        if self.rung == _LEAVE:
            self.app.go(scenes.TITLE)
        elif self._after_a_win and self.rung < OPPONENTS - 1:
            self.rung += 1
            self._introduce()
        else:
            WHO[seat].choose(self._setup, PERSON)
            WHO[1 - seat].choose(self._setup, 1)
            OPPONENT.choose(self._setup, FIRST_OPPONENT + self.rung)
            self.start(terms_of(self._setup))

    def no(self, seat: int) -> None:
        if self.is_result:
            self.app.go(scenes.TITLE)
        else:
            self.rung = _LEAVE if self.rung == self._top else self.rung + 1
            self._introduce()

    def step(self, now: int) -> int:
        """New stars appear one at a time."""
        for star in range(3):
            if self._unshown >> star & 1:
                if now < (star + 1) * _STAR_MS:
                    return (star + 1) * _STAR_MS
                self._unshown ^= 1 << star
                self._star(star, 1)
                self.app.sound.play(cues.GO)
        return NEVER

    def doing(self) -> str:
        return "ladder"

    def _introduce(self) -> None:
        self.is_result = self._after_a_win = False
        self._unshown, layout = 0, self.app.panel.layout
        if self.rung == _LEAVE:
            ends = self._open(words.THE_LADDER, sheets.PLAYER + self._player, 3, 0)
            stars = sum([(won & 1) + (won >> 1 & 1) + (won >> 2 & 1) for won in self._progress[:OPPONENTS]])
            ends.line(self.text.say(words.STARS_WON, stars, 3 * OPPONENTS))
        else:
            ends = self._open(words.OPPONENT + self.rung, sheets.OPPONENT + self.rung, 4, layout.cap)
            ends.line(words.MANNER + self.rung)
            self._stars(ends)
        y = ends.next_line(ends.text.height) + ends.text.height // 2
        half = layout.cap // 3
        for rung in range(OPPONENTS):
            x, picture = ends.middle + (2 * rung + 1 - OPPONENTS) * half, int(rung <= self._top)
            self.app.panel.draw(sheets.RUNG + (2 if self._progress[rung] else picture), x, y)
            if rung == self.rung:
                reach = half - layout.line
                self.app.panel.surround((x - reach, y - reach, 2 * reach, 2 * reach), CREAM)
        self.ask(words.PRESS_TO_LEAVE if self.rung == _LEAVE else words.PRESS_TO_PLAY, words.NEXT)

    def _show_result(self, outcome: Outcome, seat: int) -> None:
        say, earned, best = self.text.say, outcome.earned[seat], self._progress[OPPONENTS + self.rung]
        name = say(words.OPPONENT + self.rung)
        heading = (
            words.YOU_BEAT if self._after_a_win else words.OPPONENT_WINS if outcome.winners else words.A_DRAW
        )
        ends = self._open(say(heading, name), sheets.OPPONENT + self.rung, 4, self.app.panel.layout.cap)
        if outcome.conceded == seat:
            ends.line(words.YOU_GAVE_UP)
        else:
            ends.line(say(words.CARDS_HELD, outcome.scores[seat], name, outcome.scores[1 - seat]))
        self._unshown = earned & BEST_WIN - 1
        self._stars(ends)
        news = words.NEW_STAR if earned else words.BEST if best else words.KEEP_GOING
        if earned & (HELPED | INTERRUPTED):
            news = words.ONE_STAR + (not earned & HELPED)
        ends.line(say(words.NEW_BEST if earned & BEST_WIN else news, clock(best)), GOLD)
        if self._after_a_win and self.rung < OPPONENTS - 1:
            self.ask(words.NEXT_OPPONENT, words.MENU, say(words.OPPONENT + self.rung + 1))
        else:
            self.ask(words.PLAY_AGAIN, words.MENU)

    def _open(self, heading: Said, face: int, lines: int, more_room: int) -> Ends:
        panel = self.app.panel
        ends, height = self.clear(), panel.find(face)[WIDTH]
        ends.plan(lines, height + more_room)
        ends.line(heading, GOLD)
        panel.draw(face, ends.middle, ends.next_line(height))
        return ends

    def _stars(self, ends: Ends) -> None:
        layout, won = self.app.panel.layout, self._progress[self.rung] & ~self._unshown
        self._stars_y = y = ends.next_line(layout.cap + ends.text.height)
        for star in range(3):
            said = self.text.say(words.STAR + star, clock(LADDER[self.rung].par_seconds))
            self.text.draw(said, self._star(star, won >> star & 1), y + layout.cap, MINT)

    def _star(self, star: int, won: int) -> int:
        """Returns where its middle is."""
        layout = self.app.panel.layout
        x = layout.width // 2 + (star - 1) * layout.card_w * 5 // 3
        self.app.panel.draw(sheets.STAR + won, x, self._stars_y)
        return x
