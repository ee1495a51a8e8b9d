"""Joins the firmware's modules into a core and a few overlays. docs/linking.md explains it.

The passes run in the order below, each on the trees that the one before has left. They refuse:

- `async`, `match`, `**` in a call, `:=` in a comprehension, a metaclass, and `global` directly in a class.
- Imports that are circular, use `*` or come after a call, and modules that `circuitpython` does not list.
  Use `memory.load` with a name that is written out, or `__import__` for a module that only some chips have.
- Assigning to a module's names, passing a module around, or reading a name that its module changes.
- Special names other than `__init__`, `__class__`, a module's `__name__`, and those in `subset._SPECIAL`.
- `globals`, `locals`, `vars`, `dir`, `eval`, `exec`, `compile`, `type` with three arguments, and an
  attribute in a format string.
- `getattr` with a computed name, except on `board`, or at a great cost in heap on `self` or a class.
- Reading an outer name and then hiding it, in a module or a class.

Linked code behaves as its source does, with these exceptions:

- Functions, classes, instances and caught errors print with their borrowed names.
- An unused value made of constants is never worked out, so `unused = 1 // 0` raises nothing.
- Modules that share a file run together, so the top of one may count only on those that it imports.
- A loaded module is its whole file, so misuse of it can go unnoticed.
- To ask if CircuitPython's object has an attribute, use `hasattr`, or read it under `except AttributeError`.
"""

from collections.abc import Mapping

from host_tools.packing.lean import lean_trees
from host_tools.packing.linking import (
    loads,
    merging,
    naming,
    origins,
    overlays,
    reach,
    reflection,
    scopes,
    stubs,
    subset,
)
from host_tools.packing.linking.program import Program
from host_tools.packing.numbering import numbered


def link(firmware: Mapping[str, bytes], others: Mapping[str, bytes]) -> dict[str, bytes]:
    """Takes the sources in `spit/` and the drive's other Python, by path. Returns what replaces the first.

    What is outside the subset that it takes is a SyntaxError, with the file and the line.
    """
    program = Program(lean_trees(numbered(firmware)), others)
    subset.check(program)
    scopes.resolve(program)
    reflection.note_names_in_text(program)
    loads.check_uses(program)
    reach.drop_the_unreached(program)
    stubs.drop_the_replaced(program)
    plan = overlays.plan(program)
    loads.redirect(program, plan)
    spellings = naming.borrow(program)
    return origins.write(merging.merge(program, plan, spellings), spellings)
