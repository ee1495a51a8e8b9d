"""The table for someone who is alone at it. Everything keeps its place, and is the right way up for them."""

from __future__ import annotations

from spit.catalogue import pictures
from spit.screens.panel import ACROSS, DOWN, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import TabletPanel
    from spit.screens.panel import Spot


def _each(*runs: tuple[int, int]) -> set[int]:
    """Every picture from the first of each pair, up to the second."""
    return {picture for first, end in runs for picture in range(first, end)}


_RANKS = _each((pictures.RANK, pictures.ROW_SUIT))
_PIPS = _each((pictures.CENTRE_SUIT, pictures.ROW_CARD))
_COUNT = _each((pictures.NO_COUNT + 1, pictures.TROPHY))
_STOCK = _each((pictures.NO_STOCK, pictures.TALLY), (pictures.STOCK_COUNT, pictures.TALLY_COUNT))
_TALLY = _each((pictures.TALLY, pictures.STOCK_COUNT), (pictures.TALLY_COUNT, pictures.ROUND_COUNT))
_LETTERS = _each((pictures.LETTERS, pictures.QUIET))
_BANNERS = _each((pictures.QUIET, pictures.NO_COUNT))
_FACES = _each((pictures.FACE, pictures.NO_STOCK))
_CARD_WIDE = {pictures.GOLD_CARD} | _each(
    (pictures.ROW_SUIT, pictures.CENTRE_SUIT),
    (pictures.ROW_CARD, pictures.CENTRE_CARD),
    (pictures.ROW_RIM, pictures.CENTRE_RIM),
    (pictures.OUT_LETTER, pictures.DEPTH),
    (pictures.SPOON, pictures.MARK),
)
_FOR_EACH_END = _RANKS | _PIPS | _COUNT | _TALLY | {pictures.GOLDEN}  # in the middle


class Upright:
    def __init__(self, panel: TabletPanel, reader: int) -> None:
        self._layout, self._reader, layout = panel.layout, reader, panel.layout
        pip = panel.find(pictures.CENTRE_SUIT)
        self._rank_y = (layout.height - layout.rank_h - pip[HEIGHT] - layout.line) // 2
        self._pip_x = (layout.centre_w - pip[WIDTH]) // 2 - pip[ACROSS]
        self._pip_y = self._rank_y + layout.rank_h + layout.line - pip[DOWN]
        self._stock_w, self._tally_w = [
            header[WIDTH] + 2 * header[ACROSS] for header in map(panel.find, (pictures.STOCK, pictures.TALLY))
        ]

    def moved(self, picture: int, spot: Spot) -> Spot | None:
        """Where a picture is drawn in place of this spot, or None if it is left out."""
        layout, (seat, x, y) = self._layout, spot
        is_level = layout.centre_y <= y < layout.lane_y  # with the piles
        if is_level and x > layout.face and picture in _FOR_EACH_END:  # and so not a seat's own tally
            return self._centred(picture, x, y) if seat == self._reader else None
        if seat == self._reader:
            return spot
        if picture in _BANNERS or (picture in _STOCK and not is_level):  # those words are for the computer
            return None
        if picture in _STOCK or picture in _TALLY:
            return self._reader, layout.width + x - (self._stock_w if picture in _STOCK else self._tally_w), y
        if picture in _RANKS:
            width, height = layout.rank_w + layout.rank_w % 2, layout.card_h - 4 * layout.line
        elif picture in _CARD_WIDE:
            width, height = layout.card_w, layout.card_h
        elif picture in _FACES or picture in _LETTERS:
            width, height = 0, layout.face if picture in _FACES else layout.banner_h
        else:  # it has no top
            return spot
        is_spelt = pictures.OUT_LETTER <= picture < pictures.DEPTH  # and so has to run from left to right
        x = x if is_spelt else layout.width - x - width
        return self._reader, x, y if is_level else layout.height - y - height

    def _centred(self, picture: int, x: int, y: int) -> Spot | None:
        """Centres a picture that the middle would otherwise show once for each end."""
        layout = self._layout
        if picture in _RANKS:
            x, y = x + (layout.centre_w - layout.rank_w) // 2 - 2 * layout.line, self._rank_y
        elif picture in _PIPS:
            x, y = x + self._pip_x, self._pip_y
        elif picture in _TALLY:
            y -= layout.centre_h // 4
        elif picture == pictures.TROPHY - 1:  # the count's last beat
            y -= layout.centre_h * 3 // 10 - layout.line
        elif picture in _COUNT:
            x += layout.centre_w // 2 + 2 * layout.line
        return None if picture == pictures.GOLDEN else (self._reader, x, y)
