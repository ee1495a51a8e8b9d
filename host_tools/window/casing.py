"""Where a device's parts go in its picture, in the panel's pixels from the panel's centre.

The panel matters most, so each group of buttons keeps its shape but is drawn small and close to it.
"""

import itertools
import math
from dataclasses import dataclass

from host_tools.window.seating import WindowSeating, turned
from spit.play.roles import LEFT

PITCH = 0.1  # from one cap to the next, as a share of the panel's long side
FAR_PITCH = 0.04  # for the other seat's buttons
BEZEL = 0.018
RIM = 0.022


@dataclass(frozen=True)
class Cap:
    button: int
    x: float
    y: float
    size: float
    near: bool  # whether it is the viewer's own


class Casing:
    def __init__(self, seating: WindowSeating, seat: int) -> None:
        board = seating.board
        self.seat, self.turn = seat, seating.turn(seat)
        self.panel = board.glass[::-1] if (board.upright + self.turn) & 1 else board.glass
        self.unit = max(board.glass)
        self.bezel = BEZEL * self.unit
        groups: dict[tuple[int, bool], dict[int, tuple[float, float]]] = {}
        for at, button in enumerate(board.buttons):
            place = turned(button.x, button.y, self.turn)
            beyond = [abs(place[axis]) - self.panel[axis] * board.pixel_mm / 2 for axis in range(2)]
            axis = beyond.index(max(beyond))
            groups.setdefault((axis, place[axis] > 0), {})[at] = place
        self.caps = [cap for side, places in groups.items() for cap in self._group(seating, *side, places)]

    def _group(
        self, seating: WindowSeating, out: int, after: bool, places: dict[int, tuple[float, float]]
    ) -> list[Cap]:
        """The buttons on one side. `out` is the axis that leads from the panel to them."""
        near = any(seating.owns(self.seat, at) for at in places)
        pitch, way = self.unit * (PITCH if near else FAR_PITCH), 1 if after else -1
        pairs = itertools.combinations(places.values(), 2)
        zoom = spread = pitch / min((math.dist(*pair) for pair in pairs), default=1)
        alongs = [place[1 - out] for place in places.values()]
        piles = [place[1 - out] for at, place in places.items() if seating.board.buttons[at].role < LEFT]
        if piles and max(piles) > min(piles):  # each button goes under its pile
            spread = self.panel[1 - out] * 4 / 5 / (max(piles) - min(piles))
        innermost = min(way * place[out] for place in places.values())
        start = self.panel[out] / 2 + self.bezel + RIM * self.unit * 0.6 + pitch * 0.45
        caps = []
        for at, place in places.items():
            outwards = way * (start + (way * place[out] - innermost) * zoom)
            along = (place[1 - out] - (max(alongs) + min(alongs)) / 2) * spread
            if piles:  # buttons at the ends of the row come in, to leave the panel more of the window
                reach = self.panel[1 - out] / 2 + self.bezel
                along = max(-reach, min(reach, along))
            x, y = (along, outwards) if out else (outwards, along)
            caps.append(Cap(at, x, y, pitch * 0.9, seating.owns(self.seat, at)))
        return caps


def body_of(casings: list[Casing]) -> tuple[float, float, float, float]:
    """Left, top, width and height of a body that holds any of these, so that their panels line up."""
    caps, first = [cap for casing in casings for cap in casing.caps], casings[0]
    width, height = (side / 2 + first.bezel for side in first.panel)
    xs = [-width, width, *(cap.x + way * cap.size / 2 for cap in caps for way in (-1, 1))]
    ys = [-height, height, *(cap.y + way * cap.size / 2 for cap in caps for way in (-1, 1))]
    rim = RIM * first.unit
    return min(xs) - rim, min(ys) - rim, max(xs) - min(xs) + 2 * rim, max(ys) - min(ys) + 2 * rim
