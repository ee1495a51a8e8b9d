"""The pictures of the board, of the finished device, and of the order of assembly."""

from pathlib import Path

import pcbnew
from build123d import Shape
from PIL import Image, ImageDraw, ImageOps

from hardware.generator import case, design, pcb, reading
from hardware.generator.models import BLACK, Model
from hardware.generator.render import Body, Decal, body, draw
from host_tools.art.lettering import Pen, fitted
from host_tools.simulator.machine import Machine
from spit.boards import Board
from spit.screens.colours import CREAM, PILE_COLOURS, SEAT_COLOURS

BASE_COLOUR, PAPER = 0x1C7452, (250, 250, 250)
STEP_SIZE, CAPTION = (520, 400), 44

# Each step's words, whether it is seen from underneath, and what it adds, with how far out each is drawn.
STEPS = [
    ("Underneath: the four small parts", True, {"diode": -9, "reset": -9, "power": -9, "piezo": -9}),
    ("On top: switches, socket and lamp", False, {"switch": 9, "socket": 9, "lamp": 9}),
    ("Underneath: the Pico and the holder", True, {"pico": -14, "holder": -14}),
    ("Four spacers, then the panel", False, {"spacer": 0, "panel": 25, "glass": 25}),
    ("Keys into the lid, then the board", True, {"key": 42, "lid": 80}),
    (
        "Base, cells, door and feet",
        True,
        {"base": -22, "cells": -48, "door": -70, "door screw": -84, "foot": -32},
    ),
]


def _save(picture: Image.Image, path: Path) -> None:
    picture.save(path, quality=88, subsampling=0, optimize=True)


def _side(path: Path, underneath: bool) -> Image.Image:
    """KiCad's own outlines of the copper, the mask's openings and the legend, all as seen from above."""
    layout, fine = pcb.Layout(path), 40  # pixels to a millimetre
    (width, depth), origin = (
        design.BOARD_SIZE,
        pcb.point((-design.BOARD_SIZE[0] / 2, -design.BOARD_SIZE[1] / 2)),
    )
    picture, edge = (Image.new(mode, (width * fine, depth * fine)) for mode in ("RGB", "1"))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, *picture.size), "#0c4228")
    for name, colour in ("Cu", "#1c7444"), ("SilkS", "#ffffff"), ("Mask", "#dcc070"):
        shapes = pcbnew.SHAPE_POLY_SET()
        layout.pcb.ConvertBrdLayerToPolygonalContours(getattr(pcbnew, f"{'FB'[underneath]}_{name}"), shapes)
        shapes.Fracture()
        for outline in map(shapes.Outline, range(shapes.OutlineCount())):
            corners = [outline.CPoint(index) - origin for index in range(outline.PointCount())]
            pen.polygon([(at.x * fine / 1e6, at.y * fine / 1e6) for at in corners], colour)
    for pad in reading.pads(reading.parse(path.read_text())):
        middle = (pad.at[0] + width / 2) * fine, (pad.at[1] + depth / 2) * fine
        pen.circle(middle, pad.drill / 2 * fine, "#202020")
    ImageDraw.Draw(edge).rounded_rectangle((0, 0, *edge.size), design.BOARD_CORNER * fine, 1)
    return Image.composite(picture, Image.new("RGB", edge.size, PAPER), edge).reduce(4)


def _screen() -> Image.Image:
    machine = Machine(design.NAME, {"SPIT_START": "classic", "SPIT_SEED": 7, "SPIT_DEMO": 3})
    machine.run(9000)
    return machine.glass.picture()


def write(board: Board, printed: dict[str, Shape], bought: list[Model], path: Path, folder: Path) -> None:
    top, bottom = _side(path, False), _side(path, True)
    for name, picture in ("top", top), ("underneath", ImageOps.mirror(bottom)):
        ImageOps.expand(picture, 20, PAPER).quantize(48).save(folder / f"board-{name}.png", optimize=True)

    decals = {
        "board": [Decal(top, design.BOARD_SIZE, 1), Decal(bottom, design.BOARD_SIZE, -1)],
        "glass": [Decal(_screen(), case.picture_size(board), 1)],
    }
    bodies = [(m.name, body(m.shape, m.colour, *decals.get(m.name, []))) for m in bought if m.name != "leg"]
    for name, colour in ("lid", CREAM), ("base", BASE_COLOUR), ("door", CREAM):
        bodies.append((name, body(printed[name], colour)))
    for button, shape in zip(board.buttons, case.keys(board, printed).values(), strict=True):
        bodies.append(("key", body(shape, (*PILE_COLOURS, *[SEAT_COLOURS[button.seat]] * 2)[button.role])))
        bodies.append(("key", body(case.at_button(button, case.mark(button.role)), BLACK)))  # as if inked in
    _save(draw([part for name, part in bodies if name != "plug"], (1200, 860), 24, 42), folder / "device.jpg")
    _save(_assembly(bodies), folder / "assembly.jpg")


def _assembly(bodies: list[tuple[str, Body]]) -> Image.Image:
    width, height = STEP_SIZE[0], STEP_SIZE[1] + CAPTION
    sheet, fitted_so_far = Image.new("RGB", (3 * width, 2 * height), PAPER), {"board": 0}
    for index, (words, over, added) in enumerate(STEPS):
        heights = fitted_so_far | added
        shown = [part.raised(heights[name]) for name, part in bodies if name in heights]
        x, y = index % 3 * width, index // 3 * height
        sheet.paste(draw(shown, STEP_SIZE, -24, 45 if index < 4 else 62, over), (x, y + CAPTION))
        sheet.paste((30, 30, 30), (x + 24, y + 18), fitted(f"{index + 1}. {words}", Pen(17, 2), width - 40))
        fitted_so_far |= dict.fromkeys(added, 0)
    return sheet
