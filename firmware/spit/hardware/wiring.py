"""Starts the panel, the buttons and the sound that a board file describes."""

from __future__ import annotations

import time

import board as pins
import busdisplay
import busio
import displayio
import fourwire
import keypad
from micropython import const

from spit import Problem
from spit.memory import load
from spit.play.keys import TICKS
from spit.screens import commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

    from spit.hardware.parts import Parts

_SCAN_SECONDS = 0.001  # one tick, the quickest there is
_QUEUE = const(32)
_BACKLIGHT_HZ = const(1000)  # a driver chip may not start in the short pulses of the usual 50 kHz


def connect(parts: Parts) -> None:
    """The panel comes first, so that it can show what is wrong with the rest."""
    if parts.board.controller:
        displayio.release_displays()  # those of the last run, so a fault here is not the board file's
        if hasattr(pins, "DISPLAY") and hasattr(pins, "SPI"):
            pins.SPI().deinit()  # a build that starts the panel itself has claimed its bus
    for start, what in (_start_panel, "panel"), (_start_buttons, "buttons"), (_start_sound, "sound"):
        try:
            start(parts)
        except (ValueError, RuntimeError, TypeError) as error:  # such as a pin that is named twice
            raise Problem(f"The board file's pins for the {what} cannot be used: {error}.") from None


def wake_panel(parts: Parts) -> None:
    """The panel needs a while after its reset, which is best spent loading the game."""
    bus, board = parts.bus, parts.board
    if not board.controller:
        bus.send(commands.SLEEP_OUT, b"")  # a restart while asleep does not reset this one
        time.sleep(0.005)
        return
    time.sleep(max(0, commands.PANEL_WAIT_MS - ((parts.ticks() - parts.reset_at) & TICKS)) / 1000)
    for command in board.tuning:
        bus.send(command[0], command[1:])
    bus.send(commands.SLEEP_OUT, b"")
    time.sleep(0.005)
    bus.send(commands.PIXEL_FORMAT, b"\x55")  # 16 bits
    bus.send(commands.INVERSION_ON if board.inverted else commands.INVERSION_OFF, b"")
    bus.send(commands.DISPLAY_ON, b"")


def _pin(name: str) -> Pin:
    if not hasattr(pins, name):
        raise Problem(f"The board file names the pin {name!r}, and this board has no such pin.")
    pin: Pin = getattr(pins, name)
    return pin


def _start_panel(parts: Parts) -> None:
    """The backlight stays off, so that nobody sees what the panel's memory held at power-on."""
    if parts.board.controller:
        _reset_panel(parts)
    else:
        display: Any = _pin("DISPLAY")
        display.auto_refresh, display.brightness = False, 0
        parts.display, parts.bus = display, display.bus
    parts.has_panel = True


def _reset_panel(parts: Parts) -> None:
    board = parts.board
    sck, mosi = _pin(board.sck), _pin(board.mosi)
    try:
        parts.spi = busio.SPI(sck, mosi)
    except ValueError as error:  # which does not say what they were
        raise ValueError(f"{board.sck} and {board.mosi}: {error}") from None
    # With no chip select a panel needs SPI mode 3, and its clock idle before the reset that FourWire gives.
    mode = 0 if board.cs else 1
    if mode and parts.spi.try_lock():
        parts.spi.configure(polarity=mode, phase=mode)
        parts.spi.unlock()
    bus = parts.bus = fourwire.FourWire(
        parts.spi,
        command=_pin(board.dc),
        chip_select=_pin(board.cs) if board.cs else None,
        reset=_pin(board.reset) if board.reset else None,
        baudrate=board.spi_hz,
        polarity=mode,
        phase=mode,
    )
    time.sleep(0.005)
    bus.send(commands.RESET, b"")
    parts.reset_at = parts.ticks()
    turn = board.upright
    parts.display = busdisplay.BusDisplay(
        bus,
        b"",
        width=board.glass[turn & 1],
        height=board.glass[1 - (turn & 1)],
        colstart=board.offset(turn, 0),
        rowstart=board.offset(turn, 1),
        backlight_pin=_pin(board.backlight) if board.backlight else None,
        backlight_pwm_frequency=_BACKLIGHT_HZ,  # type: ignore[call-arg]
        backlight_on_high=board.backlight_on_high,
        brightness=0,
        auto_refresh=False,
    )


def _start_buttons(parts: Parts) -> None:
    board = parts.board
    if board.shift_register:
        clock, data, latch = [_pin(name) for name in board.shift_register]
        parts.scanner = keypad.ShiftRegisterKeys(
            clock=clock,
            data=data,
            latch=latch,
            key_count=len(board.buttons),
            value_when_pressed=board.value_when_pressed in (None, True),
            interval=_SCAN_SECONDS,
            max_events=_QUEUE,
        )
    else:
        wired = [_pin(button.pin) for button in board.buttons]
        for key, pin in enumerate(wired):
            if wired.index(pin) != key:
                raise ValueError(
                    f"{board.buttons[wired.index(pin)].pin} and {board.buttons[key].pin} are one pin"
                )
        parts.scanner = keypad.Keys(
            wired,
            value_when_pressed=bool(board.value_when_pressed),
            pull=board.pull,
            interval=_SCAN_SECONDS,
            max_events=_QUEUE,
        )
    parts.has_buttons = True


def _start_sound(parts: Parts) -> None:
    board = parts.board
    if board.piezo:
        parts.tone = load("hardware.piezo").Piezo(_pin(board.piezo)).tone
    elif board.speaker_clocks:
        bits, words = board.speaker_clocks
        parts.tone = load("hardware.i2s").Amplifier(_pin(board.speaker), _pin(bits), _pin(words)).tone
    elif board.speaker:
        parts.tone = load("hardware.speaker").Speaker(_pin(board.speaker), _pin(board.speaker_enable)).tone
