"""The microcontroller boards that we know, by CircuitPython's ids, and which handhelds each can be.

The facts are from each one's pins.c and mpconfigboard.mk in CircuitPython 10.2.1.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from spit.boards import Board

KB, MB = 1 << 10, 1 << 20
SAVES_BYTES = 4 * KB  # on an RP2040 or RP2350, just before the drive


@dataclass(frozen=True)
class Hardware:
    title: str
    chip: str
    pins: Mapping[str, str]  # from each name to the pin, which is GPn on a Raspberry Pi chip
    pico_shaped: bool = False
    drive_at: int = MB  # from the start of flash
    flash: int = 0  # its size, where a UF2 can hold the drive


def _pins(names: str, *numbers: int) -> dict[str, str]:
    """Maps each name to its pin. `A0=GP26` is another name for that pin, and a plain name is its own."""
    pairs = (word.partition("=") for word in [*names.split(), *(f"GP{number}" for number in numbers)])
    return {name: pin or name for name, _, pin in pairs}


RADIO = "WL_"  # such a pin is on the radio's chip, and only `digitalio` can use it
_HEADER = _pins(
    "LED=GP25 A0=GP26 A1=GP27 A2=GP28 A3=GP29 GP26_A0=GP26 GP27_A1=GP27 GP28_A2=GP28", *range(23), 26, 27, 28
)
_PICO = _HEADER | _pins("SMPS_MODE=GP23 VBUS_SENSE=GP24 VOLTAGE_MONITOR=GP29", 23, 24, 25)
_WIRELESS = _HEADER | _pins("LED=WL_0 SMPS_MODE=WL_1 VBUS_SENSE=WL_2 VOLTAGE_MONITOR=GP29")
_YD = _HEADER | _pins("GP29_A3=GP29 RGB=GP23 NEOPIXEL=GP23 BUTTON=GP24", 23, 29)
_LIPO = _HEADER | _pins("SDA=GP4 SCL=GP5 USER_SW=GP23 VBUS_DETECT=GP24 BAT_SENSE=GP29", 25)
_SPRIG = _PICO | _pins(
    "BLUE_LED=GP4 BUTTON_W=GP5 BUTTON_A=GP6 BUTTON_S=GP7 BUTTON_D=GP8 AUDIO_DIN=GP9 AUDIO_BCLK=GP10 "
    "AUDIO_LRCLK=GP11 BUTTON_I=GP12 BUTTON_J=GP13 BUTTON_K=GP14 BUTTON_L=GP15 MISO=GP16 TFT_BACKLIGHT=GP17 "
    "TFT_LITE=GP17 SCK=GP18 MOSI=GP19 TFT_CS=GP20 CARD_CS=GP21 TFT_DC=GP22 TFT_RESET=GP26 "
    "WHITE_LED=GP28 DISPLAY"
)
_PICOSYSTEM = _pins(
    "TX=GP0 RX=GP1 VBUS_DETECT=GP2 LCD_RESET=GP4 LCD_CS=GP5 LCD_SCLK=GP6 LCD_MOSI=GP7 LCD_VSYNC=GP8 "
    "LCD_DC=GP9 AUDIO=GP11 BACKLIGHT=GP12 LED_G=GP13 LED_R=GP14 LED_B=GP15 SW_Y=GP16 SW_X=GP17 SW_A=GP18 "
    "SW_B=GP19 SW_DOWN=GP20 SW_RIGHT=GP21 SW_LEFT=GP22 SW_UP=GP23 CHARGE_STAT=GP24 BAT_SENSE=GP26 DISPLAY",
    0,
    1,
)
_PYBADGE = _pins(
    "A0 A1 A2 A3 A4 A5 A6 A7 A8=D2 A9=D3 D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12 D13 LED=D13 RX=D0 TX=D1 "
    "SDA SCL SCK MISO MOSI NEOPIXEL=D8 LIGHT=A7 ACCELEROMETER_INTERRUPT=D7 SPEAKER=A0 SPEAKER_ENABLE DISPLAY "
    "BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC"
)
_CLONE = Hardware("", "RP2040", _PICO, pico_shaped=True)  # one build may meet several sizes of flash
_PAST_THE_RADIO = 1536 * KB + SAVES_BYTES

HARDWARE = {
    "raspberry_pi_pico": Hardware("Pico", "RP2040", _PICO, True, flash=2 * MB),
    "raspberry_pi_pico_w": Hardware("Pico W", "RP2040", _WIRELESS, True, _PAST_THE_RADIO, 2 * MB),
    "raspberry_pi_pico2": Hardware("Pico 2", "RP2350", _PICO, True, flash=4 * MB),
    "raspberry_pi_pico2_w": Hardware("Pico 2 W", "RP2350", _WIRELESS, True, _PAST_THE_RADIO, 4 * MB),
    "pimoroni_picosystem": Hardware("PicoSystem", "RP2040", _PICOSYSTEM, flash=16 * MB),
    "hack_club_sprig": Hardware("Sprig", "RP2040", _SPRIG, flash=2 * MB),
    "pybadge": Hardware("PyBadge", "SAMD51", _PYBADGE),
    "vcc_gnd_yd_rp2040": replace(_CLONE, title="YD-RP2040", pins=_YD),
    "waveshare_rp2040_plus_4mb": replace(_CLONE, title="RP2040-Plus (4 MB)"),
    "waveshare_rp2040_plus_16mb": replace(_CLONE, title="RP2040-Plus (16 MB)"),
    "pimoroni_picolipo_4mb": replace(_CLONE, title="Pico LiPo (4 MB)", pins=_LIPO),
    "pimoroni_picolipo_16mb": replace(_CLONE, title="Pico LiPo (16 MB)", pins=_LIPO),
}


def pins_of(board: Board) -> list[str]:
    """All that a board needs of CircuitPython's `board` module."""
    panel = [board.dc, board.cs, board.sck, board.mosi, board.backlight, board.reset]
    buttons = board.shift_register or [button[0] for button in board.buttons]
    sound = [board.piezo, board.speaker, board.speaker_enable, *board.speaker_clocks]
    return [pin for pin in (*(panel if board.controller else ["DISPLAY"]), *buttons, *sound) if pin]


def made_for(board: Board, hardware_id: str) -> bool:
    """Whether a handheld is made for this hardware, or for a Pico whose socket that fits."""
    shaped = {name for name, each in HARDWARE.items() if each.pico_shaped}
    return hardware_id in board.runs_on or (hardware_id in shaped and not shaped.isdisjoint(board.runs_on))


def obstacle(board: Board, hardware_id: str, chip: str = "", pins: Collection[str] = ()) -> str:
    """Why this cannot work, or nothing if it may. `chip` and `pins` are what unknown hardware has told us."""
    if hardware_id in HARDWARE:
        pins = known = HARDWARE[hardware_id].pins
        if radios := [pin for pin in pins_of(board) if known.get(pin, "").startswith(RADIO)]:
            return f"its {radios[0]} belongs to the radio"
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
