"""The protocol of entities: what each can do, and the narrow view of the world that it gets.

An entity is frozen, and all worlds on a stage share it. What happens to it is its *state*: one
small hashable value that the world keeps, and that is None at the start.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, ClassVar, Protocol, Self, TypeVar, dataclass_transform, overload

from game.config.schema import Config
from game.config.values import Value
from game.sim.drawing import Canvas, Effects, Hud
from game.sim.entities.inspection import calls, classes_named, derived, first_arguments, overrides
from game.sim.entities.properties import PATH, Link, properties_of
from game.sim.keys import Input
from game.sim.level import EntityDef, signal_name
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, Point, encloses
from game.sim.physics.obstacles import Move, Obstacles
from game.sim.player.state import Player
from game.sim.states import Lasts

Result = TypeVar("Result")
Kind = TypeVar("Kind", bound="Entity")

KINDS: dict[str, type["Entity"]] = {}
# These become the start or fixed terrain, so they are no entities.
PLAIN_KINDS = {
    "spawn": "Where play starts.",
    "solid": "Terrain that blocks.",
    "one_way": "Terrain that blocks only from above.",
    "hazard": "Terrain that hurts, and does not block.",
}
FIRST_SPAWNED = 1 << 60  # an id that no map reaches
READERS, WRITERS = ("is_raised", "var"), ("raise_signal", "set_var")  # of signals and variables


class StageAccess(Protocol):
    """What an entity may ask of the level. None of it changes during a run."""

    config: Config

    @property
    def par(self) -> int:
        """The bronze time in steps, or 0. It is not in the level's hash, so it is only to show."""

    @property
    def signals(self) -> Sequence[str]:
        """Those that anything raises or waits for, in the map's order."""

    def entities_within(self, area: Box) -> list["Entity"]:
        """All that are placed so that they can be in the area, in the map's order."""

    def solids_within(self, area: Box) -> Iterator[Outline]:
        """The outlines of the solid terrain."""

    def raisers_of(self, signal: str) -> Sequence["Entity"]: ...

    def listeners_of(self, signal: str) -> Sequence["Entity"]: ...

    def is_awaited(self, signal: str) -> bool:
        """Whether any entity or ability reads it."""

    def highest_level(self, signal: str) -> float:
        """That the level can give it. Infinite if that cannot be told."""

    def variable_lasts(self, name: str) -> Lasts: ...

    def obstacles(self, width: float, height: float, area: Box) -> Obstacles:
        """What stops a body of this size in the area: terrain, and blocks that stay put."""

    def carrier_of(self, entity: "Entity") -> "Entity | None":
        """The moving block that a `Patroller` was placed above."""

    def cached(self, entity: "Entity", work_out: Callable[["StageAccess"], Result]) -> Result:
        """One costly result for each entity, such as a patrol, worked out when first needed."""

    def room_near(self, x: float, y: float) -> Point | None:
        """The nearest place, less than a tile away, where the player's body fits."""

    def is_safe_start(self, x: float, y: float) -> bool:
        """Whether a player who is put here comes to stand, unhurt by the terrain."""

    def attacks(self) -> set[str]:
        """Those that the player can make anywhere in the level."""

    def top_speed(self) -> float:
        """The most that running, any ability or any entity of the level gives."""


