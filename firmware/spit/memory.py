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
    return sys.modules.get("spit." + name) or __import__(
        "spit." + (_files_of(name) or [name])[0], None, None, ("__name__",)
    )


def settle() -> None:
    """Keeps all that is loaded by now for good. Until this is called, nothing is ever freed."""
    _resident[:] = _files_of("*") or loaded()


def swap_to(name: str, finished: list[object]) -> ModuleType:
    """Loads this module, having unloaded all that it does not import."""
    global _links
    keep_only(_files_of(name), finished)
    module = load(name)
    if _resident and not _files_of(name):
        _links += " ".join([name, name] + _temporary([])) + "\n"
    return module


def keep_only(names: list[str], finished: list[object]) -> None:
    """Unloads every module but these and the permanent ones. Their functions must never run again.

    Each is emptied, with its classes and the `finished` objects. Otherwise one stale word on the processor's
    stack could hold on to them all. Modules go first, which makes the room that it takes to read the others.
    """
    others = _temporary(names)
    if others:
        for things in [_clear(_forget(name)) for name in others] + [finished]:
            while things:
                _empty(things.pop())
        gc.collect()


def _clear(module: ModuleType) -> list[object]:
    """Removes its globals, and returns the classes that it made."""
    names, own = module.__dict__, module.__name__
    made: list[object] = [
        each for each in names.values() if type(each) is type and getattr(each, "__module__", "") == own
    ]
    names.clear()
    return made


def _empty(thing: object) -> None:
    """Drops a class's methods, or all of an object's attributes."""
    try:
        for name, member in thing.__dict__.items() if thing else ():
            if callable(member) or type(thing) is not type:
                setattr(thing, name, None)
    except MemoryError:  # a board copies them to list them. This is only a precaution, so it must not crash
        pass


def free() -> None:
    """Forgets every module that is not permanent. One that is still in use goes on working."""
    for name in _temporary([]):
        _forget(name)
    gc.collect()


def _temporary(but: list[str]) -> list[str]:
    return [name for name in loaded() if name not in _resident and name not in but] if _resident else []


def _forget(name: str) -> ModuleType:
    package, _, last = ("spit." + name).rpartition(".")
    if package in sys.modules:
        delattr(sys.modules[package], last)
    return sys.modules.pop("spit." + name)


def _files_of(name: str) -> list[str]:
    at = _links.find("\n" + name + " ")
    return _links[at : _links.find("\n", at + 1)].split()[1:] if at >= 0 else []


def loaded() -> list[str]:
    return [name[len("spit.") :] for name in sys.modules if name.startswith("spit.")]
