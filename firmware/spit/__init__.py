"""Spit, the card game, for two people and one CircuitPython handheld."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import ModuleType

VERSION = "1.0.0"


class Problem(Exception):
    """Something that the maker has to put right. Its text says what."""


def load(package: str, name: str) -> ModuleType:
    """Imports one of several alternatives, so that the others take no memory."""
    return __import__(f"spit.{package}.{name}", None, None, ("__name__",))


def unload(names: Iterable[str]) -> None:
    """Frees the memory of modules that nothing refers to any more."""
    for name in names:
        package, _, last = name.rpartition(".")
        del sys.modules[name]
        if package in sys.modules:
            delattr(sys.modules[package], last)
    gc.collect()
