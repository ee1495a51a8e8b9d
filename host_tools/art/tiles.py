"""The pictures that a child chooses by: each game's, the two lengths, and a few signs."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from host_tools.art import cards
from host_tools.art.faces import portrait_size
from host_tools.art.lettering import Pen, inked, lettered, trace
from host_tools.art.paints import AMBER, BLACK, CREAM, GOLD, PINK, RED, SILVER, WHITE, Look
from host_tools.art.pieces import Picture, hung, packed, trimmed
from host_tools.art.posters import coarser
from host_tools.art.shapes import Colour, rounded, shape, stamp
from spit.catalogue import pictures
from spit.rules import GAMES
from spit.screens.layout import Layout

WIDTH, HEIGHT = 320, 200  # at which each is painted


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    def sized(draw: Callable[..., None], *more: int) -> Picture:
        size, picture = portrait_size(layout), look.cloth(WIDTH, HEIGHT)
        draw(look, picture, *more)
        small = picture.resize((size * WIDTH // HEIGHT, size), Image.Resampling.BOX)
        return packed(trimmed(hung(coarser(look, small, 10)), look.felt))

    games = [_GAMES.get(name, _any_game) for name in GAMES]
    return {
        pictures.GO_BACK: [sized(_back)],
        pictures.GIFT: [sized(_gift)],
        pictures.BIN: [sized(_bin)],
        pictures.SHORT: [sized(_glass, 110)],
        pictures.LONG: [sized(_glass, 190)],
        pictures.GAME: [sized(game) for game in games] + [[]] * (pictures.MOST_GAMES - len(games)),
    }


def _card(
    look: Look, picture: Image.Image, x: int, y: int, face: str, ink: Colour = RED, width: int = 96
) -> None:
    """With its top left here. `face` is a suit or a rank."""
    height = width * 10 // 7
    picture.paste(look.felt, (x - 5, y - 5), rounded(width + 10, height + 10, 16))
    picture.paste(WHITE, (x, y), rounded(width, height, 12))
    size = width * 3 // 5
    mask = (
        shape(face, size, size) if face in "CDHS" else inked(lettered(face, Pen(height * 3 // 5, width // 6)))
    )
    stamp(picture, mask.crop(mask.getbbox()), ink, x + width / 2, y + height / 2)


def _classic(look: Look, picture: Image.Image) -> None:
    """Its row of five, each pile deeper than the last."""
    for pile, suit in enumerate("HSDCH"):
        for card in range(pile + 1):
            _card(look, picture, 2 + 64 * pile, 4 + 27 * card, suit, cards.ink_of(suit), 57)


def _four(look: Look, picture: Image.Image) -> None:
    _card(look, picture, 40, 40, "C", BLACK, 100)
    _card(look, picture, 180, 40, "D", RED, 100)
    _card(look, picture, 95, 6, "4", BLACK, 130)


def _speed(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    for x, y in (40, 50), (10, 100), (50, 150):
        trace(draw, [(x, y), (130, y)], 16, look.mint)
    picture.paste(WHITE, (150, 6), rounded(132, 188, 14))
    draw.polygon([(232, 16), (166, 112), (208, 112), (196, 186), (268, 82), (224, 82)], AMBER)


def _spoons(look: Look, picture: Image.Image) -> None:
    for x, ink in (80, SILVER), (160, GOLD), (240, SILVER):
        stamp(picture, shape("spoon", 64, 190), ink, x, HEIGHT / 2)


def _any_game(look: Look, picture: Image.Image) -> None:
    _card(look, picture, 95, 6, "S", BLACK, 130)


def _back(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    draw.polygon([(85, 100), (155, 35), (155, 165)], look.mint)
    draw.rectangle((150, 76, 235, 124), look.mint)


def _gift(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    draw.rectangle((90, 90, 230, 190), PINK)
    draw.rectangle((78, 56, 242, 84), PINK)
    draw.rectangle((146, 56, 174, 190), GOLD)
    for x in 105, 160:
        draw.ellipse((x, 10, x + 55, 56), outline=GOLD, width=14)


def _bin(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    draw.polygon([(100, 62), (220, 62), (208, 190), (112, 190)], SILVER)
    draw.rectangle((86, 30, 234, 52), SILVER)
    draw.rectangle((138, 12, 182, 30), SILVER)
    for x in 132, 160, 188:
        trace(draw, [(x, 84), (x, 168)], 10, look.felt)


def _glass(look: Look, picture: Image.Image, height: int) -> None:
    """An hourglass that stands on the foot of the picture."""
    width, top, draw = height * 2 // 3, HEIGHT - 4 - height, ImageDraw.Draw(picture)
    glass = shape("hourglass", width, height)
    picture.paste(CREAM, ((WIDTH - width) // 2, top), glass)
    sand = glass.copy()
    sand.paste(0, (0, 0, width, height // 5))
    sand.paste(0, (0, height // 2, width, height * 4 // 5))
    picture.paste(GOLD, ((WIDTH - width) // 2, top), sand)
    for y in top + 4, top + height - 4:
        trace(draw, [((WIDTH - width) / 2, y), ((WIDTH + width) / 2, y)], 14, AMBER)


_GAMES = {"classic": _classic, "four": _four, "speed": _speed, "spoons": _spoons}
