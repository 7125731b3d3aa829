"""The seven levels of the first release and their routes, each loaded once."""

from dataclasses import replace
from functools import cache

from game.config.schema import TILE
from game.files import LEVELS
from game.loading.loader import Options
from game.replay import read_inputs
from game.sim.stage import Stage
from game.tools.check import check

COURSES = ["coast", "canyon", "forest", "glacier", "cavern"]
TIMED = [*COURSES, "garden"]
NAMES = [*TIMED, "playground"]


@cache
def report(name):
    return check(name, Options())


def loaded(name):
    return report(name).loaded


def stage(name):
    return loaded(name).stage


def route(name):
    return read_inputs(LEVELS / "routes" / f"{name}.inputs")


def entities(name, kind):
    return [entity for entity in stage(name).entities.values() if entity.kind == kind]


def starting_at(name, column, row, settings=None):
    """The level with its start moved onto the ground whose top is this row."""
    whole = stage(name)
    level = replace(whole.level, spawn=(column * TILE, row * TILE))
    return Stage(level, whole.config.changed(settings or {}))
