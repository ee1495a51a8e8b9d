"""The words and keys on the screen, noted as they are drawn and forgotten as they are covered."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.layout import Layout
    from spit.screens.panel import Box

NO_KEY = -1


def turned(box: Box, far: int, layout: Layout) -> Box:
    """Between the glass's own places and those of whoever sees it from the far end."""
    x, y, width, height = box
    return (layout.width - x - width, layout.height - y - height, width, height) if far else box


def holds(box: Box, inner: Box) -> bool:
    """Whether the middle of `inner` is in it."""
    return 0 <= inner[0] + inner[2] // 2 - box[0] < box[2] and 0 <= inner[1] + inner[3] // 2 - box[1] < box[3]


def grown(box: Box, across: int, down: int) -> Box:
    return box[0] - across, box[1] - down, box[2] + 2 * across, box[3] + 2 * down


def joined(one: Box, other: Box) -> Box:
    x, y = min(one[0], other[0]), min(one[1], other[1])
    right, bottom = max(one[0] + one[2], other[0] + other[2]), max(one[1] + one[3], other[1] + other[3])
    return x, y, right - x, bottom - y


def _is_within(inner: Box, outer: Box) -> bool:
    return joined(inner, outer) == outer


class Note:
    def __init__(self, number: int, text: str, box: Box, far: int, key: int = NO_KEY) -> None:
        self.number, self.text = number, text  # the number is that of its words or its picture, or 0
        self.box, self.far = box, far  # on the glass, and whether it reads from the far end
        self.key = key  # where a handheld would show that button
        self.backed: Box | None = None  # the dark slab that it is written on


class Notes:
    def __init__(self) -> None:
        self.all: list[Note] = []
        self.changes = self.pages = 0  # the second counts the times that all has been wiped
        self._slabs: list[Box] = []

    def add(self, note: Note) -> None:
        for slab in self._slabs:
            if holds(slab, note.box):
                note.backed = slab
        self.all.append(note)
        self.changes += 1

    def paint(self, box: Box, is_a_slab: bool) -> None:
        """A plain box has been drawn. A patch on a slab is part of that slab."""
        self.cover(box)
        self._slabs = [slab for slab in self._slabs if not _is_within(slab, box)]
        if is_a_slab and not any(_is_within(box, slab) for slab in self._slabs):
            self._slabs.append(box)

    def cover(self, box: Box) -> None:
        left = [note for note in self.all if not holds(box, note.box)]
        if len(left) != len(self.all):
            self.all = left
            self.changes += 1
