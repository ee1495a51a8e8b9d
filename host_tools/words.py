"""Every word that a player sees, under the number that the firmware knows it by, and by where it goes.

A tuple is for numbers that follow one another. A blank in braces is named for what fills it, after any `my_`
or `their_`. Whenever the art is painted, `host_tools.art.proof` checks that each can be drawn and fits.
"""

from collections.abc import Mapping

from spit import words
from spit.screens import sheets

Table = Mapping[int, str | tuple[str, ...]]

SEAT_NAMES = ("Orange", "Blue")

TITLES: Table = {  # of a page, and also the row that leads to it
    words.MENU: "Menu",
    words.GAME_PAGE: "Game",
    words.PLAYERS: "Players",
    words.SETTINGS: "Settings",
    words.MORE: "More",
    words.HANDICAPS: "Help a player",
    words.RESET: "Reset settings",
}
ROWS: Table = {
    words.LADDER: "Ladder",
    words.PICK_PICTURES: "Pick pictures",
    words.LEARN: "Learn to play",
    words.SCORES: "Scores",
    words.HARDWARE_TEST: "Hardware test",
    words.REALLY_RESET: "Yes, reset them",
    words.BACK: "Back",
}
SETTINGS: Table = {  # a name and one of its values share a row
    words.GAME: "Game",
    words.GAME_NAME: ("Classic", "Four", "Speed", "Spoons"),
    words.SLAP: "Slap",
    words.STACK: "Stack",
    words.DOUBLES: "Doubles",
    words.OFF: ("Off", "On", "Off"),
    words.SEATS: "Seats",
    words.SEAT_COUNTS: ("4", "3"),
    words.OTHERS: "Others",
    words.SEAT: SEAT_NAMES,
    words.PERSON: "Person",
    words.LEVEL: ("Computer 1", "Computer 2", "Computer 3", "Computer 4", "Computer 5"),
    words.EVEN_UP: "Even it up",
    words.YOUNG: "Young child",
    words.NUMBERS: "Numbers",
    words.HINTS: "Hints",
    words.LOCKOUTS: "Lock-outs",
    words.DELAY: "Delay",
    words.DELAYS: ("None", "0.5s", "1.0s", "1.5s", "2.0s", "3.0s"),
    words.SOUND: "Sound",
    words.SOUNDS: ("On", "Off", "Quiet"),
    words.BRIGHTNESS: "Brightness",
    words.BRIGHTNESSES: ("4", "3", "2", "1"),
    words.FILLS: "Fills",
    words.FILL_WAYS: ("Auto", "Manual"),
    words.LENGTH: "Length",
    words.LENGTHS: ("Full", "1 round", "3 rounds", "5 rounds", "10 rounds"),
}
SCORES: Table = {  # each has a figure beside it
    words.PLAYER: ("Guest", "Fox", "Cat", "Frog", "Owl", "Bear", "Bunny"),
    words.TWO_PEOPLE: "Two people",
    words.QUICKEST_WIN: "Quickest win",
    words.FASTEST_PLAY: "Fastest play",
}
FIGURES: Table = {words.WON_AND_LOST: "{my_count} - {their_count}", words.SECONDS: "{seconds}s"}
LINES: Table = {  # across the screen
    words.OPPONENT: ("Snail", "Panda", "Pig", "Monkey", "Snake", "Bull", "Crab", "Tiger", "Bee", "Dragon"),
    words.MANNER: (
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
    ),
    words.OPTION_NAME: ("slap", "stack", "doubles", "three"),
    words.WITH_OPTION: "{game} + {option}",
    words.WITH_EXTRAS: "{game} + {count} extras",
    words.AND: "{game}, {option}",  # on the title, for whatever is in force
    words.IN_FULL: "full match",
    words.WITH_HINTS: "hints",
    words.EVENED_UP: "even it up",
    words.THE_LADDER: "The ladder",
    words.BATTERY_LOW: "Battery low",
    words.NEW_TO_THE_GAME: "New to the game?",
    words.CARRY_ON: "Carry on?",
    words.ROUND: "Round {count}",
    words.KEEP_THE_OLD: "Keep the old match?",
    words.CANNOT_READ: "Cannot read the saves",
    words.NOTHING_IS_SAVED: "Nothing new is saved",
    words.EVEN_IT_UP: "Even it up next time?",
    words.HOW_IT_EVENS: "Both get a fair chance",
    words.ONE_STAR: ("One star with help on", "One star after a break"),
    words.WHO_WITH: "Who will you play?",
    words.HOW_QUICK: "How quick?",
    words.WHICH_GAME: "Which game?",
    words.HOW_LONG: "How long?",
    words.WHO_IS: "Who is {seat}?",
    words.PLAY_AS: "Play as...",
    words.GIVE_TO_WHOM: "Guests' stars and wins to...",
    words.SURE_TO_GIVE: "Give them to {player}?",
    words.CLEAR_WHOM: "Clear whose stars?",
    words.SURE_TO_CLEAR: "Wipe all of {player}'s wins?",
    words.YOU_WIN: "You win!",
    words.NAME_WINS: "{name} wins",
    words.SIDE_WINS: ("Left seat wins", "Right seat wins"),
    words.A_DRAW: "A draw!",
    words.YOU_GAVE_UP: "You gave up",
    words.NAME_GAVE_UP: "{name} gave up",
    words.FEWEST_LETTERS: "Fewest letters",
    words.TIE_BROKEN: ("Tie: first to grab", "Tie: loser's left"),
    words.UNTIMED: ("Helped: not timed", "Resumed: not timed"),
    words.PLAY_A_CARD: "Play a card to earn it",
    words.BEST_WIN_YET: "Your quickest win yet!",
    words.BEST_PLAY_YET: "Your fastest card yet!",
    words.CAME_BACK: "You came from behind!",
    words.A_RUN_OF: "A run of {count} cards!",
    words.RACES_WON: "You won {count} races!",
    words.THE_FASTEST_CARD: "You had the fastest card!",
    words.YOU_LED: "You led for a while!",
    words.NO_WRONG_CARD: "Not one wrong card!",
    words.CARDS_PLAYED: "You played {count} cards!",
    words.WELL_PLAYED: "Well played!",
    words.GOOD_TRY: "Have another go!",
    words.WHOSE_LADDER: "{player}'s ladder: {count}/30",
    words.YOU_BEAT: "You beat {opponent}!",
    words.CARDS_AND_TIME: "Cards {my_count} - {their_count}, in {time}",
    words.NOW_PLAY_AS: "Now you can be {opponent}!",
    words.NEW_BEST: "Your best time!",
    words.NEW_STAR: "New star!",
    words.BEST: "Best: {time}",
    words.CHAMPION: "You beat them all!",
    words.PAGE_OF: "Page {my_count}/{count}",
    words.WON_LOST: "Won - lost",
    words.PLAYER_AT: "{player} at {game}",
    words.PLAYER_AGAINST: "{player} against",
    words.PRESS_EACH: "Press each button",
    words.HOLD_TO_LEAVE: "Hold one to leave",
    words.PIN_IS: "{pin}: {button}",
    words.PIN_IS_STUCK: "{pin} is stuck",
}
CAPTIONS: Table = {  # of the lesson
    words.TELL_PLAY_YOUR_CARDS: "Play your cards",
    words.TELL_NOTHING_FITS: "Nothing fits",
    words.TELL_SPIT_A_CARD: "Spit a card",
    words.TELL_ONE_UP: "One up",
    words.TELL_ONE_DOWN: "One down",
    words.TELL_ROUND_THE_CORNER: "Round the corner",
    words.TELL_CHOOSE_A_PILE: "Choose a pile",
    words.TELL_GO_OUT: "Go out!",
    words.TELL_WRONG_WAITS: "A wrong card: wait",
    words.TELL_THE_ORDER: "From 10 up to ace",
    words.TELL_NO_FIT: "No fit",
    words.TELL_ONE_DOWN_OR_UP: "One down or up",
    words.TELL_WAIT: "Wait...",
    words.TELL_TAKE_THE_THIN: "Take the thin pile",
    words.TELL_TOO_MANY: "Too many!",
    words.TELL_YOU_HAVE_FEWER: "You have fewer",
    words.TELL_THEY_GET_BOTH: "They get both",
    words.TELL_NO_CARDS_WINS: "No cards wins",
    words.TELL_HOLD_TO_PAUSE: "Hold to pause",
    words.TELL_PAUSE: "Pause",
    words.TELL_HAVE_A_REST: "Have a rest",
    words.TELL_FOUR_ALIKE: "Get four alike",
    words.TELL_PASS_THE_ODD: "Pass the odd one",
    words.TELL_KEEP_THESE: "Keep these",
    words.TELL_TOO_SOON: "Too soon!",
    words.TELL_GRAB: "Grab!",
    words.TELL_WATCH: "Watch!",
    words.TELL_A_LETTER: "No spoon: a letter",
    words.TELL_FEWEST_WINS: "Fewest letters wins",
}
STRIPS: Table = {  # at a seat's foot
    words.PRESS_TO_PLAY: "Press to play",
    words.PRESS_TO_LEARN: "Press to learn",
    words.PRESS_TO_GO_ON: "Press to go on",
    words.PRESS_TO_KEEP: "Press to keep it",
    words.PRESS_FOR_YES: "Press for yes",
    words.READY: "Ready!",
    words.BOTH_MUST_AGREE: "Both must agree",
    words.NEXT_OPPONENT: "Next: {opponent}",
    words.PLAY_AGAIN: "Play again",
}
HINTS: Table = {  # beside a button's cap
    words.CHOOSE_A_GAME: "Choose",
    words.HOLD_FOR_MENU: "Hold for menu",
    words.FIGURES: "Figures",
    words.FINISH: "Finish",
    words.NO_THANKS: "No thanks",
    words.SKIP: "Skip",
    words.THROW_IT_AWAY: "Throw it away",
    words.GIVE_IT_UP: "Give it up",
    words.START_AFRESH: "Start afresh",
}
HALF_HINTS: Table = {words.NEXT: "Next", words.PICK: "Pick", words.NEXT_PAGE: "More"}
TILES: Table = {  # under a picture, on a page of four
    words.A_FRIEND: "A friend",
    words.A_COMPUTER: "Computer",
    words.FULL_MATCH: "Full match",
    words.MINUTES: "{count} min",
    words.GIVE_PROGRESS: "Give stars",
    words.CLEAR_A_PLAYER: "Clear",
    words.YES_GIVE: "Yes, give",
    words.YES_CLEAR: "Yes, clear",
}
BETWEEN_FACES: Table = {
    words.NAME_AND_WINS: "{person}: {count}",
    words.CARDS_LEFT: "cards left",
    words.LETTERS: "letters",
    words.SIDE_LETTERS: "side seats: {count}",
    words.PACE: "cards a minute",
    words.FASTEST: "fastest, in secs",
    words.RACES: "races won",
}
UNDER_STARS: Table = {words.STAR: ("Win", "No oops", "In {time}")}
BARS: Table = {words.BAR: ("R", "G", "B", "W")}

