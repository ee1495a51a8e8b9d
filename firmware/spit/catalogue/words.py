"""Every word or phrase in the menus. Several in one entry have numbers that follow one another.

A blank in braces is named for what fills it, after any `my_` or `their_`.
"""

from micropython import const

from spit.catalogue import Catalogue

FIRST = const(1000)  # above every card and picture, so that one number never means two things
CATALOGUE = Catalogue(FIRST)
word = CATALOGUE.word

MENU = word("Menu")
LADDER = word("Ladder")
GAME_PAGE = word("Game")
PLAYERS = word("Players")
SETTINGS = word("Settings")
MORE = word("More")
PICK_PICTURES = word("Pick pictures")
HANDICAPS = word("Help a player")
LEARN = word("Learn to play")
SCORES = word("Scores")
HARDWARE_TEST = word("Hardware test")
RESET = word("Reset settings")
REALLY_RESET = word("Yes, reset them")
BACK = word("Back")
NEXT = word("Next")
PICK = word("Pick")

# The settings, and then their values. A setting's values are numbered in its own order.
GAME = word("Game")
SLAP = word("Slap")
STACK = word("Stack")
DOUBLES = word("Doubles")
SEATS = word("Seats")
OTHERS = word("Others")
EVEN_UP = word("Even it up")
YOUNG = word("Young child")
NUMBERS = word("Numbers")
HINTS = word("Hints")
LOCKOUTS = word("Lock-outs")
DELAY = word("Delay")
SOUND = word("Sound")
BRIGHTNESS = word("Brightness")
FILLS = word("Fills")
LENGTH = word("Length")
OFF = word("Off")
ON = word("On", "Off")  # for a setting that starts on. One that starts off has OFF, and then this
PERSON = word("Person")  # a seat's values run on into LEVEL
LEVEL = word("Computer 1", "Computer 2", "Computer 3", "Computer 4", "Computer 5")
SEAT_COUNTS = word("4", "3")
SOUNDS = word("On", "Off", "Quiet")
DELAYS = word("None", "0.5s", "1.0s", "1.5s", "2.0s", "3.0s")
BRIGHTNESSES = word("4", "3", "2", "1")
FILL_WAYS = word("Auto", "Manual")
LENGTHS = word("Full", "1 round", "3 rounds", "5 rounds", "10 rounds")

