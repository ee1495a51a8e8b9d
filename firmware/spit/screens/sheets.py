"""The number of each picture in the art file. `host_tools.art` paints them, each around its anchor."""

from micropython import const

# Anchored at a card's top left corner.
RANK = const(0)  # by rank, in black and then in red. A press draws these alone
AS_NUMBER = const(RANK + 26)  # the ace, jack, queen and king likewise
NO_RANK = const(AS_NUMBER + 8)
ROW_SUIT = const(NO_RANK + 1)
CENTRE_SUIT = const(ROW_SUIT + 4)
ROW_CARD = const(CENTRE_SUIT + 4)  # add one of these looks
CENTRE_CARD = const(ROW_CARD + 5)  # or one of the first two
BLANK = const(0)  # in a row it leaves out the rank's place, so that the rank can be drawn first
EMPTY = const(1)
BACK = const(2)
BARE = const(3)
WHOLE = const(4)  # blank all over, and in one piece
ROW_RIM = const(CENTRE_CARD + 2)  # add one of these
CENTRE_RIM = const(ROW_RIM + 4)
PLAIN = const(0)
GLOW = const(1)
SEAT_RIM = const(2)  # for each seat
OUT_LETTER = const(CENTRE_RIM + 4)  # O, U, T and !
DEPTH = const(OUT_LETTER + 4)  # by the number of cards under a row pile's top one
DEPTHS = const(9)
EDGES = const(DEPTH + DEPTHS)  # a centre pile's: none, then each with any before it in its group
MOST_EDGES = const(28)  # so many that the other pile has to be the thinner
EDGE_GROUP = const(2)
HAND = const(EDGES + MOST_EDGES + 1)  # for each seat: coming down, and down
SPOON = const(HAND + 4)  # and its place, once it has gone
SIDE_PLACE = const(SPOON + 2)
SIDE_SEAT = const(SIDE_PLACE + 1)  # without a spoon, and with one

# Anchored at the middle of their top edge.
MARK = const(SIDE_SEAT + 2)  # under a row pile: one for each of five buttons, then these
CURSOR = const(MARK + 5)  # for each seat
CROSSED = const(CURSOR + 2)
TOUCHED = const(CROSSED + 1)
UNMARKED = const(TOUCHED + 1)
MENU_MARK = const(UNMARKED + 1)  # the five again, anchored at the middle
NO_BADGE = const(MENU_MARK + 5)
HAS_SPOON = const(NO_BADGE + 1)
LETTERS = const(HAS_SPOON + 1)  # from none to the whole word

QUIET = const(LETTERS + 5)  # wipes any banner. Then come 1, 2 and 3
SAY_SPIT = const(QUIET + 4)
SAY_PRESS = const(SAY_SPIT + 1)
SAY_READY = const(SAY_PRESS + 1)
SAY_STUCK = const(SAY_READY + 1)
SAY_SPITTING = const(SAY_STUCK + 1)  # over a seat that has a play
SAY_EVENING = const(SAY_SPITTING + 1)
SAY_OOPS = const(SAY_EVENING + 1)
SAY_BEATEN = const(SAY_OOPS + 1)
SAY_LOOK = const(SAY_BEATEN + 1)
SAY_STEADY = const(SAY_LOOK + 1)
SAY_SLAP = const(SAY_STEADY + 1)
SAY_PICK = const(SAY_SLAP + 1)
SAY_THEY_PICK = const(SAY_PICK + 1)
SAY_OUT = const(SAY_THEY_PICK + 1)
SAY_AHEAD = const(SAY_OUT + 1)
SAY_BEHIND = const(SAY_AHEAD + 1)
SAY_LEVEL = const(SAY_BEHIND + 1)
SAY_PASS = const(SAY_LEVEL + 1)
SAY_SAFE = const(SAY_PASS + 1)
SAY_NO_SPOON = const(SAY_SAFE + 1)
SAY_TOO_SOON = const(SAY_NO_SPOON + 1)
SAY_GRAB = const(SAY_TOO_SOON + 1)
SAY_ON_SPOONS = const(SAY_GRAB + 1)
SAY_RUN = const(SAY_ON_SPOONS + 1)  # a star for each card, from two to LONGEST_RUN
LONGEST_RUN = const(5)
SAY_WAIT = const(SAY_RUN + LONGEST_RUN - 1)  # a full bar. Each picture after it takes one more step away
WAIT_STEPS = const(16)
SAY_LOCKED = const(SAY_WAIT + WAIT_STEPS + 1)  # the same, after a wrong press

