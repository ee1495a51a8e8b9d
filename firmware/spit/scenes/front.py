"""A poster with two ways on from its left button. A tap chooses a game, and a hold opens the menu.

That takes a hold so that a small child seldom gets there.
"""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.catalogue import sounds, words
from spit.play import NEVER
from spit.play.roles import LEFT
from spit.scenes.poster import Poster
from spit.scenes.scene import Target
from spit.settings import OPTION_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.screens.panel import Box
    from spit.screens.text import Text

_HOLD_MS = const(800)
_WAYS = words.CHOOSE_A_GAME, words.HOLD_FOR_MENU


def rules_of(terms: Terms, text: Text) -> str:
    """The game, and its house rule or how many it has."""
    options = [at for at, bit in enumerate(OPTION_BITS) if terms.options & bit]
    game = text.say(words.THE_LADDER if terms.opponent else words.GAME_NAME + terms.game)
    if len(options) > 1:
        return text.say(words.WITH_EXTRAS, game, len(options))
    return text.say(words.WITH_OPTION, game, text.say(words.OPTION_NAME + options[0])) if options else game


class Front(Poster):
    def __init__(self, app: App, people: tuple[int, ...]) -> None:
        Poster.__init__(self, app, people)
        self._held_at = [NEVER, NEVER]  # by end
        self._widths = [self.text.hint_width(way) for way in _WAYS]
        self._gap = (app.panel.layout.width - sum(self._widths)) // 3
        self.hint_lines = 1 if self._gap >= self.text.height // 2 else 2
        self._places: list[tuple[int, int]] = []

    def ask(self, yes: int, no: int, *fills: object) -> None:
        """The two are side by side if they fit."""
        ends, gap = self.ends, min(self._gap, 2 * self.text.height)
        self._yes, caps = yes, [self.app.seating.keycap(seat, LEFT) for seat in self.seats]
        for at, way in enumerate(_WAYS):
            x = ends.middle + (self._widths[1 - at] + gap) * (2 * at - 1) // 2 * (self.hint_lines == 1)
            self._places.append((x, ends.y))
            ends.hint(caps, way, x)
            if self.hint_lines > 1:
                ends.next_line(self.text.height)
        ends.strips(yes)

    def press(self, seat: int, role: int, ms: int) -> None:
        """The left button counts only by itself, so that a flat hand opens nothing."""
        alone = not self.app.keys.held[seat] & ~(1 << LEFT)
        self._held_at[seat] = ms if role == LEFT and alone else NEVER
        if role == LEFT:
            self.app.sound.play(sounds.CLICK)
        else:
            Poster.press(self, seat, role, ms)

    def step(self, now: int) -> int:
        for seat in range(2):
            if now >= self._held_at[seat] + _HOLD_MS:
                self.app.go(scenes.MENU, seat)
            elif self._held_at[seat] != NEVER and not self.app.keys.held[seat] >> LEFT & 1:
                self.app.go(scenes.DOOR, seat)
        return min(min(self._held_at) + _HOLD_MS, NEVER)

    def answers(self, seat: int) -> tuple[int, int, Box]:
        return self._yes, words.CHOOSE_A_GAME, self.ends.no_box(words.CHOOSE_A_GAME, self._places[0])

    def targets(self) -> list[Target]:
        box = self.ends.no_box(words.HOLD_FOR_MENU, self._places[1])
        found = [Target(words.HOLD_FOR_MENU, seat, box, LEFT) for seat in self.seats]
        for target in found:
            target.hold_ms = _HOLD_MS
        return found + Poster.targets(self)

    def chosen(self, target: Target, ms: int) -> None:
        if target.id in _WAYS:
            self.app.sound.play(sounds.CLICK)
            self.app.go(scenes.MENU if target.id == words.HOLD_FOR_MENU else scenes.DOOR, target.seat)
        else:
            Poster.press(self, target.seat, target.role, ms)

    def doing(self) -> str:
        return "title"
