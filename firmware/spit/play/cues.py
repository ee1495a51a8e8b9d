"""Things that happen which are worth a sound. `host_tools.art.tunes` has the notes of each."""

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
TAKE = const(12)  # a pile, and both are counted out
WINNING = const(13)  # the move that wins the match
DEAL = const(14)
MATCH_POINT = const(15)
START = const(16)
STAR = const(17)
CHAMPION = const(18)
LAST_CARD = const(19)  # then the last two, and so on
TENSE_CARDS = const(3)
OPPONENT = const(LAST_CARD + TENSE_CARDS)  # each of the ladder's
RUN = const(OPPONENT + 10)  # a CARD: for each end, each note of its scale
SCALE = const(8)
