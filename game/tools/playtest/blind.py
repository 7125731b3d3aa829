"""Dangers that come into view too late.

From all along the route, a player holds forward until something harms them. The game's own camera
says when they first saw it. It is reported if nothing that they do a quarter second later helps.
"""

import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.config.schema import STEPS_PER_SECOND, TILE
from game.sim.entities.entity import Entity
from game.sim.keys import Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import cast
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import (
    REACTION_STEPS,
    at_rest,
    braking,
    forward,
    harmed,
    harmed_by,
    has_fallen,
    name_of,
    towards,
)
from game.tools.playtest.route import Route, place_of
from game.tools.playtest.session import Session
from game.view.camera import Camera

SPACING = 30  # steps of the route between one start and the next
LONGEST_RUN = 4 * STEPS_PER_SECOND
MEMORY = 3 * STEPS_PER_SECOND  # a danger seen longer ago than this is no surprise
LONGEST_WARNING = 75  # steps: a press that is made sooner is made for another reason
CLEAR_STEPS = 30  # to be unharmed this long after the harm was due is to have avoided it
SAME_DANGER_TILES = 8
ESCAPE_EFFORT = 6_000  # steps of search


class SeenStep(NamedTuple):
    """A step of play, with what the camera showed of it."""

    world: World
    view: Box


class Start(NamedTuple):
    moments: list[SeenStep]  # the latest of the route
    camera: Camera
    way: int
    jump_steps: int  # for which jump is held at first, as the route holds it


class Danger(NamedTuple):
    name: str
    place: Point
    box: Box  # round what shows that it is there
    entity: Entity | None = None

    def shows_in(self, moment: SeenStep) -> bool:
        world, view = moment
        if self.entity:
            boxes = world.box_of(self.entity), *self.entity.hitboxes(world, view)
            return any(map(view.overlaps, boxes))
        return view.overlaps(self.box)


def blind_dangers(route: Route, session: Session) -> Iterator[Finding]:
    if route.stage.config.world.top_down:
        return
    same = SAME_DANGER_TILES * TILE * route.stage.config.scale
    reported: list[Point] = []
    for moments, camera, way, jump_steps in session.each(list(_starts(route))):
        if not _run_into_harm(moments, camera, way, jump_steps):
            continue
        danger = _danger(moments, route)
        if any(math.dist(danger.place, place) < same for place in reported):
            continue
        seen = next((n for n, each in enumerate(moments) if danger.shows_in(each)), len(moments))
        warning = len(moments) - seen
        if not seen or warning >= MEMORY:
            continue
        if warning <= REACTION_STEPS + 1 or not _can_avoid(danger, moments, seen, session):
            reported.append(danger.place)
            yield Finding("blind", *danger.place, _advice(danger, moments, seen))


def danger_avoided(route: Route, step: int) -> Box | None:
    """What would harm someone who kept to the keys that the route held before this step.

    If they would first run off an edge, it is the edge that warns them.
    """
    world, view = route.worlds[step].copy(), Camera(route.worlds[step]).area()
    keys, moments = world.player.held, [SeenStep(route.worlds[step], view)]
    while len(moments) < LONGEST_WARNING and not (world.finished or harmed(world)):
        world.step(keys)
        moments.append(SeenStep(world.copy(), view))
    if not harmed(world):
        return None
    for (before, _), (after, _) in pairwise(moments[:-1]):
        if after.player.in_air and not before.player.in_air:
            return before.player_box
    danger = _danger(moments, route)
    return world.box_of(danger.entity) if danger.entity else danger.box


def _starts(route: Route) -> Iterator[Start]:
    """Now and then where the route is on the ground, and wherever it leaves the ground."""
    camera, moments, due = Camera(route.worlds[0]), [], 0
    for step, (world, following) in enumerate(pairwise(route.worlds)):
        if world.warped:
            camera.snap(world)
        camera.follow(world)
        moments.append(SeenStep(world, camera.area()))
        if world.player.on_ground and (step >= due or not following.player.on_ground):
            due, way = step + SPACING, sign(following.player.vx) or route.heading(step)
            jump_steps = len(list(takewhile(lambda keys: keys.jump, route.keys[step:])))
            for steps in {0, jump_steps}:
                yield Start(moments[-MEMORY:], deepcopy(camera), way, steps)


