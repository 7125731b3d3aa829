"""The title screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.campaign import Campaign
from game.app.scenes.demo import Demo
from game.app.scenes.menu import Item, Menu
from game.app.scenes.options import OptionsScene
from game.app.scenes.widgets import logo_of, put, shade
from game.art.text import clock_text
from game.config.schema import Run
from game.view.ui.sign_text import worded

COLUMN = 960  # of the logo and the menu, which leaves the left for the hero
LOGO_Y, STRIP = 170, 48


class TitleExits(NamedTuple):
    play: Callable[[], None]
    levels: Callable[[], None]
    full_run: Callable[[], None] | None
    credits: Callable[[], None]


def key_help(run: Run, actions: Sequence[str]) -> str:
    gait, other_gait = ("walk", "run") if run.run_key else ("run", "walk")
    parts = [f"{{left}} {{right}} {gait}", "{jump} jump"]
    if "attack" in actions:
        parts.append("{attack} attack")
    elif run.walk_speed < run.top_speed:
        parts.append(f"{{walk}} {other_gait}")
    return "    ".join([*parts, "{restart} restart", "{pause} pause"])


class TitleScene(Scene):
    def __init__(
        self, app: App, campaign: Campaign, demo: Demo, exits: TitleExits, chosen: str = ""
    ) -> None:
        """`chosen` is the item that the player has come back from."""
        self._app, self._campaign, self._demo = app, campaign, demo
        self._play = Item("Play", exits.play)
        if (campaign.finished and not campaign.complete) or campaign.is_left_midway:
            self._play = Item("Continue", exits.play, hint=campaign.title_of(campaign.next_level))
        self._full_run = Item("Full run", exits.full_run, hint="Every level, on one clock")
        self._awaits_totals = campaign.complete
        items = [self._play, Item("Levels", exits.levels)]
        if exits.full_run:
            items.append(self._full_run)
        items.append(Item("Options", lambda: app.show(OptionsScene(app, self, demo.draw))))
        if campaign.game.credits:
            items.append(Item("Credits", exits.credits))
        self._menu = Menu(app.sound, [*items, Item("Quit", app.quit)], 296, 270, middle=COLUMN)
        self._menu.chosen = next((n for n, item in enumerate(items) if item.label == chosen), 0)
        self._areas: list[Rect] = []

    def handle(self, event: Event, command: str | None) -> None:
        self._menu.handle(event, command)

    def step(self) -> None:
        self._demo.step()
        if self._awaits_totals and self._campaign.totals_are_ready():
            self._awaits_totals, totals = False, self._campaign.totals()
            if len(totals.times) == len(self._campaign.levels):
                self._play.hint = f"Total {clock_text(sum(totals.times))}"
            if totals.best_full_run:
                self._full_run.hint = f"Best {clock_text(totals.best_full_run.steps)}"

    def areas(self) -> list[Rect]:
        return self._areas

    def draw(self, onto: Surface) -> None:
        self._demo.draw(onto)
        strip = put(onto, shade(onto.width, STRIP), bottomleft=(0, onto.height))
        words = key_help(self._demo.stage.config.run, self._demo.stage.actions)
        put(onto, worded(words, self._app.controls.labels()), center=strip.center)
        logo, room = logo_of(self._campaign.game), Rect(0, 0, onto.width, self._menu.box.top - 8)
        place = logo.get_rect(center=(COLUMN, LOGO_Y)).clamp(room)
        self._areas = [strip, self._menu.draw(onto), onto.blit(logo, place)]
