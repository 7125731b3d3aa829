"""Other games' words. A plural counts too, and so do two words for one, as in "jump through"."""

from game.maps.roles import SCENERY

DOOR = "doorway"  # no kind: a door becomes the start, the exit, a teleport or scenery
LEDGE = "ledge"  # no kind: a thin box can be jumped through, and a thick one is ground
MOVER, TELEPORT = "platform", "teleport"
ENEMIES = "walker", "flyer"

# Where a name has words of two rows, the earlier row wins.
KIND_WORDS = {
    SCENERY: (
        "background back bg backdrop decor decoration decorative deco detail foreground fore fg "
        "front overlay parallax shadow lighting path waypoint camera sign sound music switch "
        "constraint"
    ),
    "breakable": "breakable destructible destructable destroyable smashable",
    "crumble": "crumble crumbling fallingplatform fallingblock collapsing",
    MOVER: "movingplatform movingblock movingfloor moveplatform mover elevator lift",
    "one_way": (
        "oneway jumpthrough jumpthru passthrough dropthrough semisolid semicollidable toponly"
    ),
    "ladder": "ladder climbable climb vine rope",
    "checkpoint": "checkpoint respawn savepoint",
    "spring": "spring bounce bouncy bouncer trampoline jumppad springboard",
    "flyer": "flyer flying fly bat bird bee wasp eagle ghost",
    "walker": (
        "enemy monster mob foe baddie slime goomba koopa turtle zombie skeleton snail "
        "crab spider snake rat frog goblin orc opossum"
    ),
    "hazard": (
        "hazard danger dangerous spike lava saw kill killer death dead deadly die "
        "damage hurt harmful lethal trap acid poison thorn fire"
    ),
    "water": "water swim swimmable",
    "ring": (
        "ring coin gem jewel diamond crystal fruit cherry apple star treasure gold money "
        "pickup collectible collectable item loot powerup potion heart key"
    ),
    "goal": "goal exit finish end win victory nextlevel",
    DOOR: "door portal gateway flag flagpole warp teleporter transition levelentity trophy",
    "spawn": "player hero start begin entrance entry spawn",
    LEDGE: "platform ledge",
    "solid": (
        "solid collision collider collide collidable colision blocked ground floor "
        "wall terrain block brick pipe obstacle slope ramp"
    ),
}

# The words for solid that speak of collision itself, and not of what the art shows.
COLLISION_WORDS = "solid collision collider collide collidable colision blocked blocking"
NEGATIONS = "no non not"
ANSWERS = {"yes": True, "no": False}
SLOPE_WORDS = "slope ramp"
# What is never the ground, unless nothing else will do.
DISTANT_WORDS = "background back bg backdrop parallax sky cloud shadow lighting"
ORNAMENT_WORDS = (
    "decor decoration decorative deco detail overlay above overhead prop tree plant bush"
)
# A tile layer with one of these holds marks for the other game's code, and is no art.
MARKER_WORDS = "constraint marker trigger waypoint"
# A name with one of these and a word for the goal stands for both ends of the level.
WAY_IN_WORDS = "start begin entrance entry"
# A door with one of these is where the player comes in.
FRONT_DOOR_WORDS = "main start entrance entry in"
# A door's property with one of these may point at another object.
DESTINATION_WORDS = "to destination dest target link teleport exit"
OTHER_MAP_WORDS = "level map room scene"
MAP_SUFFIXES = ".tmx", ".tmj", ".json"
PATH_WORDS = "path route track"
# These say nothing, but are found glued to words that do: "bouncepad", "killzone".
FILLER_WORDS = "pad zone area layer tile object entity point box level map main spawner"

# For a map that is judged by the names of its layers alone.
GROUND_SHAPE_WORDS = "solid collision collider"
GROUND_TILE_WORDS = f"{GROUND_SHAPE_WORDS} ground floor wall platform terrain block"

# A tile's floor at its left and right edges: the two properties, and whether they count upwards.
SLOPE_PROPERTIES = (
    ("lefttop", "righttop", True),
    ("leftheight", "rightheight", True),
    ("slopetopleft", "slopetopright", False),
)
