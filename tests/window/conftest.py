import heapq
import itertools

import pygame
import pytest
from click.testing import CliRunner

from host_tools.commands.cli import main
from host_tools.window import desktop, store


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No real display, speaker or data folder."""
    for name in "SDL_VIDEODRIVER", "SDL_AUDIODRIVER":
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setattr(store, "data_folder", lambda: tmp_path / "data")
    yield tmp_path / "data"
    pygame.quit()


@pytest.fixture
def spit():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


class Desk:
    """A virtual clock, which posts events at their times."""

    def __init__(self):
        self.now, self._planned, self._order = 0.0, [], itertools.count()

    def post(self, kind, after=0, **details):
        event = pygame.event.Event(kind, details)
        heapq.heappush(self._planned, (self.now + after, next(self._order), event))

    def tap(self, key, after=0, hold=0):
        self.post(pygame.KEYDOWN, after, key=key)
        self.post(pygame.KEYUP, after + hold, key=key)

    def next_event(self, within_ms, resting=False):
        self.now = min([self.now + max(1, within_ms)] + [at for at, *_ in self._planned[:1]])
        while self._planned and self._planned[0][0] <= self.now:
            pygame.event.post(heapq.heappop(self._planned)[2])
        return pygame.event.poll()


@pytest.fixture
def desk(data, monkeypatch):
    """Passes the dummy driver off as a display."""
    desk = Desk()
    monkeypatch.setattr(desktop, "NO_SCREEN", ())
    monkeypatch.setattr(desktop, "now_ms", lambda: desk.now)
    monkeypatch.setattr(desktop, "next_event", desk.next_event)
    assert desktop.has_display()
    return desk
