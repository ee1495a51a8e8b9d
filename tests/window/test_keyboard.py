"""Other people's keyboards."""

from types import SimpleNamespace

import pygame
import pytest

from host_tools.boards import BOARDS
from host_tools.window import keyboard, paint
from host_tools.window.inputs import Inputs
from host_tools.window.navigator import Navigator
from host_tools.window.renderer import Renderer
from host_tools.window.seating import WindowSeating

US = "QWERTSDYUIOPKLAZ"
LAYOUTS = {"ru": "йцукеывнгшщзлдфя", "fr": "azertsdyuiopklqw", "de": "qwertsdzuiopklay"}


@pytest.fixture(params=LAYOUTS)
def layout(request, desk, monkeypatch):
    """Each place's scancode and character."""
    typed = {
        getattr(pygame, f"KSCAN_{at}"): char for at, char in zip(US, LAYOUTS[request.param], strict=True)
    }
    places = {ord(char): scancode for scancode, char in typed.items()}

    class Pressed(tuple):
        def __getitem__(self, key):
            return super().__getitem__(places.get(key, 0))

    monkeypatch.setattr(pygame.key, "get_pressed", Pressed)
    keyboard.labels.cache_clear()
    yield typed
    keyboard.labels.cache_clear()


def test_every_key_works_by_its_place_and_shows_its_own_letter(layout):
    seating, changes = WindowSeating(BOARDS["duel"]), []
    device = SimpleNamespace(seating=seating, now=0, button=lambda *change: changes.append(change))
    device.navigator = Navigator(device)
    inputs, renderer = Inputs(device), Renderer(seating, (600, 400))
    for scancode, char in list(layout.items())[:14]:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            inputs.handle(pygame.event.Event(kind, key=ord(char), scancode=scancode), renderer)
    assert changes == [(button, down) for button in range(14) for down in (True, False)]
    shown = [keyboard.label(keyboard.keys(seating)[button]) for button in range(14)]
    assert shown == [char.upper() for char in layout.values()][:14]
    assert len({pygame.image.tobytes(paint.words(char, 20, paint.CREAM), "RGBA") for char in shown}) == 14


def test_alone_the_button_marked_a_is_the_key_marked_a_if_there_is_one(layout):
    board = BOARDS["pybadge"]
    place = keyboard.keys(WindowSeating(board, (0,)))[[button.name for button in board.buttons].index("A")]
    assert keyboard.label(place) == ("A" if "a" in layout.values() else layout[pygame.KSCAN_A].upper())