# Names.
SEAT = word("Orange", "Blue")
PLAYER = word("Guest", "Fox", "Cat", "Frog", "Owl", "Bear", "Bunny")
OPPONENT = word("Snail", "Panda", "Pig", "Monkey", "Snake", "Bull", "Crab", "Tiger", "Bee", "Dragon")
MANNER = word(  # how each of those plays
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

# The title, and the questions around it.
PRESS_TO_PLAY = word("Press to play", by_touch="Play")
CHOOSE_A_GAME = word("Choose", by_touch="Choose a game")
HOLD_FOR_MENU = word("Hold for menu", by_touch="Menu")
WITH_OPTION = word("{game} + {option}")
WITH_EXTRAS = word("{game} + {count} extras")
AND = word("{game}, {option}")  # on the title, for whatever is in force
IN_FULL = word("full match")
WITH_HINTS = word("hints")
EVENED_UP = word("even it up")
NAME_AND_WINS = word("{person}: {count}")
THE_LADDER = word("The ladder")
BATTERY_LOW = word("Battery low")
NO_SPARE = word("Saves are at risk")
RUN_FLASH = word("Run spit flash")
SWITCH_OFF = word("Switch off and on")
OLD_SAVES = word("Saves are an old copy")
READY = word("Ready!")
NEW_TO_THE_GAME = word("New to the game?")
PRESS_TO_LEARN = word("Press to learn", by_touch="Learn to play")
SKIP = word("Skip")
CARRY_ON = word("Carry on?")
ROUND = word("Round {count}")
PRESS_TO_GO_ON = word("Press to go on", by_touch="Go on")
KEEP_THE_OLD = word("Keep the old match?")
PRESS_TO_KEEP = word("Press to keep it", by_touch="Keep it")
THROW_IT_AWAY = word("Throw it away")
GIVE_IT_UP = word("Give it up")
BOTH_MUST_AGREE = word("Both must agree")
CANNOT_READ = word("Cannot read the saves")
NOTHING_IS_SAVED = word("Nothing new is saved")
START_AFRESH = word("Start afresh")
EVEN_IT_UP = word("Even it up next time?")
HOW_IT_EVENS = word("Both get a fair chance")
PRESS_FOR_YES = word("Press for yes", by_touch="Yes")
NO_THANKS = word("No thanks")

# The front door.
WHO_WITH = word("Who will you play?")
A_FRIEND = word("A friend")
A_COMPUTER = word("Computer")
HOW_QUICK = word("How quick?")
WHICH_GAME = word("Which game?")
HOW_LONG = word("How long?")
FULL_MATCH = word("Full match")
MINUTES = word("{count} min")

# The players.
WHO_IS = word("Who is {seat}?")
PLAY_AS = word("Play as...")
GIVE_PROGRESS = word("Give stars")
GIVE_TO_WHOM = word("Guests' stars and wins to...")
SURE_TO_GIVE = word("Give them to {player}?")
YES_GIVE = word("Yes, give")
CLEAR_A_PLAYER = word("Clear")
CLEAR_WHOM = word("Clear whose stars?")
SURE_TO_CLEAR = word("Wipe all of {player}'s wins?")
YES_CLEAR = word("Yes, clear")

# The result of a match, and what there is to be proud of.
YOU_WIN = word("You win!")
NAME_WINS = word("{name} wins")
SIDE_WINS = word("Left seat wins", "Right seat wins")
A_DRAW = word("A draw!")
YOU_GAVE_UP = word("You gave up")
NAME_GAVE_UP = word("{name} gave up")
FEWEST_LETTERS = word("Fewest letters")
TIE_BROKEN = word("Tie: first to grab", "Tie: loser's left")
UNTIMED = word("Helped: not timed", "Resumed: not timed")
PLAY_A_CARD = word("Play a card to earn it")
FIGURES = word("Figures")
FINISH = word("Finish")
PLAY_AGAIN = word("Play again")
CARDS_LEFT = word("cards left")
LETTERS = word("letters")
SIDE_LETTERS = word("side seats: {count}")
PACE = word("cards a minute")
FASTEST = word("fastest, in secs")
RACES = word("races won")
BEST_WIN_YET = word("Your quickest win yet!")
BEST_PLAY_YET = word("Your fastest card yet!")
CAME_BACK = word("You came from behind!")
A_RUN_OF = word("A run of {count} cards!")
RACES_WON = word("You won {count} races!")
THE_FASTEST_CARD = word("You had the fastest card!")
YOU_LED = word("You led for a while!")
NO_WRONG_CARD = word("Not one wrong card!")
CARDS_PLAYED = word("You played {count} cards!")
WELL_PLAYED = word("Well played!")
GOOD_TRY = word("Have another go!")

# The ladder.
WHOSE_LADDER = word("{player}'s ladder: {count}/30")
STAR = word("Win", "No oops", "In {time}")
YOU_BEAT = word("You beat {opponent}!")
CARDS_AND_TIME = word("Cards {my_count} - {their_count}, in {time}")
NOW_PLAY_AS = word("Now you can be {opponent}!")
NEW_BEST = word("Your best time!")
NEW_STAR = word("New star!")
BEST = word("Best: {time}")
ONE_STAR = word("One star with help on", "One star after a break")
NEXT_OPPONENT = word("Next: {opponent}")
CHAMPION = word("You beat them all!")

# The scores.
NEXT_PAGE = word("More")
PAGE_OF = word("Page {my_count}/{count}")
WON_LOST = word("Won - lost")
PLAYER_AT = word("{player} at {game}")
PLAYER_AGAINST = word("{player} against")
TWO_PEOPLE = word("Two people")
QUICKEST_WIN = word("Quickest win")
FASTEST_PLAY = word("Fastest play")
WON_AND_LOST = word("{my_count} - {their_count}")
SECONDS = word("{seconds}s")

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
TELL_HOLD_TO_PAUSE = word("Hold to pause", by_touch="Drag it to a pile")  # as a browser has a Pause button
TELL_PAUSE = word("Pause")
TELL_HAVE_A_REST = word("Have a rest")
TELL_FOUR_ALIKE = word("Get four alike")
TELL_PASS_THE_ODD = word("Pass the odd one")
TELL_KEEP_THESE = word("Keep these")
TELL_TOO_SOON = word("Too soon!")
TELL_GRAB = word("Grab!")
TELL_WATCH = word("Watch!")
TELL_A_LETTER = word("No spoon: a letter")
TELL_FEWEST_WINS = word("Fewest letters wins")

# These two lists grow with the game.
OPTION_NAME = word("slap", "stack", "doubles", "three")  # by its place in `settings.OPTION`
GAME_NAME = word("Classic", "Four", "Speed", "Spoons")  # by its place in `rules.GAMES`
