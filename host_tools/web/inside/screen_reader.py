"""What the eye takes from the table, for a screen reader. A fact is a key of page_words.py, and blanks."""

from __future__ import annotations

from spit.catalogue.pictures import EDGE_GROUP, MOST_EDGES
from spit.play.stages import RESULT
from spit.rules.race import CENTRE, SIDE, STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.race.view import View
    from spit.games.spoons.view import View as SpoonsView
    from spit.screens.table import TableView

    Fact = tuple[str, dict[str, object], bool]  # and whether it is announced, or just there to be read

_MUCH = 8  # cards


def facts(view: TableView, seat: int) -> list[Fact]:
    tell = _of_spoons if view.controls.middle_place >= 0 else _of_a_race
    return tell(view, (seat, 1 - seat))  # type: ignore[arg-type]


def _both(key: str, counts: list[int], is_news: bool) -> Fact:
    return key, {"mine": counts[0], "theirs": counts[1]}, is_news


def _of_spoons(view: SpoonsView, sides: tuple[int, int]) -> list[Fact]:
    table = view.referee.table
    left = table.seats - 1 - bin(table.spoons).count("1")
    return [
        _both("letters", [table.letters[each] for each in sides], True),
        ("spoons_left", {"count": left}, True),
    ]


def _of_a_race(view: View, sides: tuple[int, int]) -> list[Fact]:
    referee, shown = view.referee, view.shown
    cards = [shown.standing[each] if referee.stage == RESULT else shown.to_clear(each) for each in sides]
    found = [
        _both("cards_left", cards, not referee.in_play()),
        _both("stocks", [view.size[each * SIDE + STOCK] for each in sides], False),
    ]
    if not referee.hidden and (referee.takes_cards() or referee.is_choosing()):
        left, right = [view.top[CENTRE + each] for each in sides]
        found.append(("piles", {"left": left, "right": right}, bool(referee.takes_cards())))
        found.append(
            (_thinner(*[view.size[CENTRE + each] for each in sides]), {}, bool(referee.is_choosing()))
        )
    return found


def _thinner(left: int, right: int) -> str:
    """Says which pile looks thinner. It gives no count, since the eye gets none from a pile's edges."""
    gap = abs(min(left - 1, MOST_EDGES) - min(right - 1, MOST_EDGES))
    if gap < EDGE_GROUP:
        return "as_thin"
    return ("thinner_" if gap < _MUCH else "much_thinner_") + ("left" if left < right else "right")
