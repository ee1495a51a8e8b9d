"""Compares the files in `hardware/` with a board file. `make test` runs this, with no KiCad."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import dist
from pathlib import Path
from statistics import fmean
from zipfile import ZipFile

from hardware.generator import design, reading
from hardware.generator.design import NAME, Point
from hardware.generator.reading import Pad
from host_tools.workshop.drawings.pins import NUMBERS, PINS
from spit.boards import Board

USB_REACH = 4  # the most that the Pico's first pin may be from the board's edge


def differences(board: Board, folder: Path) -> list[str]:
    path = folder / "kicad" / f"{NAME}.kicad_pcb"
    pads = list(reading.pads(reading.parse(path.read_text())))
    pins = [pad for pad in pads if pad.number]
    found = [*_wiring(board, pins), *_gerbers(pads, folder), *_lid(board, folder)]
    drawn = reading.schematic_nets(reading.parse(path.with_suffix(".kicad_sch").read_text()))
    if drawn != {(pad.ref, pad.number): pad.net for pad in pins if pad.net}:
        found.append("The schematic's nets are not the board's.")
    return found


def _middle(points: list[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _wiring(board: Board, pins: list[Pad]) -> Iterator[str]:
    net = {(pad.ref, int(pad.number)): pad.net for pad in pins}
    for number, name in PINS.items():
        if net["U1", number] not in ("", name):
            yield f"The Pico's pin {number} is {name}, but is joined to {net['U1', number]}."
    wanted = [("J1", number, pin) for number, pin in design.panel_lines(board).items()]
    wanted += [("J1", 1, "3V3"), ("BZ1", 1, board.piezo), ("SW15", 1, "RUN"), ("D1", 1, "VSYS")]
    places = defaultdict(list)
    for pad in pins:
        places[pad.ref].append(pad.at)
    for button in board.buttons:
        there = [ref for ref, at in places.items() if dist(_middle(at), (button.x, button.y)) < 0.01]
        wanted += [(ref, 1, button.pin) for ref in there]
        if not there:
            yield f"No switch is at {button.x}, {button.y} for {button.pin}."
    for ref, number, pin in wanted:
        if not net[ref, number] == net["U1", NUMBERS[pin]] == pin:
            yield f"Pin {number} of {ref} does not go to {pin}."
        if ref != "D1" and net[ref, 2] != "GND":
            yield f"Pin 2 of {ref} does not go to ground."
    if (net["BT1", 1], net["BT1", 2], net["SW16", 1]) != (net["SW16", 2], "GND", net["D1", 2]):
        yield "The cells do not reach VSYS through the switch and the diode."
    if (net["R1", 1], net["R1", 2], net["D2", 1]) != ("3V3", net["D2", 2], "GND"):
        yield "The lamp is not between 3V3 and ground, behind its resistor."
    if next(pad.at[0] for pad in pins if pad[:2] == ("U1", "1")) > USB_REACH - design.BOARD_SIZE[0] / 2:
        yield "The Pico's USB socket is not at the board's left edge."


def _gerbers(pads: list[Pad], folder: Path) -> Iterator[str]:
    with ZipFile(folder / "gerbers.zip") as archive:
        files = {name.removeprefix(NAME + "-"): archive.read(name).decode() for name in archive.namelist()}
    for layer in "F_Cu.gtl", "B_Cu.gbl":
        if reading.gerber_pads(files[layer]) != {pad[:4] for pad in pads if pad.number}:
            yield f"The pads of {layer} are not the board's."
    holes = reading.drilled(files["PTH.drl"]) | reading.drilled(files["NPTH.drl"])
    if not holes >= {pad.at for pad in pads}:
        yield "The drill files lack a pad's hole."


def openings(stl: bytes) -> list[tuple[Point, Point]]:
    """The middle and the size of each outline on the face that lies on the printer's bed."""
    edges: Counter[frozenset[Point]] = Counter()
    for corners in reading.triangles(stl):
        if all(abs(z) < 0.001 for _, _, z in corners):
            edges.update(map(frozenset, pairwise((x, y) for x, y, _ in [*corners, corners[0]])))
    loops: list[frozenset[Point]] = []
    for edge in (edge for edge, count in edges.items() if count == 1):
        joined = edge.union(*(loop for loop in loops if loop & edge))
        loops = [loop for loop in loops if not loop & edge] + [joined]
    spans = [[(min(axis), max(axis)) for axis in zip(*loop, strict=True)] for loop in loops]
    return [((fmean(xs), fmean(ys)), (xs[1] - xs[0], ys[1] - ys[0])) for xs, ys in spans]


def _lid(board: Board, folder: Path) -> Iterator[str]:
    """Face down, as it is printed, the lid's x and y are the board file's."""
    found = sorted(openings((folder / "case" / "lid.stl").read_bytes()), key=lambda opening: opening[1])[:-1]
    for button in board.buttons:
        if not any(dist(at, (button.x, button.y)) < 0.05 and min(size) > 10 for at, size in found):
            yield f"The lid has no hole for {button.pin}."
    if not any(dist(at, design.LAMP) < 0.1 for at, _ in found):
        yield "The lid has no hole for the lamp."
    depth, width = (pixels * board.pixel_mm for pixels in board.glass)
    if not any(w - 2 * abs(x) > width and d - 2 * abs(y) > depth for (x, y), (w, d) in found):
        yield "The lid's window does not hold the picture."
