"""Adafruit PyBadge, PyBadge LC and EdgeBadge. Button order from Adafruit's PyBadger library."""

from spit.boards import Board, Button
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B
from spit.play.schemes import STEP


class Hardware(Board):
    title = "Adafruit PyBadge"
    runs_on = ("pybadge",)
    glass = memory = (128, 160)
    pixel_mm = 0.219
    upright = 3
    facing = 1
    controller = ""
    inverted = False
    nvm_appends = False
    speaker, speaker_enable = "SPEAKER", "SPEAKER_ENABLE"
    shift_register = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
    controls = STEP
    # The d-pad has each role twice, so that pausing never needs opposite directions.
    buttons = (
        Button("0", "B", B, LEFT, LEFT, 30, -1),
        Button("1", "A", B, RIGHT, RIGHT, 38, -6),
        Button("2", "Start", B, PAUSE, PAUSE, 30, -22),
        Button("3", "Select", A, PAUSE, PAUSE, -30, -22),
        Button("4", "right", A, RIGHT, NEXT, -27, -4),
        Button("5", "down", A, RIGHT, NEXT, -32, 2),
        Button("6", "up", A, LEFT, BACK, -32, -9),
        Button("7", "left", A, LEFT, BACK, -37, -4),
    )
