"""Lays the board out with KiCad's own Python module."""

import os
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import pcbnew
import wx

from hardware.generator import design, legend, routes, schematic
from hardware.generator.design import PAGE_CENTRE, Part, Point
from spit.boards import Board

LIBRARIES = Path(os.environ.get("KICAD9_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))
HOLE = "MountingHole:MountingHole_3.2mm_M3"
STITCH_MM = 7.62
mm = pcbnew.FromMM
wx.Log.SetLogLevel(wx.LOG_Warning)  # or each board that is loaded brings a dozen debugging lines


def point(at: Point) -> Any:  # noqa: ANN401 (pcbnew has no types)
    return pcbnew.VECTOR2I(*(round((a + b) * 1000) * 1000 for a, b in zip(at, PAGE_CENTRE, strict=True)))


class Layout:
    def __init__(self, path: Path) -> None:
        self.path = str(path)
        self.pcb = pcbnew.LoadBoard(self.path) if path.exists() else pcbnew.BOARD()

    def save(self) -> None:
        pcbnew.SaveBoard(self.path, self.pcb, True)

    def net(self, name: str) -> object:
        name = name if name.startswith("unconnected") else "/" + name  # as the schematic's labels name them
        if not self.pcb.FindNet(name):
            self.pcb.Add(pcbnew.NETINFO_ITEM(self.pcb, name))
        return self.pcb.FindNet(name)

    def pads(self, ref: str, number: int) -> list[Point]:
        pads = self.pcb.FindFootprintByReference(ref).Pads()
        found = [pcbnew.ToMM(pad.GetPosition()) for pad in pads if pad.GetNumber() == str(number)]
        return [(round(x - PAGE_CENTRE[0], 3), round(y - PAGE_CENTRE[1], 3)) for x, y in found]

    def place(self, part: Part) -> None:
        library, name = part.footprint.split(":")
        footprint = pcbnew.FootprintLoad(str(LIBRARIES / f"{library}.pretty"), name)
        footprint.SetFPID(pcbnew.LIB_ID(library, name))
        footprint.SetReference(part.ref)
        footprint.SetValue(part.value)
        footprint.Reference().SetVisible(False)  # the legend names each part where there is room
        self.pcb.Add(footprint)
        if part.underneath:
            footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_LEFT_RIGHT)
        footprint.Rotate(footprint.GetPosition(), pcbnew.EDA_ANGLE(part.turn, pcbnew.DEGREES_T))
        pins = [pad for pad in footprint.Pads() if pad.GetNumber()]
        places = [tuple(pad.GetPosition()) for pad in pins] or [(0, 0)]
        middle = pcbnew.VECTOR2I(*(sum(axis) // len(places) for axis in zip(*places, strict=True)))
        footprint.Move(point(part.at) - middle)
        if pins:
            footprint.SetPath(pcbnew.KIID_PATH("/" + schematic.identity(part.ref)))
            footprint.SetExcludedFromBOM(False)
        else:
            footprint.SetBoardOnly(True)
        for pad in pins:
            number = int(pad.GetNumber())
            spare = f"unconnected-({part.ref}-{design.pin_names(part)[number]}-Pad{number})"
            pad.SetNet(self.net(part.nets.get(number, spare)))

    def track(self, track: routes.Track) -> None:
        for start, end in pairwise(map(point, track.path)):
            if start != end:
                segment = pcbnew.PCB_TRACK(self.pcb)
                segment.SetStart(start)
                segment.SetEnd(end)
                segment.SetWidth(mm(track.width))
                segment.SetLayer(pcbnew.B_Cu if track.underneath else pcbnew.F_Cu)
                segment.SetNet(self.net(track.net))
                self.pcb.Add(segment)
        if track.ends_in_via:
            self.via(track.net, track.path[-1])

    def via(self, net: str, at: Point) -> None:
        via = pcbnew.PCB_VIA(self.pcb)
        via.SetPosition(point(at))
        via.SetWidth(mm(0.8))
        via.SetDrill(mm(0.4))
        via.SetNet(self.net(net))
        self.pcb.Add(via)

    def shape(self, kind: int, layer: int, *points: Point) -> None:
        shape = pcbnew.PCB_SHAPE(self.pcb, kind)
        if kind == pcbnew.SHAPE_T_ARC:
            shape.SetArcGeometry(*map(point, points))
        else:
            shape.SetStart(point(points[0]))
            shape.SetEnd(point(points[1]))
        shape.SetLayer(layer)
        shape.SetWidth(mm(0.15))
        self.pcb.Add(shape)

    def edge(self) -> None:
        x, y, radius = design.BOARD_SIZE[0] / 2, design.BOARD_SIZE[1] / 2, design.BOARD_CORNER
        inset = radius * (1 - 0.5**0.5)
        for side in 1, -1:
            for ends in (
                ((radius - x, side * y), (x - radius, side * y)),
                ((side * x, radius - y), (side * x, y - radius)),
            ):
                self.shape(pcbnew.SHAPE_T_SEGMENT, pcbnew.Edge_Cuts, *ends)
        for across, down in product((1, -1), repeat=2):
            arc = (x - radius, y), (x - inset, y - inset), (x, y - radius)
            self.shape(pcbnew.SHAPE_T_ARC, pcbnew.Edge_Cuts, *((a * across, b * down) for a, b in arc))

    def write(self, words: legend.Words) -> None:
        text = pcbnew.PCB_TEXT(self.pcb)
        text.SetText(words.text)
        text.SetPosition(point(words.at))
        text.SetTextSize(pcbnew.VECTOR2I(mm(words.size), mm(words.size)))
        text.SetTextThickness(mm(max(0.15, words.size / 7)))
        text.SetTextAngleDegrees(words.turn)
        text.SetLayer(pcbnew.B_SilkS if words.underneath else pcbnew.F_SilkS)
        text.SetMirrored(words.underneath)
        self.pcb.Add(text)

    def ground(self, layer: int) -> None:
        zone = pcbnew.ZONE(self.pcb)
        zone.SetLayer(layer)
        zone.SetNet(self.net("GND"))
        zone.SetLocalClearance(mm(0.3))
        zone.SetMinThickness(mm(0.25))
        zone.SetThermalReliefGap(mm(0.4))  # thin spokes, so that a small iron can heat a ground pin
        zone.SetThermalReliefSpokeWidth(mm(0.4))
        zone.Outline().NewOutline()
        for across, down in (1, 1), (1, -1), (-1, -1), (-1, 1):
            corner = point((across * design.BOARD_SIZE[0] / 2, down * design.BOARD_SIZE[1] / 2))
            zone.Outline().Append(corner.x, corner.y)
        self.pcb.Add(zone)

    def pour(self) -> None:
        pcbnew.ZONE_FILLER(self.pcb).Fill(self.pcb.Zones())

    def stitch(self) -> None:
        """Joins the two pours at each point of a grid that is well inside both, and clear of the legend."""
        pours = [zone.GetFilledPolysList(zone.GetFirstLayer()) for zone in self.pcb.Zones()]
        texts = [item for item in self.pcb.GetDrawings() if isinstance(item, pcbnew.PCB_TEXT)]
        for column, row in product(range(-7, 8), range(-3, 4)):
            x, y = column * STITCH_MM, row * STITCH_MM
            around = [point((x + a, y + b)) for a, b in product((-0.6, 0, 0.6), repeat=2)]
            lettered = any(text.GetBoundingBox().Contains(at) for text in texts for at in around)
            if not lettered and all(pour.Contains(at) for pour in pours for at in around):
                self.via("GND", (x, y))


def lay_out(board: Board, path: Path) -> None:
    pcbnew.KIID.SeedGenerator(1)  # so that a rebuild gives the same file
    path.unlink(missing_ok=True)
    layout = Layout(path)
    layout.pcb.GetDesignSettings().SetAuxOrigin(point((0, 0)))
    layout.pcb.GetTitleBlock().SetRevision(design.REVISION)
    layout.edge()
    for part in design.parts(board):
        layout.place(part)
    for number, at in enumerate(design.PANEL_SCREWS + design.CASE_SCREWS, 1):
        layout.place(Part(f"H{number}", "M3", HOLE, at, 0, False, {}))
    for track in routes.tracks(board, layout.pads):
        layout.track(track)
    for words in legend.words(board):
        layout.write(words)
    for start, end, underneath in legend.outlines():
        layout.shape(pcbnew.SHAPE_T_RECT, pcbnew.B_SilkS if underneath else pcbnew.F_SilkS, start, end)
    for layer in pcbnew.F_Cu, pcbnew.B_Cu:
        layout.ground(layer)
    layout.save()
    layout = Layout(path)  # KiCad pours only a board that it has loaded
    layout.pour()
    layout.stitch()
    layout.pour()
    layout.save()
