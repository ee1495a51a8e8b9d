"""The table's targets as the page's buttons, and what the table says as text."""

from __future__ import annotations

from host_tools.web.inside.boxes import grown, joined, middle_of
from host_tools.web.inside.facts import facts
from host_tools.web.inside.lesson_view import PageLessonView
from spit.catalogue import pictures, words
from spit.play.roles import LEFT, PAUSE, RIGHT
from spit.play.seat import LOCKED
from spit.play.stages import ENDED
from spit.rules import SLAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.panel import PagePanel
    from spit.scenes.scene import Target
    from spit.scenes.table import TableScene
    from spit.screens.panel import Box

# How an offer looks, as in page/style.css.
RINGED = "ringed"  # its words are on the glass
WRITTEN = "written"  # the page writes them
CARD = "card"
PAD = "pad"
UNSEEN = ""
SHARED = None  # it is unseen too, and either end could have meant it

FACE_DOWN = -1
_DOUBLE_TAP_MS = 350  # for which something new ignores fingers


class Offer:
    def __init__(self, target: Target, look: str | None, box: Box, label: str = "") -> None:
        """The box is on the glass. A pad's label is a key of page_words.py."""
        self.target, self.look, self.box, self.label = target, look, box, label
        self.name = target.seat, target.id, look
        self.card: int | None = None
        self.deaf_until = 0
        self.spent = False  # whether it is out of sight, though it still answers


class Offers:
    """Those of one scene."""

    def __init__(self, scene: TableScene, panel: PagePanel) -> None:
        self.scene, self._panel, self._referee = scene, panel, scene.referee
        self._for_spoons, self._stage = scene.match.controls.middle_place >= 0, -1
        self._seats = scene.referee.terms.people() or (scene.app.seating.people or (0,))[:1]
        self.all: list[Offer] = []

    def at(self, x: int, y: int, least: int, ms: int) -> Offer | None:
        """What a finger has landed on. Whatever is smaller than `least` pixels reaches that far.

        A card reaches a little above and below itself too, since fingers in a hurry fall short.
        """
        if self._referee.stage != self._stage:
            self.refresh(ms)
        best, nearest, slop = None, 0, 2 * self._panel.layout.line
        for offer in self.all:
            left, top, width, height = offer.box
            off_x, off_y = abs(2 * (x - left) - width), abs(2 * (y - top) - height)
            short = 2 * least // 3 if offer.look == CARD else slop
            if off_x <= max(width + slop, least) and off_y <= max(height + short, least):
                beyond = max(0, off_x - width) + max(0, off_y - height)
                if best is None or beyond < nearest:
                    best, nearest = offer, beyond
        return best if best and ms >= best.deaf_until else None

    def refresh(self, now: int) -> None:
        before, self._stage = {offer.name: offer.deaf_until for offer in self.all}, self._referee.stage
        self.all = [offer for target in self.scene.targets() for offer in self._offers_of(target, before)]
        for offer in self.all:
            offer.deaf_until = before.get(offer.name, 0 if offer.look == CARD else now + _DOUBLE_TAP_MS)

    def described(self) -> list[dict[str, object]]:
        """For page/offers.js."""
        return [self._end(seat) for seat in self._seats]

    def _end(self, seat: int) -> dict[str, object]:
        panel, scene, layout = self._panel, self.scene, self._panel.layout
        assert scene.view
        banner, number = scene.view.saying(seat)
        buttons, keys, said = [], [], [f"{panel.say(banner)} {number or ''}".strip()]
        for at, offer in enumerate(self.all):
            target = offer.target
            if target.seat == seat and offer.look and not offer.spent:
                key = scene.app.seating.keys_for(seat, target.role)[0]
                button = {"at": at, "id": target.id, "look": offer.look, "box": offer.box, "key": key}
                buttons.append(button | {"label": offer.label, "card": offer.card})
                if (
                    offer.look == CARD and self._referee.seats[seat].state != LOCKED
                ):  # or it would hide a cross
                    keys.append((key, middle_of(target.box)[0], layout.mark_y + layout.mark_h // 2))
        lesson_view = getattr(scene, "lesson_view", None)
        if isinstance(lesson_view, PageLessonView):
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
        box, seconds = (
            panel.on_glass(seat, panel.layout.round_box),
            view and view.clock and view.clock.seconds,
        )
        notes: dict[str, object] = {"round": [box, referee.round, referee.terms.rounds, seconds]}
        may_choose = not (self._for_spoons or referee.is_choosing() or referee.round_is_over())
        if panel.board.keyboard and may_choose and not referee.unattended:
            key = self.scene.app.seating.keys_for(seat, RIGHT)[0]
            notes["hint"] = panel.on_glass(seat, panel.layout.hint_box), key
        return notes

    def _offers_of(self, target: Target, before: dict[tuple[int, int, str | None], int]) -> list[Offer]:
        panel, layout, referee, seat = self._panel, self._panel.layout, self._referee, target.seat
        box = panel.on_glass(seat, target.box)
        if self.scene.doing() == "demo":  # a touch anywhere ends it, and a button says so
            place = layout.width // 2 - layout.card_w, layout.banner_y, 2 * layout.card_w, layout.banner_h
            back = Offer(target, WRITTEN, panel.on_glass(seat, place), panel.say(words.BACK))
            return [back, Offer(target, UNSEEN, (0, 0, layout.width, layout.height))]
        if target.id == pictures.SAY_PRESS:
            return [Offer(target, RINGED, grown(box, layout.cap // 3, layout.line), panel.say(target.id))]
        if target.id > RIGHT:
            return [Offer(target, UNSEEN, box)]
        if target.id >= LEFT:
            return self._reach(target, box, before)
        offer, card = Offer(target, CARD, box), self._top()[seat * referee.table.stride + target.id]
        offer.card = FACE_DOWN if referee.hidden or referee.seats[seat].state == LOCKED else card
        return [offer]

    def _reach(self, target: Target, box: Box, before: dict[tuple[int, int, str | None], int]) -> list[Offer]:
        """The middle is nobody's, so each end has pads. Someone who alone may reach can tap either."""
        panel, referee, side, pads = self._panel, self._referee, target.id - LEFT, self._panel.layout.pads
        pad = pads[side] if panel.layout.wide or not self._for_spoons else joined(*pads)
        label = "grab" if self._for_spoons else "slap" if referee.table.options & SLAP else "take"
        offer = Offer(target, PAD, panel.on_glass(target.seat, pad), label)
        if referee.stage == ENDED and offer.name in before:  # for a hand that is just too late
            offer.spent = True
        elif not (referee.in_play() if self._for_spoons else referee.is_choosing()):
            return []
        found = [offer] if side or pad is pads[0] else []
        rivals = [seat for seat in referee.terms.people() if referee.may_reach(seat)]
        return found + [Offer(target, UNSEEN if len(rivals) == 1 else SHARED, box)]

    def _top(self) -> bytes | bytearray:
        """Each pile's card, as it is on show."""
        return (self.scene.view or self._referee.table).top
