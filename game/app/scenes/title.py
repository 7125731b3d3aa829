"""The title screen."""

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.campaign import Campaign
from game.app.scenes.demo import Demo
from game.app.scenes.exits import TitleExits
from game.app.scenes.menu import Item, Menu
from game.app.scenes.options import OptionsScene
from game.app.scenes.widgets import fitted, put, shade
from game.view import sprites
from game.view.sign_text import worded
from game.view.text import clock_text, text_width, wrap

CONTROLS = "{left} {right} run    {jump} jump    {walk} walk    {restart} restart    {pause} pause"
COLUMN, COLUMN_WIDTH = 960, 580  # of the logo and the menu, which leaves the left for the hero
LOGO_Y, STRIP = 170, 48


class TitleScene(Scene):
    def __init__(self, app: App, campaign: Campaign, demo: Demo, exits: TitleExits) -> None:
        self._app, self._game, self._demo = app, campaign.game, demo
        if campaign.finished and not campaign.complete:
            play = Item("Continue", exits.play, hint=campaign.title_of(campaign.next_level))
        else:
            play = Item("Play", exits.play)
        items = [play, Item("Levels", exits.levels)]
        if exits.full_run:
            best = campaign.best_full_run
            hint = f"Best {clock_text(best.steps)}" if best else "Every level, on one clock"
            items.append(Item("Full run", exits.full_run, hint=hint))
        items.append(Item("Options", lambda: app.show(OptionsScene(app, self, demo.draw))))
        if self._game.credits:
            items.append(Item("Credits", exits.credits))
        self._menu = Menu(app.sound, [*items, Item("Quit", app.quit)], 296, 270, middle=COLUMN)
        self._areas: list[Rect] = []

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)

    def step(self) -> None:
        self._demo.step()

    def areas(self) -> list[Rect]:
        return self._areas

    def draw(self, onto: Surface) -> None:
        self._demo.draw(onto)
        strip = put(onto, shade(onto.width, STRIP), bottomleft=(0, onto.height))
        put(onto, worded(CONTROLS, self._app.controls.labels()), center=strip.center)
        self._areas = [strip, self._menu.draw(onto), *self._draw_logo(onto)]

    def _draw_logo(self, onto: Surface) -> list[Rect]:
        """A game with no logo of its own shows its title."""
        if self._game.bundled or sprites.is_own("logo"):
            logo = sprites.picture("logo")
            room = Rect(0, 0, onto.width, self._menu.box.top - 8)
            return [onto.blit(logo, logo.get_rect(center=(COLUMN, LOGO_Y)).clamp(room))]
        title = self._game.title
        longest_word = max(title.split() or [title], key=text_width)
        for size in 6, 5, 4, 3, 2, 1:
            lines = wrap(title, COLUMN_WIDTH, size)
            if text_width(longest_word, size) <= COLUMN_WIDTH and len(lines) * size <= 9:
                break
        top = LOGO_Y - 12 * size * len(lines)
        return [
            put(
                onto, fitted(line, COLUMN_WIDTH, size, "gold"), midtop=(COLUMN, top + 24 * size * n)
            )
            for n, line in enumerate(lines)
        ]
