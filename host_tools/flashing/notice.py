"""The program that stands in for the game while an install is unfinished.

It is code.txt until the game's own replaces it, last of all. So no part of half a game runs, and the game
needs no check of its own.
"""

from collections.abc import Iterator

from spit.boards import Board
from spit.panel_chips import CHIPS

SIGNATURE = b"# spit flash removes this file when it has finished."
PROBLEM = "The install is incomplete. Run spit flash again."

# It can rely on no other file, so CircuitPython's own terminal draws the words. It speaks again to
# each terminal that connects, which supervisor.runtime.serial_connected cannot see once a panel is lit.
PROGRAM = """
import time

import usb_cdc


def listening():
    if usb_cdc.console:
        usb_cdc.console.reset_input_buffer()  # or what is typed could keep out a Ctrl-C
    return usb_cdc.console and usb_cdc.console.connected


def complain():
    while True:
        print("\\n@spit problem {problem}\\n")
        print("{panel_text}")
        while listening():
            time.sleep(0.1)
        while not listening():
            time.sleep(0.1)

"""

# The panel stays lit for the next program to release: releasing it here would strand its SPI pins.
WITH_PANEL = """
def light_panel():
    import board, busdisplay, busio, fourwire, os

    wake = {wake!r}
    if str(os.getenv("SPIT_PANEL")).lower() == "ili9341":
        wake += b"\\x36\\x01\\x48"  # its columns run the other way
    if hasattr(board, "DISPLAY") and hasattr(board, "SPI"):
        board.SPI().deinit()
    spi = busio.SPI(board.{sck}, board.{mosi})
    spi.try_lock()
    spi.configure(polarity={mode}, phase={mode})
    spi.unlock()
    bus = fourwire.FourWire(
        spi, command=board.{dc}, chip_select={cs}, reset={reset}, baudrate={hz}, polarity={mode}, phase={mode}
    )
    return busdisplay.BusDisplay(
        bus, wake, width={width}, height={height}, colstart={left}, rowstart={top}, rotation={rotation},
        backlight_pin={backlight}, backlight_pwm_frequency=1000, backlight_on_high={on_high},
    )


import displayio

displayio.release_displays()
try:
    panel = light_panel()
except Exception as error:
    print("No panel:", error)
"""


def program(board: Board) -> bytes:
    text = PROGRAM.format(problem=PROBLEM, panel_text=PROBLEM.replace(". ", ".\\n"))
    return SIGNATURE + (text + (_with_panel(board) if board.controller else "") + "complain()\n").encode()


def is_ours(content: bytes) -> bool:
    return content.startswith(SIGNATURE) or SIGNATURE.startswith(content)


def _tuning(board: Board) -> Iterator[int]:
    for each in board.tuning:
        # A wait follows the command that does nothing. 255 stands for 500 ms, the longest that a board asks.
        yield from (
            (0x00, 0x80, min(each, 255)) if isinstance(each, int) else (each[0], len(each) - 1, *each[1:])
        )


def _with_panel(board: Board) -> str:
    # Each command is followed by its number of arguments, plus 0x80 if a wait in milliseconds comes next.
    wake = (
        *(0x01, 0x80, 150),  # reset
        *(() if board.controller in CHIPS else _tuning(board)),  # which one that we do not know may need
        *(0x11, 0x80, 120),  # leave sleep
        *(0x3A, 1, 0x55),  # 16 bits a pixel
        *(0x36, 1, board.order),
        *(0x21 if board.inverted else 0x20, 0),
        *(0x29, 0),  # display on
    )
    width, height = board.glass[::-1] if board.upright % 2 else board.glass
    optional = {"cs": board.cs, "reset": board.reset, "backlight": board.backlight}
    return WITH_PANEL.format(
        sck=board.sck,
        mosi=board.mosi,
        dc=board.dc,
        **{role: f"board.{pin}" if pin else None for role, pin in optional.items()},
        hz=min(board.spi_hz, 12_000_000),  # slow enough for any wiring
        on_high=bool(board.backlight_on_high),
        mode=int(not board.cs),
        left=board.offset(0, 0),
        top=board.offset(0, 1),
        wake=bytes(wake),
        width=width,
        height=height,
        rotation=90 * board.upright,
    )
