"""A Pico, a 1.8-inch 128x160 ST7735 panel, and two buttons at each end. Copy this, and change its data."""

from spit.boards import PICOS, UNUSED, Board, Button
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.schemes import STEP


class Hardware(Board):
    title = "1.8-inch ST7735"
    runs_on = PICOS
    controller = "st7735"
    glass = (128, 160)
    # If two edges show noise, as with a green tab on the glass: memory, margin = (132, 162), (2, 1)
    pixel_mm = 0.219
    # Modules may call these A0 or RS, CS, SCL, SDA, LED or BLK, and RES.
    dc, cs, sck, mosi, backlight, reset = "GP16", "GP17", "GP18", "GP19", "GP20", "GP21"
    piezo = "GP22"
    controls = STEP
    buttons = (  # each joins its pin to ground
        Button("GP2", "left", A, LEFT, UNUSED, -9, 38),
        Button("GP3", "right", A, RIGHT, UNUSED, 9, 38),
        Button("GP4", "right", B, LEFT, UNUSED, 9, -38),
        Button("GP5", "left", B, RIGHT, UNUSED, -9, -38),
    )
