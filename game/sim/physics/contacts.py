"""Where along the path of one step the body first touches something."""

from collections.abc import Sequence
from itertools import pairwise

from game.sim.physics.exact import EPSILON, quantize
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import Hull


def box_contact(path: Sequence[Point], box: Box, width: float, height: float) -> float | None:
    """When a body of this size first touches the box: the leg's number, plus a share of it.

    This is a swept box test by the slab method, with the box grown by the body.
    """
    half = width / 2 - EPSILON
    left, right = box.left - half, box.right + half
    top, bottom = box.top + EPSILON, box.bottom + height - EPSILON
    for leg, ((x0, y0), (x1, y1)) in enumerate(pairwise(path)):
        enters, leaves = 0.0, 1.0
        for start, change, low, high in ((x0, x1 - x0, left, right), (y0, y1 - y0, top, bottom)):
            if change:
                one, other = (low - start) / change, (high - start) / change
                enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
            elif not low < start < high:
                leaves = -1.0
        if enters < leaves:
            return leg + enters
    return None


def hull_contact(path: Sequence[Point], hull: Hull) -> float | None:
    for leg, ((x0, y0), (x1, y1)) in enumerate(pairwise(path)):
        entry = hull.entry(x0, y0, x1 - x0, y1 - y0)
        if entry and entry[0] < 1 - EPSILON:
            return leg + max(entry[0], 0.0)
    return None


def place_on(path: Sequence[Point], contact: float) -> Point:
    leg = min(int(contact), len(path) - 2)
    (x0, y0), (x1, y1), share = path[leg], path[leg + 1], contact - leg
    return quantize(x0 + (x1 - x0) * share), quantize(y0 + (y1 - y0) * share)
