"""Blinka's displayio, imported without its hunt for the computer's own pins."""

import importlib
import sys
from types import ModuleType
from typing import Any
from unittest import mock

_HARDWARE = ("busio", "digitalio", "microcontroller")
_WANTED = ("displayio", "busdisplay", "fourwire", "bitmaptools", "terminalio")


def _import() -> dict[str, Any]:
    # They are needed only for annotations here, since the bus is a stand-in.
    theirs = {name: sys.modules[name] for name in _HARDWARE if name in sys.modules}  # a test suite's own
    sys.modules.update({name: mock.MagicMock(spec_set=None) for name in _HARDWARE})
    try:
        modules: dict[str, ModuleType] = {name: importlib.import_module(name) for name in _WANTED}
    finally:
        for name in _HARDWARE:
            del sys.modules[name]
        sys.modules.update(theirs)
    modules["displayio"]._stop_background()  # its thread would poll a thousand times a second
    return modules


BLINKA = _import()
