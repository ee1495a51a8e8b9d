"""The number of each word or phrase in the menus. `host_tools.words` has the words themselves.

The numbers are above every picture's, so that one number never means two things.
"""

from micropython import const

MENU = const(1000)
PLAY = const(MENU + 1)
LADDER = const(PLAY + 1)
GAME_PAGE = const(LADDER + 1)
PLAYERS = const(GAME_PAGE + 1)
SETTINGS = const(PLAYERS + 1)
MORE = const(SETTINGS + 1)
PICK_PICTURES = const(MORE + 1)
HANDICAPS = const(PICK_PICTURES + 1)
LEARN = const(HANDICAPS + 1)
SCORES = const(LEARN + 1)
HARDWARE_TEST = const(SCORES + 1)
RESET = const(HARDWARE_TEST + 1)
REALLY_RESET = const(RESET + 1)
BACK = const(REALLY_RESET + 1)
NEXT = const(BACK + 1)
PICK = const(NEXT + 1)

# The settings, and then their values. A setting's values are numbered in its own order.
GAME = const(PICK + 1)
SLAP = const(GAME + 1)
STACK = const(SLAP + 1)
DOUBLES = const(STACK + 1)
SEATS = const(DOUBLES + 1)
OTHERS = const(SEATS + 1)
EVEN_UP = const(OTHERS + 1)
YOUNG = const(EVEN_UP + 1)
NUMBERS = const(YOUNG + 1)
HINTS = const(NUMBERS + 1)
LOCKOUTS = const(HINTS + 1)
DELAY = const(LOCKOUTS + 1)
SOUND = const(DELAY + 1)
BRIGHTNESS = const(SOUND + 1)
FILLS = const(BRIGHTNESS + 1)
LENGTH = const(FILLS + 1)
OFF = const(LENGTH + 1)  # then on, and off again
ON = const(OFF + 1)
PERSON = const(ON + 2)  # then each level
LEVEL = const(PERSON + 1)
SEAT_COUNTS = const(LEVEL + 5)
DELAYS = const(SEAT_COUNTS + 2)
BRIGHTNESSES = const(DELAYS + 6)
FILL_WAYS = const(BRIGHTNESSES + 4)
LENGTHS = const(FILL_WAYS + 2)

# Names.
SEAT = const(LENGTHS + 5)  # for each end
PLAYER = const(SEAT + 2)  # a guest, and then each player
OPPONENT = const(PLAYER + 7)  # each of the ladder's
MANNER = const(OPPONENT + 10)  # and how each plays

# The title, and the questions around it.
PRESS_TO_PLAY = const(MANNER + 10)
HOLD_FOR_MENU = const(PRESS_TO_PLAY + 1)
KEEP_HOLDING = const(HOLD_FOR_MENU + 1)
WITH_OPTION = const(KEEP_HOLDING + 1)
WITH_EXTRAS = const(WITH_OPTION + 1)
YOU_AGAINST = const(WITH_EXTRAS + 1)
LEVEL_AGAINST = const(YOU_AGAINST + 1)
THE_LADDER = const(LEVEL_AGAINST + 1)
BATTERY_LOW = const(THE_LADDER + 1)
READY = const(BATTERY_LOW + 1)
NEW_TO_THE_GAME = const(READY + 1)
PRESS_TO_LEARN = const(NEW_TO_THE_GAME + 1)
SKIP = const(PRESS_TO_LEARN + 1)
CARRY_ON = const(SKIP + 1)
ROUND = const(CARRY_ON + 1)
PRESS_TO_GO_ON = const(ROUND + 1)
KEEP_THE_OLD = const(PRESS_TO_GO_ON + 1)
PRESS_TO_KEEP = const(KEEP_THE_OLD + 1)
THROW_IT_AWAY = const(PRESS_TO_KEEP + 1)
GIVE_IT_UP = const(THROW_IT_AWAY + 1)
BOTH_MUST_AGREE = const(GIVE_IT_UP + 1)
CANNOT_READ = const(BOTH_MUST_AGREE + 1)
NOTHING_IS_SAVED = const(CANNOT_READ + 1)
START_AFRESH = const(NOTHING_IS_SAVED + 1)
THIS_IS_ME = const(START_AFRESH + 1)
EVEN_IT_UP = const(THIS_IS_ME + 1)
HOW_IT_EVENS = const(EVEN_IT_UP + 1)
PRESS_FOR_YES = const(HOW_IT_EVENS + 1)
NO_THANKS = const(PRESS_FOR_YES + 1)

