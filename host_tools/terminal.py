"""How a command talks to the person who ran it."""

import sys

import click

from host_tools.errors import Failure, printable


def say(text: str) -> None:
    click.echo(printable(text))


def remark(text: str) -> None:
    """On standard error, for commands whose standard output is the log's alone."""
    click.echo(printable(text), err=True)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, choices: list[str], option: str) -> int:
    if not can_ask():
        raise Failure(f"{question} Choose with {option}: {'; '.join(choices)}.")
    for number, choice in enumerate(choices, 1):
        click.echo(f"{number}. {choice}")
    answer: int = click.prompt(question, type=click.IntRange(1, len(choices)))
    return answer - 1
