"""Time, rings, speed and what the kinds add, kept to the top and clear of the road ahead."""

import math
from collections.abc import Iterator
from functools import lru_cache

from pygame import Surface, transform

from game.art import sprites
from game.art.colours import RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL
from game.art.text import clock_text, text
from game.config.schema import STEPS_PER_SECOND
from game.sim.entities import KINDS
from game.sim.entities.entity import Entity
from game.sim.stage import Stage
from game.sim.world import World
from game.view.per_stage import once_per_stage
from game.view.ui.speedometer import CELLS, FIRST_STAGE, lit_cells, speedometer

FIGURES = "0123456789:."
ROW_LEFT, ROW_MIDDLE, ROW_GAP, SPEEDOMETER_ROOM = 290, 36, 6, 252
SPLIT_STEPS = 150
BAR = 64  # pixels of art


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


@once_per_stage
def _shown(stage: Stage) -> list[tuple[type[Entity], list[Entity]]]:
    """The kinds that add to the HUD, from left to right, each with all its entities."""
    plain = vars(Entity)["draw_hud"].__func__
    by_kind: dict[type[Entity], list[Entity]] = {
        kind: [] for kind in KINDS.values() if getattr(kind.draw_hud, "__func__", None) is not plain
    }
    for entity in stage.entities.values():
        by_kind.get(type(entity), []).append(entity)
    return [(kind, entities) for kind, entities in by_kind.items() if entities]


def is_in_hud(entity: Entity, stage: Stage) -> bool:
    return any(kind is type(entity) for kind, _ in _shown(stage))


class Row(list[Surface]):
    """The `Hud` that a kind draws in."""

    def sprite(self, name: str) -> None:
        self.append(sprites.picture(name))

    def text(self, words: str, colour: str = "white") -> None:
        self.append(text(words, 2, colour))

    def bar(self, share: float, colour: str = "gold") -> None:
        self.append(_bar(math.ceil(BAR * min(max(share, 0), 1)), colour))


@lru_cache(maxsize=2 * BAR)
def _bar(length: int, colour: str) -> Surface:
    bar = blank((BAR, 7))
    for ramp, width in ((RAMPS["slate"], BAR), (RAMPS[colour], length)):
        for tone, top in zip(ramp, (0, 2, 5), strict=True):
            bar.fill(tone, (0, top, width, 7))
    return transform.scale_by(sprites.outlined(bar), sprites.PIXEL)


def row(world: World) -> list[Surface]:
    pictures = Row()
    for kind, entities in _shown(world.stage):
        kind.draw_hud(pictures, world, entities)
    return pictures


def _draw_row(onto: Surface, world: World) -> None:
    """What does not fit between the clock and the speedometer closes up."""
    pictures, x = row(world), float(ROW_LEFT)
    wanted = sum(each.width + ROW_GAP for each in pictures)
    squeeze = min(1, (onto.width - SPEEDOMETER_ROOM - ROW_LEFT) / max(wanted, 1))
    for each in pictures:
        onto.blit(each, (int(x) // PIXEL * PIXEL, ROW_MIDDLE - each.height // 4 * 2))
        x += (each.width + ROW_GAP) * squeeze


class Hud:
    def __init__(self) -> None:
        self.clock: int | None = None  # steps to show in place of the level's own time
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
        onto.fblits(
            _figures(clock_text(world.clock if self.clock is None else self.clock), "white", 60, 34)
        )
        sprites.draw(onto, "ring", (34, 70), self._ring_hop)
        in_danger = not world.rings and world.player.safe_steps_left
        hop = self._ring_hop // 3 * PIXEL
        onto.fblits(_figures(f"{world.rings:03}", "red" if in_danger else "gold", 60, 72 - hop))
        _draw_row(onto, world)
        player = world.player
        # Along whatever is run on, so that it does not dip on the side of a loop.
        stopped = player.dead or (player.against_wall and not (player.vx or player.vy))
        speed = 0.0 if stopped else world.impact_speed
        lit = lit_cells(speed, world.rules.run)
        onto.blit(speedometer(lit), (onto.width - 244, 16))
        onto.blit(
            text("SPEED", 1, "gold" if lit > FIRST_STAGE else "white"), (onto.width - 238, 14)
        )
        if self._split_steps_left:
            label = text(split_text(self._split), 2, "green" if self._split >= 0 else "red")
            hidden = max(0, 8 - min(self._split_steps_left, SPLIT_STEPS - self._split_steps_left))
            onto.blit(label, (58 - 30 * hidden, 84))
