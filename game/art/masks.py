"""Morphology on bit masks. Each operation here is a few shifts, and costs microseconds."""

from collections.abc import Iterator

from pygame import Color, Mask, Rect, Surface

SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)


def inverse(mask: Mask) -> Mask:
    result = mask.copy()
    result.invert()
    return result


def without(mask: Mask, other: Mask, offset: tuple[int, int] = (0, 0)) -> Mask:
    result = mask.copy()
    result.erase(other, offset)
    return result


def both(mask: Mask, other: Mask, offset: tuple[int, int] = (0, 0)) -> Mask:
    return mask.overlap_mask(other, offset)


def either(mask: Mask, other: Mask) -> Mask:
    result = mask.copy()
    result.draw(other, (0, 0))
    return result


def cropped(mask: Mask, part: Rect) -> Mask:
    result = Mask(part.size)
    result.draw(mask, (-part.x, -part.y))
    return result


def dilated(mask: Mask, steps: int = 1) -> Mask:
    """Grown by that many pixels, sideways and up and down. Corners come out cut at 45 degrees."""
    for _ in range(steps):
        grown = mask.copy()
        for side in SIDES:
            grown.draw(mask, side)
        mask = grown
    return mask


def eroded(mask: Mask, steps: int = 1) -> Mask:
    return inverse(dilated(inverse(mask), steps))


def opened(mask: Mask, radius: int) -> Mask:
    """With its corners rounded off, and its slivers gone."""
    return dilated(eroded(mask, radius), radius)


def swept_down(mask: Mask, distance: int) -> Mask:
    result = mask.copy()
    for down in range(1, distance + 1):
        result.draw(mask, (0, down))
    return result


def set_bits(mask: Mask) -> Iterator[tuple[int, int]]:
    """In no useful order. It empties the mask, and is only for one with few bits."""
    while bit := mask.overlap(mask, (0, 0)):
        mask.set_at(bit, 0)
        yield bit


def stencil(onto: Surface, mask: Mask, colour: Color | tuple[int, ...]) -> None:
    """Replace the pixels under the mask, alpha and all."""
    if mask.count():
        mask.to_surface(onto, setcolor=colour, unsetcolor=None)


def glaze(onto: Surface, mask: Mask, colour: Color, opacity: int) -> None:
    """Blend a colour over the pixels under the mask."""
    if mask.count():
        onto.blit(mask.to_surface(setcolor=(*colour[:3], opacity), unsetcolor=None))
