"""Hack Club's Sprig. Pins and panel from CircuitPython's hack_club_sprig, places from its circuit board."""

from spit.boards import PICOS, Board, Button
from spit.play.roles import BACK, LEFT, NEXT, RIGHT, A, B
from spit.play.schemes import POINT


class Hardware(Board):
    title = "Hack Club Sprig"
    runs_on = ("hack_club_sprig",) + PICOS  # it has a Pico in a socket, so either build will do
    controller = "st7735"
    pixel_mm = 0.219
    upright = 1
    facing = 1
    spi_hz = 30_000_000
    dc, cs, sck, mosi, backlight, reset = "GP22", "GP20", "GP18", "GP19", "GP17", "GP26"
    tuning = (
        b"\xb4\x07",
        b"\xc0\xa2\x02\x84",
        b"\xc1\xc5",
        b"\xc2\x0a\x00",
        b"\xc3\x8a\x2a",
        b"\xc4\x8a\xee",
        b"\xc5\x0e",
        b"\xe0\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10",
        b"\xe1\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10",
    )
    speaker, speaker_clocks = "GP9", ("GP10", "GP11")
    battery = ("VOLTAGE_MONITOR", "VBUS_SENSE", 2000, 2450)  # two AAA cells, behind a diode
    controls = POINT
    buttons = (
        Button("GP5", "W", A, BACK, BACK, -48, -11),
        Button("GP7", "S", A, NEXT, NEXT, -48, 14),
        Button("GP8", "D", A, LEFT, NEXT, -35.5, 1.5),
        Button("GP6", "A", A, RIGHT, BACK, -61, 1.5),
        Button("GP14", "K", B, BACK, LEFT, 48, 14),
        Button("GP12", "I", B, NEXT, RIGHT, 48, -11),
        Button("GP13", "J", B, LEFT, LEFT, 35.5, 1.5),
        Button("GP15", "L", B, RIGHT, RIGHT, 61, 1.5),
    )
