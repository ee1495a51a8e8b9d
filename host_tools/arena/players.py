"""Reads who is to play, as `spit sim` takes it."""

import re

from host_tools.arena import bots, people, tricks
from host_tools.arena.child import Child
from host_tools.arena.people import Habit, Person
from host_tools.languages.catalogue import WORDS
from spit.catalogue import words
from spit.play.terms import FIRST_OPPONENT

Player = int | Person | bots.Bot  # a number is a computer's level

OPPONENTS = {name.lower(): level for level, name in enumerate(WORDS[words.OPPONENT], FIRST_OPPONENT)}

# Each habit's word, and the least and the most that its number may be.
HABITS: dict[str, tuple[type[Habit], float, float]] = {
    "honest": (people.Honest, 0.25, 10),
    "slip": (people.Slipping, 2, 999),
    "dawdle": (people.Dawdling, 0.1, 10),
    "child": (Child, 0.25, 10),
    "mash": (tricks.Mashing, 0.1, 100),
    "cycle": (tricks.Cycling, 0.1, 100),
    "hold": (tricks.Holding, 0.1, 100),
    "roll": (tricks.Rolling, 1, 999),
    "double": (tricks.Doubling, 1, 999),
    "lean": (tricks.Leaning, 0.1, 100),
    "guess": (tricks.Guessing, 0, 999),
    "snatch": (tricks.Snatching, 1, 9999),
    "pause": (tricks.Pausing, 0, 9999),
}


def read_player(text: str) -> Player:
    """Such as "3", "crab", "mash:10", "honest:0.9+roll:55" or "mybot.py". A bot has still to be loaded."""
    if bots.NAMED.fullmatch(text):
        return bots.Bot(text)
    text = text.lower().replace(" ", "")
    if re.fullmatch("[1-5]", text):
        return int(text)
    if text in OPPONENTS:
        return OPPONENTS[text]
    return Person(tuple(map(_habit, text.split("+"))))


def _habit(text: str) -> tuple[type[Habit], float]:
    word, _, number = text.partition(":")
    if word not in HABITS:
        habits = ", ".join(f"{word}:N" for word in HABITS)
        raise ValueError(
            f"{text!r} is not a level from 1 to 5, an opponent ({', '.join(OPPONENTS)}), "
            f"a bot's .py file or {habits}"
        )
    kind, least, most = HABITS[word]
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", number) or not least <= float(number) <= most:
        raise ValueError(f"{text!r} has to be {word}:N, with N from {least} to {most}")
    return kind, float(number)
