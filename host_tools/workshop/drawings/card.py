"""The rules card: six pictures, each with words to read aloud."""

from PIL import Image

from host_tools.art import cards, faces
from host_tools.art.lettering import Pen, lettered
from host_tools.art.paints import CREAM, GOLD, PINK, Look
from host_tools.art.shapes import rounded, shape, stamp
from host_tools.boards import BOARDS
from spit.screens.layout import Layout

WIDTH, HEIGHT, GAP = 380, 230, 8
PEN, LOOK = Pen(17, 3), Look()
# Each picture is a row of cards, faces, signs and words.
PANELS = (
    (("face 2", "cup", "face 4"), "Race to get rid of your cards.", "Nobody takes turns!"),
    (("6C", "\x1d", "7H", "\x1f", "8S"), "Play a card that is one more", "or one less than a middle card."),
    (("KD", "\x1d", "AS", "\x1f", "2H"), "An ace goes with a king,", "and it goes with a 2."),
    (("3C", "cross", "7H", "hourglass"), "Press a wrong card, and", "you have to wait a moment."),
    (("1, 2, 3", "SPIT!"), "When nobody can go,", "two new cards turn up."),
    (("pile 2", "hand", "pile 9"), "Out first? Take the thin pile.", "No cards left? You win!"),
)
SIGNS = {"cup": GOLD, "cross": PINK, "hourglass": LOOK.mint, "hand": LOOK.seats[0]}


def draw() -> Image.Image:
    sheet = Image.new("RGB", (3 * (WIDTH + GAP) + GAP, 2 * (HEIGHT + GAP) + GAP), LOOK.shade)
    layout = Layout(BOARDS["duelxl"], BOARDS["duelxl"].upright)
    for at, (things, *lines) in enumerate(PANELS):
        panel, pictures = LOOK.cloth(WIDTH, HEIGHT), [_picture(layout, each) for each in things]
        x = (WIDTH - sum(picture.width + 18 for picture in pictures) + 18) // 2
        for picture in pictures:
            panel.paste(picture, (x, 85 - picture.height // 2), picture)
            x += picture.width + 18
        stamp(panel, lettered(str(at + 1), PEN), LOOK.mint, 20, 24)
        for row, line in enumerate(lines):
            stamp(panel, lettered(line, PEN), CREAM, WIDTH / 2, 168 + 30 * row)
        corner = GAP + at % 3 * (WIDTH + GAP), GAP + at // 3 * (HEIGHT + GAP)
        sheet.paste(panel, corner, rounded(WIDTH, HEIGHT, 12))
    return sheet


def _picture(layout: Layout, name: str) -> Image.Image:
    kind, _, number = name.partition(" ")
    if kind == "face":
        return faces.face(LOOK, int(number), 84).convert("RGBA")
    if kind == "pile":
        back = cards.back(LOOK, layout, (layout.card_w, layout.card_h))
        pile = Image.new("RGBA", (back.width + 5 * int(number), back.height))
        for card in range(int(number)):
            pile.paste(back, (5 * card, 0), rounded(*back.size, 2 * layout.line))
        return pile
    if len(name) == 2:
        return cards.face(LOOK, layout, name)
    mask = (
        shape(name, 56, 60) if name in SIGNS else lettered(name, Pen(24, 5) if len(name) == 1 else Pen(44, 9))
    )
    picture = Image.new("RGBA", mask.size, SIGNS.get(name, GOLD if name.isupper() else CREAM))
    picture.putalpha(mask)
    return picture
