"""A box is its left, top, width and height."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.panel import Box


def middle_of(box: Box) -> tuple[int, int]:
    return box[0] + box[2] // 2, box[1] + box[3] // 2


def holds(box: Box, x: int, y: int) -> bool:
    return 0 <= x - box[0] < box[2] and 0 <= y - box[1] < box[3]


def grown(box: Box, across: int, down: int) -> Box:
    return box[0] - across, box[1] - down, box[2] + 2 * across, box[3] + 2 * down
