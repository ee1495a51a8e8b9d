"""A Pico with Pimoroni's Display Pack 2.0. Pins from pico_display_2.hpp and pimoroni_common.hpp."""

from spit.boards import PICO_CELLS, PICOS, Board, Button
from spit.play.roles import BACK, LEFT, NEXT, RIGHT, A, B
from spit.play.schemes import STEP


class Hardware(Board):
    title = "Pimoroni Display Pack 2.0"
    runs_on = PICOS
    pixel_mm = 0.1275
    upright = 1
    facing = 1
    dc, cs, sck, mosi, backlight = "GP16", "GP17", "GP18", "GP19", "GP20"
    tuning = (
        b"\xbb\x1f",
        b"\xc3\x12",
        b"\xb0\x00\xc0",
        b"\xe0\xd0\x08\x11\x08\x0c\x15\x39\x33\x50\x36\x13\x14\x29\x2d",
        b"\xe1\xd0\x08\x10\x08\x06\x06\x39\x44\x51\x0b\x16\x14\x2f\x31",
    )
    battery = PICO_CELLS
    controls = STEP
    buttons = (
        Button("GP12", "A", A, LEFT, LEFT, -26, -7),
        Button("GP13", "B", A, RIGHT, BACK, -26, 7),
        Button("GP15", "Y", B, LEFT, NEXT, 26, 7),
        Button("GP14", "X", B, RIGHT, RIGHT, 26, -7),
    )
