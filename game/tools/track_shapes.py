"""The tracks that Tiled is given as templates. Each starts on the ground, at (0, 0)."""

import math

from game.sim.physics.geometry import Point

RADIUS = 144  # px
LEAD_IN = 96  # px of level track, so that an end is easy to run into
SIDES = 48  # of a whole circle


def loop() -> list[Point]:
    """It moves on by two tiles as it goes round, so that the way in and the way out can be seen."""
    turns = [math.tau * side / SIDES for side in range(SIDES + 1)]
    round_it = [
        (LEAD_IN + RADIUS * math.sin(turn) + 64 * turn / math.tau, RADIUS * (math.cos(turn) - 1))
        for turn in turns
    ]
    return [(0, 0), *round_it, (2 * LEAD_IN + 64, 0)]


def quarter_pipe(way: int) -> list[Point]:
    """Three tiles of level track, a curve, and a tile straight up, 6 tiles high in all."""
    turns = [math.tau * side / SIDES for side in range(SIDES // 4 + 1)]
    curve = [(LEAD_IN + 160 * math.sin(turn), 160 * (math.cos(turn) - 1)) for turn in turns]
    line = [(0, 0), *curve, (LEAD_IN + 160, -192)]
    return [(x * way, y) for x, y in line]


RAIL: list[Point] = [(0, 0), (128, 0), (256, -32), (384, -32)]
SHAPES: dict[str, list[Point]] = {
    "loop": loop(),
    "quarter_pipe": quarter_pipe(1),
    "quarter_pipe_left": quarter_pipe(-1),
}
