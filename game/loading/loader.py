"""From a map's name and the user's options to a stage that can be played."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.config import layers as config_layers
from game.config.layers import ConfigLayer
from game.config.schema import KEYS, Config
from game.errors import SkidError, nearest
from game.files import LEVELS
from game.sim.level import Level
from game.sim.physics.geometry import Box, Point
from game.sim.stage import Stage
from game.tiled.contents import MapContents
from game.tiled.findings import Findings, object_place
from game.tiled.model import Layer, Map
from game.tiled.reader import read_map
from game.tiled.solids import solid_layers
from game.tiled.spawn import Marker, check_checkpoints, checked_start, find_marker


@dataclass(frozen=True)
class Options:
    """What the flags that all commands share, and the options menu, have said."""

    config: Path | None = None
    flags: ConfigLayer = field(default_factory=ConfigLayer)  # --preset and --set
    spawn: Point | None = None
    solid: tuple[str, ...] = ()
    menu: ConfigLayer = field(default_factory=ConfigLayer)  # yields to all others


class ConfigLayers(NamedTuple):
    """The layers of constants, the weakest first."""

    menu: ConfigLayer
    user: ConfigLayer
    map: ConfigLayer
    flags: ConfigLayer


@dataclass(frozen=True, eq=False)
class LoadedLevel:
    name: str  # as the user gave it
    options: Options
    map: Map
    contents: MapContents
    stage: Stage
    solid_layers: list[Layer]
    marker: Marker | None  # the object that marks the start
    start_from: str | None  # how the start was chosen, or None if there is no room for one
    user_file: Path  # where the tuner's constants are, or would be
    layers: ConfigLayers
    findings: Findings

    @property
    def config(self) -> Config:
        return self.stage.config

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.map.files, self.user_file)

    @property
    def title(self) -> str:
        return str(self.map.properties.get("title") or self.map.path.stem)

    @property
    def player_layer(self) -> int:
        """The player is drawn just above this layer: the spawn's, else the last solid one."""
        holders = [self.marker.layer] if self.marker else self.solid_layers or self.map.layers
        return self.map.layers.index(holders[-1]) if holders else -1


def load(name: str, options: Options | None = None) -> LoadedLevel:
    return playable(survey(name, options or Options()))


def retuned(loaded: LoadedLevel, *layers: ConfigLayer) -> LoadedLevel:
    """The same level under just these layers of constants. Far quicker than loading it."""
    config = config_layers.resolve(*layers, tile_height=loaded.map.tile_size[1])
    if config.values == loaded.config.values:
        return loaded
    stage = Stage(loaded.stage.level, config)
    stage.level = replace(stage.level, spawn=stage.any_room_near(*stage.level.spawn))
    return replace(loaded, stage=stage)


def playable(loaded: LoadedLevel) -> LoadedLevel:
    if errors := loaded.findings.errors:
        more = f" `skid check` lists {len(errors) - 1} more." if len(errors) > 1 else ""
        raise SkidError(f"{loaded.map.path}: {errors[0]}{more}")
    return loaded


def survey(name: str, options: Options) -> LoadedLevel:
    """Read a map even if it cannot be played: `findings.errors` then says why."""
    return interpret(name, read_map(find_map(name)), options)


def bundled_names() -> list[str]:
    return sorted(path.stem for path in LEVELS.glob("*.tmx"))


def find_map(name: str) -> Path:
    if name in bundled_names() and not os.path.isfile(name):  # noqa: PTH113
        return LEVELS / f"{name}.tmx"
    path = Path(name)
    if not (path.suffix or os.path.lexists(path)):
        raise SkidError(
            f"{name}: there is no such file or bundled level. Give a map's path, or one of: "
            f"{', '.join(bundled_names())}."
        )
    return path


def user_file_for(path: Path | None, options: Options) -> Path:
    """--config, else skid.toml beside the map; for a bundled level, in the current folder."""
    beside = (path or Path()).parent / config_layers.USER_FILE
    bundled = beside.parent.resolve() == LEVELS.resolve() and not beside.is_file()
    return options.config or (Path(config_layers.USER_FILE) if bundled else beside)


def read_user_file(path: Path, options: Options) -> ConfigLayer:
    wanted = options.config or path.is_file()
    return config_layers.read_file(path) if wanted else ConfigLayer()


def interpret(name: str, tiled: Map, options: Options) -> LoadedLevel:
    findings = Findings(warnings=list(tiled.undrawn))
    user_file = user_file_for(tiled.path, options)
    user = read_user_file(user_file, options)
    layers = ConfigLayers(options.menu, user, _map_layer(tiled, findings), options.flags)
    config = config_layers.resolve(*layers, tile_height=tiled.tile_size[1])

    solid = solid_layers(tiled, options.solid, findings)
    marker = find_marker(tiled, findings)
    contents = MapContents(tiled, solid, marker and marker.map_object, findings)
    wanted = options.spawn or (marker and marker.feet)
    bounds = _bounds(tiled, contents, wanted, config)
    grids, shapes = tuple(contents.grids.values()), tuple(contents.shapes)
    stage = Stage(Level(bounds, bounds.feet, grids, shapes, tuple(contents.entities)), config)

    start_from = "--spawn" if options.spawn else marker and object_place(*marker)
    spawn = checked_start(stage, wanted, start_from, findings)
    stage.level = replace(stage.level, spawn=spawn or wanted or bounds.feet)
    start_from = spawn and (start_from or "the leftmost place to stand")
    check_checkpoints(stage, contents, findings)
    return LoadedLevel(
        name,
        options,
        tiled,
        contents,
        stage,
        solid,
        marker,
        start_from,
        user_file,
        layers,
        findings,
    )


def _map_layer(tiled: Map, findings: Findings) -> ConfigLayer:
    """Each property is read by itself, so that every bad one is reported."""
    layer = ConfigLayer()
    for name, value in config_layers.flatten(tiled.properties):
        try:
            one = config_layers.read_properties({name: value}, "the map")
            layer = ConfigLayer({**layer.values, **one.values}, one.preset or layer.preset)
        except SkidError as error:
            findings.errors.append(str(error))
        meant = nearest(name, [*KEYS, "preset"], 0.8)
        if meant not in (None, name):
            findings.warnings.append(
                f'the map: the property "{name}" does nothing. Did you mean "{meant}"?'
            )
    return layer


def _bounds(tiled: Map, contents: MapContents, spawn: Point | None, config: Config) -> Box:
    """The map's frame, moved with its terrain. An infinite map takes in its objects too."""
    frame = Box(*map(float, tiled.bounds))
    boxes = [frame, *(frame.moved(*grid.origin) for grid in contents.grids.values())]
    if tiled.infinite:
        boxes += [Box.around(each.outline) for each in contents.shapes]
        boxes += [Box.around(each.outline) for each in contents.entities]
        boxes += [Box.standing(*spawn, config.body.width, config.body.height)] if spawn else []
    return Box.around(corner for box in boxes for corner in (box[:2], box[2:]))
