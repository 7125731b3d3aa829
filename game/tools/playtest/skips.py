"""Keys and power-ups without which the goal can be reached."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from game.sim.entities.entity import Entity
from game.sim.entities.inspection import calls
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import name_of
from game.tools.playtest.route import Route, place_of
from game.tools.playtest.session import Session
from game.tools.solve import finish, search

EFFORT, PATIENCE = 40_000, 8_000  # steps of search, and of those with nothing new


def skips(route: Route, session: Session) -> Iterator[Finding]:
    """Each is taken out of the level, with any that do the same, and the level solved again."""
    stage = route.stage
    for alike in session.each(keys_and_powerups(stage)):
        ids = {entity.id for entity in alike}
        others = tuple(each for each in stage.level.entities if each.id not in ids)
        without = Stage(replace(stage.level, entities=others), stage.config)
        budget = session.budget.part(EFFORT + len(route.keys))
        outcome = search(
            [World(without)], finish(without), budget, patience=PATIENCE, hint=route.keys
        )
        if outcome.route is None:
            session.check_clock()
            continue
        pairs = zip(Route([World(without)], outcome.route).worlds, route.worlds, strict=False)
        parting = next((a for a, b in pairs if place_of(a) != place_of(b)), None)
        at = parting and stage.level.spell(*place_of(parting))
        how = f"a way that leaves the route at {at}" if at else "the route"
        remedy = 'set its "optional"' if _grants(alike[0]) else "take it out"
        yield Finding(
            "skip",
            *alike[0].box.feet,
            f"The goal was reached without {name_of(alike[0])}, by {how}. "
            f"Close that way, or {remedy}.",
        )


def _grants(entity: Entity) -> bool:
    return calls(type(entity), "grant")


def keys_and_powerups(stage: Stage) -> list[list[Entity]]:
    """Those that are not optional, in groups that do the same."""
    groups = defaultdict[Hashable, list[Entity]](list)
    for entity in stage.entities.values():
        if getattr(entity, "optional", False):
            continue
        if _grants(entity):
            groups[entity.kind, *sorted(entity.settings.items())].append(entity)
        elif entity.pickup and entity.is_raiser:
            groups[entity.raises].append(entity)
    return list(groups.values())
