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
GOLD_CARD = const(EDGES + MOST_EDGES + 1)  # in the winner's row
GOLDEN = const(GOLD_CARD + 1)  # on the card that has won the match
HAND = const(GOLDEN + 1)  # for each seat: coming down, and down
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
LETTERS = const(MENU_MARK + 5)  # from none to the whole word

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
SAY_MATCH_POINT = const(SAY_ON_SPOONS + 1)
SAY_LAST_CARD = const(SAY_MATCH_POINT + 1)  # for each seat
SAY_RUN = const(SAY_LAST_CARD + 2)  # a star for each card, from two to LONGEST_RUN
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
SAY_DRAW = const(SAY_WIN + 1)
SAY_LOSE = const(SAY_DRAW + 1)
SAY_GOOD_PICK = const(SAY_LOSE + 1)  # and a bad one
SAY_NAME = const(SAY_GOOD_PICK + 2)  # each player's
NO_COUNT = const(SAY_NAME + 6)  # wipes the middle of the table. Then come 1, 2, 3 and SPIT!
TROPHY = const(NO_COUNT + 5)  # these three are anchored at the middle of them all
ROUND_THE_FACE = const(TROPHY + 1)
UNDER_TROPHY = const(ROUND_THE_FACE + 1)
PORTRAIT = const(UNDER_TROPHY + 1)  # by `Terms.picture`
SHUT = const(PORTRAIT + 19)  # an opponent who has yet to be met
GO_BACK = const(SHUT + 1)  # these are as high as a portrait
GIFT = const(GO_BACK + 1)
BIN = const(GIFT + 1)
SHORT = const(BIN + 1)
LONG = const(SHORT + 1)
GAME = const(LONG + 1)
MOST_GAMES = const(8)
STAR = const(GAME + MOST_GAMES)  # not won, won before, and new
PIP = const(STAR + 3)  # a small star, dark and lit, anchored at its middle
LOGO = const(PIP + 2)
FACE = const(LOGO + 1)  # by `Terms.picture`
MOOD = const(FACE + 19)  # any face's, and then each player's. Add one of these
CALM = const(0)
GLAD = const(1)
STARTLED = const(2)
WORRIED = const(3)
MOODS = const(4)
ACTING = const(MOODS)  # which is not among them, but each opponent's own
MANNER = const(MOOD + 7 * MOODS)

# Anchored at the middle of the table's left edge.
NO_STOCK = const(MANNER + 10)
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
ROUND_OF = const(ROUND + 1)
ROUND_COLON = const(ROUND_OF + 1)
ROUND_STAR = const(ROUND_COLON + 1)  # lit, and dark
NO_ROUND = const(ROUND_STAR + 2)  # anchored at the middle of its top edge
FLYER = const(NO_ROUND + 1)  # for each seat, then for a fill, a spit and a gift: a small card, and its trail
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

# These are not pixels. `text` and `sound` say what they hold.
GLYPHS = const(SIGN_PLAY + 1)
PHRASES = const(GLYPHS + 1)
TUNES = const(PHRASES + 1)

KEYCAP = const(TUNES + 1)  # arrows up, right, down and left, then one for each of the board's buttons