class WorldAccess(Protocol):
    """What an entity may see of the world, and do to it."""

    player: Player
    keys: Input  # in this step; `player.held` has the last step's
    rules: Config  # the constants, as power-ups and the zones round the player have changed them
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
    def events(self) -> Sequence[str]:
        """This step's, so far."""

    @property
    def finished(self) -> bool: ...

    @property
    def clock(self) -> int:
        """The run's time in steps, which stops at the goal."""

    def emit(self, name: str, source: object = None) -> None:
        """Add an event to this step's. A sound of that name plays."""

    def random(self, asker: object) -> float:
        """From 0 up to 1. It follows from the world, so it replays."""

    # Entities.

    def state(self, entity: "Entity") -> Any: ...

    def set_state(self, entity: "Entity", state: Hashable) -> None: ...

    def spawn(self, kind: type[Kind], x: float, y: float, **properties: Any) -> Kind:
        """With its feet there. It lasts until it is removed, leaves the map or the player dies."""

    def remove(self, entity: "Entity", lasts: Lasts | None = None) -> None:
        """It is collected, beaten or broken: it no longer acts, blocks or shows."""

    def is_removed(self, entity: "Entity") -> bool: ...

    def move(self, entity: "Entity", dx: float, dy: float, planks: bool = True) -> Move:
        """Along x and then y, stopped by whatever blocks. One-way floors count with `planks`."""

    def box_of(self, entity: "Entity") -> Box: ...

    @overload
    def overlapping(self, box: Box) -> list["Entity"]: ...

    @overload
    def overlapping(self, box: Box, kind: type[Kind]) -> list[Kind]:
        """The entities that are there now: placed ones in the map's order, then spawned ones."""

    def is_blocked(self, box: Box, but: "Entity | None" = None, planks: bool = True) -> bool:
        """Whether terrain or a block is inside it. One-way floors count with `planks`."""

    def damage(self, entity: "Entity", amount: int = 1) -> bool:
        """False if that means nothing to it. See `Entity.take_damage`."""

    def damage_taken(self, entity: "Entity") -> int: ...

    def set_damage_taken(self, entity: "Entity", amount: int) -> None: ...

    # Variables and signals.

    def var(self, name: str) -> int: ...

    def set_var(self, name: str, value: int) -> None: ...

    def is_raised(self, signal: str, count: int = 1) -> bool:
        """Whether its variable, plus the keys and switches that raise it, come to `count`."""

    def raise_signal(self, signal: str) -> None:
        """Set its variable to at least 1."""

    # The player.

    @property
    def player_box(self) -> Box: ...

    @property
    def respawn_point(self) -> Point: ...

    def pressed(self, action: str) -> bool:
        """Whether its key went down in this step."""

    def can_interact(self, entity: "Entity") -> bool:
        """Whether the player is at it, slow and on the ground."""

    def interacts(self, entity: "Entity") -> bool:
        """Whether such a player has pressed up. That press then does nothing else."""

    def say(self, text: str, speaker: "Entity | None" = None) -> None:
        """In pages where it has blank lines. With a speaker, each page waits for up."""

    def show_pose(self, tag: str, steps: int = 12) -> None:
        """The hero shows this tag of his sprite for a while. It changes nothing else."""

    def just_touched(self, entity: "Entity") -> bool:
        """True unless the player was touching it in the step before."""

    def count_as_touched(self, entity: "Entity") -> None:
        """So that `just_touched` is false until the player has left it."""

    def overlaps_player(self, entity: "Entity") -> bool:
        """Whether the body is inside its outline, where it was placed. Touching does not count."""

    def hurt(self, by: "Entity | None", box: Box) -> bool:
        """Take a heart or the rings, or kill for want of them. False while the player is safe."""

    def kill(self, by: "Entity | None" = None) -> None: ...

    def put_player(self, x: float, y: float) -> None:
        """Move the player to a free place, without touching anything on the way."""

    def grant(self, constants: Mapping[str, Value], keep: bool = False) -> None:
        """Override constants for the rest of the run; with `keep`, of the game."""

    def save_progress(self, at: "Entity") -> bool:
        """After a death, play resumes there, with what lasts. False if that was so already."""

    def finish(self) -> None: ...


@dataclass_transform(eq_default=False, kw_only_default=True)
class _FrozenFields:
    """Makes each subclass a frozen dataclass, so that a kind only lists its fields."""

    kind: ClassVar[str]  # its class in Tiled

    def __init_subclass__(cls) -> None:
        cls.kind = snake_case(cls.__name__)
        dataclass(frozen=True, eq=False, kw_only=True)(cls)


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower()


