"""The dust, sparks and jolts of running, jumping and getting hurt."""

from collections.abc import Sequence

from game.sim.physics.geometry import Box, Point
from game.sim.scatter import CAUGHT
from game.sim.world import World
from game.view.effects import Effects

SHAKES = {"hurt": 8, "die": 10}  # screen pixels
FLASHES = {"hurt": "red", "die": "white"}


def show_player(effects: Effects, world: World, events: Sequence[str], sink: float) -> None:
    """`sink` is how far below the body the hero's feet are drawn."""
    feet = world.player.x, world.player.y + sink
    for event in events:
        _from_event(effects, event, world, feet)
        effects.jolt(SHAKES.get(event, 0))
        if event in FLASHES:
            effects.flash(FLASHES[event])
    _from_running(effects, world, feet)


def _from_event(effects: Effects, event: str, world: World, feet: Point) -> None:
    player, body = world.player, world.rules.body
    chest = feet[0], feet[1] - body.height / 2
    vx, vy = (each / effects.scale for each in world.impact_velocity)
    if event in ("jump", "land"):
        puff = "dust" if event == "land" and vy > 9 else "dust_small"
        for push in (-3, -1.5, 1.5, 3):
            effects.add(puff, feet, 18, (push + vx / 3, -0.6), spread=0.4, drag=0.88)
    elif event == "bump" and abs(vx) > 4 and not player.vx:
        wall = chest[0] + (body.width if vx > 0 else -body.width) / 2, chest[1]
        effects.add("dust_small", wall, 18, spread=3, count=5, drag=0.88)
        if abs(world.impact_velocity[0]) >= world.rules.run.fast_threshold:
            effects.add("impact", wall, 12)
    elif event == "sprint" and vx:
        effects.add(
            "shock_wave", world.player_box.centre, 15, (player.vx / effects.scale * 0.55, 0)
        )
    elif event in ("hurt", "die"):
        effects.add("impact", chest, 15)
    elif event == CAUGHT and not any(each == CAUGHT and each.entity for each in world.events):
        effects.add("sparkle", chest, 18, (0, -1), spread=1)  # a scattered one, caught again


def _from_running(effects: Effects, world: World, feet: Point) -> None:
    player, rules = world.player, world.rules
    vx = player.vx / effects.scale
    if player.skidding:
        at = feet[0], feet[1] - 4 * effects.scale
        puff = "dust" if abs(vx) > 4 else "dust_small"
        count = 2 if abs(vx) > 12 else 1
        effects.add(puff, at, 24, (vx * 0.3, -1.5), spread=1.3, count=count, drag=0.92)
        if abs(player.vx) >= rules.run.fast_threshold and world.steps % 2:
            effects.add("sparkle", at, 9, (vx * 0.8, -2.5), spread=2)
    elif vx and abs(player.vx) >= rules.run.fast_threshold and not player.angle:
        behind = player.x - player.vx / abs(vx) * 64
        lane = Box(behind, feet[1] - rules.body.height * 1.2, behind, feet[1] - 4 * effects.scale)
        along_slope = player.slope * player.vx if player.on_ground else 0.0
        vy = (player.vy + along_slope) / effects.scale
        if world.steps % 2 or abs(player.vx) >= rules.run.top_speed:
            effects.add(
                "trail", effects.somewhere_in(lane), 12, (vx * 0.6, vy * 0.6), mirrored=vx < 0
            )
        if player.on_ground and world.steps % 4 == 0:
            effects.add("dust_small", feet, 16, (vx * 0.3, -0.8), spread=0.4, drag=0.92)
