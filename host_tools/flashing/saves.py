"""Reads and writes a board's saves from its REPL. The game's own `Saves` runs here, on the board's flash."""

from host_tools.backup import BLANK, SAVES_BYTES
from host_tools.flashing import spare
from host_tools.flashing.drive import REPLUG
from host_tools.flashing.repl import Repl
from host_tools.plumbing.errors import Failure
from host_tools.plumbing.terminal import remark
from spit.saves import Saves

NVM = f"__import__('microcontroller').nvm[:{SAVES_BYTES}]"
SECTIONS = range(256)


class _Spare:
    """The saves' spare copy, read by the game's own code on the board."""

    def __init__(self, console: Repl) -> None:
        self._console = console
        self.fault = spare.fault(console)

    def read(self, at: int, buffer: memoryview) -> bool:
        self._console.run(f"copy = bytearray({len(buffer)})")
        if self._console.fetch(f"bytes([read({at}, copy)])", 1) != b"\1":
            return False
        buffer[:] = self._console.fetch("copy", len(buffer))
        return True

    def write(self, blocks: memoryview) -> None:
        """A backup changes nothing."""


class _WritableSpare(_Spare):
    def write(self, blocks: memoryview) -> None:
        self._console.run_with_data(bytes(blocks), "file = write(data, None)\nif file: file.close()")


class _Nvm(bytearray):
    """A copy of the board's `nvm`. Each write goes to the board, once all of it has arrived there."""

    def __init__(self, console: Repl) -> None:
        super().__init__(console.fetch(NVM, SAVES_BYTES))
        self._console = console

    def __setitem__(self, where: slice, content: bytes) -> None:  # type: ignore[override]
        super().__setitem__(where, content)
        self._console.run_with_data(bytes(self), f"{NVM} = data")
        if self._console.fetch(NVM, SAVES_BYTES) != bytes(self):
            raise Failure(f"The board did not keep the saves. {REPLUG}, and run this again.")


def read(console: Repl) -> bytes:
    """Reads the saves as the game would find them, which after a power cut may be in the spare."""
    nvm = bytearray(console.fetch(NVM, SAVES_BYTES))
    saves = _saves(nvm, _Spare(console))
    if saves.from_old_copy and not saves.unreadable:
        remark("The board has lost its saves, so an older copy of them is taken from its drive.")
        saves.start_afresh()
    return bytes(nvm) if any(nvm) else BLANK  # an ESP32's blank is zeros


def write(console: Repl, content: bytes) -> None:
    """Replaces the board's saves. A power cut leaves the old ones or the new."""
    wanted, saves = _saves(bytearray(content), None), _saves(_Nvm(console), _WritableSpare(console))
    saves.put({section: wanted.get(section) for section in SECTIONS})
    if saves.unreadable or saves.from_old_copy:
        saves.start_afresh()


def _saves(nvm: bytearray, copy: _Spare | None) -> Saves:
    return Saves(nvm, False, memoryview(bytearray(SAVES_BYTES)), copy)  # type: ignore[arg-type]
