"""The protocol of entities: what each can do, and the narrow view of the world that it gets.

An entity is frozen, and all worlds on a stage share it. What happens to it is its *state*: one
small hashable value that the world keeps, and that is None at the start.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self, TypeVar, dataclass_transform

from game.config.schema import Config
from game.config.values import Value
from game.sim.entities.properties import Link, properties_of
from game.sim.level import EntityDef
from game.sim.physics.geometry import Box, Outline, Point, encloses
from game.sim.physics.hull import Hull
from game.sim.player.state import Player

Result = TypeVar("Result")
WallsNear = Callable[[float, float, float], list[Hull]]  # within a reach of x and y

KINDS: dict[str, type["Entity"]] = {}
# These become the start or fixed terrain, so they are no entities.
PLAIN_KINDS = {
    "spawn": "Where play starts.",
    "solid": "Terrain that blocks.",
    "one_way": "Terrain that blocks only from above.",
    "hazard": "Terrain that hurts, and does not block.",
}


class StageAccess(Protocol):
    """What an entity may ask of the level. None of it changes during a run."""

    config: Config

    def entities_within(self, area: Box) -> list["Entity"]:
        """All that can ever be in the area, in the map's order."""

    def raisers_of(self, signal: str) -> Sequence["Entity"]: ...

    def listeners_of(self, signal: str) -> Sequence["Entity"]: ...

    def walls_for(self, width: float, height: float, area: Box) -> WallsNear:
        """What stops an enemy of this size in the area: terrain, and blocks that stay put."""

    def cached(self, entity: "Entity", work_out: Callable[["StageAccess"], Result]) -> Result:
        """One costly result for each entity, such as a patrol, worked out when first needed."""

    def room_near(self, x: float, y: float) -> Point | None:
        """The nearest place, less than a tile away, where the player's body fits."""

    def is_safe_start(self, x: float, y: float) -> bool:
        """Whether a player who is put here comes to stand, unhurt."""

    def attacks(self) -> set[str]:
        """Those that the player can make anywhere in the level."""

    def top_speed(self) -> float:
        """The most that running, any ability or any entity of the level gives."""


class WorldAccess(Protocol):
    """What an entity may see of the world, and do to it."""

    player: Player
    rules: Config  # the constants, as the zones round the player have changed them
    steps: int  # since the start
    deaths: int
    rings: int
    path: list[Point]  # of the player's feet in this step, corner by corner
    impact_velocity: Point  # the player's in this step, before any wall took it
    impact_speed: float  # the part of that which is along the ground
    fall_speed: float  # the part which is a fall

    @property
    def stage(self) -> StageAccess: ...

    @property
    def player_box(self) -> Box: ...

    @property
    def respawn_point(self) -> Point: ...

    def state(self, entity: "Entity") -> Any: ...

    def set_state(self, entity: "Entity", state: Hashable) -> None: ...

    def remove(self, entity: "Entity") -> None:
        """It is collected, beaten or broken: it no longer acts, blocks or shows."""

    def is_removed(self, entity: "Entity") -> bool: ...

    def is_raised(self, signal: str) -> bool: ...

    def emit(self, name: str, entity: "Entity | None" = None) -> None:
        """Add an event to this step's. A sound of that name plays."""

    def just_touched(self, entity: "Entity") -> bool:
        """True unless the player was touching it in the step before."""

    def count_as_touched(self, entity: "Entity") -> None:
        """So that `just_touched` is false until the player has left it."""

    def overlaps_player(self, entity: "Entity") -> bool:
        """Whether the body is inside its outline, where it was placed. Touching does not count."""

    def hurt(self, by: "Entity | None", box: Box) -> bool:
        """Scatter the rings, or kill for want of them. False while the player is safe."""

    def kill(self, by: "Entity | None" = None) -> None: ...

    def put_player(self, x: float, y: float) -> None:
        """Move the player to a free place, without touching anything on the way."""

    def save_progress(self, at: "Entity") -> bool:
        """After a death, play resumes there, with what lasts. False if that was so already."""

    def finish(self) -> None: ...


class KnownAs(NamedTuple):
    """The words from which a kind is guessed, in a map that was made for another game."""

    rank: int  # where a name has words of two kinds, the lower wins: a "coin spawner" is a coin
    words: str


class Displacement(NamedTuple):
    """Where a block has moved to, from where it was placed, and how far it came in this step."""

    x: float = 0.0
    y: float = 0.0
    dx: float = 0.0
    dy: float = 0.0
    belt: float = 0.0  # how much farther along x its top carries a rider


