"""Notices pygame beside pygame-ce. They share a folder, so whichever came second has replaced the other."""

import importlib.metadata

import click

from host_tools.plumbing.errors import Failure

CURE = "Install Spit on its own, with pipx or in a venv, as its README says."


def pygame_clash() -> str:
    """What is wrong, if anything."""
    try:
        version = importlib.metadata.version("pygame")
    except importlib.metadata.PackageNotFoundError:
        return ""
    return f"pygame {version} is installed here, and clashes with pygame-ce, which Spit's window needs."


def check_pygame() -> None:
    if not (clash := pygame_clash()):
        return
    try:
        import pygame
    except Exception as error:  # a mixture of the two can fail in any way
        raise Failure(f"{clash} {CURE}") from error
    if not getattr(pygame, "IS_CE", False):
        raise Failure(f"{clash} {CURE}")
    click.echo(f"{clash} Your other programs now get pygame-ce. {CURE}", err=True)
