"""The stages of a match. The referee answers questions about several at once, such as `in_play`."""

from micropython import const

READY = const(1)  # dealt, and waiting for each person to press
COUNT = const(2)
RACE = const(4)
STUCK = const(8)
WAIT = const(16)  # for the cue to pick or slap
PICK = const(32)
ENDED = const(64)  # the round's last move is on show
RESULT = const(128)
PAUSED = const(256)
OVER = const(512)
SET_ASIDE = const(1024)  # somebody has left, and it is kept for later

IN_PLAY = const(COUNT | RACE | STUCK)  # from a round's first count to its last card
