"""The `handheld` fixture's class, with what only our tests may do: look inside it, and set its saves."""

import importlib

from host_tools.art.theme import PLAIN
from host_tools.simulator import driver
from host_tools.simulator.english import phrases
from host_tools.simulator.handheld import Handheld
from host_tools.simulator.parts import nvm_with_setup, saves_in
from spit.catalogue import words
from spit.pages import TITLE, TROPHY
from spit.play.roles import RIGHT
from spit.screens.text import Text


def _name_of(page):
    if page.kind == TROPHY or (page.back and page.back.label == words.HOME):
        return "Results"
    if page.kind == TITLE:
        return {words.PLAY: "Title", words.CARRY_ON: "CarryOn", words.LEARN: "Welcome"}[page.go.label]
    return "Unreadable" if page.title == words.CANNOT_READ else "Menu"


def _revive(referee):
    """The firmware empties a match's modules when it is over. This gives its parts the host's own copies."""
    for part in referee, referee.table, *referee.seats:
        kind = type(part)
        part.__class__ = getattr(importlib.import_module(kind.__module__), kind.__name__)


class Rig(Handheld):
    theme = PLAIN  # for a rig that is given none

    def __init__(self, board="duel", start=None, seed=7, setup=None, theme=None, **settings):
        """With `setup`, a value for some settings, it starts as if the menus had been left like that."""
        super().__init__(board, start, settings={"SPIT_SEED": seed, **settings}, theme=theme or self.theme)
        self.tones = []
        self.sound = self.tones.append
        self._lent = None  # the referee that a test may still be holding
        if setup is not None:
            self.nvm = nvm_with_setup(self.board, setup)

    def saves(self):
        return saves_in(self.nvm)

    def run(self, ms):
        super().run(ms)
        if self._lent and getattr(self.app and self.app.scene, "referee", None) is not self._lent:
            _revive(self._lent)
            self._lent = None
        return self

    def skip_ticks(self, ms):
        """As if so long had passed in a nap, which would take minutes to simulate."""
        self._powered_at -= ms

    def logged(self, kind):
        return [line for line in self.log[-200:] if line.startswith(f"@spit {kind}")]

    @property
    def scene(self):
        return self.app.scene

    @property
    def showing(self):
        """The scene's class. Pages all have one, so they go by what is on them."""
        if (name := type(self.scene).__name__) != "Dialogue":
            return name.removesuffix("Scene")
        names = [_name_of(end.page) for end in self.scene.ends]
        return "Results" if "Results" in names else names[0]

    @property
    def match(self):
        return self.scene.match

    @property
    def referee(self):
        self._lent = self.scene.referee
        return self._lent

    @property
    def scheme(self):
        return self.app.seating.scheme

    def cursor(self, seat):
        return self.match.controls.cursors[seat]

    @property
    def moves(self):
        """Of the record so far, without their times."""
        return [line.split(" ", 1)[1] for line in self.follower.records[-1] if line[0].isdigit()]

    def key(self, seat, role):
        return driver.seating_of(self).keys_for(seat, role)[0]

    def tap(self, seat, role, hold=30, then=30):
        driver.tap(self, seat, role, hold, then)
        return self

    def until_stage(self, stage, limit=60_000):
        return self.wait_until(lambda: self.referee.stage == stage, limit / 1000, 2)

    def everyone(self):
        """A press from each person, of the button that goes on."""
        self.run(driver.SETTLE_MS if self.scene.dialogue else 0)
        for seat in self.app.seating.people or (0,):
            self.tap(seat, RIGHT)
        return self

    def raw_page(self, seat=0):
        """The firmware's own, which has pictures and the words' numbers."""
        return driver.page_at(self, seat)

    def says(self, seat=0):
        """The page's words as the board's art has them, in its language and with its theme's names."""
        return [Text(self.app.panel).say(said) for said in phrases(self.raw_page(seat))]

    def offers(self, seat=0):
        return driver.offers(self, seat)

    def leave(self, seat=0):
        return self.pause(seat).choose(words.LEAVE_FOR_NOW, seat=seat)

    def give_up(self, seat=0):
        return self.pause(seat).choose(words.GIVE_UP, words.YES_GIVE_UP, seat=seat)

    def menu(self, seat=0):
        return self.choose(words.MENU, seat=seat)

    def result(self, seat=0):
        """Waits out any trophy."""
        return self.wait_until(lambda: words.HOME in self.offers(seat), step_ms=100)

    def finish(self):
        """From a match's result to the title."""
        for seat in self.app.seating.people:
            if self.showing == "Results":
                self.choose(words.HOME, seat=seat)
        return self

    def way_in(self, who=words.GUEST, seat=0):
        """From the title to "Whom will you play?". Anyone who is asked is a grown-up."""
        self.menu(seat).choose(words.PLAY, who, seat=seat)
        return self.choose(*[words.AGE] * (self.raw_page(seat).title == words.HOW_OLD), seat=seat)

    def climb(self, rung=0, who=words.GUEST, seat=0):
        """From the title into a ladder match."""
        return self.way_in(who, seat).choose(words.LADDER, words.OPPONENT + rung, words.PLAY, seat=seat)

    def keep(self, sections):
        """Puts these in the saves, before it is switched on."""
        self.saves().put(sections)
        return self

    def press_place(self, seat, place):
        """As `play`, but at once and whatever the stage."""
        self._reach(seat, place)
        return self