# The ladder.
STARS_WON = const(NO_THANKS + 1)
PRESS_TO_LEAVE = const(STARS_WON + 1)
STAR = const(PRESS_TO_LEAVE + 1)  # for a win, a clean one and a quick one
YOU_BEAT = const(STAR + 3)
OPPONENT_WINS = const(YOU_BEAT + 1)
A_DRAW = const(OPPONENT_WINS + 1)
YOU_GAVE_UP = const(A_DRAW + 1)
CARDS_HELD = const(YOU_GAVE_UP + 1)
NEW_BEST = const(CARDS_HELD + 1)
NEW_STAR = const(NEW_BEST + 1)
BEST = const(NEW_STAR + 1)
KEEP_GOING = const(BEST + 1)
ONE_STAR = const(KEEP_GOING + 1)  # because of help, and of an interruption
NEXT_OPPONENT = const(ONE_STAR + 2)
PLAY_AGAIN = const(NEXT_OPPONENT + 1)

# The scores.
PLAYER_AT = const(PLAY_AGAIN + 1)
PLAYER_AGAINST = const(PLAYER_AT + 1)
TWO_PEOPLE = const(PLAYER_AGAINST + 1)
QUICKEST_WIN = const(TWO_PEOPLE + 1)
FASTEST_PLAY = const(QUICKEST_WIN + 1)
WON_AND_LOST = const(FASTEST_PLAY + 1)
SECONDS = const(WON_AND_LOST + 1)

# The hardware test.
BAR = const(SECONDS + 1)  # red, green, blue and white
PRESS_EACH = const(BAR + 4)
HOLD_TO_LEAVE = const(PRESS_EACH + 1)
PIN_IS = const(HOLD_TO_LEAVE + 1)
PIN_IS_STUCK = const(PIN_IS + 1)

# The lesson's captions.
TELL_PLAY_YOUR_CARDS = const(PIN_IS_STUCK + 1)
TELL_NOTHING_FITS = const(TELL_PLAY_YOUR_CARDS + 1)
TELL_SPIT_A_CARD = const(TELL_NOTHING_FITS + 1)
TELL_ONE_UP = const(TELL_SPIT_A_CARD + 1)
TELL_ONE_DOWN = const(TELL_ONE_UP + 1)
TELL_ROUND_THE_CORNER = const(TELL_ONE_DOWN + 1)
TELL_CHOOSE_A_PILE = const(TELL_ROUND_THE_CORNER + 1)
TELL_GO_OUT = const(TELL_CHOOSE_A_PILE + 1)
TELL_NO_FIT = const(TELL_GO_OUT + 1)
TELL_WRONG_WAITS = const(TELL_NO_FIT + 1)
TELL_THE_ORDER = const(TELL_WRONG_WAITS + 1)
TELL_ONE_DOWN_OR_UP = const(TELL_THE_ORDER + 1)
TELL_WAIT = const(TELL_ONE_DOWN_OR_UP + 1)
TELL_TAKE_THE_THIN = const(TELL_WAIT + 1)
TELL_TOO_MANY = const(TELL_TAKE_THE_THIN + 1)
TELL_YOU_HAVE_FEWER = const(TELL_TOO_MANY + 1)
TELL_THEY_GET_BOTH = const(TELL_YOU_HAVE_FEWER + 1)
TELL_NO_CARDS_WINS = const(TELL_THEY_GET_BOTH + 1)
TELL_HOLD_TO_PAUSE = const(TELL_NO_CARDS_WINS + 1)
TELL_PAUSE = const(TELL_HOLD_TO_PAUSE + 1)
TELL_HAVE_A_REST = const(TELL_PAUSE + 1)
TELL_FOUR_ALIKE = const(TELL_HAVE_A_REST + 1)
TELL_PASS_THE_ODD = const(TELL_FOUR_ALIKE + 1)
TELL_KEEP_THESE = const(TELL_PASS_THE_ODD + 1)
TELL_TOO_SOON = const(TELL_KEEP_THESE + 1)
TELL_GRAB = const(TELL_TOO_SOON + 1)
TELL_WATCH = const(TELL_GRAB + 1)
TELL_A_LETTER = const(TELL_WATCH + 1)
TELL_FEWEST_WINS = const(TELL_A_LETTER + 1)

# These two lists grow with the game.
OPTION_NAME = const(TELL_FEWEST_WINS + 1)  # by its place in `rules.OPTIONS`
GAME_NAME = const(OPTION_NAME + 4)  # by its place in `rules.GAMES`
