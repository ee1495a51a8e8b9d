"""Looks for the art's pictures on the screen."""

import functools

from PIL import ImageChops

from host_tools import art

pictures = functools.cache(art.pictures)


def _is_at(screen, piece, x, y):
    left, top = x + piece.x, y + piece.y
    there = screen.crop((left, top, left + piece.image.width, top + piece.image.height))
    return ImageChops.difference(there, piece.image).convert("L").getextrema()[1] < 40


def shows_at(rig, seat, picture, x, y):
    """With its anchor there, as that seat sees it."""
    return _is_at(rig.seen_by(seat), pictures(rig.board)[picture][0], x, y)


def height_of(rig, picture, seat=0):
    """How far down the middle of that seat's part of the screen a picture is, or None if it is not there."""
    screen, piece = rig.seen_by(seat), pictures(rig.board)[picture][0]
    top = screen.height // 2 if len(rig.app.seating.people) > 1 else 0
    return next((y for y in range(top, screen.height) if _is_at(screen, piece, screen.width // 2, y)), None)
