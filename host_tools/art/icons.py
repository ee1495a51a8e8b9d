"""The pictures that a child chooses by: each game's, each length's, and the menu's signs."""

import math
from collections.abc import Callable

from PIL import Image, ImageDraw

from host_tools.art import cards
from host_tools.art.banners import body_pen
from host_tools.art.decorations import coarser
from host_tools.art.faces import face, portrait_size
from host_tools.art.lettering import Pen, inked, lettered, trace
from host_tools.art.paints import AMBER, BLACK, CREAM, GOLD, PINK, RED, SILVER, WHITE, Look, slab
from host_tools.art.pieces import Picture, at_rest, centred, hung, trimmed
from host_tools.art.shapes import Colour, rounded, shape, stamp
from spit.catalogue import pictures
from spit.rules import GAMES
from spit.screens.layout import Layout

WIDTH, HEIGHT = 280, 200  # at which each is painted
MIDDLE = WIDTH // 2


def paint(look: Look, layout: Layout) -> dict[int, list[Picture]]:
    def sized(painter: Callable[..., None], *more: int) -> Picture:
        size, picture = portrait_size(layout), look.cloth(WIDTH, HEIGHT)
        painter(look, picture, *more)
        small = picture.resize((size * WIDTH // HEIGHT, size), Image.Resampling.BOX)
        return at_rest(trimmed(hung(coarser(look, small, 10)), look.felt))

    signs: dict[int, Callable[[Look, Image.Image], None]] = {
        pictures.PLAY: _play,
        pictures.LEARN: _bulb,
        pictures.PLAYERS: _players,
        pictures.SETTINGS: _cog,
        pictures.SCORES: _cup,
        pictures.LADDER: _ladder,
        pictures.GIFT: _stars,
        pictures.BIN: _bin,
    }
    games = [_GAMES.get(name, _any_game) for name in GAMES]
    return {number: [sized(sign)] for number, sign in signs.items()} | {
        pictures.SOUND: [sized(_speaker, waves) for waves in (2, 0, 1)],
        pictures.AGE: [sized(_person, height) for height in (196, 116)],
        pictures.LENGTH: [sized(_hourglass, height) for height in (80, 106, 132, 160, 190)],
        pictures.GAME: [sized(game) for game in games] + [[]] * (pictures.MOST_GAMES - len(games)),
        pictures.SWITCH: [
            at_rest(centred(_switch(look, body_pen(layout).height, on))) for on in (False, True)
        ],
    }


def _switch(look: Look, line: int, on: bool) -> Image.Image:
    width, height = line * 7 // 4, line - line // 8
    picture = slab(Image.new("RGB", (width, height), look.shade), GOLD if on else look.outline, height / 2)
    knob = height - 2 * max(1, height // 7)
    x = width - height / 2 if on else height / 2
    stamp(picture, shape("disc", knob, knob), look.shade if on else CREAM, x, height / 2)
    return picture


def _card(look: Look, picture: Image.Image, x: int, y: int, face: str, ink: Colour, width: int) -> None:
    """Paints a card with its top left at x, y. `face` is a suit or a rank."""
    height = width * 10 // 7
    picture.paste(look.felt, (x - 5, y - 5), rounded(width + 10, height + 10, 16))
    picture.paste(WHITE, (x, y), rounded(width, height, 12))
    size = width * 3 // 5
    mask = (
        shape(face, size, size) if face in "CDHS" else inked(lettered(face, Pen(height * 3 // 5, width // 6)))
    )
    stamp(picture, mask.crop(mask.getbbox()), ink, x + width / 2, y + height / 2)


def _classic(look: Look, picture: Image.Image) -> None:
    """Classic's row of five, each pile deeper than the last."""
    for pile, suit in enumerate("HSDCH"):
        for card in range(pile + 1):
            _card(look, picture, 3 + 56 * pile, 6 + 29 * card, suit, cards.ink_of(suit), 50)


def _four(look: Look, picture: Image.Image) -> None:
    _card(look, picture, 20, 40, "C", BLACK, 100)
    _card(look, picture, 160, 40, "D", RED, 100)
    _card(look, picture, 75, 6, "4", BLACK, 130)


def _speed(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    for x, y in (50, 50), (24, 100), (60, 150):
        trace(draw, [(x, y), (110, y)], 16, look.mint)
    picture.paste(WHITE, (130, 6), rounded(132, 188, 14))
    draw.polygon([(212, 16), (146, 112), (188, 112), (176, 186), (248, 82), (204, 82)], AMBER)


def _spoons(look: Look, picture: Image.Image) -> None:
    for x, ink in (60, SILVER), (140, GOLD), (220, SILVER):
        stamp(picture, shape("spoon", 64, 190), ink, x, HEIGHT / 2)


def _any_game(look: Look, picture: Image.Image) -> None:
    _card(look, picture, 75, 6, "S", BLACK, 130)


def _play(look: Look, picture: Image.Image) -> None:
    _card(look, picture, 36, 6, "S", BLACK, 112)
    _card(look, picture, 132, 36, "H", RED, 112)


def _bulb(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    draw.ellipse((MIDDLE - 66, 2, MIDDLE + 66, 134), GOLD)
    draw.polygon([(MIDDLE - 50, 110), (MIDDLE + 50, 110), (MIDDLE + 30, 152), (MIDDLE - 30, 152)], GOLD)
    draw.rounded_rectangle((MIDDLE - 30, 160, MIDDLE + 30, 198), 14, SILVER)
    draw.arc((MIDDLE - 46, 22, MIDDLE + 46, 114), 185, 265, WHITE, 14)


def _players(look: Look, picture: Image.Image) -> None:
    for who, x, y in (3, 36, 0), (2, 112, 68):
        picture.paste(face(look, who, 132), (x, y), shape("disc", 132, 132))


def _cog(look: Look, picture: Image.Image) -> None:
    draw, y = ImageDraw.Draw(picture), HEIGHT // 2
    for tooth in range(4):
        across, down = 90 * math.cos(tooth * math.pi / 4), 90 * math.sin(tooth * math.pi / 4)
        draw.line((MIDDLE - across, y - down, MIDDLE + across, y + down), SILVER, 38)
    for radius, ink in (68, SILVER), (30, look.felt):
        draw.ellipse((MIDDLE - radius, y - radius, MIDDLE + radius, y + radius), ink)


def _cup(look: Look, picture: Image.Image) -> None:
    stamp(picture, shape("cup", 196, 190), GOLD, MIDDLE, HEIGHT / 2)


def _ladder(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    for y in 92, 130, 168:
        draw.line((95, y, 185, y), CREAM, 14)
    for x in 95, 185:
        trace(draw, [(x, 70), (x, 190)], 18, AMBER)
    stamp(picture, shape("star", 80, 80), GOLD, MIDDLE, 40)


def _stars(look: Look, picture: Image.Image) -> None:
    for x, y in (88, 146), (192, 146), (140, 54):
        stamp(picture, shape("star", 104, 104), GOLD, x, y)


def _bin(look: Look, picture: Image.Image) -> None:
    draw = ImageDraw.Draw(picture)
    draw.polygon([(80, 62), (200, 62), (188, 190), (92, 190)], SILVER)
    draw.rectangle((66, 30, 214, 52), SILVER)
    draw.rectangle((118, 12, 162, 30), SILVER)
    for x in 112, 140, 168:
        trace(draw, [(x, 84), (x, 168)], 10, look.felt)


def _speaker(look: Look, picture: Image.Image, waves: int) -> None:
    draw = ImageDraw.Draw(picture)
    draw.polygon([(40, 68), (80, 68), (136, 20), (136, 180), (80, 132), (40, 132)], CREAM)
    for radius in (66, 114)[:waves]:
        draw.arc((124 - radius, 100 - radius, 124 + radius, 100 + radius), -42, 42, GOLD, 20)
    if not waves:
        stamp(picture, shape("cross", 84, 84), PINK, 198, 100)


def _person(look: Look, picture: Image.Image, height: int) -> None:
    """A grown-up or a child, who has the same head on a shorter body, and holds a balloon."""
    draw, top, young = ImageDraw.Draw(picture), HEIGHT - height, height < HEIGHT * 3 // 4
    x, hips, shirt = MIDDLE - 24 * young, HEIGHT - (height - 52) // 2, GOLD if young else look.seats[1]
    for way in -1, 1:
        trace(draw, [(x + 15 * way, hips), (x + 17 * way, HEIGHT - 11)], 22, SILVER)
        hand = top + 44 if young and way > 0 else hips
        trace(draw, [(x + 22 * way, top + 66), (x + 48 * way, hand)], 18, shirt)
    draw.rounded_rectangle((x - 28, top + 54, x + 28, hips + 6), 12, shirt)
    draw.ellipse((x - 26, top, x + 26, top + 52), CREAM)
    if young:
        draw.line((x + 48, top + 44, x + 62, 64), CREAM, 6)
        draw.ellipse((x + 32, 2, x + 94, 72), PINK)


def _hourglass(look: Look, picture: Image.Image, height: int) -> None:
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
