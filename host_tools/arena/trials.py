"""Questions about fairness, each answered by a run of matches. A share is of those that were not drawn."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from host_tools.arena.matches import Played, matches
from host_tools.arena.players import read_player
from host_tools.boards import BOARDS
from spit.games import game_numbered
from spit.play.terms import Terms
from spit.rules.moves import SKIP, move_of
from spit.rules.reading import read_rules

HONEST, CHILD = "honest:0.9", "child:3"
SCHEME_BOARDS = "duel", "picosystem", "displaypack2"  # one for each control scheme
BATCH = 25


class Trial(NamedTuple):
    rules: str
    a: str
    b: str
    board: str = "duel"
    rounds: int = 0

    def run(self, seed: int = 1) -> Iterator[Played]:
        terms = Terms(*read_rules(self.rules))
        terms.rounds = self.rounds
        return matches(terms, (read_player(self.a), read_player(self.b)), seed, BOARDS[self.board])


def percent(played: Iterable[Played]) -> float:
    """The share of these matches in which seat a came out ahead."""
    ahead = [match.ahead for match in played]
    return 100 * ahead.count(0) / max(1, len(ahead) - ahead.count(None))


def percent_won(trial: Trial, games: int) -> float:
    return percent(itertools.islice(trial.run(), games))


def percent_unless_under(trial: Trial, limit: float, most_games: int) -> float:
    """Seat a's share of wins. It stops early once that is two standard errors under the limit."""
    run, won, games = trial.run(), 0, 0
    while games < most_games:
        ahead = [match.ahead for match in itertools.islice(run, BATCH)]
        won, games = won + ahead.count(0), games + BATCH - ahead.count(None)
        if 100 * won / games < limit - 2 * math.sqrt(limit * (100 - limit) / games):
            break
    return 100 * won / games


class Treatment(NamedTuple):
    """How seat a was treated. All but the longest lock-out and the spits are percentages."""

    locked: float  # of the time spent racing
    longest_ms: int
    right_ignored: float
    fitting_ignored: float
    spits_over: float  # a match

    @classmethod
    def of(cls, played: Iterable[Played]) -> "Treatment":
        racing_ms, skips, tallies = 0, 0, []
        for match in played:
            racing_ms += match.referee.racing_ms
            skips += sum(move == move_of(SKIP, 0) for _, move in match.moves)
            tallies.append(match.tally)
        return cls(
            100 * sum(tally.locked_ms for tally in tallies) / max(1, racing_ms),
            max(tally.longest_ms for tally in tallies),
            _percent_false([played for tally in tallies for played in tally.right]),
            _percent_false([played for tally in tallies for played in tally.fitting]),
            skips / len(tallies),
        )


def _percent_false(answers: list[bool]) -> float:
    return 100 * answers.count(False) / max(1, len(answers))


def treatment(trial: Trial, games: int) -> Treatment:
    return Treatment.of(itertools.islice(trial.run(), games))


def percents_evened(trial: Trial, pairs: int) -> tuple[float, float]:
    """Seat a's share of wins when evened up: in a new pair's first match, and in their third to fifth."""
    evenings = [list(itertools.islice(trial.run(2 * seed), 5)) for seed in range(pairs)]
    later = [match for evening in evenings for match in evening[2:]]
    return percent(evening[0] for evening in evenings), percent(later)


def points_for_dawdling(trial: Trial, pairs: int) -> float:
    """The points that seat a gains by dawdling, in first matches or in later ones, whichever is more."""
    honest = percents_evened(trial, pairs)
    dawdling = percents_evened(trial._replace(a=f"{trial.a}+dawdle:3"), pairs)
    return max(dawdling[0] - honest[0], dawdling[1] - honest[1])


def seconds_a_match(trial: Trial, games: int) -> float:
    return sum(match.ms for match in itertools.islice(trial.run(), games)) / games / 1000


def _cheating_setups() -> list[tuple[str, str]]:
    """The rules and boards on which cheating is tried: each game, each control scheme, and a pause button."""
    boards = (*SCHEME_BOARDS, "pybadge")
    return list(itertools.product(("classic", "four", "speed", "spoons", "classic slap stack"), boards))


def blind_trials() -> list[Trial]:
    habits = [f"mash:{rate}" for rate in (0.1, 0.3, 1, 5, 20)]
    habits += [f"cycle:{rate}" for rate in (0.2, 2, 15, 40)]
    habits += ["hold:0.1", "hold:5", "roll:55+cycle:0.2", "guess:0+double:60+cycle:0.2"]
    return [Trial(rules, habit, "2", board) for rules, board in _cheating_setups() for habit in habits]


def trick_trials() -> list[Trial]:
    trials = []
    for rules, board in _cheating_setups():
        tricks = ["mash:1", "cycle:15", "hold:1", "guess:0", "guess:7", "pause:0", "pause:30", "pause:9999"]
        if not game_numbered(read_rules(rules)[0]).side_seats:  # or there are no spits to roll at
            tricks += ["roll:55", "roll:250", "double:60", "double:260", "guess:7+lean:10"]
        if "slap" in rules:
            tricks += ["snatch:600", "snatch:1500", "snatch:2500"]
        trials += [Trial(rules, f"{HONEST}+{trick}", HONEST, board) for trick in tricks]
    return trials


def slip_trials() -> list[Trial]:
    return [
        Trial(rules, f"honest:{pace}+slip:20", f"honest:{pace}", board)
        for rules in ("classic", "four", "speed")
        for board in SCHEME_BOARDS
        for pace in (0.5, 0.9, 2.5)
    ]


def child_trials(board: str) -> list[Trial]:
    return [
        Trial(rules, CHILD, rival, board)
        for rules in ("classic", "four", "speed", "classic slap stack")
        for rival in ("1", "honest:1.5")
    ]


def dawdle_trials(game: str) -> list[Trial]:
    return [Trial(f"{game} even", "honest:1", rival) for rival in ("honest:1", "honest:1.8")]


def even_trials(game: str) -> list[Trial]:
    people = [(f"honest:{a}", f"honest:{b}") for a, b in ((3.5, 0.9), (2, 0.5), (1.3, 0.9))]
    return [Trial(f"{game} even", a, b) for a, b in (("1", "3"), ("2", "4"), ("1", "4"), *people)]
