"""The art's fixed colours, and the `Look`, which holds all that a theme or a language can change."""

from dataclasses import dataclass, field

from PIL import Image

from host_tools.art.shapes import Colour, rgb, rounded
from host_tools.languages.catalogue import BY_TOUCH, ON_A_BOARD, WORDS, Table, each
from spit.screens import colours

GOLD, CREAM = rgb(colours.GOLD), rgb(colours.CREAM)
PILES = [rgb(colour) for colour in colours.PILE_COLOURS]
WHITE, RED, BLACK = (255, 252, 248), (208, 16, 32), (24, 24, 40)
EDGE, SILVER = (144, 152, 152), (224, 232, 240)
AMBER, PINK = (224, 152, 16), (255, 112, 112)


@dataclass(frozen=True)
class Look:
    """The colours, words and photos to paint with. `Look()` is the usual one, and it can key a cache."""

    felt: Colour = rgb(colours.FELT)
    shade: Colour = rgb(colours.SHADE)
    well: Colour = rgb(colours.WELL)
    outline: Colour = rgb(colours.OUTLINE)
    mint: Colour = rgb(colours.MINT)
    wine: Colour = rgb(colours.WINE)
    lattice: Colour = rgb(colours.LATTICE)
    seats: tuple[Colour, ...] = tuple(map(rgb, colours.SEAT_COLOURS))
    words: dict[int, str] = field(default_factory=lambda: each(*ON_A_BOARD), hash=False)
    by_touch: dict[int, str] = field(default_factory=lambda: each(BY_TOUCH), hash=False)
    photos: dict[int, Image.Image] = field(default_factory=dict, hash=False)  # square, by player, from 1

    def cloth(self, width: int, height: int) -> Image.Image:
        return Image.new("RGB", (width, height), self.felt)

    def each(self, *tables: Table) -> dict[int, str]:
        """Its words for those of these English tables."""
        return {number: self.words[number] for number in each(*tables)}

    def in_menus(self) -> dict[int, str]:
        return self.each(WORDS)


def slab(image: Image.Image, colour: Colour, radius: float, inset: int = 0) -> Image.Image:
    """Paints a rounded box over all of an image but a margin."""
    image.paste(colour, (inset, inset), rounded(image.width - 2 * inset, image.height - 2 * inset, radius))
    return image
