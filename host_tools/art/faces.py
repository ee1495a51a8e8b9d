"""The players' pictures and the ladder's opponents.

Each is a list of marks on a disc 100 wide, with x from its middle and y from its top. A mark is a colour, a
kind and numbers: `o` is an oval (x, y, and its two radii), `b` a rounded box (likewise, and its corners'
radius), `p` a polygon and `l` a line (its weight, then points). A capital letter draws it on both sides.

All but Snail have their eyes and mouth in the same places and on the same colours, so one small picture of a
mood does for them all. Only a guest has a seat's colour, so no other disc is orange or blue.
"""

import struct
from collections import Counter
from itertools import groupby

from PIL import Image, ImageChops, ImageDraw

from host_tools.art.lettering import trace
from host_tools.art.paints import AMBER, CREAM, GOLD, Look
from host_tools.art.pieces import Picture, at_rest, centred, cut, hung
from host_tools.art.shapes import Colour, rgb, shape, tile
from spit.catalogue import pictures
from spit.play.terms import OPPONENTS, OPPONENTS_PICTURE, PLAYERS
from spit.screens.layout import Layout

ZOOM = 4
# With more of either, six photos could take a first visit to the page past a megabyte.
PHOTO_SHADES, PHOTO_DOTS = 48, 100
SHADES = 6  # a picture's colours besides its commonest: few enough to pack well, and enough for smooth edges
INKS = {
    name: rgb(colour)
    for name, colour in {
        "ink": 0x282030,
        "white": 0xFFFFFF,
        "cream": 0xFFF0D8,
        "pink": 0xFFA0B0,
        "rose": 0xE06880,
        "red": 0xE84030,
        "rust": 0xE06018,
        "yellow": 0xFFD030,
        "lime": 0x88D040,
        "green": 0x389840,
        "brown": 0x986030,
        "dark": 0x604028,
        "tan": 0xE0B078,
        "grey": 0x9098A8,
        "purple": 0x8850C8,
        "blue": 0x3090F0,
        "mint": 0xC8F0D0,
        "lilac": 0xE0D0F8,
        "sand": 0xFFF0B0,
    }.items()
}

EYES, MUZZLE = "white B 16 46 14 15 11", "cream b 0 78 19 12 11"
EYE_BOX, MOUTH_BOX = (5.5, 34.5, 26.5, 57.5), (-14, 71, 14, 86)  # all that a mood may change
BASE = f"{EYES}; {MUZZLE}"  # under every mood
_GUEST = f"cream o 0 58 41 38; {{}} b 0 20 34 11 10; {BASE}; pink O 29 68 7 5"

