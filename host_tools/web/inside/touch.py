"""Fingers, the mouse and Enter, at the table. A touch belongs to whatever it began on."""

from __future__ import annotations

import json

import page  # type: ignore[import-not-found]

from host_tools.web.inside.flights import Flights
from host_tools.web.inside.held import NOWHERE, Held, has_two_places
from host_tools.web.inside.offers import CARD, PAD, RINGED, SHARED, Offers
from spit.catalogue import pictures, words
from spit.games.race.controls import Controls
from spit.play.roles import PAUSE
from spit.scenes.lesson import LessonScene
from spit.screens.lesson_view import AT_MIDDLE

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
        if isinstance(scene.match.controls, Controls):
            scene.match.controls.dropped = self._send

    def land(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        offer = self.offers.at(x, y, least, ms)
        if not offer:
            return
        seat, place = offer.target.seat, offer.target.id
        if offer.look is SHARED:
            page.point_at_pads()
        elif offer.look != CARD or not has_two_places(self.scene, seat, place):
            self._click(seat, offer.target.role, ms)
            if offer.look != CARD:
                page.flash(self.offers.all.index(offer))
        elif finger not in self._held and not self._holding(seat, place):
            held = self._held[finger] = Held(self.scene, self._panel, seat, place, x, y)
            far, reach = self._panel.is_far(seat), self._panel.layout.reach
            page.hold(finger, json.dumps([offer.box, seat, far, reach, held.aim()]))

    def drag(self, finger: str, ms: int, x: int, y: int) -> None:
        held = self._held.get(finger)
        if held and not held.is_dropped:
            held.move(x, y, ms)
            page.aim(finger, json.dumps(held.aim()))

    def lift(self, finger: str, ms: int, on_purpose: bool) -> None:
        held = self._held.get(finger)
        if not held or held.is_dropped:
            return
        if on_purpose and held.is_there() and held.side() != NOWHERE:
            held.is_dropped, self._flights.dropped[held.seat, held.place] = True, held.box()
            self._click(held.seat, held.place, ms)
        else:
            self._let_go(finger)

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
        for finger, held in list(self._held.items()):
            is_sent = held.is_dropped and not self._scanner
            if is_sent or not held.is_there() or self.scene is not self.scene.app.scene:
                self._let_go(finger)
        if not self._scanner:
            self._flights.follow()

    def state(self) -> object:
        """It differs whenever `described` would. In a match it is asked for many times a second."""
        scene, view = self.scene, self.scene.view
        lesson = (scene.lesson_view.shown, scene.pointed_out) if isinstance(scene, LessonScene) else ()
        said = view and [view.saying(0), view.saying(1), view.clock and view.clock.seconds]
        return scene.referee.changes, said, lesson

    def described(self, now: int) -> dict[str, object]:
        self.offers.refresh(now)
        return {"offers": self.offers.described(), "taught": self._taught()}

    def _taught(self) -> dict[str, object]:
        scene, panel, layout = self.scene, self._panel, self._panel.layout
        if not (isinstance(scene, LessonScene) and scene.pointed_out):
            return {}
        card = layout.card(scene.pointed_out[0], scene.referee.table.places)
        pile = layout.pile(1)
        beside = pile[0], card[1] - layout.reach, pile[2], card[3]  # where a card in the hand stops
        way = [card, pile, beside] if scene.lesson_view.shown[0] == words.TELL_DRAG else []
        drag = [panel.on_glass(0, box) for box in way]
        pads = [
            each.box for each in self.offers.all if each.look == PAD and each.target.id in scene.pointed_out
        ]
        hand = (pads[0], panel.copied(pictures.POINTER + AT_MIDDLE)) if pads else ()
        return {"far": panel.is_far(0), "pause": PAUSE in scene.pointed_out, "drag": drag, "hand": hand}

    def _holding(self, seat: int, place: int) -> list[Held]:
        return [held for held in self._held.values() if held.seat == seat and held.place == place]

    def _send(self, seat: int, place: int, ms: int) -> bool:
        """For the controls, as they come to a press of that card."""
        for held in self._holding(seat, place):
            if held.is_dropped and held.is_there():
                held.send(ms)
                return True
        return False

    def _let_go(self, finger: str) -> None:
        page.let_go(finger, self._held.pop(finger).is_played)

    def _click(self, seat: int, role: int, ms: int) -> None:
        """It is let go at once, so a finger that rests there holds nothing down."""
        key = self.scene.app.seating.keys_for(seat, role)[0]
        self._scanner.put(key, True, ms)
        self._scanner.put(key, False, ms)
