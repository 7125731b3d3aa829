"""Other games' words. Those for a kind of entity are its trait `known_as`."""

from game.sim.entities import KINDS
from game.sim.entities.entity import KnownAs
from game.tiled.legend import SCENERY

DOOR = "door"  # no kind: a door becomes the start, the exit, a teleport or scenery
LEDGE = "ledge"  # no kind: a thin box can be jumped through, and a thick one is ground

_PLAIN = {
    SCENERY: KnownAs(
        0,
        (
            "background back bg backdrop decor decoration decorative deco detail "
            "foreground fore fg front overlay parallax shadow lighting path waypoint "
            "camera sign sound music switch"
        ),
    ),
    "one_way": KnownAs(
        40, ("oneway jumpthrough jumpthru passthrough dropthrough semisolid semicollidable toponly")
    ),
    "hazard": KnownAs(
        100,
        (
            "hazard danger dangerous spike lava saw kill killer death dead deadly die "
            "damage hurt harmful lethal trap acid poison thorn fire"
        ),
    ),
    DOOR: KnownAs(
        140, ("door portal gateway flag flagpole warp teleporter transition levelentity trophy")
    ),
    "spawn": KnownAs(150, "player hero start begin entrance entry spawn"),
    LEDGE: KnownAs(160, "platform ledge"),
    "solid": KnownAs(
        170,
        (
            "solid collision collider collide collidable colision blocked ground floor "
            "wall terrain block brick pipe obstacle slope ramp"
        ),
    ),
}
_ALL = _PLAIN | {name: kind.known_as for name, kind in KINDS.items() if kind.known_as}
# In the order of their rank. Plurals count too, and so do two words for one, as in "jump through".
KIND_WORDS = {name: _ALL[name].words for name in sorted(_ALL, key=lambda name: _ALL[name].rank)}

# The words for solid that speak of collision itself, and not of what the art shows.
COLLISION_WORDS = "solid collision collider collide collidable colision blocked blocking"
NEGATIONS = "no non not"
SLOPE_WORDS = "slope ramp"
# What is never the ground, unless nothing else will do.
DISTANT_WORDS = "background back bg backdrop parallax sky cloud shadow lighting"
ORNAMENT_WORDS = "decor decoration decorative deco detail overlay prop tree plant bush"
# A door with one of these is where the player comes in.
FRONT_DOOR_WORDS = "main start entrance entry in"
# A door's property with one of these may point at another object.
DESTINATION_WORDS = "to destination dest target link teleport exit"
OTHER_MAP_WORDS = "level map room scene"
PATH_WORDS = "path route track"
# These say nothing, but are found glued to words that do: "bouncepad", "killzone".
FILLER_WORDS = "pad zone area layer tile object entity point box level map main spawner"

# A tile's floor at its left and right edges: the two properties, and whether they count upwards.
SLOPE_PROPERTIES = (
    ("lefttop", "righttop", True),
    ("leftheight", "rightheight", True),
    ("slopetopleft", "slopetopright", False),
)
