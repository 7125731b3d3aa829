"""Paints a look's ground where the camera is about to jump to: a respawn, or a teleport's far end.

A whole view of it takes several frames' time, more than the curtain alone can spread out.
"""

from collections.abc import Iterator
from itertools import chain

from game.sim.physics.geometry import Box, Point, distance
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.stage import Stage
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH, Camera, clamp
from game.view.level_scenery import LevelScenery
from game.view.scenery.time_slicing import URGENT_BUDGET, work_for

ONWARD_STEPS = 13


class CutPreloader:
    def __init__(self, stage: Stage, scenery: LevelScenery) -> None:
        self._scenery = scenery
        self._doors = SpatialHash(
            (each.box, each)
            for each in stage.entities.values()
            if each.path and each.link and not each.link.is_path
        )
        self._destination: Point | None = None
        self._work: Iterator[object] = iter(())

    def preload_one(self, world: World, seen: Box) -> None:
        """A little work, for a frame that has nothing urgent to bake."""
        destination = self._next_destination(world, seen)
        if destination and destination != self._destination:
            arrived = world.copy()
            arrived.put_player(*destination)
            first, onward = Camera(arrived), Camera(arrived)
            if not world.player.dead:  # he comes out running, into more than the first view
                run = arrived.player.vx * onward.zoom * ONWARD_STEPS
                onward.left += clamp(run, -WIDTH / 2, WIDTH / 2)
            views = (self._scenery.warm_cache(each, (WIDTH, HEIGHT)) for each in (first, onward))
            self._work = chain(*views)
        self._destination = destination
        if destination:
            work_for(URGENT_BUDGET, self._work)

    def _next_destination(self, world: World, seen: Box) -> Point | None:
        if world.player.dead:
            return world.respawn_point
        if doors := self._doors.within(seen):
            feet = world.player.x, world.player.y
            return min(doors, key=lambda door: distance(door.box.feet, feet)).path[0]
        return None
