"""CircuitPython's built-in modules, as far as the firmware uses them. Anything else is an ImportError."""

from __future__ import annotations
import __future__

import array
import binascii
import collections
import functools
import io
import math
import struct
import traceback
import zlib
from pathlib import Path
from types import SimpleNamespace as Module
from typing import TYPE_CHECKING, Any

from host_tools.boards.glass import Glass
from host_tools.boards.hardware import HARDWARE, pins_of
from host_tools.simulator import pio
from host_tools.simulator.blinka import BLINKA
from host_tools.simulator.disk import VOLUME_AT, AddressRange
from host_tools.simulator.parts import DeepSleep, Event, Pin, Scanner, claim, release
from spit.boards import Board

if TYPE_CHECKING:
    from host_tools.simulator.machine import Machine

I2S_RATES = range(30_400, 50_401)


class Bus(BLINKA["fourwire"].FourWire):  # type: ignore[misc]
    """The panel's bus. Blinka insists on a subclass, and calls these private methods."""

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
        self._right_way = rest.pop("backlight_on_high", True) == glass.board.backlight_on_high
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
        self._glass.backlight = level if self._right_way else 1 - level


class RowBitmap(array.array):  # type: ignore[type-arg]
    """A Bitmap of one row and 16 bits. CircuitPython's is a buffer, and Blinka's is not."""

    def fill(self, colour: int) -> None:
        self.fill_region(0, 0, len(self), 1, colour)

    def fill_region(self, left: int, top: int, right: int, bottom: int, colour: int) -> None:
        memoryview(self)[left:right] = array.array("H", [colour]) * (right - left)


class Backlight:
    def __init__(self, glass: Glass, pin: Pin) -> None:
        claim(pin)
        self._glass, self.deinit = glass, lambda: release(pin)

    def _set(self, duty: int) -> None:
        if duty not in range(0x10000):
            raise ValueError("duty_cycle must be 0-65535")
        level = round(duty / 0xFFFF, 3)
        self._glass.backlight = level if self._glass.board.backlight_on_high else 1 - level

    duty_cycle = property(None, _set)


class Pwm:
    __slots__ = ("_frequency", "_machine", "_variable")

    def __init__(self, machine: Machine, pin: Pin, frequency: int, variable_frequency: bool) -> None:
        claim(pin)
        self._machine, self._frequency, self._variable = machine, frequency, variable_frequency

    def __setattr__(self, name: str, value: int) -> None:
        if name == "duty_cycle":
            if value not in range(0x10000):
                raise ValueError("duty_cycle must be 0-65535")
            if value:
                self._machine.loudness = math.sin(math.pi * value / 0x10000)
            self._machine.sound(self._frequency if value else 0)
        elif name == "frequency":
            if not self._variable or value <= 0:
                raise ValueError("Invalid frequency")
            self._frequency = value
        else:
            object.__setattr__(self, name, value)


class PinValue:
    """A digital or analogue pin, with what it reads."""

    def __init__(self, pin: Pin, value: int) -> None:
        claim(pin)
        self._pin, self._read = pin, value

    @property
    def value(self) -> int:
        return self._read

    @value.setter
    def value(self, value: bool) -> None:
        self._read = self._pin.driven = value

    def switch_to_output(self, value: bool) -> None:
        self.value = value

    def deinit(self) -> None:
        self._pin.in_use, self._pin.driven = False, None

    def __enter__(self) -> PinValue:
        return self

    def __exit__(self, *_: object) -> None:
        self._pin.in_use = False


