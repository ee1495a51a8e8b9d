"""Every picture in the art file. `host_tools.art` paints them, each around its anchor."""

from micropython import const

from spit.catalogue import Catalogue

CATALOGUE = Catalogue()
picture, banner = CATALOGUE.picture, CATALOGUE.banner

# Anchored at a card's top left corner.
RANK = picture(26)  # by rank, in black and then in red. A press draws these alone
AS_NUMBER = picture(8)  # the ace, jack, queen and king likewise
NO_RANK = picture()
ROW_SUIT = picture(4)
CENTRE_SUIT = picture(4)
ROW_CARD = picture(5)  # add one of these looks
CENTRE_CARD = picture(2)  # or one of the first two
BLANK = const(0)  # in a row it leaves out the rank's place, so that the rank can be drawn first
EMPTY = const(1)
FACE_DOWN = const(2)
BARE = const(3)
WHOLE = const(4)  # blank all over, and in one piece
ROW_RIM = picture(4)  # add one of these
CENTRE_RIM = picture(4)
PLAIN = const(0)
GLOW = const(1)
SEAT_RIM = const(2)  # for each seat
OUT_LETTER = picture(4, says=("O", "U", "T", "!"))
DEPTHS = const(9)
DEPTH = picture(DEPTHS)  # by the number of cards under a row pile's top one
MOST_EDGES = const(28)  # so many that the other pile has to be the thinner
EDGE_GROUP = const(2)
EDGES = picture(MOST_EDGES + 1)  # a centre pile's: none, then each with any before it in its group
GOLD_CARD = picture()  # in the winner's row
GOLDEN = picture()  # on the card that has won the match
HAND = picture(4)  # for each seat: coming down, and down
SPOON = picture(2)  # and its place, once it has gone
SIDE_PLACE = picture()
SIDE_SEAT = picture(2)  # without a spoon, and with one

# Anchored at the middle of their top edge.
MARK = picture(5)  # under a row pile: one for each of five buttons, then these
CURSOR = picture(2)  # for each seat
CROSSED = picture()
TOUCHED = picture()
UNMARKED = picture()
MENU_MARK = picture(5)  # the five again, anchored at the middle
LETTERS = picture(5, says="SPIT")  # which the losers at Spoons collect, from none to the whole word

QUIET = picture()  # wipes any banner
SAY_COUNT = banner("1", "2", "3")  # QUIET plus the number that it says
SAY_SPIT = banner("SPIT!")
SAY_PRESS = banner("Press a button", by_touch="Ready?")
SAY_READY = banner("Ready!")
SAY_STUCK = banner("Stuck!")
SAY_SPITTING = banner("Time to spit")  # over a seat that has a play
SAY_GIFT = banner("You give", "You get")  # to even it up. One of the next two follows
GIFT_COUNT = picture()  # a place for a number of cards
GIFT_LETTER = picture()
SAY_OOPS = banner("Oops!")
SAY_BEATEN = banner("Just too late!")
SAY_LOOK = banner("You can go!")
SAY_STEADY = banner("Wait for it...")
SAY_SLAP = banner("SLAP!")
SAY_PICK = banner("Pick a pile!")
SAY_THEY_PICK = banner("They pick")
SAY_OUT = banner("OUT!")
SAY_AHEAD = banner("You lead!")
SAY_BEHIND = banner("Catch up!")
SAY_LEVEL = banner("All level")
SAY_PASS = banner("Pass a card")
SAY_SAFE = banner("Safe!")
SAY_NO_SPOON = banner("No spoon!")
SAY_TOO_SOON = banner("Too soon!")
SAY_GRAB = banner("Grab!")
SAY_ON_SPOONS = banner("\x1c Spoon \x1c")
SAY_MATCH_POINT = banner("Match point!")
SAY_LAST_CARD = banner("Last card!", "Last card!")  # for each seat
LONGEST_RUN = const(5)
SAY_RUN = picture(LONGEST_RUN - 1)  # a star for each card, from two to LONGEST_RUN
WAIT_STEPS = const(16)
SAY_WAIT = picture(WAIT_STEPS + 1)  # a full bar. Each picture after it takes one more step away
SAY_LOCKED = picture(WAIT_STEPS + 1)  # the same, after a wrong press

