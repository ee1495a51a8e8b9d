"""A computer that writes to the drive, or sends Ctrl-C, stops the game at any line of its code."""

import contextlib
import functools
import itertools
import sys
from pathlib import Path

import pytest
from greenlet import getcurrent

from host_tools.simulator.machine import CtrlC
from host_tools.simulator.parts import Reload
from rig import Rig
from spit import settings
from spit.play import stages
from spit.rules.table import BETWEEN, PLAYING
from spit.saves import DEEDS, MATCH, PAIRS, SCORES, TALLIES
from spit.saves.kept import unpacked
from spit.saves.scores import scores_in

WATCHED = "table.py", "race.py", "speed.py", "referee.py", "checkpoint.py", "match.py"
TRIES = 30
SPEED = 2


class Stopper:
    """Raises the cause in the firmware, after so many lines that move cards or save them."""

    def __init__(self, rig, line=-1, cause=None):
        self.rig, self.line, self.cause = rig, line, cause
        self.lines, self.positions = 0, []

    def __enter__(self):
        self._tracer = sys.gettrace()
        sys.settrace(self._call)
        return self

    def __exit__(self, *_):
        sys.settrace(self._tracer)

    def _call(self, frame, *_):
        code = frame.f_code
        if code.co_name == "add" and code.co_filename.endswith("journal.py"):
            table = self.rig.referee.table
            self.positions.append((table.phase, table.saved()))
        watched = code.co_filename.endswith(WATCHED) or "saves" in Path(code.co_filename).parts
        return self._line if watched and getcurrent().parent and code.co_name != "tick" else None

    def _line(self, frame, event, _):
        self.lines += event == "line"
        if self.lines == self.line:
            raise self.cause
        return self._line


def kept(rig):
    saves = rig.saves()
    assert not saves.unreadable
    return [saves.get(section) for section in (MATCH, TALLIES, DEEDS, SCORES + SPEED, PAIRS)]


@pytest.mark.parametrize("cause", [CtrlC, Reload])
@pytest.mark.parametrize("game", range(4))
def test_a_round_is_kept_as_after_a_pause(cause, game):
    paused, stopped = rigs = [Rig(setup={settings.GAME: game}).boot().everyone() for _ in range(2)]
    for rig in rigs:
        rig.play_until(lambda: len(rig.moves) > 6)  # noqa: B023
    paused.app.look_away()
    paused.run(300)
    stopped.interrupt(cause)
    assert kept(stopped) == kept(paused) and stopped.run(500).showing == "CarryOn"


def test_a_second_ctrl_c_does_not_stop_the_keeping(monkeypatch):
    rig = Rig(setup={}).boot().everyone()
    position = rig.play_until(lambda: len(rig.moves) > 6).referee.table.saved()
    write = type(rig.nvm).__setitem__

    def write_and_interrupt(*words):
        monkeypatch.undo()
        write(*words)
        raise CtrlC

    monkeypatch.setattr(type(rig.nvm), "__setitem__", write_and_interrupt)
    rig.interrupt(CtrlC)
    assert kept(rig)[0].endswith(position)


@functools.cache
def last_card(game):
    """The saves of a match whose first round can be ended with one press."""
    rig = Rig(setup={settings.GAME: game}).boot().everyone()
    while rig.referee.table.phase == PLAYING:
        if rig.referee.stage == stages.RACE:
            rig.scene.keep()
            nvm = bytes(rig.nvm.content)
        rig.play_on()
    return nvm


def carried_on(game, blank):
    rig = Rig()
    rig.nvm.content[:] = last_card(game)
    rig.boot().everyone().play_until(lambda: rig.referee.stage == stages.COUNT)
    while rig.nvm.content[-blank] == 0xFF:
        rig.app.saves.put({PAIRS + 1: rig.noise.randbytes(22)})
    return rig.until_stage(stages.RACE)


def stopped_everywhere(game, blank, done):
    """Gives each position that the rules reach, and the rig after each stop."""
    rig = carried_on(game, blank)
    referee = rig.referee
    with Stopper(rig) as whole:
        rig.play_until(lambda: done(referee))
    causes = itertools.cycle([CtrlC, Reload])
    for line in range(1, whole.lines, whole.lines // TRIES or 1):
        rig = carried_on(game, blank)
        first = PLAYING, rig.referee.table.saved()
        # The rig may be in the middle of a press, and then finds that the app has gone.
        with Stopper(rig, line, next(causes)), contextlib.suppress(AttributeError, AssertionError):
            rig.play_until(lambda: not rig.app)  # noqa: B023
        assert not (rig.app or rig.run(1).logged("crash"))
        yield [first, *whole.positions], rig


def test_no_half_of_a_play_a_pick_or_a_deal_is_kept():
    seen = set()
    for positions, rig in stopped_everywhere(0, 2000, lambda referee: referee.round == 2):
        _, (_, rounds, cards) = unpacked(kept(rig)[0])
        at = [position for _, position in positions].index(cards)
        assert rounds == any(phase == BETWEEN for phase, _ in positions[: at + 1])
        seen.add(positions[at][0])
    assert len(seen) == 3


@pytest.mark.parametrize("blank", [2000, 40])
def test_a_match_is_either_kept_or_counted_once(blank):
    seen = set()
    for positions, rig in stopped_everywhere(SPEED, blank, lambda referee: referee.stage == stages.OVER):
        match, wins = kept(rig)[0], sum(scores_in(rig.saves(), SPEED, 0)[:2])
        assert wins == (not match) and bool(kept(rig)[-1]) == wins
        assert not match or (PLAYING, unpacked(match)[1][2]) in positions
        seen.add(wins)
    assert seen == {0, 1}
