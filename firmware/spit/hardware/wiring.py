"""Starts the panel, the buttons and the sound that a board file describes."""

from __future__ import annotations

import time

import board as pins
import busdisplay
import busio
import displayio
import fourwire
import keypad
import supervisor
from micropython import const

from spit import load
from spit.hardware.device import PANEL_WAIT, SLEEP_OUT, Device
from spit.play.keys import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.boards import Board

_RESET = const(0x01)
_INVERSION_OFF = const(0x20)  # and the next command turns it on
_DISPLAY_ON = const(0x29)
_PIXEL_FORMAT = const(0x3A)
_SCAN_SECONDS = 0.001  # one tick, the quickest there is
_QUEUE = const(32)


def open_device(board: Board) -> Device:
    """The backlight stays off, so that nobody sees what the panel's memory held at power-on."""
    device = Device()
    device.board = board
    if board.controller:
        _reset_panel(device, board)
    else:
        device.display = getattr(pins, "DISPLAY")  # noqa: B009 (only some boards have one)
        device.display.auto_refresh = False
        device.display.brightness = 0
        device.bus = device.display.bus

    if board.shift_register:
        clock, data, latch = [getattr(pins, name) for name in board.shift_register]
        device.scanner = keypad.ShiftRegisterKeys(
            clock=clock,
            data=data,
            latch=latch,
            key_count=len(board.buttons),
            value_when_pressed=True,
            interval=_SCAN_SECONDS,
            max_events=_QUEUE,
        )
    else:
        wired = [getattr(pins, button[0]) for button in board.buttons]
        device.scanner = keypad.Keys(
            wired, value_when_pressed=False, interval=_SCAN_SECONDS, max_events=_QUEUE
        )

    device.tone = None
    if board.piezo:
        device.tone = load("hardware", "piezo").Piezo(getattr(pins, board.piezo)).tone
    elif board.speaker:
        speaker = load("hardware", "speaker").Speaker
        device.tone = speaker(getattr(pins, board.speaker), getattr(pins, board.speaker_enable)).tone
    return device


def _reset_panel(device: Device, board: Board) -> None:
    displayio.release_displays()
    device.spi = busio.SPI(getattr(pins, board.sck), getattr(pins, board.mosi))
    bus = device.bus = fourwire.FourWire(
        device.spi,
        command=getattr(pins, board.dc),
        chip_select=getattr(pins, board.cs),
        reset=getattr(pins, board.reset) if board.reset else None,
        baudrate=board.spi_hz,
    )
    time.sleep(0.005)
    bus.send(_RESET, b"")
    device.reset_at = supervisor.ticks_ms()
    turn = board.upright
    device.display = busdisplay.BusDisplay(
        bus,
        b"",
        width=board.glass[turn & 1],
        height=board.glass[1 - (turn & 1)],
        colstart=board.offset(turn, 0),
        rowstart=board.offset(turn, 1),
        backlight_pin=getattr(pins, board.backlight) if board.backlight else None,
        brightness=0,
        auto_refresh=False,
    )


def wake_panel(device: Device) -> None:
    """The panel needs a while after its reset, which is best spent loading the game."""
    bus, board = device.bus, device.board
    if not board.controller:
        bus.send(SLEEP_OUT, b"")  # a restart while asleep does not reset this one
        time.sleep(0.005)
        return
    time.sleep(max(0, PANEL_WAIT - ((supervisor.ticks_ms() - device.reset_at) & TICKS) / 1000))
    for command in board.tuning:
        bus.send(command[0], command[1:])
    bus.send(SLEEP_OUT, b"")
    time.sleep(0.005)
    bus.send(_PIXEL_FORMAT, b"\x55")  # 16 bits
    bus.send(_INVERSION_OFF + board.inverted, b"")
    bus.send(_DISPLAY_ON, b"")
