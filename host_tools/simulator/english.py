"""What a simulated board is showing, in English words, whichever language it draws them in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from host_tools.languages import BLANK, catalogue
from host_tools.simulator import driver
from host_tools.simulator.machine import Machine
from spit import pages
from spit.catalogue import pictures, words

if TYPE_CHECKING:
    from spit.pages import Phrase

_ENGLISH = catalogue.each(*catalogue.ON_A_BOARD) | {
    # The table says these with a bar, with stars, or with a name that is painted.
    pictures.SAY_LOCKED: "Locked out",
    pictures.SAY_WAIT: "Wait",
    **{pictures.SAY_RUN + run - 2: f"A run of {run}" for run in range(2, pictures.LONGEST_RUN + 1)},
    **dict(enumerate(catalogue.WORDS[words.NAME][2:], pictures.SAY_NAME)),
}
_ARROWS = str.maketrans("\x1c\x1d\x1e\x1f", "↑→↓←")


def english(said: "Phrase") -> str:
    if isinstance(said, str):
        return said
    number, *fills = (said,) if isinstance(said, int) else said
    rest = map(english, fills)
    return BLANK.sub(lambda _: next(rest), _ENGLISH[number]).translate(_ARROWS)


def phrases(page: pages.Page) -> list["Phrase"]:
    """Everything that a page says, from the top."""

    def of(items: Iterable[pages.Item | None]) -> list["Phrase | bool | None"]:
        return [said for item in items if item for said in (item.label, item.note, item.value)]

    found = page.title, *of(page.cast), *page.lines, *of([*page.items, page.back, page.go])
    return [said for said in found if said and said is not True]


def telling(machine: Machine, seat: int) -> list["Phrase"]:
    """A page's title and lines, or the table's banner and a lesson's caption."""
    if page := driver.page_at(machine, seat):
        return [said for said in (page.title, *page.lines) if said]
    scene = machine.app and machine.app.scene
    view, lesson_view = getattr(scene, "view", None), getattr(scene, "lesson_view", None)
    if not view or (lesson_view and seat):  # a lesson has only the near end
        return []
    banner, cards = view.saying(seat)
    if 0 <= banner - pictures.SAY_GIFT < 2:
        return [f"{english(banner)} {cards or 'a letter'}"]
    return [said for said in (banner, *((lesson_view and lesson_view.shown) or ())[:1]) if said in _ENGLISH]


@dataclass(frozen=True)
class EnglishPage:
    title: str
    choices: list[str]
    values: dict[str, str | bool]  # of the switches, settings and figures, by their labels
    words: list[str]

    @classmethod
    def of(cls, page: pages.Page) -> "EnglishPage":
        items = [item for item in (*page.items, page.back, page.go) if item]
        return cls(
            english(page.title),
            [english(item.label) for item in items if item.action],
            {
                english(item.label): item.value if isinstance(item.value, bool) else english(item.value)
                for item in items
                if item.value is not None
            },
            [english(said) for said in phrases(page)],
        )
