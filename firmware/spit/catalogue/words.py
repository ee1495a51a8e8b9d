"""Every word or phrase on the pages. Several in one entry have numbers that follow one another.

A blank in braces is named for what fills it.
"""

from micropython import const

from spit.catalogue import Catalogue
from spit.rules import LABELS, MEANINGS

FIRST = const(1000)  # above every card and picture, so that one number never means two things
CATALOGUE = Catalogue(FIRST)
word = CATALOGUE.word

# Any page.
BACK = word("Back")
MORE = word("More")
READY = word("Ready!")
NO = word("No")
BOTH = word("{first}, {second}")
PLUS = word("{first} + {second}")
THIS_TO_THAT = word("{mine} - {theirs}")

# Names.
NAME = word(
    "Orange", "Blue", "Fox", "Cat", "Frog", "Owl", "Bear", "Bunny"
)  # each end's guest, then each player
GUEST = word("Guest")
LEVEL = word("Computer 1", "Computer 2", "Computer 3", "Computer 4", "Computer 5")
OPPONENT = word("Snail", "Panda", "Pig", "Monkey", "Snake", "Bull", "Crab", "Tiger", "Bee", "Dragon")
MANNER = word(
    "Takes her time",
    "Nods off",
    "Starts fast, tires",
    "Quick but careless",
    "Slow, with long runs",
    "Charges from behind",
    "Blocks your cards",
    "Pounces on your card",
    "A blur, but clumsy",
    "Sees everything",
)
GAME_NAME = word("Classic", "Four", "Speed", "Spoons")  # by its place in `rules.GAMES`
LENGTHS = word("Full match", "1 round", "3 rounds", "5 rounds", "10 rounds")

# The title, and the pages that may come before it.
PLAY = word("Play")
MENU = word("Menu")
CARRY_ON = word("Carry on")
THE_LADDER = word("The ladder")
ROUND = word("round {count}")
A_CHILD = word("child")
HELPED = word("help")
SO_MANY_RULES = word("{count} house rules")
EVENED_UP = word("Evened up")
CUT_ONE_STAR = word("Power cut: one star only")
CUT_NO_TIME = word("Power cut: no best time")
BATTERY_LOW = word("Battery low")
NO_SPARE = word("Saves are at risk")
RUN_FLASH = word("Run spit flash")
SWITCH_OFF = word("Switch off and on")
OLD_SAVES = word("Saves are an old copy")
NEW_TO_THE_GAME = word("New to the game?")
SKIP = word("Skip")
CANNOT_READ = word("Cannot read the saves")
NOTHING_IS_SAVED = word("Nothing new is saved")
START_AFRESH = word("Start afresh")
DROP_THE_KEPT = word("Drop the kept match?")
COUNTS_FOR_NOBODY = word("Nobody wins or loses")
NO_KEEP_IT = word("No, keep it")
YES_DROP_IT = word("Yes, drop it")

# The menu and the settings.
LEARN = word("Learn")
PLAYERS = word("Players")
SOUND = word("Sound")
SOUNDS = word("On", "Off", "Quiet")
SETTINGS = word("Settings")
BRIGHTNESS = word("Brightness")
BRIGHTNESSES = word("4", "3", "2", "1")
FILL_BY_HAND = word("Fill by hand")
FILL_BY_HAND_IS = word("Press an empty place", by_touch="Tap an empty place")
HARDWARE_TEST = word("Hardware test")
RESET = word("Reset")
SURE_TO_RESET = word("Reset the settings?")
WHAT_IS_RESET = word("Sound, brightness, fills", "and house rules go back.", "Players keep everything.")
YES_RESET = word("Yes, reset")
IT_IS_RESET = word("The settings are reset")
PLAYERS_KEEP_ALL = word("Players have kept theirs")

# The way into a match.
WHO_ARE_YOU = word("Who are you?")
WHO_IS_YOUR_FRIEND = word("Who is your friend?")
BRING_YOUR_STARS = word("Take your stars along?")
YES_BRING = word("Yes")
HOW_OLD = word("How old?")
AGE = word("Grown-up", "Young child")
WHO_WITH = word("Whom will you play?")
A_FRIEND = word("A friend")
A_COMPUTER = word("Computer")
LADDER = word("Ladder")
HOW_QUICK = word("How quick?")
WHICH_GAME = word("Which game?")
HOW_LONG = word("How long?")
MINUTES = word("{count} min")
HOUSE_RULES = word("House rules")
HOUSE_RULE = word(*LABELS)  # by its place in `rules.HOUSE_RULES`
HOUSE_RULE_IS = word(*MEANINGS)
OTHERS = word("Side seats")
EVEN_UP = word("Even it up")
EVEN_UP_IS = word("Helps the slower one")

# The ladder.
STARS_OF_ALL = word("{count} of {all} stars")
STAR = word("Win", "No oops", "In {time}")
BEST = word("Best: {time}")

