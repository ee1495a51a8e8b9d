"""Works a simulated board by its buttons, going only by what each page or scene says that it offers."""

from collections.abc import Iterator
from typing import cast

from host_tools.languages.catalogue import name_of
from host_tools.plumbing.errors import Failure
from host_tools.simulator.machine import Machine
from spit.pages import QUESTION, Item, Page
from spit.play.match import Match
from spit.play.roles import BACK, LEFT, NEXT, RIGHT
from spit.presenter import Presenter
from spit.presenter.view import PageView
from spit.seating import Seating

_MOST_PRESSES = 13  # on the way to anything
SETTLE_MS = 300  # after a choice, before a page will take another
READING_MS = 850  # and a question


def page_at(machine: Machine, seat: int) -> Page | None:
    view = _view(machine, seat)
    return view.page if view else None


def reading_ms(page: Page) -> int:
    """For how long a new page takes no press."""
    return READING_MS if page.kind == QUESTION else SETTLE_MS


def match_of(machine: Machine) -> Match | None:
    """The match on show, which may be a lesson or a demo."""
    return getattr(machine.app and machine.app.scene, "match", None)


def offers(machine: Machine, seat: int) -> list[int]:
    """The words of a page's choices, or at the table the role of each card's or pile's own button."""
    assert machine.app
    if view := _view(machine, seat):
        return [word_of(item) for item in view.things if item and item.action]
    return [target.id for target in machine.app.scene.targets() if target.seat == seat]


def presses_to(machine: Machine, wanted: int, seat: int = 0) -> Iterator[tuple[int, bool]]:
    """Yields the role to press next, and whether that is the last, until this has been chosen."""
    assert machine.app
    for _ in range(_MOST_PRESSES):
        if wanted not in offers(machine, seat):
            break
        if view := _view(machine, seat):
            role, is_last = _next_press(view, wanted)
        else:
            targets = machine.app.scene.targets()
            role, is_last = next(
                (at.role, at.at_once) for at in targets if (at.id, at.seat) == (wanted, seat)
            )
        yield role, is_last
        if is_last:
            return
    raise Failure(f"The screen does not offer {name_of(wanted)}.")


def seating_of(machine: Machine) -> Seating:
    """What the buttons mean just now."""
    assert machine.app
    dialogue = machine.app.scene.dialogue
    return cast(Presenter, dialogue.presenter).seating if dialogue else machine.app.seating


def tap(machine: Machine, seat: int, role: int, hold_ms: int = 30, then_ms: int = 30) -> None:
    key = seating_of(machine).keys_for(seat, role)[0]
    machine.button(key, True)
    machine.button(key, False, 1 + hold_ms)
    machine.run(hold_ms + then_ms)


def _view(machine: Machine, seat: int) -> PageView | None:
    dialogue = machine.app.scene.dialogue if machine.app else None
    return cast(Presenter, dialogue.presenter).views.get(seat) if dialogue else None


def word_of(item: Item) -> int:
    """The number of an item's label, or 0 if that is plain text."""
    label = item.label
    return label if isinstance(label, int) else label[0] if isinstance(label, tuple) else 0


def _next_press(view: PageView, wanted: int) -> tuple[int, bool]:
    at = next(at for at, item in enumerate(view.things) if item and item.action and word_of(item) == wanted)
    if view.has_cursor and at in view.stops:
        ahead = (view.stops.index(at) - view.stops.index(view.at)) % len(view.stops)
        is_behind = view.down_role == NEXT and 2 * ahead > len(view.stops)
        return (BACK if is_behind else view.down_role, False) if ahead else (RIGHT, True)
    roles = [role for role in (LEFT, RIGHT, *range(LEFT)) if view.chosen_by(role) is view.things[at]]
    return (roles[0], True) if roles else (RIGHT, False)
