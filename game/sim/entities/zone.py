"""A region with constants of its own, such as ice or low gravity."""

from game.sim.entities.entity import Entity, entity_kind


@entity_kind
class Zone(Entity):
    """While the body's centre is inside, its properties override the keys of movement."""

    sets_rules = may_be_buried = found_by_name = True
