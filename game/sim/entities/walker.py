"""The plain enemy."""

from game.sim.entities.entity import KnownAs, entity_kind
from game.sim.entities.patroller import Patroller


@entity_kind
class Walker(Patroller):
    """Walks to and fro, turning at walls and ledges. A stomp or the second stage beats it."""

    found_by_name = True
    always_hashed = ("speed", "direction", "range")
    known_as = KnownAs(
        90,
        (
            "enemy monster mob foe baddie slime goomba koopa turtle zombie skeleton snail "
            "crab spider snake rat frog goblin orc opossum"
        ),
    )
