"""How each kind of entity looks: one function for each, in the table at the end."""

from collections.abc import Callable
from typing import Any

from game.sim.entities.blocks import Platform
from game.sim.entities.enemies import Cannon, Walker
from game.sim.entities.entity import Entity
from game.sim.entities.springs import Booster, Spring
from game.sim.motion import lengthdir_x, lengthdir_y
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box
from game.view import sprites
from game.view.brush import NOMINAL, Brush

BOUNCE_STEPS, RECOIL_STEPS, FADING_STEPS = 3, 7, 60


def _eighth(direction: float) -> int:
    return round(direction / 45) % 8 * 45


def draw_shots(brush: Brush, cannon: Cannon) -> None:
    stage = brush.world.stage
    for age in cannon.shot_ages(stage, brush.world.steps):
        centre = cannon.shot_at(stage, age).centre
        if not cannon.box.padded(-1, -1).overlaps(Box(*centre, *centre)):  # out of the barrel
            brush.sprite("shot", centre, age // 4)


def draw_loose_rings(brush: Brush) -> None:
    rules = brush.world.stage.config.rings
    for motion, age in brush.world.loose_rings:
        if age < rules.life_steps - FADING_STEPS or age // 4 % 2:
            brush.sprite("ring", (motion.x, motion.y - rules.size / 2), age // 2)


def _ring(brush: Brush, ring: Entity, box: Box) -> None:
    """Each is a little behind its neighbour, so that a turn ripples along a row."""
    behind = int(box.left / brush.scale // 48)
    brush.sprite("ring", box.centre, brush.world.steps // 5 - behind, box)


def _goal(brush: Brush, goal: Entity, box: Box) -> None:
    brush.sprite("goal", box.feet, brush.world.steps // 6)


def _checkpoint(brush: Brush, flag: Entity, box: Box) -> None:
    name = "checkpoint_lit" if flag.id in brush.world.passed else "checkpoint"
    brush.sprite(name, box.feet, brush.world.steps // 5)


def _sign(brush: Brush, board: Entity, box: Box) -> None:
    brush.sprite("sign", box.feet)


def _spring(brush: Brush, spring: Spring, box: Box) -> None:
    """Its foot is against the side of the box that it points away from."""
    facing, half = _eighth(spring.direction), NOMINAL / 2 * brush.scale
    x = box.centre[0] - sign(lengthdir_x(1, facing)) * (box.width / 2 - half)
    y = box.centre[1] - sign(lengthdir_y(1, facing)) * (box.height / 2 - half)
    name, frame = f"spring_{facing}", 0
    if spring.id in brush.sprung_at:
        frame = 1 + (brush.world.steps - brush.sprung_at[spring.id] + 1) // BOUNCE_STEPS
    brush.sprite(name, (x, y), frame if 0 < frame < sprites.strips()[name].frames else 0)


def _booster(brush: Brush, booster: Booster, box: Box) -> None:
    facing = _eighth(booster.direction)
    y = box.centre[1] if facing % 180 else box.bottom - NOMINAL / 2 * brush.scale
    brush.sprite(f"booster_{facing}", (box.centre[0], y), brush.world.steps // 4)


def _platform(brush: Brush, platform: Platform, box: Box) -> None:
    if platform.round_length and not brush.world.stage.config.world.top_down:
        inset = min(box.width / 4, 26 * brush.scale)
        for x in (box.left + inset, box.right - inset):
            brush.sprite("platform_jet", (x, box.bottom), brush.world.steps // 4)
    brush.fill(platform, box)


def _walker(brush: Brush, walker: Walker, box: Box) -> None:
    paces = int(brush.world.steps * min(0.5, walker.speed / brush.scale / 7))
    brush.sprite("walker", box.feet, paces, box, mirrored=brush.heading(walker) < 0)


def _cannon(brush: Brush, cannon: Cannon, box: Box) -> None:
    ages = cannon.shot_ages(brush.world.stage, brush.world.steps)
    name = "cannon_recoil" if ages and ages[0] < RECOIL_STEPS else "cannon"
    aim = round(cannon.direction / 360 * sprites.strips()[name].frames)
    brush.sprite(name, box.centre, aim, box)


# Back to front.
LOOKS: dict[str, Callable[[Brush, Any, Box], None]] = {
    "zone": Brush.fill,
    "sign": _sign,
    "goal": _goal,
    "checkpoint": _checkpoint,
    "breakable": Brush.fill,
    "platform": _platform,
    "booster": _booster,
    "spring": _spring,
    "ring": _ring,
    "cannon": _cannon,
    "walker": _walker,
}
DEPTH = {kind: depth for depth, kind in enumerate(LOOKS)}
