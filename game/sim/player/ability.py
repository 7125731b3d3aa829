"""The protocol of abilities: the ways of moving beyond the plain rules of step.py."""

import math
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from game.config.schema import Config, add_constant, drop_constants, section_names
from game.sim.drawing import Effects, Frame, Pose
from game.sim.entities.entity import Entity, WorldAccess, snake_case
from game.sim.entities.inspection import overrides
from game.sim.entities.properties import properties_of
from game.sim.events import Event
from game.sim.walls import Walls

ABILITIES: dict[str, type["Ability"]] = {}


class Contact(NamedTuple):
    """What the body would meet."""

    distance: float
    is_floor: bool
    is_wall: bool  # too steep to stand on, but no ceiling, and no edge of the map


class MoveAccess(WorldAccess, Protocol):
    """What an ability may see and do: all that an entity may, and this."""

    events: list[Event]
    collisions: list[str]  # "bump" and "land", which become events once the move stands

    def wants_jump(self) -> bool:
        """The key has just gone down, or did so within the jump buffer."""

    def is_about_to_land(self) -> bool:
        """So soon that a press of jump is meant for the ground, and is better left buffered."""

    def probe(self, dx: float, dy: float, distance: float, planks: bool = True) -> Contact | None:
        """What stops the body within this distance along (dx, dy), which has length 1."""

    def walls(self, reach: float = 0.0) -> Walls:
        """All that can block the body within this many px."""

    def places(self, affords: str, reach: float = 0.0) -> list[Entity]:
        """The entities that afford this ability, and may be within this many px of the body."""

    def begin_move(self, reach: float) -> Walls:
        """As `walls`, for the step's one move. The entities that it meets are told afterwards."""

    def crouch(self, height: float) -> None:
        """Make the body this low."""

    def stand_up(self) -> bool:
        """Give the body its full height, if there is room along this step's path."""


class Ability:
    """An ability overrides the methods that it needs. All worlds share it, so what it must
    remember goes in `Player.set_state`.

    Each of `run`, `jump`, `move` and `fall` is offered that rule of the step, in `order`. The
    first to return True has done it, in place of the plain rule.

    Skid's own abilities have their constants in config.toml. A game's own lists them as fields.
    """

    _is_protocol_root = True

    name: ClassVar[str]
    poses: ClassVar[tuple[str, ...]] = ()  # those that its `animate` is asked about
    events: ClassVar[tuple[str, ...]] = ()  # that it emits
    attack: ClassVar[str] = ""  # that it gives the player, for `check`
    hint: ClassVar[str] = ""  # for the pause menu, as in "Glide: hold {jump} in the air"
    order: ClassVar[int] = 0  # the lower goes first
    needs: ClassVar[str] = ""  # it is used only at entities that afford this
    exclusive: ClassVar[bool] = False  # while it is on, no other ability is

    def __init__(self, rules: Config) -> None:
        self.rules = rules
        for field, (allowed, _, _) in properties_of(type(self)).items():
            value = rules.values[f"{self.name}.{field}"]
            setattr(self, field, float(value) * rules.scale if allowed.scaled else value)

    def is_on(self) -> bool:
        """Under `self.rules`. One that is on in any zone is called throughout the level."""
        return True

    def run(self, world: MoveAccess) -> bool | None:
        """Set vx."""

    def jump(self, world: MoveAccess) -> bool | None:
        """Set vy."""

    def move(self, world: MoveAccess) -> bool | None:
        """Move the body, and add the corners of its way to `world.path`."""

    def fall(self, world: MoveAccess) -> bool | None:
        """Add gravity."""

    def end_step(self, world: MoveAccess) -> None:
        """The body has moved, and is about to touch things."""

    def knock_back(self, world: MoveAccess) -> bool | None:
        """The player is hurt, and vx points away. Set vy."""

    def place(self, world: MoveAccess) -> bool | None:
        """The body has been put down somewhere. Find what it stands on."""

    def animate(self, world: MoveAccess, pose: Pose) -> Frame | None:
        """The hero's picture during one of its `poses`. None leaves that to the plain rules."""
        return Frame(world.player.pose or "", pose.age / 4)

    def show_step(self, effects: Effects, world: MoveAccess, pose: Pose) -> None:
        """Make its particles and sounds. Called in each step."""

    def fastest(self) -> float:
        """For `check`: the most speed that it gives."""
        return 0.0

    def lowest_body(self) -> float:
        """For `check`: the lowest that it makes the body."""
        return math.inf


Hook = Callable[[MoveAccess], bool | None]


class Abilities:
    """Each method of `Ability`, as one call that offers the rule to each ability in turn.

    It is None if no ability overrides it, as most are under the plain rules.
    """

    RULES = "end_step", "fall", "jump", "knock_back", "move", "place", "run"
    __slots__ = ("all", *RULES)
    run: Hook | None
    jump: Hook | None
    move: Hook | None
    fall: Hook | None
    end_step: Hook | None
    knock_back: Hook | None
    place: Hook | None

    def __init__(self, abilities: Sequence[Ability]) -> None:
        self.all = abilities
        for name in self.RULES:
            hooks = [
                getattr(each, name) for each in abilities if overrides(type(each), Ability, name)
            ]
            setattr(self, name, _in_turn(hooks) if len(hooks) > 1 else next(iter(hooks), None))


def _in_turn(hooks: Sequence[Hook]) -> Hook:
    def until_one_takes_it(world: MoveAccess) -> bool:
        for hook in hooks:  # noqa: SIM110 (any() with a generator takes twice as long)
            if hook(world):
                return True
        return False

    return until_one_takes_it


Kind = TypeVar("Kind", bound=type[Ability])


def ability(cls: Kind) -> Kind:
    """A class decorator that gives the player this ability, in place of any of its name."""
    cls.name = snake_case(cls.__name__)
    constants = properties_of(cls)
    if cls.name in ABILITIES:
        drop_constants(cls.name)
    elif constants and cls.name in section_names():
        raise ValueError(f"there are constants [{cls.name}] already. Give the class another name.")
    for field, (allowed, meaning, default) in constants.items():
        add_constant(f"{cls.name}.{field}", allowed, default, meaning)
    ABILITIES[cls.name] = cls
    return cls
