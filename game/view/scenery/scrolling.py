"""A map behind and in front of a moving camera."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import chain

from pygame import Rect, Surface

from game.art.pixels import Area, Size
from game.maps.model import Map, MapObject, TileLayer
from game.sim.physics.geometry import Point
from game.view.lens import UNZOOMED, Lens
from game.view.scenery.chunks import ChunkedLayer
from game.view.scenery.layers import UNDRESSED, Dressing, ImageStamps, Plane, planes_by_layer
from game.view.scenery.stamps import snap
from game.view.scenery.tiles import TileStamps
from game.view.scenery.time_slicing import SPARE_BUDGET, URGENT_BUDGET, work_for

# Steps for which the camera is taken to keep its pace, and pixels all round in case it turns.
_NEXT, _SOON, _LATER = (4, 4), (9, 16), (18, 32)
_MAX_AHEAD = (440, 144)  # screen pixels
_MAX_PACE = 256  # screen pixels a frame
_NO_PARALLAX = (1, 1)


class Scenery:
    """`zoom` is screen pixels per map pixel, before the lens shrinks them.

    A camera is the view's top left in screen pixels, after it has.
    """

    def __init__(
        self,
        map: Map,
        zoom: float = 1.0,
        omit_tiles: Collection[tuple[TileLayer, int]] = (),
        omit_objects: Collection[MapObject] = (),
        dressing: Dressing = UNDRESSED,
    ) -> None:
        self._origin = (map.parallax_origin[0] * zoom, map.parallax_origin[1] * zoom)
        left, top, right, bottom = (snap(edge * zoom) for edge in map.bounds)
        self._frame = Rect(left, top, right - left, bottom - top) if map.name else None  # a room's
        self._planes = planes_by_layer(map, zoom, omit_tiles, omit_objects, dressing)
        self._painters = [each.paint_ahead for each in chain(*self._planes) if each.paint_ahead]
        self._chunked: dict[range, list[ChunkedLayer]] = {}
        self._backdrops: dict[Hashable, ChunkedLayer] = {}  # of image layers, by how they look
        self._last_middle: Point | None = None

    def inherit(self, earlier: "Scenery") -> None:
        """Take over what is baked of the image layers that a reload has left as they were."""
        for stamps, *_ in chain(*self._planes):
            if isinstance(stamps, ImageStamps) and stamps.cache_key in earlier._backdrops:
                self._backdrops[stamps.cache_key] = earlier._backdrops[stamps.cache_key]

    def preparations(
        self, camera: Point, size: Size, layers: range, lens: Lens = UNZOOMED
    ) -> Iterator[object]:
        """Piece by piece: bake what lies round the camera, and size every tile for the screen."""
        for layer in self._chunked_of(layers):
            yield from layer.preparations(self._seen(layer, camera, size, lens))
        for stamps, *_ in self._planes_of(layers):
            if isinstance(stamps, TileStamps):
                yield from stamps.preparations()

    def draw(
        self,
        onto: Surface,
        camera: Point,
        milliseconds: int,
        layers: range,
        background: Callable[[], None] | None = None,
        lens: Lens = UNZOOMED,
    ) -> None:
        """Draw those indices of the map's layers onto a surface with no alpha.

        Only what lies within its clip is baked. `background` is called first, if it would show.
        """
        if not (clip := onto.get_clip()):
            return
        # Front to back first, to spare each layer what nearer ground, walls and roofs will hide.
        openings, showing = [clip], []
        for layer in reversed(self._chunked_of(layers)):
            (x, y), its_lens = self._corner(layer, camera, onto.size, lens)
            layer.look_at(_unshrunk(x + clip.x, y + clip.y, clip.size, its_lens.shrink))
            if openings:
                showing.append((layer, (-x, -y), its_lens, openings))
                openings = layer.openings((-x, -y), its_lens.shrink, openings)
        if background and openings and not self._image_covers(layers, camera, onto.size, lens):
            onto.set_clip(openings[0].unionall(openings))
            background()
        for layer, origin, its_lens, within in reversed(showing):
            layer.draw(onto, origin, its_lens, milliseconds, within)
        onto.set_clip(clip)

    def _image_covers(self, layers: range, camera: Point, size: Size, lens: Lens) -> bool:
        return any(
            isinstance(image := layer.stampers[0], ImageStamps)
            and image.hides(self._seen(layer, camera, size, lens))
            for layer in self._chunked_of(layers)
        )

    def bake_ahead(self, camera: Point, size: Size, lens: Lens = UNZOOMED) -> bool:
        """After drawing: a little work on where the camera is heading. True if any was urgent."""
        middle = (camera[0] + size[0] / 2) / lens.shrink, (camera[1] + size[1] / 2) / lens.shrink
        last, self._last_middle = self._last_middle or middle, middle
        pace = (middle[0] - last[0]) * lens.shrink, (middle[1] - last[1]) * lens.shrink
        if math.hypot(*pace) > _MAX_PACE:  # the camera has jumped, and drawing was work enough
            return True

        def bake(steps: int, margin: int) -> Iterator[object]:
            ahead = _ahead(camera, pace, steps)
            for layer in chain(*map(reversed, self._chunked.values())):
                if layer.is_distant and steps < _LATER[0]:  # it moves too slowly to be urgent
                    continue
                x, y, width, height = self._seen(layer, ahead, size, lens)
                area = x - margin, y - margin, width + 2 * margin, height + 2 * margin
                yield from layer.bake_within(area)

        # On a slant, the view crosses corners that are neither in this one nor in the soon one.
        next_up, soon, later = bake(*_NEXT), bake(*_SOON), bake(*_LATER)
        if not self._painters:  # a chunk or two in a frame keeps up with tiles
            return work_for(0, chain(next_up, soon)) | work_for(0, later)
        # What is not ready in time is all painted in one frame, so having fallen behind it hurries.
        if work_for(2 * URGENT_BUDGET, next_up) or work_for(URGENT_BUDGET, soon):
            return True
        work_for(SPARE_BUDGET, later)
        return False

    def warm_cache(self, camera: Point, size: Size, lens: Lens) -> Iterator[object]:
        """Piece by piece, the costly part of a view that the camera will jump to."""
        for paint in self._painters:
            yield from paint(_unshrunk(*camera, size, lens.shrink))

    def _corner(
        self, layer: ChunkedLayer, camera: Point, size: Size, lens: Lens
    ) -> tuple[Point, Lens]:
        """The view's top left on a layer, which is in its place when the middle is the origin."""
        if layer.parallax == _NO_PARALLAX:
            return camera, lens
        its_lens = UNZOOMED if layer.is_distant else lens
        corner = []
        for start, length, origin, factor in zip(
            camera, size, self._origin, layer.parallax, strict=True
        ):
            middle = origin + factor * ((start + length / 2) / lens.shrink - origin)
            corner.append(-snap(length / 2 - middle * its_lens.shrink))
        return (corner[0], corner[1]), its_lens

    def _seen(self, layer: ChunkedLayer, camera: Point, size: Size, lens: Lens) -> Area:
        corner, its_lens = self._corner(layer, camera, size, lens)
        return _unshrunk(*corner, size, its_lens.shrink)

    def _planes_of(self, layers: range) -> list[Plane]:
        return [plane for index in layers for plane in self._planes[index]]

    def _chunked_of(self, indices: range) -> list[ChunkedLayer]:
        """Neighbouring planes that scroll alike share their chunks."""
        if indices in self._chunked:
            return self._chunked[indices]
        chunked = self._chunked[indices] = []
        joinable = None
        for stamps, parallax, blend, paint_ahead, apart in self._planes_of(indices):
            if isinstance(stamps, ImageStamps):
                layer = ChunkedLayer(stamps, parallax, blend, stamps.periods)
                layer.share(stamps.picture_key, stamps.corner)
                chunked.append(self._backdrops.setdefault(stamps.cache_key, layer))
                joinable = None
            elif joinable and blend == "normal" and joinable.parallax == parallax:
                joinable.stampers.append(stamps)
            else:
                chunked.append(ChunkedLayer(stamps, parallax, blend))
                joinable = chunked[-1] if blend == "normal" and not apart else None
            chunked[-1].frame = self._frame if parallax == _NO_PARALLAX else None
            chunked[-1].painters += filter(None, [paint_ahead])
        return chunked


def _unshrunk(x: float, y: float, size: Size, shrink: float) -> Area:
    left, top = math.floor(x / shrink), math.floor(y / shrink)
    right, bottom = math.ceil((x + size[0]) / shrink), math.ceil((y + size[1]) / shrink)
    return left, top, right - left, bottom - top


def _ahead(camera: Point, pace: Point, steps: int) -> Point:
    """Where the camera will be if it keeps its pace."""
    x, y = (
        now + min(max(by * steps, -limit), limit)
        for now, by, limit in zip(camera, pace, _MAX_AHEAD, strict=True)
    )
    return x, y