FACES = {  # by their numbers in `Terms.picture`
    "Guest a": ("a", _GUEST.format("a")),
    "Guest b": ("b", _GUEST.format("b")),
    "Fox": (
        "lime",
        "rust P 6 26 33 4 40 50; ink P 19 22 31 12 34 32; rust o 0 52 41 30; rust p -40 58 40 58 0 96;"
        f"cream P 44 62 12 62 0 66 0 95 22 86; {BASE}; ink o 0 65 7 5",
    ),
    "Cat": (
        "sand",
        f"grey P 6 26 33 5 39 50; pink P 19 22 30 14 32 31; grey o 0 58 40 36; {BASE};"
        "rose p -6 62 6 62 0 70; ink L 2 24 70 46 65; ink L 2 24 77 41 80",
    ),
    "Frog": (
        "lilac",
        f"green O 18 42 21 22; green o 0 71 45 25; {BASE}; ink O 4 64 1.5 1.5; pink O 32 70 6 5",
    ),
    "Owl": (
        "mint",
        f"purple P 8 20 34 7 37 44; purple o 0 55 39 40; yellow O 17 46 20 21; {BASE};rust p -7 57 7 57 0 71",
    ),
    "Bear": (
        "pink",
        f"brown O 27 22 14 14; tan O 27 22 7 7; brown o 0 57 40 37; {BASE}; ink o 0 65 8 5",
    ),
    "Bunny": (
        "purple",
        f"lilac O 15 18 11 24; pink O 15 16 5 14; lilac o 0 60 38 34; {BASE}; pink O 28 68 6 4;"
        "rose o 0 66 5 4",
    ),
    "Snail": (  # from the side, where her shell shows
        "lilac",
        "lime l 16 34 79 -20 79; lime b -22 70 15 17 13; lime l 5 -27 58 -31 38; lime l 5 -17 58 -11 38;"
        "rust o 19 54 25 25; dark l 4 19 55 14 52 17 45 26 45 32 54 28 65 16 68 6 61 4 48 11 38 23 35;"
        "white o -32 34 11 11; white o -11 29 11 11",
    ),
    "Panda": (
        "lime",
        f"ink O 29 22 14 14; white o 0 57 42 38; ink O 18 48 18 21; {BASE}; ink o 0 67 6 4",
    ),
    "Pig": (
        "mint",
        f"rose P 10 22 38 9 39 42; pink o 0 57 41 38; {BASE}; rose o 0 62 14 9; ink O 5 63 2.5 3.5",
    ),
    "Monkey": (
        "sand",
        "brown O 38 52 11 12; tan O 40 52 6 7; brown o 0 53 36 41; tan O 15 46 18 20; tan o 0 75 26 18;"
        f"brown l 4 0 14 5 5; {BASE}; dark O 4 66 2 2",
    ),
    "Snake": (
        "sand",
        "green o 0 50 44 42; green b 0 90 16 16 4; yellow O 37 58 3 6; lime o 0 56 32 35; lime O 16 44 18 19;"
        f"yellow p 0 12 6 20 0 28 -6 20; {BASE}; ink O 5 65 1.5 2; red l 3 0 88 0 93; red L 3 0 93 6 98",
    ),
    "Bull": (
        "red",
        "cream L 9 18 26 33 24 36 11; dark O 38 42 10 6; dark o 0 54 35 37; tan o 0 75 27 17;"
        f"{BASE}; ink O 10 65 3 3; yellow L 3 6 89 7 94 0 98",
    ),
    "Crab": (
        "sand",
        "red L 6 28 66 40 50 31 24; red O 27 19 13 13; sand P 27 21 16 2 28 2; red L 4 25 76 42 78;"
        f"red L 4 20 84 30 93; red B 16 48 17 19 14; red o 0 72 35 21; {BASE}",
    ),
    "Tiger": (
        "mint",
        "rust O 29 22 13 13; ink O 29 22 6 6; rust o 0 57 42 38; ink p -5 19 5 19 0 36;"
        "ink P 10 20 18 22 11 30; ink P 42 52 42 61 31 58; ink P 39 69 35 77 25 68;"
        f"{BASE}; rose p -7 62 7 62 0 70",
    ),
    "Bee": (
        "lilac",
        "white O 35 32 14 11; ink L 3 7 24 14 9; ink O 15 8 4 4; yellow o 0 58 37 40;"
        f"ink p -21 25 21 25 12 19 -12 19; ink P 36 66 33 77 20 75 20 65; ink p -19 92 19 92 0 99; {BASE}",
    ),
    "Dragon": (
        "purple",
        "cream P 10 26 29 3 27 34; lime P 30 38 48 31 41 46 48 56 32 62; green o 0 50 36 31;"
        f"lime p -7 22 0 6 7 22; lime o 0 76 28 18; {BASE}; ink O 9 65 3 2.5; white P 15 86 23 82 21 94",
    ),
    "Robot": (
        "lilac",
        "ink l 3 0 22 0 10; red o 0 9 6 6; blue B 38 55 7 11 3; grey b 0 57 35 35 12;"
        f"ink B 16 46 16 17 12; {BASE}",
    ),
}