def built_in(machine: Machine) -> dict[str, Any]:
    return _software(machine) | _panel(machine) | _buttons(machine) | _sound(machine) | _power(machine)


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

    def format_exception(fault: Exception) -> list[str]:
        """As a board words it, with no source text and none of this computer's folders."""
        on_drive = {str(origin): path for path, origin in machine.origins.items()}
        lines = ["Traceback (most recent call last):\n"]
        for frame in traceback.extract_tb(fault.__traceback__):
            file = Path(on_drive.get(frame.filename, frame.filename))
            name = file.name if file.is_absolute() else file.as_posix()
            lines.append(f'  File "{name}", line {frame.lineno}, in {frame.name}\n')
        return [*lines, f"{type(fault).__name__}: {fault}\n"]

    disk, known = machine.disk, HARDWARE.get(machine.board.runs_on[0])
    chip = known.chip.lower() if known else ""
    reasons = Module(
        POWER_ON="power on",
        WATCHDOG="watchdog",
        UNKNOWN="unknown",
        SOFTWARE="software",
        DEEP_SLEEP_ALARM="alarm",
    )
    memorymap = {"memorymap": Module(AddressRange=functools.partial(AddressRange, disk))}
    return (memorymap if chip.startswith("rp2") else {}) | {
        "__future__": __future__,
        "io": Module(BytesIO=io.BytesIO),
        "zlib": Module(decompress=zlib.decompress),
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
            cpu=Module(reset_reason=machine.reset_reason, frequency=125_000_000),
            ResetReason=reasons,
            Pin=Pin,
        ),
        "micropython": Module(const=lambda value: value),
        "os": Module(
            getenv=getenv,
            listdir=listdir,
            stat=stat,
            sync=disk.sync,
            urandom=machine.noise.randbytes,
            uname=lambda: Module(sysname=chip),
        ),
        "storage": Module(
            remount=disk.remount, getmount=lambda path: Module(readonly=not disk.shared, address=VOLUME_AT)
        ),
        "struct": Module(pack=struct.pack, pack_into=struct.pack_into, unpack=struct.unpack),
        "supervisor": Module(
            ticks_ms=machine.read_clock,
            reload=machine.reload,
            runtime=machine,
            RunReason=Module(STARTUP="startup"),
        ),
        "time": Module(sleep=machine.sleep),
        "traceback": Module(format_exception=format_exception),
        "usb_cdc": Module(console=machine.console),
        "watchdog": Module(WatchDogMode=Module(RESET="reset")),
    }


def _pins(board: Board) -> Module:
    """The `board` module. All the names of a pin give one object, named as in the board's file."""
    named = [*pins_of(board), *(board.battery[:2] if board.battery else ())]
    known = HARDWARE.get(board.runs_on[0])  # whose pins do not depend on what its board file says
    same = known.pins if known else {name: name for name in named}
    pins = {pin: Pin(pin) for pin in same.values()} | {
        same[name]: Pin(name) for name in named if name in same
    }
    module = Module(board_id=board.runs_on[0], **{name: pins[pin] for name, pin in same.items()})
    if board.controller and "DISPLAY" in same and "SCK" in same:  # this build has started the panel's bus
        claim(module.SCK)
        module.SPI = lambda: Module(deinit=lambda: setattr(module.SCK, "in_use", False))
    return module


def _panel(machine: Machine) -> dict[str, Any]:
    board, glass = machine.board, machine.glass
    pins = _pins(board)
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

    displayio, of_the_display = BLINKA["displayio"], (board.dc, board.cs, board.reset, board.backlight)

    def bitmap(width: int, height: int, colours: int) -> object:
        return RowBitmap("H", bytes(2 * width)) if colours > 256 else displayio.Bitmap(width, height, colours)

    return pio.built_in(machine, pins) | {
        "board": pins,
        "busio": Module(SPI=spi),
        "fourwire": Module(FourWire=four_wire),
        "busdisplay": Module(BusDisplay=lambda bus, init, **rest: Display(glass, bus, init, **rest)),
        "displayio": Module(
            release_displays=lambda: release(*(getattr(pins, name, None) for name in of_the_display)),
            **{name: getattr(displayio, name) for name in ("Group", "Palette", "TileGrid")},
            Bitmap=bitmap,
        ),
        "bitmaptools": Module(blit=BLINKA["bitmaptools"].blit, fill_region=RowBitmap.fill_region),
        "terminalio": BLINKA["terminalio"],
    }


