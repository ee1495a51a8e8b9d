"""The title screen, and the lesson that is offered before it."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import words
from spit.memory import load
from spit.rules import ONE_DEAL
from spit.saves import MATCH
from spit.saves.setup import save_setup, saved_setup
from spit.scenes.front import Front, rules_of
from spit.scenes.new_match import start
from spit.scenes.poster import Poster
from spit.settings import LENGTH, LESSON_OFFERED, terms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.text import Said

# The first two are from the last press.
_DEMO_MS = const(35_000)
_LAST_DEMO_MS = const(75_000)
_SHOWN_MS = const(5000)  # the least time on the title, between two demos


def open_scene(app: App, from_the_menus: object) -> Poster:
    """Anyone who has not just come from the menus is first offered a match that was kept."""
    setup, poster = saved_setup(app), None
    if app.saves.unreadable and not app.warned:
        poster = load("scenes.kept").Unreadable(app, terms_of(setup).people())
    elif app.saves.get(MATCH) and not from_the_menus:
        poster = load("scenes.kept").offer(app)
    return poster or (Title if LESSON_OFFERED.of(setup) or from_the_menus else Welcome)(app, terms_of(setup))


class Title(Front):
    def __init__(self, app: App, terms: Terms) -> None:
        Front.__init__(self, app, terms.people())
        self.terms = terms
        lines, fault = self._in_force(), app.saves.spare_fault
        if fault:
            lines = [words.NO_SPARE, words.SWITCH_OFF if fault == "read-only" else words.RUN_FLASH, lines[0]]
        self.show(lines, words.PRESS_TO_PLAY, words.CHOOSE_A_GAME, logo=not fault)

    def middle_h(self) -> int:
        """Two guests are not shown."""
        terms = self.terms
        shown = any(terms.levels) or any(terms.players) or any(terms.outfits)
        return load("screens.story").height(self.ends) if shown else 0

    def draw_middle(self, y: int) -> None:
        """Two people's names have their wins over each other beside them."""
        terms, say = self.terms, self.text.say
        names = [say(self.name_of(terms, seat)) for seat in range(2)]
        if len(self.seats) > 1 and any(terms.players):
            wins = load("saves.pairs").head_to_head(self.app.saves, terms)
            names = [say(words.NAME_AND_WINS, names[seat], min(wins[seat], 999)) for seat in range(2)]
        for seat in self.seats:
            self.ends.to_one(seat)
            load("screens.story").names(self.ends, terms, seat, y, names, [])

    def yes(self, seat: int) -> None:
        start(self.app, self.terms)

    def step(self, now: int) -> int:
        """The demo costs little, but a low battery is spared it."""
        idle_ms, wake = self.app.idle_ms(), Front.step(self, now)
        due = max(now + _DEMO_MS - idle_ms, _SHOWN_MS)
        if idle_ms >= _LAST_DEMO_MS or self.battery_is_low or self.app.leaving():
            return wake
        if now >= due:
            self.app.go(scenes.DEMO, self.terms)
        return min(wake, due)

    def _in_force(self) -> list[Said]:
        """On as few lines as will hold them."""
        terms, text = self.terms, self.text
        more = [words.WITH_HINTS] * any(terms.hints) + [words.EVENED_UP] * terms.even_up
        if not ONE_DEAL[terms.game]:
            more.insert(
                0, words.LENGTHS + LENGTH.values.index(terms.rounds) if terms.rounds else words.IN_FULL
            )
        lines: list[Said] = [rules_of(terms, text)]
        for said in more:
            joined = text.say(words.AND, lines[-1], text.say(said))
            if text.width(joined) < self.app.panel.layout.width - text.height:
                lines[-1] = joined
            else:
                lines.append(text.say(said))
        return lines


class Welcome(Poster):
    everyone = False

    def __init__(self, app: App, terms: Terms) -> None:
        Poster.__init__(self, app, terms.people())
        self.terms = terms
        self.show([words.NEW_TO_THE_GAME], words.PRESS_TO_LEARN, words.SKIP, logo=True)

    def doing(self) -> str:
        return "title"

    def yes(self, seat: int) -> None:
        self._offered()
        self.app.go(scenes.LESSON, (seat, self.terms))

    def no(self, seat: int) -> None:
        self._offered()
        self.app.go(scenes.TITLE)

    def _offered(self) -> None:
        setup = saved_setup(self.app)
        LESSON_OFFERED.choose(setup, True)
        save_setup(self.app, setup)