_OPEN = "ink O 15 47 8 9; white O 17 43 3 3"
_SMILE = "ink L 4.5 0 81 5 80 10 75"
_GRIN = "ink p -13 72 13 72 9 82 0 86 -9 82; rose o 0 83 6 3"
_FIERCE = "ink O 14 50 7 7; ink L 6 8 45 24 38"
_DROWSY = "ink O 15 51 7 6; ink L 5 8 46 24 46"
_GIDDY = "ink o 19 41 6 6; ink o -19 51 6 6"
_TONGUE = "ink l 4 -11 74 11 74; red b 3 80 6 6 4"
MOODS = {
    pictures.CALM: f"{_OPEN}; {_SMILE}",
    pictures.GLAD: f"ink L 5.5 8.5 51 11 44 16 41 21 44 23.5 51; {_GRIN}",
    pictures.STARTLED: "ink O 16 46 3.5 3.5; ink o 0 78.5 6 7.5",
    pictures.WORRIED: "ink O 14 51 6 6; ink L 4.5 8 37 24 43; ink L 4.5 0 76 5 77 10 82",
}
SNAIL = OPPONENTS_PICTURE
SNAIL_BOXES = (-40, 26, -24, 42), (-19, 21, -3, 37), (-31, 63, -13, 77)  # all that her moods may change
_SNAIL_SMILE = "ink l 4 -28 67 -25 72 -19 72 -16 67"
SNAIL_MOODS = {
    pictures.CALM: f"ink o -32 34 5.5 6; ink o -11 29 5.5 6; {_SNAIL_SMILE}",
    pictures.GLAD: "ink l 4 -37 37 -32 31 -27 37; ink l 4 -16 32 -11 26 -6 32;"
    "ink p -30 65 -14 65 -17 74 -22 76 -27 74",
    pictures.STARTLED: "ink o -32 34 3 3; ink o -11 29 3 3; ink o -22 70 5 6",
    pictures.WORRIED: "ink o -31 37 4 4; ink o -12 32 4 4; ink l 3 -37 32 -27 28; ink l 3 -16 23 -6 27;"
    "ink l 4 -28 73 -25 68 -19 68 -16 73",
}
MANNERS = (  # each opponent's look, while its habit has hold of it
    f"ink o -32 37 5 4; ink o -11 32 5 4; ink l 3.5 -38 33 -26 33; ink l 3.5 -17 28 -5 28; {_SNAIL_SMILE}",
    "ink L 5 8 49 12 53 20 53 24 49; blue o 4 79 7 7; white o 6 77 2 2",
    f"{_DROWSY}; ink o 0 77 9 5; red b 0 81 5 5 4",
    f"{_GIDDY}; {_GRIN}",
    f"yellow O 16 46 9 10; ink O 16 46 3 10; {_TONGUE}",
    f"{_FIERCE}; ink b 0 78 12 6 3; white b 0 78 9 2.5 1",
    "ink o 21 49 5 7; ink o -11 49 5 7; ink L 5 8 42 24 42; ink l 4.5 -9 81 3 80 11 75",
    f"{_FIERCE}; ink o 0 78.5 12 7.5; white P 3 71 10 72 6 81",
    f"{_GIDDY}; {_TONGUE}",
    "red O 16 47 9 10; yellow O 16 48 3 8; ink L 5 8 42 24 37; red o 0 78.5 13 7.5; yellow o 0 80 7 5",
)


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    size, everyone = layout.face, range(len(FACES))
    usual = [_mood_patch(look, marks, size) for marks in MOODS.values()]
    manners = [_mood_patch(look, marks, size) for marks in MANNERS[1:]]
    *snails, drowsy = [_snails_patch(look, marks, size) for marks in (*SNAIL_MOODS.values(), MANNERS[0])]
    stars = (look.outline, look.well), (look.outline, look.mint), (AMBER, GOLD)  # not won, won, and new
    pip = max(7, layout.cap * 2 // 7 + 2)
    players = [
        mood
        for player in range(1, PLAYERS + 1)
        for mood in (_badges(look, size) if player in look.photos else usual)
    ]
    return {
        pictures.FACE: [at_rest(hung(face(look, who, size))) for who in everyone],
        pictures.MOOD: usual + players + snails,
        pictures.MANNER: [drowsy, *manners],
        pictures.PORTRAIT: [at_rest(hung(face(look, who, portrait_size(layout), True))) for who in everyone],
        pictures.SHUT: [at_rest(hung(_padlock(look, portrait_size(layout))))],
        pictures.STAR: [at_rest(hung(_star(look, layout.cap, *inks))) for inks in stars],
        pictures.PIP: [
            at_rest(centred(tile("star", pip, pip, ink, look.shade))) for ink in (look.outline, GOLD)
        ],
    }


def portrait_size(layout: Layout) -> int:
    """A menu picture's size. One panel reuses the table's, so that its art fits a Pico W's drive."""
    return layout.face if layout.line == 2 and layout.face > 32 else layout.cap * 7 // 5


def face(look: Look, who: int, size: int, in_character: bool = False) -> Image.Image:
    """Paints a calm face. An opponent `in_character` shows its manner, unless that would hide its eyes."""
    if given := look.photos.get(who - 1):
        return _framed(look, given, size)
    opponent = who - OPPONENTS_PICTURE
    calm = (SNAIL_MOODS if who == SNAIL else MOODS)[pictures.CALM]
    mood = MANNERS[opponent] if in_character and 0 < opponent < OPPONENTS else calm
    ground, marks = list(FACES.values())[who]
    painted = _painted(look, ground, f"{marks}; {mood}", size)
    return _on_a_disc(look, painted, SHADES if size < 50 else 4 * SHADES)


def _painted(look: Look, ground: str, marks: str, size: int) -> Image.Image:
    """Paints these marks on a square of the colour `ground`, at ZOOM times the size."""
    side, inks = size * ZOOM, INKS | dict(zip("ab", look.seats, strict=True))
    picture = Image.new("RGB", (side, side), inks[ground])
    for mark in marks.split(";"):
        ink, kind, *numbers = mark.split()
        for way in (1, -1) if kind.isupper() else (1,):
            _draw(picture, kind.lower(), inks[ink], [float(n) * side / 100 for n in numbers], way)
    return picture


def _draw(picture: Image.Image, kind: str, ink: Colour, numbers: list[float], way: int) -> None:
    draw, middle = ImageDraw.Draw(picture), picture.width / 2
    if kind in "ob":
        x, y, across, down = middle + way * numbers[0], *numbers[1:4]
        box = x - across, y - down, x + across - 1, y + down - 1
        draw.ellipse(box, ink) if kind == "o" else draw.rounded_rectangle(box, numbers[4], ink)
        return
    weight = numbers.pop(0) if kind == "l" else 0
    points = [(middle + way * x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    if weight:
        trace(draw, points, weight, ink)
    else:
        draw.polygon(points, ink)


def _mood_patch(look: Look, marks: str, size: int) -> Picture:
    painted = _painted(look, "white", f"{MUZZLE}; {marks}", size)
    return _cut_out(painted, [(1, EYE_BOX), (-1, EYE_BOX), (1, MOUTH_BOX)])


def _snails_patch(look: Look, marks: str, size: int) -> Picture:
    ground, body = FACES["Snail"]
    return _cut_out(_painted(look, ground, f"{body}; {marks}", size), [(1, box) for box in SNAIL_BOXES])


def _cut_out(painted: Image.Image, boxes: list[tuple[int, tuple[float, ...]]]) -> Picture:
    """Cuts these boxes out of a face. Each comes after 1, or after -1 for its mirror image."""
    picture = painted.reduce(ZOOM)
    size, pieces = picture.width, []
    for way, box in boxes:
        left, top, right, bottom = (round(side * size / 100) for side in box)
        left, right = sorted(size // 2 + way * x for x in (left, right))
        pieces += cut(picture, (left, top, right, bottom), -(size // 2))
    return pieces


def _framed(look: Look, given: Image.Image, size: int) -> Image.Image:
    """A photo in a ring, which sets it off from a felt of any colour."""
    picture, inner = tile("disc", size, size, CREAM, look.felt), size - 2 * max(1, size // 36)
    dots = inner // 2 if inner > PHOTO_DOTS else inner
    small = given.resize((dots, dots), Image.Resampling.LANCZOS).quantize(PHOTO_SHADES).convert("RGB")
    small = small.resize((inner, inner), Image.Resampling.NEAREST)
    picture.paste(small, ((size - inner) // 2,) * 2, shape("disc", inner, inner))
    return picture


def _badges(look: Look, size: int) -> list[Picture]:
    """A small round face for each mood, to go in the corner of a photo, which cannot change its look."""
    small, badges = size * 2 // 5 & ~1, []
    disc = shape("disc", small, small).point(lambda level: level > 127)
    spans = [disc.crop((0, y, small, y + 1)).getbbox() or (0, 0, 0, 0) for y in range(small)]
    bands = [(span, list(rows)) for span, rows in groupby(range(small), spans.__getitem__)]
    for marks in MOODS.values():
        painted = _painted(look, "yellow", marks, 2 * small)
        side = painted.width
        badge = painted.resize(
            (small, small), Image.Resampling.BOX, (0.11 * side, 0.22 * side, 0.89 * side, side)
        )
        boxes = [(left, rows[0], right, rows[-1] + 1) for (left, _, right, _), rows in bands]
        badges.append([piece for box in boxes for piece in cut(badge, box, size // 2 - small, size - small)])
    return badges


def _on_a_disc(look: Look, painted: Image.Image, shades: int) -> Image.Image:
    """Crops a face to a disc, in few shades. The felt and its commonest colours stay exact."""
    disc = look.cloth(*painted.size)
    disc.paste(painted, mask=shape("disc", *painted.size))
    picture = disc.reduce(ZOOM)
    palette = picture.quantize(shades, Image.Quantize.MAXCOVERAGE).getpalette() or []
    common = Counter(struct.iter_unpack("BBB", picture.tobytes())).most_common(6)
    chosen = Image.new("P", (1, 1))
    chosen.putpalette(
        [*look.felt, *(level for colour, _ in common for level in colour), *palette[: 3 * shades]]
    )
    shaded = picture.quantize(palette=chosen, dither=Image.Dither.NONE).convert("RGB")
    shaded.paste(look.felt, mask=shape("disc", *picture.size).point(lambda level: 255 * (level < 16)))
    return shaded


def _padlock(look: Look, size: int) -> Image.Image:
    """The picture of an opponent who has yet to be met."""
    picture = tile("disc", size, size, look.well, look.felt)
    lock = _painted(look, "ink", _PADLOCK, size).reduce(ZOOM)
    picture.paste(
        look.outline, mask=ImageChops.subtract(lock.convert("L"), Image.new("L", lock.size, 40), 0.8)
    )
    return picture


_PADLOCK = "white b 0 42 14 18 14; ink b 0 42 7 11 7; white b 0 60 21 15 4; ink o 0 59 4 6"


def _star(look: Look, size: int, edge: Colour, middle: Colour) -> Image.Image:
    picture, inner = tile("star", size, size, edge, look.felt), size * 2 // 3 // 2 * 2 + size % 2
    corner = (size - inner) // 2
    picture.paste(middle, (corner, corner + size // 30), shape("star", inner, inner))
    return picture
