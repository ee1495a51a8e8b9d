"""Starts the panel, the buttons and the sound that a board file describes."""

from __future__ import annotations

import time

import board as pins
import displayio
import keypad
from micropython import const

from spit import Problem
from spit.memory import load
from spit.play.keys import TICKS
from spit.screens import commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

    from spit.hardware.parts import Parts

_SCAN_SECONDS = 0.001  # one tick, the quickest there is
_QUEUE = const(32)


def connect(parts: Parts) -> None:
    """Starts the panel, the buttons and the sound. The panel is first, to show any fault in the rest."""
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
    """Sets the panel up and turns it on. It needs a while after its reset, so load the game first."""
    player, board = parts.pixel_player, parts.board
    if not board.controller:
        player.send(commands.SLEEP_OUT, b"")  # a restart while asleep does not reset this one
        time.sleep(0.005)
        return
    time.sleep(max(0, commands.PANEL_WAIT_MS - ((parts.ticks() - parts.reset_at) & TICKS)) / 1000)
    for command in board.tuning:
        if isinstance(command, int):
            time.sleep(command / 1000)
        else:
            player.send(command[0], command[1:])
    player.send(commands.SLEEP_OUT, b"")
    time.sleep(0.005)
    player.send(commands.PIXEL_FORMAT, b"\x55")  # 16 bits
    player.send(commands.INVERSION_ON if board.inverted else commands.INVERSION_OFF, b"")
    player.send(commands.DISPLAY_ON, b"")


def display_for(parts: Parts) -> BusDisplay:
    """The panel, for displayio. One that the PIO had is reset, since letting go may have clocked in a bit."""
    if parts.board.pio:
        parts.pixel_player.release()
        parts.board.pio = False
        _start_panel(parts)
        wake_panel(parts)
        parts.hand_back()
    display: BusDisplay = parts.pixel_player.display  # type: ignore[union-attr]
    return display


def _pin(name: str) -> Pin:
    if not hasattr(pins, name):
        raise Problem(f"The board file names the pin {name!r}, and this board has no such pin.")
    pin: Pin = getattr(pins, name)
    return pin


def _start_panel(parts: Parts) -> None:
    """Starts the panel with its backlight off, so that nobody sees what it held at power-on."""
    board = parts.board
    board.pio = board.pio and bool(board.controller) and _start_pio(parts)
    if not board.pio:
        parts.pixel_player = load("hardware.plain").PlainPlayer(board, _pin)
    if board.controller:
        time.sleep(0.005)
        parts.pixel_player.send(commands.RESET, b"")
        parts.reset_at = parts.ticks()
    parts.has_panel = True


def _start_pio(parts: Parts) -> bool:
    """Gives the panel to the PIO. False if that cannot draw here."""
    try:
        parts.pixel_player = player = load("hardware.pio").PioPlayer(parts.board, _pin)
    except (ImportError, OSError, RuntimeError):  # another chip, no program, or no free state machine
        return False
    try:
        player.send(commands.COLUMNS, bytes(4))  # harmless, and long enough to need a DMA channel
    except OSError:  # a radio's driver takes them all if no radio answers
        player.release()
        return False
    return True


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
