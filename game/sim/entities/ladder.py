"""A ladder. The climbing itself is in player/abilities/climb.py."""

from game.sim.entities.entity import Entity, KnownAs, entity_kind


@entity_kind
class Ladder(Entity):
    """Up or down takes hold of it, and climbs. Its top is a one-way floor. It may be a tile."""

    point_size = (32, 128)
    affords = "climb"
    blocks = one_way = merges = True
    known_as = KnownAs(50, "ladder climbable climb vine rope")
