"""The colours that both the screens and the art use, as 0xRRGGBB."""

from micropython import const

FELT = const(0x105C40)
SHADE = const(0x083020)
CREAM = const(0xFFF8E8)
MINT = const(0xA0D8B8)
GOLD = const(0xFFD030)

SEAT_COLOURS = (0xFF9830, 0x58C0FF)
PILE_COLOURS = (0xFF5848, 0xFFD820, 0x48D858, 0x5898FF, 0xFFFFFF)  # as the buttons' caps
