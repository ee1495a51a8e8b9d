"""Packs the catalogue's tunes. `spit.sound` says how the art keeps them."""

import itertools
import struct

from PIL import Image

from host_tools.art.pieces import Picture, Piece
from host_tools.languages.catalogue import TUNES
from spit.catalogue import pictures
from spit.sound import NOTE_BYTES

Note = tuple[int, int]  # hertz and milliseconds

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


def paint() -> dict[int, list[Picture]]:
    tunes = [[*notes(tune), (0, 0)] for tune in TUNES]
    starts = itertools.accumulate(map(len, tunes[:-1]), initial=len(tunes))
    stored = [(NOTE_BYTES * start, 0) for start in starts] + [note for tune in tunes for note in tune]
    content = b"".join(struct.pack("<HH", *note) for note in stored)
    return {pictures.TUNES: [[Piece(Image.new("L", (1, 1)), content=content)]]}


def notes(tune: str) -> list[Note]:
    return [(_hertz(name), int(ms)) for name, ms in (note.split(":") for note in tune.split())]


def _hertz(name: str) -> int:
    if name == "-":
        return 0
    above_middle_a = 12 * (int(name[-1]) - 4) + _NAMES.index(name[:-1]) - _NAMES.index("A")
    return round(440 * 2 ** (above_middle_a / 12))
