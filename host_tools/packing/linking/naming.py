"""Gives the firmware's functions, classes, attributes, globals and parameters names that CircuitPython has.

A board keeps each new name in its heap for good, and one that is in its flash costs nothing. So each of ours
borrows one that the firmware has no other use for.
"""

import ast
import keyword
import re
from collections import Counter

from host_tools.packing.linking import circuitpython
from host_tools.packing.linking.program import Program, own_name, owner
from host_tools.packing.linking.reflection import attributes_of

_MEANINGFUL = {"const", "micropython", "range", "super", "self"}  # to the compiler
# An error may quote the name of a type, which must not then be taken for one of ours.
_TYPE = re.compile(
    r"[A-Z].*[a-z].*|I2C|SPI|UART|RTC|array|bool|bytearray|bytes|complex|deque|dict|enumerate|filter|float|"
    r"frozenset|int|list|map|match|memoryview|object|property|reversed|set|slice|str|struct_time|tuple|type|zip|"
    r"bound_method|bytecode|closure|coroutine|dict_view|function|generator|iterator|module|ndarray|UUID"
)


def borrow(program: Program) -> dict[str, str]:
    """The new spelling of each name that changes. The commonest choose first, in case there are too few."""
    uses: Counter[str] = Counter()
    ours: set[str] = set()
    quoted: set[str] = set()
    kept = program.fixed | program.texts
    for _, node in program.nodes():
        match node:
            case ast.Attribute(attr=name):
                uses[name] += 1
                quoted.add(name)
            case ast.Name(name) | ast.arg(name):
                uses[own_name(name)] += 1
                if name[0] == "#" or owner(name) in program.modules:
                    ours.add(own_name(name))
                elif owner(name):
                    kept.add(own_name(name))
            case ast.keyword(str(name)):
                kept.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                uses[own_name(name)] += 1
                ours.add(own_name(name))
                quoted.add(own_name(name))
        if isinstance(node, ast.ClassDef):
            ours |= attributes_of(node)
            quoted |= attributes_of(node)
    exported = {name for each in program.modules.values() for name in each.exports}
    taken = kept | uses.keys() | exported | _MEANINGFUL
    in_flash = circuitpython.NAMES | circuitpython.OTHERS
    spare = sorted((name for name in in_flash - taken if not keyword.iskeyword(name)), key=_shortest)
    wanting = [name for name in ours - kept - in_flash if not name.startswith("__")]
    wanting.sort(key=lambda name: (name[0] != "#", -uses[name], name))
    # No error quotes a variable, so any name will do for one. An attribute's must not be a type's, and
    # not that of a string's or a list's method, which a mistake would then call instead of failing.
    choice = [name for name in spare if not (_TYPE.fullmatch(name) or name in circuitpython.BUILT_IN)]
    spellings = dict(zip([name for name in wanting if name in quoted], choice, strict=False))
    lent = set(spellings.values())
    rest = [name for name in spare if name not in lent]
    return spellings | dict(zip([name for name in wanting if name not in quoted], rest, strict=False))


def _shortest(name: str) -> tuple[int, str]:
    return len(name), name
