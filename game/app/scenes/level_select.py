"""The worlds along the top, one world's levels along the bottom, and the chosen one playing."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform
from pygame.event import Event

from game.app.app import App, Scene
from game.app.campaign import Campaign
from game.app.preview import PICTURE_SIZE
from game.app.previews import Previews
from game.app.saves.format import key_carrying
from game.app.scenes.demo import Demo
from game.app.scenes.widgets import carrot_row, fitted, put, row, shade
from game.art import panels, sprites
from game.art.colours import INK
from game.art.text import clock_text, text
from game.loading.game_file import GameWorld
from game.loading.medals import medal_for
from game.view.camera import HEIGHT, WIDTH

MAX_CARDS, MAX_TABS = 5, 7  # more than these scroll
MARGIN, GAP, LIFT = 12, 6, 10
BORDER = 12
CARD_HEIGHT, MAX_CARD_WIDTH = 212, PICTURE_SIZE[0] + 2 * BORDER
TAB_BAR, TITLE_BAR = Rect(0, 0, WIDTH, 64), Rect(0, 64, WIDTH, 68)


def window_round(chosen: int, count: int, limit: int) -> range:
    """At most `limit` of `count` indices, with `chosen` as near their middle as it can be."""
    first = max(0, min(chosen - limit // 2, count - limit))
    return range(first, min(count, first + limit))


def tabs_of(worlds: Iterable[GameWorld]) -> list[GameWorld]:
    """An extra world with the title of the world before it is that world's bonus, on its tab."""
    tabs: list[GameWorld] = []
    for world in worlds:
        if tabs and world.extra and world.title and world.title == tabs[-1].title:
            tabs[-1] = tabs[-1]._replace(levels=tabs[-1].levels + world.levels)
        else:
            tabs.append(world)
    return tabs


@lru_cache(maxsize=1)
def _enlarged(picture: Surface) -> Surface:
    return transform.scale(picture, (4 * PICTURE_SIZE[0], 4 * PICTURE_SIZE[1]))


class LevelCard(NamedTuple):
    label: str  # its number, or that it is a bonus
    title: str
    picture: Surface | None = None  # None until the level has loaded
    steps: int | None = None
    finished: bool = False  # perhaps with an assist, and so with no time
    medal: str | None = None
    carrots: tuple[bool, ...] = ()
    broken: bool = False
    opens_at: int = 0  # carrots, while the player has fewer
    carrots_taken: int = 0

    def draw(self, onto: Surface, area: Rect, chosen: bool) -> None:
        onto.blit(panels.box("panel" if chosen else "bubble", *area.size), area)
        window = Rect(area.x + BORDER, area.y + BORDER, area.width - 2 * BORDER, PICTURE_SIZE[1])
        onto.fill(INK, window)
        if self.picture:
            middle = window.copy()
            middle.center = self.picture.get_rect().center
            onto.blit(self.picture, window, middle)
        else:
            put(
                onto,
                text("cannot be opened" if self.broken else "…", 1, "grey"),
                center=window.center,
            )
        if self.opens_at:
            onto.blit(shade(*window.size), window)
            price = text(f"{self.carrots_taken}/{self.opens_at}", 2, "gold")
            put(onto, row(sprites.picture("carrot"), price), center=window.center)
        elif not chosen:
            onto.blit(shade(*window.size, 70), window)
        put(
            onto,
            text(self.label, 2 if self.label.isdecimal() else 1, "gold" if chosen else "white"),
            topleft=window.move(6, 0).topleft,
        )
        if self.medal:
            medal = sprites.picture(f"medal_{self.medal}")
            put(onto, medal, topright=(window.right - 6, window.top - 2))
        title = fitted(self.title, window.width - 4, 1, "gold" if chosen else "white")
        put(onto, title, midleft=(window.left + 4, window.bottom + 20))
        put(onto, self._time(), midleft=(window.left + 4, window.bottom + 52))
        if self.carrots:
            # They go beside the words if there is room, else on the picture.
            carrots = carrot_row(self.carrots, gap=0)
            roomy = title.width + carrots.width + 12 <= window.width
            bottom = window.bottom + 62 if roomy else window.bottom - 2
            put(onto, carrots, bottomright=(window.right - 2, bottom))

    def _time(self) -> Surface:
        if self.opens_at:
            return text(f"needs {self.opens_at - self.carrots_taken} more", 1, "grey")
        if self.steps is not None:
            return text(clock_text(self.steps), 1, "blue")
        return text("finished", 1, "blue") if self.finished else text("-:--.--", 1, "grey")


