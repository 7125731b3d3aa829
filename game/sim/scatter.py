"""The rings that a hit knocks loose."""

from copy import copy
from typing import NamedTuple

from game.config.schema import Config
from game.sim.physics.collision import move_straight
from game.sim.physics.motion import Motion
from game.sim.terrain import Terrain

CAUGHT = "ring"  # the event when one is caught again


class LooseRing(NamedTuple):
    """Never changed once it is made, so that copies of a world can share it."""

    motion: Motion  # of its bottom middle
    age: int = 0


def scatter(count: int, x: float, y: float, config: Config) -> tuple[LooseRing, ...]:
    """In pairs to left and right, every other pair at less speed."""
    tuning = config.rings
    if config.world.top_down:  # they slide all round, and come to rest
        spread, gravity, friction = 360, 0.0, tuning.gravity / 2
    else:  # they are thrown up in a fan, and fall
        spread, gravity, friction = 150, tuning.gravity, 0.0
    rings = []
    for number in range(min(count, tuning.scatter_count)):
        pair, side = divmod(number, 2)
        off_upright = spread * (pair + 1) / (tuning.scatter_count + 2)
        motion = Motion(
            x,
            y,
            speed=tuning.scatter_speed / (1.5 if pair % 2 else 1.0),
            direction=90 + (off_upright if side else -off_upright),
            gravity=gravity,
            friction=friction,
        )
        rings.append(LooseRing(motion))
    return tuple(rings)


def bounce_on(ring: LooseRing, terrain: Terrain, bounce: float) -> LooseRing:
    motion = copy(ring.motion)
    x, y = motion.x, motion.y
    motion.step()
    hulls = terrain.near(x, y, abs(motion.hspeed) + abs(motion.vspeed)).walls
    x, y, wall = move_straight(hulls, x, y, motion.hspeed, 0, [])
    motion.x, motion.y, floor = move_straight(hulls, x, y, 0, motion.vspeed, [])
    if wall:
        motion.hspeed *= -bounce
    if floor:
        motion.vspeed *= -bounce
        motion.hspeed *= (1 + bounce) / 2
    return LooseRing(motion, ring.age + 1)
