"""Time, rings and speed, kept to the top corners and clear of the road ahead."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

from pygame import Surface, transform

from game.config.schema import STEPS_PER_SECOND, Run
from game.sim.world import World
from game.view import sprites
from game.view.colours import RAMPS
from game.view.scenery.pixels import blank
from game.view.sprites import PIXEL, outlined
from game.view.text import clock_text, text

FIGURES = "0123456789:."
FIRST_STAGE, RED_LINE, CELLS = 5, 10, 14
SPLIT_STEPS = 150


def lit_cells(speed: float, run: Run) -> int:
    """The first stage's cells are full at the threshold, and the second's at top speed."""
    first_top = min(run.fast_threshold, run.top_speed)
    if speed < run.fast_threshold or not speed:
        return min(FIRST_STAGE, math.ceil(FIRST_STAGE * speed / first_top)) if first_top else 0
    if speed >= run.top_speed:
        return CELLS
    share = (speed - run.fast_threshold) / (run.top_speed - run.fast_threshold)
    return FIRST_STAGE + 1 + int(share * (CELLS - FIRST_STAGE - 1))


@cache
def speedometer(lit: int) -> Surface:
    """The second stage changes colour and climbs."""
    meter = blank((CELLS * 7 + 10, 20))
    for i in range(CELLS):
        height = 7 if i < FIRST_STAGE else 9 + i - FIRST_STAGE
        colour = "blue" if i < FIRST_STAGE else "gold" if i < RED_LINE else "red"
        light, middle, dark = RAMPS[colour if i < lit else "slate"]
        for up in range(height):
            tone = light if up == height - 1 else middle if up > 2 else dark
            meter.fill(tone, (i * 7 + up // 3 + 3 * (i >= FIRST_STAGE), 19 - up, 5, 1))
    return transform.scale_by(outlined(outlined(meter)), PIXEL)


@lru_cache(maxsize=4)
def _figures(figures: str, colour: str, x: int, y: int) -> list[tuple[Surface, tuple[int, int]]]:
    """Each one's picture and place, from the middle of the left end."""
    cycle, across, down = sprites.anchored(f"figures_{colour}")
    placed = []
    for figure in figures:
        half = 14 if figure.isdigit() else 6
        placed.append((cycle[FIGURES.index(figure)], (x + half - across, y - down)))
        x += 2 * half
    return placed


def split_text(steps_ahead: int) -> str:
    """As in racing, minus is good."""
    return f"{'-' if steps_ahead > 0 else '+'}{abs(steps_ahead) / STEPS_PER_SECOND:.2f}"


class Hud:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._split = self._split_steps_left = self._ring_hop = 0

    def preparations(self) -> Iterator[object]:
        return map(speedometer, range(CELLS + 1))

    def show_split(self, steps_ahead: int) -> None:
        self._split, self._split_steps_left = steps_ahead, SPLIT_STEPS

    def update(self, got_ring: bool) -> None:
        self._split_steps_left = max(0, self._split_steps_left - 1)
        self._ring_hop = 6 if got_ring else max(0, self._ring_hop - 1)

    def draw(self, onto: Surface, world: World) -> None:
        sprites.draw(onto, "watch", (34, 32))
        onto.fblits(_figures(clock_text(world.clock), "white", 60, 34))
        sprites.draw(onto, "ring", (34, 70), self._ring_hop)
        in_danger = not world.rings and world.player.safe_steps_left
        hop = self._ring_hop // 3 * PIXEL
        onto.fblits(_figures(f"{world.rings:03}", "red" if in_danger else "gold", 60, 72 - hop))
        player = world.player
        speed = max(abs(player.vx), abs(player.vy) * world.rules.world.top_down)
        lit = lit_cells(speed, world.rules.run)
        onto.blit(speedometer(lit), (onto.width - 244, 16))
        onto.blit(
            text("SPEED", 1, "gold" if lit > FIRST_STAGE else "white"), (onto.width - 238, 14)
        )
        if self._split_steps_left:
            label = text(split_text(self._split), 2, "green" if self._split >= 0 else "red")
            hidden = max(0, 8 - min(self._split_steps_left, SPLIT_STEPS - self._split_steps_left))
            onto.blit(label, (58 - 30 * hidden, 84))
