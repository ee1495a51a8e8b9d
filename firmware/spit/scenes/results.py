"""The end of a match: who won, how each seat did, and a rematch."""

from __future__ import annotations

from struct import pack

from micropython import const

from spit import load
from spit.play import NEVER, cues
from spit.play.setup import GAME, WHO, people_in
from spit.scenes.names import seconds
from spit.scenes.question import Question
from spit.screens.colours import CREAM, GOLD, MINT, SEAT_COLOURS, SEAT_NAMES
from spit.screens.sheets import SPARKLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App

    Feats = list[tuple[int, int, int]]  # by seat: plays, the fastest of them, and races won

_DEAF_MS = const(1200)
_DEMO_MS = const(6000)
_SPARKLE_MS = const(120)
_SPARKLE_FRAMES = const(40)
_CAPTIONS = ("a minute", "fastest", "races")


def open_scene(app: App, detail: tuple[bytearray, list[int], int, Feats]) -> Question:
    setup, winners, racing_ms, feats = detail
    if app.saves and people_in(setup):
        _keep_score(app, *detail)
    return Results(app, setup, winners, racing_ms, feats)


class Results(Question):
    deaf_until = _DEAF_MS

    def __init__(self, app: App, setup: bytearray, winners: list[int], racing_ms: int, feats: Feats) -> None:
        Question.__init__(self, app, setup)
        self._setup, self._frame = setup, -1
        ends, people = self.ends, people_in(setup)
        self._cheered = [seat for seat in ends.seats if seat in winners or (winners and not people)]
        rows = 3 - len(ends.seats)  # one end has room for the other seat's figures too
        ends.plan(1 + rows, big=1)
        self._heading_y = ends.next_line(ends.text.big.height)
        rows_y = [ends.next_line(ends.text.body.height) for _ in range(rows)]
        for seat in ends.seats:
            ends.to_one(seat)
            heading = _heading(seat if people else -1, winners)
            ends.text.draw(
                heading, ends.middle, self._heading_y, GOLD if seat in self._cheered else CREAM, big=True
            )
            for row in range(rows):
                plays, fastest_ms, races = feats[seat ^ row]
                figures = str(plays * 60_000 // max(1, racing_ms)), seconds(fastest_ms), str(races)
                self._columns(figures, rows_y[row], SEAT_COLOURS[seat ^ row])
        ends.to_all()
        self._columns(_CAPTIONS, ends.next_line(ends.text.body.height), MINT)
        self.ask("Press to play again", "Menu")
        app.sound.play(cues.WIN if self._cheered else cues.ROUND)

    def yes(self, seat: int, ms: int) -> None:
        self.app.setup = self._setup
        self.app.go("game")

    def no(self, seat: int, ms: int) -> None:
        self.app.go("title")

    def step(self, now: int) -> int:
        if self.app.demo and now >= _DEMO_MS:
            self.app.go("game")
        frame = min(now // _SPARKLE_MS, _SPARKLE_FRAMES)
        if frame != self._frame:
            self._frame = frame
            for seat in self._cheered:
                self._sparkle(seat, frame)
        if frame < _SPARKLE_FRAMES:
            return (frame + 1) * _SPARKLE_MS
        return _DEMO_MS if self.app.demo else NEVER

    def _columns(self, words: tuple[str, str, str], y: int, ink: int) -> None:
        step = self.app.panel.layout.card_w * 5 // 3
        for column in range(3):
            self.ends.text.draw(words[column], self.ends.middle + (column - 1) * step, y, ink)

    def _sparkle(self, seat: int, frame: int) -> None:
        """Suits dance on either side of the winner's heading."""
        panel, ends = self.app.panel, self.ends
        _, width, height, _ = panel.sheets[SPARKLE]
        ends.to_one(seat)
        y = self._heading_y + (ends.text.big.height - height) // 2
        edge = ends.middle - panel.layout.card_w * 8 // 3
        for side, x in enumerate((edge, panel.layout.width - edge - width)):
            panel.draw(SPARKLE, (frame + 6 * side) % 12, x, y)


def _heading(seat: int, winners: list[int]) -> str:
    if not winners:
        return "A draw!"
    if seat in winners:
        return "You win!"
    return "Good try!" if seat >= 0 or winners[0] > 1 else SEAT_NAMES[winners[0]] + " wins"


def _keep_score(app: App, setup: bytearray, winners: list[int], racing_ms: int, feats: Feats) -> None:
    from spit.saves import MATCH, SCORES

    stored, people, section = load("scenes", "stored"), people_in(setup), SCORES + setup[GAME]
    saves = stored.open_saves(app)
    scores = stored.scores_from(saves.get(section))
    seat = people[0]
    at = 2 * setup[WHO + 1 - seat]
    lost = 1 - seat in winners if len(people) > 1 else bool(winners) and seat not in winners
    scores[at] = min(scores[at] + (seat in winners), 0xFFFF)
    scores[at + 1] = min(scores[at + 1] + lost, 0xFFFF)
    for seat in people:
        if seat in winners and racing_ms:
            scores[12] = min(racing_ms, scores[12] or racing_ms)
        if feats[seat][1]:
            scores[13] = min(feats[seat][1], scores[13] or 0xFFFF)
    saves.put({section: pack(stored.SCORE_FORMAT, *scores), MATCH: b""})
