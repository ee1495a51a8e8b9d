"""The scene's targets as the page's buttons, and the rest of its words as text. No scene is known here."""

from __future__ import annotations

from host_tools.web.inside.notes import NO_KEY, grown, holds, joined
from spit.catalogue import pictures, words
from spit.play import pause
from spit.play.roles import LEFT, RIGHT
from spit.play.seat import LOCKED
from spit.play.stages import ENDED
from spit.rules import SLAP
from spit.rules.race import CENTRE
from spit.scenes.table import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.web.inside.fittings import PagePanel
    from host_tools.web.inside.notes import Note
    from spit.app import App
    from spit.scenes.scene import Scene, Target
    from spit.screens.panel import Box

# How an offer looks, as in page/style.css.
RINGED = "ringed"  # its words or its picture are on the glass
WRITTEN = "written"  # the page writes them
CARD = "card"
PAD = "pad"
UNSEEN = ""

FACE_DOWN = -1
_DOUBLE_TAP_MS = 350  # for which something new ignores fingers
_OTHER_END_MS = 900  # or if the other end brought it up, since this one had no warning
_CAUSED_MS = 200  # within which a change is put down to the last tap
_STEERING = words.NEXT, words.PICK
# What Escape chooses: the first of these that is on offer.
_WAYS_BACK = (
    words.BACK,
    pictures.CHOICE + pause.NOT_REALLY,
    pictures.CHOICE + pause.GO_ON,
    words.SKIP,
    words.NO_THANKS,
    words.PRESS_TO_KEEP,
    words.FINISH,
    words.FIGURES,
    words.LADDER,
    words.HOLD_FOR_MENU,
)


class Offer:
    def __init__(self, target: Target, look: str, box: Box, far: int) -> None:
        self.target, self.look, self.box, self.far = target, look, box, far  # the box is on the glass
        self.name = far, target.id, look
        self.label = ""  # a pad's is a key of page_words.py
        self.card: int | None = None
        self.backed = False  # whether the glass has a slab of just its size
        self.deaf_until = 0
        self.spent = False  # whether it is out of sight, though it still answers


