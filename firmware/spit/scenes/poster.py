"""A question, in a few lines at each person's end. The left button says no, and any other yes."""

from __future__ import annotations

from spit.catalogue import sounds, words
from spit.memory import load
from spit.play.roles import LEFT, RIGHT
from spit.play.terms import FIRST_OPPONENT
from spit.scenes.scene import Scene, Target
from spit.screens.colours import CREAM, GOLD
from spit.screens.ends import Ends
from spit.screens.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.panel import Box
    from spit.screens.text import Said


class Poster(Scene):
    ends: Ends
    hint_lines = 1
    deaf_until = 0
    everyone = True  # whether yes takes every person, or just one

    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Scene.__init__(self, app)
        self.seats = list(people) or [0]  # the ends that the screen speaks to
        self._waiting_for = list(self.seats)
        app.seat(people)
        self.text = Text(app.panel)

    def yes(self, seat: int) -> None:
        raise NotImplementedError

    def no(self, seat: int) -> None:
        raise NotImplementedError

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
        if self.battery_is_low or app.saves.from_old_copy:
            lines, logo = lines[:2], False
            lines.insert(0, words.OLD_SAVES if app.saves.from_old_copy else words.BATTERY_LOW)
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

    def show_ready(self, seat: int) -> None:
        self.ends.ready(seat)

    def answers(self, seat: int) -> tuple[int, int, Box]:
        """The words for yes and for no, and where no is. Anywhere else is yes."""
        return self._yes, self._no, self.ends.no_box(self._no)

    def targets(self) -> list[Target]:
        layout, found = self.app.panel.layout, []
        top = layout.height // 2 if len(self.seats) > 1 else 0
        for seat in self.seats:
            yes, no, box = self.answers(seat)
            found.append(Target(no, seat, box, LEFT))
            found.append(Target(yes, seat, (0, top, layout.width, layout.height - top), RIGHT))
        return found

    def take_back(self, seat: int) -> None:
        """The seat's yes, if it has given one."""
        if seat not in self._waiting_for:
            self._waiting_for.append(seat)

    def press(self, seat: int, role: int, ms: int) -> None:
        if ms < self.deaf_until or self.app.leaving():
            return
        self.app.sound.play(sounds.CLICK)
        if role == LEFT:
            self.no(seat)
        elif not self.everyone or len(self.seats) == 1 or self._waiting_for == [seat]:
            self.yes(seat)
        elif seat in self._waiting_for:
            self._waiting_for.remove(seat)
            self.show_ready(seat)
