"""For the maker: lights each button as it is pressed, shows colour bars and the panel's edges, and beeps."""

from __future__ import annotations

from micropython import const

from spit.catalogue import sounds, words
from spit.play import NEVER
from spit.scenes import TITLE
from spit.scenes.scene import Scene, Target
from spit.screens.colours import CREAM, FELT, GOLD, MINT, SHADE
from spit.screens.text import Text
from spit.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.pages import Phrase

_BARS = ((0xFF0000, CREAM), (0x00FF00, SHADE), (0x0000FF, CREAM), (0xFFFFFF, SHADE))  # and the ink for each
_LEAVE_MS = const(2000)
_STUCK_MS = const(1500)  # after which a button that has been down all along is taken to be stuck
_ALARM = const(0xFF4040)


def open_scene(app: App, detail: object) -> Scene:
    return HardwareTest(app)


class HardwareTest(Scene):
    def __init__(self, app: App) -> None:
        Scene.__init__(self, app)
        panel, buttons = app.panel, app.device.board.buttons
        text = self._text = Text(panel)
        # The usual way up, with each press coming as seat a's, and its key's number for a role.
        seating, keys = Seating(app.device.board, ()), len(buttons)
        seating.seats, seating.roles, seating.turn = bytes(keys), bytes(range(keys)), 0
        app.arrange(seating)
        self._lit = self._stuck = app.keys.held[0] = app.keys.down()
        self._tried, self._stuck_at = 0, _STUCK_MS
        self._key, self._pressed_at = 0, NEVER
        width, height, line = panel.layout.width, panel.layout.height, text.height
        panel.fill(0, 0, width, height, FELT)
        edge = panel.layout.line
        panel.surround((edge, edge, width - 2 * edge, height - 2 * edge), CREAM)

        # The buttons keep their places on the device, with the bars and words in the room between them.
        self._size = size = panel.layout.card_w * 2 // 5
        reach_x, reach_y = max(abs(b.x) for b in buttons) or 1, max(abs(b.y) for b in buttons) or 1
        tall = reach_y > reach_x or not app.seating.board.controls.has_cursor
        top, room = (
            (size // 2, height - 2 * size) if tall else (3 * line + size, height - 4 * line - 5 * size // 2)
        )
        self._lamps = [
            (
                size // 2 + round((b.x + reach_x) * (width - 2 * size)) // round(2 * reach_x),
                top + round((b.y + reach_y) * room) // round(2 * reach_y),
            )
            for b in buttons
        ]
        y = height // 2 - 2 * line if tall else size // 2
        bar = (width - size) // len(_BARS)
        for at, (colour, ink) in enumerate(_BARS):
            panel.fill(size // 2 + at * bar, y, bar, 3 * line // 2, colour)
            text.draw(words.BAR + at, size // 2 + at * bar + bar // 2, y + line // 4, ink, colour)
        self._name_y = y + 7 * line // 4
        text.draw(
            words.HOLD_TO_LEAVE,
            width // 2,
            self._name_y + 5 * line // 4 if tall else height - 3 * line // 2,
            MINT,
        )
        self._name(words.PRESS_EACH)
        for key in range(len(buttons)):
            self._lamp(key)

    def press(self, seat: int, role: int, ms: int) -> None:
        self._key, self._pressed_at = role, ms
        self._tried |= 1 << role
        self._lit |= 1 << role
        self._lamp(role)
        button = self.app.device.board.buttons[role]
        self._name((words.PIN_IS, button.pin, button.name))
        self.app.sound.start(sounds.BEAT)

    def step(self, now: int) -> int:
        held = self.app.keys.held[0]
        changed, self._lit = held ^ self._lit, held
        if self._stuck & ~held and self._stuck_at == NEVER:
            self._name(words.PRESS_EACH)
        self._stuck &= held
        if now >= self._stuck_at:
            self._stuck_at, changed = NEVER, changed | self._stuck
            for key, button in enumerate(self.app.device.board.buttons):
                if self._stuck >> key & 1:
                    self._name((words.PIN_IS_STUCK, button.pin))
        for key in range(len(self._lamps)):
            if changed >> key & 1:
                self._lamp(key)
        if not held >> self._key & 1 or self._pressed_at == NEVER:
            return self._stuck_at
        if now >= self._pressed_at + _LEAVE_MS:
            self.app.go(TITLE)
        return min(self._stuck_at, self._pressed_at + _LEAVE_MS)

    def targets(self) -> list[Target]:
        return [Target(key, 0, (x, y, self._size, self._size), key) for key, (x, y) in enumerate(self._lamps)]

    def doing(self) -> str:
        return "hardware_test"

    def _lamp(self, key: int) -> None:
        colour = GOLD if self._lit >> key & 1 else MINT if self._tried >> key & 1 else SHADE
        (x, y), size = self._lamps[key], self._size
        self.app.panel.fill(x, y, size, size, colour)
        if self._stuck >> key & 1 and self._stuck_at == NEVER:
            self.app.panel.fill(x, y, size, size, _ALARM)
            self.app.panel.fill(x + size // 6, y + size * 2 // 5, size - size // 3, size // 5, CREAM)

    def _name(self, phrase: Phrase) -> None:
        panel, text = self.app.panel, self._text
        margin = panel.layout.rim
        panel.fill(margin, self._name_y, panel.layout.width - 2 * margin, text.height, FELT)
        text.draw(phrase, panel.layout.width // 2, self._name_y)
