"""Water. The swimming itself is in player/abilities/swim.py."""

from game.sim.entities.entity import Entity, KnownAs, entity_kind


@entity_kind
class Water(Entity):
    """The player swims in it: slower, sinking, with a stroke for each jump. It may be a tile."""

    point_size = (128, 96)
    affords = "swim"
    merges = True
    known_as = KnownAs(110, "water swim swimmable")
