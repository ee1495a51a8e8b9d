"""What lies over the table in HTML: a hotspot for each target, and what the table says as text."""

from __future__ import annotations

from host_tools.web.inside.boxes import grown, middle_of
from host_tools.web.inside.lesson_view import TabletLessonView
from host_tools.web.inside.screen_reader import facts
from spit.catalogue import pictures, words
from spit.pages import in_minutes
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.seat import LOCKED
from spit.play.stages import ENDED
from spit.rules import SLAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import TabletPanel
    from spit.scenes.scene import Target
    from spit.scenes.table import TableScene
    from spit.screens.panel import Box

    Before = dict[tuple[int, int, str | None], int]  # each earlier hotspot's `deaf_until`, by its name

# How a hotspot looks, as in page/table.css.
RINGED = "ringed"  # its words are on the glass
WRITTEN = "written"  # the page writes them
CARD = "card"
PAD = "pad"
UNSEEN = ""
SHARED = None  # it is unseen too, and either end could have meant it

FACE_DOWN = -1
_DOUBLE_TAP_MS = 350  # for which something new ignores fingers


class Hotspot:
    """A box on the glass where a finger presses a target. A pad's label is a key of page_words.py."""

    def __init__(self, target: Target, look: str | None, box: Box, label: str = "") -> None:
        self.target, self.look, self.box, self.label = target, look, box, label
        self.name = target.seat, target.id, look
        self.card: int | None = None
        self.deaf_until = 0
        self.spent = False  # whether it is out of sight, though it still answers


