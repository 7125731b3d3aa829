"""Levels too large to draw in ASCII. Units are tiles, and y counts up from the map's bottom."""

from game.sim.stage import Stage
from tests.drawn import config, entity, level


class Sketch:
    def __init__(self, width, height, preset=None, settings=None):
        self._rows = [[" "] * width for _ in range(height)]
        self._entities, self._config = [], config(preset, settings)

    def fill(self, x, y, width=1, height=1, letter="#"):
        for row in range(y, y + height):
            self._rows[-1 - row][x : x + width] = letter * width
        return self

    def carve(self, x, y, width=1, height=1):
        return self.fill(x, y, width, height, " ")

    def plank(self, x, y, width):
        return self.fill(x, y, width, 1, "-")

    def spikes(self, x, y, width):
        return self.fill(x, y, width, 1, "^")

    def hill(self, x, y, length, rise):
        """A slope of 1:1 from the ground at y, with solid ground under it."""
        for step in range(length):
            row = y + step if rise > 0 else y - 1 - step
            self.fill(x + step, 0, 1, row).fill(x + step, row, letter="/" if rise > 0 else "`")
        return self

    def start(self, x, y):
        return self.fill(x, y, letter="S")

    def goal(self, x, y):
        return self.put("goal", x, y, 1, 2)

    def put(self, kind, x, y, width=1, height=1, path=(), **properties):
        """Its id is its place among the entities, from 1. `path` is in the map's tiles."""
        top = len(self._rows)
        points = tuple((32.0 * x, 32.0 * (top - y)) for x, y in path)
        box = 32 * x, 32 * (top - y - height), 32 * width, 32 * height
        self._entities.append(entity(len(self._entities) + 1, kind, *box, points, **properties))
        return self

    def stage(self) -> Stage:
        rows = ["".join(row) for row in self._rows]
        return Stage(level(rows, entities=self._entities), self._config)
