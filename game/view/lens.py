"""Drawing through a camera that has zoomed out.

Every picture is made for a view that is not zoomed out, and shrunk as it is drawn. The shrunk copy
is kept and lies on whole pixels, so while the zoom is steady a frame costs no more, and no pixel
changes as the view scrolls. Scaling the finished frame would cost as much as drawing it.
"""

from itertools import product
from math import ceil, floor
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Rect, Surface, transform

from game.art import skin
from game.art.panels import repeat
from game.art.pixels import Size, blank, without_alpha
from game.sim.physics.geometry import Point

MIN_PATTERN = 128  # pixels; a smaller one would take too many blits

Blit: TypeAlias = tuple[Surface, tuple[int, int], None, int]  # the arguments of Surface.blit


class Lens(NamedTuple):
    shrink: float = 1  # what the zoom does to every length
    # It is zooming, and scrolling so fast that the eye cannot see single pixels. Every picture must
    # be shrunk in each frame, and to pick pixels takes a quarter of the time of averaging them.
    hurried: bool = False

    def placed(self, picture: Surface, origin: Point, at: Point, flags: int = 0) -> Blit:
        """`at` is from `origin`, before shrinking. Pictures that meet there meet on the screen."""
        x, y, shrink = origin[0] + 0.5, origin[1] + 0.5, self.shrink
        left, top = floor(x + at[0] * shrink), floor(y + at[1] * shrink)
        if shrink == 1:
            return picture, (left, top), None, flags
        right = floor(x + (at[0] + picture.width) * shrink)
        bottom = floor(y + (at[1] + picture.height) * shrink)
        picture = self._resized(picture, (right - left, bottom - top), flags)
        across, down = picture.get_offset()
        return picture, (left + across, top + down), None, flags

    def repeat(self, onto: Surface, art: Surface, area: Rect, origin: Point) -> None:
        """Fill `area` with copies of a picture, of which one has its top left at `origin`."""
        pattern, before = _pattern(art), onto.get_clip()
        shown = area.clip(before)

        def starts(axis: int) -> range:
            first, step = (shown[axis] - origin[axis]) / self.shrink, pattern.size[axis]
            return range(
                int(first // step) * step, ceil(first + shown.size[axis] / self.shrink), step
            )

        onto.set_clip(shown)
        for at in product(starts(0), starts(1)):
            onto.blit(*self.placed(pattern, origin, at))
        onto.set_clip(before)

    def _resized(self, picture: Surface, size: Size, flags: int) -> Surface:
        shrink, copies = _copies.get(picture, (0, {}))
        if shrink != self.shrink:
            _copies[picture] = self.shrink, (copies := {})
        if size not in copies:
            copies[size] = (
                transform.scale(picture, size) if self.hurried else _averaged(picture, size, flags)
            )
        return copies[size]


def _averaged(picture: Surface, size: Size, flags: int) -> Surface:
    """In the form that is quickest to draw, which may be a subsurface of the whole."""
    copy = transform.smoothscale(picture, size)
    if not picture.get_flags() & SRCALPHA:
        return without_alpha(copy)
    # In other blend modes even a clear pixel may count.
    return copy.subsurface(copy.get_bounding_rect()) if flags in (0, BLEND_PREMULTIPLIED) else copy


UNZOOMED = Lens()

# Of each picture, at the latest zoom. Its size may differ by a pixel from place to place.
_copies: WeakKeyDictionary[Surface, tuple[float, dict[Size, Surface]]] = WeakKeyDictionary()


@skin.cached(64)
def _pattern(art: Surface) -> Surface:
    width, height = (side * ceil(MIN_PATTERN / side) for side in art.size)
    pattern = blank((width, height))
    repeat(pattern, art, pattern.get_rect())
    return pattern
