import time
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.app.launch import Launch, Request
from game.loading.loader import Options
from tests.drawn import write_tmx

SHORT = ["", "", "", "", "S  C  G     ", "############"]


class Game:
    """The whole app, stepped by the test in place of the clock."""

    def __init__(self, name, waits=False, options=None, **request):
        """Unless it `waits`, the world runs from the first step, as it does under --steps."""
        self.told = []
        request = Request(name, steps=None if waits else 10**9, **request)
        self.launch = Launch(request, options or Options(), self.told.append)
        self.app = self.launch.open()
        self.open = True

    @property
    def scene(self):
        return type(self.app.scene).__name__

    @property
    def play(self):
        return self.launch.playing

    @property
    def world(self):
        return self.play.attempt.world

    def key(self, name, kind):
        code = getattr(pygame, f"KSCAN_{name.upper()}")
        symbol = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.upper()}")
        self.app.handle(Event(kind, scancode=code, key=symbol, mod=0, unicode=""))

    def hold(self, name, steps):
        self.key(name, pygame.KEYDOWN)
        self.run(steps)
        self.key(name, pygame.KEYUP)

    def press(self, names):
        for name in names.split():
            self.hold(name, 1)

    def choose(self, label, wait=40):
        """An item of the scene's menu, by the keys. `wait` sees out a wipe."""
        menu = self.app.scene._menu
        rows = [item.label for item in menu.items].index(label) - menu.chosen
        self.press("down " * (rows % len(menu.items)) + "return")
        self.run(wait)

    def rebind(self, action, key, column=0):
        """From play, and back to it."""
        self.press("escape")
        for label in ("Options", "Keys"):
            self.choose(label, wait=0)
        self.press("right " * column)
        self.choose(action, wait=0)
        self.press(key) if isinstance(key, str) else self.app.handle(key)
        self.press("escape escape escape")

    def click(self, place):
        self.app.handle(Event(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(0, 0, 0)))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.run(1)
            self.app.handle(Event(kind, pos=place, button=1))
        self.run(2)

    def run(self, steps):
        for _ in range(steps):
            for event in pygame.event.get():
                self.app.handle(event)
            self.app.step()
        self.app.draw()

    def until(self, condition):
        """For what another thread or process does. The limit only ends a test that has failed."""
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up
            self.run(2)
            time.sleep(0.005)

    def hints(self):
        """Of the title menu, once the totals are known."""
        self.until(lambda: not self.app.scene._awaits_totals)
        return {item.label: item.hint for item in self.app.scene._menu.items}

    def totals(self):
        return self.launch.flow._campaign.totals()

    def close(self):
        if self.open:
            self.open = False
            self.launch.close()


@pytest.fixture
def start(private_home):
    games = []

    def start(name="map.tmx", picture=SHORT, **request):
        for game in games:
            game.close()
        if name == "map.tmx" and not Path(name).exists():
            write_tmx(Path(name), picture)
        games.append(Game(name, **request))
        return games[-1]

    yield start
    for game in games:
        game.close()
