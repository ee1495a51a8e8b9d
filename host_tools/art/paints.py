"""The art's colours, and the felt that it all lies on."""

from PIL import Image

from host_tools.art.shapes import Colour, rgb, rounded
from spit.screens import colours

FELT, SHADE, GOLD, MINT, CREAM = map(
    rgb, (colours.FELT, colours.SHADE, colours.GOLD, colours.MINT, colours.CREAM)
)
WELL, OUTLINE, WINE, LATTICE = map(rgb, (colours.WELL, colours.OUTLINE, colours.WINE, colours.LATTICE))
SEATS = [rgb(colour) for colour in colours.SEAT_COLOURS]
PILES = [rgb(colour) for colour in colours.PILE_COLOURS]
WHITE, RED, BLACK = (255, 252, 248), (208, 16, 32), (24, 24, 40)
EDGE, SILVER = (144, 152, 152), (224, 232, 240)
AMBER, PINK = (224, 152, 16), (255, 112, 112)


def felt(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width, height), FELT)


def slab(image: Image.Image, colour: Colour, radius: float, inset: int = 0) -> Image.Image:
    """Paints a rounded box over all of an image but a margin."""
    image.paste(colour, (inset, inset), rounded(image.width - 2 * inset, image.height - 2 * inset, radius))
    return image
