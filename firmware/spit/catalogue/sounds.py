"""Everything that is worth a sound, and its tune.

A note is its name, its octave and its milliseconds, and `-` is a rest. The kit's piezo is rated at 4 kHz,
which is about B7, and falls off quickly below 2 kHz, which is C7.
"""

from micropython import const

from spit.catalogue import Catalogue

CATALOGUE = Catalogue()
sound = CATALOGUE.sound

_NOTES = ("C7", "D7", "E7", "F7", "G7", "A7", "B7", "C8", "D8", "E8")
_FANFARE = "C7:110 E7:110 G7:110 C8:200 -:40 G7:110 C8:200 -:80 "

SILENCE = sound("")  # first, so that 0 stands for no sound
CARD = sound("")  # which is played as a note of RUN
WRONG = sound("F#7:80 C7:140")
BEAT = sound("G7:60")
GO = sound("C8:160")
SLAP = sound("D8:25 G7:25 C7:50")
ROUND = sound("E7:90 G7:90 C8:140")
WIN = sound(_FANFARE + "F7:110 A7:110 C8:110 D8:110 C8:500")
CLICK = sound("G7:15")
BEATEN = sound("A7:30 -:20 E7:50")  # to a card or a pile
OUT = sound("G7:50 A7:50 B7:50 C8:180")
IDLE = sound("C7:8")  # a press that did nothing
# A pile is taken, and both are counted out.
TAKE = sound("D8:25 G7:25 C7:50 -:300 " + " ".join(note + ":12 -:63" for note in _NOTES))
# The move that wins the match.
WINNING = sound(" ".join(note + ":35" for note in _NOTES) + " -:40" + " C8:45 E8:45" * 4 + " C8:320")
DEAL = sound("E7:10 -:40 " * 5 + "A7:10 -:40 " * 4 + "A7:10")
MATCH_POINT = sound("G7:110 -:30 G7:50 -:30 G7:50 -:30 C8:200 -:40 B7:320")
START = sound("G7:80 C8:80 -:40 G7:60 A7:60 B7:60 E8:180")
STAR = sound("B7:50 E8:170")
CHAMPION = sound(
    _FANFARE + "D7:110 F7:110 A7:110 D8:200 -:40 A7:110 D8:200 -:80 "
    "E7:110 G7:110 B7:110 E8:300 D8:150 B7:150 G7:150 B7:150 C8:700"
)
LAST_CARD = sound("C8:35 D8:35 " * 4, "A7:35 B7:35 " * 2, "F7:35 G7:35")  # then the last two, and three
OPPONENT = sound(
    "E7:320 -:60 D7:320 -:60 C7:480",  # Snail plods
    "G7:220 E7:220 -:200 F7:220 D7:420",  # Panda yawns
    "C8:50 B7:60 A7:90 G7:140 F7:220 E7:340",  # Pig runs down
    "G7:50 C8:50 G7:50 C8:50 -:50 E7:50 D8:60 -:40 F#7:140",  # Monkey chatters
    "D7:300 D#7:40 F#7:40 G7:40 A7:40 A#7:40 C#8:40 D8:160",  # Snake uncoils
    "C7:140 -:120 C7:120 -:70 C7:80 -:40 C7:60 G7:60 C8:220",  # Bull paws the ground
    "A7:40 -:50 A7:40 -:160 A#7:40 -:50 A#7:40 -:160 E7:140",  # Crab snaps
    "D7:70 -:170 D7:70 -:320 A7:40 D8:240",  # Tiger creeps, and leaps
    "A7:30 A#7:30 " * 5 + "B7:30 C8:30 " * 4,  # Bee buzzes
    "C7:200 D#7:200 G7:200 F#7:420 -:40 C8:420",  # Dragon looms
)
# Each card of a run is a step up a scale. Seat a's is one note, and seat b's is a chirp up from that.
SCALE = const(8)
RUN = sound(
    *[_NOTES[step] + ":35" for step in range(SCALE)]
    + [_NOTES[step] + ":14 -:10 " + _NOTES[step + 2] + ":18" for step in range(SCALE)]
)
