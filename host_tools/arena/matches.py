"""Matches with no screen: the firmware's controls, on a clock that jumps to the next event."""

import copy
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

from host_tools.arena import bot_seat
from host_tools.arena.bots import Bot
from host_tools.arena.people import Hands, Person, Tally
from host_tools.arena.players import Player
from host_tools.boards import BOARDS
from spit.boards import Board
from spit.games import game_numbered
from spit.play import NEVER
from spit.play.match import Match
from spit.play.referee import Referee
from spit.play.roles import PAUSE
from spit.play.seat import LOCKED, Seat
from spit.play.terms import PERSON, Terms
from spit.rules import MAX_SEED

LONGEST_MS = 24 * 3_600_000


class Endless(RuntimeError):
    pass


@dataclass(frozen=True)
class Played:
    referee: Referee
    seed: int
    ms: int
    moves: list[tuple[int, int]]  # each with its time
    tally: Tally  # seat a's
    notes: dict[int, list[tuple[int, int]]]  # likewise timed, by how many moves came before them

    @property
    def ahead(self) -> int | None:
        """Which of seats a and b did better. In Spoons neither may be the winner."""
        ends = [seat for seat in self.referee.winners() if seat < 2]
        a, b = self.referee.scores()[:2]
        return ends[0] if len(ends) == 1 else None if a == b else int(b < a)


def matches(
    terms: Terms,
    players: tuple[Player, Player],
    seed: int,
    board: Board = BOARDS["duel"],
    share: tuple[int, int] = (0, 1),
) -> Iterator[Played]:
    """An endless run of matches. With "even it up", each starts with what the last has learnt.

    A `share` of (1, 3) plays only the second of every three deals.
    """
    terms, game = copy.deepcopy(terms), game_numbered(terms.game)
    deals, luck = random.Random(seed), random.Random(seed + 1)
    terms.levels = _level(players[0]), _level(players[1])
    can_pause = {button.seat for button in board.buttons if button.role == PAUSE}
    for deal in itertools.islice(iter(lambda: deals.randint(0, MAX_SEED), None), share[0], None, share[1]):
        held = [0, 0]
        table = game.new_table(terms, deal)
        table.open_pack()
        match = game.new_match(table, terms, board.controls, held)
        for seat, player in enumerate(players):
            if isinstance(player, Bot):
                player.start_match()
                bot_seat.seat_bot(match, seat, player.move, player.pace_ms)
        ends = {
            Hands(match, seat, held, luck, seat in can_pause): player
            for seat, player in enumerate(players)
            if isinstance(player, Person)
        }
        yield _play(match, deal, ends)


def _level(player: Player) -> int:
    return PERSON if isinstance(player, Person) else bot_seat.LEVEL if isinstance(player, Bot) else player


def _is_locked(seat: Seat) -> bool:
    """Whether it is locked out, counting from the wrong press, though the cards turn over a bit later."""
    return seat.state == LOCKED or (seat.lockouts and seat.accused_at != NEVER)


def _play(match: Match, deal: int, ends: dict[Hands, Person]) -> Played:
    referee, journal = match.referee, match.referee.journal
    habits = [habit for hands, person in ends.items() for habit in person.sit_down(hands)]
    tally = next((hands.tally for hands in ends if hands.seat == 0), Tally())
    now = noticed = locked_ms = 0
    moves: list[tuple[int, int]] = []
    notes: dict[int, list[tuple[int, int]]] = {}
    while not referee.is_over():
        wake = match.tick(now)
        if len(moves) < journal.count:
            moves += [(journal.time(n), journal.move(n)) for n in range(len(moves), journal.count)]
        if journal.noted:
            noted, journal.noted = journal.notes[: journal.noted], 0
            notes.setdefault(len(moves), []).extend(zip(noted[::2], noted[1::2], strict=True))
        if wake <= now:
            continue
        if noticed != referee.changes:
            noticed = referee.changes
            for habit in habits:
                habit.notice()
        before, now = now, min([wake, *(hands.due for hands in ends)])
        if now == NEVER or now > LONGEST_MS:
            raise Endless(f"the match with seed {deal} stalled in stage {referee.stage}")
        if _is_locked(referee.seats[0]):
            locked_ms += now - before
            tally.longest_ms = max(tally.longest_ms, locked_ms)
            tally.locked_ms += now - before if referee.takes_cards() else 0
        if not _is_locked(referee.seats[0]) or now >= referee.seats[0].free_at:
            locked_ms = 0
        for hands in ends if referee.favoured == 0 else reversed(ends):
            hands.now = now
            while hands.due <= now:
                hands.act()
    return Played(referee, deal, now, moves, tally, notes)
