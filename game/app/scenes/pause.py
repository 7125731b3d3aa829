"""The menu over a paused level."""

from pygame import Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.exits import Exits
from game.app.scenes.menu import Item, Menu, heading, put
from game.app.scenes.options import OptionsScene
from game.app.workshop.workshop import KEYS_HELP, Workshop
from game.view.covers import dim
from game.view.text import text


class Pause(Scene):
    paused = True

    def __init__(self, app: App, play: Scene, exits: Exits, workshop: Workshop) -> None:
        self._app, self._play, self._workshop = app, play, workshop
        items = [
            Item("Resume", self._resume),
            Item("Restart", self._restart),
            Item("Options", lambda: app.show(OptionsScene(app, self, play))),
            Item("Levels", exits.to_levels),
            Item("Quit", app.quit),
        ]
        self._menu = Menu(app.sound, items, 236, 300, self._resume)
        app.sound.pause(True)

    def _resume(self) -> None:
        self._app.sound.pause(False)
        self._app.show(self._play)

    def _restart(self) -> None:
        self._resume()
        self._app.controls.tap("restart")

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)

    def step(self) -> None:
        self._workshop.keep_up()  # a designer who is in Tiled has the game paused

    def draw(self, onto: Surface) -> None:
        self._play.draw(onto)
        dim(onto)
        heading(onto, "PAUSED", 190)
        self._menu.draw(onto)
        for number, line in enumerate(KEYS_HELP):
            put(onto, text(line, 1, "grey"), center=(640, 530 + 30 * number))
        self._workshop.draw_verdict(onto)
