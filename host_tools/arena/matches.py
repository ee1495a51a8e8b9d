"""Matches with no screen: the firmware's controls, on a clock that jumps to the next event."""

import copy
import random
from collections.abc import Iterator
from dataclasses import dataclass

from spit.games import game_numbered
from spit.play import NEVER
from spit.play.even import Evener
from spit.play.match import Match
from spit.play.referee import Referee
from spit.play.roles import RIGHT
from spit.play.schemes import DIRECT
from spit.play.stages import OVER, RESULT
from spit.play.terms import PERSON, Terms
from spit.rules import MAX_SEED


@dataclass(frozen=True)
class Masher:
    """Blind presses of all seven buttons, so many a second."""

    rate: float

    def gap_ms(self, luck: random.Random) -> int:
        return max(1, round(luck.uniform(500, 1500) / self.rate))


Player = int | Masher  # a number is a computer's level


@dataclass(frozen=True)
class Played:
    referee: Referee
    seed: int
    ms: int
    moves: list[tuple[int, int]]  # each with its time


def matches(terms: Terms, players: tuple[Player, Player], seed: int) -> Iterator[Played]:
    """An endless run of matches. With "even it up", each starts as the last left off, as rematches do."""
    terms, game, luck, gap_ms = copy.copy(terms), game_numbered(terms.game), random.Random(seed), 0
    mashers = {seat: player for seat, player in enumerate(players) if isinstance(player, Masher)}
    a, b = (PERSON if isinstance(player, Masher) else player for player in players)
    terms.levels = a, b
    while True:
        deal = luck.randint(0, MAX_SEED)
        table = game.new_table(terms.options, deal)
        table.open_pack()
        match = game.new_match(table, terms, DIRECT, [0, 0])
        evener = Evener(match.referee, gap_ms) if terms.even_up else None
        yield Played(match.referee, deal, *_play(match, mashers, evener, luck))
        gap_ms = evener.gap_ms if evener else 0


def _play(
    match: Match, mashers: dict[int, Masher], evener: Evener | None, luck: random.Random
) -> tuple[int, list[tuple[int, int]]]:
    now, referee, journal = 0, match.referee, match.referee.journal
    moves: list[tuple[int, int]] = []
    presses = [mashers[seat].gap_ms(luck) if seat in mashers else NEVER for seat in range(2)]
    while referee.stage != OVER:
        wake = match.tick(now)
        if len(moves) < journal.count:
            moves += [(journal.time(n), journal.move(n)) for n in range(len(moves), journal.count)]
        if evener and referee.stage in (RESULT, OVER) and evener.round != referee.round:
            evener.after_round()
        if wake <= now:
            continue
        now = min(wake, *presses)
        if now == NEVER:
            raise RuntimeError(f"the match stalled in stage {referee.stage}")
        for seat in (referee.favoured, 1 - referee.favoured) if mashers else ():
            if presses[seat] == now:
                presses[seat] += mashers[seat].gap_ms(luck)
                match.press(seat, luck.randint(0, RIGHT), now)
    return now, moves
