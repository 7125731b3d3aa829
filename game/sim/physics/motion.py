"""Speed, direction, friction and gravity for everything that is not the player.

Directions are degrees in [0, 360): 0 is right and 90 is up, though y grows down.
"""

import math

from game.sim.physics.exact import length_of, quantize

WHOLE_WITHIN = 0.0001


def _snapped(value: float) -> float:
    whole = round(value)
    return float(whole) if abs(value - whole) < WHOLE_WITHIN else quantize(value)


def lengthdir_x(length: float, direction: float) -> float:
    return _snapped(length * math.cos(math.radians(direction)))


def lengthdir_y(length: float, direction: float) -> float:
    return _snapped(-length * math.sin(math.radians(direction)))


def point_distance(x1: float, y1: float, x2: float, y2: float) -> float:
    return _snapped(length_of(x2 - x1, y2 - y1))


def point_direction(x1: float, y1: float, x2: float, y2: float) -> float:
    return _snapped(math.degrees(math.atan2(y1 - y2, x2 - x1)) % 360) % 360


def orbit(
    x: float, y: float, radius_x: float, radius_y: float, angle: float
) -> tuple[float, float]:
    """The place at `angle` on the ellipse round (x, y)."""
    return quantize(x + lengthdir_x(radius_x, angle)), quantize(y + lengthdir_y(radius_y, angle))


class Motion:
    """A moving point. Setting speed, direction, hspeed or vspeed updates the other three."""

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        *,
        speed: float = 0,
        direction: float = 0,
        friction: float = 0,
        gravity: float = 0,
        gravity_direction: float = 270,
    ) -> None:
        self.x, self.y = x, y
        self.friction = friction
        self.gravity = gravity
        self.gravity_direction = gravity_direction
        self._set_polar(speed, direction)

    @property
    def speed(self) -> float:
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._set_polar(speed, self._direction)

    @property
    def direction(self) -> float:
        return self._direction

    @direction.setter
    def direction(self, direction: float) -> None:
        self._set_polar(self._speed, direction)

    @property
    def hspeed(self) -> float:
        return self._hspeed

    @hspeed.setter
    def hspeed(self, hspeed: float) -> None:
        self._set_parts(hspeed, self._vspeed)

    @property
    def vspeed(self) -> float:
        return self._vspeed

    @vspeed.setter
    def vspeed(self, vspeed: float) -> None:
        self._set_parts(self._hspeed, vspeed)

    def step(self) -> None:
        """Friction, then gravity, then the move."""
        self._accelerate()
        self.x, self.y = quantize(self.x + self._hspeed), quantize(self.y + self._vspeed)

    def _accelerate(self) -> None:
        if self.friction and self._speed:
            self.speed = math.copysign(max(0, abs(self._speed) - self.friction), self._speed)
        if self.gravity:
            self._set_parts(
                self._hspeed + lengthdir_x(self.gravity, self.gravity_direction),
                self._vspeed + lengthdir_y(self.gravity, self.gravity_direction),
            )

    def _set_polar(self, speed: float, direction: float) -> None:
        self._speed, self._direction = quantize(speed), quantize(direction % 360) % 360
        self._hspeed = lengthdir_x(self._speed, self._direction)
        self._vspeed = lengthdir_y(self._speed, self._direction)

    def _set_parts(self, hspeed: float, vspeed: float) -> None:
        self._hspeed, self._vspeed = quantize(hspeed), quantize(vspeed)
        self._speed = point_distance(0, 0, hspeed, vspeed)
        if self._speed:  # a direction survives a speed of 0
            self._direction = point_direction(0, 0, hspeed, vspeed)
