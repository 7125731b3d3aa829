"""Draws a map's fixed terrain in the look that the map names.

The collision shapes become bit masks (`terrain`, `raster`). From those, the picture is painted in
blocks as the camera nears them (`blocks`): rock and turf (`ground`), `planks`, and `decoration`.
Nothing is worked out for the map as a whole, so a large map loads no slower than a small one.
"""

from collections import defaultdict

from game.loading.loader import LoadedLevel
from game.view.looks.backdrop import scrolling_backdrop, still_backdrop
from game.view.looks.blocks import BlockPainter, BlockStamps, DistantStamps
from game.view.looks.terrain import TerrainMasks
from game.view.scenery.layers import Dressing, Plane


def dress(loaded: LoadedLevel, zoom: float, still: bool = False) -> Dressing:
    """For the scenery to draw, at `zoom` pixels to one of the map's. Empty if it has no look."""
    if not (look := loaded.look):
        return Dressing()
    terrain = TerrainMasks(loaded)
    painter, bounds = BlockPainter(look, terrain), terrain.bounds
    enlargement = terrain.pixel * zoom
    planes: dict[int, list[Plane]] = defaultdict(list)
    if still:
        planes[0] += still_backdrop(look, bounds, enlargement)
    else:
        x, y = loaded.map.parallax_origin
        planes[0] += scrolling_backdrop(look, bounds, (x * zoom, y * zoom))
    distant = DistantStamps(painter.distant, enlargement)
    planes[0].append(Plane(distant, paint_ahead=distant.paint_ahead, apart=True))
    for layer, paint in (
        (terrain.back_wall_layer, painter.rock.back_wall),
        (terrain.ground_layer, painter.picture),
    ):
        if layer is not None:
            stamps = BlockStamps(paint, bounds, enlargement)
            planes[layer].append(Plane(stamps, paint_ahead=stamps.paint_ahead))
    return Dressing(dict(planes), terrain.tiles, terrain.objects)
