"""The classes of object that a designer can place. The loader, `check`, the Tiled project and
the docs all learn of a class from the table here.
"""

from game.sim.entities.blocks import Breakable, Platform
from game.sim.entities.enemies import Cannon, Walker
from game.sim.entities.entity import Entity
from game.sim.entities.markers import Checkpoint, Goal, Ring, Sign, Zone
from game.sim.entities.springs import Booster, Spring

KINDS: dict[str, type[Entity]] = {
    "goal": Goal,
    "checkpoint": Checkpoint,
    "ring": Ring,
    "sign": Sign,
    "spring": Spring,
    "booster": Booster,
    "platform": Platform,
    "breakable": Breakable,
    "walker": Walker,
    "cannon": Cannon,
    "zone": Zone,
}

# These become the start or fixed terrain, so they have no life of their own.
PLAIN_KINDS = {
    "spawn": "Where play starts.",
    "solid": "Terrain that blocks.",
    "one_way": "Terrain that blocks only from above.",
    "hazard": "Terrain that hurts, and does not block.",
}
