"""`python docs/theme/draw.py` draws the pictures of the example theme."""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parent
SIDE = 800  # drawn so large, and saved at a quarter of that
INK = "#282030"


def _face(draw: ImageDraw.ImageDraw, x: int, y: int, size: int) -> None:
    for eye in x - size, x + size:
        draw.ellipse((eye - size / 3, y - size / 2, eye + size / 3, y + size / 2), INK)
    draw.arc((x - size, y, x + size, y + size * 1.6), 25, 155, INK, size // 3)


def rocket() -> Image.Image:
    picture = Image.new("RGB", (SIDE, SIDE), "#58c0ff")
    draw = ImageDraw.Draw(picture)
    draw.polygon([(310, 600), (490, 600), (400, 790)], "#ffd030")
    draw.polygon([(400, 330), (630, 660), (400, 570), (170, 660)], "#e84030")
    draw.ellipse((250, 40, 550, 640), "white")
    draw.chord((250, 40, 550, 640), 215, 325, "#e84030")
    _face(draw, 400, 320, 66)
    return picture.rotate(-25, Image.Resampling.BICUBIC, fillcolor="#58c0ff")


def planet() -> Image.Image:
    picture = Image.new("RGB", (SIDE, SIDE), "#8850c8")
    draw, ring = ImageDraw.Draw(picture), (30, 340, 770, 590)
    draw.arc(ring, 180, 360, "#fff0b0", 44)
    draw.ellipse((150, 150, 650, 650), "#f8a030")
    draw.arc(ring, 0, 180, "#fff0b0", 44)
    _face(draw, 400, 330, 90)
    return picture.rotate(15, Image.Resampling.BICUBIC, fillcolor="#8850c8")


if __name__ == "__main__":
    for drawing in rocket, planet:
        drawing().reduce(4).quantize(32).save(FOLDER / f"{drawing.__name__}.png", optimize=True)
