"""How each computer player plays: the five levels, and the ladder's ten opponents."""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from spit.play.terms import FIRST_OPPONENT

# Habits.
DIGS = const(1)  # prefers its deepest piles, and makes stacks
PLANS = const(2)  # looks for runs
BLOCKS = const(4)  # keeps the other seat's cards from fitting
RATTLES = const(8)  # plays a run that it has seen very quickly
CARELESS = const(16)  # often presses a wrong card
NAPS = const(32)  # plays in bursts, and then dozes off
TIRES = const(64)  # starts each round quickly, and slows
CHASES = const(128)  # speeds up when it is behind
POUNCES = const(256)  # is quickest just after the other seat's card

# `picks_thinner` is how often in a hundred. The last two are for Spoons.
Style = namedtuple("Style", ("card_ms", "slap_ms", "picks_thinner", "habits", "pass_ms", "grab_ms"))

_LEVELS = (
    (2850, 1500, 55, 0, 2500, 2400),
    (1700, 1000, 70, 0, 1500, 1500),
    (1100, 700, 80, DIGS, 1100, 950),
    (740, 520, 90, DIGS | PLANS, 800, 620),
    (500, 400, 100, DIGS | PLANS | BLOCKS, 600, 420),
)
# Its pace for slaps and in Spoons, then as above: a card, the thinner pile, and its habits.
_OPPONENTS = (
    (3400, 3900, 25, 0),
    (2700, 2720, 45, NAPS),
    (2100, 2120, 60, TIRES),
    (1650, 1390, 72, CARELESS),
    (1300, 1500, 82, PLANS | RATTLES),
    (1020, 1030, 90, CHASES),
    (800, 850, 95, DIGS | BLOCKS),
    (630, 805, 95, DIGS | POUNCES),
    (490, 440, 95, DIGS | CARELESS),
    (370, 440, 100, DIGS | PLANS | BLOCKS | RATTLES),
)


def style_of(level: int) -> Style:
    if level < FIRST_OPPONENT:
        return Style(*_LEVELS[level - 1])
    pace_ms, card_ms, picks_thinner, habits = _OPPONENTS[level - FIRST_OPPONENT]
    return Style(card_ms, 200 + pace_ms // 2, picks_thinner, habits, pace_ms, pace_ms)
