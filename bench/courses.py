"""Long levels that repeat, so that one differs from another only in size."""

from pathlib import Path
from random import Random

from bench.maps import SCENERY, Object, write_map
from game.sim.physics.geometry import Box

ROWS, GROUND = 24, 20
STRETCH = 50  # tiles


def write_road(folder: Path, tiles: int) -> str:
    """Low hills that holding right gets over, with 20 objects on each stretch."""
    stretch = [" " * STRETCH] * (GROUND - 1) + ["/######`".center(STRETCH)]
    stretch += ["#" * STRETCH] * (ROWS - GROUND)
    objects = [_standing("spawn", 2), _standing("goal", tiles - 2)]
    for start in range(0, tiles, STRETCH):
        objects += [_standing("ring", start + 5 + each) for each in range(10)]
        objects += [_standing(SCENERY, start + 30 + 2 * each) for each in range(7)]
        objects += [_standing("walker", start + 40), _standing("checkpoint", start + 46)]
        objects.append(_standing("platform", start + 24, 8)._replace(properties={"radius_x": 64}))
    rows = [row * (tiles // STRETCH) for row in stretch]
    return write_map(folder / f"road-{tiles}.tmx", rows, objects)


def write_obstacles(folder: Path, tiles: int, pits: bool) -> str:
    """Whole tiles only: ledges, walls to jump, blocks overhead, and perhaps pits."""
    chance, ground, columns = Random(1), GROUND, list[str]()
    while len(columns) < tiles:
        overhead = " " * (ground - 6) + chance.choice("#  ") + " " * 5
        columns += [overhead.ljust(ROWS, "#")] * chance.randint(8, 16)
        if pits and chance.random() < 0.5:
            columns += [" " * ROWS] * chance.randint(3, 7)
        else:
            columns.append((" " * (ground - 2)).ljust(ROWS, "#"))
        ground = min(max(ground + chance.randint(-1, 1), GROUND - 4), GROUND + 2)
    rows = ["".join(row) for row in zip(*columns[:tiles], strict=True)]
    goal = Object("goal", Box((tiles - 1) * 32, 0, tiles * 32, ROWS * 32).corners())
    return write_map(folder / f"obstacles-{tiles}.tmx", rows, [_standing("spawn", 2), goal])


def _standing(kind: str, column: int, tiles_up: int = 0) -> Object:
    box = Box.standing(column * 32 + 16, (GROUND - tiles_up) * 32, 32, 32)
    return Object(kind, box.corners())