def _buttons(machine: Machine) -> dict[str, Any]:
    board = machine.board

    def scanner(names: list[str], most: int) -> Scanner:
        machine.scanner = Scanner(names, machine.down, machine.ticks, most)
        return machine.scanner

    def keys(
        pins: list[Pin], *, value_when_pressed: bool, pull: bool, interval: float, max_events: int
    ) -> Scanner:
        claim(*pins)
        if (value_when_pressed, pull) != (bool(board.value_when_pressed), board.pull):
            raise ValueError("the buttons are not wired like this")
        if not 0 <= interval < 0.002:
            raise ValueError("buttons are modelled only at the quickest scan")
        keys = scanner([pin.name for pin in pins], max_events)
        keys.deinit = lambda: release(*pins)
        return keys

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
        wiring = tuple(board.shift_register), board.value_when_pressed in (None, True)
        if ((clock.name, data.name, latch.name), value_when_pressed) != wiring:
            raise ValueError("the shift register is not wired like this")
        return scanner([str(bit) for bit in range(key_count)], max_events)

    return {"keypad": Module(Keys=keys, ShiftRegisterKeys=shift_register, Event=Event)}


def _power(machine: Machine) -> dict[str, Any]:
    """The modules for measuring the battery, and for standing by."""

    def pin_alarm(pin: Pin, *, value: bool, pull: bool = False) -> tuple[Pin, bool]:
        claim(pin)
        release(pin)
        return pin, value

    def deep_sleep(*alarms: tuple[Pin, bool]) -> None:
        raise DeepSleep(list(alarms))

    return {
        "alarm": Module(pin=Module(PinAlarm=pin_alarm), exit_and_deep_sleep_until_alarms=deep_sleep),
        "digitalio": Module(
            DigitalInOut=lambda pin: PinValue(pin, machine.level(pin)), Pull=Module(UP=1, DOWN=0)
        ),
        "analogio": Module(AnalogIn=lambda pin: PinValue(pin, (machine.battery_mv or 0) * 0xFFFF // 9900)),
    }


def _sound(machine: Machine) -> dict[str, Any]:
    def pwm(pin: Pin, *, frequency: int = 500, variable_frequency: bool = False) -> Pwm | Backlight:
        if pin.name == machine.board.backlight:
            return Backlight(machine.glass, pin)
        return Pwm(machine, pin, frequency, variable_frequency)

    def play(sample: Module, loop: bool) -> None:
        wave = sample.wave
        if machine.board.speaker_clocks and sample.sample_rate not in I2S_RATES:
            raise ValueError(f"the amplifier does not take {sample.sample_rate} samples a second")
        cycles = sum(wave[at - 1] < wave[at] for at in range(len(wave)))
        if cycles:
            machine.loudness = (max(wave) - min(wave)) / (0x2000 if machine.board.speaker_clocks else 0x4000)
        machine.sound(round(sample.sample_rate * cycles / len(wave)))

    def audio_out(*pins: Pin) -> Module:
        claim(*pins)
        if tuple(pin.name for pin in pins) != (*machine.board.speaker_clocks, machine.board.speaker):
            raise ValueError("the amplifier is not wired to these pins")
        return Module(stop=lambda: machine.sound(0), play=play)

    if not machine.board.speaker:
        return {"pwmio": Module(PWMOut=pwm)}
    return {
        "pwmio": Module(PWMOut=pwm),
        "audioio": Module(AudioOut=audio_out),
        "audiobusio": Module(I2SOut=audio_out),
        "audiocore": Module(
            RawSample=lambda wave, sample_rate=8000: Module(wave=wave, sample_rate=sample_rate)
        ),
    }
