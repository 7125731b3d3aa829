"""Drawing through a camera that has zoomed out.

Every picture is made for a view that is not zoomed out, and shrunk as it is drawn. The shrunk copy
is kept and lies on whole pixels, so while the zoom is steady a frame costs no more, and no pixel
changes as the view scrolls. Scaling the finished frame would cost as much as drawing it.
"""

from itertools import cycle, product
from math import ceil, floor
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import RLEACCEL, SRCALPHA, Rect, Surface, transform

from game.art import skin
from game.art.panels import repeat
from game.art.pixels import Size, blank, without_alpha
from game.sim.physics.geometry import Point

MIN_PATTERN = 128  # pixels; a smaller one would take too many blits
ROUNDING = 4  # pixels to spare round a part that has been rounded to whole ones


class Lens(NamedTuple):
    shrink: float = 1  # what the zoom does to every length
    zooming: bool = False  # so every picture must be shrunk anew in each frame
    # It is also scrolling so fast that the eye cannot see single pixels. To pick pixels then takes
    # a quarter of the time of averaging them.
    hurried: bool = False

    def blit(
        self, onto: Surface, picture: Surface, origin: Point, at: Point, flags: int = 0
    ) -> None:
        """`at` is from `origin`, before shrinking. Pictures that meet there meet on the screen."""
        if not self.zooming:
            corner, size = self._box(picture, origin, at)
            onto.blit(self._copy(picture, size), corner, None, flags)
        elif part := self._part_shown(onto, picture, origin, at):
            _copies[picture] = self, {}
            shown = picture.subsurface(part)
            corner, size = self._box(shown, origin, (at[0] + part.x, at[1] + part.y))
            onto.blit(self._resized(shown, size), corner, None, flags)

    def has_settled(self, picture: Surface) -> bool:
        """Whether it will be drawn alike in every frame, for as long as this lens is used."""
        return not (self.zooming or (self.shrink < 1 and _copies.get(picture, (self,))[0].hurried))

    def placed(self, picture: Surface, at: Point) -> tuple[Surface, tuple[int, int]]:
        """What `blit` would draw of a settled picture, and how far from an origin that is whole."""
        corner, size = self._box(picture, (0, 0), at)
        return self._copy(picture, size), corner

    def blit_sparse(self, onto: Surface, picture: Surface, origin: Point, at: Point) -> None:
        """For a picture that is mostly clear, or that is drawn many times in a frame."""
        corner, size = self._box(picture, origin, at)
        onto.blit(self._copy(picture, size, is_sparse=True), corner)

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
            self.blit_sparse(onto, pattern, origin, at)
        onto.set_clip(before)

    def _part_shown(self, onto: Surface, picture: Surface, origin: Point, at: Point) -> Rect:
        clip, shrink = onto.get_clip(), self.shrink
        left, top = (clip.x - origin[0]) / shrink - at[0], (clip.y - origin[1]) / shrink - at[1]
        part = Rect(left, top, clip.width / shrink, clip.height / shrink)
        return part.inflate(2 * ROUNDING, 2 * ROUNDING).clip(picture.get_rect())

    def _box(self, picture: Surface, origin: Point, at: Point) -> tuple[tuple[int, int], Size]:
        x, y, shrink = origin[0] + 0.5, origin[1] + 0.5, self.shrink
        left, top = floor(x + at[0] * shrink), floor(y + at[1] * shrink)
        right = floor(x + (at[0] + picture.width) * shrink)
        bottom = floor(y + (at[1] + picture.height) * shrink)
        return (left, top), (right - left, bottom - top)

    def _copy(self, picture: Surface, size: Size, is_sparse: bool = False) -> Surface:
        if self == UNZOOMED and not is_sparse:
            return picture
        lens, copies = _copies.get(picture) or (None, {})
        if lens != self:
            if lens and lens.hurried and not self.zooming and next(_waits_its_turn):
                return lens._resized(picture, size)
            _copies[picture] = self, (copies := {})
        if size not in copies:
            copy = self._resized(picture, size)
            copies[size] = copy = copy if copy.get_flags() & SRCALPHA else without_alpha(copy)
            if is_sparse and not self.zooming:
                copy.set_alpha(255, RLEACCEL)
        return copies[size]

    def _resized(self, picture: Surface, size: Size) -> Surface:
        is_picked = self.hurried or size == picture.size
        return (transform.scale if is_picked else transform.smoothscale)(picture, size)


UNZOOMED = Lens()

# Of each picture, at the latest zoom. Its size may differ by a pixel from place to place.
_copies: WeakKeyDictionary[Surface, tuple[Lens, dict[Size, Surface]]] = WeakKeyDictionary()
# To make every lasting copy in the frame where a zoom ends would take most of that frame.
_waits_its_turn = cycle((False, True, True, True))


@skin.cached(64)
def _pattern(art: Surface) -> Surface:
    width, height = (side * ceil(MIN_PATTERN / side) for side in art.size)
    pattern = blank((width, height))
    repeat(pattern, art, pattern.get_rect())
    return pattern
