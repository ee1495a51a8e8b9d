"""Makes pixels from spots, which is how the art keeps words and whatever is drawn outside a round.

A spot is a byte: five bits for an ink, and three for how many pixels on from the last spot it lies. With 0
for that step, the five bits say how many more pixels have the last spot's ink. Pixels that no spot lands on
have the first ink. Unlike zlib, this needs no room on the heap.
"""

from __future__ import annotations

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedIOBase

INKS = const(32)
STEP_BITS = const(3)
LONGEST_STEP = const(7)


class Canvas:
    def __init__(self, art: BufferedIOBase, size: int, scratch: memoryview) -> None:
        self._art, self._scratch = art, scratch
        self.pixels = memoryview(array("H", bytes(2 * size)))
        self.inks = memoryview(array("H", bytes(2 * INKS)))  # high byte first, like the pixels

    def wash(self, size: int) -> None:
        """Gives so many pixels the first ink."""
        self.pixels[0] = self.inks[0]
        repeat(self.pixels, 1, size)

    def dab(self, first: int, count: int) -> None:
        """Reads so many spots from the art, for a picture that starts at this pixel."""
        pixels, inks, spots, at = self.pixels, self.inks, self._scratch[:count], first - 1
        self._art.readinto(spots)
        for spot in spots:
            if spot & LONGEST_STEP:
                at += spot & LONGEST_STEP
                pixels[at] = inks[spot >> STEP_BITS]
            else:
                ink, end = pixels[at], at + (spot >> STEP_BITS)
                while at < end:
                    at += 1
                    pixels[at] = ink


def repeat(items: memoryview, done: int, needed: int) -> None:
    """Copies the first `done` items over the rest."""
    while done < needed:
        more = done if 2 * done < needed else needed - done
        items[done : done + more] = items[:more]
        done += more


def rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x1F
