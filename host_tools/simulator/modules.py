"""CircuitPython's built-in modules, as far as the firmware uses them. Anything else is an ImportError."""

from __future__ import annotations
import __future__

import array
import binascii
import collections
import functools
import struct
import traceback
from types import SimpleNamespace as Module
from typing import TYPE_CHECKING, Any

from host_tools.boards.hardware import HARDWARE
from host_tools.simulator.blinka import BLINKA
from host_tools.simulator.glass import Glass
from host_tools.simulator.parts import Event, Pin, Scanner, claim
from spit.boards import PICOS

if TYPE_CHECKING:
    from host_tools.simulator.machine import Machine


class Bus(BLINKA["fourwire"].FourWire):  # type: ignore[misc]
    """Blinka insists on a subclass, and calls these private methods."""

    def __init__(self, glass: Glass) -> None:
        self.send = glass.send
        self._command = 0
        self._locked = False

    def reset(self) -> None:
        pass

    def _send(self, is_data: int, _: int, data: bytes) -> None:
        if is_data:
            self.send(self._command, data)
        else:
            self._command = data[0]

    def _free(self) -> bool:
        return not self._locked

    def _begin_transaction(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def _end_transaction(self) -> None:
        self._locked = False


class Display(BLINKA["busdisplay"].BusDisplay):  # type: ignore[misc]
    def __new__(cls, *_: object, **__: object) -> Display:
        return object.__new__(cls)  # Blinka allows one a process, and tests have many

    def __init__(
        self, glass: Glass, bus: Bus, init: bytes, backlight_pin: Pin | None = None, **rest: object
    ) -> None:
        claim(backlight_pin)
        self._glass = glass
        rest.pop("backlight_pwm_frequency", None)  # Blinka has no such argument
        super().__init__(bus, init, **rest)

    def fill_row(self, y: int, buffer: memoryview) -> None:
        """Blinka returns a new buffer, where CircuitPython fills the one that it is given."""
        if len(buffer) < (self.width + 1) // 2 * 4:  # whole words
            raise ValueError("Buffer too small")
        buffer[: 2 * self.width] = super().fill_row(y, buffer).cast("B")[: 2 * self.width]

    @property
    def brightness(self) -> float:
        return self._glass.backlight

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0.0-1.0")
        self._glass.backlight = level


class Pwm:
    __slots__ = ("_frequency", "_machine", "_variable")

    def __init__(self, machine: Machine, pin: Pin, frequency: int, variable_frequency: bool) -> None:
        claim(pin)
        self._machine, self._frequency, self._variable = machine, frequency, variable_frequency

    def __setattr__(self, name: str, value: int) -> None:
        if name == "duty_cycle":
            if value not in range(0x10000):
                raise ValueError("duty_cycle must be 0-65535")
            self._machine.sound(self._frequency if value else 0)
        elif name == "frequency":
            if not self._variable or value <= 0:
                raise ValueError("Invalid frequency")
            self._frequency = value
        else:
            object.__setattr__(self, name, value)


class Level:
    """A digital or analogue pin, with what it reads."""

    def __init__(self, pin: Pin, value: int) -> None:
        claim(pin)
        self._pin, self.value = pin, value

    def switch_to_output(self, value: bool) -> None:
        self.value = value

    def __enter__(self) -> Level:
        return self

    def __exit__(self, *_: object) -> None:
        self._pin.in_use = False


def built_in(machine: Machine) -> dict[str, Any]:
    return _software(machine) | _panel(machine) | _buttons(machine) | _sound(machine) | _levels(machine)


def _software(machine: Machine) -> dict[str, Any]:
    def listdir(folder: str) -> list[str]:
        start = folder.strip("/") + "/"
        return sorted({name[len(start) :].split("/")[0] for name in machine.drive if name.startswith(start)})

    def getenv(name: str) -> str | int | None:
        value = machine.settings.get(name)
        if isinstance(value, bool):
            raise ValueError("invalid syntax for integer with base 10")
        return value

    def stat(path: str) -> tuple[int, ...]:
        if path.lstrip("/") not in machine.drive:
            raise OSError(2, "No such file/directory")
        return (0,) * 6 + (len(machine.drive[path.lstrip("/")]),)

    disk = machine.disk
    reasons = Module(POWER_ON="power on", WATCHDOG="watchdog", UNKNOWN="unknown")
    return {
        "__future__": __future__,
        "array": Module(array=array.array),
        "binascii": Module(crc32=binascii.crc32),
        "collections": Module(namedtuple=functools.partial(collections.namedtuple, module="spit")),
        # There is no such heap here, but for what shows whether the spare is in one piece.
        "gc": Module(
            collect=lambda: setattr(disk, "list_bytes", 0),
            mem_free=lambda: 0,
            mem_alloc=lambda: disk.list_bytes,
        ),
        "microcontroller": Module(
            nvm=machine.nvm,
            watchdog=machine.watchdog,
            cpu=Module(reset_reason=machine.reset_reason),
            ResetReason=reasons,
        ),
        "micropython": Module(const=lambda value: value),
        "os": Module(
            getenv=getenv, listdir=listdir, stat=stat, sync=disk.sync, urandom=machine.noise.randbytes
        ),
        "storage": Module(remount=disk.remount),
        "struct": Module(pack=struct.pack, pack_into=struct.pack_into, unpack=struct.unpack),
        "supervisor": Module(ticks_ms=machine.read_clock, reload=machine.reload),
        "time": Module(sleep=machine.sleep),
        "traceback": Module(format_exception=traceback.format_exception),
        "usb_cdc": Module(console=machine.console),
        "watchdog": Module(WatchDogMode=Module(RESET="reset")),
    }


def _panel(machine: Machine) -> dict[str, Any]:
    board, glass = machine.board, machine.glass
    names = [board.dc, board.cs, board.sck, board.mosi, board.backlight, board.reset, board.piezo]
    names += [
        board.speaker,
        board.speaker_enable,
        *(board.battery[:2] if board.battery else ()),
        *(board.shift_register or [button.pin for button in board.buttons]),
    ]
    if board.runs_on[0] in PICOS:  # whose pins do not depend on what its board file says
        names = [*HARDWARE[board.runs_on[0]].pins]
    pins = Module(board_id=board.runs_on[0], **{name: Pin(name) for name in names if name})
    if not board.controller:
        width, height = glass.picture().size
        pins.DISPLAY = Display(glass, Bus(glass), b"", width=width, height=height)

    def spi(clock: Pin, mosi: Pin) -> Module:
        claim(clock, mosi)
        bus = Module(wires=(clock.name, mosi.name), idle=0, try_lock=lambda: True, unlock=lambda: None)
        bus.configure = lambda polarity, phase: setattr(bus, "idle", polarity)
        return bus

    def four_wire(
        spi: Module, *, command: Pin, chip_select: Pin | None, reset: Pin | None, baudrate: int, **mode: int
    ) -> Bus:
        claim(command, chip_select, reset)
        wires = *spi.wires, command.name, chip_select.name if chip_select else ""
        if wires != (board.sck, board.mosi, board.dc, board.cs):
            raise ValueError("the panel is not wired to these pins")
        if not chip_select and not (spi.idle and mode == {"polarity": 1, "phase": 1}):
            raise ValueError("a panel with no chip select needs SPI mode 3, from before its reset")
        machine.spi_hz = baudrate
        return Bus(glass)

    displayio = BLINKA["displayio"]
    return {
        "board": pins,
        "busio": Module(SPI=spi),
        "fourwire": Module(FourWire=four_wire),
        "busdisplay": Module(BusDisplay=lambda bus, init, **rest: Display(glass, bus, init, **rest)),
        "displayio": Module(
            release_displays=lambda: None,
            **{name: getattr(displayio, name) for name in ("Bitmap", "Group", "Palette", "TileGrid")},
        ),
        "bitmaptools": BLINKA["bitmaptools"],
        "terminalio": BLINKA["terminalio"],
    }


def _buttons(machine: Machine) -> dict[str, Any]:
    def scanner(names: list[str], most: int) -> Scanner:
        machine.scanner = Scanner(names, machine.down, machine.ticks, most)
        return machine.scanner

    def keys(pins: list[Pin], *, value_when_pressed: bool, interval: float, max_events: int) -> Scanner:
        claim(*pins)
        if value_when_pressed or not 0 <= interval < 0.002:
            raise ValueError("these buttons go to ground, and are modelled only at the quickest scan")
        return scanner([pin.name for pin in pins], max_events)

    def shift_register(
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        interval: float,
        max_events: int,
    ) -> Scanner:
        claim(clock, data, latch)
        if (clock.name, data.name, latch.name) != machine.board.shift_register or not value_when_pressed:
            raise ValueError("the shift register is not wired like this")
        return scanner([str(bit) for bit in range(key_count)], max_events)

    return {"keypad": Module(Keys=keys, ShiftRegisterKeys=shift_register, Event=Event)}


def _levels(machine: Machine) -> dict[str, Any]:
    """The only inputs that are read like this are the battery's."""
    return {
        "digitalio": Module(DigitalInOut=lambda pin: Level(pin, machine.battery_mv is None)),
        "analogio": Module(AnalogIn=lambda pin: Level(pin, (machine.battery_mv or 0) * 0xFFFF // 9900)),
    }


def _sound(machine: Machine) -> dict[str, Any]:
    def pwm(pin: Pin, *, frequency: int = 500, variable_frequency: bool = False) -> Pwm:
        return Pwm(machine, pin, frequency, variable_frequency)

    def audio_out(pin: Pin) -> Module:
        claim(pin)
        return Module(
            stop=lambda: machine.sound(0),
            play=lambda sample, loop: machine.sound(sample.sample_rate // sample.length),
        )

    if not machine.board.speaker:
        return {"pwmio": Module(PWMOut=pwm)}
    return {
        "audioio": Module(AudioOut=audio_out),
        "audiocore": Module(RawSample=lambda wave: Module(length=len(wave), sample_rate=8000)),
    }
