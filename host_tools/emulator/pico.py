"""An emulated Pico, driven from Python. All times are emulated milliseconds, and a run repeats exactly."""

import base64
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from host_tools.boards.hardware import HARDWARE, SAVES_BYTES
from host_tools.emulator import supplies
from host_tools.flashing.uf2 import FLASH, Uf2
from host_tools.packing import fat
from host_tools.plumbing.errors import Failure
from host_tools.record.log.lines import ESCAPE

Self = TypeVar("Self", bound="Pico")


@dataclass(frozen=True)
class State:
    ms: float
    asleep_ms: float
    last_change_ms: float  # when a pixel last took a new colour
    pixels_written: int
    pixels_changed: int  # of those that are watched
    resets: int  # by the watchdog
    cuts: int  # of power, during a write to flash
    dormant: bool  # whether the chip has stopped its clock
    sound_cycles: int  # that have gone to an I2S amplifier
    pio_bytes: int  # that a state machine has sent to the panel


class Pico:
    """The kind of Pico that a UF2 is for, with a copy of a folder as its drive.

    The other arguments describe the panel: `duel`'s by default.
    """

    state: State

    def __init__(
        self,
        drive: Path,
        uf2: Path,
        dc: int = 16,
        cs: int = 17,
        sck: int = 18,
        mosi: int = 19,
        memory: tuple[int, int] = (240, 320),
        order: int = 0,
    ) -> None:
        self._memory = memory
        circuitpython = supplies.checked(uf2, any_kind=True)
        self.hardware = HARDWARE[circuitpython.hardware_id]
        self.drive_at = self.hardware.drive_at
        node, packages = supplies.node(), supplies.prepare()
        self.console = bytearray()
        self.lines: list[str] = []
        self._unfinished = b""
        with tempfile.TemporaryDirectory() as scratch:
            image = Path(scratch, "flash.img")
            image.write_bytes(self._first_flash(circuitpython, drive))
            panel = {"dc": dc, "cs": cs, "sck": sck, "mosi": mosi, "memory": memory, "order": order}
            wiring = json.dumps({"chip": self.hardware.chip, **panel})
            command = [node, Path(__file__).with_name("serve.mjs"), packages, image, wiring]
            self._node = subprocess.Popen(list(map(str, command)), stdin=-1, stdout=-1, stderr=-1)
            self.run(0)

    def _first_flash(self, circuitpython: Uf2, drive: Path) -> bytearray:
        flash = bytearray(b"\xff" * self.hardware.flash)
        for address, data in circuitpython.blocks.items():
            flash[address - FLASH : address - FLASH + len(data)] = data
        flash[self.drive_at :] = fat.image_of(drive, len(flash) - self.drive_at)
        return flash

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()

    def ask(self, *request: object) -> Any:  # noqa: ANN401 (whatever JSON the action returns)
        """Calls one of the actions in serve.mjs. "extend" adds those of another module."""
        assert self._node.stdin and self._node.stdout and self._node.stderr
        self._node.stdin.write(json.dumps(request).encode() + b"\n")
        self._node.stdin.flush()
        line = self._node.stdout.readline()
        if not line:
            words = self._node.stderr.read().decode(errors="replace").splitlines()
            cause = next((line for line in words if "Error" in line), "no message")
            raise Failure(f"The emulator stopped ({cause}). Check that the UF2 is CircuitPython for a Pico.")
        reply = json.loads(line)
        self.state = State(**reply["state"])
        heard = base64.b64decode(reply["console"])
        self.console += heard
        *whole, self._unfinished = (self._unfinished + heard).split(b"\n")
        self.lines += [ESCAPE.sub("", line.decode(errors="replace")) for line in whole]
        return reply.get("result")

    def failure(self, what: str) -> Failure:
        """An error that ends with the console's last lines."""
        return Failure(f"{what} The board said: {' '.join(self.lines[-8:])}")

    def run(self, ms: float) -> None:
        self.ask("run", ms)

    def run_until(self, text: str, limit_ms: float, step_ms: float = 10) -> str | None:
        """Runs until a new console line contains `text`, and returns that line."""
        seen, end = len(self.lines), self.state.ms + limit_ms
        while self.state.ms < end:
            self.run(step_ms)
            for line in self.lines[seen:]:
                if text in line:
                    return line
        return None

    def button(self, pin: int, down: bool) -> None:
        """Presses or releases the button on a pin. One that is down takes its pin low."""
        self.ask("button", pin, down)

    def watch(self, boxes: list[tuple[int, int, int, int]]) -> None:
        """Limits `last_change_ms` to these boxes of the panel's memory. With none, all of it counts."""
        self.ask("watch", boxes)

    @property
    def nvm(self) -> bytes:
        return base64.b64decode(self.ask("flash", self.drive_at - SAVES_BYTES, self.drive_at))

    @nvm.setter
    def nvm(self, content: bytes) -> None:
        self.ask("patchFlash", self.drive_at - SAVES_BYTES, base64.b64encode(content).decode())

    def panel(self) -> Image.Image:
        return Image.frombytes("RGB", self._memory, base64.b64decode(self.ask("pixels")), "raw", "BGR;16")
