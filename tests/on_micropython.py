"""Plays seeded matches through the board's own loop, and prints the tables.

test_micropython.py runs this under both interpreters, as a module of the firmware. Under MicroPython the heap
is locked in every round.
"""

import gc

import keypad
import microcontroller

from spit import memory
from spit.app import App
from spit.boards import Button, load_board
from spit.hardware.parts import _NAPS, Parts, SpareFile
from spit.log import Log
from spit.play.keys import TICKS
from spit.play.schemes import DIRECT, POINT, STEP
from spit.play.terms import Terms
from spit.record import position
from spit.rules.chance import below
from spit.rules.reading import read_rules

ORIGIN = TICKS - 5000  # the clock wraps in the first round
PRESS_MS = 130
LONG_NAP = max(_NAPS)


class Finished(Exception):
    pass


class Console:
    connected = True

    def __init__(self, write):
        self.write = write

    def reset_input_buffer(self):
        pass


class Bench:
    """The buttons, the panel's player, the console and the clock. Time passes only while the loop sleeps."""

    overflowed = False
    most_pixels = 2048
    is_plain = False

    def __init__(self, seed, lock, unlock):
        self.events, self.seed, self.lock, self.unlock = self, seed, lock, unlock
        self.now = self.edges = self.keys = self.key = self.moves_logged = self.tones = 0
        self.referee, self.locked = None, False

    def __len__(self):
        return self.edges

    def get_into(self, event):
        if not self.edges:
            return False
        event.key_number, event.pressed, event.timestamp = self.key, self.edges == 2, self.ticks()
        self.edges -= 1
        return True

    def clear(self):
        self.edges = 0

    reset = clear

    def prepare(self, stream, lengths):
        pass

    def play(self, order, x, y, width, height, size, inks):
        pass

    def light(self, brightness):
        pass

    def tone(self, hertz, quiet):
        self.tones += 1

    def write(self, data, start, length):
        self.moves_logged += 1
        return length

    def racing(self):
        return self.referee.in_play()

    def ticks(self):
        if self.locked and not self.racing():
            self.locked = False
            self.unlock()
            print(self.now, self.referee.table.seed, position(self.referee.table))
        if self.referee and self.referee.is_over():
            raise Finished  # before the results free its modules
        return (ORIGIN + self.now) & TICKS

    def sleep(self, seconds):
        referee = self.referee
        if self.racing() and not self.locked:
            gc.collect()
            self.locked = True
            self.lock()
        self.now += 2 if seconds is LONG_NAP else 1  # comparing floats would allocate here
        if self.now % PRESS_MS < 2 and not referee.unattended:
            self.key, self.edges = below(self.now + self.seed, self.keys), 2


def play(bench, rules, levels, scheme):
    terms, board = Terms(*read_rules(rules)), load_board("duel")
    terms.levels, terms.rounds, terms.hints, terms.manual_fills = levels, 2, (True, True), scheme is POINT
    terms.delays_ms, terms.players = (0, 500), (1, 2)
    if levels[1] > 5:
        terms.par_seconds, terms.delays_ms, terms.hints = 20, (0, 0), (False, False)
    board.controls = scheme
    board.buttons = [
        Button("", "x", seat, role, -1, 0, 0) for role in sorted(scheme.intents) for seat in (0, 1)
    ]
    bench.keys, parts = len(board.buttons), Parts()
    parts.board, parts.nvm, parts.event, parts.pressed = board, microcontroller.nvm, keypad.Event(), False
    parts.spare, parts.battery = SpareFile(), None
    parts.spare.fault, parts.spare.read = "", lambda at, buffer: False
    parts.scanner = parts.pixel_player = bench
    parts.ticks, parts.tone, parts.log = (
        bench.ticks,
        bench.tone,
        Log(Console(bench.write), "duel"),
    )
    app = App(parts, terms, bench.seed)
    bench.referee = referee = app.scene.referee
    try:
        parts.host(app)
    except Finished:
        assert bench.moves_logged and bench.tones
        print(rules, referee.table.winners(), bench.tones, [seat.plays for seat in referee.seats])


def main(rules, sleepers, lock, unlock):
    memory.settle()
    memory._resident.extend(memory.loaded())  # noqa: SLF001 (this script and its imports have to stay too)
    for levels, scheme in (
        ((5, 4), DIRECT),
        ((0, 3), DIRECT),
        ((0, 12), DIRECT),
        ((2, 0), POINT),
        ((0, 0), STEP),
    ):
        sleepers.append(Bench(0x3FFFFFF0 + len(sleepers), lock, unlock))
        play(sleepers[-1], rules, levels, scheme)
        sleepers[-1] = None
