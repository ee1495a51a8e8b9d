"""A newcomer's keys and clicks."""

import random

import pygame
import pytest

from host_tools.boards import BOARDS
from host_tools.simulator import driver
from host_tools.window import desktop, paint, showing
from host_tools.window.live import Window
from host_tools.window.navigator import Navigator
from host_tools.window.simulated import SimulatedDevice
from spit.catalogue import words
from spit.play import stages
from spit.play.roles import LEFT, RIGHT

SIZE = (480, 360)
KEYS = {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}
ORANGE, BLUE = paint.SEAT_COLOURS


class Person:
    def __init__(self, desk, board="duelxl", size=SIZE, **settings):
        self.desk, self.log = desk, []
        self.device = SimulatedDevice(board, {"SPIT_SEED": 7, **settings}, self.log.append)
        self.device.advance(1000)
        self.machine, self.window = self.device.machine, Window(self.device, size)
        self.window.draw()

    def wait(self, ms=330):
        """The window needs a turn only while it has buttons to press."""
        end, navigator = self.device.now + ms, self.device.navigator
        self.window.run(self.device.now + 10)
        while navigator.is_busy():
            self.window.run(self.device.now + 10)
            end = self.device.now + ms
        self.device.advance(max(0, end - self.device.now))
        self.window.run(self.device.now + 20)
        assert not self.device.trouble
        return self

    def types(self, names):
        for name in names.split():
            self.desk.tap(KEYS.get(name) or pygame.key.key_code(name))
            self.wait()
        return self

    def clicks(self, point, times=1):
        for time in range(times):
            for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                self.desk.post(kind, 120 * time, button=1, pos=point)
        self.window.run(self.device.now + 130 * times)
        return self.wait()

    def finds(self, box, seat=0):
        """A point of the window at which the panel shows this box."""
        points = ((x, y) for y in range(0, SIZE[1], 3) for x in range(0, SIZE[0], 9))
        spots = ((point, self.window.renderer.panel_point_at(point)) for point in points)
        return next(
            at for at, spot in spots if spot and spot[0] == seat and pygame.Rect(box).collidepoint(spot[1:])
        )

    def picks(self, word, seat=0, times=1):
        view = self.view(seat)
        at = next(at for at, item in enumerate(view.things) if item and item.label == word)
        return self.clicks(self.finds(showing.boxes(view, False)[at], seat), times)

    def sees(self, colour):
        """Patches of a colour that are too large to be a button or a line, from the top."""
        mask = pygame.mask.from_threshold(desktop.screen(), colour, (12, 12, 12))
        patches = [each.get_bounding_rects()[0] for each in mask.connected_components(60)]
        return [patch for patch in patches if 2 * patch.height < patch.width < SIZE[0] / 3]

    def view(self, seat=0):
        return self.machine.app.scene.dialogue.presenter.views[seat]

    def title(self, seat=0):
        return self.view(seat).page.title

    @property
    def stage(self):
        return self.machine.app.scene.referee.stage

    @property
    def viewers(self):
        return self.window.renderer.seating.viewers


@pytest.mark.parametrize(
    ("key", "skips"), [("left", True), ("esc", True), ("right", False), ("enter", False), ("space", False)]
)
def test_the_first_page_takes_the_keys_that_anyone_would_try(desk, key, skips):
    assert driver.offers(Person(desk).types(key).machine, 0)[0] == (words.MENU if skips else words.GUEST)


