"""The commands that every panel's controller takes."""

from micropython import const

RESET = const(0x01)
SLEEP_IN = const(0x10)
SLEEP_OUT = const(0x11)
INVERSION_OFF = const(0x20)
INVERSION_ON = const(0x21)
DISPLAY_ON = const(0x29)
COLUMNS = const(0x2A)
ROWS = const(0x2B)
WRITE = const(0x2C)
ORIENTATION = const(0x36)
PIXEL_FORMAT = const(0x3A)

BACKLIGHT_HZ = const(1000)  # a driver chip may not start in the short pulses of the usual 50 kHz
PANEL_WAIT_MS = const(122)  # between a reset or a change of sleep and the next
