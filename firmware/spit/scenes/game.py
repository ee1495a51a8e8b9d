"""A real match, which is logged and saved."""

from __future__ import annotations

import gc

from spit import scenes
from spit.games import game_numbered
from spit.memory import load
from spit.play.referee import RUNS
from spit.play.stages import OVER, PAUSED, QUIT, RESULT
from spit.rules import MAX_SEED
from spit.rules.chance import below
from spit.rules.moves import SEATS
from spit.rules.table import NOBODY
from spit.scenes.table import TableScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.saves.match import Progress


def open_scene(app: App, detail: tuple[Terms, Progress | None]) -> Game:
    return Game(app, *detail)


class Game(TableScene):
    def __init__(self, app: App, terms: Terms, progress: Progress | None) -> None:
        game = game_numbered(terms.game)
        seed, rounds, cards = progress or (app.seed, 0, b"")
        table = game.new_table(terms, seed)
        app.seat(terms.people())
        if terms.is_saved() and terms.even_up:
            load("saves.pairs").recall(app.saves, terms)
        match = game.new_match(table, terms, app.seating.scheme, app.keys.held, RUNS, rounds)
        self._saved = load("saves.match").SavedMatch(app.saves, match.referee) if terms.is_saved() else None
        if progress:
            table.restore(cards)
            if self._saved:
                self._saved.carry_on()
        else:
            table.open_pack()
            app.seed = below(app.seed, MAX_SEED)
            if self._saved:
                self._saved.save()
        match.tick(0)  # deals
        TableScene.__init__(self, app, game, match, 2)
        self._first_seed = -1 if progress else seed
        self._stage = -1
        self._in_play = False

    def step(self, now: int) -> int:
        referee = self.referee
        if self._stage < 0:  # not sooner, because the log's ready line comes first
            self.app.log.follow(referee, self._first_seed)
            self._stage = RESULT
        if self._in_play and not referee.in_play() and not self.app.log.unwritten():
            self._in_play = False
            self.app.log.heap()  # before the round's end is drawn, since that unpacks pictures
        wake = TableScene.step(self, now)
        if referee.stage != self._stage and wake > now:
            self._stage = referee.stage
            self._begin_stage()
        return wake

    def _begin_stage(self) -> None:
        app, referee, stage = self.app, self.referee, self._stage
        self.busy = referee.unattended and stage != PAUSED
        if referee.in_play() and not self._in_play:
            self._in_play = True
            gc.collect()
            app.log.heap()
        if stage == RESULT and self._saved:
            self._saved.save()
        elif stage == QUIT:
            app.log.note("quit")
            if self._saved:
                self._saved.end({})
            app.go(scenes.TITLE)
        elif stage == OVER:
            self._finish()

    def _finish(self) -> None:
        app, referee, winners, earned = self.app, self.referee, self.referee.winners(), [0, 0]
        app.log.note("winner " + (" ".join([SEATS[seat] for seat in winners]) or "none"))
        if self._saved:
            sections, earned = load("saves.scores").reckon(app.saves, referee, self._saved.timed)
            self._saved.end(sections)
        feats = [(seat.plays, seat.fastest_ms, seat.races) for seat in referee.seats]
        scores, conceded = referee.scores(), referee.conceded != NOBODY
        app.go(scenes.RESULTS, (referee.terms, winners, conceded, referee.racing_ms, feats, scores, earned))