@pytest.mark.parametrize("density", [1, 2])
def test_it_opens_on_one_page_the_right_way_up_and_a_click_chooses(desk, monkeypatch, density):
    class Dense(pygame.Window):
        size = SIZE[0] // density, SIZE[1] // density  # in points

    monkeypatch.setattr(pygame, "Window", Dense)
    person = Person(desk)
    (learn,) = person.sees(ORANGE)
    assert learn.x > SIZE[0] / 2 and learn.y > SIZE[1] / 2 and not person.sees(BLUE)
    assert person.clicks((learn.centerx // density, learn.centery // density)).title() == words.WHO_ARE_YOU


@pytest.mark.parametrize("board", BOARDS)
def test_the_keyboard_and_the_mouse_each_reach_a_choice_and_come_back(desk, board):
    person = Person(desk, board).types("esc esc")
    on = "right" if showing.in_columns(person.view()) else "down"
    person.types(f"{on} {on} enter")
    assert person.title() == words.PLAYERS
    person.types(f"{on} " * 6 + "space")  # past the first five, which are all that have marks or room
    assert person.title() == words.NAME
    person.types("esc esc").picks(words.LEARN).picks(words.NAME + 3)
    assert person.title() == words.HOW_OLD
    assert person.picks(words.BACK).title() == words.WHO_ARE_YOU


def test_arrows_go_by_rows_and_stop_at_a_corner_before_they_work_it(desk):
    person = Person(desk).types("enter right down")
    box = person.device.navigator.overlay().ring[1]
    assert box == showing.boxes(person.view(), False)[6] and person.view().first == 5
    assert person.types("up left left").title() == words.WHO_ARE_YOU
    assert words.MENU in driver.offers(person.types("left").machine, 0)


def test_enter_turns_on_from_rungs_that_are_all_shut(desk):
    person = Person(desk).types("esc esc enter enter enter right right enter d")
    assert person.view().first == 5
    assert person.types("enter enter").title() == words.OPPONENT


def test_a_double_click_chooses_once(desk):
    person = Person(desk).types("esc esc").picks(words.PLAY, times=2).wait(1000)
    assert person.title() == words.WHO_ARE_YOU


@pytest.mark.parametrize("board", ["duelxl", "picosystem", "displaypack2"])
def test_two_people_share_enter_and_esc_and_each_has_a_device_until_they_go_home(desk, board):
    person = Person(desk, board).types("esc")
    assert person.viewers == (0,)
    assert (person.types("enter").stage, person.viewers) == (stages.READY, (0, 1))
    assert person.types("space").stage == stages.COUNT
    assert person.types("esc").wait().stage == stages.PAUSED
    assert person.types("esc").stage == stages.COUNT
    person.types("esc").wait().picks(words.GIVE_UP, 1).wait(800).types("down enter").wait(3500)
    assert "@spit rec note gave-up b" in person.log and person.viewers == (0, 1)
    assert person.types("esc").viewers == (0,)


def test_blue_appears_when_orange_is_ready_and_has_the_menu_that_blue_opens(desk):
    person = Person(desk).types("esc d")
    assert person.viewers == (0, 1)
    assert person.types("k").viewers == (1,)
    person.types("right enter enter enter enter")
    assert (person.machine.app.scene.doing(), person.viewers) == ("lesson", (1,))
    assert person.types("right").stage != stages.READY  # the arrow that the lesson's hand points at
    person.types("esc").wait()
    assert (person.title(), person.viewers) == (words.PAUSED, (1,))
    assert person.types("down enter").wait().machine.app.scene.doing() == "menu"


def test_alone_there_is_one_device_and_a_click_plays_a_card(desk):
    person = Person(desk).types("esc esc enter enter enter right enter enter down enter")
    assert person.machine.app.scene.referee.terms.people() == person.viewers == (0,)
    presses = []
    person.types("enter").machine.app.scene.match.press = lambda seat, role, ms: presses.append((seat, role))
    card = next(target for target in person.machine.app.scene.targets() if target.id == 3)
    person.clicks(person.finds(card.box)).types("left right")
    assert presses == [(0, 3), (0, LEFT), (0, RIGHT)]


@pytest.mark.parametrize(("key", "points"), [("x", True), ("y", True), ("t", True), ("left shift", False)])
def test_a_key_that_does_nothing_points_at_those_that_do(desk, key, points):
    person = Person(desk).types("esc esc right right enter enter")  # a player's page, with three choices

    def gold():
        foot = desktop.screen().subsurface(0, SIZE[1] * 3 // 4, SIZE[0], SIZE[1] // 4)
        return pygame.mask.from_threshold(foot, paint.GOLD, (9, 9, 9)).count()

    usual = gold()
    desk.tap(pygame.key.key_code(key))
    person.wait()
    assert (gold() > usual + 200) == points
    assert person.device.navigator.working_buttons() == {1, 2, 3, 5}
    person.wait(1000)
    assert gold() == usual


def test_enter_ends_the_demo_and_only_wakes_a_dimmed_screen(desk):
    person = Person(desk).types("esc").wait(36_000)
    assert (person.machine.app.scene.doing(), person.viewers) == ("demo", (0,))
    person.types("enter").wait(95_000)
    assert person.machine.app.is_dozing()
    assert words.MENU in driver.offers(person.types("enter").machine, 0)
    assert not person.machine.app.is_dozing()


@pytest.mark.parametrize("board", ["duel", "pybadge"])
def test_where_the_pages_cannot_be_seen_enter_and_esc_are_buttons(desk, board):
    """As in `spit emulate`."""
    person = Person(desk, board)
    navigator = person.device.navigator = Navigator(person.device)
    person.window = Window(person.device, SIZE)
    assert person.types("esc enter enter").stage == stages.COUNT
    navigator.in_a_match = True
    assert person.types("esc").stage == stages.PAUSED
    assert person.types("enter").stage == stages.COUNT


@pytest.mark.parametrize("board", ["duelxl", "sprig"])
def test_hammering_breaks_nothing(desk, board, seed=1, events=250):
    person, chance, pages = Person(desk, board), random.Random(seed), set()
    names = ["up", "down", "left", "right", "space", "space", "escape", "q", "d", "k", "y"]
    for _ in range(events):
        point = chance.randrange(SIZE[0]), chance.randrange(SIZE[1])
        desk.post(pygame.MOUSEMOTION, pos=point)
        if chance.random() < 0.3:
            for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                desk.post(kind, button=1, pos=point)
        else:
            desk.tap(pygame.key.key_code(chance.choice(names)))
        person.window.run(person.device.now + chance.choice((1, 20, 90)))
        person.device.advance(chance.choice((0, 0, 300)))
        pages |= {end.page.title for end in showing.ends_of(person.machine.app)}
    person.wait()
    assert len(pages) > 4 and not person.machine.down
