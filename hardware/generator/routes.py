"""Every track, by rule. A signal leaves the Pico underneath, and comes up into a lane of its own on top."""

from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from math import copysign, dist
from typing import NamedTuple

from hardware.generator import design
from hardware.generator.design import PICO_ROWS, PITCH, Part, Point
from host_tools.workshop.drawings.pins import NUMBERS
from spit.boards import Board

SIGNAL_MM, POWER_MM = 0.3, 1.0
PANEL_LANE, SUPPLY_LANE, KEY_LANE, LANE_MM = 11.4, 18.6, 21.4, 1.0
INSIDE_SPACERS = 38.45  # tracks that go beyond the panel's spacers pass them at this x, or nearer the middle

Pads = Callable[[str, int], list[Point]]  # where a part's pin is. A push switch has two of each


class Track(NamedTuple):
    net: str
    path: list[Point]
    underneath: bool = False
    width: float = SIGNAL_MM
    ends_in_via: bool = False


def tracks(board: Board, pads: Pads) -> list[Track]:
    """Ground is poured on both sides."""
    found = [*_panel(board, pads), *_power(pads), *_across_pico(board, pads)]
    for side in 1, -1:
        found += _keys([key for key in design.keys(board) if key.at[1] * side > 0], side, pads)
    return found


def _pico(pads: Pads, name: str) -> Point:
    return pads("U1", NUMBERS[name])[0]


def _mitred(*corners: Point, cut: float = 1.2) -> list[Point]:
    """Turns each right angle into two of 45 degrees."""
    path = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        step = min(cut, dist(before, corner) / 2, dist(corner, after) / 2)
        for x, y in before, after:
            share = step / dist((x, y), corner)
            path.append((corner[0] + (x - corner[0]) * share, corner[1] + (y - corner[1]) * share))
    return [*path, corners[-1]]


def _panel(board: Board, pads: Pads) -> Iterator[Track]:
    for lane, (number, net) in enumerate(sorted(design.panel_lines(board).items(), reverse=True)):
        start, end = _pico(pads, net), pads("J1", number)[0]
        y, bend = PANEL_LANE + lane * LANE_MM, lane * LANE_MM / 2 - 6
        yield Track(net, [start, (start[0], y)], True, ends_in_via=True)
        yield Track(net, [(start[0], y), (bend, y), (bend + y - end[1], end[1]), end])


def _power(pads: Pads) -> Iterator[Track]:
    (x, y), end = _pico(pads, "3V3"), pads("J1", 1)[0]
    shelf, fall = y + 3.2, SUPPLY_LANE - y - 3.2
    supply = [(x, y), (x, shelf - 1.2), (x + 1.2, shelf), (-INSIDE_SPACERS, shelf)]
    supply += [(fall - INSIDE_SPACERS, SUPPLY_LANE), (-2, SUPPLY_LANE), (SUPPLY_LANE - end[1] - 2, end[1])]
    yield Track("3V3", [*supply, end], width=POWER_MM)
    yield Track("3V3", [end, pads("R1", 1)[0]], width=POWER_MM)
    yield Track("LAMP", [pads("R1", 2)[0], pads("D2", 2)[0]])
    yield Track("CELLS", [pads("BT1", 1)[0], pads("SW16", 2)[0]], True, POWER_MM)
    on, anode = pads("SW16", 1)[0], pads("D1", 2)[0]
    yield Track("SWITCHED", [on, (anode[0] - (anode[1] - on[1]), on[1]), anode], width=POWER_MM)
    (x, y), vsys = pads("D1", 1)[0], _pico(pads, "VSYS")
    row = vsys[1] + 2.5
    path = [(x, y), (x - (y - row), row), (vsys[0] + 1, row), (vsys[0], row - 1), vsys]
    yield Track("VSYS", path, width=POWER_MM)


def _across_pico(board: Board, pads: Pads) -> Iterator[Track]:
    """The piezo and the reset button each lie in line with a gap between two of the Pico's pins."""
    for net, ref, y in (board.piezo, "BZ1", 0), ("RUN", "SW15", 3):
        start, legs = _pico(pads, net), sorted(pads(ref, 1), reverse=True)
        yield Track(net, _mitred(start, (start[0], y), (legs[0][0], y), legs[0]) + legs[1:])


def _keys(keys: list[Part], side: int, pads: Pads) -> Iterator[Track]:
    keys = sorted(keys, key=lambda key: _pico(pads, key.nets[1]))
    stubs, legs, drops = {}, {}, {}
    for order, key in enumerate(keys):
        net = key.nets[1]
        x, y = _pico(pads, net)
        stubs[net] = [(x, y)]
        if y * side < 0:  # from the far row: slant under the Pico, and out between the near row's pins
            gap, top = order * PITCH - INSIDE_SPACERS, side * (2 - PICO_ROWS)
            stubs[net] += [(x, top), (gap, top + side * abs(gap - x))]
        legs[net] = sorted(pads(key.ref, 1), key=lambda leg: abs(leg[1]))
        drops[net] = copysign(min(abs(legs[net][0][0]), INSIDE_SPACERS), legs[net][0][0])
        if y * side < 0 and drops[net] == -INSIDE_SPACERS:  # it turns back beneath the others' lanes
            *stub, turn = stubs.pop(net)
            (near, far), row = legs[net], legs[net][0][1] - side * 2.6
            back = _mitred(turn, (turn[0], row), (near[0] + 2.6, row))
            yield Track(net, [*stub, *back, near, far], True)

    # A lane that passes another's turning lies nearer the middle, so that no two cross.
    spans = {net: sorted((stubs[net][-1][0], drops[net])) for net in stubs}
    passing = {net: [n for n, (a, b) in spans.items() if n != net and a <= drops[net] <= b] for net in stubs}
    for lane, net in enumerate(TopologicalSorter(passing).static_order()):
        via = (stubs[net][-1][0], side * (KEY_LANE + lane * LANE_MM))
        near, far = legs[net]
        detour = [(drops[net], near[1])] * (drops[net] != near[0])
        yield Track(net, [*stubs[net], via], True, ends_in_via=True)
        yield Track(net, [*_mitred(via, (drops[net], via[1]), *detour, near), far])
