"""The big board: `duel`'s pins, and LCDWiki's 3.5-inch MSP3526 with a long side to each player."""

from spit.boards import PICO_CELLS, PICOS, UNUSED, Board, Button
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.schemes import DIRECT


class Hardware(Board):
    title = "Spit duel XL"
    runs_on = PICOS
    glass = memory = (320, 480)
    pixel_mm = 0.153
    upright = 1
    controller = "st7796"
    dc, cs, sck, mosi, backlight, reset = "GP16", "GP17", "GP18", "GP19", "GP20", "GP21"
    tuning = (  # the first two unlock the rest, and the last two lock them again
        b"\xf0\xc3",
        b"\xf0\x96",
        b"\xb4\x01",
        b"\xb7\xc6",
        b"\xc0\x80\x45",
        b"\xc1\x13",
        b"\xc2\xa7",
        b"\xc5\x0a",
        b"\xe8\x40\x8a\x00\x00\x29\x19\xa5\x33",
        b"\xe0\xd0\x08\x0f\x06\x06\x33\x30\x33\x47\x17\x13\x13\x2b\x31",
        b"\xe1\xd0\x0a\x11\x0b\x09\x07\x2f\x33\x47\x38\x15\x16\x2c\x32",
        b"\xf0\x3c",
        b"\xf0\x69",
    )
    piezo = "GP22"
    battery = PICO_CELLS
    controls = DIRECT
    # A pile's button is under its card. The row clears the module by 2 mm with 12 mm switches turned
    # lengthwise, and the centre buttons stand apart at its ends.
    buttons = (
        Button("GP2", "red", A, 0, UNUSED, -29.4, 37.6),
        Button("GP3", "yellow", A, 1, UNUSED, -14.7, 37.6),
        Button("GP4", "green", A, 2, UNUSED, 0, 37.6),
        Button("GP5", "blue", A, 3, UNUSED, 14.7, 37.6),
        Button("GP6", "white", A, 4, UNUSED, 29.4, 37.6),
        Button("GP7", "left", A, LEFT, UNUSED, -48, 37.6),
        Button("GP8", "right", A, RIGHT, UNUSED, 48, 37.6),
        Button("GP9", "red", B, 0, UNUSED, 29.4, -37.6),
        Button("GP10", "yellow", B, 1, UNUSED, 14.7, -37.6),
        Button("GP11", "green", B, 2, UNUSED, 0, -37.6),
        Button("GP12", "blue", B, 3, UNUSED, -14.7, -37.6),
        Button("GP13", "white", B, 4, UNUSED, -29.4, -37.6),
        Button("GP14", "right", B, LEFT, UNUSED, 48, -37.6),
        Button("GP15", "left", B, RIGHT, UNUSED, -48, -37.6),
    )
