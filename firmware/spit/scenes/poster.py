"""A question with a few lines of words at each person's end."""

from __future__ import annotations

from spit import words
from spit.memory import load
from spit.play.roles import LEFT
from spit.play.terms import FIRST_OPPONENT
from spit.rules import OPTIONS
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD
from spit.screens.ends import Ends
from spit.screens.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.panel import Box
    from spit.screens.text import Said


class Poster(Question):
    ends: Ends
    hint_lines = 1

    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Question.__init__(self, app, people)
        app.seat(people)
        self.text = Text(app.panel)

    def clear(self) -> Ends:
        self.ends = Ends(self.app.panel, self.text, self.seats)
        return self.ends

    def ask(self, yes: int, no: int, *fills: object) -> None:
        self._yes, self._no = yes, no
        caps = [self.app.seating.keycap(seat, LEFT) for seat in self.seats]
        self.ends.ask(self.text.say(yes, *fills), no, caps)

    def show(self, lines: list[Said], yes: int, no: int, logo: bool = False) -> None:
        app, ends = self.app, self.clear()
        bars = app.device.battery() if app.device.battery else None
        if bars is not None:
            load("screens.gauge").draw(ends, bars)
        self.battery_is_low = bars == 0
        if self.battery_is_low:
            lines, logo = lines[:2], False
            lines.insert(0, words.BATTERY_LOW)
        # The words come first, then what the scene has for the middle, and then the logo.
        count, logo_h = len(lines) + self.hint_lines - 1, logo * app.panel.layout.logo_h
        middle_h = self.middle_h() if ends.has_room(count, self.middle_h()) else 0
        logo_h *= ends.has_room(count, logo_h + middle_h)
        ends.plan(count, logo_h + middle_h)
        if logo_h:
            ends.logo()
        if middle_h:
            self.draw_middle(ends.next_line(middle_h))
        for at, line in enumerate(lines):
            ends.line(line, CREAM if logo or at else GOLD)
        self.ask(yes, no)

    def middle_h(self) -> int:
        """Of a picture that goes above the words, if there is one."""
        return 0

    def draw_middle(self, y: int) -> None:
        raise NotImplementedError

    def name_of(self, terms: Terms, seat: int) -> int:
        """Two computers of one level go by their seats."""
        level = terms.levels[seat]
        if level >= FIRST_OPPONENT:
            return words.OPPONENT + level - FIRST_OPPONENT
        if level and level != terms.levels[1 - seat]:
            return words.PERSON + level
        return words.PLAYER + terms.players[seat] if terms.players[seat] and not level else words.SEAT + seat

    def rules(self, terms: Terms) -> str:
        say, options = self.text.say, [bit for bit in range(len(OPTIONS)) if terms.options >> bit & 1]
        game = say(words.THE_LADDER if terms.opponent else words.GAME_NAME + terms.game)
        if len(options) > 1:
            return say(words.WITH_EXTRAS, game, len(options))
        return say(words.WITH_OPTION, game, say(words.OPTION_NAME + options[0])) if options else game

    def show_ready(self, seat: int) -> None:
        self.ends.ready(seat)

    def answers(self, seat: int) -> tuple[int, int, Box]:
        return self._yes, self._no, self.ends.no_box(self._no)
