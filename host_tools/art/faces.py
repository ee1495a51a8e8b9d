"""The players' pictures and the ladder's opponents.

Each is a list of marks on a disc 100 wide, with x from its middle and y from its top. A mark is a colour, a
kind and numbers: `o` is an oval (x, y, and its two radii), `p` a polygon and `l` a line (its weight, then
points). A capital letter draws the mark on both sides.
"""

import struct
from collections import Counter

from PIL import Image, ImageDraw

from host_tools.art.lettering import trace
from host_tools.art.paints import AMBER, FELT, GOLD, OUTLINE, SHADE, WELL, felt
from host_tools.art.pieces import Picture, centred, hung, packed
from host_tools.art.shapes import rgb, shape
from spit.play.terms import PLAYERS
from spit.screens import sheets
from spit.screens.layout import Layout

ZOOM = 4
SHADES = 12  # a picture's colours: few enough to pack well, and enough for smooth edges
INKS = {
    "ink": 0x282030,
    "white": 0xFFFFFF,
    "cream": 0xFFE8C0,
    "pink": 0xFFA0B0,
    "rose": 0xE06880,
    "red": 0xE84030,
    "orange": 0xF88820,
    "yellow": 0xFFD030,
    "lime": 0x88D040,
    "green": 0x389840,
    "brown": 0x986030,
    "dark": 0x604028,
    "tan": 0xE0B078,
    "grey": 0x9098A8,
    "purple": 0x8850C8,
    "sky": 0xB0E0F8,
    "mint": 0xC8F0D0,
    "lilac": 0xE0D0F8,
    "sand": 0xFFF0B0,
    "teal": 0x487868,
}


def _eyes(x: int, y: int, size: int = 5) -> str:
    return f"ink O {x} {y} {size} {size + 1}; white O {x + 1} {y - 2} {size / 3} {size / 3}"


def _goggles(x: int, y: int, size: int) -> str:
    return f"white O {x} {y} {size} {size}; {_eyes(x, y, size // 2)}"


FACES = {
    "Guest": ("teal", "mint o 0 38 18 18; mint o 0 94 33 32"),
    "Fox": (
        "sky",
        "orange P 8 32 34 10 37 50; ink P 19 30 31 19 32 40; orange o 0 52 35 25; orange p -36 56 36 56 0 88;"
        f"white P 40 58 14 58 0 74 0 88 20 78; {_eyes(15, 50)}; ink o 0 81 6 5",
    ),
    "Cat": (
        "sand",
        "grey P 8 32 33 10 35 50; pink P 18 31 29 20 30 39; grey o 0 57 35 30; white O 7 71 10 8;"
        f"{_goggles(15, 52, 9)}; rose p -5 62 5 62 0 69; ink L 2 24 66 44 62; ink L 2 24 72 43 76",
    ),
    "Frog": (
        "lilac",
        f"green O 19 32 15 15; green o 0 60 39 27; {_goggles(19, 32, 10)}; pink O 28 58 5 4;"
        "ink L 3.5 0 73 10 71 19 64",
    ),
    "Owl": (
        "mint",
        "purple P 10 26 34 12 33 44; purple o 0 55 35 35; lilac o 0 86 20 12; yellow O 16 48 16 16;"
        f"{_goggles(16, 48, 12)}; orange p -6 59 6 59 0 73",
    ),
    "Bear": (
        "pink",
        f"brown O 26 27 13 13; tan O 26 27 7 7; brown o 0 56 35 32; tan o 0 69 16 14; {_eyes(15, 49, 4)};"
        "ink o 0 63 7 5; ink L 2.5 0 66 0 73 6 76",
    ),
    "Bunny": (
        "orange",
        f"white O 13 28 10 23; pink O 13 28 5 16; white o 0 66 30 25; {_eyes(13, 62, 4)}; pink O 21 73 5 4;"
        "rose o 0 71 4 3; ink L 2 0 74 0 78 5 80",
    ),
    "Snail": (
        "sky",
        "lime l 17 34 76 -20 76 -25 68 -25 52; lime l 4 -29 46 -34 30; lime l 4 -21 46 -17 30;"
        "orange o 13 50 25 25; dark l 4 13 51 8 48 11 41 20 41 26 50 22 61 10 64 0 57 -2 44 5 34 17 31;"
        "white o -34 28 7 7; white o -17 28 7 7; ink o -35 29 3 4; ink o -18 29 3 4;"
        "ink l 2.5 -30 57 -26 60 -21 57",
    ),
    "Panda": (
        "lime",
        "ink O 27 27 13 13; white o 0 56 36 32; ink O 16 53 11 12; white L 2.5 11 53 16 56 21 53;"
        "ink o 0 68 6 4; rose o 0 78 4 4",
    ),
    "Pig": (
        "sky",
        f"rose P 12 28 37 14 36 44; pink o 0 56 36 32; rose o 0 65 15 11; ink O 6 65 2.5 4;"
        f" {_eyes(17, 47, 4)};"
        "rose L 2.5 0 82 7 81",
    ),
    "Monkey": (
        "sand",
        "brown O 35 52 11 11; tan O 36 52 6 6; brown o 0 52 31 35; tan O 11 47 14 15; tan o 0 68 22 16;"
        f"{_eyes(11, 46, 4)}; dark O 3 60 1.5 2; ink p -13 67 13 67 8 77 -8 77; rose o 0 77 6 5",
    ),
    "Snake": (
        "sand",
        "green l 15 32 78 18 84 -22 84 -29 76 -22 69 4 68 4 50; yellow O 12 84 3 4; lime o 0 36 27 21;"
        f"{_goggles(12, 28, 8)}; red l 3 0 50 0 62; red L 2.5 0 62 5 68; ink L 2.5 0 50 13 45",
    ),
    "Bull": (
        "red",
        "cream L 9 18 32 32 29 36 16; dark O 33 45 10 6; dark o 0 52 28 29; tan o 0 72 22 14; ink O 9 70 3 4;"
        f"{_goggles(12, 48, 7)}; ink L 4 5 43 20 37; yellow L 3 5 78 7 85 0 90",
    ),
    "Crab": (
        "sky",
        "red L 6 22 60 35 50 33 38; red O 32 34 12 13; sky P 32 36 24 18 36 18; red L 4 20 70 35 75;"
        f"red L 4 14 76 25 86; red L 4 9 52 9 42; red o 0 64 27 17; {_goggles(9, 40, 7)};"
        "ink L 3 0 70 10 65",
    ),
    "Tiger": (
        "mint",
        "orange O 27 27 12 12; ink O 27 27 6 6; orange o 0 56 37 32; ink p -5 24 5 24 0 42;"
        "ink P 10 25 17 27 10 38; ink P 37 52 36 60 25 57; ink P 35 66 31 73 24 66; white O 8 72 12 11;"
        f"{_goggles(15, 50, 7)}; rose p -6 62 6 62 0 69; ink L 2.5 0 69 0 74 7 77",
    ),
    "Bee": (
        "lilac",
        "white O 29 40 15 11; ink L 3 7 32 13 16; ink O 14 15 4 4; yellow o 0 58 28 32;"
        f"ink p -27 67 27 67 24 75 -24 75; ink p -19 82 19 82 0 95; {_goggles(11, 46, 8)};"
        " ink L 2.5 0 61 6 58",
    ),
    "Dragon": (
        "purple",
        "cream P 10 32 30 8 24 40; lime P 26 44 45 36 38 50 44 58 26 62; green o 0 50 29 25;"
        "lime p -6 28 0 14 6 28; lime o 0 71 23 16; yellow O 13 47 8 6; ink O 13 47 2 6; ink L 3 5 44 22 38;"
        "ink O 8 65 2.5 3; ink L 3 0 78 17 74; white P 7 78 14 76 11 86",
    ),
}


