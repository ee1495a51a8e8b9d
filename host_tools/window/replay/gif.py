"""Draws a record as an animated GIF."""

import math
from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageChops

from host_tools import art
from host_tools.art.paints import Look
from host_tools.boards import origin
from host_tools.plumbing import cache
from host_tools.window.replay.playback import BOARD, Playback
from spit.boards import Board
from spit.play.referee import DEAL_MS

ZOOM = 2
FRAME_MS = 30
MOST_FRAMES = 1000  # a longer match gets fewer frames a second, and then goes faster
SLOWEST_FRAME_MS = 200
END_MS = 1500
CLEAR = 255  # the colour of a pixel that is as it was


def gif_of(text: str, board: Board = BOARD) -> bytes:
    """Encodes each frame's changes in turn, since Pillow's own writer keeps every frame in memory."""
    palette, parts, before = _palette(board), [], None
    for picture, ms in _frames(Playback(text, board)):
        frame = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        box = (0, 0, *frame.size)
        if before is None:
            parts += GifImagePlugin.getheader(_zoomed(frame), info={"loop": 0, "optimize": False})[0]
        else:
            change = (
                ImageChops.difference(picture, before).point(lambda level: 255 * bool(level)).convert("L")
            )
            box = change.getbbox() or box
            frame.paste(CLEAR, mask=change.point(lambda level: 255 * (not level)))
        corner = ZOOM * box[0], ZOOM * box[1]
        parts += GifImagePlugin.getdata(
            _zoomed(frame.crop(box)), corner, duration=ms, transparency=CLEAR, disposal=1
        )
        before = picture
    return b"".join(parts) + b";"


def _frames(playback: Playback) -> Iterator[tuple[Image.Image, int]]:
    """Each picture that differs from the one before, and how long it stays."""
    step = max(FRAME_MS, 10 * math.ceil(playback.length / MOST_FRAMES / 10))
    playback.seek(DEAL_MS)  # a viewer that does not animate shows the first frame, so that has cards in it
    shown, ms = playback.picture(), 0
    for now in range(DEAL_MS + step, playback.length + step, step):
        ms += min(step, SLOWEST_FRAME_MS)
        playback.seek(now)
        if (picture := playback.picture()) != shown:
            yield shown, ms
            shown, ms = picture, 0
    yield shown, ms + END_MS


def _zoomed(frame: Image.Image) -> Image.Image:
    return frame.resize((ZOOM * frame.width, ZOOM * frame.height), Image.Resampling.NEAREST)


def _palette(board: Board) -> Image.Image:
    """One palette for all frames, made from all the art."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(cache.kept(lambda: {"colours": _colours(board)}, "palette", origin(board))["colours"])
    return palette


def _colours(board: Board) -> bytes:
    pixels = b"".join(
        piece.image.tobytes() for each in art.pictures(Look(), board) for piece in each if not piece.content
    )
    strip = Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)
    return bytes(strip.quantize(CLEAR, Image.Quantize.FASTOCTREE).getpalette() or [])
