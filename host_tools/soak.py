"""`python -m host_tools.soak` plays and replays many matches, and then mashes every board's buttons."""

import itertools
from collections import Counter

import click

from host_tools.boards import BOARDS
from host_tools.workshop.soak.replays import EVERY_RULES, soak_match
from host_tools.workshop.soak.storm import Storm
from spit.rules import GAMES, option_names

EVENTS_A_LIFE = 20_000  # between one power-on and the next


@click.command()
@click.option("--matches", "match_count", default=100_000, show_default=True)
@click.option("--events", default=10_000_000, show_default=True, help="Shared among the boards.")
def main(match_count: int, events: int) -> None:
    """Stops with a traceback at the first fault, naming its seed."""
    with click.progressbar(range(match_count), label="matches") as seeds:
        for seed in seeds:
            soak_match(seed)
    names = [" ".join([GAMES[game], *option_names(options)]) for game, options in EVERY_RULES]
    click.echo(f"{match_count} matches of {len(names)} sets of rules ended and replayed")
    total: Counter[str] = Counter()
    with click.progressbar(range(-(-events // EVENTS_A_LIFE)), label="storms") as seeds:
        for seed, board in zip(seeds, itertools.cycle(BOARDS)):
            storm = Storm(board, seed // len(BOARDS))
            storm.press_until(EVENTS_A_LIFE)
            total += storm.seen
    click.echo(", ".join(f"{count} {name}" for name, count in total.items()))


if __name__ == "__main__":
    main()