def pictures(layout: Layout) -> dict[int, list[Picture]]:
    small, large = layout.cap * 7 // 5, layout.cap * 9 // 5
    players, opponents = list(FACES)[: PLAYERS + 1], list(FACES)[PLAYERS + 1 :]
    return {
        sheets.PLAYER: [packed(hung(face(name, small))) for name in players],
        sheets.OPPONENT: [packed(hung(face(name, large))) for name in opponents],
        sheets.STAR: [packed(hung(_star(layout.cap, won))) for won in (False, True)],
        sheets.RUNG: [packed(centred(_rung(layout.cap // 3, ink))) for ink in (SHADE, OUTLINE, GOLD)],
    }


def face(name: str, size: int) -> Image.Image:
    ground, marks = FACES[name]
    side = size * ZOOM
    picture = Image.new("RGB", (side, side), rgb(INKS[ground]))
    for mark in marks.split(";"):
        ink, kind, *numbers = mark.split()
        for way in (1, -1) if kind.isupper() else (1,):
            _draw(picture, kind.lower(), rgb(INKS[ink]), [float(n) * side / 100 for n in numbers], way)
    disc = felt(side, side)
    disc.paste(picture, mask=shape("disc", side, side))
    return _few_shades(disc.reduce(ZOOM))


def _draw(picture: Image.Image, kind: str, ink: tuple[int, int, int], numbers: list[float], way: int) -> None:
    draw, middle = ImageDraw.Draw(picture), picture.width / 2
    if kind == "o":
        x, y, across, down = middle + way * numbers[0], *numbers[1:]
        draw.ellipse((x - across, y - down, x + across, y + down), ink)
        return
    weight = numbers.pop(0) if kind == "l" else 0
    points = [(middle + way * x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    if weight:
        trace(draw, points, weight, ink)
    else:
        draw.polygon(points, ink)


def _few_shades(picture: Image.Image) -> Image.Image:
    """Its commonest colours stay exact, so that its corners match the felt."""
    palette = picture.quantize(SHADES, Image.Quantize.MAXCOVERAGE).getpalette() or []
    common = Counter(struct.iter_unpack("BBB", picture.tobytes())).most_common(5)
    chosen = Image.new("P", (1, 1))
    chosen.putpalette([*FELT, *(level for colour, _ in common for level in colour), *palette[: 3 * SHADES]])
    shaded = picture.quantize(palette=chosen, dither=Image.Dither.NONE).convert("RGB")
    shaded.paste(FELT, mask=shape("disc", *picture.size).point(lambda level: 255 * (level < 16)))
    return shaded


def _star(size: int, won: bool) -> Image.Image:
    """One that has not been won is hollow."""
    picture, inner = felt(size, size), size * 2 // 3 // 2 * 2 + size % 2
    picture.paste(AMBER if won else OUTLINE, mask=shape("star", size, size))
    corner = (size - inner) // 2
    picture.paste(GOLD if won else WELL, (corner, corner + size // 30), shape("star", inner, inner))
    return picture


def _rung(size: int, ink: tuple[int, int, int]) -> Image.Image:
    picture = felt(size, size)
    picture.paste(ink, mask=shape("star" if ink == GOLD else "disc", size, size))
    return picture
