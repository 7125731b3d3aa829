"""`skid check`: what a map means, what stops play, and what looks like a slip."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from game.config.values import spell
from game.errors import SkidError
from game.loading.game_folder import GameReader, open_game
from game.loading.loader import LoadedLevel, Options, load_unchecked
from game.maps.model import Map
from game.sim.physics.geometry import Point
from game.sim.terrain import Terrain
from game.tools.check_names import NameReport
from game.tools.check_skin import check_music, check_skin
from game.tools.passages import low_passages
from game.view.objects.entities import is_visible


@dataclass
class Report:
    map: str
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    solid_layers: list[str] = field(default_factory=list)
    spawn: Point | None = None
    loaded: LoadedLevel | None = None  # None if the map could not be read
    names: NameReport | None = None

    def as_json(self) -> dict[str, object]:
        keys = "map", "errors", "warnings", "solid_layers", "spawn"
        ignored = dict(self.names.ignored) if self.names else {}
        return {key: getattr(self, key) for key in keys} | {"ignored": ignored}

    def lines(self) -> Iterator[str]:
        yield self.map
        if self.loaded:
            names = ", ".join(f'"{name}"' for name in self.solid_layers)
            yield f"  solid layers: {names or 'none'}"
            if self.spawn:
                level = self.loaded.stage.level
                exactly = ",".join(spell(round(part, 3)) for part in self.spawn)
                at = level.spell(*self.spawn) if level.rooms else exactly
                yield f"  start: {at}, from {self.loaded.start_from}"
        if self.names:
            yield from (f"  {line}" for line in self.names.lines())
        yield from (f"  error: {error}" for error in self.errors)
        yield from (f"  warning: {warning}" for warning in self.warnings)
        yield f"  {_counted(self.errors, 'error')}, {_counted(self.warnings, 'warning')}"


def _counted(items: list[str], noun: str) -> str:
    return f"1 {noun}" if len(items) == 1 else f"{len(items)} {noun}s"


def check_all(names: Iterable[str], options: Options) -> Iterator[Report]:
    """With their art and sound. What a game's levels share is read once, with the first."""
    read_game, folder = cache(open_game), None
    for name in names:
        report = check(name, options, read_game)
        if loaded := report.loaded:
            if loaded.folder != folder:
                folder = loaded.folder
                shared = check_skin(folder, loaded.game)
                report.errors += shared.errors
                report.warnings += shared.warnings
            report.warnings += check_music(loaded)
        yield report


def check(name: str, options: Options, read_game: GameReader = open_game) -> Report:
    try:
        loaded = load_unchecked(name, options, read_game)
    except SkidError as error:
        return Report(name, [str(error)])
    probe = Terrain(loaded.stage.level, 0.01, 0.01, loaded.config.scale)
    solid = [layer.name for layer in loaded.solid_layers]
    return Report(
        name,
        loaded.findings.errors,
        [
            *loaded.findings.warnings,
            *_no_goal(loaded),
            *_near_misses(loaded.map),
            *_entity_warnings(loaded),
            *_buried(loaded, probe),
            *_invisible_enemies(loaded),
            *low_passages(loaded, probe),
        ],
        [*dict.fromkeys(solid)] if loaded.map.parts else solid,
        loaded.stage.level.spawn if loaded.start_from else None,
        loaded,
        NameReport(loaded),
    )


def _no_goal(loaded: LoadedLevel) -> Iterator[str]:
    if not loaded.stage.can_be_finished:
        yield (
            'there is no goal, so the level cannot be finished. Add an object of class "goal", '
            "or pass --goal X,Y."
        )


def _near_misses(world: Map) -> Iterator[str]:
    """A gap between two maps is an edge, however thin."""
    for one in world.parts:
        for other in world.parts_within(one.frame.padded(*one.tile_size)):
            (_, top, right, bottom), (x0, y0, x1, y1) = one.bounds, other.bounds
            beside = x0 - right if y0 < bottom and top < y1 else 0
            below = y0 - bottom if x0 < right and one.bounds[0] < x1 else 0
            if 0 < (gap := max(beside, below)) < min(one.tile_size):
                yield (
                    f"{one.name}: is {gap} px short of {other.name}, so the player cannot cross. "
                    "Move one in Tiled until they meet."
                )


def _entity_warnings(loaded: LoadedLevel) -> Iterator[str]:
    for entity in loaded.stage.entities.values():
        place = loaded.contents.sources[entity.id].place
        for warning in entity.warnings(loaded.stage):
            # One with an error was not read whole, so would only be warned of again.
            if not any(error.startswith(f"{place}:") for error in loaded.findings.errors):
                yield f"{place}: {warning}"


def _buried(loaded: LoadedLevel, probe: Terrain) -> Iterator[str]:
    for entity in loaded.stage.entities.values():
        if entity.may_be_buried or any(entity.errors(loaded.stage)):
            continue
        left, top, _, _ = box = entity.box
        shares = 0.05, 0.5, 0.95
        spots = ((left + box.width * x, top + box.height * y) for x in shares for y in shares)
        if all(probe.blocked(*spot) for spot in spots):
            place = loaded.contents.sources[entity.id].place
            yield f"{place}: is buried in a wall, where it cannot be reached. Move it out."


def _invisible_enemies(loaded: LoadedLevel) -> Iterator[str]:
    for entity in loaded.stage.entities.values():
        source = loaded.contents.sources[entity.id]
        if entity.harmful and not is_visible(source):
            yield f"{source.place}: is hidden, but still hurts. Show it, or delete it."
