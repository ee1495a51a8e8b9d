"""Joins the firmware's modules into a core and a few overlays. docs/linking.md explains it.

The passes run in the order below, each on the trees that the one before has left.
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
