"""Puts constants in place of the catalogue, so that `lean` folds them and a board holds none of its text."""

import ast
from collections.abc import Mapping

from spit import rules
from spit.catalogue import pictures, sounds, words

_RULES = "spit/rules/__init__.py"


def numbered(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Replaces the catalogue's sources with the numbers that this process, which paints the art, uses."""
    constants = {"spit/catalogue/__init__.py": ""}
    if _RULES in sources:
        constants[_RULES] = _worked_out(sources[_RULES])
    for module in pictures, sounds, words:
        lines = [f"{name} = const({value})\n" for name, value in vars(module).items() if type(value) is int]
        constants[module.__name__.replace(".", "/") + ".py"] = "from micropython import const\n" + "".join(
            lines
        )
    return {path: constants[path].encode() if path in constants else sources[path] for path in sources}


def _worked_out(source: bytes) -> str:
    """The rules' entries, and all that follows from them, as plain values on the same lines."""
    lines = source.decode().splitlines()
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(), lineno=first, end_lineno=int(last)):
                value = getattr(rules, name)
                line = f"{name} = const({value})" if isinstance(value, int) else f"{name} = {value!r}"
                lines[first - 1 : last] = [line] + [""] * (last - first)
    return "\n".join(lines) + "\n"
