"""What would happen from here, found by playing a copy of the world ahead."""

from game.sim.keys import Input
from game.sim.physics.geometry import Point
from game.sim.world import World

FARTHEST_STEPS = 240


def skid_ahead(world: World) -> list[Point]:
    """The way of the feet with backward held, up to the stop."""
    twin, vx, way = world.copy(), world.player.vx, list[Point]()
    keys = Input(left=vx > 0, right=vx < 0)
    while twin.player.vx * vx > 0 and len(way) < FARTHEST_STEPS:
        twin.step(keys)
        way.append((twin.player.x, twin.player.y))
    return way


def jump_ahead(world: World) -> list[Point]:
    """The way of a full jump, or of the flight in progress, with the keys held as they are."""
    twin, way = world.copy(), list[Point]()
    player = twin.player
    keys = player.held._replace(restart=False)
    if player.on_ground:
        player.held, keys = keys._replace(jump=False), keys._replace(jump=True, down=False)
    while len(way) < FARTHEST_STEPS and not (player.dead or world.rules.world.top_down):
        twin.step(keys)
        way.append((player.x, player.y))
        if player.on_ground:
            break
    return way