# A player's own pages.
SCORES = word("Scores")
RIVALS = word("Rivals")
WON_LOST = word("Won - lost")
PEOPLE = word("People")
COMPUTERS = word("Computers")
QUICKEST_WIN = word("Quickest win")
FASTEST_PLAY = word("Fastest card")
SECONDS = word("{seconds}s")
HELP = word("Help")
HELP_KIND = word("Young child", "Numbers", "Hints", "Lock-outs", "Delay")
HELP_KIND_IS = word(
    "Spits wait for you",
    "11 12 13, not J Q K",
    "Cards that fit glow",
    "Wait after an oops",
    "Wait after each card",
)
DELAYS = word("None", "0.5s", "1.0s", "1.5s", "2.0s", "3.0s")
PLAY_AS = word("Play as")
CLEAR = word("Clear")
SURE_TO_CLEAR = word("Clear {name}?")
WHAT_IS_CLEARED = word("Their stars, scores", "and help all go.", "So does the kept match.")
YES_CLEAR = word("Yes, clear")
IS_CLEARED = word("{name} is cleared")
STARTS_AFRESH = word("No stars, scores or help")

# The pause.
PAUSED = word("Paused")
GO_ON = word("Go on")
LEAVE_FOR_NOW = word("Leave for now")
GIVE_UP = word("Give up")
SURE_TO_GIVE_UP = word("Give up?")
YOU_WOULD_LOSE = word("You would lose")
YES_GIVE_UP = word("Yes, give up")

# The result of a match, and what there is to be proud of.
YOU_WIN = word("You win!")
CHAMPION = word("You beat them all!")
NAME_WINS = word("{name} wins")
SIDE_WINS = word("Left seat wins", "Right seat wins")
A_DRAW = word("A draw!")
YOU_GAVE_UP = word("You gave up")
NAME_GAVE_UP = word("{name} gave up")
CARDS_LEFT = word("Cards left: {mine} - {theirs}")
FEWEST_LETTERS = word("Fewest letters: {count}")
TIE_BROKEN = word("Tie: first to grab", "Tie: loser's left")
HOME = word("Home")
PLAY_AGAIN = word("Play again")
NEXT = word("Next")
FIGURES = word("Figures")
FIGURE = word("Cards a minute", "Fastest, secs", "Races won", "Wrong cards")
NOW_PLAY_AS = word("Now you can be {name}!")
NEW_BEST = word("Your best time!")
NEW_STAR = word("New star!")
SURE_TO_EVEN_UP = word("Even it up?")
HOW_IT_EVENS = word("The quicker one gets more")
YES_EVEN_IT = word("Yes, even it up")
PLAY_A_CARD = word("Play a card to earn it")
BEST_WIN_YET = word("Your quickest win yet!")
BEST_PLAY_YET = word("Your fastest card yet!")
A_RUN_OF = word("A run of {count} cards!")
RACES_WON = word("You won {count} races!")
THE_FASTEST_CARD = word("You had the fastest card!")
NO_WRONG_CARD = word("Not one wrong card!")
CARDS_PLAYED = word("You played {count} cards!")
WELL_PLAYED = word("Well played!")
GOOD_TRY = word("Have another go!")

# The hardware test.
BAR = word("R", "G", "B", "W")  # red, green, blue and white
PRESS_EACH = word("Press each button")
HOLD_TO_LEAVE = word("Hold one to leave")
PIN_IS = word("{pin}: {button}")
PIN_IS_STUCK = word("{pin} is stuck")

# The lesson's captions.
TELL_PLAY_YOUR_CARDS = word("Play your cards")
TELL_NOTHING_FITS = word("Nothing fits")
TELL_SPIT_A_CARD = word("Spit a card")
TELL_ONE_UP = word("One up")
TELL_ONE_DOWN = word("One down")
TELL_ROUND_THE_CORNER = word("Round the corner")
TELL_CHOOSE_A_PILE = word("Choose a pile")
TELL_GO_OUT = word("Go out!")
TELL_NO_FIT = word("No fit")
TELL_WRONG_WAITS = word("A wrong card: wait")
TELL_THE_ORDER = word("From 10 up to ace")
TELL_ONE_DOWN_OR_UP = word("One down or up")
TELL_WAIT = word("Wait...")
TELL_TAKE_THE_THIN = word("Take the thin pile")
TELL_TOO_MANY = word("Too many!")
TELL_YOU_HAVE_FEWER = word("You have fewer")
TELL_THEY_GET_BOTH = word("They get both")
TELL_NO_CARDS_WINS = word("No cards wins")
TELL_HOLD_TO_PAUSE = word("Hold to pause")
TELL_DRAG = word("Drag it to a pile")
TELL_PAUSE = word("Pause")
TELL_FOUR_ALIKE = word("Get four alike")
TELL_PASS_THE_ODD = word("Pass the odd one")
TELL_KEEP_THESE = word("Keep these")
TELL_TOO_SOON = word("Too soon!")
TELL_GRAB = word("Grab!")
TELL_WATCH = word("Watch!")
TELL_A_LETTER = word("No spoon: a letter")
TELL_FEWEST_WINS = word("Fewest letters wins")
