"""A jump that a hill would cut short.

A slope adds its rise to a jump only up to `air.max_launch_speed`, so at speed a steep hill rises
faster than the jumper. When it catches up with a fresh jump, the jump goes on as a hop relative
to the hill. The extra lift ends with the hill, so the crest throws nobody any higher for it.
"""

from game.config.schema import TILE
from game.sim.physics.collision import floor_ahead
from game.sim.physics.exact import sign
from game.sim.physics.hull import cast
from game.sim.player.ability import MoveAccess

SIGHT = 8 * TILE  # px at scale 1: a hill that is farther below than this has been left behind


def hill_lift(world: MoveAccess) -> float:
    """How much faster the hill beneath rises than the lift that the jump took from it."""
    player, depth = world.player, SIGHT * world.rules.scale
    vx, hulls = player.vx + player.platform_vx, world.walls(depth).hulls
    below = cast(hulls, player.x, player.y, 0, 1, depth)
    floor = floor_ahead(hulls, player.x, player.y + below.after, sign(vx)) if below else None
    climb = -floor.slope * vx if floor else 0.0
    player.hill_hopping = climb > 0
    return max(climb - player.lift, 0.0)
