"""The microcontroller boards that we know, by CircuitPython's ids, and which handhelds each can be.

The facts are from each one's pins.c and mpconfigboard.mk in CircuitPython 10.2.1.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from spit.boards import Board

KB, MB = 1 << 10, 1 << 20
SAVES_BYTES = 4 * KB  # on an RP2040 or RP2350, just before the drive


@dataclass(frozen=True)
class Hardware:
    title: str
    chip: str
    pins: frozenset[str]
    pico_shaped: bool = False
    drive_at: int = MB  # from the start of flash
    flash: int = 0  # its size, where a UF2 can hold the drive


def _pins(names: str, *numbers: int) -> frozenset[str]:
    return frozenset([*names.split(), *(f"GP{number}" for number in numbers)])


_HEADER = _pins("LED A0 A1 A2 A3 GP26_A0 GP27_A1 GP28_A2", *range(23), 26, 27, 28)
_WIRELESS = _HEADER | _pins("SMPS_MODE VBUS_SENSE VOLTAGE_MONITOR")
_PICO = _WIRELESS | _pins("", 23, 24, 25)
_YD = _HEADER | _pins("GP29_A3 RGB NEOPIXEL BUTTON", 23, 29)
_LIPO = _HEADER | _pins("SDA SCL USER_SW VBUS_DETECT BAT_SENSE", 25)
_PICOSYSTEM = _pins(
    "TX RX VBUS_DETECT LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_VSYNC LCD_DC AUDIO BACKLIGHT LED_G LED_R LED_B "
    "SW_Y SW_X SW_A SW_B SW_DOWN SW_RIGHT SW_LEFT SW_UP CHARGE_STAT BAT_SENSE DISPLAY",
    0,
    1,
)
_PYBADGE = _pins(
    "LED RX TX SDA SCL SCK MISO MOSI NEOPIXEL LIGHT ACCELEROMETER_INTERRUPT SPEAKER SPEAKER_ENABLE DISPLAY "
    "BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC"
) | {*(f"A{number}" for number in range(10)), *(f"D{number}" for number in range(14))}
_CLONE = Hardware("", "RP2040", _PICO, pico_shaped=True)  # one build may meet several sizes of flash
_PAST_THE_RADIO = 1536 * KB + SAVES_BYTES

HARDWARE = {
    "raspberry_pi_pico": Hardware("Pico", "RP2040", _PICO, True, flash=2 * MB),
    "raspberry_pi_pico_w": Hardware("Pico W", "RP2040", _WIRELESS, True, _PAST_THE_RADIO, 2 * MB),
    "raspberry_pi_pico2": Hardware("Pico 2", "RP2350", _PICO, True, flash=4 * MB),
    "raspberry_pi_pico2_w": Hardware("Pico 2 W", "RP2350", _WIRELESS, True, _PAST_THE_RADIO, 4 * MB),
    "pimoroni_picosystem": Hardware("PicoSystem", "RP2040", _PICOSYSTEM, flash=16 * MB),
    "pybadge": Hardware("PyBadge", "SAMD51", _PYBADGE),
    "vcc_gnd_yd_rp2040": replace(_CLONE, title="YD-RP2040", pins=_YD),
    "waveshare_rp2040_plus_4mb": replace(_CLONE, title="RP2040-Plus (4 MB)"),
    "waveshare_rp2040_plus_16mb": replace(_CLONE, title="RP2040-Plus (16 MB)"),
    "pimoroni_picolipo_4mb": replace(_CLONE, title="Pico LiPo (4 MB)", pins=_LIPO),
    "pimoroni_picolipo_16mb": replace(_CLONE, title="Pico LiPo (16 MB)", pins=_LIPO),
}


def pins_of(board: Board) -> list[str]:
    """All that it needs of CircuitPython's `board` module."""
    panel = [board.dc, board.cs, board.sck, board.mosi, board.backlight, board.reset]
    buttons = board.shift_register or [button[0] for button in board.buttons]
    sound = [board.piezo, board.speaker, board.speaker_enable]
    return [pin for pin in (*(panel if board.controller else ["DISPLAY"]), *buttons, *sound) if pin]


def made_for(board: Board, hardware_id: str) -> bool:
    """A handheld that is made for one Pico is made for all that fit its socket."""
    shaped = {name for name, each in HARDWARE.items() if each.pico_shaped}
    return hardware_id in board.runs_on or (hardware_id in shaped and not shaped.isdisjoint(board.runs_on))


def obstacle(board: Board, hardware_id: str, chip: str = "", pins: Collection[str] = ()) -> str:
    """Why this cannot work, or nothing if it may. `chip` and `pins` are what unknown hardware has told us."""
    if hardware_id in HARDWARE:
        pins = HARDWARE[hardware_id].pins
    if pins:
        return next((f"it has no board.{pin}" for pin in pins_of(board) if pin not in pins), "")
    if chip.upper().startswith("SAMD21"):
        return "it has too little memory"
    chips = {HARDWARE[name].chip for name in board.runs_on if name in HARDWARE}
    ready_made = chips and not board.controller and hardware_id not in board.runs_on
    if ready_made and chip and not chip.upper().startswith(tuple(chips)):
        return f"its chip is {chip}, not {min(chips)}"
    return ""


def hardware_for(board: Board) -> list[str]:
    known = [name for name in HARDWARE if made_for(board, name) and not obstacle(board, name)]
    return known + [name for name in board.runs_on if name not in HARDWARE]
