"""What is on the circuit board, where, and joined to what.

Millimetres, as in a board file: right and down from the middle of the picture, seen from above.

The Pico is underneath, away from the panel's header, so that BOOTSEL can be reached and the pins do not
collide. The panel runs on 3V3, which is dimmer than 5 V but stays steady as the cells run down. So does the
lamp, which needs no pin. `routes` expects buttons on the Pico's pins 1 to 20, and the panel on 21 to 27.

No part was measured, and no maker's drawing was seen. The sizes come from other open hardware designs, which
can share a mistake. The panel's are from jdg511/quadpreandrecorder and an ESP32-C5 board. The switches' and
the Pico's are from KiCad's footprints and Omron's catalogue. These rest on one source or an estimate:

- The picture is 2.33 mm off the panel's middle, at most 1.8 mm under the top of the glass, and upright with
  the header on Orange's right. Parts on the panel's back stand 2.2 mm high.
- The slide switch fits C&K's OS102011MA1Q footprint and carries 0.3 A. C&K's own is believed to carry only
  0.1 A. Its lever's height and which way is on are guessed.
- The Pico's outline, headers and BOOTSEL, a USB plug of 11.5 x 8 mm, the switches' pegs, the piezo, the
  diode and the lamp have their usual sizes.
"""

from pathlib import Path
from typing import NamedTuple

from host_tools.languages.catalogue import SEAT_NAMES
from host_tools.workshop.drawings.pins import PINS
from spit.boards import Board, Button
from spit.play.roles import LEFT, RIGHT

Point = tuple[float, float]

FOLDER = Path(__file__).parents[1]
NAME = "duelxl"
REVISION = "B"
PITCH = 2.54
PAGE_CENTRE = (148, 105)  # where the middle of the picture is on KiCad's sheet

BOARD_SIZE, BOARD_CORNER, BOARD_THICKNESS = (122, 96), 8, 1.6
CASE_SCREWS = [(x, y) for x in (-56.6, 56.6) for y in (-26.4, 26.4)]

# The panel's header is on the right, and its picture lies off its middle, away from the header.
PANEL_X, PANEL_SIZE, GLASS_SIZE = 2.33, (98, 55.5), (84.96, 55.5)
PANEL_SCREWS = [(PANEL_X + x, y) for x in (-46, 46) for y in (-24.75, 24.75)]
SOCKET = (PANEL_X + 47, 0)
PANEL_PINS = (
    *("VCC", "GND", "LCD_CS", "LCD_RST", "LCD_RS", "SDI", "SCK", "LED", "SDO"),
    *("CTP_SCL", "CTP_RST", "CTP_SDA", "CTP_INT", "SD_CS"),
)

# The lamp that shows the power is on, and its resistor, lie between the panel and the board's edge.
LAMP, RESISTOR, LAMP_MM = (57.6, 10.16), (53, 12.7), 19

# These are underneath. The Pico's pins would meet the panel's at the right, so its USB socket is at the left.
PICO, PICO_SIZE, PICO_ROWS = (-33.37, 0), (51, 21), 8.89
BOOTSEL = (PICO[0] - 13.5, -3.5)
RESET, PIEZO = (-51.86, -17), (-35.87, -18.2)
POWER, DIODE, LEADS = (-58.6, 17.5), (-50.5, 18.5), (-43.7, 17.5)
HOLDER, HOLDER_SIZE = (19.4, 0), (48.3, 58)
DOOR_SCREWS = [(HOLDER[0], y) for y in (-34.5, 34.5)]


class Part(NamedTuple):
    ref: str
    value: str
    footprint: str  # in KiCad's own libraries
    at: Point  # the middle of its pins
    turn: int  # degrees anticlockwise, seen from above
    underneath: bool
    nets: dict[int, str]  # by pin number


def key_name(button: Button) -> str:
    return {LEFT: "left", RIGHT: "right"}.get(button.role, f"pile {button.role + 1}")


def panel_lines(board: Board) -> dict[int, str]:
    """The Pico's pin for each signal of the panel's header."""
    names = ("LCD_CS", "LCD_RST", "LCD_RS", "SDI", "SCK", "LED")
    pins = (board.cs, board.reset, board.dc, board.mosi, board.sck, board.backlight)
    return {PANEL_PINS.index(name) + 1: pin for name, pin in zip(names, pins, strict=True)}


def keys(board: Board) -> list[Part]:
    """Each is turned so that its signal's legs are on the side nearer the middle."""
    return [
        Part(
            f"SW{number}",
            f"{SEAT_NAMES[button.seat]} {key_name(button)}",
            "Button_Switch_THT:SW_SPST_Omron_B3F-40xx",
            (button.x, button.y),
            90 if (button.x or button.y) > 0 else 270,
            False,
            {1: button.pin, 2: "GND"},
        )
        for number, button in enumerate(board.buttons, 1)
    ]


def parts(board: Board) -> list[Part]:
    socket = "Connector_PinSocket_2.54mm:PinSocket_1x14_P2.54mm_Vertical"
    piezo = "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm"
    button = "Button_Switch_THT:SW_TH_Tactile_Omron_B3F-100x"
    slide = "Button_Switch_THT:SW_Slide_SPDT_Angled_CK_OS102011MA1Q"
    diode = "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal"
    wires = "Connector_Wire:SolderWire-0.5sqmm_1x02_P4.6mm_D0.9mm_OD2.1mm"
    resistor = "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P7.62mm_Horizontal"
    others = [
        *keys(board),
        Part("J1", "MSP3526 panel", socket, SOCKET, 180, False, {1: "3V3", 2: "GND"} | panel_lines(board)),
        Part("R1", "3.3k", resistor, RESISTOR, 90, False, {1: "3V3", 2: "LAMP"}),
        Part("D2", "Red LED", "LED_THT:LED_D3.0mm", LAMP, 90, False, {1: "GND", 2: "LAMP"}),
        Part("BZ1", "Piezo", piezo, PIEZO, 0, True, {1: board.piezo, 2: "GND"}),
        Part("SW15", "Reset", button, RESET, 180, True, {1: "RUN", 2: "GND"}),
        Part("SW16", "Power", slide, POWER, 270, True, {1: "SWITCHED", 2: "CELLS"}),
        Part("D1", "1N5817", diode, DIODE, 90, True, {1: "VSYS", 2: "SWITCHED"}),
        Part("BT1", "3 x AA", wires, LEADS, 180, True, {1: "CELLS", 2: "GND"}),
    ]
    used = {net for part in others for net in part.nets.values()}
    nets = {number: name for number, name in PINS.items() if name in used}
    return [Part("U1", "Pico", "Module:RaspberryPi_Pico_Common_THT", PICO, 90, True, nets), *others]


def pin_names(part: Part) -> dict[int, str]:
    """As the schematic has them."""
    named = {"U1": PINS, "J1": dict(enumerate(PANEL_PINS, 1)), "SW16": {1: "ON", 2: "COM", 3: "OFF"}}
    return named.get(part.ref, {1: "1", 2: "2"})
