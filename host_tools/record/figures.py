"""Each seat's figures: as the device noted them, or else as its referee counts them from the record."""

import copy
import re
from typing import NamedTuple
from urllib.parse import unquote

from host_tools.record.common import following_match
from spit.play import NEVER
from spit.play.outcome import Outcome
from spit.play.referee import Referee
from spit.play.terms import FIRST_OPPONENT, OPPONENTS, PLAYERS, Terms
from spit.rules.moves import GRAB, PASS, PLAY, SEATS, TAKE, kind_of, seat_of
from spit.rules.table import NOBODY, PLAYING, Table
from spit.settings import LEVELS

# A note of any other shape is somebody's own words.
TIMED = re.compile(r"([0-9]{1,9}) (go|pause|[a-d] pause|[a-d] beaten|[a-d] wrong [0-5])")
FIGURES = re.compile(r"figures ([a-d])((?: [0-9]{1,9}){4})")
_LEVELS = {
    str(each): each for each in (*range(1, LEVELS + 1), *range(FIRST_OPPONENT, FIRST_OPPONENT + OPPONENTS))
}
_PLAYERS = {str(each): each for each in range(PLAYERS + 1)}


class Figures(NamedTuple):
    who: str
    cards_a_minute: int
    fastest_ms: int | None
    races_won: int | None  # these two are None in a record from before they were noted
    wrong_presses: int | None


class FigureCounter:
    def __init__(self) -> None:
        self._start: Table | None = None
        self._events: list[tuple[int, int | str]] = []  # each move, and each timed note's words
        self._notes: dict[str, list[str]] = {}
        self._noted: dict[str, list[int]] = {}  # the device's own figures

    def step(self, table: Table, ms: int, move: int | None) -> None:
        if move is None:
            self._start = copy.deepcopy(table)
        else:
            self._events.append((ms, move))

    def note(self, words: list[str]) -> None:
        if timed := TIMED.fullmatch(" ".join(words)):
            self._events.append((int(timed[1]), timed[2]))
        elif figures := FIGURES.fullmatch(" ".join(words)):
            self._noted[figures[1]] = [*map(int, figures[2].split())]
        elif words:
            self._notes.setdefault(words[0], words[1:])

    def figures(self) -> dict[str, Figures]:
        table, players = self._start, self._notes.get("players", [])
        if not table or len(players) != table.seats or any(ms >= NEVER for ms, _ in self._events):
            return {}
        seats = SEATS[: table.seats]
        if "winner" in self._notes and self._noted.keys() == set(seats):  # so none was cut short
            counted = [self._noted[seat] for seat in seats]
        else:
            counted = [list(each[:4]) for each in Outcome(self._refereed(copy.deepcopy(table))).figures]
        has_notes = "who" in self._notes or any(isinstance(event, str) for _, event in self._events)
        return {
            seat: Figures(name, pace, fastest or None, *((races, wrong) if has_notes else (None, None)))
            for seat, name, (pace, fastest, races, wrong) in zip(
                seats, self._names(players), counted, strict=True
            )
        }

    def _names(self, players: list[str]) -> list[str]:
        """The players' names, as the handheld has them or as `spit sim` was given them."""
        from host_tools.languages.catalogue import said  # which most readers need not wait for
        from spit.pages.matches import name_of

        a, b = [*self._notes.get("who", []), "0", "0"][:2]
        terms = Terms(0, 0)
        terms.levels = _LEVELS.get(players[0], 0), _LEVELS.get(players[1], 0)
        terms.players = _PLAYERS.get(a, 0), _PLAYERS.get(b, 0)
        ends = [
            unquote(who)
            if who not in _PLAYERS
            else "Bot"
            if players[seat] == "bot"
            else said(name_of(terms, seat))
            for seat, who in enumerate((a, b))
        ]
        return ends + ["Computer"] * (len(players) - 2)

    def _refereed(self, table: Table) -> Referee:
        """Puts the record through a referee. Nobody is ever ready, so play opens only when it says."""
        terms = Terms(table.game, table.options)
        referee = following_match(table, terms).referee
        if table.phase == PLAYING:
            referee.start(0)
        now = racer = 0
        for ms, event in self._events:
            wake = now
            while wake <= max(now, ms):
                wake = referee.tick(wake)
            now = max(now, ms)
            if isinstance(event, str):
                _follow_note(referee, event, racer, now)
                continue
            if kind_of(event) in (PLAY, PASS, GRAB) and not referee.takes_cards():
                referee.open_play(now)
            racer = seat_of(event) if kind_of(event) in (PLAY, TAKE, GRAB) else racer
            referee.make(event, now)
        referee.tick(now)
        referee.pause(NOBODY, now)  # which stops the clock
        return referee


def _follow_note(referee: Referee, note: str, racer: int, now: int) -> None:
    """Tells the referee of a timed note. `racer` made the last move that could be raced for."""
    if note == "go":
        referee.open_play(now)
    elif note.endswith("pause"):
        referee.pause(NOBODY, now)
    elif note.endswith("beaten"):
        referee.seats[racer].races += 1
    elif (seat := SEATS.index(note[0])) < len(referee.seats):
        referee.seats[seat].accused_at = now
        referee.convict(seat, now)
