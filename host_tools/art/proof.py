"""Reads the words over before any art is painted, so that nothing on a board can fail to draw or to fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host_tools import words
from host_tools.art import glyphs
from host_tools.art.lettering import can_letter, lettered
from host_tools.art.paints import Look
from host_tools.art.words import banner_pen, banner_width, body_pen
from host_tools.errors import Failure
from host_tools.languages import BLANK, Unshowable
from spit import settings
from spit import words as numbers
from spit.boards import Board
from spit.screens import sheets, story
from spit.screens.layout import Layout

NARROWEST = 0.6  # of their usual width, that words in a picture may be
SEATS = range(numbers.SEAT, numbers.SEAT + 2)
PLAYERS = range(numbers.PLAYER, numbers.PLAYER + len(settings.PLAYER[0].values))
OPPONENTS = range(numbers.OPPONENT, numbers.MANNER)
LEVELS = range(numbers.LEVEL, numbers.LEVEL + len(settings.OTHERS.values))
# What each kind of blank may hold: the numbers of some words, or an example.
FILLS: dict[str, Sequence[int] | str] = {
    "game": range(numbers.GAME_NAME, numbers.GAME_NAME + len(settings.GAME.values)),
    "option": range(numbers.OPTION_NAME, numbers.OPTION_NAME + len(settings.OPTION)),
    "seat": SEATS,
    "player": PLAYERS,
    "person": (*SEATS, *PLAYERS),
    "opponent": OPPONENTS,
    "name": (*SEATS, *PLAYERS, *OPPONENTS, *LEVELS),
    "count": "48",
    "time": "1:48",
    "seconds": "0.48",
}


def check(look: Look, board: Board) -> None:
    table = look.in_menus()
    wanted = {value for value in vars(numbers).values() if isinstance(value, int)}
    wanted |= {each.first + at for each in settings.SETTINGS if each.page for at in range(len(each.values))}
    for number in sorted((wanted | set(range(numbers.MENU, max(table)))) - table.keys()):
        raise Failure(f"host_tools/words.py has nothing for {words.name_of(number)}.")
    for number, text in [*look.words.items(), *look.by_touch.items()]:
        _can_be_drawn(BLANK.sub("", text), words.name_of(number), text)
    for button in board.buttons:
        for char in button.pin + button.name:  # the board holds these itself, so they have to be ASCII
            if not (char.isascii() and can_letter(char)):
                raise Failure(f"The lettering has no {char!r}, which the button {button.name!r} needs.")
    for turn in {board.upright, board.upright + board.facing}:
        for number, needs, room in _Page(look, board, Layout(board, turn)).needs():
            if needs > room:
                raise Unshowable(
                    f'"{look.words[number]}" ({words.name_of(number)}) does not fit on the {board.title}: '
                    f"it needs {needs} pixels, and its place has {room}.",
                    look.words[number],
                )


def _can_be_drawn(letters: str, where: str, text: str) -> None:
    for char in letters:
        if not can_letter(char):
            raise Unshowable(f"The lettering has no {char!r}, which {where} needs.", text)


class _Page:
    def __init__(self, look: Look, board: Board, layout: Layout) -> None:
        self._layout, self._pen, self._look = layout, body_pen(layout), look
        self._marked = not board.controls.has_cursor
        self._buttons = {
            "pin": [each.pin for each in board.buttons],
            "button": [each.name for each in board.buttons],
        }

    def needs(self) -> Iterator[tuple[int, int, int]]:
        """Each phrase's number, the width that it needs, and the width that it has."""
        layout, line, height = self._layout, self._layout.line, self._pen.height
        cap = (height + 4 * line) * 5 // 4
        row = min(layout.width - 6 * line, 6 * layout.card_w) - 6 * line
        marked_row = row - self._marked * (height + 3 * line)
        names = {number: self._look.words[number] for number in (*SEATS, *PLAYERS)}
        figure = max(map(self._width, words.each(words.FIGURES)))
        for tables, room in (
            ((words.LINES, words.CAPTIONS), layout.width),
            ((words.TITLES, words.ROWS), marked_row),
            ((words.SCORES, names, {numbers.LEVEL: words.SETTINGS[numbers.LEVEL]}), row - figure),
            (({numbers.WON_LOST: ""},), row - self._width(numbers.PAGE_OF)),
            ((words.STRIPS,), 4 * layout.card_w),
            ((words.HINTS,), layout.width - cap),
            ((words.HALF_HINTS,), layout.width // 2 - cap),
            ((words.TILES, names), layout.width // 2 - 6 * line),
            ((words.BETWEEN_FACES,), 2 * story.reach(layout) - layout.face - 4 * line),
            ((words.UNDER_STARS,), layout.card_w * 5 // 3),
            ((words.BARS,), layout.width // 5),
        ):
            yield from ((number, self._width(number), room) for number in words.each(*tables))
        for setting in filter(lambda each: each.page, settings.SETTINGS):
            for value in range(setting.first, setting.first + len(setting.values)):
                shorter, longer = sorted([setting.label, value], key=self._width)
                yield longer, self._width(longer), marked_row - self._width(shorter)
        pen, banner = replace(banner_pen(layout), stretch=NARROWEST), banner_width(layout)
        for table, room in (
            (self._look.each(words.BANNERS), banner - layout.banner_h * 2 // 3),
            (self._look.by_touch, banner),
            (names, banner),
            ({sheets.UNDER_TROPHY: self._look.words[sheets.UNDER_TROPHY]}, 3 * layout.card_w - 4),
        ):
            yield from ((number, lettered(text, pen).width, room) for number, text in table.items())

    def _width(self, number: int) -> int:
        filled = BLANK.sub(lambda blank: self._widest(blank[1].rpartition("_")[2]), self._look.words[number])
        return glyphs.width(filled, self._pen)

    def _widest(self, kind: str) -> str:
        fill = FILLS.get(kind, ())
        texts = [fill] if isinstance(fill, str) else [self._look.words[number] for number in fill]
        return max(texts or self._buttons[kind], key=lambda text: glyphs.width(text, self._pen))
