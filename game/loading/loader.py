"""From a map's name and the user's options to a stage that can be played."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.config import layers as config_layers
from game.config.layers import ConfigLayer
from game.config.schema import KEYS, Config
from game.errors import SkidError, nearest
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import (
    Game,
    GameReader,
    bundled_levels,
    game_of,
    named_game,
    open_game,
    whole_path,
)
from game.loading.look import TerrainLook
from game.loading.look_folder import ChosenLook, choose_look
from game.loading.medals import medal_times
from game.maps.assign_roles import read_legend
from game.maps.findings import Findings, cell_of, map_place
from game.maps.level_builder import MapContents
from game.maps.model import Layer, Map
from game.maps.name_overrides import apply_names, checked_names
from game.maps.reader import read_map
from game.maps.roles import Legend, Marker
from game.maps.spawn import checked_start, find_marker, with_room
from game.replay import stage_carrying
from game.sim.level import Carried, Level
from game.sim.physics.geometry import Box, Point
from game.sim.rooms import Rooms
from game.sim.stage import Stage


@dataclass(frozen=True)
class Options:
    """The flags that all commands share, and the rules chosen in the options menu."""

    config: Path | None = None
    flags: ConfigLayer = field(default_factory=ConfigLayer)  # --preset and --set
    spawn: Point | None = None
    solid: tuple[str, ...] = ()
    menu: ConfigLayer = field(default_factory=ConfigLayer)  # yields to all others
    goal: Point | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # --as, checked
    carried: Carried = field(default_factory=Carried)  # from earlier levels

    def rules_only(self) -> "Options":
        """Without the flags that change a map itself, such as --spawn."""
        return Options(config=self.config, flags=self.flags, menu=self.menu, carried=self.carried)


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
    legend: Legend
    start_from: str | None  # how the start was chosen, or None if there is no room for one
    user_file: Path  # where the tuner's constants are, or would be
    layers: ConfigLayers
    findings: Findings
    game: Game | None  # that of the nearest game.toml
    looks: Mapping[str, TerrainLook | None]  # by the name of each map
    look_files: tuple[Path, ...]

    @property
    def config(self) -> Config:
        return self.stage.config

    @property
    def solid_layers(self) -> list[Layer]:
        return self.legend.solid

    @property
    def marker(self) -> Marker | None:
        return self.legend.marker

    @property
    def files(self) -> tuple[Path, ...]:
        game_file = [self.game.folder / GAME_FILE] if self.game else []
        return (*self.map.files, *self.look_files, *game_file, self.user_file)

    @property
    def look(self) -> TerrainLook | None:
        return self.looks[self.map.name]

    @property
    def music(self) -> str:
        return self.music_in(self.map)

    def music_in(self, part: Map) -> str:
        look = self.looks[part.name]
        return str(part.properties.get("music") or (look.music if look else ""))

    def music_room(self, x: float, y: float) -> Map | None:
        """The map whose music plays here: of several, the smallest that has any."""
        here = self.map.parts_within(Box(x, y, x, y)) if self.map.parts else [self.map]
        return min(
            here, key=lambda m: (not self.music_in(m), m.frame.width * m.frame.height), default=None
        )

    def spell(self, place: Point) -> str:
        cell = cell_of(place, self.map).partition(" ")[0]
        return f"{self.stage.level.spell(*place)} (cell {cell})"

    def room(self, part: Map) -> "LoadedLevel":
        """The same level, with only one of its maps to draw."""
        solid = [layer for layer in self.legend.solid if layer.map_name == part.name]
        return replace(self, map=part, legend=replace(self.legend, solid=solid))

    @property
    def folder(self) -> Path:
        """Where its game's own art, sounds and font would be."""
        return self.game.folder if self.game else self.map.path.parent

    @property
    def title(self) -> str:
        return str(self.map.properties.get("title") or self.map.path.stem)

    @property
    def player_layer(self) -> int:
        """The player is drawn just above this layer: the spawn's, else the last solid one."""
        layers, own = self.map.layers, self.marker and self.marker.layer
        if own in layers:
            return layers.index(own)
        # In another map of a world, the layer of that name stands for the spawn's.
        chosen = [each for each in layers if own and each.name == own.name] or self.solid_layers
        if not chosen and self.map.name in self.contents.overlays:
            return -1
        return layers.index(chosen[-1]) if chosen else len(layers) - 1


def load(
    name: str, options: Options | None = None, read_game: GameReader = open_game
) -> LoadedLevel:
    return playable(load_unchecked(name, options or Options(), read_game))


