"""Reads KiCad's files, Gerbers and STLs back. It needs none of the tools that made them."""

import json
import re
import struct
from collections.abc import Iterator
from math import cos, radians, sin
from typing import Any, NamedTuple

from hardware.generator.design import PAGE_CENTRE, Point

Node = list[Any]


class Pad(NamedTuple):
    ref: str
    number: str
    net: str  # empty for a spare pin
    at: Point
    underneath: bool  # its part is
    drill: float  # 0 for a surface-mounted one


def parse(text: str) -> Node:
    stack: list[Node] = [[]]
    for token in re.findall(r'"(?:\\.|[^"\\])*"|[()]|[^\s()]+', text):
        if token == "(":
            stack.append([])
        elif token == ")":
            done = stack.pop()
            stack[-1].append(done)
        else:
            stack[-1].append(json.loads(token) if token[0] == '"' else token)
    return list(stack[0][0])


def each(node: Node, kind: str) -> list[Node]:
    return [child for child in node if isinstance(child, list) and child[0] == kind]


def _numbers(node: Node, kind: str) -> list[float]:
    """Padded with 0, which KiCad leaves out."""
    return [float(word) for child in each(node, kind) for word in child[1:]] + [0]


def _reference(node: Node) -> str:
    return str(next(field[2] for field in each(node, "property") if field[1] == "Reference"))


def _net(name: str) -> str:
    return name[1:] if name.startswith("/") else ""


def pads(pcb: Node) -> Iterator[Pad]:
    for footprint in each(pcb, "footprint"):
        x, y, turn = _numbers(footprint, "at")[:3]
        ref, underneath = _reference(footprint), each(footprint, "layer")[0][1] == "B.Cu"
        for pad in each(footprint, "pad"):
            a, b = _numbers(pad, "at")[:2]
            c, s = cos(radians(turn)), sin(radians(turn))
            at = round(x + a * c + b * s - PAGE_CENTRE[0], 3), round(y - a * s + b * c - PAGE_CENTRE[1], 3)
            net = "".join(_net(found[-1]) for found in each(pad, "net"))
            yield Pad(ref, pad[1], net, at, underneath, _numbers(pad, "drill")[0])


def schematic_nets(sheet: Node) -> dict[tuple[str, str], str]:
    """The net of each pin that has a wire. Each wire here is level, and carries a label."""
    nets: dict[Point, str] = {}
    for wire in each(sheet, "wire"):
        ends = sorted((float(x), float(y)) for _, x, y in each(wire, "pts")[0][1:])
        for label in each(sheet, "label"):
            x, y = _numbers(label, "at")[:2]
            if y == ends[0][1] and ends[0][0] <= x <= ends[1][0]:
                nets |= dict.fromkeys(ends, str(label[1]))
    library = {symbol[1]: symbol for symbol in each(each(sheet, "lib_symbols")[0], "symbol")}
    found = {}
    for symbol in each(sheet, "symbol"):
        x, y = _numbers(symbol, "at")[:2]
        for pin in each(each(library[each(symbol, "lib_id")[0][1]], "symbol")[0], "pin"):
            a, b = _numbers(pin, "at")[:2]
            if net := nets.get((round(x + a, 3), round(y - b, 3))):
                found[_reference(symbol), each(pin, "number")[0][1]] = net
    return found


def gerber_pads(text: str) -> set[tuple[str, str, str, Point]]:
    """Each pin's part, number, net and place, from a copper layer."""
    found, pin, net = set(), None, ""
    for line in text.splitlines():
        if line.startswith("%TO.P,"):
            pin = line[6:-2].split(",")
        elif line.startswith("%TO.N,"):
            net = _net(line[6:-2])
        elif line == "%TD*%":
            pin = None
        elif pin and pin[1] and (flash := re.fullmatch(r"X(-?\d+)Y(-?\d+)D03\*", line)):
            found.add((pin[0], pin[1], net, (round(int(flash[1]) / 1e6, 3), round(-int(flash[2]) / 1e6, 3))))
    return found


def drilled(text: str) -> set[Point]:
    return {(float(x), -float(y)) for x, y in re.findall(r"(?m)^X([-\d.]+)Y([-\d.]+)$", text)}


def triangles(stl: bytes) -> list[list[tuple[float, ...]]]:
    return [[facet[3:6], facet[6:9], facet[9:12]] for facet in struct.iter_unpack("<12fH", stl[84:])]
