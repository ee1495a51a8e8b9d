"""Reads the words over before any art is painted, so that nothing on a board can fail to draw or to fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host_tools.art import glyphs
from host_tools.art.banners import banner_pen, banner_width, body_pen, gift_room
from host_tools.art.lettering import can_letter, lettered
from host_tools.art.paints import Look
from host_tools.catalogue import BANNERS, WORDS, Table, each, name_of
from host_tools.errors import Failure
from host_tools.languages import BLANK, Unshowable
from spit import settings
from spit.boards import Board
from spit.catalogue import pictures, words
from spit.screens import story
from spit.screens.layout import Layout

NARROWEST = 0.6  # of their usual width, that words in a picture may be
SEATS = range(words.SEAT, words.SEAT + 2)
PLAYERS = range(words.PLAYER, words.PLAYER + len(settings.PLAYER[0].values))
OPPONENTS = range(words.OPPONENT, words.MANNER)
LEVELS = range(words.LEVEL, words.LEVEL + len(settings.OTHERS.values))
# What each kind of blank may hold: the numbers of some words, or an example.
FILLS: dict[str, Sequence[int] | str] = {
    "game": range(words.GAME_NAME, words.GAME_NAME + len(settings.GAME.values)),
    "option": range(words.OPTION_NAME, words.OPTION_NAME + len(settings.OPTION)),
    "seat": SEATS,
    "player": PLAYERS,
    "person": (*SEATS, *PLAYERS),
    "opponent": OPPONENTS,
    "name": (*SEATS, *PLAYERS, *OPPONENTS, *LEVELS),
    "count": "48",
    "time": "1:48",
    "seconds": "0.48",
}


def _named(names: str) -> Table:
    return {number: WORDS[number] for number in (getattr(words, name) for name in names.split())}


# The words that have less room than a line across the screen.
ROWS = _named(  # of a menu, and its title
    "MENU GAME_PAGE PLAYERS SETTINGS MORE HANDICAPS RESET LADDER PICK_PICTURES LEARN SCORES HARDWARE_TEST "
    "REALLY_RESET BACK"
)
SCORES = _named("PLAYER TWO_PEOPLE QUICKEST_WIN FASTEST_PLAY")  # each has a figure beside it
FIGURES = _named("WON_AND_LOST SECONDS")
STRIPS = _named(  # at a seat's foot
    "PRESS_TO_PLAY PRESS_TO_LEARN PRESS_TO_GO_ON PRESS_TO_KEEP PRESS_FOR_YES READY BOTH_MUST_AGREE "
    "NEXT_OPPONENT PLAY_AGAIN"
)
HINTS = _named(  # beside a button's cap
    "CHOOSE_A_GAME HOLD_FOR_MENU FIGURES FINISH NO_THANKS SKIP THROW_IT_AWAY GIVE_IT_UP START_AFRESH"
)
HALF_HINTS = _named("NEXT PICK NEXT_PAGE")
TILES = _named(  # under a picture, on a page of four
    "A_FRIEND A_COMPUTER FULL_MATCH MINUTES GIVE_PROGRESS CLEAR_A_PLAYER YES_GIVE YES_CLEAR"
)
BETWEEN_FACES = _named("NAME_AND_WINS CARDS_LEFT LETTERS SIDE_LETTERS PACE FASTEST RACES")
UNDER_STARS = _named("STAR")
BARS = _named("BAR")


def check(look: Look, board: Board) -> None:
    lists = [(setting.first, len(setting.values)) for setting in settings.SETTINGS if setting.page]
    for first, count in [*lists, (words.OPTION_NAME, len(settings.OPTION))]:
        if 1 < len(WORDS[first]) < count:  # a word alone, such as OFF, runs on into the next entry
            raise Failure(f"{name_of(first)} needs {count} words, and the catalogue has {len(WORDS[first])}.")
    for number, text in [*look.words.items(), *look.by_touch.items()]:
        _can_be_drawn(BLANK.sub("", text), name_of(number), text)
    for button in board.buttons:
        for char in button.pin + button.name:  # the board holds these itself, so they have to be ASCII
            if not (char.isascii() and can_letter(char)):
                raise Failure(f"The lettering has no {char!r}, which the button {button.name!r} needs.")
    for turn in {board.upright, board.upright + board.facing}:
        for number, needs, room in _Page(look, board, Layout(board, turn)).needs():
            if needs > room:
                raise Unshowable(
                    f'"{look.words[number]}" ({name_of(number)}) does not fit on the {board.title}: '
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
        figure = max(map(self._width, each(FIGURES)))
        for tables, room in (
            ((WORDS,), layout.width),
            ((ROWS,), marked_row),
            ((SCORES, _named("SEAT"), {words.LEVEL: WORDS[words.LEVEL]}), row - figure),
            ((_named("WON_LOST"),), row - self._width(words.PAGE_OF)),
            ((STRIPS,), 4 * layout.card_w),
            ((HINTS,), layout.width - cap),
            ((HALF_HINTS,), layout.width // 2 - cap),
            ((TILES, _named("SEAT PLAYER")), layout.width // 2 - 6 * line),
            ((BETWEEN_FACES,), 2 * story.reach(layout) - layout.face - 4 * line),
            ((UNDER_STARS,), layout.card_w * 5 // 3),
            ((BARS,), layout.width // 5),
        ):
            yield from ((number, self._width(number), room) for number in each(*tables))
        for setting in filter(lambda each: each.page, settings.SETTINGS):
            for value in range(setting.first, setting.first + len(setting.values)):
                shorter, longer = sorted([setting.label, value], key=self._width)
                yield longer, self._width(longer), marked_row - self._width(shorter)
        pen, banner = replace(banner_pen(layout), stretch=NARROWEST), banner_width(layout)
        for table, room in (
            (self._look.each(BANNERS), banner - layout.banner_h * 2 // 3),
            (self._look.each({pictures.SAY_GIFT: BANNERS[pictures.SAY_GIFT]}), gift_room(layout)),
            (self._look.by_touch, banner),
            (names, banner),
            ({pictures.UNDER_TROPHY: self._look.words[pictures.UNDER_TROPHY]}, 3 * layout.card_w - 4),
        ):
            yield from ((number, lettered(text, pen).width, room) for number, text in table.items())

    def _width(self, number: int) -> int:
        filled = BLANK.sub(lambda blank: self._widest(blank[1].rpartition("_")[2]), self._look.words[number])
        return glyphs.width(filled, self._pen)

    def _widest(self, kind: str) -> str:
        fill = FILLS.get(kind, ())
        texts = [fill] if isinstance(fill, str) else [self._look.words[number] for number in fill]
        return max(texts or self._buttons[kind], key=lambda text: glyphs.width(text, self._pen))