class Entity(_FrozenFields):
    """A kind overrides what it needs. Each field that it adds is a property to set in Tiled.

    A property's default is part of the map format, since Tiled leaves it out. Never change one.
    """

    _is_protocol_root = True

    id: int
    box: Box  # its bounding box, where it was placed
    outline: Outline
    path: Outline  # its own line, or the points of the object that it links to
    settings: Mapping[str, Value]  # its properties, as they were given

    events: ClassVar[tuple[str, ...]] = ()  # the names of those that it emits
    point_size: ClassVar[Point] = (32, 32)  # of one that is spawned, or placed as a point
    cosmetic: ClassVar[tuple[str, ...]] = ()  # properties that change no run, so are not hashed
    link: ClassVar[Link | None] = None
    lasts: ClassVar[Lasts] = "life"  # its state, place and damage
    update_every = 1  # steps, from the first, for one that was placed
    blocks = False  # it can be a wall or a floor, shaped as the convex hull of its outline
    one_way = False  # with `blocks`: only from above
    belt_speed = 0.0  # with `blocks`: its top carries a rider along x
    prize = False  # it is counted at the goal, if it has been removed
    opens_way = True  # a change in it may, so a search tells such worlds apart
    sets_rules = False  # its properties are constants: a zone's, unless it has a `touch`
    holds_camera = False  # the view stays inside it while the player does
    affords = ""  # "climb", "swim" or "ride": the physics that apply at it

    # What the rest of Skid needs to know of a kind that it has never heard of.
    harmful = derived(lambda cls: calls(cls, "hurt", "kill"))
    respawns = derived(lambda cls: calls(cls, "save_progress"))
    finishes = derived(lambda cls: any(calls(each, "finish") for each in with_offspring(cls)))
    has_own_place = derived(
        lambda cls: overrides(cls, Entity, "box_at") or overrides(cls, Entity, "where")
    )
    follows_clock = derived(
        lambda cls: overrides(cls, Entity, "box_at") and not overrides(cls, Entity, "where")
    )
    # One that calls `world.move` and gives no `reach` acts whenever the player is near it.
    roams = derived(lambda cls: calls(cls, "move") and not overrides(cls, Entity, "reach"))
    moves = derived(lambda cls: bool(cls.has_own_place or calls(cls, "move")))
    fixed = derived(lambda cls: not (cls.blocks and (cls.has_own_place or calls(cls, "move"))))
    # Worth a detour, so `playtest` looks for a route to it.
    pickup = derived(lambda cls: bool(cls.prize or _is_key(cls)))
    is_raiser = derived(lambda cls: overrides(cls, Entity, "is_raising"))
    uses_signals = derived(lambda cls: bool(cls.is_raiser or calls(cls, *READERS, *WRITERS)))
    is_line = derived(lambda cls: cls.affords == "ride")  # a polyline, which becomes its `path`
    may_be_buried = derived(  # it is of use even if it starts inside terrain
        lambda cls: bool(cls.is_line or cls.sets_rules or cls.holds_camera or cls.link is PATH)
    )
    merges = derived(lambda cls: cls.affords in ("climb", "swim"))  # painted cells join into boxes

    @classmethod
    def of(cls, placed: EntityDef, scale: float, **in_map_pixels: Any) -> Self:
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
            **values | in_map_pixels,
        )

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        width, height = cls.point_size
        return Box.standing(x, y, width * scale, height * scale)

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """For a kind with a name that maps use for other things too: whether this is one.

        If not, the object means what it would with no such kind. The docstring says what it lacks.
        """
        return True

    @cached_property
    def body_size(self) -> Point:
        return quantize(self.box.width), quantize(self.box.height)

    # What it does.

    def update(self, world: WorldAccess) -> None:
        """Called at the start of each step in which the player's body is within its `reach`."""

    def touch(self, world: WorldAccess, box: Box) -> bool | None:
        """The body has met this hitbox. True turns the player back: their path ends here."""

    def take_damage(self, world: WorldAccess, amount: int) -> bool | None:
        """Its answer to `world.damage`. Return False if that means nothing to it."""
        return False

    def heard_out(self, world: WorldAccess) -> None:
        """The player has read the last page of what it said."""

    # Where it is, if it is not moved by `world.move`.

    def reach(self, config: Config) -> Box:
        """The bounding box of every place where it can ever be, or be set off from."""
        return self.box

    def box_at(self, stage: StageAccess, step: int) -> Box:
        """For a kind whose place is a function of the step count, and so needs no state."""
        return self.box

    def where(self, world: WorldAccess) -> Box:
        """For a kind that keeps its place in its state."""
        return self.box_at(world.stage, world.steps)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Where it can be touched in the course of this step. Only `area` is of interest."""
        return (world.box_of(self),)

    def contains(self, x: float, y: float) -> bool:
        return encloses(self.outline, x, y)

    # For a kind with `blocks`.

    def is_solid(self, world: WorldAccess) -> bool:
        return True

    def gives_way(self, world: WorldAccess, speed: float) -> bool:
        """Whether the player passes through, on running, rising or falling into it."""
        return False

    def stand(self, world: WorldAccess) -> None:
        """The player stood on it in this step."""

    def hit(self, world: WorldAccess, speed: float) -> None:
        """The player ran, rose or fell into it in this step."""

    # For signals and for the solver.

    def is_raising(self, world: WorldAccess) -> bool:
        """Whether it adds 1 to the level of its `signal`. Asked only once it has changed."""
        return False

    def most_added(self) -> float:
        """The most that it can add to the level of a signal, for `check`."""
        return inf if calls(type(self), "set_var") else 1

    def progress(self, world: WorldAccess) -> Hashable:
        """What a search should know of its state, with no timers. None is as at the start."""
        return None if self.moves and not world.is_removed(self) else world.state(self)

    @cached_property
    def raises(self) -> frozenset[str]:
        """The signals and variables that it can raise."""
        names = first_arguments(self, *WRITERS)
        if self.is_raiser:
            names.add(getattr(self, "signal", ""))
        return frozenset(map(signal_name, names)) - {""}

    @cached_property
    def listens(self) -> frozenset[str]:
        """Those that it waits for. Adding to a variable is not waiting for it."""
        return frozenset(map(signal_name, first_arguments(self, *READERS))) - {""} - self.raises

    # How it looks. A game's own sprite or tile for it takes the place of `draw` alone.

    draw_order: ClassVar[int] = 75  # 0 is behind all others, and 100 in front
    fill_style: ClassVar[str] = "block"  # or "deck", "glow", "liquid" or "rail"
    sprite_points: ClassVar[int | None] = None  # degrees, if it is turned to its `direction`
    hud_name: ClassVar[str] = ""  # under which game.toml can leave out its `draw_hud`

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.plain()

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        """What shows whatever its picture is, such as its shots."""

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        """What covers the hero."""

    def sprite_tag(self, world: WorldAccess) -> str | None:
        """Which tag of its sprite to show, or None for the usual one."""
        return None if world.state(self) is None else "on"

    def is_mirrored(self, world: WorldAccess) -> bool | None:
        """Whether it faces left. With None, it faces the way that it last moved."""
        return None

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        """Make the particles for one of its events."""
        if event not in ("hurt", "die"):
            effects.add("sparkle", world.box_of(self).centre, 18, spread=3, count=4, drag=0.9)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        """Called in each step while it is in view, or anywhere if it is in the HUD."""

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        """It is given all of its kind, in view or not."""

    def verdict(self, world: WorldAccess) -> tuple[str, str] | None:
        """A line for the results, and its colour."""
        return None

    # A designer's likely mistakes. Each text says what is wrong, and what to do.

    def errors(self, stage: StageAccess) -> Iterator[str]:
        """Those that stop play."""
        return iter(())

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        return iter(())


def _is_key(cls: type[Entity]) -> bool:
    """It raises a signal, and nothing happens to it but that it is taken."""
    is_taken = calls(cls, "remove") and not calls(cls, "set_state", "move", "set_damage_taken")
    return is_taken and cls.is_raiser


def with_offspring(cls: type) -> set[type]:
    """A kind or an ability, and the kinds that it may spawn."""
    found = [cls]
    for parent in found:  # which grows
        if calls(parent, "spawn"):
            found += {each for each in classes_named(parent) if issubclass(each, Entity)} - {*found}
    return set(found)


def entity_kind(cls: type[Kind]) -> type[Kind]:
    """A class decorator: `WallSwitch` becomes the class `wall_switch` in Tiled.

    It replaces any kind of the same name.
    """
    if cls.kind in PLAIN_KINDS:
        raise ValueError(f'"{cls.kind}" is terrain or the start. Give the class another name.')
    if cls.has_own_place and not overrides(cls, Entity, "reach"):
        raise TypeError(
            f"{cls.__name__} moves, so it needs a method reach(self, config) that gives a box "
            "round every place where it can be. Outside that it is neither seen nor touched."
        )
    KINDS[cls.kind] = cls
    return cls
