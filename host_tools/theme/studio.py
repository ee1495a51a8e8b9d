"""Paints in a theme. The painters read colours and words as constants, so a theme has its own copy of them.

That copy is imported over the theme's `colours.py`, which is the very text that the firmware gets, and over
reworded tables. Nothing that the rest of this process has imported is changed.
"""

import builtins
import functools
import importlib.util
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar, cast

from host_tools.art import proof
from host_tools.errors import Failure
from host_tools.languages import Unshowable
from host_tools.theme import PLAIN, Theme, palette
from spit.boards import Board

Art = TypeVar("Art")
Painter = TypeVar("Painter", bound=Callable[..., Any])
COLOURS, WORDS, FACES = "spit.screens.colours", "host_tools.words", "host_tools.art.faces"
COPIED = (COLOURS, WORDS, "host_tools.art", "host_tools.web.art")
# These know no colour or word, so all themes share them and their caches.
SHARED = tuple(f"host_tools.art.{name}" for name in ("lettering", "pieces", "shapes", "strokes"))


def themed(painter: Painter, theme: Theme) -> Painter:
    """That function, as it is in this theme."""
    if theme == PLAIN:
        return painter
    return cast(Painter, getattr(studio_of(theme).module(painter.__module__), painter.__name__))


def painted(painter: Callable[..., Art], theme: Theme, board: Board, *more: object) -> Art:
    try:
        return themed(painter, theme)(board, *more)
    except Unshowable:
        check(theme, board)  # which finds the line to blame
        raise


def check(theme: Theme, board: Board) -> None:
    """Words that cannot be shown are named by their line, in the catalogue or in the theme."""
    if theme == PLAIN or not _fault(theme, board):
        return
    proof.check(board)
    so_far = replace(theme, values=())
    if fault := _fault(so_far, board):
        where = studio_of(so_far).wording.sources.get(fault.text) or f"{theme.language}.po"
        raise Failure(f"{where}: {fault.message}")
    for key, value in theme.values:
        so_far = replace(so_far, values=(*so_far.values, (key, value)))
        if fault := _fault(so_far, board):
            name = so_far.wording()(key.partition(".")[0].title())
            raise theme.mistake(key, f'the name "{name}" is too long. {fault.message}')


def _fault(theme: Theme, board: Board) -> Unshowable | None:
    try:
        themed(proof.check, theme)(board)
    except Unshowable as fault:
        return fault
    return None


class _Studio:
    def __init__(self, theme: Theme) -> None:
        self._theme, self.wording = theme, theme.wording()
        self._modules: dict[str, ModuleType] = {}
        self._builtins = vars(builtins) | {"__import__": self._import}

    def module(self, name: str) -> ModuleType:
        if not _is_copied(name):
            return importlib.import_module(name)
        if name not in self._modules:
            spec = importlib.util.find_spec(name)
            assert spec and spec.origin
            source = Path(spec.origin).read_bytes()
            if name == COLOURS:
                source = palette.rewritten(source, self._theme.colours())
            module = importlib.util.module_from_spec(spec)
            vars(module)["__builtins__"] = self._builtins
            exec(_compiled(source, spec.origin), vars(module))
            if name == WORDS:
                self.wording.reword(module)
            elif name == FACES:
                vars(module)["PHOTOS"] = self._theme.portraits()
            self._modules[name] = module
        return self._modules[name]

    def _import(
        self, name: str, _: object = None, __: object = None, names: Sequence[str] | None = (), level: int = 0
    ) -> ModuleType:
        """For `from name import names`, which is how the painters import each other."""
        usual = builtins.__import__(name, fromlist=names or ())
        if not names:
            return usual
        holder = ModuleType(name)
        for each in names:
            found = getattr(usual, each)
            if isinstance(found, ModuleType):
                setattr(holder, each, self.module(found.__name__))
            else:
                setattr(holder, each, getattr(self.module(name), each))
        return holder


def _is_copied(name: str) -> bool:
    return name not in SHARED and any(f"{name}.".startswith(f"{each}.") for each in COPIED)


studio_of = functools.lru_cache(maxsize=8)(_Studio)


@functools.cache
def _compiled(source: bytes, filename: str) -> CodeType:
    return compile(source, filename, "exec", dont_inherit=True)
