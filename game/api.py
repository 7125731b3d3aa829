"""The public Python API, as docs/api.md describes it. Every other module is private."""

import sys
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import NoReturn

from game.config.layers import read_flags
from game.errors import SkidError
from game.loading.loader import Options, load
from game.sim.entities.enemy import Enemy
from game.sim.entities.entity import Entity, WorldAccess, entity_kind
from game.sim.entities.patroller import Patroller
from game.sim.entities.properties import Scaled
from game.sim.keys import Input
from game.sim.physics.geometry import Box
from game.sim.physics.motion import (
    Motion,
    lengthdir_x,
    lengthdir_y,
    orbit,
    point_direction,
    point_distance,
)
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.world import World

__all__ = [
    "Ability",
    "Box",
    "Enemy",
    "Entity",
    "Input",
    "Motion",
    "MoveAccess",
    "Patroller",
    "Scaled",
    "SkidError",
    "World",
    "WorldAccess",
    "ability",
    "entity_kind",
    "lengthdir_x",
    "lengthdir_y",
    "load_world",
    "main",
    "orbit",
    "point_direction",
    "point_distance",
]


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
    flags = read_flags(preset, settings or {})
    options = Options(None if config is None else Path(config), flags, spawn, tuple(solid))
    return World(load(fspath(level), options).stage)


def main() -> NoReturn:
    """Run Skid's command line for the game in the program's folder, and exit with its status."""
    from game.cli.own_program import run_program

    sys.exit(run_program())
