"""Looks for the art's pictures, and for words, on the screen."""

import functools
from dataclasses import replace

from PIL import Image, ImageChops

from host_tools import art
from host_tools.art.paints import Look
from spit.catalogue import pictures
from spit.screens import colours
from spit.screens.text import FROM_LEFT, Text

painted = functools.cache(functools.partial(art.pictures, Look()))


def _is_at(screen, piece, x, y):
    left, top = x + piece.x, y + piece.y
    there = screen.crop((left, top, left + piece.image.width, top + piece.image.height))
    return ImageChops.difference(there, piece.image).convert("L").getextrema()[1] < 40


def shows_at(rig, seat, picture, x, y):
    """With its anchor there, as that seat sees it."""
    return _is_at(rig.picture(seat), painted(rig.board)[picture][0], x, y)


def height_of(rig, picture, seat=0):
    """How far down the middle of that seat's part of the screen a picture is, or None if it is not there."""
    screen, piece = rig.picture(seat), painted(rig.board)[picture][0]
    top = screen.height // 2 if len(rig.app.seating.people) > 1 else 0
    return next((y for y in range(top, screen.height) if _is_at(screen, piece, screen.width // 2, y)), None)


def _ink(picture):
    """A byte for each pixel: 0 where it is one of the two colours that words are written on."""
    apart = [
        ImageChops.difference(picture, Image.new("RGB", picture.size, paper)).convert("L")
        for paper in (Look.felt, Look.shade)
    ]
    return ImageChops.darker(*apart).point(lambda level: int(level > 8))


def written_at(rig, said, *fills, seat=0):
    """The top left of these words as that seat sees them, or None if it cannot read them."""
    screen, panel, memory = rig.picture(seat), rig.app.panel, rig.glass.memory.copy()
    text, facing = Text(panel), panel.facing
    panel.face(seat)
    said = text.say((said, *[str(fill) for fill in fills]) if fills else said)
    width = text.draw(said, 0, 0, colours.CREAM, colours.FELT, FROM_LEFT)
    wanted = _ink(rig.picture(seat).crop((0, 0, width, text.height)))
    rig.glass.memory = memory
    panel.face(facing)
    left, top, right, bottom = wanted.getbbox()
    wanted, ink = wanted.crop((left, top, right, bottom)), _ink(screen)
    row, pixels = (
        wanted.crop((0, wanted.height // 2, wanted.width, wanted.height // 2 + 1)).tobytes(),
        ink.tobytes(),
    )
    at = pixels.find(row)
    while at >= 0:
        x, y = at % screen.width, at // screen.width - wanted.height // 2
        if ink.crop((x, y, x + wanted.width, y + wanted.height)) == wanted:
            return x - left, y - top
        at = pixels.find(row, at + 1)
    return None


def reads(rig, *lines, seat=0):
    """Whether the seat can read these, one under another. A line with blanks is a tuple."""
    places = [written_at(rig, *(line if isinstance(line, tuple) else [line]), seat=seat) for line in lines]
    return None not in places and [y for _, y in places] == sorted(y for _, y in places)


def face_of(rig, seat):
    """Whose picture the seat has at the table, by all that is above its eyes."""
    layout, screen = rig.app.panel.layout, rig.picture(seat)
    for who, (piece,) in enumerate(painted(rig.board)[pictures.FACE : pictures.MOOD]):
        brow = replace(piece, image=piece.image.crop((0, 0, layout.face, layout.face // 3)))
        if _is_at(screen, brow, layout.face_x + layout.face // 2, layout.face_y):
            return who
    return None


def mood_of(rig, seat):
    """The number of the mood's picture that the seat's face at the table has."""
    layout, screen, art = rig.app.panel.layout, rig.picture(seat), painted(rig.board)
    x, y = layout.face_x + layout.face // 2, layout.face_y
    moods = [
        *range(pictures.MOOD, pictures.MOOD + pictures.MOODS),
        *range(pictures.MANNER, pictures.NO_STOCK),
    ]
    return next((mood for mood in moods if all(_is_at(screen, piece, x, y) for piece in art[mood])), None)


def lane_of(rig, seat):
    """The strip between the seat's row and the centre, without any face that is at its end."""
    layout = rig.app.panel.layout
    lane = rig.picture(seat).crop((0, layout.lane_y, layout.width, layout.row_y))
    if layout.face_y >= layout.lane_y:
        lane.paste(lane.getpixel((lane.width - 1, 0)), (0, 0, layout.face, lane.height))
    return lane
