"""How untiled objects are painted. Lengths are in pixels of art."""

from collections.abc import Callable

from pygame import BLEND_RGBA_MULT, Mask, Rect, Surface, Vector2, draw, transform

from game.art.colours import INK, RAMPS, WHITE
from game.art.masks import stencil, without
from game.art.panels import repeat, stretch
from game.art.pixels import CLEAR, blank
from game.art.sprites import find, outlined
from game.loading.look import FloorTrim
from game.sim.physics.geometry import Box, Outline, convex_pieces, edges, is_upright_box, level_tops
from game.view.looks.floors import StripPainter, find_floors
from game.view.looks.raster import draw_convex

REACH = 16  # how far an edge affects the paint
TOOTH = 8
DEPTH_SHADE = (190, 180, 205)
COPING = ((5, RAMPS["slate"][1]), (4, RAMPS["white"][2]), (2, RAMPS["white"][1]))  # rows deep


DECK, RIPPLES = 12, 6  # the heights of a platform's own picture, and of the strip under ripples
# A wash that fades inwards, since over a whole screen it would dull the level.
GLOW = (  # down to each depth
    (1, (*RAMPS["blue"][0], 170)),
    (5, (*RAMPS["blue"][1], 90)),
    (10, (*RAMPS["blue"][1], 60)),
    (REACH, (*RAMPS["blue"][1], 30)),
)

Painter = Callable[[Surface, str, list[Outline], tuple[int, int]], None]  # as `paint`


def paint(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    """Onto clear `art`. Its top left lies at `corner` in the pattern."""
    if kind in ("spikes", "hanging_spikes"):
        for whole in map(rect_of, shapes):
            spikes = transform.scale(_picture("hazard"), (2 * TOOTH, whole.height))
            repeat(art, transform.flip(spikes, False, kind != "spikes"), whole)
        return
    inside = mask_of(art.size, shapes)
    if kind == "hazard":
        paint_block(art, kind, core(inside, TOOTH // 2), corner)
        _paint_teeth(art, shapes, inside)
    elif kind == "one_way":
        paint_pattern(art, _picture(f"{kind}_fill"), inside, corner)
        plank = _picture("one_way")
        planks = StripPainter(FloorTrim(plank, plank.subsurface(0, 0, 1, plank.height)))
        for floor in find_floors(inside, Rect(corner, art.size)):
            planks.lay(art, corner, floor)
    else:
        paint_block(art, kind, inside, corner)


def _picture(name: str) -> Surface:
    return find(name).frame(0)


def paint_pattern(art: Surface, pattern: Surface, inside: Mask, corner: tuple[int, int]) -> None:
    x, y = corner[0] % pattern.width, corner[1] % pattern.height
    repeat(art, pattern, Rect(-x, -y, art.width + x, art.height + y))
    art.blit(inside.to_surface(unsetcolor=CLEAR), special_flags=BLEND_RGBA_MULT)


def paint_block(art: Surface, kind: str, inside: Mask, corner: tuple[int, int]) -> None:
    """Like the ground in our tilesets, it is brightest at the edge that is stood on."""
    paint_pattern(art, _picture(f"{kind}_fill"), inside, corner)
    if kind == "solid":
        for depth in (REACH // 2, REACH):
            shade = core(inside, depth).to_surface(setcolor=DEPTH_SHADE, unsetcolor="white")
            art.blit(shade, special_flags=BLEND_RGBA_MULT)
        for rows, colour in COPING:
            stencil(art, without(inside, inside, (0, rows)), colour)
    stencil(art, without(inside, core(inside, 1)), INK)


def rect_of(shape: Outline) -> Rect:
    box = Box.around(shape)
    return Rect(box.left, box.top, max(1, box.width), max(1, box.height))


def mask_of(size: tuple[int, int], shapes: list[Outline]) -> Mask:
    inside = Mask(size)
    for shape in shapes:
        for piece in convex_pieces(shape):
            draw_convex(inside, piece)
    return inside


def core(shape: Mask, depth: int) -> Mask:
    """Shrunk by `depth`. Unlike `masks.eroded` it tests only four points, so any depth is quick."""
    core = shape
    for offset in ((depth, 0), (-depth, 0), (0, depth), (0, -depth)):
        core = core.overlap_mask(shape, offset)
    return core


def _paint_teeth(art: Surface, shapes: list[Outline], inside: Mask) -> None:
    """Along each edge that is in the open, with their tips just inside it."""
    teeth, room = blank(art.size), art.get_rect()
    for start, end in (map(Vector2, edge) for shape in shapes for edge in edges(shape)):
        if start == end or not (seen := room.clipline(start, end)):
            continue
        count = max(1, round(start.distance_to(end) / TOOTH))
        pitch = (end - start) / count
        along = pitch.normalize()
        outward = along.rotate(-90)  # outlines run clockwise
        first, last = sorted(int(start.distance_to(each) / pitch.length()) for each in seen)
        for i in range(first, min(count, last + 1)):
            tip = start + pitch * (i + 0.5) - Vector2(0.5)
            beyond = tip + outward * 3
            if room.collidepoint(beyond) and not inside.get_at(beyond):
                tip, root = tip - outward, tip - outward * 6
                draw.polygon(teeth, RAMPS["white"][2], (tip, root, root + along * 3))
                draw.polygon(teeth, WHITE, (tip, root, root - along * 3))
    teeth.blit(core(inside, 1).to_surface(unsetcolor=CLEAR), special_flags=BLEND_RGBA_MULT)
    art.blit(outlined(teeth), (-1, -1))


def _paint_deck(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    """A thick one is a block with the deck on top."""
    if not is_upright_box(shapes[0]):
        paint(art, kind, shapes, corner)
        return
    deck = rect_of(shapes[0])
    if deck.height > DECK * 1.5:
        inside = mask_of(art.size, shapes)
        inside.erase(Mask(art.size, fill=True), (0, deck.top + DECK // 2 - art.height))
        paint_block(art, kind, inside, corner)
        deck.height = DECK
    stretch(art, _picture("platform"), deck, (8, 5))


def _paint_liquid(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    """A pool that is no box. With no level top for ripples, it has a still, bright rim."""
    inside = mask_of(art.size, shapes)
    paint_pattern(art, _picture(kind), inside, corner)
    tops = [top for shape in shapes for top in level_tops(shape)]
    for top in tops:  # left for the ripples, which have the water's tint in them
        strip = Rect(top.left, top.top, top.width, RIPPLES)
        art.fill(CLEAR, strip.clip(art.get_rect()))
    if not tops:
        rim = without(inside, core(inside, 1))
        stencil(art, rim, (*RAMPS["blue"][0], 220))


def _paint_glow(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    outer = inside = mask_of(art.size, shapes)
    paint_pattern(art, _picture(f"{kind}_fill"), inside, corner)
    for depth, colour in GLOW:
        inner = core(inside, depth)
        stencil(art, without(outer, inner), colour)
        outer = inner


PAINTERS: dict[str, Painter] = {  # by a kind's `fill_style`
    "block": paint,
    "deck": _paint_deck,
    "liquid": _paint_liquid,
    "glow": _paint_glow,
}
