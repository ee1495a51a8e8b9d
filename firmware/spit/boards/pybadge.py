"""Adafruit PyBadge, PyBadge LC and EdgeBadge. Button order from Adafruit's PyBadger library."""

from spit.boards import Board
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B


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
    scheme = 2
    # The d-pad has each role twice, so that pausing never needs opposite directions.
    buttons = (
        ("0", "B", B, LEFT, LEFT, 30, -1),
        ("1", "A", B, RIGHT, RIGHT, 38, -6),
        ("2", "Start", B, PAUSE, PAUSE, 30, -22),
        ("3", "Select", A, PAUSE, PAUSE, -30, -22),
        ("4", "right", A, RIGHT, NEXT, -27, -4),
        ("5", "down", A, RIGHT, NEXT, -32, 2),
        ("6", "up", A, LEFT, BACK, -32, -9),
        ("7", "left", A, LEFT, BACK, -37, -4),
    )
