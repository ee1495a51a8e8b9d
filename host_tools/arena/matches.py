"""Matches with no screen: the firmware's controls, on a clock that jumps to the next event."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from spit.play import NEVER, new_match
from spit.play.even import Evener
from spit.play.referee import OVER, RESULT, Referee
from spit.play.roles import RIGHT
from spit.play.setup import EVEN_UP, GAME, PERSON, WHO, options_in
from spit.rules import MAX_SEED, new_table

SEVEN_BUTTONS = 7


@dataclass(frozen=True)
class Masher:
    """Blind presses of all seven buttons, so many a second."""

    rate: float

    def gap_ms(self, luck: random.Random) -> int:
        return max(1, round(luck.uniform(500, 1500) / self.rate))


Player = int | Masher  # a number is a computer's level


@dataclass(frozen=True)
class Played:
    match: Referee
    seed: int
    ms: int
    moves: list[int]  # time, move, time, move


def matches(setup: bytearray, players: tuple[Player, Player], seed: int) -> Iterator[Played]:
    """An endless run of matches. With "even it up", each starts as the last left off, as rematches do."""
    setup, luck, gap_ms = bytearray(setup), random.Random(seed), 0
    mashers = {seat: player for seat, player in enumerate(players) if isinstance(player, Masher)}
    for seat, player in enumerate(players):
        setup[WHO + seat] = PERSON if isinstance(player, Masher) else player
    while True:
        deal = luck.randint(0, MAX_SEED)
        table = new_table(setup[GAME], options_in(setup), deal)
        table.open_pack()
        match = new_match(table, setup, SEVEN_BUTTONS, [0, 0])
        evener = Evener(match, gap_ms) if setup[EVEN_UP] else None
        yield Played(match, deal, *_play(match, mashers, evener, luck))
        gap_ms = evener.gap_ms if evener else 0


def _play(
    match: Referee, mashers: dict[int, Masher], evener: Evener | None, luck: random.Random
) -> tuple[int, list[int]]:
    now = 0
    moves: list[int] = []
    presses = [mashers[seat].gap_ms(luck) if seat in mashers else NEVER for seat in range(2)]
    while match.stage != OVER:
        wake = match.tick(now)
        if match.journal_end:
            moves += match.journal[: match.journal_end]
            match.journal_end = 0
        if evener and match.stage in (RESULT, OVER) and evener.round != match.round:
            evener.after_round()
        if wake <= now:
            continue
        now = min(wake, *presses)
        if now == NEVER:
            raise RuntimeError(f"the match stalled in stage {match.stage}")
        for seat in (match.favoured, 1 - match.favoured) if mashers else ():
            if presses[seat] == now:
                presses[seat] += mashers[seat].gap_ms(luck)
                match.press(seat, luck.randint(0, RIGHT), now)
    return now, moves
