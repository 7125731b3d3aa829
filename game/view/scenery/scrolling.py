"""A map behind and in front of a moving camera."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import chain

from pygame import Surface

from game.art.pixels import Area, Size
from game.maps.model import Map, MapObject, TileLayer
from game.sim.physics.geometry import Point
from game.view.scenery.chunks import ChunkedLayer
from game.view.scenery.layers import UNDRESSED, Dressing, ImageStamps, Plane, planes_by_layer
from game.view.scenery.stamps import snap
from game.view.scenery.tiles import TileStamps
from game.view.scenery.time_slicing import SPARE_BUDGET, URGENT_BUDGET, work_for

_NEXT, _SOON, _LATER = 2, 6, 14  # steps for which the camera is taken to keep its pace
_MAX_AHEAD = (480, 192)  # screen pixels
_AROUND = 32  # screen pixels on every side, in case the camera turns
_MAX_PACE = 256  # screen pixels a frame
_NO_PARALLAX = (1, 1)


class Scenery:
    """`zoom` is screen pixels per map pixel. A camera is the view's top left in screen pixels."""

    def __init__(
        self,
        map: Map,
        zoom: float = 1.0,
        omit_tiles: Collection[tuple[TileLayer, int]] = (),
        omit_objects: Collection[MapObject] = (),
        dressing: Dressing = UNDRESSED,
    ) -> None:
        self._origin = (map.parallax_origin[0] * zoom, map.parallax_origin[1] * zoom)
        self._planes = planes_by_layer(map, zoom, omit_tiles, omit_objects, dressing)
        self._painters = [each.paint_ahead for each in chain(*self._planes) if each.paint_ahead]
        self._chunked: dict[range, list[ChunkedLayer]] = {}
        self._backdrops: dict[Hashable, ChunkedLayer] = {}  # of image layers, by how they look
        self._last_camera: tuple[int, int] | None = None

    def inherit(self, earlier: "Scenery") -> None:
        """Take over what is baked of the image layers that a reload has left as they were."""
        for stamps, *_ in chain(*self._planes):
            if isinstance(stamps, ImageStamps) and stamps.cache_key in earlier._backdrops:
                self._backdrops[stamps.cache_key] = earlier._backdrops[stamps.cache_key]

    def preparations(self, camera: tuple[int, int], size: Size, layers: range) -> Iterator[object]:
        """Piece by piece: bake what lies round the camera, and size every tile for the screen."""
        for layer in self._chunked_of(layers):
            yield from layer.preparations(self._view(camera, size, layer.parallax))
        for stamps, *_ in self._planes_of(layers):
            if isinstance(stamps, TileStamps):
                yield from stamps.preparations()

    def draw(
        self,
        onto: Surface,
        camera: tuple[int, int],
        milliseconds: int,
        layers: range,
        background: Callable[[], None] | None = None,
    ) -> None:
        """Draw those indices of the map's layers onto a surface with no alpha.

        Only what lies within its clip is baked. `background` is called first, if it would show.
        """
        if not (clip := onto.get_clip()):
            return
        # Front to back first, to spare each layer the rows that nearer ground and roofs will hide.
        top, bottom = clip.top, clip.bottom
        showing = []
        for layer in reversed(self._chunked_of(layers)):
            x, y, _, _ = self._view(camera, onto.size, layer.parallax)
            if top < bottom:
                showing.append((layer, (x, y), (clip.left, top, clip.width, bottom - top)))
            open_top, open_bottom = layer.look_at((x + clip.x, y + clip.y, clip.width, clip.height))
            top, bottom = max(top, open_top - y), min(bottom, open_bottom - y)
        if background and top < bottom and not self._image_covers(camera, onto.size):
            onto.set_clip((clip.left, top, clip.width, bottom - top))
            background()
        for layer, corner, rows in reversed(showing):
            onto.set_clip(rows)
            layer.draw(onto, corner, milliseconds)
        onto.set_clip(clip)

    def _image_covers(self, camera: tuple[int, int], size: Size) -> bool:
        return any(
            isinstance(stamps, ImageStamps) and stamps.hides(self._view(camera, size, parallax))
            for stamps, parallax, *_ in chain(*self._planes)
        )

    def bake_ahead(self, camera: tuple[int, int], size: Size) -> bool:
        """After drawing: a little work on what the camera is heading for. False if idle."""
        last, self._last_camera = self._last_camera or camera, camera
        pace = camera[0] - last[0], camera[1] - last[1]
        if math.hypot(*pace) > _MAX_PACE:  # the camera has jumped, and drawing was work enough
            return True
        # On a slant, the view crosses corners that are neither in this one nor in the soon one.
        urgent = chain(*(self._bake(_ahead(camera, pace, n), size) for n in (_NEXT, _SOON)))
        spare = self._bake(_ahead(camera, pace, _LATER), size)
        if not self._painters:  # one chunk a frame keeps up with tiles
            return work_for(0, chain(urgent, spare))
        around = self._bake(camera, size, _AROUND)
        return work_for(URGENT_BUDGET, urgent) or work_for(SPARE_BUDGET, chain(spare, around))

    def warm_cache(self, camera: tuple[int, int], size: Size) -> Iterator[object]:
        """Piece by piece, the costly part of a view that the camera will jump to."""
        for paint in self._painters:
            yield from paint((*camera, *size))

    def _bake(self, camera: tuple[int, int], size: Size, margin: int = 0) -> Iterator[object]:
        for group in self._chunked.values():
            for layer in reversed(group):
                x, y, width, height = self._view(camera, size, layer.parallax)
                area = x - margin, y - margin, width + 2 * margin, height + 2 * margin
                yield from layer.bake_within(area)

    def _view(self, camera: tuple[int, int], size: Size, factor: Point) -> Area:
        """What is seen of a layer, which is in its place when the view's centre is the origin."""
        if factor == _NO_PARALLAX:
            return *camera, *size
        shift_x = (1 - factor[0]) * (camera[0] + size[0] / 2 - self._origin[0])
        shift_y = (1 - factor[1]) * (camera[1] + size[1] / 2 - self._origin[1])
        return camera[0] - snap(shift_x), camera[1] - snap(shift_y), *size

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
                chunked.append(self._backdrops.setdefault(stamps.cache_key, layer))
                joinable = None
            elif joinable and blend == "normal" and joinable.parallax == parallax:
                joinable.stampers.append(stamps)
            else:
                chunked.append(ChunkedLayer(stamps, parallax, blend))
                joinable = chunked[-1] if blend == "normal" and not apart else None
            chunked[-1].painters += filter(None, [paint_ahead])
        return chunked


def _ahead(camera: tuple[int, int], pace: tuple[int, int], steps: int) -> tuple[int, int]:
    """Where the camera will be if it keeps its pace."""
    x, y = (
        now + min(max(by * steps, -limit), limit)
        for now, by, limit in zip(camera, pace, _MAX_AHEAD, strict=True)
    )
    return x, y
