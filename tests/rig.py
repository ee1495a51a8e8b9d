"""Plays the firmware's own main loop through a board's buttons, on a virtual clock."""

import contextlib
import importlib

from host_tools.errors import Failure
from host_tools.record.follower import Follower
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from host_tools.simulator.parts import nvm_with_setup, saves_in
from host_tools.theme import PLAIN
from spit.catalogue import words
from spit.pages import QUESTION, TITLE, TROPHY
from spit.play import stages
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.rules.race import CENTRE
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


class Rig(Machine):
    theme = PLAIN  # for a rig that is given none

    def __init__(self, board="duel", start=None, seed=7, setup=None, theme=None, **settings):
        """With `setup`, a value for some settings, it starts as if the menus had been left like that."""
        settings = {"SPIT_SEED": seed, **settings} | ({"SPIT_START": start} if start else {})
        super().__init__(board, settings, theme=theme or self.theme)
        self.follower, self.lines, self.tones = Follower(), [], []
        self.sound = self.tones.append
        self.may_crash, self.presses = False, 0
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
        for line in self.console.take_lines():
            self.lines.append(line)
            self.follower.hear(line)
        assert self.may_crash or not self.logged("crash"), "\n".join(self.logged("crash"))
        return self

    def skip_ticks(self, ms):
        """As if so long had passed in a nap, which would take minutes to simulate."""
        self._powered_at -= ms

    def logged(self, kind):
        return [line for line in self.lines[-200:] if line.startswith(f"@spit {kind}")]

    def boot(self):
        return self.run(200)

    @property
    def scene(self):
        return self.app.scene

    @property
    def showing(self):
        """The scene's class. Pages all have one, so they go by what is on them."""
        if (name := type(self.scene).__name__) != "Dialogue":
            return name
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

    def seen_by(self, seat):
        return self.glass.picture().rotate(90 * self.app.seating.turn + 180 * seat, expand=True)

    def key(self, seat, role):
        return driver.seating_of(self).keys_for(seat, role)[0]

    def tap(self, seat, role, hold=30, then=30):
        driver.tap(self, seat, role, hold, then)
        return self

    def until(self, done, limit=60_000, step=10):
        for _ in range(limit // step):
            if done():
                return self
            self.run(step)
        raise AssertionError(f"still showing {self.showing} after {limit} ms")

    def until_stage(self, stage, limit=60_000):
        return self.until(lambda: self.referee.stage == stage, limit, 2)

    def everyone(self):
        """A press from each person, of the button that goes on."""
        self.run(driver.SETTLE_MS if self.scene.dialogue else 0)
        for seat in self.app.seating.people or (0,):
            self.tap(seat, RIGHT)
        return self

    def page(self, seat=0):
        return driver.page_at(self, seat)

    def says(self, seat=0):
        """Every phrase of the seat's page, from the top, as text."""
        page, text = self.page(seat), Text(self.app.panel)
        cast, items = (
            [said for item in each for said in (item.label, item.note, item.value)]
            for each in (page.cast, page.items)
        )
        corners = [item.label for item in (page.back, page.go) if item]
        phrases = [page.title, *cast, *page.lines, *items, *corners]
        return [text.say(said) for said in phrases if said and said is not True]

    def offers(self, seat=0):
        return driver.offers(self, seat)

    def choose(self, *wanted, seat=0):
        """By their words, through however many presses that takes. `presses` counts them."""
        for each in wanted:
            page = self.page(seat)
            self.run(0 if not page else driver.READING_MS if page.kind == QUESTION else driver.SETTLE_MS)
            for role, _ in driver.way_to(self, each, seat):
                self.presses += 1
                self.tap(seat, role)
        return self

    def is_paused(self):
        return self.showing in ("Game", "Lesson") and self.scene.dialogue is not None

    def leave(self, seat=0):
        return self.hold_to_pause(seat).choose(words.LEAVE_FOR_NOW, seat=seat)

    def give_up(self, seat=0):
        return self.hold_to_pause(seat).choose(words.GIVE_UP, words.YES_GIVE_UP, seat=seat)

    def menu(self, seat=0):
        return self.choose(words.MENU, seat=seat)

    def result(self, seat=0):
        """Waits out any trophy."""
        return self.until(lambda: words.HOME in self.offers(seat), step=100)

    def finish(self):
        """From a match's result to the title."""
        for seat in self.app.seating.people:
            if self.showing == "Results":
                self.result(seat).choose(words.HOME, seat=seat)
        return self

    def way_in(self, who=words.GUEST, seat=0):
        """From the title to "Whom will you play?". Anyone who is asked is a grown-up."""
        self.menu(seat).choose(words.PLAY, who, seat=seat)
        return self.choose(*[words.AGE] * (self.page(seat).title == words.HOW_OLD), seat=seat)

    def climb(self, rung=0, who=words.GUEST, seat=0):
        """From the title into a ladder match."""
        return self.way_in(who, seat).choose(words.LADDER, words.OPPONENT + rung, words.PLAY, seat=seat)

    def switch_off(self):
        """And on again."""
        self.interrupt()
        return self.boot()

    def keep(self, sections):
        """Puts these in the saves, before it is switched on."""
        self.saves().put(sections)
        return self

    def press_place(self, seat, place):
        """Plays or passes a card with whatever buttons the seat has, unless the round ends on the way."""
        with contextlib.suppress(Failure):
            for role, is_last in driver.way_to(self, place, seat):
                self.tap(seat, role, *(() if is_last else (15, 15)))
        return self

    def play_on(self):
        """Does the next sensible thing for each person, and lets a little time pass."""
        referee = self.referee
        for seat in sorted(set(referee.terms.people()) & set(self.app.seating.seats)):
            me = referee.seats[seat]
            if referee.stage == stages.READY and not me.ready:
                self.tap(seat, RIGHT)
            elif referee.stage == stages.PICK:
                left, right = referee.table.size[CENTRE + seat], referee.table.size[CENTRE + 1 - seat]
                self.tap(seat, LEFT if left <= right else RIGHT)
            elif referee.stage == stages.RACE and me.choices >> referee.table.places:
                self.press_place(seat, RIGHT)
            elif referee.stage == stages.RACE and me.choices:
                places = [place for place in range(5) if me.choices >> place & 1]
                self.press_place(seat, self.noise.choice(places))
        return self.run(60)

    def play_until(self, done):
        for _ in range(40_000):
            if done():
                return self
            self.play_on()
        raise AssertionError("the match goes on for ever")

    def play_out(self):
        return self.play_until(lambda: self.showing != "Game")

    def hold_to_pause(self, seat=0):
        keys = [self.key(seat, LEFT), self.key(seat, NEXT if NEXT in self.scheme.intents else RIGHT)]
        for key in keys:
            self.button(key, True)
            self.button(key, False, 1100)
        return self.run(1600)
