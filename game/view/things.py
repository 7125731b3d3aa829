"""Draws the things of a world. Each kind has one function, in the table at the end."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from pygame import Surface, transform

from game.config.schema import STEPS_PER_SECOND
from game.sim.exact import sign
from game.sim.geometry import Box, Outline, Point, shifted
from game.sim.motion import lengthdir_x, lengthdir_y
from game.sim.tally import Tally
from game.sim.things.blocks import Platform
from game.sim.things.enemies import Cannon, Walker
from game.sim.things.springs import Booster, Spring
from game.sim.things.thing import Thing
from game.sim.world import World
from game.tiled.loading import Loaded
from game.tiled.meaning import Source, kind_of
from game.tiled.model import MapObject, ObjectLayer
from game.view import sprites
from game.view.bare_terrain import stretched_spikes, terrain_fills, wants_sprite
from game.view.camera import Viewpoint
from game.view.fills import Fill
from game.view.scenery import object_picture, tile_picture

OVERHANG = 176  # px at scale 1 by which a sprite may reach beyond its thing's box
NOMINAL = 32  # px at scale 1: the height of the box that most sprites are drawn for
BOUNCE_STEPS, RECOIL_STEPS, FADING_STEPS = 3, 7, 60


def milliseconds(world: World) -> int:
    return world.steps * 1000 // STEPS_PER_SECOND


def replaced_objects(loaded: Loaded) -> list[MapObject]:
    """The objects that are drawn here or as the hero, so not as scenery."""
    layers = [layer for layer in loaded.map.layers if isinstance(layer, ObjectLayer)]
    spawns = [each for layer in layers for each in layer.objects if kind_of(each) == "spawn"]
    live = [source.map_object for source in loaded.meaning.sources.values()]
    start = loaded.marker and loaded.marker.map_object
    return [each for each in (*live, *spawns, start, *stretched_spikes(loaded)) if each]


class Brush:
    """Draws for one frame. Places are map pixels."""

    def __init__(
        self, onto: Surface, view: Viewpoint, world: World, sprung_at: Mapping[int, int]
    ) -> None:
        self.onto, self.view, self.world = onto, view, world
        self.sprung_at = sprung_at  # a spring's id: the step
        self.scale = world.stage.config.scale
        self.pixel = round(sprites.PIXEL * self.scale * view.zoom, 6)

    def sprite(
        self, name: str, at: Point, frame: int = 0, fit: Box | None = None, mirrored: bool = False
    ) -> None:
        """A sprite grows by whole steps to `fit` a box that the designer has enlarged."""
        times = 1
        if fit and fit.right - fit.left > NOMINAL * self.scale:
            times = max(1, min(8, int(min(fit.width, fit.height) / self.scale / NOMINAL + 0.25)))
        place = self.view.to_screen(*at)
        sprites.draw(self.onto, name, place, frame, mirrored=mirrored, pixel=self.pixel * times)

    def fill(self, thing: Thing, box: Box) -> None:
        shape = shifted(thing.outline, -thing.box.left, -thing.box.top)
        _fill(thing.kind, shape, self.scale).draw(
            self.onto, self.view.to_screen(*box[:2]), self.pixel
        )

    def own_tile(self, thing: Thing, source: Source, box: Box) -> None:
        view, time, found = self.view, milliseconds(self.world), None
        if source.map_object:
            found = object_picture(source.map_object, source.layer, view.zoom, time)
        elif source.tile:
            found = tile_picture(source.tile, source.layer, view.zoom, time)
        moved = box.left - thing.box.left, box.top - thing.box.top
        origin = view.to_screen(source.corner[0] + moved[0], source.corner[1] + moved[1])
        if found:
            picture, (x, y) = found
            if isinstance(thing, Walker) and _has_turned(self, thing):
                picture = transform.flip(picture, True, False)
            self.onto.blit(picture, (origin[0] + x, origin[1] + y))


class Things:
    def __init__(self, loaded: Loaded) -> None:
        self._stage, self._sources = loaded.stage, loaded.meaning.sources
        self._terrain = terrain_fills(loaded)
        self._wants_sprite = cache(wants_sprite)
        self._surveyed = Box(0, 0, -1, -1)
        self._near: list[tuple[Thing, Box]] = []  # back to front, each with all that it can cover

    def draw(self, brush: Brush) -> None:
        world, area = brush.world, brush.view.area(*brush.onto.size)
        if not self._surveyed.holds(area):
            self._survey(area.padded(area.width / 4, area.height / 4))
        for fill in self._terrain:
            fill.draw(brush.onto, brush.view.to_screen(0, 0), brush.pixel)
        left, top, right, bottom = area
        for thing, (x0, y0, x1, y1) in self._near:
            if x0 > right or x1 < left or y0 > bottom or y1 < top or thing.id in world.gone:
                continue
            source, box = self._sources[thing.id], thing.box_at(self._stage, world.steps)
            if self._wants_sprite(source.tile):
                LOOKS[thing.kind](brush, thing, box)
            else:
                brush.own_tile(thing, source, box)
            if isinstance(thing, Cannon):
                _shots(brush, thing)
        _loose_rings(brush)

    def _survey(self, area: Box) -> None:
        """List what may show in this area, which serves until the view leaves it."""
        config = self._stage.config
        spare = OVERHANG * config.scale
        near = self._stage.things_within(area.padded(spare, spare))
        shown = (thing for thing in near if is_visible(self._sources[thing.id]))
        self._surveyed = area
        self._near = [
            (thing, thing.reach(config).padded(spare, spare))
            for thing in sorted(shown, key=lambda thing: DEPTH[thing.kind])
        ]


def draw_things(onto: Surface, loaded: Loaded, area: tuple[int, int, int, int]) -> None:
    """Those with no tile to show, as at step 0. `area` is left, top, width and height."""
    world = World(loaded.stage)
    world.gone = Tally(id for id, source in loaded.meaning.sources.items() if source.tile)
    Things(loaded).draw(Brush(onto, Viewpoint(1, area[0], area[1]), world, {}))


def is_visible(source: Source) -> bool:
    return source.layer.visible and (source.map_object is None or source.map_object.visible)


@lru_cache(maxsize=256)
def _fill(kind: str, shape: Outline, scale: float) -> Fill:
    return Fill(kind, [shape], 1 / (sprites.PIXEL * scale))


def _eighth(direction: float) -> int:
    return round(direction / 45) % 8 * 45


def _heading(brush: Brush, walker: Walker) -> int:
    stage, step = brush.world.stage, brush.world.steps
    moved = walker.box_at(stage, step + 1).left - walker.box_at(stage, step).left
    return sign(moved) or sign(lengthdir_x(1, walker.direction))


def _has_turned(brush: Brush, walker: Walker) -> bool:
    return _heading(brush, walker) * lengthdir_x(1, walker.direction) < 0


def _shots(brush: Brush, cannon: Cannon) -> None:
    stage = brush.world.stage
    for age in cannon.shot_ages(stage, brush.world.steps):
        centre = cannon.shot_at(stage, age).centre
        if not cannon.box.padded(-1, -1).meets(Box(*centre, *centre)):  # out of the barrel
            brush.sprite("shot", centre, age // 4)


def _loose_rings(brush: Brush) -> None:
    rules = brush.world.stage.config.rings
    for motion, age in brush.world.loose_rings:
        if age < rules.life_steps - FADING_STEPS or age // 4 % 2:
            brush.sprite("ring", (motion.x, motion.y - rules.size / 2), age // 2)


def _ring(brush: Brush, ring: Thing, box: Box) -> None:
    """Each is a little behind its neighbour, so that a turn ripples along a row."""
    behind = int(box.left / brush.scale // 48)
    brush.sprite("ring", box.centre, brush.world.steps // 5 - behind, box)


def _goal(brush: Brush, goal: Thing, box: Box) -> None:
    brush.sprite("goal", box.feet, brush.world.steps // 6)


def _checkpoint(brush: Brush, flag: Thing, box: Box) -> None:
    name = "checkpoint_lit" if flag.id in brush.world.passed else "checkpoint"
    brush.sprite(name, box.feet, brush.world.steps // 5)


def _sign(brush: Brush, board: Thing, box: Box) -> None:
    brush.sprite("sign", box.feet)


def _spring(brush: Brush, spring: Spring, box: Box) -> None:
    """Its foot is against the side of the box that it points away from."""
    facing, half = _eighth(spring.direction), NOMINAL / 2 * brush.scale
    x = box.centre[0] - sign(lengthdir_x(1, facing)) * (box.width / 2 - half)
    y = box.centre[1] - sign(lengthdir_y(1, facing)) * (box.height / 2 - half)
    name, frame = f"spring_{facing}", 0
    if spring.id in brush.sprung_at:
        frame = 1 + (brush.world.steps - brush.sprung_at[spring.id] + 1) // BOUNCE_STEPS
    brush.sprite(name, (x, y), frame if 0 < frame < sprites.strips()[name].frames else 0)


def _booster(brush: Brush, booster: Booster, box: Box) -> None:
    facing = _eighth(booster.direction)
    y = box.centre[1] if facing % 180 else box.bottom - NOMINAL / 2 * brush.scale
    brush.sprite(f"booster_{facing}", (box.centre[0], y), brush.world.steps // 4)


def _platform(brush: Brush, platform: Platform, box: Box) -> None:
    if platform.round_length and not brush.world.stage.config.world.top_down:
        inset = min(box.width / 4, 26 * brush.scale)
        for x in (box.left + inset, box.right - inset):
            brush.sprite("platform_jet", (x, box.bottom), brush.world.steps // 4)
    brush.fill(platform, box)


def _walker(brush: Brush, walker: Walker, box: Box) -> None:
    paces = int(brush.world.steps * min(0.5, walker.speed / brush.scale / 7))
    brush.sprite("walker", box.feet, paces, box, mirrored=_heading(brush, walker) < 0)


def _cannon(brush: Brush, cannon: Cannon, box: Box) -> None:
    ages = cannon.shot_ages(brush.world.stage, brush.world.steps)
    name = "cannon_recoil" if ages and ages[0] < RECOIL_STEPS else "cannon"
    aim = round(cannon.direction / 360 * sprites.strips()[name].frames)
    brush.sprite(name, box.centre, aim, box)


# Back to front.
LOOKS: dict[str, Callable[[Brush, Any, Box], None]] = {
    "zone": Brush.fill,
    "sign": _sign,
    "goal": _goal,
    "checkpoint": _checkpoint,
    "breakable": Brush.fill,
    "platform": _platform,
    "booster": _booster,
    "spring": _spring,
    "ring": _ring,
    "cannon": _cannon,
    "walker": _walker,
}
DEPTH = {kind: depth for depth, kind in enumerate(LOOKS)}
