"""Fingers, the mouse, and the keys that work any screen. A touch belongs to whatever it began on."""

from __future__ import annotations

import json

import page  # type: ignore[import-not-found]

from host_tools.web.inside.cards import Held, has_two_places
from host_tools.web.inside.fittings import PagePanel, Wishes
from host_tools.web.inside.lesson import PageLesson
from host_tools.web.inside.offers import CARD, Offers
from spit.catalogue import pictures, words
from spit.play import pause
from spit.play.roles import PAUSE, RIGHT
from spit.scenes.table import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.offers import Offer
    from host_tools.web.inside.parts import Scanner
    from spit.app import App
    from spit.scenes.scene import Target


class Touch:
    def __init__(self, app: App, scanner: Scanner) -> None:
        assert isinstance(app.panel, PagePanel)
        self._app, self._panel, self._scanner = app, app.panel, scanner
        self.offers = Offers(app, app.panel)
        self._held: dict[str, Held] = {}  # by finger
        self._seen: tuple[object, ...] = ()
        self._shown = ""

    def land(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        offer, scene = self.offers.at(x, y, least, ms), self._app.scene
        if not offer:
            return
        seat, place = offer.target.seat, offer.target.id
        if offer.look != CARD or not has_two_places(scene, seat, place, ms):
            self.offers.tapped(offer.far, ms)
            self._choose(offer, ms)
            if offer.look != CARD:
                page.flash(self.offers.all.index(offer))
        elif (seat, place) not in [(held.seat, held.place) for held in self._held.values()]:
            held = self._held[finger] = Held(scene, self._panel, seat, place, x, y)
            page.hold(finger, json.dumps([offer.box, offer.far, self._panel.layout.pile(0), held.aim()]))

    def drag(self, finger: str, x: int, y: int) -> None:
        if finger in self._held:
            self._held[finger].move(x, y)
            page.aim(finger, json.dumps(self._held[finger].aim()))

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        held = self._held.pop(finger, None)
        if held:
            played = on_purpose and held.is_there(self._app.scene) and held.let_go()
            if played:
                self._click(held.seat, held.place, ms)
            page.let_go(finger, played)

    def choose(self, at: int, ms: int) -> None:
        """One of the page's buttons, by a key or a screen reader. At a keyboard, a yes is everyone's."""
        Wishes.reading = True
        for chosen in self.offers.all[at : at + 1]:
            for offer in self.offers.all:
                is_shared = Wishes.keyboard and _is_a_yes(offer.target) and _is_a_yes(chosen.target)
                if offer is chosen or (is_shared and offer.target.id == chosen.target.id):
                    self._choose(offer, ms)

    def go_back(self, ms: int) -> None:
        if self.offers.way_back() >= 0:
            self.choose(self.offers.way_back(), ms)
        elif self._app.scene.doing() == "lesson":
            self._click(0, PAUSE, ms)
        else:
            self._app.look_away()

    def follow(self, now: int, is_settled: bool) -> None:
        """After the app's turns. Until it `is_settled`, it does only what the next frame needs."""
        scene = self._app.scene
        for finger in [finger for finger in self._held if not self._held[finger].is_there(scene)]:
            self.lift(finger, now, False)
        if is_settled and self._has_changed():
            self.offers.refresh(now)
            shown = json.dumps([self.offers.described(), self._taught()])
            if shown != self._shown:
                self._shown = shown
                page.offer(shown)

    def _has_changed(self) -> bool:
        """In a match it is asked many times a second."""
        scene, seen = self._app.scene, self._seen
        if not isinstance(scene, TableScene) or scene.doing() != "match":
            self._seen = ()
            return True
        self._seen = scene, scene.referee.changes, self._panel.notes.changes
        return self._seen != seen

    def _taught(self) -> dict[str, object]:
        scene, panel = self._app.scene, self._panel
        if not isinstance(scene, PageLesson):
            return {}
        place, layout = scene.dragged(), panel.layout
        boxes = [] if place is None else [layout.card(place, scene.referee.table.places), layout.pile(1)]
        return {
            "far": panel.is_far(0),
            "pause": PAUSE in scene.pointed_out,
            "drag": [panel.on_glass(0, box) for box in boxes],
        }

    def _choose(self, offer: Offer, ms: int) -> None:
        target = offer.target
        if target.id == words.PRESS_TO_LEARN:  # someone alone sits at the near end, whichever they tap
            target = min(
                [each.target for each in self.offers.all if each.target.id == target.id], key=_seat_of
            )
        if target.is_a_button():
            self._click(target.seat, target.role, ms)
        else:
            self._app.touch_target(target, ms)

    def _click(self, seat: int, role: int, ms: int) -> None:
        """It is let go at once, so a finger that rests there holds nothing down."""
        key = self._app.seating.keys_for(seat, role)[0]
        self._scanner.put(key, True, ms)
        self._scanner.put(key, False, ms)


def _seat_of(target: Target) -> int:
    return target.seat


def _is_a_yes(target: Target) -> bool:
    harmless = target.id != pictures.CHOICE + pause.REALLY and not target.is_a_button()
    return target.id == pictures.CHOICE + pause.GO_ON or (
        harmless and target.role == RIGHT and target.at_once
    )
