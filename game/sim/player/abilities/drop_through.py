"""Down and jump drops through a one-way floor."""

from game.sim.physics.exact import EPSILON, quantize
from game.sim.physics.hull import cast
from game.sim.player.ability import Ability, MoveAccess, ability

DROP = 0.01  # px: once the feet are below a one-way floor at all, it lets them through


@ability
class DropThrough(Ability):
    events = ("drop",)
    order = -10

    def jump(self, world: MoveAccess) -> bool:
        player = world.player
        if not (world.keys.down and player.on_ground and world.pressed("jump")):
            return False
        solid = (hull for hull in world.walls().hulls if not hull.one_way)
        if cast(solid, player.x, player.y, 0, 1, DROP + EPSILON):
            return False
        player.y = quantize(player.y + DROP)
        # A sinking platform must neither be left above the player, nor catch them again.
        player.take_off(max(player.carried[1], 0.0))
        player.dropped_through = player.platform
        world.emit("drop")
        return True
