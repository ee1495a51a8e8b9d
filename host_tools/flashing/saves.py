"""Reads and writes a board's saves from its REPL. It needs none of the game's modules."""

from host_tools.backup import SAVES_BYTES
from host_tools.errors import Failure
from host_tools.flashing.repl import REPLUG, Repl


def read(console: Repl) -> bytes:
    return console.fetch(f"__import__('microcontroller').nvm[:{SAVES_BYTES}]", SAVES_BYTES)


def write(console: Repl, saves: bytes) -> None:
    """Nothing is written until all of it has arrived, and then in one go."""
    console.with_bytes(saves, f"__import__('microcontroller').nvm[:{SAVES_BYTES}] = data")
    if read(console) != saves:
        raise Failure(f"The board did not keep the saves. {REPLUG}, and run this again.")
