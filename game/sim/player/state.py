"""The player's state. The rules that change it are in run.py, jump.py and moves.py."""

from dataclasses import dataclass, fields
from operator import attrgetter

from game.sim.keys import NO_KEYS, Input
from game.sim.physics.geometry import Point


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
    against_wall: bool = False

    held: Input = NO_KEYS  # in the step before
    steering: int = 0  # which of left (-1) and right (1) has the say

    jumping: bool = False  # rising in a jump that letting go can cut
    lift: float = 0.0  # the part of that rise which a ramp or a platform gave
    coyote_steps_left: int = 0
    buffer_steps_left: int = 0

    platform: int | None = None  # the id of the one that is ridden
    carried: Point = (0.0, 0.0)  # how far it moved the player in this step
    platform_vx: float = 0.0  # its speed along x, kept from leaving it until landing

    stun_steps_left: int = 0
    safe_steps_left: int = 0
    respawn_steps_left: int = 0  # above 0 while dead

    @property
    def dead(self) -> bool:
        return self.respawn_steps_left > 0

    def copy(self) -> "Player":
        return Player(*_state(self))

    def take_off(self, vy: float) -> None:
        """Be thrown by something other than a jump: no cut, and no late jump on top of it."""
        self.vy = vy
        self.on_ground = self.jumping = self.skidding = False
        self.coyote_steps_left = 0


_state = attrgetter(*(field.name for field in fields(Player)))
