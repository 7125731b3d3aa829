"""A look's parallax layers, fitted to a map of any height."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import Rect, Surface, transform

from game.art.pixels import PURE_WHITE, Area, blank
from game.art.sprites import PIXEL
from game.loading.look import BackdropLayer, TerrainLook
from game.maps.model import Colour, Frame, ImageLayer
from game.sim.physics.geometry import Point
from game.view.camera import HEIGHT, WIDTH
from game.view.scenery.layers import ImageStamps, Plane
from game.view.scenery.stamps import Artwork, Finish, Stamp, Treatment, snap

USUAL_HEIGHT = 0.85  # how far down its range the camera is when the layers are at rest
MAX_SINK = 400  # screen pixels, for the nearest layer, with the camera at the top of the map


def scrolling_backdrop(look: TerrainLook, bounds: Rect, origin: Point) -> Iterator[Plane]:
    """`bounds` is in pixels of art, and Tiled's parallax origin in those of the screen."""
    layers = [_cropped(layer) for layer in look.backdrop]
    rest = _camera_at_rest(bounds)
    above, below = rest - bounds.top * PIXEL, bounds.bottom * PIXEL - HEIGHT - rest
    slowing = min((_slowing(layer, above, below) for layer in layers), default=1)
    for picture, top, (across, down) in layers:
        down *= slowing
        # Undo Tiled's rule, by which a layer is in its place when the view's centre is the origin.
        x = -(1 - across) * (WIDTH / 2 - origin[0])
        y = top * PIXEL + down * rest - (1 - down) * (HEIGHT / 2 - origin[1])
        yield _plane(picture, (x / PIXEL, y / PIXEL), PIXEL, (across, down))


def still_backdrop(look: TerrainLook, bounds: Rect, zoom: float) -> Iterator[Plane]:
    """As seen from the camera's usual height, with its top and bottom colours going on beyond."""
    rest, height = _camera_at_rest(bounds) // PIXEL, HEIGHT // PIXEL
    view = blank((WIDTH // PIXEL, height))
    view.fill(look.sky)
    view.blits([(layer.picture, (0, layer.top)) for layer in look.backdrop])
    above, below = (transform.average_color(view, (0, y, view.width, 1)) for y in (0, height - 1))
    yield Plane(partial(_from_row, -math.inf, above))
    for picture, top, _ in look.backdrop:
        yield _plane(picture, (0, rest + top), zoom)
    lowest = max((top + picture.height for picture, top, _ in look.backdrop), default=0)
    yield Plane(partial(_from_row, snap((rest + lowest) * zoom), below))


def _camera_at_rest(bounds: Rect) -> int:
    spare = bounds.height * PIXEL - HEIGHT
    return bounds.top * PIXEL + round(spare * (USUAL_HEIGHT if spare > 0 else 0.5))


def _slowing(layer: BackdropLayer, above: float, below: float) -> float:
    """The share of its parallax that it can have, if the camera may go this far up and down.

    A layer that hangs from the top of the view, or stands on its bottom, must never come away.
    """
    top, bottom = layer.top * PIXEL, (layer.top + layer.picture.height) * PIXEL
    sink, rise = layer.parallax[1] * above, layer.parallax[1] * below
    shares = [1.0]
    if sink > 0:
        shares.append((min(-top, MAX_SINK) if top <= 0 else MAX_SINK) / sink)
    if rise > 0 and bottom >= HEIGHT:
        shares.append((bottom - HEIGHT) / rise)
    return min(shares)


def _cropped(layer: BackdropLayer) -> BackdropLayer:
    picture, top = _used_rows(layer.picture)
    return layer._replace(picture=picture, top=layer.top + top)


@lru_cache(maxsize=16)
def _used_rows(picture: Surface) -> tuple[Surface, int]:
    """The same surface each time, by which a reload knows what it need not bake again."""
    used = picture.get_bounding_rect()
    return picture.subsurface(0, used.top, picture.width, max(used.height, 1)), used.top


def _from_row(top: float, colour: Colour, area: Area) -> Iterator[Stamp]:
    """One colour, from that row downwards."""
    _, y, width, height = area
    if (start := int(max(top - y, 0))) < height:
        dot = blank((1, 1))
        dot.fill(colour)
        treatment = Treatment((width, height - start), Finish(PURE_WHITE, 255, smooth=False))
        yield Artwork((Frame(dot, 0),), treatment), 0, start


def _plane(picture: Surface, offset: Point, zoom: float, parallax: Point = (1, 1)) -> Plane:
    repeat = True, False
    layer = ImageLayer(
        "backdrop", "", {}, (), offset, 1, True, PURE_WHITE, parallax, picture, repeat
    )
    return Plane(ImageStamps(layer, picture, zoom), parallax)
