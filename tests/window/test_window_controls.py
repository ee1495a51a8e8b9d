import array
import itertools
from types import SimpleNamespace

import pygame
import pytest

from host_tools.record.follower import Follower
from host_tools.simulator import driver
from host_tools.simulator.parts import nvm_with_setup
from host_tools.window import desktop, inputs, speaker
from host_tools.window.live import Window
from host_tools.window.seating import BY_ROLE, WindowSeating
from host_tools.window.simulated import SimulatedDevice
from host_tools.workshop.bench.window import measure_window
from spit import scenes
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import RIGHT
from spit.play.terms import Terms
from spit.settings import SOUND

SIZE = (640, 520)


class Table:
    def __init__(self, desk, board="duel", **settings):
        self.desk, self.follower = desk, Follower()
        self.device = SimulatedDevice(board, {"SPIT_SEED": 7, **settings}, self.follower.hear)
        self.device.advance(1000)
        self.machine, self.window = self.device.machine, Window(self.device, SIZE)

    def run(self, ms):
        self.window.run(self.device.now + ms)
        return self.machine.down

    @property
    def match(self):
        return self.machine.app.scene.match


@pytest.fixture
def table(desk):
    return Table(desk, SPIT_START="speed")


def test_a_whole_match_is_played_with_taps_that_take_no_time(table, desk):
    desk.tap(pygame.K_q)
    desk.tap(pygame.K_p)
    table.run(50)
    for _ in range(3000):
        if table.follower.finished:
            break
        for seat in 0, 1:
            if places := table.follower.plays(seat):
                desk.tap(ord(BY_ROLE[seat][places[0]].lower()))
                table.run(20)
                break
        table.device.advance(100)
    lines = table.follower.records[-1]
    assert sum(" a play " in line for line in lines) == 20 or sum(" b play " in line for line in lines) == 20
    last_play = [line for line in lines if " play " in line][-1]
    assert int(last_play.split()[0]) < 120_000  # so it was not the device that played them


@pytest.mark.parametrize("gap", [0, 3])
@pytest.mark.parametrize("keys", ["qy", "yq"])
def test_presses_within_a_frame_keep_their_order_and_spacing(table, desk, keys, gap):
    presses = []
    table.match.press = lambda seat, role, ms: presses.append((seat, ms))
    desk.tap(ord(keys[0]), 20, 50)
    desk.tap(ord(keys[1]), 20 + gap, 50)
    table.run(100)
    assert [seat for seat, _ in presses] == ["qy".index(key) for key in keys]
    assert presses[1][1] - presses[0][1] == max(1, gap)


def test_losing_focus_releases_everything(table, desk):
    desk.post(pygame.KEYDOWN, key=pygame.K_q)
    desk.post(pygame.KEYDOWN, key=pygame.K_l)
    desk.post(pygame.KEYDOWN, key=pygame.K_F5)
    assert table.run(30) == {"GP2", "GP15"}
    desk.post(pygame.WINDOWFOCUSLOST)
    assert table.run(30) == set()


def test_a_release_goes_to_the_button_that_was_pressed(desk):
    table = Table(desk, "picosystem", SPIT_START="classic")
    desk.post(pygame.KEYDOWN, key=pygame.K_a)
    assert table.run(30) == {"SW_UP"}
    table.device.seating = WindowSeating(table.machine.board, (0,))  # where A is the A button
    table.run(30)
    desk.post(pygame.KEYUP, key=pygame.K_a)
    assert table.run(30) == set()


def test_the_mouse_presses_and_lights_a_button_and_shares_it_with_the_keyboard(table, desk):
    table.run(30)
    points = itertools.product(range(0, SIZE[0], 4), range(0, SIZE[1], 4))
    where = pygame.Rect(next(at for at in points if table.window.renderer.button_at(at) == 0), (20, 20))
    screen = desktop.screen()
    unlit = pygame.transform.average_color(screen, where)
    desk.post(pygame.MOUSEBUTTONDOWN, button=1, pos=where.center)
    desk.tap(pygame.K_q, 5)
    assert table.run(60) == {"GP2"}
    assert sum(pygame.transform.average_color(screen, where)) > sum(unlit)
    desk.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
    assert table.run(30) == set()


@pytest.fixture
def plug_in(desk, monkeypatch):
    """SDL knows every controller but the tenth."""

    def joystick(index):
        return SimpleNamespace(
            get_instance_id=lambda: 10 + index, get_name=lambda: "Odd\x1b[2Jpad", get_guid=lambda: "03ab"
        )

    monkeypatch.setattr(pygame.joystick, "Joystick", joystick)
    monkeypatch.setattr(inputs.controller, "Controller", joystick)
    monkeypatch.setattr(inputs.controller, "is_controller", lambda index: index != 9)
    return lambda index: desk.post(pygame.JOYDEVICEADDED, device_index=index)


