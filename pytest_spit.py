"""The `handheld` fixture. Every pytest run loads this file, so it imports Spit only when that is used."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from host_tools.simulator.handheld import Handheld


@pytest.fixture
def handheld() -> Iterator[Callable[..., Handheld]]:
    """Switches on a simulated Spit handheld: handheld(board="duel", rules=None, seed=7, settings=None)."""
    from host_tools.simulator.handheld import Handheld

    made = []

    def handheld(
        board: str | os.PathLike[str] = "duel",
        rules: str | None = None,
        seed: int = 7,
        settings: Mapping[str, str | int] | None = None,
    ) -> Handheld:
        __tracebackhide__ = True
        made.append(Handheld(board, rules, seed, settings))
        return made[-1].boot()

    yield handheld
    for device in made:
        device.close()
