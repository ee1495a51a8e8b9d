"""The art for each board that the page can show, and its icon."""

import io
import json

from PIL import Image

from host_tools import art, languages
from host_tools.art import banners, decorations
from host_tools.art.paints import Look
from host_tools.art.pieces import Picture, Piece, hung, trimmed, whole
from host_tools.art.storing import FOR_A_BROWSER, art_in_parts
from host_tools.art.theme import Theme, painting
from host_tools.boards import BOARDS
from host_tools.languages.catalogue import BANNERS
from host_tools.web.inside import tablet
from host_tools.web.packs import compressed
from spit.boards import Board
from spit.catalogue import pictures, words
from spit.play.terms import PLAYERS
from spit.screens.layout import Layout

LOGO_SHADES = 64
TALL = Layout(tablet.Tablet("tall"), 0)  # for the logo, whose cards a wide table has no height for


def packs(name: str, theme: Theme) -> dict[str, bytes]:
    """A board's art, compressed. Its art file in Spanish is the pack NAME-es, and then the pack NAME."""
    board = tablet.Tablet(name) if name in tablet.SHAPES else BOARDS[name]
    look = theme.look()
    ready, editions = art.wordless(look, board), []
    # The same one for each language, so that a painter can reuse its work.
    layout = (
        tablet.TabletLayout(board, 0) if isinstance(board, tablet.Tablet) else Layout(board, board.upright)
    )
    for edition in map(theme.in_language, languages.codes()):
        with painting.naming_the_line(edition, board):
            editions.append(_pictures(edition.look(), board, ready, layout))
    beginnings, rest = art_in_parts(look, editions, FOR_A_BROWSER)
    parts = {f"{name}-{code}": part for code, part in zip(languages.codes(), beginnings, strict=True)}
    return {pack: compressed(part, 4) for pack, part in (parts | {name: rest}).items()}


def app_icon(look: Look, size: int) -> bytes:
    """The logo, inside the circle that a launcher may cut."""
    logo = decorations.logo(look, TALL)
    picture = look.cloth(logo.width * 5 // 4, logo.width * 5 // 4)
    picture.paste(logo, ((picture.width - logo.width) // 2, (picture.height - logo.height) // 2))
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(file, "PNG", optimize=True)
    return file.getvalue()


def _pictures(look: Look, board: Board, ready: dict[int, list[Picture]], layout: Layout) -> list[Picture]:
    painted = art.pictures(look, board, ready, layout)
    if not isinstance(board, tablet.Tablet):
        return painted
    by_touch = look.by_touch
    for number in by_touch.keys() & look.each(BANNERS):
        painted[number] = banners.worded(look, layout, number, by_touch[number])
    for number in range(pictures.ROUND_COUNT, pictures.NO_ROUND + 1):  # the page writes the round
        painted[number] = whole(look.cloth(1, 1))
    logo = decorations.coarser(look, decorations.logo(look, TALL), LOGO_SHADES)
    painted[pictures.LOGO] = trimmed(hung(logo), look.felt)
    painted.append([Piece(Image.new("L", (1, 1)), content=_spoken(look))])
    return painted


def _spoken(look: Look) -> bytes:
    """What each word and each banner says, as a line of JSON, which goes in the last picture."""
    said = look.in_menus() | look.each(BANNERS) | look.by_touch
    said |= {pictures.SAY_NAME + player: said[words.NAME + 2 + player] for player in range(PLAYERS)}
    said = {number: languages.for_the_firmware(number, text) for number, text in said.items()}
    said[pictures.SAY_LOCKED] = said[pictures.SAY_OOPS]
    return json.dumps(said, ensure_ascii=False).encode() + b"\n"
