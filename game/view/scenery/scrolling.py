"""A map behind and in front of a moving camera."""

import math
from collections.abc import Collection, Hashable, Iterator
from itertools import chain

from pygame import Rect, Surface

from game.art.pixels import Area, Size
from game.maps.model import Map, MapObject, TileLayer
from game.sim.physics.geometry import Point
from game.view.scenery.bands import Band
from game.view.scenery.images import ImageStamps
from game.view.scenery.layers import UNDRESSED, Dressing, Plane, planes_by_layer
from game.view.scenery.pieces import SPARE_BUDGET, URGENT_BUDGET, work_for
from game.view.scenery.stamps import snap
from game.view.scenery.tiles import TileStamps

_NEXT, _SOON, _LATER = 3, 8, 16  # steps for which the camera is taken to keep its pace
_MAX_AHEAD = (480, 128)  # screen pixels
_PAINTED_STEPS, _MAX_PAINTED_AHEAD = 28, (768, 256)  # likewise, for a look's ground
_PAINTED_AROUND = 128  # screen pixels on every side, in case the camera turns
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
        self._images = [
            (stamps, parallax)
            for stamps, parallax, *_ in self._planes_of(range(len(map.layers)))
            if isinstance(stamps, ImageStamps)
        ]
        self._painters = [
            plane.paint_ahead for planes in self._planes for plane in planes if plane.paint_ahead
        ]
        self._bands: dict[range, list[Band]] = {}
        self._backdrops: dict[Hashable, Band] = {}  # the image layers' bands, by how they look
        self._last_camera: tuple[int, int] | None = None

    def inherit(self, earlier: "Scenery") -> None:
        """Take over what is baked of the image layers that a reload has left as they were."""
        for stamps, _ in self._images:
            if stamps.cache_key in earlier._backdrops:
                self._backdrops[stamps.cache_key] = earlier._backdrops[stamps.cache_key]

    def preparations(
        self, onto: Surface, camera: tuple[int, int], layers: range
    ) -> Iterator[object]:
        """Piece by piece: bake what lies round the camera, and size every tile for the screen."""
        for band in self._bands_of(layers):
            yield from band.preparations(self._view(camera, onto.size, band.parallax), onto)
        for stamps, *_ in self._planes_of(layers):
            if isinstance(stamps, TileStamps):
                yield from stamps.preparations()

    def draw(
        self,
        onto: Surface,
        camera: tuple[int, int],
        milliseconds: int,
        layers: range,
        parallax: bool = True,
    ) -> None:
        """Draw those indices of the map's layers onto a surface with no alpha.

        Only what lies within its clip is baked.
        """
        if not (clip := onto.get_clip()):
            return
        # Front to back first, to spare each band the rows that nearer ground and roofs will hide.
        top, bottom = clip.top, clip.bottom
        showing = []
        for band in reversed(self._bands_of(layers)):
            x, y, _, _ = self._view(camera, onto.size, band.parallax if parallax else _NO_PARALLAX)
            if top < bottom:
                showing.append((band, (x, y), (clip.left, top, clip.width, bottom - top)))
            open_top, open_bottom = band.look_at((x + clip.x, y + clip.y, clip.width, clip.height))
            top, bottom = max(top, open_top - y), min(bottom, open_bottom - y)
        for band, corner, rows in reversed(showing):
            onto.set_clip(rows)
            band.draw(onto, corner, milliseconds)
        onto.set_clip(clip)

    def covers_view(self, camera: tuple[int, int], view_size: Size, parallax: bool = True) -> bool:
        """Whether an opaque image fills the view, so that no background need be drawn."""
        return any(
            stamps.hides(self._view(camera, view_size, factor if parallax else _NO_PARALLAX))
            for stamps, factor in self._images
        )

    def bake_ahead(self, onto: Surface, camera: tuple[int, int]) -> bool:
        """After drawing: a little work on what the camera is heading for. False if idle."""
        last, self._last_camera = self._last_camera or camera, camera
        pace = camera[0] - last[0], camera[1] - last[1]
        if math.hypot(*pace) > _MAX_PACE:  # the camera has jumped, and drawing was work enough
            return True
        bands = [band for group in self._bands.values() for band in reversed(group)]
        urgent = self._bake(bands, _ahead(camera, pace, _SOON, _MAX_AHEAD), onto.size)
        spare = self._spare_work(bands, onto, camera, pace)
        if not self._painters:  # one piece a frame keeps up with tiles
            return work_for(0, urgent) or work_for(0, spare)
        # On a slant, the view crosses corners that are neither in this one nor in the soon one.
        on_the_way = self._bake(bands, _ahead(camera, pace, _NEXT, _MAX_AHEAD), onto.size)
        return work_for(URGENT_BUDGET, chain(on_the_way, urgent)) or work_for(SPARE_BUDGET, spare)

    def warm_cache(self, camera: tuple[int, int], size: Size) -> Iterator[object]:
        """Piece by piece, the costly part of a view that the camera will come to."""
        for paint in self._painters:
            yield from paint((*camera, *size))

    def _spare_work(
        self, bands: list[Band], onto: Surface, camera: tuple[int, int], pace: tuple[int, int]
    ) -> Iterator[object]:
        """What can wait, piece by piece: encode, bake further ahead, and paint beyond that."""
        while any(band.encode_one(onto) for band in bands):
            yield None
        yield from self._bake(bands, _ahead(camera, pace, _LATER, _MAX_AHEAD), onto.size)
        far = Rect(_ahead(camera, pace, _PAINTED_STEPS, _MAX_PAINTED_AHEAD), onto.size)
        far.union_ip(Rect(camera, onto.size).inflate(2 * _PAINTED_AROUND, 2 * _PAINTED_AROUND))
        yield from self.warm_cache(far.topleft, far.size)

    def _bake(self, bands: list[Band], camera: tuple[int, int], size: Size) -> Iterator[object]:
        yield from self.warm_cache(camera, size)
        for band in bands:
            while band.bake_one(self._view(camera, size, band.parallax)):
                yield None

    def _view(self, camera: tuple[int, int], size: Size, factor: Point) -> Area:
        """What is seen of a layer, which is in its place when the view's centre is the origin."""
        if factor == _NO_PARALLAX:
            return *camera, *size
        shift_x = (1 - factor[0]) * (camera[0] + size[0] / 2 - self._origin[0])
        shift_y = (1 - factor[1]) * (camera[1] + size[1] / 2 - self._origin[1])
        return camera[0] - snap(shift_x), camera[1] - snap(shift_y), *size

    def _planes_of(self, layers: range) -> list[Plane]:
        return [plane for index in layers for plane in self._planes[index]]

    def _bands_of(self, layers: range) -> list[Band]:
        if layers not in self._bands:
            self._bands[layers] = self._group(layers)
        return self._bands[layers]

    def _group(self, indices: range) -> list[Band]:
        bands: list[Band] = []
        joinable = None
        for stamps, parallax, blend, paint_ahead, apart in self._planes_of(indices):
            if isinstance(stamps, ImageStamps):
                periods = (stamps.period(0), stamps.period(1))
                band = Band([stamps], parallax, blend, periods)
                bands.append(self._backdrops.setdefault(stamps.cache_key, band))
                joinable = None
            elif joinable and blend == "normal" and joinable.parallax == parallax:
                joinable.stampers.append(stamps)
            else:
                bands.append(Band([stamps], parallax, blend))
                joinable = bands[-1] if blend == "normal" and not apart else None
            bands[-1].costly |= bool(paint_ahead)
        return bands


def _ahead(
    camera: tuple[int, int], pace: tuple[int, int], steps: int, limits: Size
) -> tuple[int, int]:
    """Where the camera will be if it keeps its pace."""
    x, y = (
        now + min(max(by * steps, -limit), limit)
        for now, by, limit in zip(camera, pace, limits, strict=True)
    )
    return x, y