def retuned(loaded: LoadedLevel, *layers: ConfigLayer) -> LoadedLevel:
    """The same level under just these layers of constants. Far quicker than loading it."""
    config = config_layers.resolve(*layers, tile_height=loaded.map.tile_size[1])
    if config.values == loaded.config.values:
        return loaded
    stage = Stage(loaded.stage.level, config)
    stage.level = replace(stage.level, spawn=stage.any_room_near(*stage.level.spawn))
    return replace(loaded, stage=stage)


def carrying(loaded: LoadedLevel, carried: Carried) -> LoadedLevel:
    """The same level, for a run that brings this from earlier ones."""
    if carried == loaded.options.carried:
        return loaded
    options = replace(loaded.options, carried=carried)
    return replace(loaded, options=options, stage=stage_carrying(loaded.stage, carried))


def playable(loaded: LoadedLevel) -> LoadedLevel:
    if errors := loaded.findings.errors:
        more = f" `skid check` lists {len(errors) - 1} more." if len(errors) > 1 else ""
        raise SkidError(f"{loaded.map.path}: {errors[0]}{more}")
    return loaded


def load_unchecked(name: str, options: Options, read_game: GameReader = open_game) -> LoadedLevel:
    """Read a map even if it cannot be played: `findings.errors` then says why."""
    return interpret(name, read_map(find_map(name)), options, read_game)


def bundled_names() -> list[str]:
    return sorted(bundled_levels())


def find_map(name: str) -> Path:
    if game := named_game(name):
        if len(game.levels) > 1:
            raise SkidError(
                f"{name}: this command takes one map, and the folder has {len(game.levels)}. "
                f"Name one, such as {game.name_of(game.levels[0])}."
            )
        return game.levels[0]
    path = Path(name)
    if name in bundled_levels() and not os.path.isfile(name):  # noqa: PTH113
        return bundled_levels()[name]
    if not (path.suffix or os.path.lexists(path)):
        raise SkidError(
            f"{name}: there is no such file or bundled level. Give a map's path, or one of: "
            f"{', '.join(bundled_names())}."
        )
    return path


def rules_file_for(path: Path, game: Game | None) -> Path:
    """The skid.toml that is part of a level's design: the one beside it, else its game's."""
    beside = path.parent / config_layers.USER_FILE
    if game is None or beside.is_file() or whole_path(path).parent == game.folder.resolve():
        return beside
    return game.folder / config_layers.USER_FILE


def user_file_for(path: Path, options: Options, game: Game | None) -> Path:
    """--config, else the level's own skid.toml. A bundled level takes the current folder's."""
    if options.config:
        return options.config
    here, own = Path(config_layers.USER_FILE), rules_file_for(path, game)
    return here if game and game.bundled and not own.is_file() else own


def read_user_file(path: Path, options: Options) -> ConfigLayer:
    wanted = options.config or path.is_file()
    return config_layers.read_file(path) if wanted else ConfigLayer()


def interpret(
    name: str, tiled: Map, options: Options, read_game: GameReader = open_game
) -> LoadedLevel:
    """From a map as Tiled shows it to a stage: its constants, its contents, then its start."""
    findings = Findings(warnings=list(tiled.undrawn))
    game = game_of(tiled.path, read_game)
    user_file = user_file_for(tiled.path, options, game)
    user = read_user_file(user_file, options)
    names = checked_names(user.names.items(), f"{user_file}: [names]") | dict(options.names)
    if tiled.parts:
        tiled = _led_by_start(tiled, names, findings)
    layers = ConfigLayers(options.menu, user, _map_layer(tiled, findings), options.flags)
    config = config_layers.resolve(*layers, tile_height=tiled.tile_size[1])

    legend = read_legend(tiled, names, options.solid, options.goal, findings, config)
    findings.warnings += [
        f"--as {name}: no layer, object or tile has that name. `skid check` lists those in use."
        for name in options.names
        if name not in legend.names_found
    ]
    contents, marker = MapContents(tiled, legend, findings), legend.marker
    bounds = _bounds(tiled, contents, options.spawn or (marker and marker.feet), config)
    rooms = Rooms({m.frame: (m.name, m.origin) for m in tiled.parts[::-1]}) if tiled.parts else None
    par = medal_times(tiled.properties).get("bronze", 0)
    level = Level(bounds, bounds.feet, par=par, rooms=rooms)
    if game:
        level = replace(level, actions=tuple(game.actions), variables=game.vars)
    stage = _stage(contents, level, config)
    if legend.is_foreign:
        stage = _without_faults(stage, contents, findings)

    spawn, start_from = _choose_start(stage, tiled, legend, options, findings)
    stage.level = replace(stage.level, spawn=spawn)
    for entity in stage.entities.values():
        for error in entity.errors(stage):
            findings.errors.append(f"{contents.sources[entity.id].place}: {error}")
    return LoadedLevel(
        name,
        options,
        tiled,
        contents,
        stage_carrying(stage, options.carried),
        legend,
        start_from,
        user_file,
        layers,
        findings,
        game,
        *_choose_looks(tiled, game.folder if game else tiled.path.parent, findings),
    )


