"""Carrots and keys to which no route is found."""

import math
from collections.abc import Iterator
from functools import partial

from game.sim.entities.entity import Entity
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import name_of
from game.tools.playtest.route import Route, place_of
from game.tools.playtest.session import Session
from game.tools.solve import prize, search

SPACING = 30  # steps of the route between one start and the next
NEAREST_STARTS = 12
NEARBY_EFFORT, WIDE_EFFORT = 60_000, 200_000  # steps of search
PATIENCE = 8_000  # steps of search that may pass with nothing new


def unreached_prizes(route: Route, session: Session) -> Iterator[Finding]:
    """The route may end short of the goal, or be empty."""
    starts = [world for world in route.worlds[::SPACING] if not world.finished]
    pickups = (each for each in route.stage.entities.values() if each.pickup)
    left = [each for each in pickups if not _has_taken(each, route.worlds[-1])]
    missed = [each for each in session.each(left) if not _reaches(each, starts, session)]
    for entity in missed:
        yield Finding(
            "unreached",
            *entity.box.feet,
            f"No route to {name_of(entity)} was found. Bring it nearer to a floor, or add a way "
            "there, such as a ledge, a spring or a longer run-up.",
        )


def _has_taken(entity: Entity, world: World) -> bool:
    return world.state(entity) is not None


def _reaches(entity: Entity, starts: list[World], session: Session) -> bool:
    """A way that is found joins the starts, since one key may open the way to the next prize."""
    target = prize(starts[0].stage, entity)._replace(reached=partial(_has_taken, entity))
    nearest = sorted(starts, key=lambda world: math.dist(place_of(world), entity.box.feet))
    for worlds, effort in ((nearest[:NEAREST_STARTS], NEARBY_EFFORT), (nearest, WIDE_EFFORT)):
        outcome = search(worlds, target, session.budget.part(effort), patience=PATIENCE)
        if outcome.end and outcome.route is not None:
            starts.append(outcome.end)
            return True
        session.check_clock()
    return False