# The rest are painted into pictures, and narrowed a little if they have to be.
BANNERS: Table = {
    sheets.QUIET + 1: ("1", "2", "3"),
    sheets.SAY_SPIT: "SPIT!",
    sheets.SAY_PRESS: "Press a button",
    sheets.SAY_READY: "Ready!",
    sheets.SAY_STUCK: "Stuck!",
    sheets.SAY_SPITTING: "Time to spit",
    sheets.SAY_EVENING: "Evening it up",
    sheets.SAY_OOPS: "Oops!",
    sheets.SAY_BEATEN: "Just too late!",
    sheets.SAY_LOOK: "You can go!",
    sheets.SAY_STEADY: "Wait for it...",
    sheets.SAY_SLAP: "SLAP!",
    sheets.SAY_PICK: "Pick a pile!",
    sheets.SAY_THEY_PICK: "They pick",
    sheets.SAY_OUT: "OUT!",
    sheets.SAY_AHEAD: "You lead!",
    sheets.SAY_BEHIND: "Catch up!",
    sheets.SAY_LEVEL: "All level",
    sheets.SAY_PASS: "Pass a card",
    sheets.SAY_SAFE: "Safe!",
    sheets.SAY_NO_SPOON: "No spoon!",
    sheets.SAY_TOO_SOON: "Too soon!",
    sheets.SAY_GRAB: "Grab!",
    sheets.SAY_ON_SPOONS: "\x1c Spoon \x1c",
    sheets.SAY_MATCH_POINT: "Match point!",
    sheets.SAY_LAST_CARD: ("Last card!", "Last card!"),
    sheets.SAY_PAUSED: "PAUSED",
    sheets.SAY_GIVE_UP: "Give up?",
    sheets.SAY_WOULD_LOSE: "You would lose",
    sheets.SAY_NEXT: "Next",
    sheets.SAY_CHOOSE: "Pick",
    sheets.CHOICE: ("Go on", "Leave for now", "Give up", "Yes, give up", "No"),
    sheets.SAY_WIN: "YOU WIN!",
    sheets.SAY_DRAW: "A draw!",
    sheets.SAY_LOSE: "Good try!",
    sheets.SAY_GOOD_PICK: ("Good pick!", "Too many!"),
}
LETTERED: Table = {
    sheets.LOGO: "SPIT",
    sheets.UNDER_TROPHY: "YOU WIN!",
    sheets.OUT_LETTER: ("O", "U", "T", "!"),
    sheets.LETTERS: "SPIT",  # which the losers at Spoons collect
    sheets.ROUND: "ROUND",
    sheets.ROUND_OF: "of",  # as in "2 of 3"
}
BY_TOUCH: Table = {  # in place of those above in a browser, where each choice is a button of its own
    sheets.SAY_PRESS: "Ready?",
    words.HOLD_FOR_MENU: "Menu",
    words.PRESS_TO_PLAY: "Play",
    words.PRESS_TO_LEARN: "Learn to play",
    words.PRESS_TO_GO_ON: "Go on",
    words.PRESS_TO_KEEP: "Keep it",
    words.CHOOSE_A_GAME: "Choose a game",
    words.PRESS_FOR_YES: "Yes",
    words.TELL_HOLD_TO_PAUSE: "Drag it to a pile",  # the page has Pause, and teaches this instead
}

_IN_MENUS = (
    TITLES,
    ROWS,
    SETTINGS,
    SCORES,
    FIGURES,
    LINES,
    CAPTIONS,
    STRIPS,
    HINTS,
    HALF_HINTS,
    TILES,
    BETWEEN_FACES,
    UNDER_STARS,
    BARS,
)
ON_A_BOARD = (*_IN_MENUS, BANNERS, LETTERED)


def each(*tables: Table) -> dict[int, str]:
    runs = [(first, said) for table in tables for first, said in table.items()]
    return {
        first + at: one
        for first, said in runs
        for at, one in enumerate([said] if isinstance(said, str) else said)
    }


def in_menus() -> dict[int, str]:
    return each(*_IN_MENUS)


def said(number: int) -> str:
    return each(*ON_A_BOARD)[number]


def name_of(number: int) -> str:
    """As the firmware's source has it, such as "words.LEVEL + 2"."""
    module = words if number >= words.MENU else sheets
    known = [
        (value, name) for name, value in vars(module).items() if isinstance(value, int) and value <= number
    ]
    first, name = max(known)
    return f"{module.__name__.rpartition('.')[2]}.{name}" + f" + {number - first}" * (number > first)
