"""The battery's level, in a corner of each end. It is loaded only when there is one to show."""

from __future__ import annotations

from micropython import const

from spit.screens.colours import GOLD, MINT, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.ends import Ends

_EMPTY = const(0xFF5848)


def draw(ends: Ends, bars: int) -> None:
    panel, dot = ends.panel, max(1, ends.text.height // 9)
    x, y, ink = 3 * dot, ends.top + 3 * dot, (_EMPTY, GOLD, MINT)[min(bars, 2)]
    ends.to_all()
    panel.fill_all([(x, y, 15 * dot, 8 * dot), (x + 15 * dot, y + 2 * dot, dot, 4 * dot)], ink)
    panel.fill(x + dot, y + dot, 13 * dot, 6 * dot, SHADE)
    for bar in range(bars):
        panel.fill(x + (2 + 3 * bar) * dot, y + 2 * dot, 2 * dot, 4 * dot, ink)
    panel.both_ends = False
