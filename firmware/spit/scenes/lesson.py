"""The lesson: one short round with chosen cards, on the real table, with words where the far seat sits."""

from __future__ import annotations

from micropython import const

from spit.boards import ARROWS
from spit.play import NEVER, new_match
from spit.play.referee import COUNT, ENDED, PAUSED, PICK, RACE, READY, STUCK, WAIT
from spit.play.roles import BACK, LEFT, NEXT, RIGHT
from spit.play.setup import GAME, HINTS, NO_LOCKOUTS, OPTION, setup_for
from spit.rules import GAMES, SLAP, SPOONS, THREE, new_table
from spit.rules.moves import GRAB, PASS, move_of
from spit.rules.reading import card_named
from spit.rules.table import PLAYING
from spit.scenes.game import TableScene
from spit.screens.colours import CREAM, GOLD, SHADE
from spit.screens.sheets import FIRST_GLYPH
from spit.screens.text import FROM_LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.scenes import Scene

_LAST_WORDS_MS = const(2500)

# For each game: the cards of each pile in turn, and what to say after each number of plays.
# The far seat holds nothing that will ever fit, and the learner has one right move at a time.
_NEXT_ONE = "Cards go up or down by one. Find the next!"
_ACE = "An ace goes on a king or a two. Play it!"
_LAST = "Play your last cards to go out first!"
_LESSONS = {
    "classic": (
        "6H 7S 2D,8C AH 3S KS,5C - JC - - - - KD,JH - - -",
        ("", "Gaps fill from your other piles. Now go up one!", _NEXT_ONE, _ACE, _LAST),
    ),
    "four": (
        "6H 3S,7S 2D,8C AH - KS,5C - JC - - - - KD,JH - - -",
        ("", "In Four, gaps stay empty. Now go up one!", _NEXT_ONE, _ACE, _LAST),
    ),
    "speed": (
        "6H 7S 2D AH 3S KS,5C 8C JC - - - - KD,JH - - -",
        ("", "A new card fills your hand. Now go up one!", _NEXT_ONE, _ACE, _LAST),
    ),
    "spoons": ("KH KS JD KC KD QC QD JH JC JS QH QS", ()),
}


def open_scene(app: App, seat: int) -> Scene:
    return Lesson(app, seat)


class Lesson(TableScene):
    """The learner plays seat a's cards, and the picture turns so that those are by their buttons."""

    def __init__(self, app: App, seat: int) -> None:
        game = app.setup[GAME]
        options = THREE if game == SPOONS else app.setup[OPTION] * SLAP * (GAMES[game] != "speed")
        setup = setup_for(game, options)
        setup[HINTS] = setup[NO_LOCKOUTS] = 1
        table = new_table(game, options, 0)
        piles, self._script = _LESSONS[GAMES[game]]
        for pile, cards in enumerate(piles.split()):
            for name in cards.split(",") if cards != "-" else ():
                table.put(card_named(name), pile)
        table.phase = PLAYING
        self._keys = {
            role: _key_name(app, seat, role)
            for role in (LEFT, RIGHT, BACK, NEXT)[: 4 if app.scheme == 4 else 2]
        }
        for key in range(len(app.keys.seats)):
            app.keys.seats[key] = 0
        app.keys.held[0] = app.keys.held[1] = 0
        app.panel.set_home(app.board.upright + app.turn + 2 * seat)
        match = new_match(table, setup, app.scheme, app.keys.held)
        match.patient = True
        match.start(0)
        match.seats[1].ready = True
        for other in match.seats[1:]:
            other.level = 0
        match.computers.clear()
        TableScene.__init__(self, app, match, 1)
        self._said = ""
        self._unwritten: list[tuple[str, int, int]] = []  # words and their places
        self._leave_at = NEVER

    def step(self, now: int) -> int:
        match = self.match
        if match.stage == PAUSED or now >= self._leave_at:
            self.app.go("title")
            return now
        if match.stage == ENDED and self._leave_at == NEVER:
            self._leave_at = match.due = now + _LAST_WORDS_MS
        if match.table.game == SPOONS:
            self._play_other_seats(now)
        wake = TableScene.step(self, now)
        if wake <= now:
            return now
        self._say(self._words())
        if self._unwritten:  # a word at a time, so that a press never waits long and little memory is needed
            word, x, y = self._unwritten.pop(0)
            self.app.text().draw(word, x, y, CREAM, SHADE, FROM_LEFT)
            return now
        return wake

    def _play_other_seats(self, now: int) -> None:
        """They pass as soon as the learner has, and b passes the king that the learner needs."""
        table = self.match.table
        if table.picks[0] < table.places and not table.spoons:  # type: ignore[attr-defined]
            kings = [place for place in range(4) if table.top[4 + place] >= card_named("KC")]
            self.match.make(move_of(PASS, 2, 0), now)
            self.match.make(move_of(PASS, 1, kings[0] if kings else 0), now)
        elif table.spoons == 1:  # type: ignore[attr-defined]
            self.match.make(move_of(GRAB, 2), now)
            self.match.end_round(now)

    def _words(self) -> str:
        match, keys, scheme = self.match, self._keys, self.app.scheme
        stage, spoons, plays = match.stage, match.table.game == SPOONS, match.seats[0].plays
        if stage == READY:
            goal = "Collect four of a kind." if spoons else "Be first to play all your cards."
            return goal + " Press a button!"
        if stage >= ENDED:
            return "Well done! Now play for real."
        if stage in (WAIT, PICK):
            return f"Wait for the cue. Take the thin pile: {keys[LEFT]} or {keys[RIGHT]}"
        if stage == STUCK or (stage == COUNT and plays):
            return "Nobody can play, so new cards turn up."
        if stage != RACE:
            return "Get set..."
        if spoons and match.seats[0].choices >> match.table.places:
            grab = {7: keys[RIGHT], 4: keys[RIGHT], 2: f"{keys[LEFT]} then {keys[RIGHT]}"}[scheme]
            return f"Four of a kind! Grab a spoon: {grab}"
        if plays and not spoons:
            return self._script[min(plays, len(self._script) - 1)]
        aim = "Pass the odd card." if spoons else "6 goes on 5."
        if scheme == 7:
            return aim + " Press the button with its colour."
        if scheme == 2:
            return f"{aim} Point with {keys[LEFT]} and press {keys[RIGHT]}"
        return f"{aim} Point with {keys[BACK]} {keys[NEXT]} and press {keys[LEFT]}"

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


def _key_name(app: App, seat: int, role: int) -> str:
    cap = app.keycap(seat, role)
    return chr(FIRST_GLYPH + cap) if cap < len(ARROWS) else app.board.buttons[cap - len(ARROWS)][1]
