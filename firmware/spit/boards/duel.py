"""The reference board: a Pico, a 240x320 panel, 14 buttons to ground and a piezo. See docs/hand-wiring.md."""

from spit.boards import PICO_CELLS, PICOS, UNUSED, Board, Button
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.schemes import DIRECT


class Hardware(Board):
    title = "Spit duel"
    runs_on = PICOS
    pixel_mm = 0.1275
    dc, cs, sck, mosi, backlight, reset = "GP16", "GP17", "GP18", "GP19", "GP20", "GP21"
    piezo = "GP22"
    battery = PICO_CELLS
    controls = DIRECT
    buttons = (
        Button("GP2", "red", A, 0, UNUSED, -32, 54),
        Button("GP3", "yellow", A, 1, UNUSED, -16, 54),
        Button("GP4", "green", A, 2, UNUSED, 0, 54),
        Button("GP5", "blue", A, 3, UNUSED, 16, 54),
        Button("GP6", "white", A, 4, UNUSED, 32, 54),
        Button("GP7", "left", A, LEFT, UNUSED, -12, 38),
        Button("GP8", "right", A, RIGHT, UNUSED, 12, 38),
        Button("GP9", "red", B, 0, UNUSED, 32, -54),
        Button("GP10", "yellow", B, 1, UNUSED, 16, -54),
        Button("GP11", "green", B, 2, UNUSED, 0, -54),
        Button("GP12", "blue", B, 3, UNUSED, -16, -54),
        Button("GP13", "white", B, 4, UNUSED, -32, -54),
        Button("GP14", "right", B, LEFT, UNUSED, 12, -38),
        Button("GP15", "left", B, RIGHT, UNUSED, -12, -38),
    )
