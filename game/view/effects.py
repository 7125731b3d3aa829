"""Particles, screen shake, flashes and the curtain: how they move, fade and are drawn."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from pygame import Rect, Surface, Vector2

from game.art import sprites
from game.art.animation import CENTRE, Sheet
from game.art.colours import RAMPS, WHITE
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.ui import covers

MAX_PARTICLES = 200
FLASH_STEPS, FLASH_OPACITY = 6, 90
CLOSING_STEPS, OPENING_STEPS = 13, 13  # of the curtain that hides a cut of the camera


@dataclass(slots=True)
class Particle:
    """Its place is in map pixels, and its motion in screen pixels."""

    sprite: str
    x: float
    y: float
    vx: float
    vy: float
    life: int
    gravity: float  # one that falls tumbles through its frames; any other plays them once
    drag: float
    mirrored: bool
    stand_in: Sheet | None  # the art of the entity that it came from, in place of the sprite
    age: int = 0


class Effects:
    def __init__(self, scale: float, calm: bool) -> None:
        self.scale, self.calm = scale, calm
        self.particles: deque[Particle] = deque(maxlen=MAX_PARTICLES)
        self.stand_ins: Mapping[str, Sheet] = {}  # for sprites, while an event is shown
        self.sounds: list[str] = []  # of this step
        self._rng = Random(0)
        self.reset()

    def reset(self) -> None:
        self.particles.clear()
        self.shake = (0, 0)
        self._shake_size, self.still_steps_left = 0.0, 0
        self.still: Surface | None = None  # the picture that a hit stop holds
        self._flash, self._flash_steps_left = WHITE, 0
        self._opening_steps_left = 0

    def open_curtain(self) -> None:
        self._opening_steps_left = OPENING_STEPS

    def jolt(self, pixels: float) -> None:
        """Start a screen shake of this size, which dies away."""
        if not self.calm:
            self._shake_size = max(self._shake_size, pixels)

    def flash(self, colour: str = "white") -> None:
        if not self.calm:
            self._flash, self._flash_steps_left = RAMPS[colour][colour == "red"], FLASH_STEPS

    def hit_stop(self, steps: int) -> None:
        if not self.calm:
            self.still, self.still_steps_left = None, max(self.still_steps_left, steps)

    def sound(self, name: str) -> None:
        self.sounds.append(name)

    def begin_step(self) -> None:
        self.sounds = []
        if self.still_steps_left:
            self.still_steps_left -= 1
        else:
            self.still = None

    def step(self) -> None:
        self.shake = (0, 0)
        if reach := int(self._shake_size):
            self.shake = self._rng.randint(-reach, reach), self._rng.randint(-reach, reach)
        self._shake_size *= 0.8
        self._flash_steps_left = max(0, self._flash_steps_left - 1)
        self._opening_steps_left = max(0, self._opening_steps_left - 1)
        for _ in range(len(self.particles)):
            each = self.particles.popleft()
            each.vx, each.vy = each.vx * each.drag, each.vy * each.drag + each.gravity
            each.x, each.y = each.x + each.vx * self.scale, each.y + each.vy * self.scale
            each.age += 1
            if each.age < each.life:
                self.particles.append(each)

    def add(
        self,
        sprite: str,
        at: Point,
        life: int,
        velocity: Point = (0, 0),
        *,
        spread: float = 0,
        count: int = 1,
        gravity: float = 0,
        drag: float = 1,
        mirrored: bool = False,
    ) -> None:
        art = None if sprites.is_own(sprite) else self.stand_ins.get(sprite)
        for _ in range(count):
            kick = Vector2(spread * self._rng.random() ** 0.5, 0)
            vx, vy = kick.rotate(self._rng.uniform(0, 360)) + velocity
            self.particles.append(Particle(sprite, *at, vx, vy, life, gravity, drag, mirrored, art))

    def somewhere_in(self, box: Box) -> Point:
        return self._rng.uniform(box.left, box.right), self._rng.uniform(box.top, box.bottom)

    def draw_particles(self, onto: Surface, view: Viewpoint) -> None:
        for each in self.particles:
            sheet = each.stand_in or sprites.find(each.sprite, CENTRE)
            if not each.gravity:
                art = sheet.frame(each.age * len(sheet.plain.frames) // max(1, each.life))
            elif sheet.in_map_pixels:
                art = sheet.plain.after(each.age)
            else:
                art = sheet.frame(each.age // 5)
            zoom = view.zoom if sheet.in_map_pixels else sprites.PIXEL
            at = view.to_screen(each.x, each.y)
            sprites.draw_frame(onto, sheet, art, at, zoom, each.mirrored)

    def draw_cover(self, onto: Surface, world: World) -> None:
        """What lies over the whole picture: a flash, and the curtain."""
        if self._flash_steps_left:
            covers.tint(onto, self._flash, FLASH_OPACITY * self._flash_steps_left // FLASH_STEPS)
        if progress := self._curtain(world):
            covers.wipe(onto, progress)

    def uncovered(self, onto: Surface, world: World) -> Rect:
        """What the curtain leaves to draw. This spreads the baking of a new view over frames."""
        progress = self._curtain(world)
        return covers.uncovered(onto.size, progress) if progress > 1 else onto.get_rect()

    def _curtain(self, world: World) -> float:
        if 0 < world.player.respawn_steps_left <= CLOSING_STEPS:
            return 1 - (world.player.respawn_steps_left - 1) / CLOSING_STEPS
        return 2 - self._opening_steps_left / OPENING_STEPS if self._opening_steps_left else 0
