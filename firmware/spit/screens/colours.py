"""The colours that both the screens and the art use, as 0xRRGGBB. A theme changes some of them.

They are painted into art.bin, so a change here shows properly only once the game has been flashed again.
"""

from micropython import const

FELT = const(0x105C40)
SHADE = const(0x083020)
WELL = const(0x085038)  # where a pile has been
OUTLINE = const(0x388868)
CREAM = const(0xFFF8E8)
MINT = const(0xA0D8B8)
GOLD = const(0xFFD030)
WINE = const(0x881830)  # the back of a card, and its pattern
LATTICE = const(0xD05060)

SEAT_COLOURS = (0xFF9830, 0x58C0FF)
PILE_COLOURS = (0xFF5848, 0xFFD820, 0x48D858, 0x5898FF, 0xFFFFFF)  # as the buttons' caps

# The screens ask for these by their usual values, and the art file says what to draw in place of each.
THEMED = (FELT, SHADE, MINT, SEAT_COLOURS[0], SEAT_COLOURS[1])
