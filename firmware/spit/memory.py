"""Loads a module when it is wanted, and frees it when it is not. Nothing else touches `sys.modules`."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_resident: list[str] = []
# The linker fills in these two. The first has " module=file" for each that has moved, and a last space.
_files = ""
# The modules that each scene imports, with spaces between, and under "" those of the app itself.
# Unlinked, a scene's are noted when it is first entered.
_needs: dict[str, str] = {}


def load(name: str) -> ModuleType:
    """Imports one of several alternatives, such as "games.speed", so that the others take no memory."""
    at = _files.find(" " + name + "=")
    if at >= 0:
        name = _files[at + len(name) + 2 : _files.find(" ", at + 1)]
    return __import__("spit." + name, None, None, ("__name__",))


def settle() -> None:
    """What the app needs stays for good. Until this has run nothing is freed, as suits a host with room."""
    _resident.extend(_needs[""].split() if "" in _needs else sys.modules)
    free()


def swap_to(name: str) -> ModuleType:
    """Loads this module, having freed all that it does not import."""
    free(_needs.get(name, ""))
    module = load(name)
    if name not in _needs:
        _needs[name] = " ".join([other for other in sys.modules if other not in _resident])
    return module


def free(but: str = "") -> None:
    if _resident:
        kept = _resident + but.split()
        for name in [name for name in sys.modules if name not in kept]:
            package, _, last = name.rpartition(".")
            del sys.modules[name]
            if package in sys.modules:
                delattr(sys.modules[package], last)
        gc.collect()
