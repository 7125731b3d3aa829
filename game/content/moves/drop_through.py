"""Down and jump drops through a one-way floor."""

from game.api import Ability, MoveAccess, ability, quantize

DROP = 0.01  # px: once the feet are below a one-way floor at all, it lets them through


@ability
class DropThrough(Ability):
    events = ("drop",)
    order = -10

    def jump(self, world: MoveAccess) -> bool:
        player = world.player
        if not (world.keys.down and player.on_ground and world.pressed("jump")):
            return False
        if world.probe(0, 1, DROP + 1e-6, planks=False):
            return False
        player.y = quantize(player.y + DROP)
        # A sinking platform must neither be left above the player, nor catch them again.
        player.take_off(max(player.carried[1], 0.0))
        player.dropped_through = player.platform
        world.emit("drop")
        return True
