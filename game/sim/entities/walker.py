"""The plain enemy."""

from game.sim.entities.entity import entity_kind
from game.sim.entities.patroller import Patroller


@entity_kind
class Walker(Patroller):
    """Walks to and fro, turning at walls and ledges. A stomp or the second stage beats it."""

    found_by_name = True
    always_hashed = ("speed", "direction", "range")
