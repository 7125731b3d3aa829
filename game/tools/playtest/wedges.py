"""Places off the route where someone who holds forward ends up stuck, and has to go far back."""

import math
from collections.abc import Hashable, Iterator

from game.config.schema import STEPS_PER_SECOND, TILE
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import at_rest, forward, respawned, towards
from game.tools.playtest.route import Route, place_of
from game.tools.playtest.session import Session
from game.tools.playtest.ways import Ways
from game.tools.solve import Target, search

SPACING = 45  # steps of the route between one start and the next
LONGEST_RUN = 8 * STEPS_PER_SECOND
FAR_BACK_TILES, BEYOND_TILES = 6, 3
ON_ROUTE_TILES = 16  # the foot of a wall is on the route, if that takes off so near it
EFFORT = 6_000  # steps of search


def wedges(route: Route, session: Session) -> Iterator[Finding]:
    if route.stage.config.world.top_down:
        return
    ways, tile = Ways(route), TILE * route.stage.config.scale
    passed: set[Hashable] = set()
    judged: list[Point] = []
    for start, step in session.each(list(_starts(route))):
        stuck, way = _held_forward(start, route.heading(step), passed)
        if not stuck or any(math.dist(place_of(stuck), each) < 2 * tile for each in judged):
            continue
        judged.append(place_of(stuck))
        if _is_on_route(stuck, route, tile) or _is_locked_out(stuck):
            continue
        if _has_way_on(stuck, way, step, ways, session):
            continue
        yield Finding(
            "wedge",
            *place_of(stuck),
            f"Someone who holds {'left' if way < 0 else 'right'} from "
            f"{route.stage.level.spell(*place_of(start))} ends up stuck here, and any way on "
            f"starts by going back over {FAR_BACK_TILES} tiles. "
            "Open the way ahead with a ramp, a step or a spring, or close the way in.",
        )


def _starts(route: Route) -> Iterator[tuple[World, int]]:
    """Each with its step of the route."""
    for checkpoint in route.stage.checkpoints:
        step = route.step_at(checkpoint)
        yield respawned(route.worlds[step], checkpoint), step
    yield from ((route.worlds[step], step) for step in route.footholds[::SPACING])


def _held_forward(start: World, way: int, passed: set[Hashable]) -> tuple[World | None, int]:
    """The world once the player is stuck, if they ever are, and the way that they then hold."""
    world, own = start.copy(), set[Hashable]()
    for _ in range(LONGEST_RUN):
        way, before = forward(world, way), place_of(world)
        world.step(towards(way))
        if at_rest(world) and place_of(world) == before and world.player.against_wall:
            return world, way
        here = place_of(world)[0] // TILE, round(world.player.y), round(world.player.vx), way
        if world.finished or world.player.dead or (here in passed and here not in own):
            break  # another run has been here, at this speed
        own.add(here)
        passed.add(here)
    return None, way


def _is_on_route(world: World, route: Route, tile: float) -> bool:
    x, y = place_of(world)
    near = Box(x, y, x, y).padded(ON_ROUTE_TILES * tile, tile)
    places = (place_of(route.worlds[step]) for step in route.footholds)
    return any(near.overlaps(Box(*place, *place)) for place in places)


def _is_locked_out(world: World) -> bool:
    """A gate is meant to send the player back for its key."""
    touching = world.overlapping(world.player_box.padded(1, -1), Entity)
    return any(each.blocks and each.listens and each.is_solid(world) for each in touching)


def _has_way_on(stuck: World, way: int, step: int, ways: Ways, session: Session) -> bool:
    """To the route, or to a foothold beyond what is in the way, without going far back."""
    (x, y), tile = place_of(stuck), ways.tile
    route = ways.rejoining(step, step + 2 * LONGEST_RUN)

    def is_on(world: World) -> bool:
        is_beyond = (world.player.x - x) * way > BEYOND_TILES * tile and not world.player.in_air
        return is_beyond or route.reached(world)

    def is_far_back(world: World) -> bool:
        return (x - world.player.x) * way > FAR_BACK_TILES * tile

    ahead = x + way * 2 * BEYOND_TILES * tile, y - 2 * tile
    for places in ((Box(*ahead, *ahead),), route.places):
        budget = session.budget.part(EFFORT)
        if search([stuck], Target(is_on, places), budget, avoid=is_far_back).route is not None:
            return True
        session.check_clock()
    return False
