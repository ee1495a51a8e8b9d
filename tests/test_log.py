import re

import pytest

from host_tools.record import describe, replay
from rig import Rig
from spit import VERSION, settings
from spit.play import stages
from spit.play.roles import A, B
from spit.rules import GAMES
from test_controls import racing, together


def test_the_log_opens_as_documented(handheld):
    assert handheld(rules="Classic  Slap").log == [
        f"@spit ready version={VERSION} board=duel free=0",
        "@spit rec spit-record 1",
        "@spit rec rules classic slap",
        "@spit rec seed 7",
        "@spit rec note players person person",
        "@spit rec note length full",
        "@spit rec note who 0 0",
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


@pytest.mark.parametrize("given", [{}, {"SPIT_DEMO": 5}, {"SPIT_SEED": "a problem"}])
@pytest.mark.parametrize("connected", [True, False])
def test_what_is_typed_is_thrown_away_so_that_ctrl_c_can_arrive(given, connected):
    rig = Rig(**given)
    rig.may_crash = True
    rig.run(5000)
    rig.console.connected, rig.console.typed = connected, b"\x1b[A" * 80
    assert rig.run(300).console.typed == b""


def test_a_move_is_logged_at_once():
    rig = Rig(start="classic").boot().everyone().until_stage(stages.RACE)
    rig.button(rig.key(0, rig.run(100).follower.plays(0)[0]), True)
    assert "a play" in " ".join(rig.run(5).moves)


def test_lost_races_wrong_presses_pauses_and_players_are_noted():
    rig = racing("6H KC 7D - -", "6S KD 2C - -", choices={settings.PLAYER[1]: 3})
    began = rig.app.now()
    together(rig, (A, 0, 1), (B, 0, 41)).run(500).tap(B, 2).run(1000).pause(A).everyone().run(2500)
    rig.tap(A, 2).give_up(B)
    notes = [line.split()[1:] for line in rig.follower.records[-1] if line.startswith("note")]
    timed = [(int(ms), " ".join(rest)) for ms, *rest in notes if ms.isdigit()]
    assert [what for _, what in timed] == ["b beaten", "b wrong 2", "a pause", "go", "b pause"]
    assert timed[0][0] - began == pytest.approx(41, abs=2) and timed == sorted(timed)
    assert ["who", "0", "3"] in notes
    assert [(each[1], *each[4:]) for each in notes if each[0] == "figures"] == [
        ("a", "1", "0"),
        ("b", "0", "1"),
    ]
