"""Drawing is where the calls go deepest, and CircuitPython 9 has little stack for them."""

import functools
import sys
import traceback
from pathlib import Path

import pytest

from host_tools.boards.glass import Glass
from host_tools.packing import building
from host_tools.simulator.pio import UlabArray
from host_tools.workshop.bench.heap import STACK_BYTES
from mpy import Mpy
from tour import tour

ARGUMENTS_BYTES = 96  # the copies that bound methods and constructors make on the way


@functools.cache
def frames_in(path):
    """By name, taking the larger where two functions share one."""
    if "firmware" not in Path(path).parts:
        return {}
    functions = Mpy(building.compiled_file("any.py", Path(path).read_bytes())).code.family()
    return {code.name: code.frame for code in sorted(functions, key=lambda code: code.frame)}


def size_of(code):
    frames = frames_in(code.co_filename)
    return frames.get(code.co_name) or frames.get("", 0)  # which stands for any name that MicroPython has


@pytest.mark.parametrize("name", ["duel", "duelxl", "pybadge"])
def test_every_screen_is_drawn_within_the_stack(name, monkeypatch):
    stacks = set()

    def noting(call):
        def noted(*given):
            stacks.add(tuple(frame.f_code for frame, _ in traceback.walk_stack(sys._getframe())))  # noqa: SLF001
            return call(*given)

        return noted

    monkeypatch.setattr(Glass, "send", noting(Glass.send))
    monkeypatch.setattr(UlabArray, "__eq__", noting(UlabArray.__eq__))  # as glyphs are coloured
    list(tour(name))
    deepest = max(stacks, key=lambda stack: sum(map(size_of, stack)))
    calls = [(code.co_name, size_of(code)) for code in deepest if size_of(code)]
    assert 1000 < sum(size for _, size in calls) <= STACK_BYTES - ARGUMENTS_BYTES, calls
