"""A Pico with Waveshare's Pico-LCD-1.3. Pins and turn from Waveshare's Pico-LCD-1.3.py."""

from spit.boards import PICO_CELLS, PICOS, Board, Button
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.play.schemes import POINT


class Hardware(Board):
    title = "Waveshare Pico-LCD-1.3"
    runs_on = PICOS
    glass = (240, 240)
    pixel_mm = 0.0975
    upright = 1
    facing = 1
    dc, cs, sck, mosi, reset, backlight = "GP8", "GP9", "GP10", "GP11", "GP12", "GP13"
    tuning = (
        b"\xbb\x19",
        b"\xc3\x12",
        b"\xe0\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",
        b"\xe1\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",
    )
    battery = PICO_CELLS
    controls = POINT
    buttons = (
        Button("GP2", "up", A, BACK, BACK, -24, -6),
        Button("GP18", "down", A, NEXT, NEXT, -24, 6),
        Button("GP20", "right", A, LEFT, NEXT, -18, 0),
        Button("GP16", "left", A, RIGHT, BACK, -30, 0),
        Button("GP3", "stick", A, PAUSE, PAUSE, -24, 0),
        Button("GP21", "Y", B, BACK, RIGHT, 19, 9),
        Button("GP19", "X", B, NEXT, LEFT, 19, 3),
        Button("GP17", "B", B, LEFT, RIGHT, 19, -3),
        Button("GP15", "A", B, RIGHT, LEFT, 19, -9),
    )
