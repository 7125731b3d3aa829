"""Particles, screen shake, flashes and the curtain, and those that the player makes."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from pygame import Rect, Surface, Vector2

from game.art import sprites
from game.art.animation import CENTRE, Sheet
from game.art.colours import RAMPS, WHITE
from game.sim.physics.geometry import Box, Point
from game.sim.scatter import CAUGHT
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.ui import covers

MAX_PARTICLES = 200
FLASH_STEPS, FLASH_OPACITY = 6, 90
CLOSING_STEPS, OPENING_STEPS = 13, 13  # of the curtain that hides a cut of the camera
SHAKES = {"hurt": 8, "die": 10}  # screen pixels
FLASHES = {"hurt": "red", "die": "white"}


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
            zoom = view.base_zoom if sheet.in_map_pixels else sprites.PIXEL
            at = view.to_screen(each.x, each.y)
            sprites.draw_frame(onto, sheet, art, at, zoom, each.mirrored, shrink=view.lens.shrink)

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


def show_player(effects: Effects, world: World, events: Sequence[str], sink: float) -> None:
    """`sink` is how far below the body the hero's feet are drawn."""
    feet = world.player.x, world.player.y + sink
    for event in events:
        _from_event(effects, event, world, feet)
        effects.jolt(SHAKES.get(event, 0))
        if event in FLASHES:
            effects.flash(FLASHES[event])
    _from_running(effects, world, feet)


def _from_event(effects: Effects, event: str, world: World, feet: Point) -> None:
    player, body = world.player, world.rules.body
    chest = feet[0], feet[1] - body.height / 2
    vx, vy = (each / effects.scale for each in world.impact_velocity)
    if event in ("jump", "land"):
        puff = "dust" if event == "land" and vy > 9 else "dust_small"
        for push in (-3, -1.5, 1.5, 3):
            effects.add(puff, feet, 18, (push + vx / 3, -0.6), spread=0.4, drag=0.88)
    elif event == "bump" and abs(vx) > 4 and not player.vx:
        wall = chest[0] + (body.width if vx > 0 else -body.width) / 2, chest[1]
        effects.add("dust_small", wall, 18, spread=3, count=5, drag=0.88)
        if abs(world.impact_velocity[0]) >= world.rules.run.fast_threshold:
            effects.add("impact", wall, 12)
    elif event == "sprint" and vx:
        effects.add(
            "shock_wave", world.player_box.centre, 15, (player.vx / effects.scale * 0.55, 0)
        )
    elif event in ("hurt", "die"):
        effects.add("impact", chest, 15)
    elif event == CAUGHT and not any(each == CAUGHT and each.entity for each in world.events):
        effects.add("sparkle", chest, 18, (0, -1), spread=1)  # a scattered one, caught again


def _from_running(effects: Effects, world: World, feet: Point) -> None:
    player, rules = world.player, world.rules
    vx = player.vx / effects.scale
    if player.skidding:
        at = feet[0], feet[1] - 4 * effects.scale
        puff = "dust" if abs(vx) > 4 else "dust_small"
        count = 2 if abs(vx) > 12 else 1
        effects.add(puff, at, 24, (vx * 0.3, -1.5), spread=1.3, count=count, drag=0.92)
        if abs(player.vx) >= rules.run.fast_threshold and world.steps % 2:
            effects.add("sparkle", at, 9, (vx * 0.8, -2.5), spread=2)
    elif vx and abs(player.vx) >= rules.run.fast_threshold and not player.angle:
        behind = player.x - player.vx / abs(vx) * 64
        lane = Box(behind, feet[1] - rules.body.height * 1.2, behind, feet[1] - 4 * effects.scale)
        along_slope = player.slope * player.vx if player.on_ground else 0.0
        vy = (player.vy + along_slope) / effects.scale
        if world.steps % 2 or abs(player.vx) >= rules.run.top_speed:
            effects.add(
                "trail", effects.somewhere_in(lane), 12, (vx * 0.6, vy * 0.6), mirrored=vx < 0
            )
        if player.on_ground and world.steps % 4 == 0:
            effects.add("dust_small", feet, 16, (vx * 0.3, -0.8), spread=0.4, drag=0.92)
