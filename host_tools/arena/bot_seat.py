"""A bot in a computer's seat. It has the same hand, which takes a person's time to arrive."""

from typing import Any

from host_tools.arena.bot_view import BotView, Table, view_for
from host_tools.arena.bots import Ask, Move
from spit.games.spoons.referee import ON_SPOONS
from spit.play import NEVER
from spit.play.computer import QUICKEST_MS, Computer
from spit.play.controls import Controls
from spit.play.match import Match
from spit.play.seat import LOCKED
from spit.play.stages import PICK
from spit.rules.spoons import UNPICKED

LEVEL = 3  # that the terms give its seat, so that the referee takes it for a computer's


def seat_bot(match: Match, seat: int, ask: Ask, pace_ms: int) -> None:
    at = [computer.seat for computer in match.computers].index(seat)
    match.computers[at] = SeatedBot(match.controls, seat, ask, pace_ms)


class SeatedBot(Computer):
    referee: Any  # whichever game's

    def __init__(self, controls: Controls, seat: int, ask: Ask, pace_ms: int) -> None:
        super().__init__(controls, seat)
        self._ask, self._pace_ms = ask, pace_ms
        self._waits_on: Table | None = None  # it is not asked about the same table again
        self._move = Move("")
        self._basis: tuple[object, ...] = ()
        self._place = self._centre = -1
        self._too_late = False  # the table has changed under a hand that cannot stop

    def _look(self, now: int) -> None:
        view = self._view()
        if view and self.due != NEVER:
            if not self._too_late and self._basis == _basis(self._move, view):
                return
            if self._move.word == "play" and self.referee.takes_cards() and self.due - now < QUICKEST_MS:
                self._too_late = True
                return
        self.due, self._too_late = NEVER, False
        if not view or view.table == self._waits_on:
            return
        move = self._ask(view.table)
        self._waits_on = None if move else view.table
        if move and not (move.word == "pass" and self.referee.table.picks[self.seat] != UNPICKED):
            self._move, self._basis = move, _basis(move, view)
            self._place = view.places[move.card] if move.card else ON_SPOONS
            self._centre = view.centres[move.onto] if move.onto else self.seat
            self._reach(now, self._pace_ms)

    def _view(self) -> BotView | None:
        """What the bot can see, or None unless its cards are face up and it could make a move."""
        referee = self.referee
        if referee.hidden or referee.seats[self.seat].state == LOCKED or not referee.takes_moves():
            return None
        if referee.stage == PICK and not referee.may_reach(self.seat):
            return None
        view = view_for(referee, self.seat)
        return None if view.table.spoon_gone and not referee.table.may_grab(self.seat) else view

    def _press(self, ms: int) -> None:
        referee, word, place, view = self.referee, self._move.word, self._place, self._view()
        if not view:
            return
        if self._too_late or self._basis != _basis(self._move, view):
            # It is a lost race if the card no longer fits. Any other press would be a lucky hit.
            missed = word == "play" and not referee.table.playable(self.seat) >> place & 1
            if missed and not self._controls.way_to(self.seat, place):
                referee.touch(self.seat, place, self._centre, ms)
        elif word == "take":
            referee.slap(self.seat, self._centre, ms)
        elif self._steps_first(place, ms, self._pace_ms):
            return
        elif word == "grab":
            referee.grab(self.seat, ms)
        elif word == "pass":
            referee.pick(self.seat, place, ms)
        else:
            referee.touch(self.seat, place, self._centre, ms)


def _basis(move: Move, view: BotView) -> tuple[object, ...]:
    """What the move was chosen on. While that stays as it is, the hand goes on."""
    table, card, onto = view.table, move.card, move.onto
    if move.word == "grab":
        return (table.spoon_gone or len({each.rank for each in table.row}) == 1,)
    if card and onto and table.fits(card, onto):
        places = {(each.rank, each.suit): place for each, place in view.places.items()}
        return places.get((card.rank, card.suit)), onto in table.centre, table.picking
    return table.row, table.centre, table.picking, table.spoon_gone
