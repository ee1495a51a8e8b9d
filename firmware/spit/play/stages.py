"""The stages of a match, and what leads from each to the next.

    Stage    When its time is up                  Sooner
    READY    COUNT, once both ends are ready
    COUNT    RACE                                 a spit that ends the round: as a last card does
    RACE     a missed play blinks, then is made   no play: STUCK. A last card: WAIT, PICK or ENDED
    STUCK    COUNT                                a stack: RACE
    WAIT     PICK
    PICK     a pile is taken for them: ENDED      a pile is taken: ENDED
    ENDED    RESULT, or OVER if it is decided
    RESULT   the next deal: READY
    PAUSED                                        going on: COUNT if in play, or else back where it was.
                                                  Giving up: OVER. Leaving: SET_ASIDE

A match can be PAUSED until it is decided. Spoons has no STUCK, WAIT or PICK. The middle column is
`referee._WHEN_TIME_IS_UP`. Each stage is a bit, so that one test can ask about several.
"""

from micropython import const

READY = const(1)  # dealt, and waiting for each person to press
COUNT = const(2)  # "1, 2, 3, SPIT!"
RACE = const(4)
STUCK = const(8)  # nobody can play
WAIT = const(16)  # for the moment to slap
PICK = const(32)  # a centre pile may be picked or slapped
ENDED = const(64)  # the round's last move is on show
RESULT = const(128)  # the round's score is on show
PAUSED = const(256)
OVER = const(512)
SET_ASIDE = const(1024)  # somebody has left, and the match is kept for later

IN_PLAY = const(COUNT | RACE | STUCK)  # from a round's first count to its last card
