"""The player's state. The rules that change it are listed in step.py."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, NamedTuple

from game.sim.keys import NO_KEYS, Input
from game.sim.physics.geometry import Point
from game.sim.states import copier

LINES = re.compile(r"(?:.+\n?){1,4}")  # that fit on a page
# So do 240 letters: all that are left, or else up to the end of a sentence, or else of a word.
LETTERS = re.compile(r"(?s)\S(?:.{,239}\Z|.{80,238}[.!?](?=\s)|.{,239}(?=\s)|.{239})")


@lru_cache(maxsize=64)
def pages_of(text: str) -> tuple[str, ...]:
    """Blank lines part them. A long one is cut whatever the font, since a replay turns each."""
    parts = LINES.findall("\n".join(map(str.strip, text.splitlines())))
    return tuple(page.strip() for part in parts for page in LETTERS.findall(part.strip()))


class Speech(NamedTuple):
    """A text that is being shown."""

    pages: tuple[str, ...]
    page: int
    shown_at: int  # the step at which this page came up
    speaker: int | None  # the id of an entity


@dataclass(slots=True)
class Player:
    x: float  # the middle of the feet
    y: float
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    on_ground: bool = False
    slope: float = 0.0  # of the ground underfoot: y per x
    ramp: float = 0.0  # the same, but kept across a ramp's tip
    skidding: bool = False
    skid_from: float = 0.0  # vx when the skid began, until a step after it has stopped
    against_wall: bool = False

    held: Input = NO_KEYS  # in the step before
    steering: int = 0  # which of left (-1) and right (1) counts

    jumping: bool = False  # rising in a jump that letting go can cut
    lift: float = 0.0  # the part of that rise which a ramp or a platform gave
    coyote_steps_left: int = 0
    buffer_steps_left: int = 0
    takeoff_steps_left: int = 0
    hill_hopping: bool = False

    platform: int | None = None  # the id of the one that is ridden
    carried: Point = (0.0, 0.0)  # how far it moved the player in this step
    platform_vx: float = 0.0  # its speed along x, kept from leaving it until landing
    dropped_through: int | None = None  # the id of one that is ignored until landing

    stun_steps_left: int = 0
    safe_steps_left: int = 0
    respawn_steps_left: int = 0  # above 0 while dead
    shielded_until: int = 0  # the last step of the moment after a respawn, when no entity hurts
    hearts: int = 0
    speech: Speech | None = None
    shown_pose: tuple[str, range] | None = None  # a tag, and the steps in which the hero shows it

    # What the ability that is in use has set. Being thrown ends it.
    pose: str | None = None  # which also names the hero's frames
    charge: float = 0.0  # of a wind-up, from 0 to 1
    angle: float = 0.0  # degrees anticlockwise that the hero is drawn turned
    attack: str | None = None  # "low" or "plunge"; enemies decide what each does to them
    holding_on: bool = False  # to something other than the ground, which counts as a landing

    crouch_height: float = 0.0  # of the body, while it is lower than usual
    ability_states: Mapping[str, Any] = field(default_factory=dict)  # replaced, never changed

    @property
    def dead(self) -> bool:
        return self.respawn_steps_left > 0

    @property
    def in_air(self) -> bool:
        return not (self.on_ground or self.holding_on)

    @property
    def can_jump(self) -> bool:
        """From the ground, or in coyote time."""
        return self.on_ground or self.coyote_steps_left > 0

    def copy(self) -> "Player":
        return _copy(self)

    def state(self, ability: object) -> Any:
        """What an ability remembers between steps: a small hashable value, at first None."""
        return self.ability_states.get(type(ability).__name__)

    def set_state(self, ability: object, state: Hashable) -> None:
        states = {**self.ability_states, type(ability).__name__: state}
        if state is None:
            del states[type(ability).__name__]
        self.ability_states = states

    def forget_abilities(self) -> None:
        self.ability_states, self.crouch_height = {}, 0.0

    def end_pose(self) -> None:
        self.pose = self.attack = None
        self.charge = self.angle = 0.0
        self.holding_on = False

    def start_pose(self, pose: str, attack: str | None = None, holding_on: bool = False) -> None:
        self.end_pose()
        self.pose, self.attack, self.holding_on = pose, attack, holding_on

    def take_off(self, vy: float) -> None:
        """Leave the ground. Letting go of jump cuts nothing, and there is no coyote time."""
        self.vy = vy
        self.on_ground = self.jumping = self.skidding = self.hill_hopping = False
        self.coyote_steps_left = self.takeoff_steps_left = 0
        self.dropped_through, self.skid_from = None, 0.0
        self.end_pose()


_copy: Callable[[Player], Player] = copier(Player, (each.name for each in fields(Player)))
