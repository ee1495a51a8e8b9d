"""A match: joins the referee to the picture, the sound, the log and the saves."""

from __future__ import annotations

import gc

from micropython import const

from spit import load
from spit.play import NEVER, new_match
from spit.play.referee import COUNT, OVER, PAUSED, QUIT, RESULT, STUCK
from spit.play.setup import EVEN_UP, GAME, options_in
from spit.rules import MAX_SEED, SPOONS, new_table
from spit.rules.chance import below
from spit.scenes import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.referee import Referee
    from spit.scenes.stored import Unfinished
    from spit.screens.table import TableView

_FULL_JOURNAL = const(16)


def open_scene(app: App, unfinished: Unfinished | None) -> Scene:
    setup = unfinished[0] if unfinished else app.setup
    seed = unfinished[1] if unfinished else app.seed
    table = new_table(setup[GAME], options_in(setup), seed)
    app.seat_players(setup)
    match = new_match(table, setup, app.scheme, app.keys.held)
    if unfinished:
        match.round = unfinished[2]
        table.restore(unfinished[3])
    else:
        table.open_pack()
        app.seed = below(app.seed, MAX_SEED)
    return Game(app, match, setup, -1 if unfinished else seed)


class TableScene(Scene):
    """A match on the screen. The lesson is one too."""

    def __init__(self, app: App, match: Referee, ends: int) -> None:
        Scene.__init__(self, app)
        self.match = self.listener = match
        view = load("screens", "spoons" if match.table.game == SPOONS else "race").View
        self.view: TableView = view(app.panel, match, app.events, ends)
        self.show_press = self.view.paint
        self.view.paint()
        self.view.update(0)

    def overdue(self) -> bool:
        return self.match.journal_end > _FULL_JOURNAL

    def step(self, now: int) -> int:
        """Pixels first, then sound and the log, then the referee. Each turn is short."""
        match, app = self.match, self.app
        painted = self.view.paint()
        if match.journal_end and (painted or self.overdue()):
            app.log.write_moves(match)
            return now
        if match.cue:
            app.sound.play(match.cue)
            match.cue = 0
        if app.events:
            return now
        wake = match.tick(now)
        if match.stage >= OVER:
            return NEVER
        return now if wake <= now or app.events else min(wake, self.view.update(now))


class Game(TableScene):
    def __init__(self, app: App, match: Referee, setup: bytearray, first_seed: int) -> None:
        self._setup = setup
        self._stored = load("scenes", "stored") if app.saves and match.people else None
        self._evener = load("play", "even").Evener(match, app.gap_ms) if setup[EVEN_UP] else None
        if self._stored and first_seed >= 0:
            self._stored.save_match(app.saves, setup, match)
        match.tick(0)  # deals
        TableScene.__init__(self, app, match, 2)
        self._first_seed = first_seed
        self._stage = -1
        self._racing = False

    def step(self, now: int) -> int:
        match = self.match
        if self._stage < 0:  # not sooner, because the log's ready line comes first
            self.app.log.follow(match, self._first_seed)
            self._stage = RESULT
        wake = TableScene.step(self, now)
        if match.stage != self._stage and wake > now:
            self._stage = match.stage
            self._begin_stage()
        return wake

    def _begin_stage(self) -> None:
        app, match, stage = self.app, self.match, self._stage
        self.busy = not match.people and stage != PAUSED
        racing = COUNT <= stage <= STUCK
        if racing != self._racing:
            self._racing = racing
            if racing:
                gc.collect()
            app.log.heap()
        if self._evener and (stage == RESULT or stage == OVER) and self._evener.round != match.round:
            self._evener.after_round()
            app.gap_ms = self._evener.gap_ms
        if stage == RESULT and self._stored:
            self._stored.save_match(app.saves, self._setup, match)
        elif stage == QUIT:
            app.log.note("quit")
            app.go("title", "quit")
        elif stage == OVER:
            winners = match.winners()
            app.log.note("winner " + (" ".join(["abcd"[seat] for seat in winners]) or "none"))
            feats = [(seat.plays, seat.fastest_ms, seat.races) for seat in match.seats]
            app.go("results", (self._setup, winners, match.racing_ms, feats))
