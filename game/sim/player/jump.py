"""The jump and its assists, and gravity."""

from game.config.schema import Air, Config
from game.sim.events import Event
from game.sim.keys import Input
from game.sim.physics.exact import quantize
from game.sim.player.state import Player

TAKEOFF_STEPS = 11  # a hill cannot end a jump from it sooner than this; see hill_hop.py


def jump(player: Player, keys: Input, config: Config, events: list[Event]) -> None:
    tuning = config.jump
    # `World.wants_jump` and `Player.can_jump` are written out here, since this runs in every step.
    pressed = keys.jump and not player.held.jump
    wanted = pressed or player.buffer_steps_left > 0
    able = player.on_ground or player.coyote_steps_left > 0
    if player.takeoff_steps_left:
        player.takeoff_steps_left -= 1
    if player.on_ground:
        player.coyote_steps_left = tuning.coyote_steps
    elif able:
        player.coyote_steps_left -= 1

    if wanted and able:
        lift = ground_lift(player, config.air) if player.on_ground else max(-player.vy, 0)
        uphill = player.on_ground and player.ramp * player.vx < 0
        player.take_off(quantize(-tuning.speed - lift))
        player.jumping, player.lift, player.buffer_steps_left = True, lift, 0
        player.takeoff_steps_left = TAKEOFF_STEPS if uphill else 0
        events.append(Event("jump"))
    elif pressed and tuning.buffer_steps:
        # One more, because the jump comes in the step after the landing.
        player.buffer_steps_left = tuning.buffer_steps + 1
    elif wanted and not pressed:
        player.buffer_steps_left -= 1

    # Variable jump height: letting go cuts the rise short.
    if player.jumping and (player.vy >= 0 or not keys.jump):
        player.jumping = False
        player.vy = quantize(max(player.vy, -tuning.cut_speed - player.lift))


def ground_lift(player: Player, air: Air) -> float:
    """The upward speed that a rising slope and a rising platform add to a jump."""
    from_slope = min(max(-player.ramp * player.vx, 0), air.max_launch_speed)
    return from_slope + max(-player.carried[1], 0)


def fall(player: Player, keys: Input, config: Config) -> None:
    air, tuning = config.air, config.jump
    vy, limit = player.vy, air.max_fall_speed
    if not player.on_ground and vy < limit:
        gravity = air.gravity * air.fall_multiplier if vy > 0.0 else air.gravity
        if tuning.hang_speed and keys.jump and abs(vy) < tuning.hang_speed:
            gravity *= tuning.hang_gravity
        player.vy = quantize(vy + gravity if vy + gravity < limit else limit)
    elif vy > limit:  # after a spring, or on entering water: ease down to it
        player.vy = quantize(max((vy + limit) / 2 - air.gravity, limit))
