"""Draws a map's fixed terrain in the look that the map names.

The collision shapes become bit masks (`sketch`, `raster`). From those, the picture is painted in
blocks as the camera nears them (`blocks`): rock and turf (`ground`), `planks`, and `decoration`.
Nothing is worked out for the map as a whole, so a large map loads no slower than a small one.
"""

from collections import defaultdict

from game.loading.loader import LoadedLevel
from game.view.looks.backdrop import scrolling_backdrop, still_backdrop
from game.view.looks.blocks import BlockStamps, DistantStamps, Dresser
from game.view.looks.sketch import Sketch
from game.view.scenery.layers import Dressing, Plane


def dress(loaded: LoadedLevel, zoom: float, still: bool = False) -> Dressing:
    """For the scenery to draw, at `zoom` pixels to one of the map's. Empty if it has no look."""
    if not (look := loaded.look):
        return Dressing()
    sketch = Sketch(loaded)
    dresser, bounds, enlargement = Dresser(look, sketch), sketch.bounds, sketch.pixel * zoom
    planes: dict[int, list[Plane]] = defaultdict(list)
    if still:
        planes[0] += still_backdrop(look, bounds, enlargement)
    else:
        x, y = loaded.map.parallax_origin
        planes[0] += scrolling_backdrop(look, bounds, (x * zoom, y * zoom))
    planes[0].append(Plane(DistantStamps(dresser.distant, enlargement), apart=True))
    if sketch.back_wall_layer is not None:
        back_walls = BlockStamps(dresser.painter.back_wall, bounds, enlargement)
        planes[sketch.back_wall_layer].append(Plane(back_walls, paint_ahead=back_walls.paint_ahead))
    ground = BlockStamps(dresser.picture, bounds, enlargement)
    planes[sketch.ground_layer].append(Plane(ground, paint_ahead=ground.paint_ahead))
    return Dressing(dict(planes), sketch.tiles, sketch.objects)