class Offers:
    def __init__(self, app: App, panel: PagePanel) -> None:
        self._app, self._panel = app, panel
        self.all: list[Offer] = []
        self._scene: Scene | None = None
        self._stage = self.screens = 0  # the second counts them
        self._page = 0, 0
        self._tapped = -1, 0  # the last end to tap, and when

    def at(self, x: int, y: int, least: int, ms: int) -> Offer | None:
        """What a finger has landed on. Whatever is smaller than `least` pixels reaches that far."""
        if self._app.scene is not self._scene or self._stage_now() != self._stage:
            self.refresh(ms)
        best, nearest, slop = None, 0, 2 * self._panel.layout.line
        for offer in self.all:
            left, top, width, height = offer.box
            off_x, off_y = abs(2 * (x - left) - width), abs(2 * (y - top) - height)
            if off_x <= max(width + slop, least) and off_y <= max(height + slop, least):
                beyond = max(0, off_x - width) + max(0, off_y - height)
                if best is None or beyond < nearest:
                    best, nearest = offer, beyond
        return best if best and ms >= best.deaf_until else None

    def way_back(self) -> int:
        """Which of them Escape chooses, or -1."""
        ids = [offer.target.id for offer in self.all]
        return ([ids.index(way) for way in _WAYS_BACK if way in ids] + [-1])[0]

    def tapped(self, far: int, ms: int) -> None:
        self._tapped = far, ms

    def refresh(self, now: int) -> None:
        scene, before = self._app.scene, {offer.name: offer for offer in self.all}
        if scene is not self._scene:
            before = {}
        found = [offer for target in scene.targets() for offer in self._offers_of(target, before)]
        page = self._panel.notes.pages, 0 if self._stage_now() else _first_id(found)
        if scene is not self._scene or page != self._page:
            before, self._page = {}, page  # on another page even Back is new
            self.screens += 1
        self.all, self._scene, self._stage = found, scene, self._stage_now()
        end, at = self._tapped
        for offer in found:
            if offer.name in before:
                offer.deaf_until = before[offer.name].deaf_until
            elif offer.look != CARD:
                surprised = offer.far != end and now - at < _CAUSED_MS and not offer.target.is_a_button()
                offer.deaf_until = now + (_OTHER_END_MS if surprised else _DOUBLE_TAP_MS)

    def described(self) -> dict[str, object]:
        """For page/offers.js."""
        panel, buttons, back = self._panel, [], self.way_back()
        for at, offer in enumerate(self.all):
            target = offer.target
            keys = (
                self._app.seating.keys_for(target.seat, target.role)
                if target.at_once and not target.hold_ms
                else []
            )
            if offer.look and not offer.spent:
                buttons.append(
                    {
                        "at": at,
                        "id": target.id,
                        "far": offer.far,
                        "look": offer.look,
                        "backed": offer.backed,
                        "tile": offer.look == RINGED and offer.box[3] > panel.layout.card_w,
                        "back": at == back,
                        "box": offer.box,
                        "label": offer.label,
                        "card": offer.card,
                        "key": keys[0] if keys else NO_KEY,
                        "first": target.at_once and target.role == RIGHT and not target.is_a_button(),
                    }
                )
        loose = [note for note in panel.notes.all if not self._is_on_a_button(note)]
        return {
            "screen": self.screens,
            "buttons": buttons,
            "keys": [(note.key, note.far, note.box) for note in loose if note.key != NO_KEY],
            "words": [self._read([note for note in loose if note.far == far]) for far in range(2)],
            "names": [panel.spoken[words.SEAT + far] for far in range(2)],
            "piles": self._piles(),
        }

    def _stage_now(self) -> int:
        scene = self._app.scene
        return scene.referee.stage if isinstance(scene, TableScene) else 0

    def _is_on_a_button(self, note: Note) -> bool:
        """A key's place is just beside its words."""
        reach = 0 if note.key == NO_KEY else self._panel.layout.card_w
        ringed = [each.box for each in self.all if each.look in (RINGED, PAD) and each.far == note.far]
        return any(holds(grown(box, reach, 0), note.box) for box in ringed)

    def _offers_of(self, target: Target, before: dict[tuple[int, int, str], Offer]) -> list[Offer]:
        panel, scene = self._panel, self._app.scene
        far, box = panel.is_far(target.seat), panel.on_glass(target.seat, target.box)
        if not target.is_a_button():
            return self._choice(target, box, far, before.get((far, target.id, RINGED)))
        if not isinstance(scene, TableScene) or target.id > RIGHT:
            return [Offer(target, UNSEEN, box, far)]
        if target.id >= LEFT:
            return self._reach(scene, target, box, far, before)
        offer, referee = Offer(target, CARD, box, far), scene.referee
        card = scene.view.top[target.seat * referee.table.stride + target.id]
        offer.card = FACE_DOWN if referee.hidden or referee.seats[target.seat].state == LOCKED else card
        return [offer]

    def _choice(self, target: Target, box: Box, far: int, earlier: Offer | None) -> list[Offer]:
        """A target that runs right across the screen is mostly bare felt, and shrinks to its words."""
        panel, layout = self._panel, self._panel.layout
        notes = [note for note in panel.notes.all if note.far == far and holds(box, note.box)]
        own = [note for note in notes if note.number == target.id]
        is_large, look = box[2] >= layout.width, RINGED
        if earlier and is_large and not own:  # its words have given way to others, such as "Ready!"
            box = earlier.box
        elif own and (is_large or (box[3] < 2 * own[0].box[3] and not own[0].backed)):
            box = self._around(own[0])
        elif is_large:
            x, y, width, height = target.box
            size = 2 * layout.card_w, 2 * layout.cap // 3
            place = x + (width - size[0]) // 2, y + height - size[1] - layout.line, size[0], size[1]
            box, look = panel.on_glass(target.seat, place), WRITTEN
        elif target.id in _STEERING and not own:
            return []
        offer = Offer(target, look, box, far)
        on_it = [note for note in notes if holds(box, note.box)] if look == RINGED else []
        name = [] if target.id in [note.number for note in on_it] else [panel.spoken.get(target.id, "")]
        offer.label = ": ".join(name + self._read(on_it))
        offer.backed = any(note.backed == box for note in on_it)
        return [offer]

    def _around(self, note: Note) -> Box:
        layout = self._panel.layout
        across = max(layout.cap // 3, (3 * layout.card_w // 2 - note.box[2]) // 2)
        return note.backed or grown(note.box, across, layout.line)

    def _reach(
        self, scene: TableScene, target: Target, box: Box, far: int, before: dict[tuple[int, int, str], Offer]
    ) -> list[Offer]:
        """The middle is nobody's, so each end has pads. Someone who plays alone may tap either."""
        panel, referee, side = self._panel, scene.referee, target.id - LEFT
        for_spoons, pads = scene.match.controls.middle_place >= 0, panel.layout.pads
        pad = pads[side] if panel.layout.wide or not for_spoons else joined(*pads)
        offer = Offer(target, PAD, panel.on_glass(target.seat, pad), far)
        if referee.stage == ENDED and offer.name in before:  # for a hand that is just too late
            offer.spent = True
        elif not (referee.in_play() if for_spoons else referee.is_choosing()):
            return []
        offer.label = "grab" if for_spoons else "slap" if referee.table.options & SLAP else "take"
        found = [offer] if side or pad is pads[0] else []
        return found + [Offer(target, UNSEEN, box, far)] * (len(referee.terms.people()) == 1)

    def _piles(self) -> list[int]:
        """The centre's cards, as the near end sees them from its left."""
        scene = self._app.scene
        if not isinstance(scene, TableScene) or scene.match.controls.middle_place >= 0:
            return []
        if scene.referee.hidden or not scene.referee.takes_cards():
            return []
        cards = [scene.view.top[CENTRE + side] for side in range(2)]
        return cards[::-1] if self._panel.is_far(0) else cards

    def _read(self, notes: list[Note]) -> list[str]:
        """From the top left as their reader sees them. Stars in a row are joined."""
        found: list[str] = []
        for note in _in_order([each for each in notes if each.text], self._panel.layout.cap // 3):
            if found and note.text == found[-1][-1] == "★":
                found[-1] += note.text
            else:
                found.append(note.text)
        return found


def _in_order(notes: list[Note], line: int) -> list[Note]:
    way, rows = -1 if notes and notes[0].far else 1, []
    top = None
    for note in sorted(notes, key=lambda each: way * (each.box[1] + each.box[3] // 2)):
        middle = way * (note.box[1] + note.box[3] // 2)
        top = middle if top is None or middle - top >= line else top
        rows.append((top, way * note.box[0], note))
    return [row[2] for row in sorted(rows, key=lambda row: row[:2])]


def _first_id(offers: list[Offer]) -> int:
    return offers[0].target.id if offers else 0
