"""Checks the words as the art is painted, so that nothing on a board can fail to draw or to fit."""

import io
from collections.abc import Sized
from copy import copy
from dataclasses import replace
from typing import Any

from host_tools.art import every_page, glyphs
from host_tools.art.banners import banner_pen, banner_width, body_pen, gift_room
from host_tools.art.lettering import can_letter, lettered
from host_tools.art.paints import Look
from host_tools.boards.glass import Glass
from host_tools.languages import BLANK, Unshowable
from host_tools.languages.catalogue import BANNERS, WORDS, name_of, said
from host_tools.plumbing.errors import Failure
from spit import settings
from spit.boards import Board
from spit.catalogue import pictures, words
from spit.presenter import view_for
from spit.presenter.buttons import for_pages
from spit.presenter.view import BANK
from spit.screens.layout import Layout
from spit.screens.panel import Panel
from spit.screens.text import Text
from spit.seating import Seating

NARROWEST = 0.6  # of their usual width, that words in a picture may be
MOST_CHOICES = 3 * BANK
ROOMY_HALF = 80  # pixels down, from which a page that shares the screen has to show all its choices at once
NAMES = range(words.NAME, words.NAME + len(WORDS[words.NAME]))
_LISTS: list[tuple[int, Sized]] = [  # words that go with each of a list of things
    (words.GAME_NAME, settings.GAME.values),
    (words.LENGTHS, settings.LENGTH.values),
    (words.DELAYS, settings.DELAY[0].values),
]


def check(look: Look, board: Board) -> None:
    """Checks that every letter can be drawn, and that every banner and every line by itself fits."""
    for first, setting in _LISTS:
        if len(WORDS[first]) != len(setting):
            raise Failure(
                f"{name_of(first)} needs {len(setting)} words, and the catalogue has {len(WORDS[first])}."
            )
    for number, text in [*look.words.items(), *look.by_touch.items()]:
        for char in BLANK.sub("", text):
            if not can_letter(char):
                raise Unshowable(f"The lettering has no {char!r}, which {name_of(number)} needs.", text)
    for button in board.buttons:
        for char in button.pin + button.name:  # the board holds these itself, so they have to be ASCII
            if not (char.isascii() and can_letter(char)):
                raise Failure(f"The lettering has no {char!r}, which the button {button.name!r} needs.")
    for turn in {board.upright, board.upright + board.facing}:
        layout = Layout(board, turn)
        for number, text in look.in_menus().items():
            needs = glyphs.width(BLANK.sub("", text), body_pen(layout))
            _require(look, board, number, needs, layout.width)
        pen, banner = replace(banner_pen(layout), stretch=NARROWEST), banner_width(layout)
        for table, room in (
            (look.each(BANNERS), banner - layout.banner_h * 2 // 3),
            (look.each({pictures.SAY_GIFT: BANNERS[pictures.SAY_GIFT]}), gift_room(layout)),
            ({number: look.by_touch[number] for number in look.by_touch if number < words.FIRST}, banner),
            ({name: look.words[name] for name in NAMES}, banner),
            ({pictures.UNDER_TROPHY: look.words[pictures.UNDER_TROPHY]}, 3 * layout.card_w - 4),
        ):
            for number, text in table.items():
                _require(look, board, number, lettered(text, pen).width, room)


def check_pages(look: Look, board: Board, art: bytes) -> None:
    """Has the board's own presenter lay out every page, in each way that it can be shown."""

    class Ruler(Text):
        """Measures text, and draws none. A name may be cut short, so it counts as the usual English one."""

        def smaller(self) -> Text:
            return Ruler(panel, pictures.SMALL_GLYPHS)

        def spell(self, what: Any) -> bytes:  # noqa: ANN401
            return said(what).encode() if isinstance(what, int) and what in NAMES else super().spell(what)

        def draw(self, what: Any, *how: int) -> int:  # noqa: ANN401
            width, room = self.width(what), how[5:]
            if room and what and not isinstance(what, str):
                _require(look, board, _longest(look, what), width, *room)
            return width

    panel = _Blank(board, Glass(board), io.BytesIO(art))
    for people in (0, 1), (0,):
        seating = for_pages(Seating(board, people))
        panel.set_home(board.upright + seating.turn)
        for page, may_share in every_page.pages():
            shared = may_share and len(seating.ends()) > 1
            for seat in seating.ends():
                view = view_for(page)(panel, Ruler(panel), seating, seat, shared)
                view.show(copy(page), False)  # a view may drop lines, and these pages serve every board
                for _ in range(len(page.items) // max(1, view.bank)):
                    view.turn()
                most = view.most if view.top >= ROOMY_HALF else MOST_CHOICES
                if view.spare < 0 or len(page.items) > most:
                    raise Failure(
                        f"The page {name_of(_longest(look, page.title))} has too much on it for the "
                        f"{board.title}: {len(page.lines)} lines and {len(page.items)} choices."
                    )


class _Blank(Panel):
    def draw(self, *_: int) -> None:
        pass

    fill = draw  # type: ignore[assignment]


def _longest(look: Look, what: Any) -> int:  # noqa: ANN401
    """The number of the longest of the words that this is made of."""
    if isinstance(what, int):
        return what
    parts = [_longest(look, part) for part in what if not isinstance(part, str)]
    return max(parts, key=lambda number: len(BLANK.sub("", look.words[number])))


def _require(look: Look, board: Board, number: int, needs: int, room: int) -> None:
    if needs > room:
        raise Unshowable(
            f'"{look.words[number]}" ({name_of(number)}) does not fit on the {board.title}: '
            f"it needs {needs} pixels, and its place has {room}.",
            look.words[number],
        )
