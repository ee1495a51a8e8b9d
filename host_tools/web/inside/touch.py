"""Fingers, the mouse and Enter, at the table. A touch belongs to whatever it began on."""

from __future__ import annotations

import json

import browser  # type: ignore[import-not-found]

from host_tools.web.inside.flights import Flights
from host_tools.web.inside.held_card import NOWHERE, HeldCard, has_two_places
from host_tools.web.inside.overlay import CARD, PAD, RINGED, SHARED, Overlay
from spit.catalogue import pictures, words
from spit.games.race.controls import Controls
from spit.play.roles import PAUSE
from spit.scenes.lesson import LessonScene
from spit.screens.lesson_view import AT_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.device import Scanner
    from host_tools.web.inside.panel import TabletPanel
    from spit.scenes.table import TableScene


class Touch:
    """Turns the touches in one scene into presses and dragged cards."""

    def __init__(self, scene: TableScene, panel: TabletPanel, scanner: Scanner) -> None:
        self.scene, self._panel, self._scanner = scene, panel, scanner
        self.overlay, self._flights = Overlay(scene, panel), Flights(scene, panel)
        self._held: dict[str, HeldCard] = {}  # by finger
        if isinstance(scene.match.controls, Controls):
            scene.match.controls.dropped = self._send

    def land(self, finger: str, ms: int, x: int, y: int, least: int) -> None:
        hotspot = self.overlay.at(x, y, least, ms)
        if not hotspot:
            return
        seat, place = hotspot.target.seat, hotspot.target.id
        if hotspot.look is SHARED:
            browser.point_at_pads()
        elif hotspot.look != CARD or not has_two_places(self.scene, seat, place):
            self._click(seat, hotspot.target.role, ms)
            if hotspot.look != CARD:
                browser.flash(self.overlay.hotspots.index(hotspot))
        elif finger not in self._held and not self._holding(seat, place):
            held = self._held[finger] = HeldCard(self.scene, self._panel, seat, place, x, y)
            far, reach = self._panel.is_far(seat), self._panel.layout.reach
            browser.hold(finger, json.dumps([hotspot.box, seat, far, reach, held.aim()]))

    def drag(self, finger: str, ms: int, x: int, y: int) -> None:
        held = self._held.get(finger)
        if held and not held.is_dropped:
            held.move(x, y, ms)
            browser.aim(finger, json.dumps(held.aim()))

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
        """Presses a hotspot for a key or a screen reader. At a keyboard, Enter gets everyone ready."""
        for chosen in self.overlay.hotspots[at : at + 1]:
            for hotspot in self.overlay.hotspots:
                if hotspot is chosen or (
                    self._panel.board.keyboard and hotspot.look == chosen.look == RINGED
                ):
                    self._click(hotspot.target.seat, hotspot.target.role, ms)

    def go_back(self, ms: int) -> None:
        if self.scene.doing() == "match":
            self.scene.app.look_away()
        else:  # which pauses a lesson, and ends a demo
            self._click(0, PAUSE, ms)

    def follow(self) -> None:
        """Lets go of cards that are played or gone, and flies the new moves, after the app's turns."""
        for finger, held in list(self._held.items()):
            is_sent = held.is_dropped and not self._scanner
            if is_sent or not held.is_there() or self.scene is not self.scene.app.scene:
                self._let_go(finger)
        if not self._scanner:
            self._flights.follow()

    def state(self) -> object:
        """A value that changes whenever `described` would, and is far quicker to make."""
        scene, view = self.scene, self.scene.view
        lesson = (scene.lesson_view.shown, scene.pointed_out) if isinstance(scene, LessonScene) else ()
        said = view and [view.saying(0), view.saying(1), view.clock and view.clock.seconds]
        return scene.referee.changes, said, lesson

    def described(self, now: int) -> dict[str, object]:
        self.overlay.refresh(now)
        return {"overlay": self.overlay.described(), "taught": self._taught()}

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
            each.box
            for each in self.overlay.hotspots
            if each.look == PAD and each.target.id in scene.pointed_out
        ]
        hand = (pads[0], panel.export(pictures.POINTER + AT_MIDDLE)) if pads else ()
        return {"far": panel.is_far(0), "pause": PAUSE in scene.pointed_out, "drag": drag, "hand": hand}

    def _holding(self, seat: int, place: int) -> list[HeldCard]:
        return [held for held in self._held.values() if held.seat == seat and held.place == place]

    def _send(self, seat: int, place: int, ms: int) -> bool:
        """Plays a dropped card when the controls come to its press. Returns whether there was one."""
        for held in self._holding(seat, place):
            if held.is_dropped and held.is_there():
                held.send(ms)
                return True
        return False

    def _let_go(self, finger: str) -> None:
        browser.let_go(finger, self._held.pop(finger).is_played)

    def _click(self, seat: int, role: int, ms: int) -> None:
        """Presses a button and lets go at once, so a finger that rests there holds nothing down."""
        key = self.scene.app.seating.keys_for(seat, role)[0]
        self._scanner.put(key, True, ms)
        self._scanner.put(key, False, ms)
