"""What a hit and a death do to the player."""

from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box
from game.sim.player.ability import Abilities, MoveAccess
from game.sim.player.state import Player


def knock_back(world: MoveAccess, abilities: Abilities, source: Box) -> None:
    player, tuning = world.player, world.rules.hurt
    # Back the way they came; or, for a player who was still, away from what hit them.
    away = -sign(world.impact_velocity[0]) or sign(world.path[0][0] - source.centre[0])
    player.vx, player.platform_vx = (away or -player.facing) * tuning.knockback_speed, 0.0
    if not (abilities.knock_back and abilities.knock_back(world)):
        player.take_off(0.0 - tuning.knockback_rise)  # a plain minus could give -0.0
    player.stun_steps_left, player.safe_steps_left = tuning.stun_steps, tuning.safe_steps


def die(player: Player, respawn_steps: int) -> None:
    player.vx = player.platform_vx = 0.0
    player.take_off(0.0)
    player.respawn_steps_left, player.hearts, player.speech = respawn_steps, 0, None
