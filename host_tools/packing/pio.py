"""Assembles the program with which a PIO drives the panel."""

import functools
import struct
from importlib.resources import files as installed

import adafruit_pioasm


def files() -> dict[str, bytes]:
    return {"spit/player.bin": assembled(0) + assembled(1)}


@functools.cache
def assembled(idle: int) -> bytes:
    """The program's bytes, for a clock that rests at this level."""
    source = installed("spit").joinpath("hardware/player.pio").read_text("utf-8")
    words = adafruit_pioasm.assemble(source.replace("IDLE", str(idle)))
    return struct.pack(f"<{len(words)}H", *words)
