"""Down and jump drops through a one-way floor."""

from game.api import Ability, MoveAccess, ability, quantize

DROP = 0.01  # px: once the feet are below a one-way floor at all, it lets them through
PENDING = "pending"  # its state from a down that came late until the landing


@ability
class DropThrough(Ability):
    """Its state is the step of a jump from a plank, while a late down may still mean a drop."""

    hint = "Drop: {down} and {jump}, on a plank"
    events = ("drop",)
    order = -10

    def jump(self, world: MoveAccess) -> bool:
        player, forgiven = world.player, self.rules.dive.drop_steps
        is_pending = forgiven and self._follow_up(world, forgiven)
        if not (player.on_ground and (is_pending or (world.keys.jump and not player.held.jump))):
            return False
        wants_drop = is_pending or world.keys.down
        if not (wants_drop or forgiven) or world.probe(0, 1, DROP + 1e-6, planks=False):
            return False
        # A runner who lets go of a slide to jump is often a moment late with that key.
        if forgiven and not is_pending and abs(player.vx) > self.rules.run.walk_speed:
            if player.pose == "slide" or not wants_drop:
                return False
        elif not wants_drop:
            player.set_state(self, world.steps)
            return False
        player.y = quantize(player.y + DROP)
        # A sinking platform must neither be left above the player, nor catch them again.
        player.take_off(max(player.carried[1], 0.0))
        player.dropped_through = player.platform
        world.emit("drop")
        return True

    def _follow_up(self, world: MoveAccess, forgiven: int) -> bool:
        """True on landing again, after a jump that was meant as a drop."""
        player, state = world.player, world.player.state(self)
        if state is None:
            return False
        if state != PENDING and world.keys.down and not player.on_ground:
            player.set_state(self, PENDING)
        elif not player.in_air or (state != PENDING and world.steps - state >= forgiven):
            player.set_state(self, None)
        return state == PENDING and player.on_ground
