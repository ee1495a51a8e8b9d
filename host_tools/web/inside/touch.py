"""Fingers, the mouse and Enter, at the table. A touch belongs to whatever it began on."""

from __future__ import annotations

import json

import page  # type: ignore[import-not-found]

from host_tools.web.inside.cards import Flights, Held, has_two_places
from host_tools.web.inside.offers import CARD, RINGED, Offers
from spit.catalogue import words
from spit.games.race.controls import Controls
from spit.play.roles import PAUSE
from spit.scenes.lesson import Lesson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from host_tools.web.inside.parts import Scanner
    from spit.scenes.table import TableScene


class Touch:
    """For one scene."""

    def __init__(self, scene: TableScene, panel: PagePanel, scanner: Scanner) -> None:
        self.scene, self._panel, self._scanner = scene, panel, scanner
        self.offers, self._flights = Offers(scene, panel), Flights(scene, panel)
        self._held: dict[str, Held] = {}  # by finger

    def land(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        offer = self.offers.at(x, y, least, ms)
        if not offer:
            return
        seat, place = offer.target.seat, offer.target.id
        if offer.look != CARD or not has_two_places(self.scene, seat, place, ms):
            self._click(seat, offer.target.role, ms)
            if offer.look != CARD:
                page.flash(self.offers.all.index(offer))
        elif (seat, place) not in [(held.seat, held.place) for held in self._held.values()]:
            held = self._held[finger] = Held(self.scene, self._panel, seat, place, x, y)
            far = self._panel.is_far(seat)
            page.hold(finger, json.dumps([offer.box, far, self._panel.layout.pile(0), held.aim()]))

    def drag(self, finger: str, x: int, y: int) -> None:
        if finger in self._held:
            self._held[finger].move(x, y)
            page.aim(finger, json.dumps(self._held[finger].aim()))

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        held = self._held.pop(finger, None)
        if held:
            played = on_purpose and held.is_there() and held.let_go()
            if played:
                self._flights.dropped[held.seat, held.place] = held.box()
                self._click(held.seat, held.place, ms)
            page.let_go(finger, played)

    def choose(self, at: int, ms: int) -> None:
        """By a key or a screen reader. At a keyboard, Enter gets everyone ready."""
        for chosen in self.offers.all[at : at + 1]:
            for offer in self.offers.all:
                if offer is chosen or (self._panel.board.keyboard and offer.look == chosen.look == RINGED):
                    self._click(offer.target.seat, offer.target.role, ms)

    def go_back(self, ms: int) -> None:
        if self.scene.doing() == "match":
            self.scene.app.look_away()
        else:  # which pauses a lesson, and ends a demo
            self._click(0, PAUSE, ms)

    def follow(self) -> None:
        """After the app's turns."""
        controls = self.scene.match.controls
        for finger, held in list(self._held.items()):
            if not held.is_there() or self.scene is not self.scene.app.scene:
                self.lift(finger, 0, False)
        if not self._scanner:
            self._flights.follow()
            if isinstance(controls, Controls):
                controls.aimed_right = 0

    def state(self) -> object:
        """It differs whenever `described` would. In a match it is asked for many times a second."""
        scene = self.scene
        lesson = (scene.slate.shown, scene.pointed_out) if isinstance(scene, Lesson) else ()
        return scene.referee.changes, scene.view and [scene.view.saying(seat) for seat in range(2)], lesson

    def described(self, now: int) -> dict[str, object]:
        self.offers.refresh(now)
        return {"offers": self.offers.described(), "taught": self._taught()}

    def _taught(self) -> dict[str, object]:
        scene, panel, layout = self.scene, self._panel, self._panel.layout
        if not (isinstance(scene, Lesson) and scene.pointed_out):
            return {}
        card = layout.card(scene.pointed_out[0], scene.referee.table.places)
        way = [card, layout.pile(1)] if scene.slate.shown[0] == words.TELL_DRAG else []
        drag = [panel.on_glass(0, box) for box in way]
        return {"far": panel.is_far(0), "pause": PAUSE in scene.pointed_out, "drag": drag}

    def _click(self, seat: int, role: int, ms: int) -> None:
        """It is let go at once, so a finger that rests there holds nothing down."""
        key = self.scene.app.seating.keys_for(seat, role)[0]
        self._scanner.put(key, True, ms)
        self._scanner.put(key, False, ms)
