"""Finds what a finger is on, among the targets that the scene gives."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.scenes.scene import Target


def target_at(app: App, x: int, y: int, least: int) -> Target | None:
    """For a point of the glass. A target that is smaller than `least` pixels reaches that far."""
    layout, best, nearest = app.panel.layout, None, 0
    for target in app.scene.targets():
        far = (app.seating.turn + 2 * target.seat) & 2
        across, down = (layout.width - 1 - x, layout.height - 1 - y) if far else (x, y)
        left, top, width, height = target.box
        off_x, off_y = abs(2 * (across - left) - width), abs(2 * (down - top) - height)
        if off_x > max(width, least) or off_y > max(height, least):
            continue
        beyond = max(0, off_x - width) + max(0, off_y - height)
        is_small = width * height * 8 < layout.width * layout.height
        if best is None or (is_small and beyond < nearest):
            best, nearest = target, beyond
    return best
