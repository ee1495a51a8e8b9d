"""What a referee signals as it happens. `scenes.table` gives each signal its sound."""

from micropython import const

DEALT = const(0)
MATCH_POINT = const(1)  # a round has been dealt that may be the last
READIED = const(2)
BEAT = const(3)  # of a count
NOW = const(4)  # the moment to spit, or to slap
HAND_DOWN = const(5)  # play has opened after a full count, or a spoon has been won
CARD = const(6)  # played, passed or stacked
LAST_CARD = const(7)  # a play has left its seat one card. The next two signals are for two and three
FEW_CARDS = const(3)
OUT = const(10)
TAKEN = const(11)  # a centre pile
ROUND_OVER = const(12)
DECIDED = const(13)  # the match
IDLE = const(14)  # a press did nothing
WRONG = const(15)
BEATEN = const(16)  # a press lost a race
