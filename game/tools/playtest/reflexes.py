"""What the modelled players have in common: their reaction time, and simple ways to hold keys."""

from collections.abc import Iterator
from itertools import repeat
from random import Random

from game.sim.entities.entity import FIRST_SPAWNED, Entity
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.world import World

REACTION_STEPS = 15  # a quarter of a second
JUMP_STEPS = 4, 40  # the shortest and the longest hold of a random jump
PAUSE_STEPS = 2, 60  # and the same between two of them
PIT = "a pit"


def towards(way: int, jump: bool = False) -> Input:
    return Input(left=way < 0, right=way > 0, jump=jump)


def harmed(world: World) -> bool:
    """Whether the latest step hurt or killed the player."""
    return "hurt" in world.events or "die" in world.events


def harmed_by(world: World) -> Entity | None:
    """None for terrain that hurts, a pit or a crush."""
    return next((event.entity for event in world.events if event in ("hurt", "die")), None)


def has_fallen(world: World) -> bool:
    x, y = world.player.x, world.player.y
    return y > world.stage.level.bottom_at(x, min(y, world.path[0][1]) - world.rules.body.height)


def cause_of_harm(world: World) -> str:
    entity = harmed_by(world)
    return name_of(entity) if entity else PIT if has_fallen(world) else "a hazard"


def name_of(entity: Entity) -> str:
    """As it can be found in Tiled. One that is painted on a tile layer has no id there."""
    is_placed = 0 <= entity.id < FIRST_SPAWNED
    return f"the {entity.kind}" + (f" (object {entity.id})" if is_placed else "")


def respawned(passing: World, checkpoint: Entity, later: int = 0) -> World:
    """As if the player had died, so many steps `later`, with that checkpoint."""
    world = passing.copy()
    world.checkpoint, world.finished_at = checkpoint.id, None
    world.steps += later
    world.kill()
    while world.player.dead:
        world.step(NO_KEYS)
    return world


def random_jumps(rng: Random) -> Iterator[bool]:
    """Whether the jump key is down, step after step."""
    while True:
        yield from repeat(False, rng.randint(*PAUSE_STEPS))
        yield from repeat(True, rng.randint(*JUMP_STEPS))


def forward(world: World, way: int) -> int:
    """The way held so far, unless something has thrown the player fast the other way."""
    player = world.player
    is_upright = not player.angle  # going round overhead is no change of way
    is_fast = abs(player.vx) >= world.rules.run.fast_threshold
    return sign(player.vx) if is_fast and is_upright else way


def braking(world: World) -> Input:
    """Back is held only down to a walk, so that the player stops and does not turn round."""
    vx, run = world.player.vx, world.rules.run
    return towards(-sign(vx)) if abs(vx) > 2 * (run.brake + run.deceleration) else NO_KEYS


def at_rest(world: World) -> bool:
    return world.player.on_ground and not world.player.vx
