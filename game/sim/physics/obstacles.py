"""Moving a body that is not the player's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.sim.physics import collision
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Point
from game.sim.physics.hull import SKIN, Hull, cast

HullsNear = Callable[[float, float, float], list[Hull]]  # within a reach of x and y


class Move(NamedTuple):
    """What a move met."""

    wall: bool = False
    floor: bool = False
    ceiling: bool = False


NOTHING_MET = Move()


def is_clear(hulls: Sequence[Hull], x: float, y: float, dx: float, dy: float) -> bool:
    """Whether nothing is even near the way, as for most moves of a shot."""
    left, right = (x - SKIN, x + dx + SKIN) if dx > 0 else (x + dx - SKIN, x + SKIN)
    top, bottom = (y - SKIN, y + dy + SKIN) if dy > 0 else (y + dy - SKIN, y + SKIN)
    for hull in hulls:
        if hull.top < bottom and hull.left < right and hull.right > left and hull.bottom > top:
            return False
    return True


def sweep(
    hulls: Sequence[Hull], feet: Point, dx: float, dy: float, on_ground: bool, seam: float
) -> tuple[Point, Move, Hull | None]:
    """Along x and then y, as the player moves. Returns the feet, what they met, and the floor."""
    (x, y), wall, ground, ceiling = feet, None, None, None
    if is_clear(hulls, x, y, dx, dy):
        return (quantize(x + dx), quantize(y + dy)), NOTHING_MET, None
    if dx:
        x, y, wall, _, _ = collision.sweep_x(
            hulls, x, y, dx, [], on_ground=on_ground and dy >= 0, step_up=seam, step_down=seam
        )
    if dy < 0:
        x, y, ceiling = collision.move_up(hulls, x, y, dy, [])
    else:
        x, y, ground = collision.move_down(hulls, x, y, dy, [])
    return (x, y), Move(bool(wall), bool(ground), bool(ceiling)), ground


class Obstacles(NamedTuple):
    """For a kind that plots its way beforehand, or keeps its own place. Places are its feet."""

    near: HullsNear

    def contains(self, x: float, y: float) -> bool:
        return any(hull.contains(x, y) for hull in self.near(x, y, 0))

    def cast(self, x: float, y: float, dx: float, dy: float) -> float | None:
        """The share of this move at which it is stopped, if it is."""
        hit = cast(self.near(x, y, max(abs(dx), abs(dy))), x, y, dx, dy, 1)
        return hit.after if hit else None

    def slide(self, x: float, y: float, dx: float, dy: float) -> tuple[Point, Move]:
        """Along x and then y, with no floors to follow."""
        return slide(self.near(x, y, max(abs(dx), abs(dy))), x, y, dx, dy)


def slide(hulls: Sequence[Hull], x: float, y: float, dx: float, dy: float) -> tuple[Point, Move]:
    x, y, wall = collision.move_straight(hulls, x, y, dx, 0, [])
    x, y, level = collision.move_straight(hulls, x, y, 0, dy, [])
    return (x, y), Move(bool(wall), bool(level) and dy > 0, bool(level) and dy < 0)
