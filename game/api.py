"""The public Python API, as docs/api.md and docs/api-reference.md describe it.

Every other module is private.
"""

import sys
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import NoReturn

from game.config.schema import TILE, Config
from game.config.values import Allowed
from game.errors import SkidError
from game.sim.drawing import Canvas, Effects, Frame, Hud, Pose
from game.sim.entities.enemy import Enemy
from game.sim.entities.entity import Entity, StageAccess, WorldAccess, entity_kind
from game.sim.entities.patroller import Patroller
from game.sim.entities.properties import DEGREES, DISTANCE, PATH, SPEED, STEPS, Link, Scaled
from game.sim.keys import Input
from game.sim.level import signal_name
from game.sim.physics.exact import length_of, quantize, sign
from game.sim.physics.geometry import Box, Point, distance, is_upright_box, level_tops
from game.sim.physics.motion import (
    Motion,
    lengthdir_x,
    lengthdir_y,
    orbit,
    point_direction,
    point_distance,
)
from game.sim.physics.obstacles import Obstacles
from game.sim.physics.trip import Trip
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.state import Player
from game.sim.world import World

# fmt: off
__all__ = [  # noqa: RUF022
    # docs/api.md
    "main", "entity_kind", "Entity", "Enemy", "Patroller", "ability", "Ability",
    "Scaled", "Box", "WorldAccess", "MoveAccess", "load_world", "World", "Input", "SkidError",
    # docs/api-reference.md
    "StageAccess", "Player", "Config", "Canvas", "Effects", "Hud", "Pose", "Frame",
    "Allowed", "SPEED", "DEGREES", "DISTANCE", "STEPS", "Link", "PATH", "TILE", "signal_name",
    "Point", "Trip", "Obstacles", "Motion", "is_upright_box", "level_tops",
    "lengthdir_x", "lengthdir_y", "orbit", "point_direction", "point_distance",
    "distance", "length_of", "quantize", "sign",
]
# fmt: on


def load_world(
    level: str | PathLike[str],
    *,
    config: str | PathLike[str] | None = None,
    preset: str | None = None,
    settings: Mapping[str, object] | None = None,
    spawn: tuple[float, float] | None = None,
    solid: Iterable[str] = (),
) -> World:
    """A world at its start. The arguments are those of the command line; `settings` is --set."""
    # Only now, since reading a map needs the kinds, and those are declared through this module.
    from game.config.layers import read_flags
    from game.loading.loader import Options, load

    flags = read_flags(preset, settings or {})
    options = Options(None if config is None else Path(config), flags, spawn, tuple(solid))
    return World(load(fspath(level), options).stage)


def main() -> NoReturn:
    """Run Skid's command line for the game in the program's folder, and exit with its status."""
    from game.cli import run_program

    sys.exit(run_program())
