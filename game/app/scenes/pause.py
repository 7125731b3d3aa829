"""The menu over a paused level."""

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.level_scene import Exits, LevelScene
from game.app.scenes.menu import Item, Menu
from game.app.scenes.options import OptionsScene
from game.app.scenes.widgets import heading, put
from game.art.text import text
from game.view.ui.covers import dim
from game.view.ui.layout import HUD_AREAS


class Pause(Scene):
    paused = True

    def __init__(self, app: App, play: LevelScene, exits: Exits) -> None:
        self._app, self._play = app, play
        items = [
            Item("Resume", self._resume),
            Item("Restart", self._restart),
            Item("Options", lambda: app.show(OptionsScene(app, self, play.draw_level))),
            Item("Give up" if play.full_run else "Levels", exits.to_levels),
            Item("Quit", app.quit),
        ]
        self._menu = Menu(app.sound, items, 236, 300, self._resume)
        self._areas: list[Rect] = []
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
        self._play.tools.poll()  # the game is paused while its designer works in Tiled

    def areas(self) -> list[Rect]:
        return self._areas

    def draw(self, onto: Surface) -> None:
        tools = self._play.tools
        self._play.draw_level(onto, hud=True)
        dim(onto)
        self._areas = [*HUD_AREAS, heading(onto, "PAUSED", 190), self._menu.draw(onto)]
        for number, line in enumerate(tools.keys_help):
            self._areas.append(put(onto, text(line, 1, "grey"), center=(640, 530 + 30 * number)))
        tools.draw(onto, paused=True)
