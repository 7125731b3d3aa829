"""A model of someone who is new to the game. It knows no route and tries no move out in advance.

1. It holds forward, and never walks, skids or steers in the air. Forward is right, until a
   booster or a spring throws it the other way.
2. It acts on the screen as it was a quarter of a second ago, and on nothing beyond the screen.
3. Twelve times a second it follows the ground ahead by eye, as far as the first trouble: a wall,
   spikes, an edge with no floor in sight below, a shot, or a walker that it is too slow to bowl.
   It runs straight at cracked walls, and takes no notice of moving platforms.
4. It judges when to jump as if its speed will not change, and is then up to four steps early or
   late. Every jump is a full one.
5. After four seconds of getting nowhere it backs away for one to three, and tries again.
"""

import random
from collections import deque
from typing import NamedTuple

from game.sim.keys import Input
from game.sim.physics.collision import move_x
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box
from game.sim.physics.hull import cast
from game.sim.physics.motion import lengthdir_x
from game.sim.world import World
from game.view.camera import Camera

# In steps.
REACTION, GLANCE, MISTIMING, JUMP_HOLD, PATIENCE = 15, 5, 4, 34, 240
BACKING_AWAY = 60, 180
JUMP_BEFORE = {"wall": 26, "danger": 16, "edge": 6}

STRIDE = 32  # px that the eye moves at a time
ABOVE_A_JUMP = 128  # px: to rise this far is to get somewhere


class Screen(NamedTuple):
    world: World
    area: Box


class Trouble(NamedTuple):
    kind: str
    distance: float


def play(stage, seed, seconds=180):
    """The world at the goal, or when the time is up."""
    world, novice = World(stage), Novice(seed)
    camera = Camera(world)
    while not world.finished and world.steps < seconds * 60:
        if "respawn" in world.step(novice.keys(Screen(world.copy(), camera.area()))):
            camera.snap(world)
        camera.follow(world)
    return world


class Novice:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.screens = deque(maxlen=REACTION + 1)
        self.step, self.forward = 0, 1
        self.jump_at, self.back_until = -JUMP_HOLD, 0
        self.last_place, self.moved_at = (0, 0), 0

    def keys(self, screen):
        self.step += 1
        self.screens.append(screen)
        if len(self.screens) > REACTION:
            self._react(self.screens[0])
        way = self._way()
        return Input(left=way < 0, right=way > 0, jump=0 <= self.step - self.jump_at < JUMP_HOLD)

    def _way(self):
        return -self.forward if self.step < self.back_until else self.forward

    def _react(self, screen):
        world, player = screen.world, screen.world.player
        if "respawn" in world.events:
            self.forward, self.back_until = 1, 0
        for event in world.events:
            if event in ("boost", "spring") and (
                way := sign(lengthdir_x(1, event.entity.direction))
            ):
                self.forward, self.back_until = way, 0

        x, y = self.last_place
        if abs(player.x - x) > STRIDE or abs(player.y - y) > ABOVE_A_JUMP:
            self.last_place, self.moved_at = (player.x, player.y), self.step
        elif self.step - self.moved_at > PATIENCE:
            self.back_until = self.step + self.chance.randint(*BACKING_AWAY)
            self.moved_at = self.step

        hand_is_free = self.step > self.jump_at + JUMP_HOLD
        if hand_is_free and self.step % GLANCE == 0 and (seen := look(screen, self._way())):
            impact_velocity = seen.distance / max(abs(player.vx), 2) - REACTION
            wait = round(impact_velocity) - JUMP_BEFORE[seen.kind]
            if wait < GLANCE + MISTIMING:
                slip = self.chance.randint(-MISTIMING, MISTIMING)
                self.jump_at = self.step + max(wait + slip, 0)


def look(screen, way):
    """The first trouble on the screen, along the ground that the player is on or about to be."""
    world, area = screen
    player, terrain = world.player, world.stage.terrain
    x, y = player.x, _floor_below(screen, player.x, player.y)
    fall = player.vy * REACTION + world.rules.air.gravity * REACTION**2
    if y is None or player.dead or y - player.y > fall:
        return None
    body, enemies = world.rules.body, _enemies(screen)
    while area.left < x + way * STRIDE < area.right and area.top < y < area.bottom:
        near = terrain.near(x, y)
        x, y, wall, floor, _ = move_x(
            near.walls, x, y, way * STRIDE, [], on_ground=True, step_up=2, step_down=2
        )
        distance, there = abs(x - player.x), Box.standing(x, y, body.width, body.height)
        if wall:
            return Trouble("wall", distance)
        if not floor and (y := _floor_below(screen, x, y)) is None:
            return Trouble("edge", distance - STRIDE / 2)
        if any(spikes.contains(x, y - 1) for spikes in near.hazards) or any(
            map(there.overlaps, enemies)
        ):
            return Trouble("danger", distance)
    return None


def _floor_below(screen, x, y):
    depth = max(screen.area.bottom - y, 0)
    hit = cast(screen.world.stage.terrain.near(x, y, depth).walls, x, y, 0, 1, depth)
    return y + hit.after if hit else None


def _enemies(screen):
    world, area = screen
    can_bowl = abs(world.player.vx) >= world.rules.run.fast_threshold
    feared = ("cannon",) if can_bowl else ("cannon", "walker")
    return [
        box
        for entity in world.stage.entities_within(area)
        if entity.kind in feared and not world.is_removed(entity)
        for box in entity.hitboxes(world, area)
        if box.overlaps(area)
    ]
