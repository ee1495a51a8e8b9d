"""Plays seeded matches through the keys, controls, rules, screen and log, and prints the tables.

test_micropython.py runs this under both interpreters. Under MicroPython the heap is locked in every round.
usage: on_micropython.py ART_FILE RULES, from the top of a drive
"""

import gc
import sys

import micropython

if sys.implementation.name == "micropython":
    sys.modules["__future__"] = type("future", (), {"annotations": None})  # CircuitPython has it built in
    lock, unlock = micropython.heap_lock, micropython.heap_unlock
else:
    lock = unlock = lambda: None

from spit import load
from spit.boards import load_board
from spit.log import Log
from spit.play import new_match, referee, setup
from spit.play.keys import TICKS, Keys
from spit.record import position
from spit.rules import SPOONS, new_table
from spit.rules.chance import below
from spit.rules.reading import read_rules
from spit.screens.panel import Panel

ORIGIN = TICKS - 5000  # the clock wraps in the first round


class Queue:
    """Holds one key event, and is that event."""

    def __init__(self):
        self.key_number = self.timestamp = 0
        self.pressed = self.waiting = False

    def __len__(self):
        return int(self.waiting)

    def get_into(self, event):
        waiting, self.waiting = self.waiting, False
        return waiting


class Wire:
    """The panel's bus and the USB console."""

    connected = True

    def __init__(self):
        self.bytes_logged = 0

    def send(self, command, data):
        pass

    def write(self, data, start, length):
        self.bytes_logged += length
        return length


def play(rules, seed, levels, scheme):
    game, options = read_rules(rules)
    choices = setup.setup_for(game, options)
    choices[setup.WHO], choices[setup.WHO + 1] = levels
    choices[setup.LENGTH], choices[setup.HINTS], choices[setup.MANUAL_FILLS] = 2, 1, scheme == 4
    table = new_table(game, options, seed)
    table.open_pack()
    wire, queue = Wire(), Queue()
    roles = {7: (0, 1, 2, 3, 4, 5, 6), 4: (5, 6, 7, 8), 2: (5, 6)}[scheme]
    keys = Keys(queue, queue, 2 * len(roles), ORIGIN)
    for key in range(2 * len(roles)):
        keys.seats[key], keys.roles[key] = key % 2, roles[key // 2]
    match = new_match(table, choices, scheme, keys.held)
    view = load("screens", "spoons" if game == SPOONS else "race").View(panel, match, queue)
    log = Log(wire, "duel")
    log.follow(match, seed)
    now, locked, presses_at = 0, False, 0
    while match.stage != referee.OVER:
        racing = referee.COUNT <= match.stage <= referee.PICK
        if racing and not locked:
            gc.collect()
            lock()
        elif locked and not racing:
            unlock()
            print(now, table.seed, position(table))
        locked = racing
        if match.people and now >= presses_at:
            presses_at = now + 130
            queue.key_number = below(now + seed, 2 * len(roles))
            for edge in range(2):
                queue.pressed, queue.timestamp, queue.waiting = not edge, (ORIGIN + now) & TICKS, True
                keys.drain(match)
        view.paint()
        log.write_moves(match)
        log.poll()
        wake = match.tick(now)
        if wake > now:
            now = max(now, min(wake, view.update(now), presses_at if match.people else wake))
    print(rules, match.winners(), wire.bytes_logged, [seat.plays for seat in match.seats])


with open(sys.argv[1], "rb") as art:  # noqa: PTH123
    panel = Panel(load_board("duel"), Wire(), art)
    for seed, (levels, scheme) in enumerate((((5, 4), 7), ((0, 3), 7), ((2, 0), 4), ((0, 0), 2))):
        play(sys.argv[2], 0x3FFFFFF0 + seed, levels, scheme)
