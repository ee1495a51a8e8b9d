"""One file a board. Its name is the board's id, and it defines a `Board` called `Hardware`."""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from spit.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.schemes import Scheme

PICOS = ("raspberry_pi_pico", "raspberry_pi_pico2")  # and so whatever fits their socket
PICO_CELLS = ("VOLTAGE_MONITOR", "VBUS_SENSE", 3000, 3750)  # three AA cells, behind a diode

# Button names that are directions, as seen with the device the usual way up. They are drawn as arrows.
ARROWS = ("up", "right", "down", "left")
UNUSED = const(-1)

# `solo_role` is its role when one person holds the device. `x` and `y` are millimetres right and down from
# the panel's centre, with the device the usual way up.
Button = namedtuple("Button", ("pin", "name", "seat", "role", "solo_role", "x", "y"))


class Board:
    """A board's pins, panel and buttons. Pins have their names in `board`, and "" means none."""

    title: str
    runs_on: tuple[str, ...]  # CircuitPython's board ids

    glass = (240, 320)  # the panel's pixels, as its controller numbers them
    memory = (240, 320)  # the controller's, which may be more
    margin = (0, 0)  # the columns and rows of that memory which come before the glass
    pixel_mm: float
    upright = 0  # clockwise quarter turns from the controller's picture to the device's usual way up
    facing = 0  # further turns that put seat a's row by its buttons
    controller = "st7789"  # often one of spit.panel_chips. Empty where CircuitPython has set up board.DISPLAY
    order = 0x00  # the MADCTL bits that give an unturned picture the right colours and handedness
    inverted = True  # IPS panels show a negative unless they are told to invert
    tuning: tuple[bytes | int, ...] = ()  # the maker's set-up: each a command and its data, or a wait in ms
    spi_hz = 62_500_000
    pio = True  # whether a chip's PIO may drive the panel
    dc = cs = sck = mosi = backlight = reset = ""
    backlight_on_high = True

    nvm_appends = True  # False where every write to nvm erases all of it

    piezo = ""
    speaker = speaker_enable = ""  # an amplifier on a DAC pin
    speaker_clocks: tuple[str, ...] = ()  # bit and word, if it takes I2S. `speaker` is then its data pin
    shift_register: tuple[str, ...] = ()  # clock, data, latch. The buttons are then its bits, in order
    value_when_pressed: bool | None = None  # usually low, but high from a shift register
    pull = True  # False if the buttons have resistors of their own
    # The pin with a third of the supply, the pin that is high on USB, and the millivolts of low and of full.
    battery: tuple[str, str, int, int] | None = None

    touch = False  # whether its buttons only stand for what is tapped on its screen
    controls: Scheme
    buttons: tuple[Button, ...]

    def __init__(self) -> None:
        if self.controller not in ("", "st7789"):  # whose defaults are those above
            table, given = load("panel_chips"), type(self).__dict__
            for field, usual in zip(table.FIELDS, table.CHIPS.get(self.controller, ())):
                if field not in given and getattr(self, field) == getattr(Board, field):
                    setattr(self, field, usual)

    def address_order(self, turn: int) -> int:
        """The MADCTL byte that turns the picture by so many quarters."""
        return self.order ^ (0x00, 0x60, 0xC0, 0xA0)[turn & 3]

    def offset(self, turn: int, axis: int) -> int:
        """The address of the glass's first column (axis 0) or row: a mirrored axis starts at its far end."""
        axis ^= turn & 1
        if self.address_order(turn) & 0x40 << axis:
            return self.memory[axis] - self.glass[axis] - self.margin[axis]
        return self.margin[axis]


def load_board(name: str) -> Board:
    board: Board = load("boards." + name).Hardware()
    return board
