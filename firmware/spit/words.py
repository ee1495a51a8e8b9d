"""The number of each word or phrase in the menus. `host_tools.words` has the words themselves.

The numbers are above every picture's, so that one number never means two things.
"""

from micropython import const

MENU = const(1000)
LADDER = const(MENU + 1)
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
SOUNDS = const(SEAT_COUNTS + 2)
DELAYS = const(SOUNDS + 3)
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
CHOOSE_A_GAME = const(PRESS_TO_PLAY + 1)
HOLD_FOR_MENU = const(CHOOSE_A_GAME + 1)
WITH_OPTION = const(HOLD_FOR_MENU + 1)
WITH_EXTRAS = const(WITH_OPTION + 1)
AND = const(WITH_EXTRAS + 1)
IN_FULL = const(AND + 1)
WITH_HINTS = const(IN_FULL + 1)
EVENED_UP = const(WITH_HINTS + 1)
NAME_AND_WINS = const(EVENED_UP + 1)
THE_LADDER = const(NAME_AND_WINS + 1)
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
EVEN_IT_UP = const(START_AFRESH + 1)
HOW_IT_EVENS = const(EVEN_IT_UP + 1)
PRESS_FOR_YES = const(HOW_IT_EVENS + 1)
NO_THANKS = const(PRESS_FOR_YES + 1)

# The front door.
WHO_WITH = const(NO_THANKS + 1)
A_FRIEND = const(WHO_WITH + 1)
A_COMPUTER = const(A_FRIEND + 1)
HOW_QUICK = const(A_COMPUTER + 1)
WHICH_GAME = const(HOW_QUICK + 1)
HOW_LONG = const(WHICH_GAME + 1)
FULL_MATCH = const(HOW_LONG + 1)
MINUTES = const(FULL_MATCH + 1)

# The players.
WHO_IS = const(MINUTES + 1)
PLAY_AS = const(WHO_IS + 1)
GIVE_PROGRESS = const(PLAY_AS + 1)
GIVE_TO_WHOM = const(GIVE_PROGRESS + 1)
SURE_TO_GIVE = const(GIVE_TO_WHOM + 1)
YES_GIVE = const(SURE_TO_GIVE + 1)
CLEAR_A_PLAYER = const(YES_GIVE + 1)
CLEAR_WHOM = const(CLEAR_A_PLAYER + 1)
SURE_TO_CLEAR = const(CLEAR_WHOM + 1)
YES_CLEAR = const(SURE_TO_CLEAR + 1)

# The result of a match, and what there is to be proud of.
YOU_WIN = const(YES_CLEAR + 1)
NAME_WINS = const(YOU_WIN + 1)
SIDE_WINS = const(NAME_WINS + 1)  # on the left, and on the right
A_DRAW = const(SIDE_WINS + 2)
YOU_GAVE_UP = const(A_DRAW + 1)
NAME_GAVE_UP = const(YOU_GAVE_UP + 1)
FEWEST_LETTERS = const(NAME_GAVE_UP + 1)
TIE_BROKEN = const(FEWEST_LETTERS + 1)  # by a grab, and by where they sit
UNTIMED = const(TIE_BROKEN + 2)  # because of help, and of an interruption
PLAY_A_CARD = const(UNTIMED + 2)
FIGURES = const(PLAY_A_CARD + 1)
FINISH = const(FIGURES + 1)
PLAY_AGAIN = const(FINISH + 1)
CARDS_LEFT = const(PLAY_AGAIN + 1)
LETTERS = const(CARDS_LEFT + 1)
SIDE_LETTERS = const(LETTERS + 1)
PACE = const(SIDE_LETTERS + 1)
FASTEST = const(PACE + 1)
RACES = const(FASTEST + 1)
BEST_WIN_YET = const(RACES + 1)
BEST_PLAY_YET = const(BEST_WIN_YET + 1)
CAME_BACK = const(BEST_PLAY_YET + 1)
A_RUN_OF = const(CAME_BACK + 1)
RACES_WON = const(A_RUN_OF + 1)
THE_FASTEST_CARD = const(RACES_WON + 1)
YOU_LED = const(THE_FASTEST_CARD + 1)
NO_WRONG_CARD = const(YOU_LED + 1)
CARDS_PLAYED = const(NO_WRONG_CARD + 1)
WELL_PLAYED = const(CARDS_PLAYED + 1)
GOOD_TRY = const(WELL_PLAYED + 1)

# The ladder.
WHOSE_LADDER = const(GOOD_TRY + 1)
STAR = const(WHOSE_LADDER + 1)  # for a win, a clean one and a quick one
YOU_BEAT = const(STAR + 3)
CARDS_AND_TIME = const(YOU_BEAT + 1)
NOW_PLAY_AS = const(CARDS_AND_TIME + 1)
NEW_BEST = const(NOW_PLAY_AS + 1)
NEW_STAR = const(NEW_BEST + 1)
BEST = const(NEW_STAR + 1)
ONE_STAR = const(BEST + 1)  # because of help, and of an interruption
NEXT_OPPONENT = const(ONE_STAR + 2)
CHAMPION = const(NEXT_OPPONENT + 1)

# The scores.
NEXT_PAGE = const(CHAMPION + 1)
PAGE_OF = const(NEXT_PAGE + 1)
WON_LOST = const(PAGE_OF + 1)
PLAYER_AT = const(WON_LOST + 1)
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
OPTION_NAME = const(TELL_FEWEST_WINS + 1)  # by its place in `settings.OPTION`
GAME_NAME = const(OPTION_NAME + 4)  # by its place in `rules.GAMES`
