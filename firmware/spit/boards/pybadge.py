"""Adafruit PyBadge, PyBadge LC and EdgeBadge. Button order from Adafruit's PyBadger library."""

from spit.boards import Board
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT, A, B


class Hardware(Board):
    title = "Adafruit PyBadge"
    runs_on = ("pybadge", "edgebadge")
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
        ("0", "B", B, LEFT, LEFT, 26, 6),
        ("1", "A", B, RIGHT, RIGHT, 36, 1),
        ("2", "Start", B, PAUSE, PAUSE, 31, -14),
        ("3", "Select", A, PAUSE, PAUSE, -31, -14),
        ("4", "right", A, RIGHT, NEXT, -24, 4),
        ("5", "down", A, RIGHT, NEXT, -31, 11),
        ("6", "up", A, LEFT, BACK, -31, -3),
        ("7", "left", A, LEFT, BACK, -38, 4),
    )
