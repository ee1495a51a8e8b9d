"""Reads `spit.catalogue`: what each number says, and what it is called."""

import ast
import functools
import inspect
from collections.abc import Mapping
from types import ModuleType

from host_tools.plumbing.errors import Failure
from spit.catalogue import Entry, pictures, sounds, words

Table = Mapping[int, tuple[str, ...]]  # by the first of some numbers that follow one another


def entries_of(module: ModuleType) -> dict[str, Entry]:
    """A catalogue module's entries, by their names, such as "words.LEVEL"."""
    found: dict[str, Entry] = {}
    entries = iter(module.CATALOGUE.entries)
    for node in ast.parse(inspect.getsource(module)).body:
        match node:
            case ast.Assign([ast.Name(own)], ast.Call(ast.Name("word" | "banner" | "picture" | "sound"))):
                if (name := f"{module.__name__.rpartition('.')[2]}.{own}") in found:
                    raise Failure(f"The catalogue has {name} twice.")
                found[name] = next(entries)
    if next(entries, None):
        raise Failure(f"{module.__file__} has an entry with no name.")
    return found


PICTURES, SOUNDS = entries_of(pictures), entries_of(sounds)
_SHOWN = PICTURES | entries_of(words)


def _table(kind: str) -> Table:
    return {entry.number: entry.texts for entry in _SHOWN.values() if entry.kind == kind and entry.texts}


WORDS, BANNERS, LETTERED = _table("word"), _table("banner"), _table("picture")
ON_A_BOARD = (WORDS, BANNERS, LETTERED)
BY_TOUCH: Table = {entry.number: (entry.by_touch,) for entry in _SHOWN.values() if entry.by_touch}
SEAT_NAMES = WORDS[words.NAME][:2]
TUNES = [tune for entry in SOUNDS.values() for tune in entry.texts]


def each(*tables: Table) -> dict[int, str]:
    """Every text in these tables, by its own number."""
    return {
        first + at: text
        for table in tables
        for first, texts in table.items()
        for at, text in enumerate(texts)
    }


def said(number: int) -> str:
    return each(*ON_A_BOARD)[number]


@functools.cache
def name_of(number: int) -> str:
    """A word or a picture as the firmware's source has it, such as "words.LEVEL + 2"."""
    first, name = max((entry.number, name) for name, entry in _SHOWN.items() if entry.number <= number)
    return name + f" + {number - first}" * (number > first)
