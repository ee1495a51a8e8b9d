"""A maker's own board file, and the settings that rewire a board."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import ImageChops

from host_tools.boards import BOARDS, OWN, own
from host_tools.boards.glass import Glass
from host_tools.boards.hardware import obstacle
from host_tools.commands.cli import main
from host_tools.flashing import notice
from host_tools.plumbing.errors import Failure
from host_tools.simulator.machine import Machine
from probes import ProbedHandheld
from rig import Rig
from spit import boards, settings
from spit.play.roles import LEFT

EXAMPLE = Path(__file__).parents[1] / "docs/st7735.py"
SEVEN = EXAMPLE.with_name("hx8357.py")
SIZE = "    glass = (128, 160)\n"
GREEN_TAB = {SIZE: "    memory, margin = (132, 162), (2, 1)\n"}
NO_CS = {'"st7735"': '"st7789"', "(128, 160)": "(240, 240)", '"GP17"': '""'}
PIEZO = '    piezo = "GP22"\n'
REVERSED = {PIEZO: PIEZO + "    backlight_on_high = False\n    value_when_pressed = True\n"}
START = {"SPIT_START": "classic", "SPIT_SEED": 7}


def spit(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def edited(tmp_path):
    def edited(changes, name="mine.py"):
        text = EXAMPLE.read_text()
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / name).write_text(text, "utf-8", newline="")
        return tmp_path / name

    return edited


@pytest.fixture
def drive(tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    (drive / "boot_out.txt").write_text("Adafruit CircuitPython 10.2.1\nBoard ID:raspberry_pi_pico_w\n")
    return drive


def started(board, **settings):
    machine = Machine(board, START | settings)
    machine.run(2000)
    return machine, machine.console.take_lines()


@pytest.mark.parametrize("cs", ["GP17", ""])
@pytest.mark.parametrize(
    ("controller", "size", "order", "inverted"),
    [
        ("st7735", (128, 160), 0, False),
        ("st7789", (240, 320), 0, True),
        ("ili9341", (240, 320), 0x48, False),
        ("st7796", (320, 480), 0x48, True),
    ],
)
def test_each_controller_deals_with_or_without_a_cs_pin(edited, cs, controller, size, order, inverted):
    name = own.adopt(edited({'"st7735"': f'"{controller}"', SIZE: "", "GP17": cs}))
    machine, lines = started(name)
    assert "@spit rec 0 deal" in lines and machine.glass.picture().size == size
    assert (machine.board.order, machine.board.inverted) == (order, inverted) and name not in list(BOARDS)


def test_a_file_that_describes_its_own_panel_is_believed(edited):
    board = BOARDS[own.adopt(edited({'"st7735"': '"ili9341"', SIZE: "    order, inverted = 0x40, True\n"}))]
    assert (board.order, board.inverted) == (0x40, True)
    assert BOARDS[own.adopt(edited({'"st7735"': '"st7796"', SIZE: "    order = 0x40\n"}))].inverted


def test_a_margin_leaves_the_picture_as_it_is(edited):
    plain, green = (started(own.adopt(edited(changes)))[0] for changes in ({}, GREEN_TAB))
    assert plain.glass.picture() == green.glass.picture()
    assert [green.board.offset(turn, axis) for turn in (0, 1) for axis in (0, 1)] == [2, 1, 1, 2]


def test_a_panel_of_an_odd_width_shows_its_first_screen(edited):
    machine = Machine(
        own.adopt(edited({'"st7735"': '"st7789"', "(128, 160)": "(135, 240); margin = (52, 40)"}))
    )
    machine.run(2000)
    assert [line.split()[1] for line in machine.console.take_lines()] == ["ready"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"class Hardware(Board):": "class Hardware(Board)"}, "line 8: expected ':'"),
        ({"class Hardware": "class Mine"}, "must define `class Hardware(Board)`"),
        ({'piezo = "GP22"': "piezo = GP22"}, "line 17: NameError: name 'GP22'"),
        ({'piezo = "GP22"': "piezo = 22"}, "line 17: piezo must be a pin's name in quotes"),
        (
            {'piezo = "GP22"': 'peizo = "GP22"'},
            "line 17: peizo is not a field of a board. Did you mean piezo?",
        ),
        ({'"GP22"': '"GP99"'}, "line 17: piezo names the pin 'GP99'"),
        ({'"GP22"': '"GP2"'}, "GP2, which is used twice"),
        ({'"GP22"': '"GP5"', '("GP5"': '("GP6"'}, "shares a PWM timer"),
        ({'"GP18"': '"GP8"'}, "sck must be GP2"),
        ({'"GP19"': '"GP11"'}, "mosi is not on the same SPI bus as GP18"),
        ({'"GP17"': '""', '"GP21"': '""'}, "reset is missing"),
        ({"st7735": "st7755"}, 'line 11: controller must be one of "st7735"'),
        ({"st7735": "hx8357"}, "To describe another, also give memory, order, inverted, spi_hz, tuning"),
        ({"st7735": "ili9488"}, "takes only 18 bits"),
        ({PIEZO: '    tuning = (b"\\x3a\\x66",)\n'}, "line 17: tuning asks for a pixel format other than 16"),
        ({PIEZO: '    tuning = (b"\\x2c",)\n'}, "cannot have the command 0x2c"),
        ({PIEZO: "    tuning = (501,)\n"}, "waits of up to 500 ms"),
        ({PIEZO: "    tuning = (500,) * 5\n"}, "may wait for 2000 ms in all"),
        ({"(128, 160)": "(80, 160)"}, "glass must be from 128x128"),
        ({"(128, 160)": "(240, 320)"}, "do not fit the controller's memory"),
        ({"    pixel_mm = 0.219\n": ""}, "pixel_mm is missing"),
        ({"runs_on = PICOS": 'runs_on = "raspberry_pi_pico"'}, "runs_on must be"),
        (
            {"controls = STEP": "scheme = 7"},
            "line 18: scheme is no longer a field. Write `controls = DIRECT`",
        ),
        (
            {'Button("GP5"': '("GP5"'},
            'line 19: buttons must each be a Button. Write `Button("GP5", "left", ...)`',
        ),
        (
            {SIZE: "    order = 0x08\n"},
            "line 12: order needs `inverted` with it on an st7735. Write `inverted = True`",
        ),
        ({"    controls = STEP\n": ""}, "controls must be DIRECT, POINT or STEP"),
        ({"B, RIGHT, UNUSED": "B, LEFT, UNUSED"}, "seat B no button for the role RIGHT"),
        ({'Button("GP5", "left", B,': '("GP5", B,'}, "number 4 has 6 parts"),
        ({'"left", B,': '"left", 2,'}, "2 as the seat of number 4"),
        ({"-9, -38": "9, -38"}, "a place of their own"),
        (
            {'("GP2"': '("GP26"', '("GP4"': '("A0"'},
            "line 22: buttons names A0, which is the same pin as GP26",
        ),
        ({'"GP22"': '"GP27_A1"', '("GP3"': '("A1"'}, "line 21: buttons names A1, which is the same pin as"),
        (
            {PIEZO: '    battery = "VOLTAGE_MONITOR", "VBUS_SENSE", 3, 4\n', '("GP2"': '("GP24"'},
            "line 20: buttons names GP24, which is the same pin as VBUS_SENSE in battery",
        ),
        ({'"GP18"': '"A1"'}, "sck must be GP2"),
        ({'"GP20"': '"LED"', '"GP22"': '"GP8"'}, "shares a PWM timer"),
        ({PIEZO: "    rotation = 90\n"}, "line 17: rotation is not a field of a board"),
        ({PIEZO: "    def tickle(self): pass\n"}, "line 17: tickle is not a field"),
        ({PIEZO: "    def __init__(self): self.bgr = True\n"}, "line 17: bgr is not a field"),
        ({PIEZO: "    backlight_on_high: False\n"}, "line 17: backlight_on_high has no value"),
        ({PIEZO: "    glass = (128, 128)\n"}, "line 17: glass is given twice"),
        (
            {"-9, -38),\n    )\n": "-9, -38),\n    )\npull = False\n"},
            "line 25: pull is outside `class Hardware`",
        ),
        ({PIEZO: '    pull = "up"\n'}, "line 17: pull must be True or False"),
        ({PIEZO: "    backlight_on_high = False\n", '"GP20"': '""'}, "needs a backlight pin"),
        ({PIEZO: PIEZO + '    speaker = "GP9"\n'}, "line 18: speaker and piezo cannot both be used"),
        ({PIEZO: '    speaker, speaker_clocks = "GP9", ("GP10", "GP12")\n'}, "must be neighbours"),
        ({"A, LEFT, UNUSED": "A, LEFT, LEFT"}, "have solo roles, but no RIGHT or BACK or NEXT"),
        ({"import STEP": "import *"}, "line 5: import each name"),
        ({"import STEP": "import STEP; import board"}, "imports only from spit"),
        ({"import STEP": "import STEP; from spit.boards import duel"}, "copy from duel"),
        ({"import STEP": "import STEP; raise SystemExit('\\x1b[2J')"}, "line 5: SystemExit: \\x1b[2J"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_in_one_line(edited, changes, words):
    with pytest.raises(Failure) as caught:
        own.adopt(edited(changes))
    assert words in caught.value.message and "mine.py" in caught.value.message


def test_each_board_that_comes_with_spit_passes_as_ones_own(board):
    name = own.adopt(Path(own.__file__).parents[2] / f"firmware/spit/boards/{board}.py")
    assert name == f"my_{board}" and BOARDS[name].buttons == BOARDS[board].buttons


def test_a_file_written_for_version_1_plays_once_it_has_the_lines_that_it_is_told_to(tmp_path):
    text, path = (Path(__file__).parent / "released/v1/board.py.txt").read_text(), tmp_path / "mine.py"
    for old, new in ("scheme = 4", "controls = POINT"), ('("GP', 'Button("GP'):
        path.write_text(text)
        with pytest.raises(Failure, match=re.escape(f"Write `{new}")) as caught:
            own.adopt(path)
        text = re.search("with `(.*)`", caught.value.message)[1] + "\n" + text.replace(old, new)
    path.write_text(text)
    assert "@spit rec 0 deal" in started(own.adopt(path))[1]


def test_a_file_among_spits_own_is_checked_too(monkeypatch, edited):
    monkeypatch.setitem(BOARDS, "mine", BOARDS["duel"])
    monkeypatch.setattr(boards, "__file__", str(edited({PIEZO: "    rotation = 90\n"})))
    assert "mine.py, line 17: rotation is not a field" in spit("image", "--board", "mine").stderr


def test_a_name_that_the_file_uses_is_no_field_and_no_mistake(edited):
    assert BOARDS[own.adopt(edited({PIEZO: "    gap = 9\n", "-9, 38": "-gap, 38"}))].buttons[0].x == -9


def test_a_pin_of_the_radio_is_an_obstacle(edited):
    board = BOARDS[own.adopt(edited({'("GP2"': '("LED"'}))]
    assert "radio" in obstacle(board, "raspberry_pi_pico_w") and not obstacle(board, "raspberry_pi_pico")


def test_a_backlight_and_buttons_of_the_other_polarity(edited):
    rig = Rig(own.adopt(edited(REVERSED)), "classic").boot().everyone().run(5000)
    assert rig.glass.backlight == 1 and any(line.endswith(" spit") for line in rig.logged("rec"))


@pytest.mark.parametrize("idle_seat", "AB")
def test_buttons_that_someone_alone_has_no_use_for_do_nothing(tmp_path, idle_seat):
    """They all lie in one row, too."""
    roles = ["BACK", "NEXT", "LEFT", "RIGHT"]
    text = EXAMPLE.read_text().partition("    buttons")[0].replace("STEP", "POINT")
    text = text.replace("import LEFT,", "import BACK, NEXT, LEFT,") + "    buttons = ["
    for key, seat in enumerate("AAAABBBB"):
        role, x = roles[key % 4], key * 9 - 31
        solo = "UNUSED" if seat == idle_seat else role
        text += f'Button("GP{key}", "{key}", {seat}, {role}, {solo}, {x}, 0),'
    (tmp_path / "eight.py").write_text(text + "]")
    rig = Rig(own.adopt(tmp_path / "eight.py"), setup={settings.WHO[1]: 1, settings.GAME: 2}).boot()
    for key in range(8):
        if "AB"[key // 4] == idle_seat:
            rig.button(key, True)
    assert not rig.run(3000).follower.records
    assert rig.everyone().play_out().follower.records[-1][-1] == "note winner a"
    rig.interrupt()  # with those buttons still down
    assert rig.run(1000).showing == "HardwareTest"


def test_what_is_no_board_is_refused(tmp_path):
    assert spit("image", "--board", "dual").exit_code == 2
    assert "Could not read" in spit("image", "--board", tmp_path / "none.py").stderr


def test_a_file_as_notepad_saves_it_is_flashed_examined_and_removed(edited, drive):
    path = edited({'"""A Pico': '\ufeff"""A Pico', "\n": "\r\n"}, "2 My Board.py")
    assert spit("flash", "--board", path, "--drive", drive, "--source").exit_code == 0
    (copy,) = (drive / "spit/boards").glob("[!_]*")
    assert copy.name == "my_2_my_board.py" and not copy.read_bytes().startswith(b"\xef")
    assert "It is current" in spit("doctor", "--drive", drive, "--board", path).stdout
    path.unlink()
    OWN.clear()
    assert "It is current" in spit("doctor", "--drive", drive).stdout
    OWN.clear()
    assert "Nothing to write" in spit("flash", "--drive", drive, "--source").stdout
    spit("uninstall", "--drive", drive)
    assert [each.name for each in drive.iterdir()] == ["boot_out.txt"]


@pytest.mark.parametrize(
    ("board", "changes", "words"),
    [
        ("mine", None, "flashed with your own board file"),
        ("../mine", {}, "board is not a board's id"),
        ("mine", {"dc": "GP16); print(1"}, "dc names the pin"),
        ("mine", {"controls": "STEP; print(1)"}, "controls cannot be read"),
        ("mine", {"__init__": "print"}, "__init__ is not a field"),
        ("mine", {"runs_on": ["../x"]}, "runs_on must be"),
        ("mine", {"buttons": [7]}, "buttons cannot be read"),
        ("mine", {"tuning": ["zz"]}, "tuning cannot be read"),
        ("mine", {"glass": {"a": 1}}, "glass must be"),
    ],
)
def test_a_drive_whose_description_is_missing_or_damaged_asks_for_the_file(
    edited, drive, board, changes, words
):
    described = changes is not None and OWN[own.adopt(edited({}))].description | changes
    listed = {"format": 1, "version": "1.2.0", "board": board, "files": {}, "own_board": described}
    (drive / "spit-manifest.json").write_text(json.dumps(listed))
    (drive / "spit/boards").mkdir(parents=True)
    (drive / "spit/boards/mine.py").touch()
    done = spit("flash", "--drive", drive)
    assert done.exit_code == 1 and words in done.stderr and "--board" in done.stderr
    assert not (drive / "code.txt").exists()


def test_a_remembered_boards_words_stay_text(edited):
    title = "'\"); raise SystemExit # \\ é"
    name = own.recall("duel", OWN[own.adopt(edited({}))].description | {"title": title})
    assert name == "my_duel" and started(name)[0].app.device.board.title == title


@pytest.mark.parametrize("pio", [0, 1])
def test_an_unlisted_controller_is_set_up_as_its_file_says_and_seven_buttons_play(monkeypatch, pio):
    rig, sent, send = Rig(own.adopt(SEVEN), "speed", SPIT_PIO=pio), [], Glass.send
    with monkeypatch.context() as patch:
        patch.setattr(
            Glass, "send", lambda *it: [sent.append((rig.now, bytes(it[1:2]) + bytes(it[2]))), send(*it)]
        )
        rig.run(1000)
    del sent[:pio]  # the command that tries the DMA channel
    commands = [each for each in rig.board.tuning if isinstance(each, bytes)]
    assert [each for _, each in sent[1 : len(commands) + 1]] == commands
    assert sent[2][0] - sent[1][0] >= 500 and rig.app.device.board.pio == pio
    assert rig.everyone().play_out().follower.finished and not rig.scheme.has_cursor
    assert rb"\xb9\x03\xff\x83W\x00\x80\xff\xb3\x04" in notice.program(rig.board)


@pytest.mark.emulated
@pytest.mark.parametrize("pio", [0, 1])
def test_an_unlisted_controller_shows_the_simulators_picture_on_circuitpython(uf2, pio):
    name, given = own.adopt(SEVEN), {"SPIT_SEED": 7, "SPIT_PIO": pio}
    with ProbedHandheld(uf2, name, given) as handheld:
        assert f"board={name}" in handheld.boot()
        assert handheld.picture().tobytes() == Rig(name, **given).run(1000).glass.picture().tobytes()


def test_a_button_is_moved_to_a_spare_pin():
    machine, _ = started("duel", SPIT_MOVE="gp2 GP26, GP9 GP0", SPIT_SWAP="A0 GP3")
    for pins, starts in (("GP2", "GP9"), False), (("GP26", "GP0"), True):
        machine.down.update(pins)
        machine.scanner.scan()
        machine.run(50)
        machine.down.clear()
        machine.scanner.scan()
        machine.run(5000)
        assert any(line.endswith(" spit") for line in machine.console.take_lines()) == starts


@pytest.mark.parametrize(
    ("board", "name", "value", "words"),
    [
        ("duel", "SPIT_MOVE", "GP2", "and then a spare one"),
        ("duel", "SPIT_MOVE", "GP26 GP2", "no button is on GP26"),
        ("duel", "SPIT_MOVE", "GP2 GP3", "GP3 is not a spare pin"),
        ("duel", "SPIT_MOVE", "GP2 GP18", "GP18 is not a spare pin"),
        ("duel", "SPIT_MOVE", "GP2 GP99", "GP99 is not a spare pin"),
        ("duel", "SPIT_MOVE", "GP2 GP26, GP3 A0", "A0 is not a spare pin"),
        ("duel", "SPIT_MOVE", "GP2 A3", "A3 is not a spare pin"),
        ("sprig", "SPIT_MOVE", "BUTTON_W AUDIO_BCLK", "AUDIO_BCLK is not a spare pin"),
        ("pybadge", "SPIT_MOVE", "0 D2", "no pins of their own"),
        ("duel", "SPIT_PANEL", "st7735", "choose ili9341 or st7789"),
        ("duel", "SPIT_INVERT", "yes", "give 0 or 1"),
    ],
)
def test_a_bad_setting_is_a_problem(board, name, value, words):
    line = started(board, **{name: value})[1][0]
    assert line.startswith(f"@spit problem {name}") and words in line


@pytest.mark.parametrize("name", ["SPIT_INVERT", "SPIT_SWAP_RED_BLUE", "SPIT_UPSIDE_DOWN"])
def test_true_and_false_are_one_and_zero(name):
    false, zero, true, one = (
        started("duel", **{name: v})[0].glass.picture() for v in ("false", 0, "true", 1)
    )
    assert false == zero != true == one


@pytest.mark.emulated
@pytest.mark.parametrize("changes", [GREEN_TAB, NO_CS, REVERSED], ids=["st7735", "no cs", "other polarity"])
def test_it_plays_on_circuitpython_as_in_the_simulator(uf2, edited, changes):
    name = own.adopt(edited(changes))
    moved = START | {"SPIT_MOVE": "GP2 GP26", "SPIT_UPSIDE_DOWN": "false"}
    with ProbedHandheld(uf2, name, moved) as handheld:
        handheld.button(26, False)
        assert f"board={name}" in handheld.boot()
        handheld.run(1500)
        difference = ImageChops.difference(handheld.picture(), started(name)[0].glass.picture())
        assert sum(difference.convert("L").histogram()[9:]) < 0.02 * difference.width * difference.height
        assert round(handheld.duty(20)) == handheld.board.backlight_on_high
        assert 950 < handheld.hertz(20) < 1050
        for down in True, False:
            handheld.button(26, down)
            handheld.button(4, down)
            handheld.run(40)
        assert handheld.run_until(" spit", 5000)


@pytest.mark.emulated
def test_a_sprig_plays_on_circuitpython_with_its_amplifier(uf2):
    with ProbedHandheld(uf2, "sprig", START) as handheld:
        assert "board=sprig" in handheld.boot()
        handheld.run(1500)
        difference = ImageChops.difference(handheld.picture(), started("sprig")[0].glass.picture())
        assert sum(difference.convert("L").histogram()[9:]) < 0.02 * difference.width * difference.height
        tune = handheld.state.sound_cycles
        for seat in 0, 1:
            handheld.tap(seat, LEFT)
        assert handheld.run_until(" spit", 5000) and not handheld.crashed()
        assert tune > 100, "the start-up tune"
        assert 150 < handheld.state.sound_cycles - tune < 400, (
            "a third of a second of counting, at about 800 Hz"
        )
