"""Loads a module when it is wanted, and frees it when it is not. Nothing else touches `sys.modules`."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# A line has a module's name, the file that it is in, and for a scene the others that it imports. The line for
# * has the app's. The linker writes these. Unlinked, a scene's line is added when it is first entered.
# It is one string because that takes the least heap.
_links = "\n"
_resident: list[str] = []


def load(name: str) -> ModuleType:
    """Imports one of several alternatives, such as "games.speed", so that the others take no memory."""
    return __import__("spit." + (_files_of(name) or [name])[0], None, None, ("__name__",))


def settle() -> None:
    """What is loaded by now stays for good. Before this nothing is freed, as suits a host with room."""
    _resident[:] = _files_of("*") or loaded()


def swap_to(name: str) -> ModuleType:
    """Loads this module, having freed all that it does not import."""
    global _links
    free(name)
    module = load(name)
    if _resident and not _files_of(name):
        _links += " ".join([name, name] + [other for other in loaded() if other not in _resident]) + "\n"
    return module


def free(but: str = "*") -> None:
    kept = _resident + _files_of(but)
    unload([name for name in loaded() if name not in kept])


def unload(names: list[str]) -> None:
    """Frees these modules, which nothing may still be using."""
    if _resident and names:
        for name in names:
            package, _, last = ("spit." + name).rpartition(".")
            del sys.modules["spit." + name]
            if package in sys.modules:
                delattr(sys.modules[package], last)
        gc.collect()


def _files_of(name: str) -> list[str]:
    at = _links.find("\n" + name + " ")
    return _links[at : _links.find("\n", at + 1)].split()[1:] if at >= 0 else []


def loaded() -> list[str]:
    return [name[len("spit.") :] for name in sys.modules if name.startswith("spit.")]