def _led_by_start(world: Map, names: Mapping[str, str], findings: Findings) -> Map:
    """The world with the properties and the tile size of the map that has the start."""
    legend = Legend()
    apply_names(world, names, legend)
    marker = find_marker(world, legend, Findings())
    lead = world.map_of(marker.layer) if marker else world.parts[0]
    leading = dict(config_layers.flatten(lead.properties))
    findings.warnings += [
        f'{part.name}: the property "{name}" does nothing, since constants come from the map with '
        f"the start, {lead.name}. Set it there, or in a zone."
        for part in world.parts
        for name, value in config_layers.flatten(part.properties)
        if name in ("preset", *KEYS) and value != leading.get(name)
    ]
    return replace(world, name=lead.name, properties=lead.properties, tile_size=lead.tile_size)


def _choose_looks(
    tiled: Map, folder: Path, findings: Findings
) -> tuple[dict[str, TerrainLook | None], tuple[Path, ...]]:
    """That of each map, and their files. Each look is read once."""
    chosen: dict[str, ChosenLook] = {}
    looks = {}
    for part in tiled.maps:
        if (name := str(part.properties.get("look"))) not in chosen:
            chosen[name] = choose_look(part, folder, findings)
        looks[part.name] = chosen[name].look
    return looks, tuple(file for each in chosen.values() for file in each.files)


def _choose_start(
    stage: Stage, tiled: Map, legend: Legend, options: Options, findings: Findings
) -> tuple[Point, str | None]:
    """The spawn, and how it was chosen. With None for that, there is no room to play from it."""
    wanted, source, marker = options.spawn, "--spawn", legend.marker
    if marker and not wanted:
        wanted = with_room(stage, marker, findings) if legend.is_foreign else marker.feet
        source = marker.place
    in_play = partial(legend.is_in_play, tile_size=tiled.tile_size)
    origin = tiled.map_of(marker.layer).origin if marker and not options.spawn else (0, 0)
    spawn = checked_start(stage, wanted, source, findings, in_play, origin)
    if spawn is None:
        return wanted or stage.level.bounds.feet, None
    return spawn, source if wanted else "the leftmost place to stand"


def _stage(contents: MapContents, level: Level, config: Config) -> Stage:
    grids, shapes = tuple(contents.grids.values()), tuple(contents.shapes)
    return Stage(replace(level, grids=grids, shapes=shapes, entities=(*contents.entities,)), config)


def _without_faults(stage: Stage, contents: MapContents, findings: Findings) -> Stage:
    """Another game's map is not to be edited, so what would stop play is left out."""
    faults = {id: error for id, each in stage.entities.items() for error in each.errors(stage)}
    for id, error in faults.items():
        cause = error.partition(". ")[0]
        findings.warnings.append(f"{contents.sources[id].place}: is left out: {cause}.")
    contents.leave_out(faults)
    return _stage(contents, stage.level, stage.config) if faults else stage


def _map_layer(tiled: Map, findings: Findings) -> ConfigLayer:
    """Each property is read by itself, so that every bad one is reported."""
    layer = ConfigLayer()
    for name, value in config_layers.flatten(tiled.properties):
        try:
            one = config_layers.read_properties({name: value}, map_place(tiled))
            layer = ConfigLayer({**layer.values, **one.values}, one.preset or layer.preset)
        except SkidError as error:
            findings.errors.append(str(error))
        meant = nearest(name, [*KEYS, "preset"], 0.8)
        if meant not in (None, name):
            findings.warnings.append(
                f'{map_place(tiled)}: the property "{name}" does nothing. Did you mean "{meant}"?'
            )
    return layer


def _bounds(tiled: Map, contents: MapContents, spawn: Point | None, config: Config) -> Box:
    """The map's frame, moved with its terrain. An infinite map takes in its objects too."""
    frame = tiled.frame
    if tiled.parts:
        return frame
    boxes = [frame, *(frame.moved(*grid.origin) for grid in contents.grids.values())]
    if tiled.infinite:
        boxes += [Box.around(each.outline) for each in contents.shapes]
        boxes += [Box.around(each.outline) for each in contents.entities]
        boxes += [Box.standing(*spawn, config.body.width, config.body.height)] if spawn else []
    return Box.around(corner for box in boxes for corner in (box[:2], box[2:]))