SAY_WIN = banner("YOU WIN!")
SAY_DRAW = banner("A draw!")
SAY_LOSE = banner("Good try!")
SAY_GOOD_PICK = banner("Good pick!", "Too many!")
SAY_NAME = picture(6)  # each player's
NO_COUNT = picture(5)  # wipes the middle of the table. Then come 1, 2, 3 and SPIT!
TROPHY = picture()  # these three are anchored at the middle of them all
ROUND_THE_FACE = picture()
UNDER_TROPHY = picture(says="YOU WIN!")
PORTRAIT = picture(19)  # by `Terms.picture`
SHUT = picture()  # an opponent who has yet to be met
PLAY = picture()  # these are as high as a portrait
LEARN = picture()
PLAYERS = picture()
SOUND = picture(3)  # on, off and quiet
SETTINGS = picture()
SCORES = picture()
LADDER = picture()
GIFT = picture()
BIN = picture()
AGE = picture(2)  # a grown-up, and a young child
LENGTH = picture(5)  # from the shortest
MOST_GAMES = const(8)
GAME = picture(MOST_GAMES)
STAR = picture(3)  # not won, won before, and new
PIP = picture(2)  # a small star, dark and lit, anchored at its middle
SWITCH = picture(2)  # off and on, anchored at its middle
LOGO = picture(says="SPIT")
FACE = picture(19)  # by `Terms.picture`
CALM = const(0)
GLAD = const(1)
STARTLED = const(2)
WORRIED = const(3)
MOODS = const(4)
ACTING = const(MOODS)  # which is not among them, but each opponent's own
MOOD = picture(8 * MOODS)  # any face's, then each player's, then Snail's. Add one of those above
MANNER = picture(10)

# Anchored at the middle of the table's left edge.
NO_STOCK = picture()
STOCK = picture()
TALLY = picture(2)  # for each seat
TALLY_HEAD = picture(4)  # for each seat: plain, and crowned

# Numbers. Each has the ten digits, and then these.
BARRED = const(10)  # a 6 and a 9 that are alone, or the far end would misread them
NO_NUMBER = const(12)
STOCK_COUNT = picture(NO_NUMBER + 1)
TALLY_COUNT = picture(NO_NUMBER + 1)
ROUND_COUNT = picture(NO_NUMBER + 1)  # reads upwards. Anchored at its middle, like all that follow
ROUND = picture(says="ROUND")
ROUND_OF = picture(says="of")  # as in "2 of 3"
ROUND_COLON = picture()
ROUND_STAR = picture(2)  # lit, and dark
NO_ROUND = picture()  # anchored at the middle of its top edge
FLYER = picture(10)  # for each seat, then for a fill, a spit and a gift: a small card, and its trail
NO_FLYER = picture()
CONFETTI_KINDS = const(6)
CONFETTI = picture(CONFETTI_KINDS)
NO_CONFETTI = picture()

# The lesson's hand, and its signs, which are anchored at their middle.
POINTER = picture(12)  # three ways, in two frames, for a wide panel and a tall one
SIGN_RING = picture()
SIGN_FINGER = picture()
SIGN_RISE = picture()
SIGN_FALL = picture()
SIGN_RISE_BACK = picture()
SIGN_TURN = picture()
SIGN_TO = picture()
SIGN_PLUS = picture()
SIGN_TICK = picture()
SIGN_CROSS = picture()
SIGN_HEAP = picture()
SIGN_FEW = picture()
SIGN_NONE = picture()
SIGN_CUP = picture()
SIGN_HAPPY = picture()
SIGN_SAD = picture()
SIGN_ROBOT = picture()
SIGN_SPOON = picture()
SIGN_EYE = picture()
SIGN_GLASS = picture()
SIGN_BARS = picture()

# These are not pixels. `text` and `sound` say what they hold.
GLYPHS = picture()
SMALL_GLYPHS = picture()
PHRASES = picture()
TUNES = picture()

# Arrows up, right, down and left. This stays last, as each of the board's buttons adds a cap.
KEYCAP = picture(4)
