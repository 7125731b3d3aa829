"""Paints one cell of ground, of any shape, as rock under turf."""

import math
from functools import cache
from itertools import product

from pygame import Surface

from ..palette import Look
from ..pixels import TILE, canvas, noise, tone
from .rock import CRACK, SPAN, Field
from .shapes import Shape, row_at

CELL = list(product(range(TILE), range(TILE)))


@cache
def insets(shape: Shape) -> dict[tuple[int, int], float]:
    """Pixels from the nearest wall or ceiling; negative beyond it."""
    found = {}
    for x, y in product(SPAN, repeat=2):
        across, down = {-1: x, 1: TILE - 1 - x}, {-1: y, 1: TILE - 1 - y}
        gaps = [math.hypot(across[dx], down[dy]) for dx, dy in shape.notches]
        walls = [across[side] for side, wall in ((-1, shape.left), (1, shape.right)) if wall]
        if shape.bottom:
            roof = row_at(shape.bottom, x) - 1 - y
            gaps += [roof] + [(roof + wall - 3) * 0.7 for wall in walls]
        found[x, y] = min([TILE, *gaps, *walls])
    return found


def paint(look: Look, shape: Shape, field: Field, turf_seed: int) -> Surface:
    out = _stones(look, shape, field)
    if shape.top:
        for x in range(TILE):
            edge = min(x if shape.left else TILE, TILE - 1 - x if shape.right else TILE)
            turf_column(out, look, shape, x, row_at(shape.top, x), edge, turf_seed)
    for dx, dy in shape.notches:
        if dy < 0:  # the floor's turf tucks into the foot of the wall
            for i in range(3):
                x = i if dx < 0 else TILE - 1 - i
                for y in range(1 + i, 10 - i * 2):
                    out.set_at((x, y), tone(look.turf, 4.3 - y / 2.6 - i))
    return out


def _stones(look: Look, shape: Shape, field: Field) -> Surface:
    out, inset = canvas(TILE, TILE), insets(shape)
    # A wall counts as one more neighbour, so stones round off there and are never sliced.
    crack = {at: g.crack + 0.8 * math.exp(-inset[at] / 1.6) > CRACK for at, g in field.items()}
    for x, y in CELL:
        if inset[x, y] < 0 or (shape.top and y < row_at(shape.top, x)):
            continue
        _, dx, dy, corner, darker = field[x, y]
        level = max(1, shape.shade[corner] - darker)
        if crack[x, y]:
            beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
            under_turf = shape.top and y < row_at(shape.top, x) + 12
            if inset[x, y] < 2 and not under_turf and all(crack[at] for at in beside):
                continue
            level = 0 if inset[x, y] < 4 else int(level > 2)
        elif crack[x, y - 1] or (crack[x - 1, y] and dy > 0):
            level += (level > 1) + (level > 3 and dx > 0 and dy > 2)
        elif crack[x, y + 2] or crack[x + 1, y] or crack[x + 2, y + 2 + x // 3 % 2]:
            level -= level > 1
        elif level > 2:  # a chipped, lit facet and a few pits
            facet = dy + dx * 0.35 > 3.5 * noise(int(dx + dy) // 2, 2)
            level += facet - (noise(int(dx) // 2 + int(dy) * 37, 1.6) > 0.93)
        out.set_at((x, y), tone(look.rock, level))
    return out


def turf_column(
    onto: Surface, look: Look, shape: Shape, x: int, top: int, edge: int, seed: int
) -> None:
    """One column, `edge` pixels from a ledge. Its depth is the same at both ends of every cell."""
    free = math.sin((x + 0.5) / TILE * math.pi)
    sway = (noise(x, 9, seed) - 0.5) * free
    if look.grassy:
        fringe = 8 + sway * 5 + abs((x + sway * 6) % (TILE / 3) - TILE / 6) * 1.2
        blades = 4 + abs((x + seed) % 4 - 2) * noise(x, 5, seed + 50) * 1.6
    else:  # sand, snow and moss hang in soft lobes
        lobe = abs(math.sin((x + 0.5 + sway * 7) / TILE * math.pi * (1 + (seed % 3 > 0))))
        fringe = 7.5 + sway * 5 + lobe * 3.4
        blades = fringe * 0.58
    # It curls over a ledge.
    end = min(int(fringe) + (0, 2, 3, 2, 1, 0)[min(edge, 5)], 11 if shape.bottom else 13)
    start = (2, 1, 0)[min(edge, 2)]
    for down in range(end + 4):
        at = x, top + down
        if not 0 <= at[1] < TILE:
            continue
        if down < start:
            onto.set_at(at, (0, 0, 0, 0))
        elif down == start or (edge == 0 and down <= end):
            onto.set_at(at, look.rock[0])
        elif down <= end:
            onto.set_at(at, look.turf[4 - sum(down >= at for at in (3, blades, end - 2, end))])
        elif (old := onto.get_at(at)) in look.rock:  # the shadow that it casts
            onto.set_at(at, tone(look.rock, look.rock.index(old) - 2))
