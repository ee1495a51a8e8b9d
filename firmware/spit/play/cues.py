"""Things that happen which are worth a sound."""

from micropython import const

SILENCE = const(0)
CARD = const(1)
WRONG = const(2)
BEAT = const(3)
GO = const(4)
SLAP = const(5)
ROUND = const(6)
WIN = const(7)
CLICK = const(8)
BEATEN = const(9)  # to a card or a pile
OUT = const(10)
IDLE = const(11)  # a press that did nothing
