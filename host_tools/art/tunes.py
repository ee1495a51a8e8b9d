"""The notes of each cue. `spit.sound` says how the art keeps them.

A note is its name, its octave and its milliseconds, and `-` is a rest. The kit's piezo is rated at 4 kHz,
which is about B7, and falls off quickly below 2 kHz, which is C7.
"""

import itertools
import struct

from PIL import Image

from host_tools.art.pieces import Picture, Piece
from spit.play import cues
from spit.screens import sheets
from spit.sound import NOTE_BYTES

Note = tuple[int, int]  # hertz and milliseconds

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_SCALE = ("C7", "D7", "E7", "F7", "G7", "A7", "B7", "C8", "D8", "E8")
_FANFARE = "C7:110 E7:110 G7:110 C8:200 -:40 G7:110 C8:200 -:80"

_OPPONENTS = (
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
TUNES = {
    cues.SILENCE: "",
    cues.CARD: "",
    cues.WRONG: "F#7:80 C7:140",
    cues.BEAT: "G7:60",
    cues.GO: "C8:160",
    cues.SLAP: "D8:25 G7:25 C7:50",
    cues.ROUND: "E7:90 G7:90 C8:140",
    cues.WIN: _FANFARE + " F7:110 A7:110 C8:110 D8:110 C8:500",
    cues.CLICK: "G7:15",
    cues.BEATEN: "A7:30 -:20 E7:50",
    cues.OUT: "G7:50 A7:50 B7:50 C8:180",
    cues.IDLE: "C7:8",
    cues.TAKE: "D8:25 G7:25 C7:50 -:300 " + " ".join(f"{name}:12 -:63" for name in _SCALE),
    cues.WINNING: " ".join(f"{name}:35" for name in _SCALE) + " -:40" + " C8:45 E8:45" * 4 + " C8:320",
    cues.DEAL: "E7:10 -:40 " * 5 + "A7:10 -:40 " * 4 + "A7:10",
    cues.MATCH_POINT: "G7:110 -:30 G7:50 -:30 G7:50 -:30 C8:200 -:40 B7:320",
    cues.START: "G7:80 C8:80 -:40 G7:60 A7:60 B7:60 E8:180",
    cues.STAR: "B7:50 E8:170",
    cues.CHAMPION: f"{_FANFARE} D7:110 F7:110 A7:110 D8:200 -:40 A7:110 D8:200 -:80 "
    "E7:110 G7:110 B7:110 E8:300 D8:150 B7:150 G7:150 B7:150 C8:700",
    cues.LAST_CARD: "C8:35 D8:35 " * 4,
    cues.LAST_CARD + 1: "A7:35 B7:35 " * 2,
    cues.LAST_CARD + 2: "F7:35 G7:35",
    **{cues.OPPONENT + rung: tune for rung, tune in enumerate(_OPPONENTS)},
    # Seat a's card is one note, and seat b's is a chirp up from that.
    **{cues.RUN + step: f"{_SCALE[step]}:35" for step in range(cues.SCALE)},
    **{cues.RUN + cues.SCALE + at: f"{_SCALE[at]}:14 -:10 {_SCALE[at + 2]}:18" for at in range(cues.SCALE)},
}


def pictures() -> dict[int, list[Picture]]:
    tunes = [[*notes(TUNES[cue]), (0, 0)] for cue in range(len(TUNES))]
    starts = itertools.accumulate(map(len, tunes[:-1]), initial=len(tunes))
    stored = [(NOTE_BYTES * start, 0) for start in starts] + [note for tune in tunes for note in tune]
    content = b"".join(struct.pack("<HH", *note) for note in stored)
    return {sheets.TUNES: [[Piece(Image.new("L", (1, 1)), content=content)]]}


def notes(tune: str) -> list[Note]:
    return [(_hertz(name), int(ms)) for name, ms in (note.split(":") for note in tune.split())]


def _hertz(name: str) -> int:
    if name == "-":
        return 0
    above_middle_a = 12 * (int(name[-1]) - 4) + _NAMES.index(name[:-1]) - _NAMES.index("A")
    return round(440 * 2 ** (above_middle_a / 12))
