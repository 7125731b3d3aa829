"""The pause menu's map of the rooms that have been seen."""

from functools import reduce

from pygame import Rect, Surface, draw

from game.art.colours import INK, RAMPS
from game.art.pixels import blank
from game.config.schema import TILE
from game.sim.physics.geometry import Box, Point
from game.sim.world import World

MAX_TILE, MIN_TILE = 6, 1  # px of the map to a tile; below the least, rooms are only boxes
AIR, ROOM_EDGE = RAMPS["slate"][1], RAMPS["white"][2]
TERRAIN = {"solid": RAMPS["grey"][2], "one_way": RAMPS["grey"][0], "hazard": RAMPS["red"][2]}
PLAYER, CHECKPOINT = RAMPS["gold"][1], RAMPS["green"][1]


def room_map(world: World, seen: frozenset[int], size: tuple[int, int]) -> Surface:
    """With the player, and the checkpoints that have been reached."""
    stage, picture = world.stage, blank(size)
    frames = sorted(stage.entities[id].box for id in seen if id in stage.entities)
    whole, tile = reduce(Box.joined, frames, world.player_box), TILE * stage.config.scale
    zoom = min(MAX_TILE / tile, (size[0] - 16) / whole.width, (size[1] - 16) / whole.height)

    def spot(x: float, y: float) -> Point:
        across, down = (x - whole.centre[0]) * zoom, (y - whole.centre[1]) * zoom
        return round(size[0] / 2 + across), round(size[1] / 2 + down)

    areas = []
    for frame in frames:
        (left, top), (right, bottom) = spot(*frame[:2]), spot(*frame[2:])
        areas.append(Rect(left, top, right - left + 1, bottom - top + 1))
        picture.set_clip(areas[-1])
        picture.fill(AIR)
        for outline, material in (
            stage.level.shapes_within(frame) if zoom * tile >= MIN_TILE else ()
        ):
            draw.polygon(picture, TERRAIN[material], [spot(*corner) for corner in outline])
    picture.set_clip(None)
    for area in areas:
        draw.rect(picture, ROOM_EDGE, area, 1)
    reached = [(each.box, CHECKPOINT, 4) for each in stage.checkpoints if world.state(each)]
    for box, colour, radius in *reached, (world.player_box, PLAYER, 6):
        draw.circle(picture, INK, spot(*box.centre), radius + 2)
        draw.circle(picture, colour, spot(*box.centre), radius)
    return picture