class Overlay:
    """The hotspots and words of one scene."""

    def __init__(self, scene: TableScene, panel: TabletPanel) -> None:
        self.scene, self._panel, self._referee = scene, panel, scene.referee
        self._for_spoons, self._stage = scene.match.controls.middle_place >= 0, -1
        self._seats = scene.referee.terms.people() or (scene.app.seating.people or (0,))[:1]
        self.hotspots: list[Hotspot] = []

    def at(self, x: int, y: int, least: int, ms: int) -> Hotspot | None:
        """What a finger has landed on. Whatever is smaller than `least` pixels reaches that far.

        A card reaches a little above and below itself too, since fingers in a hurry fall short.
        """
        if self._referee.stage != self._stage:
            self.refresh(ms)
        best, nearest, slop = None, 0, 2 * self._panel.layout.line
        for hotspot in self.hotspots:
            left, top, width, height = hotspot.box
            off_x, off_y = abs(2 * (x - left) - width), abs(2 * (y - top) - height)
            short = 2 * least // 3 if hotspot.look == CARD else slop
            if off_x <= max(width + slop, least) and off_y <= max(height + short, least):
                beyond = max(0, off_x - width) + max(0, off_y - height)
                if best is None or beyond < nearest:
                    best, nearest = hotspot, beyond
        return best if best and ms >= best.deaf_until else None

    def refresh(self, now: int) -> None:
        """Makes the hotspots afresh. Any new one but a card ignores fingers for a moment."""
        before = {each.name: each.deaf_until for each in self.hotspots}
        self._stage, self.hotspots = self._referee.stage, []
        for target in self.scene.targets():
            self.hotspots += self._hotspots_of(target, before)
        for each in self.hotspots:
            each.deaf_until = before.get(each.name, 0 if each.look == CARD else now + _DOUBLE_TAP_MS)

    def described(self) -> list[dict[str, object]]:
        """Each end that has a person, for page/overlay.js."""
        return [self._end(seat) for seat in self._seats]

    def _end(self, seat: int) -> dict[str, object]:
        panel, scene, layout = self._panel, self.scene, self._panel.layout
        assert scene.view
        banner, number = scene.view.saying(seat)
        buttons, keys, said = [], [], [f"{panel.say(banner)} {number or ''}".strip()]
        is_locked = self._referee.seats[seat].state == LOCKED  # when a key's name would hide a cross
        for at, hotspot in enumerate(self.hotspots):
            target = hotspot.target
            if target.seat == seat and hotspot.look and not hotspot.spent:
                key = scene.app.seating.keys_for(seat, target.role)[0]
                button = {"at": at, "id": target.id, "look": hotspot.look, "box": hotspot.box, "key": key}
                buttons.append(button | {"label": hotspot.label, "card": hotspot.card})
                if hotspot.look == CARD and not is_locked:
                    keys.append((key, middle_of(target.box)[0], layout.mark_y + layout.mark_h // 2))
        lesson_view = getattr(scene, "lesson_view", None)
        if isinstance(lesson_view, TabletLessonView):
            keys = keys + list(lesson_view.keys)
            said = [panel.say(caption) for caption in lesson_view.shown[:1]] + said
        if getattr(self._referee.table, "out", -1) == seat and not self._referee.takes_cards():
            said.append(panel.say(pictures.SAY_OUT))  # which the table spells out in cards
        return {
            "far": panel.is_far(seat),
            "seat": seat,
            "name": panel.say(words.NAME + seat),
            "pause": scene.app.seating.keys_for(seat, PAUSE)[0],
            "buttons": buttons,
            "keys": [(key, panel.on_glass(seat, (x, y, 0, 0))[:2]) for key, x, y in keys],
            "words": [text for at, text in enumerate(said) if text and text not in said[:at]],
            "facts": facts(scene.view, seat),
        } | self._notes(seat)

    def _notes(self, seat: int) -> dict[str, object]:
        """What the page writes on the felt. A lesson has no rounds, and teaches the keys for itself."""
        panel, referee, view = self._panel, self._referee, self.scene.view
        if self.scene.doing() != "match":
            return {}
        time = view and view.clock and in_minutes(view.clock.seconds)
        box = panel.on_glass(seat, panel.layout.round_box)
        notes: dict[str, object] = {"round": [box, referee.round, referee.terms.rounds, time]}
        may_choose = not (self._for_spoons or referee.is_choosing() or referee.round_is_over())
        if panel.board.keyboard and may_choose and not referee.unattended:
            key = self.scene.app.seating.keys_for(seat, RIGHT)[0]
            notes["hint"] = panel.on_glass(seat, panel.layout.hint_box), key
        return notes

    def _hotspots_of(self, target: Target, before: Before) -> list[Hotspot]:
        panel, layout, referee, seat = self._panel, self._panel.layout, self._referee, target.seat
        box = panel.on_glass(seat, target.box)
        if self.scene.doing() == "demo":  # a touch anywhere ends it, and a button says so
            place = layout.width // 2 - layout.card_w, layout.banner_y, 2 * layout.card_w, layout.banner_h
            back = Hotspot(target, WRITTEN, panel.on_glass(seat, place), panel.say(words.BACK))
            return [back, Hotspot(target, UNSEEN, (0, 0, layout.width, layout.height))]
        if target.id == pictures.SAY_PRESS:
            return [Hotspot(target, RINGED, grown(box, layout.cap // 3, layout.line), panel.say(target.id))]
        if target.id > RIGHT:
            return [Hotspot(target, UNSEEN, box)]
        if target.id >= LEFT:
            return self._middle(target, box, before)
        hotspot, top = Hotspot(target, CARD, box), (self.scene.view or referee.table).top
        card = top[seat * referee.table.stride + target.id]
        hotspot.card = FACE_DOWN if referee.hidden or referee.seats[seat].state == LOCKED else card
        return [hotspot]

    def _middle(self, target: Target, box: Box, before: Before) -> list[Hotspot]:
        """A pad for reaching the middle, and the middle itself, which answers if only one may reach it."""
        panel, referee, side, pads = self._panel, self._referee, target.id - LEFT, self._panel.layout.pads
        pad = _, y, _, height = pads[side]
        if is_long := self._for_spoons and not panel.layout.wide:  # one pad, which is the right side's
            pad = pads[0][0], y, panel.layout.width - 2 * pads[0][0], height
        label = "grab" if self._for_spoons else "slap" if referee.table.options & SLAP else "take"
        hotspot = Hotspot(target, PAD, panel.on_glass(target.seat, pad), label)
        if referee.stage == ENDED and hotspot.name in before:  # for a hand that is just too late
            hotspot.spent = True
        elif not (referee.in_play() if self._for_spoons else referee.is_choosing()):
            return []
        found = [] if is_long and not side else [hotspot]
        rivals = [seat for seat in referee.terms.people() if referee.may_reach(seat)]
        return found + [Hotspot(target, UNSEEN if len(rivals) == 1 else SHARED, box)]
