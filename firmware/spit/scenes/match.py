"""A real match, which is logged and saved."""

from __future__ import annotations

import gc

from micropython import const

from spit import scenes
from spit.games import game_numbered
from spit.memory import load
from spit.play import NEVER
from spit.play.checkpoint import Checkpoint
from spit.play.outcome import Outcome
from spit.play.referee import RUNS
from spit.play.roles import LEFT, RIGHT
from spit.play.stages import ENDED, OVER, PAUSED, PICK, RESULT, SET_ASIDE
from spit.record import closing_notes
from spit.rules import MAX_SEED
from spit.rules.chance import below
from spit.rules.table import BETWEEN, NOBODY, PICKING
from spit.saves import MATCH
from spit.saves import match as saved_match
from spit.scenes.table import TableScene
from spit.screens import pickers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.app import App
    from spit.play.terms import Terms
    from spit.saves.match import Progress

_HESITATING_MS = const(3000)


def open_scene(app: App, detail: tuple[Terms, Progress | None]) -> MatchScene:
    gc.collect()  # what lasts the match then fills the heap's holes, and leaves its free space in one piece
    return MatchScene(app, *detail)


class MatchScene(TableScene):
    def __init__(self, app: App, terms: Terms, progress: Progress | None) -> None:
        game = game_numbered(terms.game)
        seed, rounds, cards = progress or (app.seed, 0, b"")
        table = game.new_table(terms, seed)
        app.seat(terms.people())
        if terms.is_saved() and terms.even_up:
            load("saves.pairs").recall(app.saves, terms)
        match = game.new_match(table, terms, app.seating.scheme, app.keys.held, RUNS, rounds)
        # Whether a deal is saved as at rest. Its count then needs a write, so not where that is an erase.
        self._deals_rest = app.device.board.nvm_appends
        if progress:
            saved_match.recall(app.saves, match.referee)
            table.restore(cards)
        else:
            table.open_pack()
            app.seed = below(app.seed, MAX_SEED)
            if terms.is_saved():
                saved_match.save(app.saves, match.referee, self._deals_rest)
        self._at_rest = (
            bool(progress) or self._deals_rest
        )  # whether the saves say that nothing is being raced
        self._first_seed = -1 if progress else seed
        self._checkpoint = Checkpoint(match.referee, game.new_table(terms, table.seed))
        if table.phase == BETWEEN:
            match.tick(0)  # deals
        else:
            match.referee.carry_on(0)
        self._checkpoint.catch_up()
        gc.collect()  # likewise for the view
        TableScene.__init__(self, app, game, match, 2)
        self._stage = self._kept_stage = -1
        self._in_play = False
        self._pointed_out = 0  # a bit for each seat that is being shown the buttons that pick
        self._outcome: Outcome | None = None

    def step(self, now: int) -> int:
        referee, log = self.referee, self.app.log
        self._checkpoint.catch_up()
        if self._stage < 0:  # not sooner, because the log's ready line comes first
            log.follow(referee, self._first_seed)
            self._stage = RESULT
        if referee.in_play():
            self._kept_stage = -1
        elif referee.stage != self._kept_stage and not log.unwritten():
            if self._in_play:
                self._in_play = False
                log.heap()
            while referee.unsettled and not referee.is_over():
                self.match.tick(now)
            self._kept_stage = referee.stage
            # Before "OUT!" or the pause is drawn, since someone who sees either may switch off.
            if referee.stage & (ENDED | PAUSED | OVER) or (referee.is_choosing() and self._is_raced()):
                self.show_press()
                self.keep(referee.stage != ENDED or self._deals_rest)
        if self._at_rest and referee.in_play():
            self._at_rest = False
            if referee.terms.is_saved():
                saved_match.note_racing(self.app.saves)
        wake = TableScene.step(self, now)
        if (referee.stage == PICK or self._pointed_out) and wake > now:
            wake = min(wake, self._point_out(now))
        if referee.stage != self._stage and wake > now:
            self._stage = referee.stage
            self._begin_stage()
        return wake

    def doing(self) -> str:
        return "paused" if self.referee.stage == PAUSED else "match"

    def unwatched(self, now: int) -> None:
        """Pauses, at nobody's cost."""
        if not self.referee.unattended:
            self.match.controls.pause(NOBODY, now)

    def keep(self, at_rest: bool = True) -> None:
        """Saves the match as it stands, or its result once it has one."""
        app, referee = self.app, self.referee
        if self._outcome:
            return
        if not referee.is_decided():
            self._at_rest = at_rest
            if referee.terms.is_saved():
                saved_match.save(app.saves, referee, at_rest)
            return
        self._outcome = outcome = Outcome(referee)
        if referee.terms.is_saved():
            scores, outcome.earned = load("saves.scores").score_match(app.saves, referee)
            scores.update(saved_match.DROPPED)
            app.saves.put(scores)
        app.log.write_moves()
        app.log.note(closing_notes(outcome))

    def interrupted(self) -> None:
        if self.app.saves.get(MATCH):  # or else its result has been saved
            self._outcome = None
            self._checkpoint.go_back()
            if self.referee.in_play():
                self.referee.pause(NOBODY, self.app.now())
            self.keep()

    def _point_out(self, now: int) -> int:
        referee, seating = self.referee, self.app.seating
        due = referee.stage_at + _HESITATING_MS
        for seat in referee.terms.people():
            lost = now >= due or referee.seats[seat].idle_at > referee.stage_at
            wanted = referee.stage == PICK and referee.may_reach(seat) and lost
            if wanted != self._pointed_out >> seat & 1:
                self._pointed_out ^= 1 << seat
                if referee.stage != PAUSED:
                    caps = [seating.keycap(seat, LEFT), seating.keycap(seat, RIGHT)]
                    pickers.show(self.app.panel, seat, caps if wanted else None)
        return due if now < due else NEVER

    def _is_raced(self) -> bool:
        """Whether only the last pick of the match is left."""
        return self.referee.table.phase == PICKING and self.referee.round == self.referee.terms.rounds

    def _begin_stage(self) -> None:
        app, referee, stage = self.app, self.referee, self._stage
        self.busy = referee.unattended and stage != PAUSED
        if referee.in_play() and not self._in_play:
            self._in_play = True
            gc.collect()
            app.log.heap()
        elif stage == OVER:
            self.keep()
            app.go(scenes.RESULTS, self._outcome)
        elif stage == SET_ASIDE:
            app.log.note(["left"])
            if referee.terms.is_saved() or referee.unattended:
                app.go(scenes.TITLE)
            else:
                app.go(scenes.TITLE, (referee.left_by, referee.terms, saved_match.progress_of(referee)))