@dataclass_transform(eq_default=False, kw_only_default=True)
class _FrozenFields:
    """Makes each subclass a frozen dataclass, so that a kind only lists its fields."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, kw_only=True)(cls)


class Entity(_FrozenFields):
    """A kind overrides what it needs. Each field that it adds is a property to set in Tiled.

    A property's default is part of the map format, since Tiled leaves it out. Never change one.
    """

    id: int
    box: Box  # its bounding box, where it was placed
    outline: Outline
    path: Outline  # its own line, or the points of the object that it links to
    settings: Mapping[str, Value]  # its properties, as they were given

    kind: ClassVar[str]  # its class in Tiled
    events: ClassVar[tuple[str, ...]] = ()  # the names of those that it emits
    point_size: ClassVar[Point] = (32, 32)  # of one that is placed as a point
    link: ClassVar[Link | None] = None
    # What a death does to its state: "life" resets it, "checkpoint" puts it back as it was at the
    # last checkpoint, and "run" keeps it.
    lasts: ClassVar[Literal["life", "checkpoint", "run"]] = "life"

    # Traits, by which the rest of Skid deals with a kind that it has never heard of.
    blocks = False  # it can be a wall or a floor, shaped as the convex hull of its outline
    one_way = False  # with `blocks`: only from above
    fixed = True  # with `blocks`: it stays where it was placed
    moves = False  # its place or state changes as time passes
    harmful = False
    finishes = False  # it ends the run
    respawns = False  # play can resume at it
    pickup = False  # it is worth a detour, so `playtest` looks for a route to it
    prize = False  # a pickup that is counted at the goal
    is_progress = True  # its state may open a new way, so a search tells such worlds apart
    sets_rules = False  # its properties are constants, for while the body's centre is inside
    affords = ""  # the ability that can be used at it
    launch_speed = 0.0  # the most that it gives the player
    text = ""  # shown when the player is near
    # How a map is read, and checked.
    is_line = False  # it is drawn as a polyline or a polygon, which becomes its `path`
    merges = False  # any tile may have its class, and painted cells join into boxes
    cosmetic = False  # it changes no run, so is no part of the level's hash
    may_be_buried = False
    found_by_name = False  # an object with no class is of this kind if it is named so
    aliases: ClassVar[tuple[str, ...]] = ()  # other games' words for it, on tiles and layers too
    known_as: ClassVar[KnownAs | None] = None
    always_hashed: ClassVar[tuple[str, ...]] = ()  # properties; see fingerprint.py

    @classmethod
    def of(cls, placed: EntityDef, scale: float) -> Self:
        box = Box.around(placed.outline)
        if not (box.width or box.height):
            box = cls.box_for_point(*box.feet, scale)
        values: dict[str, Any] = {}
        for name, (allowed, _, default) in properties_of(cls).items():
            value = placed.properties.get(name, default)
            values[name] = float(value) * scale if allowed.scaled else value
        outline = placed.outline if len(placed.outline) > 2 else box.corners()
        return cls(
            id=placed.id,
            box=box,
            outline=outline,
            path=placed.path,
            settings=placed.properties,
            **values,
        )

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        width, height = cls.point_size
        return Box.standing(x, y, width * scale, height * scale)

    # Where it is.

    def reach(self, config: Config) -> Box:
        """The bounding box of every place where it can ever be, or be set off from."""
        return self.box

    def box_at(self, stage: StageAccess, step: int) -> Box:
        """For a kind whose place is a function of the step count, and so needs no state."""
        return self.box

    def where(self, world: WorldAccess) -> Box:
        """Where it is now. A kind that keeps its place in its state overrides this."""
        return self.box_at(world.stage, world.steps)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Where it can be touched in the course of this step. Only `area` is of interest."""
        return (self.where(world),)

    def contains(self, x: float, y: float) -> bool:
        return encloses(self.outline, x, y)

    # Whether it blocks. Only a kind with `blocks` is asked.

    def is_solid(self, world: WorldAccess) -> bool:
        return True

    def displacement(self, world: WorldAccess) -> Displacement:
        """For a block that moves or carries. It pushes and can crush the player."""
        return Displacement()

    def gives_way(self, world: WorldAccess, speed: float) -> bool:
        """Whether the player passes through, on running, rising or falling into it."""
        return False

    # What it does.

    def update(self, world: WorldAccess) -> None:
        """Called at the start of each step in which the player's body is within its `reach`."""

    def touch(self, world: WorldAccess, box: Box) -> bool | None:
        """The body has met this hitbox. True turns the player back: their path ends here."""

    def stand(self, world: WorldAccess) -> None:
        """The player stood on it in this step."""

    def hit(self, world: WorldAccess, speed: float) -> None:
        """The player ran, rose or fell into it in this step."""

    def progress(self, world: WorldAccess) -> Hashable:
        """What a search should know of its state, with no timers. None is as at the start."""
        return None if self.moves and not world.is_removed(self) else world.state(self)

    # Signals are names, which are raised while any entity raises them.

    def raises(self) -> Sequence[str]:
        """The signals that it can raise."""
        return ()

    def is_raising(self, world: WorldAccess) -> bool:
        return world.state(self) is not None

    def timer(self, world: WorldAccess) -> tuple[int, int] | None:
        """If it raises them only for a while: the steps that are left, and out of how many."""
        return None

    def listens(self) -> Sequence[str]:
        return ()

    # A designer's likely mistakes. Each text says what is wrong, and what to do.

    def errors(self, stage: StageAccess) -> Iterator[str]:
        """Those that stop play."""
        return iter(())

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        return iter(())


Kind = TypeVar("Kind", bound=type[Entity])


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower()


def entity_kind(cls: Kind) -> Kind:
    """A class decorator: `WallSwitch` becomes the class `wall_switch` in Tiled."""
    cls.kind = snake_case(cls.__name__)
    if cls.kind in KINDS or cls.kind in PLAIN_KINDS:
        raise ValueError(f'there is a kind "{cls.kind}" already. Give the class another name.')
    has_own_place = overrides(cls, Entity, "box_at") or overrides(cls, Entity, "where")
    if has_own_place and not overrides(cls, Entity, "reach"):
        raise TypeError(
            f"{cls.__name__} moves, so it needs a method reach(self, config) that gives a box "
            "round every place where it can be. Outside that it is neither seen nor touched."
        )
    KINDS[cls.kind] = cls
    return cls


def overrides(cls: type, base: type, method: str) -> bool:
    return getattr(cls, method) is not getattr(base, method)
