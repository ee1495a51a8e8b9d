"""Turns the arrows, Enter, Esc and the mouse into presses of the simulated board's buttons."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING

import pygame

from host_tools.plumbing.errors import Failure
from host_tools.simulator import driver
from host_tools.window import navigator, showing
from host_tools.window.navigator import ENTER, ESCAPE, TAP_MS, Navigator, Overlay, PanelPoint, Presses
from host_tools.window.seating import ARROW_KEYS, DOWN_KEY, LEFT_KEY, RIGHT_KEY, UP_KEY
from spit.catalogue import words
from spit.pages import TITLE, TROPHY
from spit.play.roles import BACK, LEFT, NEXT, PAUSE, RIGHT
from spit.play.stages import READY

if TYPE_CHECKING:
    from host_tools.window.simulated import SimulatedDevice
    from spit.app import App
    from spit.play.referee import Referee
    from spit.presenter.view import PageView
    from spit.scenes.dialogue import End

LEAVE_TEST_MS = 2100  # for which a button is held, to leave the hardware test


class PageNavigator(Navigator):
    _device: SimulatedDevice

    def __init__(self, device: SimulatedDevice) -> None:
        super().__init__(device)
        self._seat = 0  # that was last used
        self._cursor = showing.Cursor()

    def key(self, key: str, seat: int | None = None) -> bool:
        if not (app := self._awake()):
            return True
        doing, end = app.scene.doing(), self._end(app, seat)
        if end:
            return self._on_a_page(app, end, key, seat is None)
        if doing == "demo" or (doing == "hardware_test" and key == ESCAPE):
            self._tap([0], TAP_MS if doing == "demo" else LEAVE_TEST_MS)
            return True
        if showing.ends_of(app) or not (referee := _referee(app)):
            return False
        people = referee.terms.people() or (0,)
        if key == ESCAPE or referee.unattended:
            self._pause(app, people if seat not in people else (seat,))
            return True
        waiting = [each for each in people if not referee.seats[each].ready]
        if key == ENTER and referee.stage == READY and waiting:
            seats = [seat] if seat in waiting else waiting
            self._tap([self._button(each, RIGHT) for each in seats])
            return True
        return False

    def click(self, spot: PanelPoint) -> bool:
        if not (app := self._awake()):
            return True
        seat, found = showing.mapped_seat(app, spot[0]), self._choice_at(app, spot)
        if end := self._end(app, seat):
            if found is not None:
                self._seat = seat
                self._queued.append(self._choose(app, end, showing.view_of(app, end), found, True))
            return found is not None
        if self.key(ENTER):
            return True
        if found is not None:
            self._queued.append(self._walk(app, seat, found))
        return found is not None

    def hover(self, spot: PanelPoint) -> bool:
        app = self._app
        if not app or (found := self._choice_at(app, spot)) is None:
            return False
        if (end := self._end(app, showing.mapped_seat(app, spot[0]))) and not self._queued:
            self._seat = end.seat
            self._cursor.put(showing.view_of(app, end), found)
        return True

    def pressed(self, button: int) -> None:
        if app := self._app:
            self._seat = app.seating.seats[button]

    def working_buttons(self) -> frozenset[int]:
        app = self._app
        if not app or app.is_dozing() or app.scene.doing() in ("demo", "hardware_test"):
            return super().working_buttons()
        seating, referee = driver.seating_of(self._device.machine), _referee(app)
        roles = {seat: set(range(PAUSE + 1)) for seat in (referee and referee.terms.people()) or (0, 1)}
        if ends := showing.ends_of(app):
            roles = {end.seat: _roles(showing.view_of(app, end)) for end in ends}
        return frozenset(
            at for at, seat in enumerate(seating.seats) if seating.roles[at] in roles.get(seat, ())
        )

    def overlay(self) -> Overlay:
        if not (app := self._app):
            return Overlay()
        ends, end, referee = showing.ends_of(app), self._end(app, None), _referee(app)
        views = [showing.view_of(app, each) for each in ends]
        halves = tuple(
            (showing.mapped_seat(app, view.seat), view.top, getattr(view, "foot_y", view.panel.layout.height))
            for view in views
            if view.top
        )
        if ends and not end:
            return Overlay(halves=halves, on_a_page=True)
        if not end:
            if not referee or app.scene.doing() == "demo":
                return Overlay(((ESCAPE, words.BACK),))
            return Overlay(
                ((ESCAPE, navigator.PAUSES), *[(ENTER, navigator.STARTS)] * (referee.stage == READY))
            )
        view, page = showing.view_of(app, end), end.page
        at, moves = self._cursor.at(view), _has_items(view)
        arrows = (LEFT_KEY, UP_KEY, DOWN_KEY, RIGHT_KEY) if showing.in_columns(view) else (UP_KEY, DOWN_KEY)
        hints: list[tuple[str, int | str]] = [(" ".join(arrows), navigator.MOVES)] * moves
        hints += [(ESCAPE, driver.word_of(page.back))] if page.back else []
        if moves or page.go:
            hints.append((ENTER, driver.word_of(page.go) if page.go and not moves else navigator.CHOOSES))
        box = showing.boxes(view, end.ready).get(at) if moves and view.marked else None
        for_two = page.kind == TITLE and page.cast and len(app.seating.people) == 2
        note = navigator.ALONE if for_two and len(self._device.seating.viewers) == 1 else ""
        return Overlay(tuple(hints), note, box and (showing.mapped_seat(app, end.seat), box), halves, True)

    @property
    def _app(self) -> App | None:
        app = self._device.machine.app
        return None if self._device.notice or not app or app.leaving() else app

    def _awake(self) -> App | None:
        """The app, or None if it had to be woken. As on the board, what wakes it does nothing else."""
        if (app := self._app) and app.is_dozing():
            self._tap([0])
            return None
        if app:
            app.touched(self._device.machine.ticks())
        return app

    def _end(self, app: App, seat: int | None) -> End | None:
        """The end that a seat works. The keyboard has the last used of those that are still choosing."""
        ends = [end for end in showing.ends_of(app) if end.page.kind != TROPHY]
        if seat is not None:
            return next((end for end in ends if end.seat == seat or len(showing.ends_of(app)) == 1), None)
        shown = [end for end in ends if showing.mapped_seat(app, end.seat) in self._device.seating.viewers]
        return min(shown, key=lambda end: (end.ready, end.seat != self._seat), default=None)

    def _pause(self, app: App, seats: tuple[int, ...]) -> None:
        """Pauses at once, where most boards need a second's hold. A shared key's pause costs neither seat."""
        if len(seats) > 1:
            app.look_away()
        else:
            app.scene.listener.press(seats[0], PAUSE, app.touched(self._device.machine.ticks()))

    def _on_a_page(self, app: App, end: End, key: str, for_all: bool) -> bool:
        view, back = showing.view_of(app, end), len(end.page.items)
        way = 1 if key in (RIGHT_KEY, DOWN_KEY) else -1
        corner = back + (way > 0)  # on that side
        goes_along = showing.in_columns(view) and self._cursor.at(view) != corner
        if key in (UP_KEY, DOWN_KEY) or (key in ARROW_KEYS and goes_along):
            self._queued.append(self._move(app, end, way, key in (UP_KEY, DOWN_KEY)))
            return _has_items(view)
        wanted = {ESCAPE: back, LEFT_KEY: back, RIGHT_KEY: back + 1 if view.marked else None}.get(key)
        if wanted is not None and wanted not in showing.boxes(view, end.ready):
            return False
        self._queued.append(self._choose(app, end, view, wanted, for_all))
        return True

    def _move(self, app: App, end: End, way: int, by_rows: bool) -> Presses:
        if not (view := self._view(app, end)) or not _has_items(view):
            return
        to = self._cursor.after(view, way, by_rows)
        if view.marked:
            yield from self._bring(app, end, to)
            self._cursor.put(view, to)
        else:
            forward = way > 0 or view.down_role != NEXT  # two buttons go up by going round
            for _ in view.stops:
                if self._view(app, end) is view and view.at != to:
                    yield [self._button(end.seat, view.down_role if forward else BACK)], TAP_MS

    def _bring(self, app: App, end: End, at: int) -> Presses:
        """Moves the piles' marks on, until a button chooses this item."""
        view, count = showing.view_of(app, end), len(end.page.items)
        for _ in range(count):
            in_reach = 0 <= at - view.first < view.bank if at < count else at == count or not view.has_more()
            if in_reach or not view.marked or self._view(app, end) is not view:
                return
            if view.has_more() and app.now() >= end.deaf_until:
                yield [self._button(end.seat, RIGHT)], TAP_MS
            else:  # no button turns back from the last items to the first, if the page has a way on
                view.turn()

    def _choose(self, app: App, end: End, view: PageView, at: int | None, for_all: bool) -> Presses:
        """Presses what chooses an item. With `for_all`, every end agrees to it, or goes home together."""
        if self._view(app, end) is not view or app.now() < end.deaf_until:
            return  # or the second of two clicks would wait, and then count
        at = self._cursor.at(view) if at is None else at
        if at > len(end.page.items) and view.has_more():
            yield [self._button(end.seat, RIGHT)], TAP_MS
        elif item := view.things[at]:
            yield from self._bring(app, end, at)
            self._cursor.put(view, at)
            word, ends = driver.word_of(item), showing.ends_of(app)
            others = [each for each in ends if each is not end and not each.ready]
            for each in [end, *others * (for_all and (item.together or word == words.HOME))]:
                if self._view(app, each):
                    yield from self._walk(app, each.seat, word)

    def _walk(self, app: App, seat: int, wanted: int) -> Presses:
        """Presses its way to a choice or a card. It stops if the screen changes on the way."""
        scene, dialogue = app.scene, app.scene.dialogue
        with contextlib.suppress(Failure):
            for role, _ in driver.presses_to(self._device.machine, wanted, seat):
                yield [self._button(seat, role)], TAP_MS
                if self._app is not app or (app.scene, app.scene.dialogue) != (scene, dialogue):
                    return

    def _view(self, app: App, end: End) -> PageView | None:
        """That end's view, or None if it has gone while the presses were queued."""
        there = self._app is app and end in showing.ends_of(app) and end.page.kind != TROPHY
        return showing.view_of(app, end) if there else None

    def _button(self, seat: int, role: int) -> int:
        return driver.seating_of(self._device.machine).keys_for(seat, role)[0]

    def _choice_at(self, app: App, spot: PanelPoint) -> int | None:
        """The view's number for the choice at this point, or at the table the target's id."""
        seat = showing.mapped_seat(app, spot[0])
        if end := self._end(app, seat):
            boxes = showing.boxes(showing.view_of(app, end), end.ready)
        else:
            targets = app.scene.targets() if _referee(app) else []
            boxes = {target.id: target.box for target in targets if target.seat == seat}
        return next((at for at, box in boxes.items() if pygame.Rect(box).collidepoint(spot[1:])), None)


def _referee(app: App) -> Referee | None:
    return getattr(app.scene, "referee", None)


def _has_items(view: PageView) -> bool:
    """Whether the page has anything to choose besides its corners."""
    return any(item.action for item in view.page.items)


def _roles(view: PageView) -> set[int]:
    """The roles of the buttons that do something on this page."""
    if view.page.kind == TROPHY:
        return set()
    roles = {role for role in range(PAUSE) if view.chosen_by(role)}
    return roles | ({RIGHT} if view.has_more() else set()) | ({LEFT} if view.has_cursor else set())
