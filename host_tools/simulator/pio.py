"""What the PIO's player takes from an RP2040 or RP2350. Only the emulator runs the program itself."""

from __future__ import annotations

import errno
from types import SimpleNamespace as Module
from typing import TYPE_CHECKING, Any

from host_tools.boards.glass import messages
from host_tools.boards.hardware import HARDWARE
from host_tools.packing import pio
from host_tools.simulator.parts import Pin, claim, release

if TYPE_CHECKING:
    from host_tools.simulator.machine import Machine

FIFO = 8  # a write of more bytes than this goes by DMA


class UlabArray:
    """As much of ulab's array as colours glyphs."""

    def __init__(self, words: memoryview) -> None:
        self._words = words

    def __getitem__(self, part: slice) -> UlabArray:
        return UlabArray(self._words[part])

    def __eq__(self, value: object) -> Any:  # noqa: ANN401
        return [at for at, word in enumerate(self._words) if word == value]

    def __setitem__(self, places: list[int] | slice, value: int) -> None:
        for at in range(len(self._words))[places] if isinstance(places, slice) else places:
            self._words[at] = value


def built_in(machine: Machine, pins: Module) -> dict[str, Any]:
    board, known = machine.board, HARDWARE.get(machine.board.runs_on[0])

    selects: list[Pin] = []  # the pin after DC, if the state machine has that too

    def write(stream: bytes, *, end: int | None = None) -> None:
        if board.cs and not selects and getattr(pins, board.cs).driven is not False:
            raise ValueError("the panel is not selected")
        if not machine.has_free_dma and len(stream[:end]) > FIFO:
            raise OSError(errno.EIO, "Input/output error")
        for command, data in messages(bytes(stream[:end])):
            machine.glass.send(command, data)

    def state_machine(program: bytes, frequency: int, **given: Any) -> Module:  # noqa: ANN401
        wires: list[Pin] = [given[f"first_{use}_pin"] for use in ("sideset", "out", "set")]
        if not machine.has_free_pio:
            raise RuntimeError("All state machines in use")
        selects[:] = [getattr(pins, f"GP{int(board.dc[2:]) + 1}")] if given["set_pin_count"] == 2 else []
        wires += selects
        claim(*wires)
        if [pin.name for pin in wires] != [board.sck, board.mosi, board.dc, board.cs][: len(wires)]:
            raise ValueError("the panel is not wired to these pins")
        if not board.cs and (program, given["initial_sideset_pin_state"]) != (pio.assembled(1), 1):
            raise ValueError("a panel with no chip select needs SPI mode 3")
        machine.spi_hz = frequency // 2
        return Module(write=write, txstall=True, deinit=lambda: release(*wires))

    numpy = Module(
        uint16="H",
        array=lambda values, dtype: values[0],
        frombuffer=lambda buffer, dtype: UlabArray(buffer.cast(dtype)),
    )
    has_pio = known and known.chip.startswith("RP2")
    return {"rp2pio": Module(StateMachine=state_machine), "ulab": Module(numpy=numpy)} if has_pio else {}
