"""Time, health, speed, variables and what the kinds add, kept clear of the road ahead."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pygame import Rect, Surface, draw, transform

from game.art import skin, sprites
from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.art.sprites import PIXEL
from game.art.text import clock_text, text
from game.config.schema import STEPS_PER_SECOND
from game.loading.game_file import HUD_NAMES
from game.sim.entities import KINDS
from game.sim.entities.entity import Entity
from game.sim.stage import Stage
from game.sim.world import World
from game.view.per_stage import once_per_stage
from game.view.ui.speedometer import CELLS, FIRST_STAGE, lit_cells, speedometer

FIGURES = "0123456789:."
EDGE, LINE, TALL_LINE = 8, 42, 56  # the screen's margin, and the heights of plates
ROW_LEFT, ROW_GAP, SPEEDOMETER_ROOM = 290, 6, 260
MAX_HEARTS = 5  # more are shown as a count
PLATE_OPACITY = 228  # of 255
SPLIT_STEPS = 150
BAR, LANE, LANE_END = 64, 128, 8  # pixels of art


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


def _width(figures: str) -> int:
    return sum(28 if figure.isdigit() else 12 for figure in figures)


@lru_cache(maxsize=16)
def _plate(size: tuple[int, int]) -> Surface:
    """It lies behind each part, which can then be read over any backdrop."""
    plate = blank((size[0] // PIXEL, size[1] // PIXEL))
    draw.rect(plate, (*INK, PLATE_OPACITY), plate.get_rect(), border_radius=4)
    draw.rect(plate, RAMPS["slate"][0], plate.get_rect(), 1, border_radius=4)
    return transform.scale_by(plate, PIXEL)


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

    speeds: tuple[float, float] | None = None  # what is needed, and what the player has

    def speed_needed(self, needed: float, speed: float) -> None:
        self.speeds = needed, speed

    def sprite(self, name: str) -> None:
        self.append(sprites.picture(name))

    def text(self, words: str, colour: str = "white") -> None:
        self.append(text(words, 2, colour))

    def counter(self, name: str, value: object, colour: str = "gold") -> None:
        """Beside its sprite, or else its name."""
        self.append(sprites.picture(name) if sprites.exists(name) else text(name.upper()))
        self.text(f"{value} ", colour)

    def bar(self, share: float, colour: str = "gold") -> None:
        self.append(_bar(math.ceil(BAR * min(max(share, 0), 1)), colour))

    def lane(self, share: float, colour: str, runners: Sequence[tuple[str, float]]) -> None:
        places = tuple((name, round(LANE * min(max(along, 0), 1))) for name, along in runners)
        self.append(_lane(math.ceil(LANE * min(max(share, 0), 1)), colour, places))


@skin.cached(4)
def _lane(length: int, colour: str, runners: tuple[tuple[str, int], ...]) -> Surface:
    lane = blank(((LANE + 2 * LANE_END) * PIXEL, TALL_LINE - 2 * PIXEL))
    bar = _bar(length, colour, LANE)
    lane.blit(bar, bar.get_rect(midbottom=lane.get_rect().midbottom))
    for name, along in runners:
        sprites.draw(lane, name, ((LANE_END + along) * PIXEL, lane.height - 5 * PIXEL))
    return lane


@lru_cache(maxsize=2 * BAR)
def _bar(length: int, colour: str, full: int = BAR) -> Surface:
    bar = blank((full, 7))
    for ramp, width in ((RAMPS["slate"], full), (RAMPS[colour], length)):
        for tone, top in zip(ramp, (0, 2, 5), strict=True):
            bar.fill(tone, (0, top, width, 7))
    return transform.scale_by(sprites.outlined(bar), sprites.PIXEL)


def row(world: World, names: Sequence[str] | None = None) -> Row:
    """The parts with these names, in order, and then those that have none. By default, all."""
    pictures, kinds = Row(), _shown(world.stage)
    for name in [None] if names is None else [*names, ""]:
        drawn = [each for each in kinds if name in (None, each[0].hud_name)]
        for kind, entities in drawn:
            kind.draw_hud(pictures, world, entities)
        if name == "rings":
            pictures.counter("ring", world.rings)
        elif name and name not in (*HUD_NAMES, *(kind.hud_name for kind in KINDS.values())):
            pictures.counter(name, world.var(name))
    return pictures


def hearts(world: World) -> list[Surface]:
    pictures, left, most = Row(), world.hearts, world.rules.hurt.hearts
    if most <= MAX_HEARTS and sprites.exists("heart") and sprites.exists("empty_heart"):
        for number in range(most):
            pictures.sprite("heart" if number < left else "empty_heart")
    else:
        pictures.counter("heart", f"{left}/{most}", "red")
    return pictures


def _draw_line(onto: Surface, pictures: list[Surface], room: Rect) -> None:
    """What does not fit closes up."""
    if wanted := sum(each.width + ROW_GAP for each in pictures):
        x, squeeze = float(room.left + ROW_GAP), min(1, (room.width - ROW_GAP) / wanted)
        onto.blit(_plate((min(wanted + ROW_GAP, room.width), room.height)), room)
        for each in pictures:
            onto.blit(each, (int(x) // PIXEL * PIXEL, room.centery - each.height // 4 * 2))
            x += (each.width + ROW_GAP) * squeeze


def _draw_figures(
    onto: Surface, line: Rect, icon: str, figures: str, colour: str, hop: int = 0
) -> None:
    onto.blit(_plate((_width(figures) + 56, LINE)), line)
    sprites.draw(onto, icon, (line.x + 22, line.centery - PIXEL), hop)
    onto.fblits(_figures(figures, colour, line.x + 48, line.centery - hop // 3 * PIXEL))


class Hud:
    def __init__(self) -> None:
        self.clock: int | None = None  # steps to show in place of the level's own time
        self.reset()

    def reset(self) -> None:
        self._split = self._split_steps_left = self._ring_hop = 0

    def preparations(self) -> Iterator[object]:
        return (speedometer(lit, 0, False) for lit in range(CELLS + 1))

    def show_split(self, steps_ahead: int) -> None:
        self._split, self._split_steps_left = steps_ahead, SPLIT_STEPS

    def update(self, got_ring: bool) -> None:
        self._split_steps_left = max(0, self._split_steps_left - 1)
        self._ring_hop = 6 if got_ring else max(0, self._ring_hop - 1)

    def draw(self, onto: Surface, world: World, names: Sequence[str] | None = None) -> None:
        """`names` are those in game.toml. The clock and health go in a column at the left."""
        shown, has_hearts = names, bool(world.rules.hurt.hearts)
        if shown is None:
            shown = "clock", "speed", "hearts" if has_hearts else "rings"
        line = Rect(EDGE, EDGE, ROW_LEFT - 2 * EDGE, LINE)
        strip = Rect(ROW_LEFT, EDGE, onto.width - ROW_LEFT - SPEEDOMETER_ROOM, TALL_LINE)
        if "clock" in shown:
            time = clock_text(world.clock if self.clock is None else self.clock)
            _draw_figures(onto, line, "watch", time, "white")
            line.y += LINE + PIXEL
        if has_hearts and "hearts" in shown:
            _draw_line(onto, hearts(world), line)
        elif "rings" in shown:
            colour = "red" if not world.rings and world.player.safe_steps_left else "gold"
            _draw_figures(onto, line, "ring", f"{world.rings:03}", colour, self._ring_hop)
            names = names and [name for name in names if name != "rings"]
        parts = row(world, names)
        _draw_line(onto, parts, strip)
        if "speed" in shown:
            self._draw_speed(onto, world, parts.speeds)
        if self._split_steps_left:
            label = text(split_text(self._split), 2, "green" if self._split >= 0 else "red")
            hidden = max(0, 8 - min(self._split_steps_left, SPLIT_STEPS - self._split_steps_left))
            _draw_line(onto, [label], line.move(-30 * hidden, LINE + PIXEL))

    def _draw_speed(self, onto: Surface, world: World, speeds: tuple[float, float] | None) -> None:
        player = world.player
        # Along whatever is run on, so that it does not dip on the side of a loop.
        stopped = player.dead or (player.against_wall and not (player.vx or player.vy))
        speed = 0.0 if stopped else world.impact_speed
        lit = lit_cells(speed, world.rules.run)
        words, colour, mark = "SPEED", "gold" if lit > FIRST_STAGE else "white", 0
        if speeds:
            mark = max(1, lit_cells(speeds[0], world.rules.run))
            words, colour = ("GO!", "green") if speeds[1] >= speeds[0] else ("FASTER", "red")
        onto.blit(_plate((240, 62)), (onto.width - 240 - EDGE, EDGE))
        onto.blit(speedometer(lit, mark, colour == "green"), (onto.width - 240, 12))
        onto.blit(text(words, 1, colour), (onto.width - 234, 12))
