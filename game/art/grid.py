"""Cuts a picture with no JSON into equal frames, and finds their size if its name gives none."""

import math
from itertools import pairwise, product
from statistics import fmean

from pygame import Mask, Rect, Surface, mask, transform

from game.art.animation import MAX_FRAMES

Size = tuple[int, int]

MAX_SEARCHED = 2048 * 2048  # pixels; a search of more could take many seconds
MIN_SIDE = 8  # of a frame that is guessed
MIN_ASPECT, MAX_ASPECT = 0.4, 4  # its width over its height
MAX_CROSSING = 0.25  # the share of the drawing's thickness that may touch the next frame in a row
MIN_LIKENESS = 0.45  # of one frame's silhouette to the next
VERY_ALIKE = 0.7
NEARLY = 0.75  # of the best likeness. Pairs of frames are alike too, so the finest such cut wins.


def cut(picture: Surface, size: Size) -> list[Surface]:
    """Row by row. In a grid, the empty cells that fill up a row are no frames."""
    frames = []
    for y in range(0, picture.height - size[1] + 1, size[1]):
        row = [picture.subsurface((x, y), size) for x in range(0, picture.width, size[0])]
        while size[1] < picture.height and row and not row[-1].get_bounding_rect():
            row.pop()
        frames += row
    return frames or [picture.subsurface((0, 0), size)]


def guess_frame_size(picture: Surface) -> Size:
    """Frames lie apart and look alike. Failing that they are square, or it is one picture."""
    width, height = picture.size
    if width * height > MAX_SEARCHED:
        return picture.size if width % height else (height, height)
    widths = _clean_cuts(picture, MAX_CROSSING)
    heights = _clean_cuts(transform.rotate(picture, 90), 0)
    sizes = [(w, h) for w, h in product(widths, heights) if MIN_ASPECT <= w / h <= MAX_ASPECT]
    if width <= height:  # two things side by side are too weak a sign of a row
        sizes = [size for size in sizes if size[1] < height]
    likeness = {size: _likeness(picture, size) for size in sizes}
    enough = max([MIN_LIKENESS, *(NEARLY * each for each in likeness.values())])
    found = [size for size in sizes if likeness[size] >= enough]
    best = min(found, key=math.prod, default=picture.size)
    if width <= height or width % height:
        return best
    square = height, height
    if not found:
        return picture.size if _is_one_drawing(picture) else square
    if best[1] < height and likeness[best] >= VERY_ALIKE:
        return best  # a grid
    as_squares, apart = _likeness(picture, square), height in widths
    if best[0] % height == 0:  # every second or third frame of a cycle is alike too
        return square if apart or as_squares >= VERY_ALIKE else best
    return square if apart and as_squares >= NEARLY * likeness[best] else best


def _clean_cuts(picture: Surface, crossing: float) -> list[int]:
    """The widths that divide the picture without cutting through much of what is drawn."""
    width, ink = picture.width, mask.from_surface(picture, 0)
    column = Mask((1, picture.height), fill=True)
    touching = ink.overlap_mask(ink, (1, 0))  # ink with ink on its left
    thickness = [touching.overlap_area(column, (x, 0)) for x in range(width)]
    limit = crossing * max(thickness)
    sides = (side for side in range(MIN_SIDE, width) if width % side == 0)
    return [*(side for side in sides if fmean(thickness[side::side]) <= limit), width]


def _likeness(picture: Surface, size: Size) -> float:
    """The mean intersection over union of each frame with the next; 0 if it is no animation."""
    cells = math.prod(picture.size) // math.prod(size)
    frames = cut(picture, size) if cells <= MAX_FRAMES else []
    if 2 * len(frames) <= cells or not frames[0].get_bounding_rect():
        return 0  # a drawing with room round it
    if all(_difference(frames[0], frame) == 0 for frame in frames[1:]):
        return 0  # a pattern, such as a row of spikes
    shares = []
    for one, other in pairwise(mask.from_surface(frame, 0) for frame in frames):
        both = one.overlap_area(other, (0, 0))
        shares.append(both / max(1, one.count() + other.count() - both))
    return fmean(shares)


def _is_one_drawing(picture: Surface) -> bool:
    """It runs on smoothly across each cut into squares, and has ends that are like no cut."""
    width, height = picture.size

    def column(x: int) -> Surface:
        return picture.subsurface(Rect(x, 0, 1, height))

    def change_at(x: int) -> int:
        return _difference(column(x - 1), column(x))

    return height > 2 and all(
        column(x - 1).get_bounding_rect()
        and column(x).get_bounding_rect()
        and change_at(x) <= max(change_at(x - 1), change_at(x + 1)) + height // 8
        and change_at(x) < _difference(column(x), column(0))
        and change_at(x) < _difference(column(x - 1), column(width - 1))
        for x in range(height, width, height)
    )


def _difference(one: Surface, other: Surface) -> int:
    """How many pixels plainly differ."""
    first, second = mask.from_surface(one, 0), mask.from_surface(other, 0)
    alike = mask.from_threshold(one.copy(), 0, (24, 24, 24, 255), other.copy())
    both = first.overlap_mask(second, (0, 0))
    return first.count() + second.count() - both.count() - both.overlap_area(alike, (0, 0))
