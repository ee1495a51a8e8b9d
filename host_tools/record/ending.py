"""How a record's match ended. Its notes say what the table cannot, and are checked against the table."""

import re
from dataclasses import dataclass

from host_tools.record.common import RecordError, following_match
from spit.play.terms import Terms
from spit.rules.moves import SEATS
from spit.rules.race import Race
from spit.rules.table import BETWEEN, FINISHED, NOBODY, PICKING, PLAYING, Table

# A note of any other shape is somebody's own words.
NOTE = re.compile(
    r"players( person| bot| [0-9]{1,2}){2,4}|length (full|[1-9][0-9]{0,3})"
    r"|gave-up [ab]|winner( none|( [a-d]){1,4})"
)
# The lengths that 1.0.0 and 1.1.0 had, and did not note: in the menu, and for each level of the ladder.
OLD_LENGTHS = (1, 3, 5, 10)
OLD_LADDER = dict(zip(map(str, range(11, 21)), (2, 2, 2, 3, 3, 4, 4, 5, 5, 6), strict=True))


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]  # none in a draw
    gave_up: int | None = None

    def __str__(self) -> str:
        return self.told(SEATS)

    def told(self, names: str | tuple[str, ...]) -> str:
        best = [names[seat] for seat in self.winners]
        words = f"{' and '.join(best)} win{'s' * (len(best) == 1)}" if best else "a draw"
        return words if self.gave_up is None else f"{words}, because {names[self.gave_up]} gave up"


class Ending:
    def __init__(self) -> None:
        self.result: Result | None = None
        self._notes: dict[str, tuple[int, list[str]]] = {}  # each one's line and words
        self._rounds = 0  # that the record shows, whole or in part
        self._from_the_start = True

    def note(self, number: int, words: list[str]) -> None:
        if not NOTE.fullmatch(" ".join(words)):
            return
        line, earlier = self._notes.setdefault(words[0], (number, words[1:]))
        if earlier != words[1:] and words[0] != "players":
            raise RecordError(number, f"this 'note {words[0]}' contradicts the one on line {line}")

    def start(self, table: Table) -> None:
        self._from_the_start = table.phase != PLAYING
        self._rounds = int(not self._from_the_start)

    def deal(self) -> None:
        self._rounds += 1
        if self._rounds > (self._length or self._rounds):
            raise ValueError(f"'deal' is not legal: the match's length is {self._length}")

    def finish(self, table: Table) -> None:
        """Settles the result, if the match has one."""
        if "winner" not in self._notes:
            self.result = next(iter(self._results(table, False)), None)
            return
        (line, words), possible = self._notes["winner"], self._results(table, True)
        noted = tuple(sorted(SEATS.index(word) for word in words if word != "none"))
        self.result = next((result for result in possible if result.winners == noted), None)
        if self.result is None:
            truth = f"by the table, the result is '{possible[0]}'" if possible else "the match is not over"
            raise RecordError(line, f"'note winner {' '.join(words)}' is wrong: {truth}")

    @property
    def _length(self) -> int | None:
        """The length in rounds, with 0 for a full match, or None if the record does not say."""
        words = self._words("length")
        return int(words[0].replace("full", "0")) if words else None

    def _words(self, name: str) -> list[str]:
        return self._notes.get(name, (0, []))[1]

    def _results(self, table: Table, said_to_be_over: bool) -> list[Result]:
        """Each result that the record allows, with the likeliest first."""
        if gave_up := self._words("gave-up"):
            return _given_up(table, SEATS.index(gave_up[0]))
        if table.phase == FINISHED:
            return [_judged(table)]
        if self._length is not None:
            return self._after(table, self._length, said_to_be_over)
        return self._in_an_old_record(table) if said_to_be_over else []

    def _after(self, table: Table, length: int, said_to_be_over: bool) -> list[Result]:
        """The result of a match of this length, if that could have ended here."""
        unseen_rounds = said_to_be_over and not self._from_the_start and self._rounds < length
        gone_out = length == 1 and isinstance(table, Race) and table.phase == PICKING and table.out != NOBODY
        if length and (self._rounds == length or unseen_rounds) and (table.phase == BETWEEN or gone_out):
            return [_judged(table, length)]
        return []

    def _in_an_old_record(self, table: Table) -> list[Result]:
        """The results of a match whose record has no length, and does not say whether anyone gave up."""
        players = self._words("players")[:2] or ["person"] * 2
        ladder = [OLD_LADDER[player] for player in players if player in OLD_LADDER]
        results = [result for length in ladder or OLD_LENGTHS for result in self._after(table, length, True)]
        if results and ladder == [self._rounds]:  # all of its rounds are there
            return results
        if results and table.phase == BETWEEN:
            results.append(_judged(table))  # 1.0.0 counted the cards even after one round
        people = [seat for seat in (0, 1) if players[seat] == "person"]
        return results + [_given_up(table, seat)[-1] for seat in people]


def _given_up(table: Table, seat: int) -> list[Result]:
    """Today's result, and then that of 1.2.0 or earlier, where a side seat with fewer letters won."""
    fewest = min([1 - seat, *range(2, table.seats)], key=table.score)
    return [_judged(table, gave_up=seat), Result((fewest,), seat)]


def _judged(table: Table, length: int = 0, gave_up: int | None = None) -> Result:
    """The result that the firmware's own referee gives to a match that ends here."""
    terms = Terms(table.game, table.options)
    terms.rounds = length
    referee = following_match(table, terms).referee
    referee.conceded = NOBODY if gave_up is None else gave_up
    return Result(tuple(referee.winners()), gave_up)