def test_controllers_take_the_free_seat_and_let_go_when_pulled_out(table, desk, plug_in):
    def plug_in_and_press(index):
        plug_in(index)
        desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=10 + index, button=pygame.CONTROLLER_BUTTON_B)
        return table.run(30)

    assert plug_in_and_press(0) == {"GP6"}
    assert plug_in_and_press(1) == {"GP6", "GP13"}
    desk.post(pygame.JOYDEVICEREMOVED, instance_id=10)
    assert table.run(30) == {"GP13"}
    assert plug_in_and_press(2) == {"GP6", "GP13"}
    desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=11, button=pygame.CONTROLLER_BUTTON_START)
    table.run(30)
    assert table.match.referee.stage == stages.PAUSED


def test_a_stick_plays_the_d_pads_piles_once_for_each_push(table, desk, plug_in):
    def lean(x, y=0):
        for axis, value in enumerate((x, y)):
            desk.post(pygame.CONTROLLERAXISMOTION, instance_id=10, axis=axis, value=value)
        return table.run(30)

    plug_in(0)
    assert lean(-15_000) == set()
    assert lean(-32_768) == lean(-15_000) == lean(-22_000, 24_000) == {"GP2"}
    assert lean(32_767) == {"GP3"}
    assert lean(3000) == set()


def test_a_controller_steers_pages_where_there_is_a_cursor(desk, plug_in):
    table = Table(desk, "picosystem")
    plug_in(0)
    for name in "B", "B", "DPAD_DOWN", "DPAD_DOWN", "A":
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            desk.post(kind, instance_id=10, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        table.run(400)
    assert driver.page_at(table.machine, 0).title == words.PLAYERS


def test_a_controller_that_sdl_does_not_know_is_mentioned(table, plug_in, capsys):
    def foot():
        table.run(30)
        return pygame.image.tobytes(desktop.screen(), "RGB")[-SIZE[0] * SIZE[1] * 3 // 2 :]

    before = foot()
    plug_in(9)
    assert foot() != before
    said = capsys.readouterr().err
    assert "Odd" in said and "03ab in SDL_GAMECONTROLLERCONFIG" in said and "\x1b" not in said
    table.device.advance(inputs.UNKNOWN_MS)
    assert foot() == before


def test_it_draws_only_when_something_changed(table, desk, monkeypatch):
    flips = []
    monkeypatch.setattr(desktop, "flip", lambda: flips.append(desk.now))
    table.run(500)
    assert len(flips) == 1
    desk.post(pygame.WINDOWEXPOSED)
    table.run(100)
    assert len(flips) == 2


@pytest.mark.parametrize("board", ["duel", "picosystem", "pybadge"])
@pytest.mark.parametrize("person", [0, 1])
def test_the_window_turns_when_the_firmware_does_and_not_before(desk, board, person):
    table = Table(desk, board, SPIT_START="classic")
    app = table.machine.app
    terms = Terms(0, 0)
    terms.levels = (2, 0) if person else (0, 2)
    table.device.advance(100)
    assert table.device.seating.people == (0, 1)
    app.go(scenes.MATCH, (terms, None))
    desk.tap(pygame.K_a if board != "duel" else pygame.K_q)
    table.run(100)
    seating = table.window.renderer.seating
    assert (seating.viewers, seating.alone) == ((person,), app.seating.alone)
    assert seating.turn(person) == (app.seating.turn + 2 * person) & 3
    desk.tap(ord(seating.keys()[seating.firmware.keys_for(person, RIGHT)[0]].lower()), 20)
    table.run(700)
    assert table.match.referee.stage == stages.COUNT


def test_tones_sound_until_stopped():
    piezo = speaker.Speaker()
    piezo.tone(1050)
    assert pygame.mixer.get_busy()
    piezo.tone(0)
    assert not pygame.mixer.get_busy()
    wave = array.array("h", speaker.square_wave(1050))
    rises = sum(wave[at - 1] < wave[at] for at in range(len(wave)))
    assert rises * speaker.RATE / len(wave) == pytest.approx(1050, rel=0.005)


def test_no_audio_device_means_silence(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker.Speaker().tone(440)
    assert not pygame.mixer.get_init()
    assert capfd.readouterr() == ("", "")


def test_measuring_gives_figures_and_keeps_nothing(data):
    figures = measure_window(0.05)
    assert figures.frames_a_second > 0 and figures.idle_cpu_share >= 0
    assert not data.exists()


@pytest.mark.parametrize("board", ["duel", "pybadge", "sprig"])
def test_every_board_sounds_at_a_loudspeakers_pitch_and_quiet_is_quieter(board):
    def heard(sound):
        notes, device = [], SimulatedDevice(board, {}, lambda line: None)
        device.machine.nvm.content[:] = nvm_with_setup(device.machine.board, {SOUND: sound}).content
        device.tone = lambda hertz, loudness: hertz and notes.append((hertz, loudness))
        device.advance(2000)
        return notes[-6:]  # the start-up tune

    loud, quiet = heard(SOUND.values[0]), heard(SOUND.values[2])
    assert loud and all(500 <= hertz <= 1400 and loudness == 1 for hertz, loudness in loud)
    assert len(quiet) == len(loud) and all(loudness < 0.25 for _, loudness in quiet)
