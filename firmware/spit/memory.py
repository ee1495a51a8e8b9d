"""Loads a module when it is wanted, and frees it when it is not. Nothing else touches `sys.modules`."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_resident: list[str] = []


def load(name: str) -> ModuleType:
    """Imports one of several alternatives, such as "games.speed", so that the others take no memory."""
    return __import__("spit." + name, None, None, ("__name__",))


def settle(needed_once: tuple[str, ...]) -> None:
    """Frees what only power-on needed. All else that has been loaded by now stays for good."""
    _resident.extend([name for name in sys.modules if name not in needed_once])
    free_all_but(())


def free_all_but(needed: tuple[str, ...]) -> None:
    for name in [name for name in sys.modules if name not in _resident and name not in needed]:
        package, _, last = name.rpartition(".")
        del sys.modules[name]
        if package in sys.modules:
            delattr(sys.modules[package], last)
    gc.collect()