SAY_PAUSED = const(SAY_LOCKED + WAIT_STEPS + 1)
SAY_GIVE_UP = const(SAY_PAUSED + 1)  # the question, and then what it would mean
SAY_WOULD_LOSE = const(SAY_GIVE_UP + 1)
SAY_NEXT = const(SAY_WOULD_LOSE + 1)
SAY_CHOOSE = const(SAY_NEXT + 1)
CHOICE = const(SAY_CHOOSE + 1)  # for each of `play.pause`
SAY_WIN = const(CHOICE + 5)
SAY_SEAT_WINS = const(SAY_WIN + 1)  # for each end
SAY_SIDE_WINS = const(SAY_SEAT_WINS + 2)  # on the left, and on the right
SAY_COMPUTER_WINS = const(SAY_SIDE_WINS + 2)
SAY_DRAW = const(SAY_COMPUTER_WINS + 1)
SAY_LOSE = const(SAY_DRAW + 1)
SAY_WELL_PLAYED = const(SAY_LOSE + 1)
SAY_YOU_GAVE_UP = const(SAY_WELL_PLAYED + 1)
SAY_GAVE_UP = const(SAY_YOU_GAVE_UP + 1)  # for each end
SAY_FEWEST_LETTERS = const(SAY_GAVE_UP + 2)
SAY_TIE_BROKEN = const(SAY_FEWEST_LETTERS + 1)  # by a grab, and by where they sit
SAY_UNTIMED = const(SAY_TIE_BROKEN + 2)  # because of help, and of an interruption
SAY_BEST_WIN = const(SAY_UNTIMED + 2)
SAY_BEST_PLAY = const(SAY_BEST_WIN + 1)
SAY_CARDS_LEFT = const(SAY_BEST_PLAY + 1)
SAY_LETTERS = const(SAY_CARDS_LEFT + 1)
SAY_PACE = const(SAY_LETTERS + 1)
SAY_FASTEST = const(SAY_PACE + 1)
SAY_RACES = const(SAY_FASTEST + 1)
SAY_AGAIN = const(SAY_RACES + 1)
SAY_MENU = const(SAY_AGAIN + 1)
FIGURE_BOX = const(SAY_MENU + 1)  # for each seat, and for the side seats
TROPHY = const(FIGURE_BOX + 3)  # anchored at its middle
UNDER_TROPHY = const(TROPHY + 1)  # with the same anchor: for a person, and for each end of a demo
PLAYER = const(UNDER_TROPHY + 3)  # a guest, and then each player's picture
OPPONENT = const(PLAYER + 7)  # each of the ladder's
STAR = const(OPPONENT + 10)  # not won, and won
RUNG = const(STAR + 2)  # shut, open and beaten. These three are anchored at the middle
LOGO = const(RUNG + 3)

# Anchored at the middle of the table's left edge.
NO_STOCK = const(LOGO + 1)
STOCK = const(NO_STOCK + 1)
TALLY = const(STOCK + 1)  # for each seat
TALLY_HEAD = const(TALLY + 2)  # for each seat: plain, and crowned

# Numbers. Each has the ten digits, and then these.
BARRED = const(10)  # a 6 and a 9 that are alone, or the far end would misread them
NO_NUMBER = const(12)
STOCK_COUNT = const(TALLY_HEAD + 4)
TALLY_COUNT = const(STOCK_COUNT + 13)
ROUND_COUNT = const(TALLY_COUNT + 13)  # reads upwards. Anchored at its middle, like all that follow
ROUND = const(ROUND_COUNT + 13)
DIGIT = const(ROUND + 1)  # ten, a point and a dash, anchored at the top left of a FIGURE_BOX's row
FLYER = const(DIGIT + 12)  # for each seat, then for a fill, a spit and a gift: a small card, and its trail
NO_FLYER = const(FLYER + 10)
CONFETTI = const(NO_FLYER + 1)
CONFETTI_KINDS = const(6)
NO_CONFETTI = const(CONFETTI + CONFETTI_KINDS)

# The lesson's hand, and its signs, which are anchored at their middle.
POINTER = const(NO_CONFETTI + 1)  # three ways, in two frames, for a wide panel and a tall one
SIGN_RING = const(POINTER + 12)
SIGN_FINGER = const(SIGN_RING + 1)
SIGN_RISE = const(SIGN_FINGER + 1)
SIGN_FALL = const(SIGN_RISE + 1)
SIGN_RISE_BACK = const(SIGN_FALL + 1)
SIGN_TURN = const(SIGN_RISE_BACK + 1)
SIGN_TO = const(SIGN_TURN + 1)
SIGN_PLUS = const(SIGN_TO + 1)
SIGN_TICK = const(SIGN_PLUS + 1)
SIGN_CROSS = const(SIGN_TICK + 1)
SIGN_HEAP = const(SIGN_CROSS + 1)
SIGN_FEW = const(SIGN_HEAP + 1)
SIGN_NONE = const(SIGN_FEW + 1)
SIGN_CUP = const(SIGN_NONE + 1)
SIGN_HAPPY = const(SIGN_CUP + 1)
SIGN_SAD = const(SIGN_HAPPY + 1)
SIGN_ROBOT = const(SIGN_SAD + 1)
SIGN_SPOON = const(SIGN_ROBOT + 1)
SIGN_EYE = const(SIGN_SPOON + 1)
SIGN_GLASS = const(SIGN_EYE + 1)
SIGN_BARS = const(SIGN_GLASS + 1)
SIGN_PLAY = const(SIGN_BARS + 1)

# These two are not pixels. `text` says what they hold.
GLYPHS = const(SIGN_PLAY + 1)
PHRASES = const(GLYPHS + 1)

KEYCAP = const(PHRASES + 1)  # arrows up, right, down and left, then one for each of the board's buttons
