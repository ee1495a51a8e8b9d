"""Works out the game's colours from the few that a theme gives, and whether they can be told apart."""

import colorsys
import itertools
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from PIL import ImageColor

from spit.screens import colours

Palette = dict[str, Any]  # by the names in `spit.screens.colours`, and with values like theirs
BLACK, WHITE = 0x000000, 0xFFFFFF
READABLE = 3.0  # the least contrast for large words, as WCAG measures it
DISTINCT = 22.0  # the least distance in CIELAB, where 2 can just be seen on a good screen
# Each name reaches so many degrees round the wheel.
_HUES = {
    14: "Red",
    44: "Orange",
    70: "Yellow",
    165: "Green",
    186: "Teal",
    252: "Blue",
    296: "Purple",
    346: "Pink",
}
HUE_NAMES = (*_HUES.values(), "Grey")


def number(colour: str) -> int:
    """Reads "#RRGGBB", or a name that CSS has. Anything else is a ValueError."""
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}|[A-Za-z ]+", colour):
        raise ValueError(colour)
    return int.from_bytes(bytes(ImageColor.getrgb(colour.replace(" ", ""))), "big")


def of(felt: str, backs: str, seats: list[str]) -> Palette:
    """The colours that a theme changes. Each argument is empty if the theme leaves that one alone."""
    found: Palette = {}
    if felt:
        cloth = number(felt)
        dark = _lab(cloth)[0] < 18  # then nothing darker would show on it
        found |= {
            "FELT": cloth,
            "SHADE": _mix(cloth, WHITE, 0.13) if dark else _mix(cloth, BLACK, 0.5),
            "WELL": _mix(cloth, WHITE, 0.06) if dark else _mix(cloth, BLACK, 0.14),
            "OUTLINE": _mix(cloth, WHITE, 0.3 if dark else 0.22),
            "MINT": _mix(cloth, WHITE, 0.72),
        }
    if backs:
        back = number(backs)
        found |= {"WINE": back, "LATTICE": _mix(back, BLACK if _lab(back)[0] > 65 else WHITE, 0.32)}
    if any(seats):
        pairs = zip(seats, colours.SEAT_COLOURS, strict=True)
        found["SEAT_COLOURS"] = tuple(number(given) if given else usual for given, usual in pairs)
    return found


def name_of(colour: str) -> str:
    hue, strength, _ = colorsys.rgb_to_hsv(*_levels(number(colour)))
    name = next((name for end, name in _HUES.items() if 360 * hue < end), "Red")
    return "Grey" if strength < 0.12 else "Pink" if name == "Red" and strength < 0.45 else name


def clashes(palette: Palette, seat_keys: list[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """What is wrong, and the keys that could be to blame, with the likelier first."""
    now = vars(colours) | palette
    felt, shade, back, seats = now["FELT"], now["SHADE"], now["WINE"], now["SEAT_COLOURS"]
    if "FELT" in palette and _contrast(felt, colours.GOLD) < READABLE:
        darker = _towards(felt, BLACK, lambda colour: _contrast(colour, colours.GOLD))
        yield ("felt",), f"the felt is too light for the words on it to be read. Try {darker}."
    for key, seat in zip(seat_keys, seats, strict=True):
        if _contrast(seat, shade) < READABLE:
            lighter = _towards(seat, WHITE, lambda colour: _contrast(colour, shade))
            yield (key, "felt"), f"a seat's {_hex(seat)} is too dark to be read on this felt. Try {lighter}."
    one, other = ((key, "a seat", seat) for key, seat in zip(seat_keys, seats, strict=True))
    cloth, backs, faces = (
        ("felt", "the felt", felt),
        ("backs", "the cards' backs", back),
        ("", "their faces", WHITE),
    )
    pairs = [(other, (one[0], "the other seat", one[2])), (backs, cloth), (backs, faces)]
    pairs += itertools.product((one, other), (cloth, ("", "the cards' faces", WHITE)))
    pairs += [(cloth, ("", "a pile's mark", mark)) for mark in colours.PILE_COLOURS]
    for (key, what, colour), (other_key, other_what, other_colour) in pairs:
        if math.dist(_lab(colour), _lab(other_colour)) < DISTINCT:
            both = f"{what} ({_hex(colour)}) and {other_what} ({_hex(other_colour)})"
            yield (key, other_key), f"{both} are too alike to be told apart."


def _towards(colour: int, end: int, contrast: Callable[[int], float]) -> str:
    mixes = (_mix(colour, end, step / 20) for step in range(20))
    return _hex(next((mix for mix in mixes if contrast(mix) >= READABLE), end))


def _hex(colour: int) -> str:
    return f'"#{colour:06x}"'


def _levels(colour: int) -> bytes:
    return colour.to_bytes(3, "big")


def _mix(colour: int, other: int, share: float) -> int:
    pairs = zip(_levels(colour), _levels(other), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs), "big")


def _xyz(colour: int) -> list[float]:
    """A colour's CIE X, Y and Z, as shares of white's."""
    light = [v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in _levels(colour)]
    rows = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)
    return [sum(weight * v for weight, v in zip(row, light, strict=True)) for row in rows]


def _lab(colour: int) -> tuple[float, float, float]:
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _xyz(colour))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def _contrast(one: int, other: int) -> float:
    darker, lighter = sorted(_xyz(colour)[1] + 0.05 for colour in (one, other))
    return lighter / darker
