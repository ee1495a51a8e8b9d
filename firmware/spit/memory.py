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


def swap_to(name: str, finished: tuple[object, ...]) -> ModuleType:
    """Loads this module, having unloaded all that it does not import."""
    global _links
    keep_only(_files_of(name), finished)
    module = load(name)
    if _resident and not _files_of(name):
        _links += " ".join([name, name] + _temporary([])) + "\n"
    return module


def keep_only(names: list[str], finished: tuple[object, ...]) -> None:
    """Unloads every module but these and the permanent ones. Their functions must never run again.

    Each is emptied, with its classes and the `finished` objects. Otherwise one stale word on the processor's
    stack could hold on to them all. Objects go last, since reading their attributes takes some room.
    """
    others = _temporary(names)
    for name in others:
        _empty(_forget(name))
    for thing in finished if others else ():
        for name in thing.__dict__ if thing else ():
            setattr(thing, name, None)
    if others:
        gc.collect()


def _empty(module: ModuleType) -> None:
    names, own = module.__dict__, module.__name__
    classes = [thing for thing in names.values() if type(thing) is type]
    names.clear()
    for each in classes:
        for name, member in each.__dict__.items() if getattr(each, "__module__", "") == own else ():
            if callable(member):
                setattr(each, name, None)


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