class LevelSelect(Scene):
    def __init__(
        self,
        app: App,
        campaign: Campaign,
        previews: Previews,
        demo: Demo,
        chosen: Path,
        start: Callable[[Path], None],
        back: Callable[[], None],
    ) -> None:
        self._app, self._campaign, self._previews, self._demo = app, campaign, previews, demo
        self._game, self._start, self._back = campaign.game, start, back
        self.chosen, self._worlds = chosen, tabs_of(self._game.worlds)
        self._tabs: list[tuple[Rect, GameWorld]] = []  # as last drawn, for the mouse
        self._cards: list[tuple[Rect, Path]] = []
        self._carrots_taken: int | None = None  # until the finished levels have loaded
        demo.change_to(self._game.name_of(chosen))

    @property
    def world(self) -> GameWorld:
        return next(world for world in self._worlds if self.chosen in world.levels)

    def handle(self, event: Event, command: str | None) -> None:
        levels, worlds = self._game.levels, self._worlds
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            command = self._point(event)
        elif event.type == pygame.MOUSEWHEEL and command:
            command = "left" if command == "up" else "right"
        if command in ("left", "right"):
            by = 1 if command == "right" else -1
            self._choose(levels[(levels.index(self.chosen) + by) % len(levels)])
        elif command in ("up", "down"):
            by = 1 if command == "down" else -1
            self._choose(worlds[(worlds.index(self.world) + by) % len(worlds)].levels[0])
        elif command == "choose":
            self._app.sound.play("menu_choose")
            self._start(self.chosen)
        elif command in ("back", "pause"):
            self._app.sound.play("menu_back")
            self._back()

    def _point(self, event: Event) -> str | None:
        """Returns the command that a click amounts to."""
        button = getattr(event, "button", None)
        scrolls = len(self.world.levels) > MAX_CARDS  # and would do so under a moving pointer
        for area, level in self._cards:
            if area.collidepoint(event.pos) and (button or not scrolls):
                self._choose(level)
                return "choose" if button == pygame.BUTTON_LEFT else None
        for area, world in self._tabs:
            if area.collidepoint(event.pos) and button == pygame.BUTTON_LEFT:
                self._choose(world.levels[0])
        return "back" if button == pygame.BUTTON_RIGHT else None

    def _choose(self, level: Path) -> None:
        if level != self.chosen:
            self.chosen = level
            self._demo.change_to(self._game.name_of(level))
            self._app.sound.play("menu_move")

    def step(self) -> None:
        if self._carrots_taken is None and self._campaign.totals_are_ready():
            self._carrots_taken = self._campaign.carrots_taken()
        if self._demo.ready:
            self._demo.step()
        elif not self._app.leaving:
            self._demo.poll()

    def card(self, level: Path) -> LevelCard:
        world = next(world for world in self._game.worlds if level in world.levels)
        is_bonus = world.extra and world.levels[0] not in (tab.levels[0] for tab in self._worlds)
        label = "Bonus" if is_bonus else str(self._campaign.series_of(level).index(level) + 1)
        taken = self._carrots_taken
        opens_at = world.carrots if taken is not None and taken < world.carrots else 0
        title, picture = self._campaign.title_of(level), self._previews.pictures.get(level)
        card = LevelCard(label, title, picture, opens_at=opens_at, carrots_taken=taken or 0)
        if (facts := self._previews.facts.get(level)) is None:
            return card._replace(broken=level in self._previews.broken)
        key = key_carrying(facts.key, self._campaign.carried_into(level))
        progress, record = self._campaign.progress(level), self._app.saves.best(*key)
        return card._replace(
            steps=record.steps if record else None,
            finished=progress is not None,
            medal=medal_for(record.steps, facts.medals) if record else None,
            carrots=tuple(bool(progress and each in progress.carrots) for each in facts.carrots),
        )

    def areas(self) -> list[Rect]:
        return [TAB_BAR, TITLE_BAR, *(area for area, _ in self._cards)]

    def draw(self, onto: Surface) -> None:
        levels = self.world.levels
        shown = window_round(levels.index(self.chosen), len(levels), MAX_CARDS)
        self._previews.update([self.chosen, *(levels[n] for n in shown)], onto)
        self._draw_backdrop(onto)
        onto.blit(shade(*TAB_BAR.size, 235), TAB_BAR)
        onto.blit(shade(*TITLE_BAR.size, 170), TITLE_BAR)
        self._draw_tabs(onto)
        self._draw_title(onto)
        self._draw_cards(onto, shown)

    def _draw_backdrop(self, onto: Surface) -> None:
        """The level's picture stands in for it until it has loaded."""
        if self._demo.ready:
            self._demo.draw(onto)
            return
        onto.fill(INK)
        if picture := self._previews.pictures.get(self.chosen):
            put(onto, _enlarged(picture), midtop=TAB_BAR.midbottom)

    def _draw_tabs(self, onto: Surface) -> None:
        worlds, current = self._worlds, self.world
        self._tabs = []
        if taken := self._carrots_taken:
            count = row(sprites.picture("carrot"), text(str(taken), 1, "gold"), gap=2)
            put(onto, count, midright=(WIDTH - 6, TAB_BAR.centery))
        if len(worlds) == 1:
            put(
                onto,
                fitted(current.title or self._game.title, 1100, 1, "gold"),
                center=TAB_BAR.center,
            )
            return
        shown = window_round(worlds.index(current), len(worlds), MAX_TABS)
        put(onto, text("↑↓", 1, "grey"), midleft=(MARGIN + 8, TAB_BAR.centery))
        width = min(240, (WIDTH - 148) // len(shown)) // 2 * 2
        left = (WIDTH - width * len(shown)) // 2
        for place, number in enumerate(shown):
            world, tab = worlds[number], Rect(left + place * width, 8, width, TAB_BAR.height - 16)
            if world is current:
                onto.blit(panels.box("bubble", *tab.size), tab)
            colour = "gold" if world is current else "blue" if world.extra else "white"
            label = fitted(world.title or f"World {number + 1}", width - 16, 1, colour)
            put(onto, label, center=tab.center)
            self._tabs.append((tab, world))

    def _draw_title(self, onto: Surface) -> None:
        facts, parts = self._previews.facts.get(self.chosen), []
        for medal, steps in reversed(facts.medals.items()) if facts else ():
            time = text(clock_text(steps).removesuffix(".00"))
            parts.append(row(sprites.picture(f"medal_{medal}"), time, gap=6))
        if facts and facts.medals_withheld:
            parts.append(text("No medals with changed rules", 1, "grey"))
        medals = put(onto, row(*parts, gap=24), midright=(WIDTH - 2 * MARGIN, TITLE_BAR.centery))
        title = fitted(self._campaign.title_of(self.chosen), medals.left - 4 * MARGIN, 2)
        put(onto, title, midleft=(2 * MARGIN, TITLE_BAR.centery))

    def _draw_cards(self, onto: Surface, shown: range) -> None:
        levels = self.world.levels
        pitch = min(MAX_CARD_WIDTH + GAP, (WIDTH - 2 * MARGIN + GAP) // len(shown)) // 2 * 2
        left, top = (WIDTH - pitch * len(shown) + GAP) // 4 * 2, HEIGHT - MARGIN - CARD_HEIGHT
        self._cards = []
        for place, level in enumerate(levels[n] for n in shown):
            area = Rect(left + place * pitch, top, pitch - GAP, CARD_HEIGHT)
            chosen = level == self.chosen
            self.card(level).draw(onto, area.move(0, -LIFT if chosen else 0), chosen)
            self._cards.append((area.union(area.move(0, -LIFT)), level))
        if shown.start:
            put(onto, text(f"← {shown.start} more"), bottomleft=(2 * MARGIN, top - LIFT))
        if later := len(levels) - shown.stop:
            put(onto, text(f"{later} more →"), bottomright=(WIDTH - 2 * MARGIN, top - LIFT))
