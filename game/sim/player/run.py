"""The run: how left and right change vx."""

from game.config.schema import Config, Run
from game.sim.events import Event
from game.sim.keys import Input
from game.sim.physics.exact import length_of, quantize, sign
from game.sim.player.state import Player


def steer(player: Player, keys: Input, tuning: Run) -> None:
    """Decide between left and right, which may both be held."""
    before = player.held
    if not (keys.left and keys.right) or tuning.model == "constant":
        player.steering = keys.right - keys.left
    elif not (before.left and before.right):
        first = before.right - before.left
        player.steering = first if tuning.both_keys == "first" else -first


def run(player: Player, keys: Input, config: Config, events: list[Event]) -> None:
    tuning, way, speed = config.run, player.steering, abs(player.vx)
    limit = min(tuning.walk_speed, tuning.top_speed) if keys.walk else tuning.top_speed
    was_skidding, player.skidding = player.skidding, False
    skid_from, player.skid_from = player.skid_from, 0.0
    if tuning.model == "constant":
        player.vx = _constant(player.vx, way, limit, tuning)
    else:
        control = 1.0 if player.on_ground else config.air.control
        heading = sign(player.vx) or way
        if way == 0:  # coast
            new_speed = max(speed - tuning.deceleration * control, 0.0)
        elif way != heading:  # brake
            new_speed = max(speed - (tuning.deceleration + tuning.brake) * control, 0.0)
            player.skidding = player.on_ground and new_speed > 0
            if player.on_ground or (skid_from and player.coyote_steps_left):
                player.skid_from = skid_from or player.vx
        elif speed > limit:  # ease back to the limit
            new_speed = max(speed - tuning.deceleration * control, limit)
        elif speed < tuning.fast_threshold:  # the first stage
            new_speed = min(speed + tuning.acceleration * control, limit)
        else:  # the second stage
            new_speed = min(speed + tuning.fast_acceleration * control, limit)
        if player.slope and player.on_ground and new_speed > tuning.walk_speed:
            sine = player.slope / length_of(1, player.slope)
            new_speed = max(new_speed + tuning.slope_pull * sine * heading, tuning.walk_speed)
        player.vx = quantize(new_speed * heading)
    if way and way * player.vx >= 0:
        player.facing = way
    if player.skidding and not was_skidding:
        events.append(Event("skid"))
    if speed < tuning.fast_threshold <= abs(player.vx) and not player.against_wall:
        events.append(Event("sprint"))


def _constant(velocity: float, way: int, limit: float, tuning: Run) -> float:
    """At speed at once. Only what a spring adds beyond top speed has to wear off."""
    if abs(velocity) - tuning.deceleration > tuning.top_speed:
        return quantize(velocity - sign(velocity) * tuning.deceleration)
    return quantize(way * limit)
