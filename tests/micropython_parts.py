"""Stands in for CircuitPython's modules, and then runs on_micropython.py, as spit.script.

usage: micropython_parts.py RULES, from the top of a drive
"""

import builtins
import gc
import io
import sys

import micropython


class Bag:
    def __init__(self, **things):
        for name, thing in things.items():
            setattr(self, name, thing)


if sys.implementation.name == "micropython":
    sys.modules["__future__"] = Bag(annotations=None)  # CircuitPython has it built in
    import deflate

    sys.modules["zlib"] = Bag(decompress=lambda data: deflate.DeflateIO(io.BytesIO(data)).read())
    lock, unlock = micropython.heap_lock, micropython.heap_unlock
else:
    lock = unlock = gc.mem_free = gc.mem_alloc = lambda: 0

    class File(io.FileIO):
        def readinto(self, buffer, most=None):
            return super().readinto(buffer if most is None else buffer[:most])

    builtins.open = File

reasons = Bag(WATCHDOG=1, UNKNOWN=2)
sys.modules["microcontroller"] = Bag(
    nvm=bytearray(b"\xff" * 4096), watchdog=None, ResetReason=reasons, cpu=Bag(reset_reason=0)
)
sys.modules["keypad"] = Bag(Event=lambda: Bag(key_number=0, pressed=False, timestamp=0))
sys.modules["supervisor"], sys.modules["watchdog"] = Bag(ticks_ms=None), Bag(WatchDogMode=None)

sys.modules["board"] = sys.modules["analogio"] = sys.modules["digitalio"] = Bag(AnalogIn=0, DigitalInOut=0)
sleepers, real_open = [], open
sys.modules["time"] = Bag(sleep=lambda seconds: sleepers[-1].sleep(seconds))
builtins.open = lambda path, mode: real_open("." + path, mode)

from spit.script import main  # noqa: E402

main(sys.argv[1], sleepers, lock, unlock)
