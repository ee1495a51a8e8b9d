"""A page is a value, made by a plain function that knows no pixel and no button.

`scenes.dialogue` moves from page to page, and the device's presenter shows them.
"""

from __future__ import annotations

from micropython import const

from spit.catalogue import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    # A number from `words`, plain text, or such a number and then what fills each of its blanks.
    Phrase = int | str | tuple[Any, ...]
    # It returns the Page to open, or GO_BACK, or None to have this page made again. An action that opens a
    # page is called again whenever that page is made again.
    Action = Callable[[], "int | Page | None"]

GO_BACK = const(1)

# The kinds of page.
LIST = const(0)  # lines to read, and then any choices, in words
PICTURES = const(1)  # choices that a child can pick by their pictures
QUESTION = const(2)  # a LIST that can lose something, so it takes no answer until there has been time to read
TITLE = const(3)  # a LIST under the logo
TROPHY = const(4)  # its picture is the winner's, and its cast cheers


class Item:
    """Something that a page shows: one of its cast, a row of figures, or with an action, a choice."""

    note: Phrase = ""  # a few more words, under the label
    value: Phrase | bool | None = None  # a switch, or words that stand opposite the label
    stars: Sequence[int] = ()  # each is 0 if it is not won, 1 if it was won before, or 2 if it is new
    seat = -1  # whose colour it has
    together = False  # whether everyone has to choose it

    def __init__(self, label: Phrase, action: Action | None = None, picture: int = 0) -> None:
        self.label, self.action, self.picture = label, action, picture


class Page:
    """A page. From the top: its picture and title, its cast side by side, its lines, items and corners."""

    picture = sound = 0
    cast: Sequence[Item] = ()
    lines: Sequence[Phrase] = ()
    battery: int | None = None  # its bars, from 0 to 4
    go: Item | None = None  # the way on, in the right corner
    at = -1  # the item that a cursor starts on. With -1 that is `go`, or else the first
    timeout: tuple[int, Action] | None = None  # after so many milliseconds

    def __init__(self, kind: int, title: Phrase, items: Sequence[Item] = ()) -> None:
        self.kind, self.title, self.items = kind, title, items
        self.back: Item | None = Item(words.BACK, lambda: GO_BACK)  # the way back, in the left corner


def to(function: Callable[..., Page | int | None], *given: object) -> Action:
    """The action that calls a function with these."""
    return lambda: function(*given)


def in_minutes(seconds: int) -> str:
    return "%d:%02d" % (seconds // 60, seconds % 60)
