"""A Pico, a 3.5-inch HX8357D panel, and seven buttons at each end. Spit does not list that controller."""

from spit.boards import PICOS, UNUSED, Board, Button
from spit.play.roles import LEFT, RIGHT, A, B
from spit.play.schemes import DIRECT


class Hardware(Board):
    title = "3.5-inch HX8357D"
    runs_on = PICOS
    # For a controller that Spit lists, its name is enough: leave out all from here to `pixel_mm`.
    controller = "hx8357d"
    glass = memory = (320, 480)
    order, inverted, spi_hz = 0xC0, False, 16_000_000
    tuning = (
        b"\xb9\xff\x83\x57",  # unlocks the rest
        500,
        b"\xb3\x80\x00\x06\x06",  # the interface
        b"\xb6\x25",  # the common voltage
        b"\xb0\x66",  # 60 frames a second
        b"\xcc\x05",  # how the glass is wired
        b"\xb1\x00\x15\x1c\x1c\x83\xaa",  # power
        b"\xc0\x50\x50\x01\x3c\x1e\x08",  # the source drivers
        b"\xb4\x02\x40\x00\x2a\x2a\x0d\x78",  # timing
        b"\xe0"
        + 2 * b"\x02\x0a\x11\x1d\x23\x35\x41\x4b\x4b\x42\x3a\x27\x1b\x08\x09\x03"
        + b"\x00\x01",  # gamma
        b"\x35\x00",  # the tearing signal
        b"\x44\x00\x02",  # and its line
        b"\x11",  # wake
        150,
    )
    pixel_mm = 0.153
    dc, cs, sck, mosi, backlight, reset = "GP16", "GP17", "GP18", "GP19", "GP20", "GP21"
    piezo = "GP22"
    controls = DIRECT
    # The roles 0 to 4 are the piles, from that player's left. Each button joins its pin to ground.
    buttons = (
        Button("GP2", "red", A, 0, UNUSED, -32, 68),
        Button("GP3", "yellow", A, 1, UNUSED, -16, 68),
        Button("GP4", "green", A, 2, UNUSED, 0, 68),
        Button("GP5", "blue", A, 3, UNUSED, 16, 68),
        Button("GP6", "white", A, 4, UNUSED, 32, 68),
        Button("GP7", "left", A, LEFT, UNUSED, -12, 52),
        Button("GP8", "right", A, RIGHT, UNUSED, 12, 52),
        Button("GP9", "red", B, 0, UNUSED, 32, -68),
        Button("GP10", "yellow", B, 1, UNUSED, 16, -68),
        Button("GP11", "green", B, 2, UNUSED, 0, -68),
        Button("GP12", "blue", B, 3, UNUSED, -16, -68),
        Button("GP13", "white", B, 4, UNUSED, -32, -68),
        Button("GP14", "right", B, LEFT, UNUSED, 12, -52),
        Button("GP15", "left", B, RIGHT, UNUSED, -12, -52),
    )
