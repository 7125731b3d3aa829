"""The ways to draw an entity: a sprite, a stretched sprite, a fill of its shape, or its tile."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from pygame import BLEND_RGB_MAX, BLEND_RGB_MULT, Rect, Surface, draw, transform

from game.art import sprites
from game.art.animation import Sheet
from game.art.colours import INK, RAMPS, WHITE
from game.art.panels import stretch
from game.art.pixels import blank
from game.art.text import text
from game.config.schema import STEPS_PER_SECOND, TILE
from game.maps.level_builder import Source
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, Outline, Point, is_upright_box, shifted
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.objects.fills import Fill
from game.view.objects.patterns import PAINTERS
from game.view.objects.rails import rail_along
from game.view.scenery import object_picture, tile_picture
from game.view.ui.layout import HUD_AREAS
from game.view.ui.sign_text import DEFAULT_LABELS, KeyLabels, remark, spelt_out
from game.view.ui.speedometer import gauge

FRAME_STEPS, SHOT_FRAME_STEPS = 6, 4


def milliseconds(world: World, idle_steps: int = 0) -> int:
    return (world.steps + idle_steps) * 1000 // STEPS_PER_SECOND


class Brush:
    """Draws entities for one frame. It is their `Canvas`, which says what each method does."""

    entity: Entity
    box: Box

    def __init__(
        self,
        onto: Surface,
        view: Viewpoint,
        world: World,
        event_steps: Mapping[tuple[int, str], int],
        idle_steps: int = 0,
        labels: KeyLabels = DEFAULT_LABELS,
    ) -> None:
        self.onto, self.view, self.world = onto, view, world
        self._event_steps, self._labels = event_steps, labels
        self.tick = world.steps + idle_steps
        self.scale = world.stage.config.scale
        self.pixel = round(sprites.PIXEL * self.scale * view.base_zoom, 6)
        self.seen = view.area(*onto.size)

    def of(self, entity: Entity) -> "Brush":
        self.entity, self.box = entity, self.world.box_of(entity)
        return self

    def plain(self) -> None:
        entity, box = self.entity, self.box
        is_hollow = entity.blocks and not entity.is_solid(self.world)
        if sprites.exists(entity.kind):
            if not is_hollow:
                self.sprite(entity.kind, box.feet, self.world.steps // FRAME_STEPS)
            return
        near = self.seen.padded(8 * self.scale, 8 * self.scale)  # or a vast box overflows a Rect
        if box.overlaps(near):
            rect = self._rect(Box(*map(max, box[:2], near[:2]), *map(min, box[2:], near[2:])))
            colour = "red" if entity.harmful else "slate" if entity.blocks else "gold"
            draw.rect(self.onto, RAMPS[colour][1], rect, 4 if is_hollow else 0, border_radius=4)
            draw.rect(self.onto, INK, rect, 2, border_radius=4)
            label = text(entity.kind.replace("_", " "))
            self.onto.blit(label, label.get_rect(midbottom=rect.midtop))

    def sprite(
        self,
        name: str,
        at: Point,
        frame: int = 0,
        fit: Box | None = None,
        mirrored: bool = False,
        size: float = 1,
    ) -> None:
        sheet = sprites.find(name)
        art = sheet.frame(frame)
        if not sheet.in_map_pixels and fit and fit.width > TILE * self.scale:
            size *= max(1, min(8, int(min(fit.width, fit.height) / self.scale / TILE + 0.25)))
        elif sheet.in_map_pixels and name == "shot":  # it keeps its frames' durations
            art = sheet.plain.after(frame * SHOT_FRAME_STEPS)
        self.frame(sheet, art, at, mirrored, size)

    def frame(
        self, sheet: Sheet, art: Surface, at: Point, mirrored: bool = False, size: float = 1
    ) -> None:
        place, zoom = self.view.to_screen(*at), self._zoom(sheet) * size
        sprites.draw_frame(
            self.onto, sheet, art, place, zoom, mirrored, shrink=self.view.lens.shrink
        )

    def _zoom(self, sheet: Sheet) -> float:
        return self.view.base_zoom if sheet.in_map_pixels else self.pixel

    def _scaled(self, sheet: Sheet, frame: int, mirrored: bool = False) -> Surface:
        return sprites.scaled(sheet.frame(frame), self._zoom(sheet), mirrored, sheet.in_map_pixels)

    def frames(self, name: str) -> int:
        return len(sprites.find(name).plain.frames)

    def text(self, words: str, at: Point, colour: str = "white") -> None:
        self._put(text(spelt_out(words, self._labels), 1, colour), at)

    def speed_needed(self, needed: float, speed: float, at: Point) -> None:
        picture = gauge(needed, speed, self.world.rules.run)
        self.onto.blit(picture, picture.get_rect(center=self.view.to_screen(*at)))

    def bubble(self, words: str, at: Point, leftwards: bool = False) -> None:
        picture, tail = remark(words, self._labels, leftwards), self.view.to_screen(*at)
        place = picture.get_rect(**{"bottomright" if leftwards else "bottomleft": tail})
        place.top = max(place.top, HUD_AREAS[0].bottom)
        self.onto.blit(picture, place.clamp(self.onto.get_rect()))

    def _put(self, picture: Surface, at: Point) -> None:
        self.onto.blit(picture, picture.get_rect(midbottom=self.view.to_screen(*at)))

    def nine_slice(
        self, name: str, box: Box, frame: int = 0, mirrored: bool = False, kept: int = 8
    ) -> None:
        sheet, shrink = sprites.find(name), self.view.lens.shrink
        edge = round(kept * self._zoom(sheet) * shrink)
        art = sprites.shrunk(self._scaled(sheet, frame, mirrored), shrink)
        stretch(self.onto, art, self._rect(box), (edge, edge))

    def tiles(self, name: str, box: Box, frame: int = 0, origin: Point | None = None) -> None:
        if box.overlaps(self.seen):
            art, start = self._scaled(sprites.find(name), frame), origin or (box.left, box.top)
            self.view.lens.repeat(self.onto, art, self._rect(box), self.view.origin(*start))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.onto.get_clip()
        self.onto.set_clip(self._rect(box).clip(before))
        yield
        self.onto.set_clip(before)

    @contextmanager
    def struck(self, room: Box, recoil: int, white: bool) -> Iterator[None]:
        """What is drawn within a `with`, and in `room`, is moved sideways by so many pixels."""
        seen = Box(*map(max, room[:2], self.seen[:2]), *map(min, room[2:], self.seen[2:]))
        onto, self.onto, area = self.onto, blank(self.onto.size), self._rect(seen)
        yield
        if white:
            self.onto.fill("white", area, BLEND_RGB_MAX)
            self.onto.fill(WHITE, area, BLEND_RGB_MULT)
        onto.blit(self.onto, area.move(recoil, 0), area)
        self.onto = onto

    def mark_if_unseen(self, name: str, box: Box) -> None:
        seen, inset = self.seen, TILE * self.scale
        if not seen.overlaps(box):
            (x, y), room = box.centre, seen.padded(-inset, -3 * inset)
            at = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
            self.sprite(name, at, self.world.steps // 8, mirrored=x > room.right)

    def _rect(self, box: Box) -> Rect:
        (left, top), (right, bottom) = self.view.to_screen(*box[:2]), self.view.to_screen(*box[2:])
        return Rect(left, top, right - left, bottom - top)

    def steps_since(self, event: str) -> int | None:
        step = self._event_steps.get((self.entity.id, event))
        return None if step is None else self.world.steps - step

    def fill(self) -> None:
        entity, view = self.entity, self.view
        if entity.fill_style != "rail":
            self._fill_of(entity).draw(self.onto, view.origin(*self.box[:2]), self.pixel, view.lens)
        elif rail := rail_along(entity.path, self.scale):
            rail.draw(self.onto, view.origin(0, 0), self.pixel, view.lens)

    def paint_ahead(self, entity: Entity, area: Box) -> Iterator[object]:
        """Piece by piece, paint what `fill` would show of a large place in an area."""
        style = entity.fill_style
        if style == "rail" and (rail := rail_along(entity.path, self.scale)):
            yield from rail.paint_within(self._in_art(area), self.pixel)
        elif style == "glow" or (style == "liquid" and not is_upright_box(entity.outline)):
            from_corner = area.moved(-entity.box.left, -entity.box.top)
            yield from self._fill_of(entity).paint_within(self._in_art(from_corner), self.pixel)

    def _in_art(self, area: Box) -> Box:
        return Box(*(side / (sprites.PIXEL * self.scale) for side in area))

    def _fill_of(self, entity: Entity) -> Fill:
        shape = shifted(entity.outline, -entity.box.left, -entity.box.top)
        return _fill(entity.kind, shape, self.scale, entity.fill_style)

    def tile(self, entity: Entity, source: Source, box: Box, mirrored: bool) -> None:
        view, found = self.view, tile_art(source, self.view.base_zoom, milliseconds(self.world))
        moved = box.left - entity.box.left, box.top - entity.box.top
        origin = view.origin(source.corner[0] + moved[0], source.corner[1] + moved[1])
        if found:
            picture, at = found
            if mirrored:
                picture = transform.flip(picture, True, False)
            view.lens.blit(self.onto, picture, origin, at)


def tile_art(source: Source, zoom: float, time: int) -> tuple[Surface, tuple[int, int]] | None:
    """The picture of an entity's tile, and its place from the source's corner."""
    if source.map_object:
        return object_picture(source.map_object, source.layer, zoom, time)
    return tile_picture(source.tile, source.layer, zoom, time) if source.tile else None


@lru_cache(maxsize=256)
def _fill(kind: str, shape: Outline, scale: float, style: str) -> Fill:
    return Fill(kind, [shape], 1 / (sprites.PIXEL * scale), PAINTERS[style], style == "glow")
