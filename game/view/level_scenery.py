"""The scenery of a whole level: one map, or each map of a world within its own frame."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from pygame import Rect, Surface

from game.art.colours import INK
from game.art.pixels import Size
from game.loading.loader import LoadedLevel
from game.maps.model import Map
from game.sim.physics.geometry import distance
from game.sim.player.state import Player
from game.view.camera import Viewpoint, clamp
from game.view.looks import dress
from game.view.objects.entities import replaced_objects
from game.view.scenery import Scenery
from game.view.scenery.background import draw_background, draw_surround
from game.view.scenery.time_slicing import URGENT_BUDGET, work_for

MAX_KEPT = 4  # rooms whose baked scenery is kept, beyond those near the view
LEAD_STEPS = 30  # the room that the player would be nearest to by then is baked first
NEAR = 0.3  # of the view's size: a room that is this near to it is baked ahead


class RoomScenery:
    def __init__(self, room: LoadedLevel, zoom: float) -> None:
        self.room = room
        omitted = room.contents.live_tiles, replaced_objects(room)
        self.scenery = Scenery(room.map, zoom, *omitted, dress(room, zoom))
        self.behind = range(room.player_layer + 1)
        self.in_front = range(room.player_layer + 1, len(room.map.layers))
        self._entered_at: tuple[int, int] | None = None
        self._baking: Iterator[object] = iter(())

    def preparations(self, view: Viewpoint, size: Size) -> Iterator[object]:
        """It does not refer back to this object, which may keep it."""
        prepare = partial(self.scenery.preparations, (view.left, view.top), size, lens=view.lens)
        return chain(prepare(self.behind), prepare(self.in_front))

    def bake_way_in(self, view: Viewpoint, size: Size) -> bool:
        """A little work on the view that the camera would slide to. False if idle."""
        frame, inside = _on_screen(self.room.map, view), Viewpoint(view.zoom)
        inside.lens = view.lens
        inside.left = view.left + clamp(0, frame.left, frame.right - size[0])
        inside.top = view.top + clamp(0, frame.top, frame.bottom - size[1])
        place = round(inside.left / 256), round(inside.top / 256)
        if place != self._entered_at:
            self._entered_at, self._baking = place, self.preparations(inside, size)
        return work_for(URGENT_BUDGET, self._baking)


class LevelScenery:
    """A room's scenery is made as the camera nears it, so a frame costs the same in any world."""

    def __init__(self, loaded: LoadedLevel, zoom: float) -> None:
        self._loaded, self._zoom = loaded, zoom
        self._rooms: dict[str, RoomScenery] = {}  # by the map's name, the latest used last

    def inherit(self, earlier: "LevelScenery") -> None:
        for part in self._loaded.map.maps:
            if old := earlier._rooms.get(part.name):
                self._room(part).scenery.inherit(old.scenery)

    def _room(self, part: Map) -> RoomScenery:
        room = self._rooms.pop(part.name, None) or RoomScenery(self._loaded.room(part), self._zoom)
        self._rooms[part.name] = room
        return room

    def _near(self, view: Viewpoint, size: Size, margin: float = 0) -> list[Map]:
        seen, tiled = view.area(*size), self._loaded.map
        area = seen.padded(seen.width * margin - 0.01, seen.height * margin - 0.01)
        return tiled.parts_within(area) if tiled.parts else [tiled]

    def preparations(self, view: Viewpoint, size: Size) -> Iterator[object]:
        for part in self._near(view, size):
            yield from self._room(part).preparations(view, size)

    def warm_cache(self, view: Viewpoint, size: Size) -> Iterator[object]:
        for part in self._near(view, size):
            yield from self._room(part).scenery.warm_cache((view.left, view.top), size, view.lens)

    def bake_ahead(self, view: Viewpoint, size: Size, player: Player) -> bool:
        """After drawing: a little work on what the camera is heading for. False if idle."""
        seen, near = self._near(view, size), self._near(view, size, NEAR)
        while len(self._rooms) > len(near) + MAX_KEPT:
            del self._rooms[next(iter(self._rooms))]
        corner = view.left, view.top
        is_busy = any(self._room(each).scenery.bake_ahead(corner, size, view.lens) for each in seen)
        heading = player.x + player.vx * LEAD_STEPS, player.y
        beyond = sorted(
            (each for each in near if each not in seen),
            key=lambda each: distance(each.frame.centre, heading),
        )
        return any(self._room(each).bake_way_in(view, size) for each in beyond) or is_busy

    def draw_behind(self, onto: Surface, view: Viewpoint, milliseconds: int) -> None:
        clip, corner = onto.get_clip(), (view.left, view.top)
        rooms, frames = self._shown(onto, view)
        if not any(frame.contains(clip) for frame in frames):
            onto.fill(INK)
        # Where maps overlap, the lowest has the background, and it goes behind all their layers.
        overlaps = any(len(frame.collidelistall(frames)) > 1 for frame in frames)
        for each, frame in zip(rooms[::-1], frames[::-1], strict=True) if overlaps else ():
            onto.set_clip(frame)
            draw_background(onto, view, each.room)
        for each, frame in zip(rooms, frames, strict=True):
            onto.set_clip(frame)
            background = None if overlaps else partial(draw_background, onto, view, each.room)
            each.scenery.draw(onto, corner, milliseconds, each.behind, background, view.lens)
        onto.set_clip(clip)
        draw_surround(onto, view, self._loaded.stage.level.bounds)

    def draw_in_front(self, onto: Surface, view: Viewpoint, milliseconds: int) -> None:
        clip, corner = onto.get_clip(), (view.left, view.top)
        for each, frame in zip(*self._shown(onto, view), strict=True):
            onto.set_clip(frame)
            each.scenery.draw(onto, corner, milliseconds, each.in_front, lens=view.lens)
        onto.set_clip(clip)

    def _shown(self, onto: Surface, view: Viewpoint) -> tuple[list[RoomScenery], list[Rect]]:
        parts, clip = self._near(view, onto.size), onto.get_clip()
        frames = [clip.clip(_on_screen(each, view)) if each.name else clip for each in parts]
        return [*map(self._room, parts)], frames


def _on_screen(part: Map, view: Viewpoint) -> Rect:
    (left, top), (right, bottom) = (
        view.to_screen(*part.bounds[:2]),
        view.to_screen(*part.bounds[2:]),
    )
    return Rect(left, top, right - left, bottom - top)
