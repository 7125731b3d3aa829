"""Where the body can be put down safely."""

from collections.abc import Iterator

from game.config.schema import TILE
from game.sim.colliders import Colliders, Nearby
from game.sim.physics.collision import move_down
from game.sim.physics.contacts import hull_contact
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Point, distance
from game.sim.physics.hull import Hull, cast

SEARCH_TILES = 8, 24, 64  # how far to look for safe ground, in turn
MAX_TRIES = 200
MAX_SPOTS_ON_A_FLOOR = 256


def standing_spots(walls: list[Hull], area: Box, width: float) -> Iterator[Point]:
    """Points along each floor in the area, starting where the whole body is on that floor."""
    for hull in walls:
        for x0, y0, x1, _, slope, _ in hull.floors:
            x = max(x0 + min(width, (x1 - x0) / 2), area.left)
            for _ in range(MAX_SPOTS_ON_A_FLOOR):
                if x >= min(x1 - width / 4, area.right + width):
                    break
                yield quantize(x), quantize(y0 + (x - x0) * slope)
                x += width / 2


def is_safe_start(colliders: Colliders, x: float, y: float) -> bool:
    """Whether a body that is let go here comes to stand, with no hazard on the way."""
    config = colliders.config
    tile, bottom = TILE * config.scale, colliders.terrain.level.bottom_at(x, y)
    drop = 0.0 if config.world.top_down else max(bottom - y, 0.0) + tile
    nearby = colliders.within(Box(x, y, x, y + drop).padded(4 * tile, 1))
    path = [(x, y)]
    _, _, ground = move_down(_firm(colliders, nearby), x, y, drop, path)
    hurts = any(hull_contact(path, hazard) is not None for hazard in nearby.hazards)
    return (ground is not None or not drop) and not hurts


def safe_ground_near(colliders: Colliders, x: float, y: float, start: Point) -> Point | None:
    """The nearest place to stand that is not behind a wall.

    One that is farther from the level's start goes first, or the same pit would kill again.
    """
    config = colliders.config
    body, tile = config.body, TILE * config.scale
    for tiles in SEARCH_TILES:
        area = Box(x, y, x, y).padded(tiles * tile, tiles * tile)
        walls = _firm(colliders, colliders.within(area))
        solid = [hull for hull in walls if not hull.one_way]
        if config.world.top_down:
            spots = [(x + dx * tile, y + dy * tile) for dx, dy in _around(tiles)]
        else:
            spots = [*standing_spots(walls, area, body.width)]
        spots.sort(key=lambda spot: (quantize(distance(spot, (x, y))), spot))
        onward = [spot for spot in spots if distance(spot, start) > distance((x, y), start)]
        for spot in (*onward[:MAX_TRIES], *spots[:MAX_TRIES]):
            free = not any(hull.contains(*spot) for hull in solid)
            if free and _in_sight(solid, (x, y), spot) and is_safe_start(colliders, *spot):
                return spot
    return None


def _firm(colliders: Colliders, nearby: Nearby) -> list[Hull]:
    """The terrain, and the blocks that will be there whenever play resumes."""
    still = (each for each in (*nearby.blocks, *nearby.movers) if each.fixed)
    return [*nearby.walls, *map(colliders.hull, still)]


def _around(tiles: int) -> Iterator[tuple[int, int]]:
    return ((dx, dy) for dx in range(-tiles, tiles + 1) for dy in range(-tiles, tiles + 1))


def _in_sight(solid: list[Hull], start: Point, end: Point) -> bool:
    """Whether the way is clear that goes up to the higher of the two, across, and down."""
    top = min(start[1], end[1])
    legs = (start, (start[0], top)), ((start[0], top), (end[0], top)), ((end[0], top), end)
    return not any(
        cast(solid, x0, y0, x1 - x0, y1 - y0, 0.999)
        for (x0, y0), (x1, y1) in legs
        if (x0, y0) != (x1, y1)
    )
