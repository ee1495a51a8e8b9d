import re

import pytest

from host_tools.record import describe, replay
from rig import Rig
from spit import VERSION
from spit.play import stages
from spit.rules import GAMES


def test_the_log_opens_as_documented():
    assert Rig(start="Classic  Slap").boot().log == [
        f"@spit ready version={VERSION} board=duel free=0",
        "@spit rec spit-record 1",
        "@spit rec rules classic slap",
        "@spit rec seed 7",
        "@spit rec note players person person",
        "@spit rec note length full",
        "@spit rec 0 deal",
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stage", [stages.READY, stages.RACE, stages.ENDED])
def test_a_terminal_that_connects_late_gets_a_record_that_replays(game, stage):
    rig = Rig(start=game)
    rig.console.connected = False
    referee = rig.boot().referee
    rig.play_until(lambda: referee.stage == stage and (stage != stages.RACE or referee.seats[0].plays > 1))
    rig.console.connected = True
    rig.run(400)
    assert rig.log[0].startswith("@spit ready")
    rig.play_out()
    if (game, stage) != ("speed", stages.ENDED):
        assert describe(replay(rig.follower.text()).table) == describe(referee.table)


def test_a_terminal_that_stops_reading_loses_lines_and_stalls_nothing():
    rigs = [Rig(start="classic", SPIT_DEMO=5).boot() for _ in range(2)]
    rigs[0].console.reading = False
    for rig in rigs:
        rig.run(60_000)
    assert describe(rigs[0].referee.table) == describe(rigs[1].referee.table)
    heard = len(rigs[0].log)
    rigs[0].console.reading = True
    rigs[0].run(1).wait_until(lambda: rigs[0].logged("dropped"), step_ms=1)
    sent = len(rigs[1].run(rigs[0].now - rigs[1].now).log)
    at = next(at for at, line in enumerate(rigs[0].log) if "dropped" in line)
    assert at > heard and rigs[0].log[:at] == rigs[1].log[:at]  # whole lines, up to the gap
    assert int(re.fullmatch(r"@spit dropped lines=(\d+)", rigs[0].log[at])[1]) == sent - at
    referee = rigs[0].referee
    rigs[0].wait_until(lambda: rigs[0].follower.finished, 900, 500)
    assert describe(replay(rigs[0].follower.text()).table) == describe(referee.table)


@pytest.mark.parametrize("settings", [{}, {"SPIT_DEMO": 5}, {"SPIT_SEED": "a problem"}])
@pytest.mark.parametrize("connected", [True, False])
def test_what_is_typed_is_thrown_away_so_that_ctrl_c_can_arrive(settings, connected):
    rig = Rig(**settings)
    rig.may_crash = True
    rig.run(5000)
    rig.console.connected, rig.console.typed = connected, b"\x1b[A" * 80
    assert rig.run(300).console.typed == b""


def test_a_move_is_logged_at_once():
    rig = Rig(start="classic").boot().everyone().until_stage(stages.RACE)
    rig.button(rig.key(0, rig.run(100).follower.plays(0)[0]), True)
    assert "a play" in " ".join(rig.run(5).moves)
