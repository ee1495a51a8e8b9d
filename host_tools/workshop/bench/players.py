"""The figures that come from matches with no screen. They repeat exactly."""

import functools
import itertools
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

from host_tools.arena import trials
from host_tools.arena.players import OPPONENTS
from host_tools.arena.trials import Trial
from host_tools.workshop.bench.figures import Figure, at_least, at_most, between
from spit.ladder import LADDER
from spit.rules import GAMES


def of_the_players() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        for figures in _levels, _child, _cheats, _ladder, _evened:
            yield from figures(pool)


def _won(pool: Executor, runs: list[Trial], games: int) -> list[float]:
    return list(pool.map(functools.partial(trials.percent_won, games=games), runs))


def _span(name: str, percents: list[float], least: int, most: int, unit: str = "%") -> Figure:
    low, high = min(percents), max(percents)
    value, target = f"{low:.0f}{unit} to {high:.0f}{unit}", f"{least}{unit} to {most}{unit}"
    return Figure(name, value, target, least <= low and high <= most)


def _levels(pool: Executor) -> Iterator[Figure]:
    for board in "duel", "displaypack2":
        steps = [Trial("classic", str(level), str(level - 1), board) for level in range(2, 6)]
        yield at_least(f"Each level beats the last, {board}", min(_won(pool, steps, 400)), 70, "%")
    equals = [Trial(game, "3", "3") for game in GAMES]
    # The range is three standard errors either way.
    for trial, percent in zip(equals, _won(pool, equals, 1000), strict=True):
        yield between(f"Seat a wins between equals, {trial.rules}", percent, 45, 55)


def _child(pool: Executor) -> Iterator[Figure]:
    for board in trials.SCHEME_BOARDS:
        treated = pool.map(functools.partial(trials.treatment, games=100), trials.child_trials(board))
        worst = trials.Treatment(*map(max, zip(*treated, strict=True)))
        yield at_most(f"A child is locked out, {board}", worst.locked, 12, "%", 1)
        yield at_most("  at a time", worst.longest_ms, 3000, " ms")
        yield at_most("  her right presses that are ignored", worst.right_ignored, 5, "%", 1)
        yield Figure("  with her lucky ones too", f"{worst.fitting_ignored:.1f}%")
        yield Figure("  spits over her play, a match", f"{worst.spits_over:.1f}")


def _cheats(pool: Executor) -> Iterator[Figure]:
    for name, runs, limit, less, unit in (
        ("The best blind play beats level 2", trials.blind_trials(), 15, 0, "%"),
        ("The best trick adds, against an equal", trials.trick_trials(), 55, 50, " points"),
    ):
        search = functools.partial(trials.percent_unless_under, limit=limit, most_games=2000)
        percent, trial = max(zip(pool.map(search, runs), runs, strict=True))
        yield at_most(name, percent - less, limit - less, unit, 1)
        yield Figure(f"  the best of {len(runs)}", f"{trial.a}, {trial.rules}, {trial.board}")
    slipped = pool.map(functools.partial(trials.treatment, games=150), trials.slip_trials())
    yield at_most("Locked out by one slip in 20, at most", max(each.locked for each in slipped), 5, "%", 1)


def _ladder(pool: Executor) -> Iterator[Figure]:
    rounds = {name: each.rounds for name, each in zip(OPPONENTS, LADDER, strict=True)}
    lowest, *_, highest = rounds
    steps = [
        Trial("classic", upper, lower, rounds=rounds[upper]) for lower, upper in itertools.pairwise(rounds)
    ]
    yield _span("Each opponent beats the one below", _won(pool, steps, 600), 60, 85)
    yield _span(
        "The same, in whole matches", _won(pool, [step._replace(rounds=0) for step in steps], 600), 60, 85
    )
    first, last = _won(pool, [Trial("classic", "1", lowest), Trial("classic", highest, "5")], 600)
    yield at_least("Level 1 beats the first opponent", first, 55, "%")
    yield at_least("The last opponent beats level 5", last, 55, "%")
    mirrors = [Trial("classic", name, name, rounds=rounds[name]) for name in rounds]
    lengths = list(pool.map(functools.partial(trials.seconds_a_match, games=100), mirrors))
    yield _span("A ladder match between equals lasts", lengths, 90, 170, " s")


def _evened(pool: Executor) -> Iterator[Figure]:
    for game in GAMES:
        shares = list(
            pool.map(functools.partial(trials.percents_evened, pairs=200), trials.even_trials(game))
        )
        yield _span(f"Evened up, {game}: first match", [first for first, _ in shares], 25, 70)
        yield _span(f"Evened up, {game}: from the third", [later for _, later in shares], 40, 60)
        gains = pool.map(functools.partial(trials.points_for_dawdling, pairs=400), trials.dawdle_trials(game))
        yield at_most(f"Evened up, {game}: dawdling adds", max(gains), 10, " points", 1)
