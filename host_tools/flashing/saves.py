"""Reads and writes a board's saves from its REPL. The game's own `Saves` runs here, on the board's flash."""

from host_tools.backup import SAVES_BYTES
from host_tools.errors import Failure
from host_tools.flashing import spare
from host_tools.flashing.drive import REPLUG
from host_tools.flashing.repl import Raised, Repl
from host_tools.packing.spare import COPY, COPY_AT, FILE_BYTES
from spit.saves import Saves

NVM = f"__import__('microcontroller').nvm[:{SAVES_BYTES}]"
SECTIONS = range(256)
READ_SPARE = f"""\
def spare(at, size):
    with open("/{COPY}", "rb") as file:
        file.seek({COPY_AT} + at)
        return (file.read(size) + bytes(size))[:size]
"""
WRITE_SPARE = f"""\
if copy:
    copy.seek({COPY_AT})
    copy.write(data)
    os.sync()
"""


class _Spare:
    def __init__(self, console: Repl) -> None:
        self._console = console
        console.with_bytes(b"", READ_SPARE)

    def read(self, at: int, buffer: memoryview) -> bool:
        try:
            buffer[:] = self._console.fetch(f"spare({at}, {len(buffer)})", len(buffer))
        except Raised:
            return False
        return True

    def write(self, blocks: memoryview) -> None:
        """A backup changes nothing."""


class _WritableSpare(_Spare):
    def __init__(self, console: Repl) -> None:
        super().__init__(console)
        console.with_bytes(spare.board_code(), f"exec(data)\ncopy = opened('/{COPY}', {FILE_BYTES})")

    def write(self, blocks: memoryview) -> None:
        self._console.with_bytes(bytes(blocks), WRITE_SPARE)


class _Nvm(bytearray):
    """Each write goes to the board, once all of it has arrived there."""

    def __init__(self, console: Repl) -> None:
        super().__init__(console.fetch(NVM, SAVES_BYTES))
        self._console = console

    def __setitem__(self, where: slice, content: bytes) -> None:  # type: ignore[override]
        super().__setitem__(where, content)
        self._console.with_bytes(bytes(self), f"{NVM} = data")
        if self._console.fetch(NVM, SAVES_BYTES) != bytes(self):
            raise Failure(f"The board did not keep the saves. {REPLUG}, and run this again.")


def read(console: Repl) -> bytes:
    """As the game would find them, which after a power cut may be in the spare."""
    nvm = bytearray(console.fetch(NVM, SAVES_BYTES))
    _saves(nvm, _Spare(console))
    return bytes(nvm)


def write(console: Repl, content: bytes) -> None:
    """A power cut leaves the old saves or the new."""
    wanted, saves = _saves(bytearray(content), None), _saves(_Nvm(console), _WritableSpare(console))
    saves.put({section: wanted.get(section) for section in SECTIONS})
    if saves.unreadable:
        saves.start_afresh()


def _saves(nvm: bytearray, copy: _Spare | None) -> Saves:
    return Saves(nvm, False, memoryview(bytearray(SAVES_BYTES)), copy)  # type: ignore[arg-type]
