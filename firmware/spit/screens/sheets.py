"""What is in the art file: sheets of equal-sized frames. `host_tools.art` paints them in this order."""

from micropython import const

CARD = const(0)  # a whole card. The first two frames take a FACE on top
BLANK = const(0)
GLOW = const(1)
EMPTY = const(2)
BACK = const(3)
COUNTED_BACK = const(4)
BARE = const(5)
SPOON = const(6)
SIDE_SEAT = const(7)
SPOON_HELD = const(8)
HAND = const(9)  # HAND_FRAMES for each seat
HAND_FRAMES = const(3)

FACE = const(1)  # by card: all that changes when one card replaces another
DEPTH = const(2)  # DEPTHS for each seat: the edges of the cards under a row pile's top one
DEPTHS = const(9)
THICK = const(3)  # THICKNESSES for each centre pile
THICKNESSES = const(7)
MOVER = const(4)  # nothing, then an arrow for each seat and centre pile

MARK = const(5)  # under a row pile: five colours, then these
CURSOR = const(5)  # for each seat
CROSSED = const(7)
UNMARKED = const(8)

BADGE = const(6)
NO_BADGE = const(0)
CROWN = const(1)
HAS_SPOON = const(2)
MENU = const(3)
TALLY = const(4)  # for each seat
LETTERS = const(6)  # from none to the whole word

DIGIT = const(7)
NO_DIGIT = const(10)
POINT = const(11)

BANNER = const(8)
QUIET = const(0)  # then 1, 2 and 3
SAY_SPIT = const(4)
SAY_PRESS = const(5)
SAY_READY = const(6)
SAY_STUCK = const(7)
SAY_OOPS = const(8)
SAY_WAIT = const(9)
SAY_LOOK = const(10)
SAY_STEADY = const(11)
SAY_SLAP = const(12)
SAY_PICK = const(13)
SAY_THEY_PICK = const(14)
SAY_OUT = const(15)
SAY_AHEAD = const(16)
SAY_BEHIND = const(17)
SAY_LEVEL = const(18)
SAY_PASS = const(19)
SAY_SAFE = const(20)
SAY_NO_SPOON = const(21)
SAY_TOO_SOON = const(22)
SAY_GRAB = const(23)
SAY_ON_SPOONS = const(24)
SAY_PAUSED = const(25)
SAY_GO_ON = const(26)
SAY_QUIT = const(27)
SAY_WIN = const(28)
SAY_LOSE = const(29)
SAY_DRAW = const(30)
SAY_SEAT_WINS = const(31)  # for each seat
SAY_FEATS = const(33)  # cards a minute, fastest play, races won
SAY_AGAIN = const(36)

LOGO = const(9)  # in LOGO_BANDS strips, each of which fits the buffer
LOGO_BANDS = const(4)
SPARKLE = const(10)  # each suit at three heights
SPARKLES = const(12)
KEYCAP = const(11)  # arrows up, right, down and left, then one for each of the board's buttons

FONT = const(12)  # GLYPHS widths, then GLYPHS cells with a byte for each pixel: a shade from 0 to 3
FIRST_GLYPH = const(28)  # four arrows, then printable ASCII
GLYPHS = const(99)

SHEETS = const(13)
