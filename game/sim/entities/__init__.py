"""What a kind of object is, and what it can do. The kinds themselves are in game/content/.

The loader, `check`, the Tiled project and the docs all learn of a kind from `KINDS`.
"""

from game.sim.entities.entity import KINDS, PLAIN_KINDS

__all__ = ["KINDS", "PLAIN_KINDS"]
