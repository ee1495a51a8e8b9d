"""The lesson: one short round with chosen cards, on the real table, with words where the far seat sits."""

from __future__ import annotations

from micropython import const

from spit import scenes
from spit.boards import ARROWS
from spit.games import game_numbered
from spit.play import NEVER
from spit.play.referee import TEACHES
from spit.play.roles import LEFT
from spit.play.stages import ENDED, PAUSED, READY
from spit.play.terms import PERSON, Terms
from spit.rules import SLAP
from spit.rules.reading import card_named
from spit.rules.table import PLAYING
from spit.scenes.table import TableScene
from spit.screens.colours import CREAM, GOLD, SHADE
from spit.screens.sheets import FIRST_GLYPH
from spit.screens.text import FROM_LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.seating import Seating

_LAST_WORDS_MS = const(2500)


def open_scene(app: App, detail: tuple[int, Terms]) -> Lesson:
    return Lesson(app, *detail)


class Lesson(TableScene):
    def __init__(self, app: App, seat: int, chosen: Terms) -> None:
        game, seating = game_numbered(chosen.game), app.seating
        terms = Terms(chosen.game, game.lesson_options | chosen.options & SLAP)
        terms.levels, terms.hints, terms.lockouts = (PERSON, 1), (True, False), (False, True)
        table = game.new_table(terms.options, 0)
        for pile, cards in enumerate(game.lesson_cards.split()):
            for name in cards.split(",") if cards != "-" else ():
                table.put(card_named(name), pile)
        table.phase = PLAYING
        keys = {role: _key_name(seating, seat, role) for role in seating.scheme.intents if role >= LEFT}
        self._lesson = game.new_lesson(seating.scheme, keys)
        app.arrange(seating.for_learner(seat))
        match = game.new_match(table, terms, seating.scheme, app.keys.held, TEACHES)
        match.referee.start(0)
        TableScene.__init__(self, app, game, match, 1)
        self._said = ""
        self._unwritten: list[tuple[str, int, int]] = []  # words and their places

    def step(self, now: int) -> int:
        referee = self.referee
        leave_at = referee.stage_at + _LAST_WORDS_MS if referee.stage == ENDED else NEVER
        if referee.stage == PAUSED or now >= leave_at:
            self.app.go(scenes.TITLE)
            return now
        self._lesson.play_other_seats(referee, now)
        wake = min(TableScene.step(self, now), leave_at)
        if wake <= now:
            return now
        self._say(self._words())
        if self._unwritten:  # a word at a time, so that a press never waits long and little memory is needed
            word, x, y = self._unwritten.pop(0)
            self.app.text().draw(word, x, y, CREAM, SHADE, FROM_LEFT)
            return now
        return wake

    def _words(self) -> str:
        if self.referee.stage == READY:
            return self._lesson.goal + " Press a button!"
        if self.referee.round_is_over() or self.referee.stage == PAUSED:
            return "Well done! Now play for real."
        return self._lesson.words(self.referee)

    def _say(self, words: str) -> None:
        if words == self._said:
            return
        panel, layout, text = self.app.panel, self.app.panel.layout, self.app.text()
        margin = 2 * layout.line
        width, height = layout.width - 2 * margin, layout.centre_y - 3 * margin
        if not self._said:
            text.outline(margin - layout.line, margin - layout.line, width + margin, height + margin, GOLD)
        panel.fill(margin, margin, width, height, SHADE)
        self._said, self._unwritten = words, []
        lines, step = text.wrap(words, width - 4 * margin), text.font.height + layout.line
        for row, line in enumerate(lines):
            x, y = (
                (layout.width - text.font.measure(line)) // 2,
                margin + (height + (2 * row - len(lines)) * step) // 2,
            )
            for word in line.split(" "):
                self._unwritten.append((word, x, y))
                x += text.font.measure(word + " ")


def _key_name(seating: Seating, seat: int, role: int) -> str:
    cap = seating.keycap(seat, role)
    return chr(FIRST_GLYPH + cap) if cap < len(ARROWS) else str(seating.board.buttons[cap - len(ARROWS)].name)