def _run_into_harm(moments: list[SeenStep], camera: Camera, way: int, jump_steps: int) -> bool:
    """Holds forward, and adds the moments. True if they end in harm."""
    world = moments[-1].world.copy()
    for step in range(LONGEST_RUN):
        way = forward(world, way)
        world.step(towards(way, jump=step < jump_steps))
        if world.warped:
            camera.snap(world)
        camera.follow(world)
        moments.append(SeenStep(world.copy(), camera.area()))
        if harmed(world):
            return True
        if world.finished or (at_rest(world) and world.player.against_wall):
            break
    return False


def _danger(moments: list[SeenStep], route: Route) -> Danger:
    world = moments[-1].world
    if entity := harmed_by(world):
        return Danger(name_of(entity), place_of(world), entity.box, entity)
    if not has_fallen(world):
        return Danger("the hazard", place_of(world), _whole_hazard(world, moments[-1].view))
    lips = (_ground_below(moment.world) for moment in reversed(moments))
    lip = next(filter(None, lips), place_of(moments[0].world))
    # To someone who is not meant to drop that far, the edge of a high ledge is the pit's edge.
    stood = next((each.world for each in reversed(moments) if each.world.player.on_ground), world)
    onward = route.worlds[stood.steps :][:MEMORY]
    halfway_down = (stood.player.y + lip[1]) / 2
    if stood is not world and all(each.player.y < halfway_down for each in onward):
        lip = place_of(stood)
    return Danger("the pit", lip, Box(*lip, *lip))


def _whole_hazard(world: World, view: Box) -> Box:
    """Whoever sees the start of a bed of spikes has been warned of the rest of it."""
    shapes = world.stage.level.shapes_within(view.padded(view.width, view.height))
    boxes = [Box.around(outline) for outline, material in shapes if material == "hazard"]
    whole, tile = world.player_box, TILE * world.stage.config.scale
    for box in sorted(boxes, key=lambda box: math.dist(box.centre, place_of(world))):
        if whole.padded(tile / 2, tile / 2).overlaps(box):
            whole = whole.joined(box)
    return whole


def _ground_below(world: World) -> Point | None:
    """A pit starts at the last ground that the player stood on or flew over."""
    x, y = place_of(world)
    if world.player.on_ground:
        return x, y
    depth = max(world.stage.level.bottom_at(x, y) - y, 0)
    hit = cast(world.stage.terrain.near(x, y, depth).walls, x, y, 0, 1, depth)
    return (x, y + hit.after) if hit else None


def _can_avoid(danger: Danger, moments: list[SeenStep], seen: int, session: Session) -> bool:
    start, last = moments[seen + REACTION_STEPS].world, moments[-1].world
    way, due, tile = sign(start.player.vx), last.steps, TILE * last.stage.config.scale

    def is_clear(world: World) -> bool:
        """Whoever lands beyond a pit has avoided it. The next pit is another danger."""
        (x, y), (lip_x, lip_y) = place_of(world), danger.place
        is_over = has_fallen(last) and (x - lip_x) * way > 2 * tile and y <= lip_y
        is_late = world.steps > due + CLEAR_STEPS
        return world.finished or (world.player.on_ground and (is_over or is_late))

    reflexes: list[Callable[[World], Input]] = [
        braking,
        lambda _: towards(way, jump=True),
        lambda world: towards(way, jump=world.player.vy <= 0),  # again, on landing
    ]
    for reflex in reflexes:
        world = start.copy()
        while not harmed(world) and world.steps < due + LONGEST_RUN:
            world.step(reflex(world))
            if is_clear(world) and not harmed(world):
                return True
    return session.search([start], is_clear, ESCAPE_EFFORT, avoid=harmed) is not None


def _advice(danger: Danger, moments: list[SeenStep], seen: int) -> str:
    player = moments[min(seen, len(moments) - 2)].world.player
    speed = math.hypot(player.vx, player.vy)
    when = (
        "before it is in view" if seen >= len(moments) else "too soon after seeing it to avoid it"
    )
    stood = [place_of(moment.world) for moment in moments[:seen] if moment.world.player.on_ground]
    flying = ""
    if stood and not player.on_ground:
        flying = f" in the air from {moments[-1].world.stage.level.spell(*stood[-1])}"
    return (
        f"Someone who holds forward, at {speed:.0f} px/step{flying}, meets {danger.name} here "
        f"{when}. Move it out of that path or into sight, or slow the player first "
        "with a wall or a climb."
    )
