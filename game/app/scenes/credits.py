"""The credits roll, and come to rest on the player's totals."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.campaign import Campaign, FullRun
from game.app.scenes.demo import Demo
from game.app.scenes.widgets import logo_of, put, row, shade
from game.art import sprites
from game.art.panels import panel
from game.art.text import clock_text, text, wrap
from game.view.camera import HEIGHT, WIDTH

SPEED = 2  # screen pixels a step
LINE, LINE_WIDTH, CARD_WIDTH = 36, 900, 620


class Credits(Scene):
    def __init__(
        self,
        app: App,
        campaign: Campaign,
        demo: Demo,
        done: Callable[[], None],
        at_end: bool = False,
        run: FullRun | None = None,
    ) -> None:
        """`at_end` is for a player who has just finished the last level."""
        self._app, self._campaign, self._demo, self._done = app, campaign, demo, done
        self._at_end, self._run = at_end, run
        self._lines = _credit_lines(campaign.game.credits)
        self._totals = self._total_lines() if at_end else []
        self._logo = logo_of(campaign.game)
        self._first_line = self._logo.height + LINE
        roll_height = self._first_line + LINE * len(self._lines)
        # The roll starts with its title in view. The card of totals follows, and stops mid-screen.
        self._top, self._card_offset = HEIGHT // 2, roll_height + HEIGHT // 2
        self._last_top = -roll_height if at_end else min(60, HEIGHT - 60 - roll_height)
        if at_end and not self._lines:
            self._top = self._last_top
        self._age = 0

    def totals(self) -> list[tuple[str, str]]:
        """Words and their colour, beneath the time."""
        run = self._run
        if run and run.no_record_because:
            return [(f"No record: {run.no_record_because}", "grey")]
        if run and run.better_run:
            return [(f"Best {clock_text(run.better_run.steps)}", "white")]
        if run:
            return [("New record!", "green")]
        timed, levels = len(self._campaign.totals().times), len(self._campaign.levels)
        return [(f"{timed} of {levels} levels", "white")] if timed < levels else []

    @property
    def total_steps(self) -> int:
        return self._run.steps if self._run else sum(self._campaign.totals().times)

    def _total_lines(self) -> list[Surface]:
        totals = self._campaign.totals()
        lines = [
            text("THE END", 3, "gold"),
            text("Full run" if self._run else "Total of your best times", 1, "blue"),
            text(clock_text(self.total_steps), 3),
            *(text(words, 1, colour) for words, colour in self.totals()),
        ]
        if totals.carrots:
            count = text(f"{totals.carrots_taken}/{totals.carrots}", 2, "gold")
            lines.append(row(sprites.picture("carrot"), count))
        return [*lines, text("Thank you for playing!")]

    def handle(self, event: Event, command: str | None) -> None:
        if command in ("choose", "back", "pause") or event.type == pygame.MOUSEBUTTONDOWN:
            if self._at_end and self._top > self._last_top:
                self._top = self._last_top
            else:
                self._app.sound.play("menu_back")
                self._done()

    def step(self) -> None:
        self._demo.step()
        self._age += 1
        self._top = max(self._last_top, self._top - SPEED)

    def areas(self) -> list[Rect]:
        return [Rect((WIDTH - CARD_WIDTH) // 2, 60, CARD_WIDTH, HEIGHT - 140)]

    def draw(self, onto: Surface) -> None:
        self._demo.draw(onto)
        onto.blit(shade(WIDTH, HEIGHT, 190))
        middle = WIDTH // 2
        put(onto, self._logo, midtop=(middle, self._top))
        for number, (words, colour) in enumerate(self._lines):
            if -LINE < (y := self._top + self._first_line + LINE * number) < HEIGHT and words:
                put(onto, text(words, 1, colour), midtop=(middle, y))
        if self._totals:
            card = Rect(0, 0, CARD_WIDTH, sum(line.height + 8 for line in self._totals) + 56)
            card.center = middle, self._top + self._card_offset + 50
            panel(onto, card)
            sprites.draw(onto, "hero_victory", card.move(0, 2).midtop, self._age // 6, pixel=4)
            y = card.top + 32
            for line in self._totals:
                y = put(onto, line, midtop=(middle, y)).bottom + 8


def _credit_lines(credits: str) -> list[tuple[str, str]]:
    """A paragraph of several lines has its first as a heading."""
    lines = []
    for paragraph in filter(None, credits.split("\n\n")):
        first, _, rest = paragraph.strip().partition("\n")
        lines += [(line, "blue" if rest else "white") for line in wrap(first, LINE_WIDTH)]
        lines += [(line, "white") for line in wrap(rest, LINE_WIDTH)]
        lines.append(("", "white"))
    return lines
