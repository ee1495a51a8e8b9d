"""Plays the firmware's own main loop through a board's buttons, on a virtual clock."""

from host_tools.record.follower import Follower
from host_tools.simulator.machine import Machine
from host_tools.simulator.parts import nvm_with_setup, saves_in
from spit.play import referee
from spit.play.roles import LEFT, NEXT, RIGHT
from spit.rules import SPOONS


class Rig(Machine):
    def __init__(self, board="duel", start=None, seed=7, setup=None, **settings):
        """With `setup`, a dict of bytes of the setup, it starts as if the menus had been left like that."""
        settings = {"SPIT_SEED": seed, **settings} | ({"SPIT_START": start} if start else {})
        super().__init__(board, settings)
        self.follower, self.lines, self.tones = Follower(), [], []
        self.sound = self.tones.append
        self.may_crash = False
        if setup is not None:
            self.nvm = nvm_with_setup(self.board, setup)

    def saves(self):
        return saves_in(self.nvm)

    def run(self, ms):
        super().run(ms)
        for line in self.console.take_lines():
            self.lines.append(line)
            self.follower.hear(line)
        assert self.may_crash or not self.logged("crash"), "\n".join(self.logged("crash"))
        return self

    def logged(self, kind):
        return [line for line in self.lines[-200:] if line.startswith(f"@spit {kind}")]

    def boot(self):
        return self.run(200)

    @property
    def scene(self):
        return self.app._scene

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def match(self):
        return self.scene.match

    @property
    def moves(self):
        """Of the record so far, without their times."""
        return [line.split(" ", 1)[1] for line in self.follower.records[-1] if line[0].isdigit()]

    def key(self, seat, role):
        keys = self.app.keys
        return next(
            key for key, pair in enumerate(zip(keys.seats, keys.roles, strict=True)) if pair == (seat, role)
        )

    def tap(self, seat, role, hold=30, then=30):
        key = self.key(seat, role)
        self.button(key, True)
        self.button(key, False, 1 + hold)
        return self.run(hold + then)

    def until(self, done, limit=60_000, step=10):
        for _ in range(limit // step):
            if done():
                return self
            self.run(step)
        raise AssertionError(f"still showing {self.showing} after {limit} ms")

    def until_stage(self, stage, limit=60_000):
        return self.until(lambda: self.match.stage == stage, limit, 2)

    def everyone(self):
        """A press from each person, of a button that means yes."""
        for seat in sorted(set(self.app.keys.seats)):
            self.tap(seat, RIGHT)
        return self

    def choose(self, *names, seat=0):
        """Works the menu by its buttons."""
        for name in names:
            menu = self.scene
            rows = [row[0] for row in menu._rows]
            while rows[menu._row] != name:
                assert name in rows
                self.tap(seat, menu._down)
            self.tap(seat, NEXT if menu._down == RIGHT else RIGHT)
        return self

    def press_place(self, seat, place):
        """Plays or passes a card with whatever buttons the seat has."""
        match = self.match
        if match.scheme == 7:
            return self.tap(seat, place)
        for _ in range(6):
            if match.seats[seat].cursor != place and match.stage == referee.RACE:
                self.tap(seat, NEXT if match.scheme == 4 else LEFT, 15, 15)
        return self.tap(seat, LEFT if match.scheme == 4 else RIGHT)

    def play_on(self):
        """Does the next sensible thing for each person, and lets a little time pass."""
        match = self.match
        for seat in sorted(set(match.people) & set(self.app.keys.seats)):
            me = match.seats[seat]
            if match.stage == referee.READY and not me.ready:
                self.tap(seat, RIGHT)
            elif match.stage == referee.PICK:
                self.tap(seat, LEFT)
            elif match.stage == referee.RACE and match.table.game == SPOONS and me.choices >> 4:
                if match.scheme == 2:
                    self.tap(seat, LEFT)
                self.tap(seat, RIGHT)
            elif match.stage == referee.RACE and me.choices:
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
        return self.play_until(lambda: self.showing not in ("Game", "Lesson"))

    def hold_to_pause(self, seat=0):
        keys = [self.key(seat, LEFT), self.key(seat, RIGHT if self.match.scheme != 4 else NEXT)]
        for key in keys:
            self.button(key, True)
            self.button(key, False, 1100)
        return self.run(1600)
