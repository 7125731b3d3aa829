"""`skid render`: a picture of a map at its own scale."""

import io
import math
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.art.pixels import blank, lay_over
from game.errors import SkidError
from game.files import write_whole
from game.loading.loader import LoadedLevel
from game.sim.physics.geometry import Box, Outline, convex_hull, span_at
from game.sim.world import World
from game.view.looks import dress
from game.view.objects.entities import draw_entities
from game.view.scenery import still_picture

MAX_PIXELS = 64_000_000
LONGEST_SIDE = 65_000


def render(loaded: LoadedLevel, show: str, area: Rect | None) -> Surface:
    area = area or whole_area(loaded)
    if area.w * area.h > MAX_PIXELS or max(area.size) > LONGEST_SIDE:
        raise SkidError(
            f"{loaded.map.path}: a picture of {area.w} x {area.h} px is too large; the limit is "
            f"{MAX_PIXELS:,} px, and {LONGEST_SIDE:,} along a side. Pick a part with "
            "--area X,Y,W,H."
        )
    if show == "solids":
        return solids_picture(loaded, area)
    if loaded.map.parts:
        picture = blank(area.size)
        for room in map(loaded.room, loaded.map.parts):
            if inside := area.clip(whole_area(room)):
                lay_over(
                    picture, _scenery(room, show, inside), (inside.x - area.x, inside.y - area.y)
                )
    else:
        picture = _scenery(loaded, show, area)
    if show == "all":
        draw_entities(picture, loaded, area.topleft)
    return picture


def _scenery(loaded: LoadedLevel, show: str, area: Rect) -> Surface:
    part = area.x, area.y, area.w, area.h
    return still_picture(loaded.map, part, show == "all", dressing=dress(loaded, 1, still=True))


def whole_area(loaded: LoadedLevel) -> Rect:
    """As Tiled frames the map: with room for each layer's offset."""
    frame = Box(*loaded.map.bounds)
    for layer in loaded.map.layers:
        part = loaded.map.map_of(layer)
        frame = frame.joined(
            part.frame.moved(*layer.offset).moved(-part.origin[0], -part.origin[1])
        )
    left, top = math.floor(frame.left), math.floor(frame.top)
    size = (min(math.ceil(side), 2**30) for side in (frame.right - left, frame.bottom - top))
    return Rect(max(left, -(2**30)), max(top, -(2**30)), *(max(side, 1) for side in size))


def solids_picture(loaded: LoadedLevel, area: Rect) -> Surface:
    """A pixel is white if the player is blocked at its centre, from any side or from above."""
    picture, stage = Surface(area.size), loaded.stage
    box = Box(area.left, area.top, area.right, area.bottom)
    for outline, material in stage.level.shapes_within(box):
        if material != "hazard":
            fill_convex(picture, "white", _at_least_a_pixel(outline), area)
    start = World(stage)
    for entity in stage.entities_within(box):
        if entity.blocks and entity.is_solid(start):
            outline = convex_hull(entity.outline)
            if entity.affords:  # the player goes inside it, so only its top is a floor
                outline = entity.box._replace(bottom=entity.box.top + 1).corners()
            fill_convex(picture, "white", outline, area)
    return picture


def _at_least_a_pixel(outline: Outline) -> Outline:
    """A thinner shape still blocks, though it may lie between the centres of two pixels."""
    box = Box.around(outline)
    if min(box.width, box.height) >= 1:
        return outline
    return box.padded(max(1 - box.width, 0) / 2, max(1 - box.height, 0) / 2).corners()


def fill_convex(picture: Surface, colour: str, outline: Outline, area: Rect) -> None:
    """By pixel centres. pygame's polygon also covers its right and bottom edges."""
    box = Box.around(outline)
    top = max(math.ceil(box.top - 0.5), area.top)
    bottom = min(math.ceil(box.bottom - 0.5), area.bottom)
    rows = max(bottom - top, 1) if set(outline) == set(box.corners()) else 1
    for y in range(top, bottom, rows):
        if span := span_at(outline, y + 0.5):
            left, right = (min(max(math.ceil(x - 0.5), area.left), area.right) for x in span)
            picture.fill(colour, (left - area.x, y - area.y, right - left, rows))


def save_png(picture: Surface, path: Path) -> None:
    data = io.BytesIO()
    pygame.image.save(picture, data, "png")
    write_whole(path, data.getvalue())
