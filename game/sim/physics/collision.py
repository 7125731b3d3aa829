"""Swept moves along one axis at a time. Each says where it ended and what it met."""

from collections.abc import Sequence
from typing import TypeAlias

from game.sim.physics.exact import EPSILON, quantize
from game.sim.physics.geometry import Point
from game.sim.physics.hull import MAX_SLOPE, SKIN, WALKABLE, Floor, Hit, Hull, cast

MAX_FACES = 2000  # met in one move; far more than any real terrain has
PROBE = 0.001  # px: far enough past a corner to tell what is there

# Where a move ends, as x and y, and what stopped it. A plain tuple is far quicker than a named one.
End: TypeAlias = tuple[float, float, Hull | None]
# The same, then the floor that it ended on, and the rise per px of any ground that it ran off.
SweepEnd: TypeAlias = tuple[float, float, Hull | None, Floor | None, float]


def floor_ahead(hulls: Sequence[Hull], x: float, y: float, way: float) -> Floor | None:
    """The highest floor that leads on from here, to the right (1) or the left (-1)."""
    best, ahead = None, x + way * EPSILON
    for hull in hulls:
        if hull.left < ahead < hull.right and hull.top - SKIN < y < hull.bottom:
            for floor in hull.floors:
                if (
                    floor.x0 <= ahead <= floor.x1
                    and -SKIN < floor.y0 + (x - floor.x0) * floor.slope - y < SKIN
                    and (best is None or _rank(floor, way) < _rank(best, way))
                ):
                    best = floor
    return best


def _rank(floor: Floor, way: float) -> tuple[float, float, float]:
    end = floor.x1 if way > 0.0 else floor.x0
    return quantize(floor.slope * way), quantize(-end * way), -floor.ramp * way


def sweep_x(
    hulls: Sequence[Hull],
    x: float,
    y: float,
    dx: float,
    path: list[Point],
    *,
    on_ground: bool,
    step_up: float = 0,
    step_down: float = 0,
) -> SweepEnd:
    """Follow the floor face by face, or fly level until one is met. Corners go on `path`."""
    way, goal = (1.0 if dx > 0.0 else -1.0), x + dx
    floor, ramp, x0, y0 = None, 0.0, x, y
    for _ in range(MAX_FACES):
        if on_ground:
            left_behind, floor = floor, floor_ahead(hulls, x, y, way)
            if floor is None:
                left_behind = left_behind or floor_ahead(hulls, x, y, -way)
                depth = _allowance(step_down, x - x0, y - y0)
                if (lower := _seam_down(hulls, x, y, way, depth)) is not None:
                    y = lower
                    continue
                on_ground, ramp = False, max(0.0, -left_behind.ramp * way) if left_behind else 0.0
        distance, rise = (goal - x) * way, 0.0
        if floor:
            distance = min(distance, floor.x1 - x if way > 0.0 else x - floor.x0)
            rise = floor.slope * way
        hit = cast(hulls, x, y, way, rise, distance - EPSILON) if distance > EPSILON else None
        x += way * (hit.after if hit else distance)
        if floor:
            y = floor.y0 + (x - floor.x0) * floor.slope
        path.append((x, y))
        if hit is None:
            # Ending just on a floor's end, look once more: a seam or a ramp's tip may be there.
            on_brink = floor and distance > EPSILON and min(x - floor.x0, floor.x1 - x) <= EPSILON
            if (goal - x) * way <= EPSILON and not on_brink:
                break
        elif hit.face.ny <= WALKABLE and (hit.after or not on_ground):
            on_ground = True
        else:
            ledge = _ledge(hulls, x, y, way, _allowance(step_up, x - x0, y0 - y))
            if ledge is None:
                return quantize(x), quantize(y), hit.hull, floor, ramp
            y, floor = ledge, None
            path.append((x, y))
    return quantize(x), quantize(y), None, floor, ramp


def _allowance(step: float, run: float, rise: float) -> float:
    """What is left of a step's height, so that a stair of them is no steeper than a floor."""
    return min(step, step + abs(run) * MAX_SLOPE - rise)


def _seam_down(hulls: Sequence[Hull], x: float, y: float, way: float, depth: float) -> float | None:
    """The height at which the ground goes on, just below the end of this floor."""
    hit = cast(hulls, x, y, 0.0, 1.0, depth + EPSILON) if depth > 0 else None
    if hit and hit.after > EPSILON and floor_ahead(hulls, x, y + hit.after, way):
        return y + hit.after
    return None


