"""`spit play --bot`"""

import pytest

from host_tools import record
from host_tools.arena import bot_process
from host_tools.arena.bots import Bot
from host_tools.window.bot_match import BotMatchDevice
from host_tools.window.store import Store
from spit.play.roles import RIGHT
from test_bots import EXAMPLE

from .test_turns import OTHER, Window


class Facing(BotMatchDevice, Window):
    def until(self, showing):
        for _ in range(2000):
            if self.showing == showing:
                return self
            self.advance(500)
        raise AssertionError(showing)


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "mybot.py").write_text(EXAMPLE)
    return tmp_path / "mybot.py"


@pytest.fixture
def running(bot):
    with bot_process.watched(Bot.load, Bot(str(bot))) as call:
        yield call


def stored(data):
    return Store(data, "duel").read()


def test_a_person_plays_it_twice_and_leaves_and_the_saves_are_as_they_were(running, data):
    store, said = Store(data, "duel"), []
    assert store.take_turn()
    store.write(OTHER)
    store.give_way()
    before = stored(data)
    window = Facing(running, 300, "duel", {"SPIT_START": "speed", "SPIT_SEED": 3}, said.append, data, True)
    for _ in range(2):
        window.run(1000)
        while window.machine.app.scene.doing() == "match":
            referee = window.machine.app.scene.referee
            window.tap((0, max(0, referee.seats[0].choices.bit_length() - 1))).run(1500)
        window.until("Play again").run(4000).tap((0, RIGHT)).until("match")
    assert said.count("@spit rec note players person bot") == 3 and said.count("@spit rec note winner b") == 2
    assert any(" a play " in line for line in said)
    window.machine.app.scene.referee.set_aside(0, 0)
    window.until("Carry on").close()
    assert stored(data) == before
    assert [record.replay_file(path).error for path in data.glob("records/*")] == [None] * 3


def test_it_is_the_bot_that_moves_and_its_fault_ends_the_command(spit, bot, capfd):
    words = "play", "--bot", bot, "--demo", "--seed", 1, "--for", 11
    assert " b play " in spit(*words).stdout
    bot.write_text("def bot(table):\n    print('waiting')\n")
    done = spit(*words)
    printed = capfd.readouterr()
    assert " b play " not in done.stdout and "waiting" in printed.err and "waiting" not in printed.out
    bot.write_text("def bot(table):\n    return table.hand\n")
    done = spit(*words)
    assert done.exit_code == 1 and "mybot.py, line 2: AttributeError" in done.stderr
    assert "crash" not in done.output
    assert spit("play", "--bot", "crab").exit_code == 2
