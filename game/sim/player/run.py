"""The run: how left and right change vx."""

from game.config.schema import Config, Run
from game.sim.events import Event
from game.sim.keys import Input
from game.sim.physics.exact import length_of, quantize, sign
from game.sim.player.state import Player


def steer(player: Player, keys: Input, rules: Run) -> None:
    """Decide between left and right, which may both be held."""
    before = player.held
    if not (keys.left and keys.right) or rules.model == "constant":
        player.steering = keys.right - keys.left
    elif not (before.left and before.right):
        first = before.right - before.left
        player.steering = first if rules.both_keys == "first" else -first


def run(player: Player, keys: Input, config: Config, events: list[Event]) -> None:
    rules, way, speed = config.run, player.steering, abs(player.vx)
    limit = min(rules.walk_speed, rules.top_speed) if keys.walk else rules.top_speed
    was_skidding, player.skidding = player.skidding, False
    skid_from, player.skid_from = player.skid_from, 0.0
    if rules.model == "constant":
        player.vx = _constant(player.vx, way, limit, rules)
    else:
        control = 1.0 if player.on_ground else config.air.control
        heading = sign(player.vx) or way
        if way == 0:
            new = max(speed - rules.deceleration * control, 0.0)
        elif way != heading:
            new = max(speed - (rules.deceleration + rules.brake) * control, 0.0)
            player.skidding = player.on_ground and new > 0
            if player.on_ground or (skid_from and player.coyote_steps_left):
                player.skid_from = skid_from or player.vx
        elif speed > limit:
            new = max(speed - rules.deceleration * control, limit)
        elif speed < rules.fast_threshold:
            new = min(speed + rules.acceleration * control, limit)
        else:
            new = min(speed + rules.fast_acceleration * control, limit)
        if player.slope and player.on_ground and new > rules.walk_speed:
            sine = player.slope / length_of(1, player.slope)
            new = max(new + rules.slope_pull * sine * heading, rules.walk_speed)
        player.vx = quantize(new * heading)
    if way and way * player.vx >= 0:
        player.facing = way
    if player.skidding and not was_skidding:
        events.append(Event("skid"))
    if speed < rules.fast_threshold <= abs(player.vx) and not player.against_wall:
        events.append(Event("sprint"))


def _constant(velocity: float, way: int, limit: float, rules: Run) -> float:
    """At speed at once. Only what a spring adds beyond top speed has to wear off."""
    if abs(velocity) - rules.deceleration > rules.top_speed:
        return quantize(velocity - sign(velocity) * rules.deceleration)
    return quantize(way * limit)