def _ledge(hulls: Sequence[Hull], x: float, y: float, way: float, limit: float) -> float | None:
    """The height of the top of the wall ahead, if it is within reach and there is room on it."""
    ledges = []
    for hull in hulls:
        if hull.top < y and hull.floors and not hull.one_way:
            edge, top = hull.floors[0][:2] if way > 0.0 else hull.floors[-1][2:4]
            if hull.left < x + way * PROBE < hull.right and EPSILON < y - top <= limit + EPSILON:
                ledges.append((top, edge * way))
    for top, edge in sorted(ledges, reverse=True):
        if not cast(hulls, x, y, 0.0, -1.0, y - top - EPSILON):
            ahead = cast(hulls, x, top, way, 0, max(edge - x * way, 0) + PROBE)
            if ahead is None or ahead.face.ny <= WALKABLE:
                return top
    return None


def move_down(hulls: Sequence[Hull], x: float, y: float, dy: float, path: list[Point]) -> End:
    """Fall, sliding off what is too steep to stand on. Just reaching a floor is a landing."""
    goal = y + dy
    for _ in range(MAX_FACES):
        hit = cast(hulls, x, y, 0.0, 1.0, goal - y + EPSILON)
        y = y + hit.after if hit else goal
        path.append((x, y))
        if hit is None or hit.face.ny <= WALKABLE:
            return quantize(x), quantize(y), hit.hull if hit else None
        aside = -hit.face.ny / hit.face.nx  # x per y, down the steep face
        fall = min(goal - y, _foot_of(hit) - y)
        stop = cast(hulls, x, y, aside, 1, max(fall, PROBE))
        if stop and stop.after <= EPSILON:  # wedged, which is as good as standing
            return quantize(x), quantize(y), stop.hull
        fall = min(fall, stop.after) if stop else fall
        if fall <= EPSILON:
            break
        x, y = x + aside * fall, y + fall
        path.append((x, y))
    return quantize(x), quantize(y), None


def _foot_of(steep: Hit) -> float:
    """The y of the lower end of a face."""
    faces, one = steep.hull.faces, steep.face
    other = faces[(faces.index(one) + (1 if one.nx > 0 else -1)) % len(faces)]
    return (one.nx * other.offset - other.nx * one.offset) / (one.nx * other.ny - other.nx * one.ny)


def move_up(
    hulls: Sequence[Hull], x: float, y: float, dy: float, path: list[Point], nudge: float = 0
) -> End:
    """Rise by `dy`, which is negative. A corner within `nudge` to one side is slid past."""
    goal = y + dy
    hit = cast(hulls, x, y, 0.0, -1.0, -dy - EPSILON)
    if hit and nudge:
        y -= hit.after
        path.append((x, y))
        aside = _past_corner(hulls, x, y, nudge)
        if aside is None:
            return x, quantize(y), hit.hull
        x += aside
        path.append((x, y))
        hit = cast(hulls, x, y, 0.0, -1.0, y - goal - EPSILON)
    y = y - hit.after if hit else goal
    path.append((x, y))
    return quantize(x), quantize(y), hit.hull if hit else None


def _past_corner(hulls: Sequence[Hull], x: float, y: float, limit: float) -> float | None:
    """The shortest shift sideways that frees the head. Between two equal ones there is none."""
    shifts = {
        quantize(side - x)
        for hull in hulls
        if not hull.one_way and hull.top < y and hull.bottom > y - SKIN
        for side in (hull.left, hull.right)
        if EPSILON < abs(side - x) <= limit + EPSILON
    }
    free = [
        shift
        for shift in sorted(shifts, key=abs)
        if not cast(hulls, x, y, 1 if shift > 0 else -1, 0, abs(shift) - EPSILON)
        and not cast(hulls, x + shift, y, 0.0, -1.0, PROBE)
    ]
    return free[0] if free and -free[0] not in free else None


def move_straight(
    hulls: Sequence[Hull], x: float, y: float, dx: float, dy: float, path: list[Point]
) -> End:
    """Along one axis, with no floors to follow: for a view from above, a push or a shot."""
    length = abs(dx + dy)
    if not length:
        return x, y, None
    ux, uy = dx / length, dy / length
    hit = cast(hulls, x, y, ux, uy, length - EPSILON)
    travelled = hit.after if hit else length
    x, y = quantize(x + ux * travelled), quantize(y + uy * travelled)
    path.append((x, y))
    return x, y, hit.hull if hit else None
