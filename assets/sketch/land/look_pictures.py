"""The pictures in a look's folder, by name. The game builds any sketch's ground from these."""

from itertools import product
from random import Random

from pygame import Color, Surface, draw

from ..palette import INK, KEY, Look
from ..pixels import TILE, canvas
from . import flora, ground, relics, rock
from .backdrop import Vista
from .decor import Roles, decor, decor_roles
from .fittings import PLANK, glaze, leg
from .shapes import DEEP, FLOOR, LIT, Shape
from .sheet import distant
from .vistas import vista
from .water import DROP, FRAMES, cliff_piece

END = 6  # columns in which a strip finishes at a ledge
STRIP = 16  # cells before the turf repeats
ROCK_ROWS = rock.ACROSS * rock.DOWN  # after which the staggered courses line up again


def look_pictures(look: Look) -> dict[str, Surface]:
    roles = decor_roles(look)
    if look.grassy:
        roles["crag"] = [_crag(look, tiers) for tiers in CRAGS]
    falls = FALLS if look.name in WATERED else ()
    return {
        **ground_pictures(look),
        **scenery_pictures(vista(look), roles),
        **{f"waterfall-{i}": _waterfall(look, tiers) for i, tiers in enumerate(falls)},
    }


def ground_pictures(look: Look) -> dict[str, Surface]:
    return {
        "rock": _rock(look, range(LIT, DEEP - 1, -1)),
        "back-wall": _rock(distant(look), range(2, 3)),
        "turf": _turf(look, [TILE] * STRIP * TILE),
        "turf-end": _turf(look, list(range(END))),
        **decoration_pictures({"find": _finds(look)}),
    }


def scenery_pictures(layers: Vista, roles: Roles) -> dict[str, Surface]:
    backdrop = {part: layer.art for part, layer in layers._asdict().items()}
    return backdrop | decoration_pictures(roles)


def decoration_pictures(roles: Roles) -> dict[str, Surface]:
    return {
        f"{role}-{i}": _cropped(art)
        for role, pictures in roles.items()
        for i, art in enumerate(pictures)
    }


def fitting_pictures() -> dict[str, Surface]:
    """Wood and ice, which are the same in every look."""
    brace = canvas(TILE + 4, TILE)
    draw.line(brace, KEY["b"], (11, 8), (17, 0), 3)
    brace.blit(leg(0), (2, 0))
    for y in (10, 12):
        draw.line(brace, KEY["h"], (7, y + 1), (12, y))
    return {
        "ice": glaze(Shape(FLOOR)),
        "ice-end": glaze(Shape(FLOOR, left=True)).subsurface(0, 0, END, TILE),
        "plank": _plank(),
        "plank-end": _plank_end(),
        "post": leg(0).subsurface(6, 0, 4, TILE),
        "post-top": brace,
    }


def _finds(look: Look) -> list[Surface]:
    """What lies in the deep rock, so that the foot of the view is not all one pattern."""
    bands = (look.turf[2], 72), (look.turf[-1], 96), (look.rock[-1], 120)
    seams = [relics.seam(look.rock, colour, length) for colour, length in bands]
    return [*seams, relics.ribcage(look.rock), relics.urn(look.rock)]


def _cropped(art: Surface) -> Surface:
    """About the same middle. An outline under a trunk would lift it off the ground."""
    used = art.get_bounding_rect()
    half = max(art.width // 2 - used.left, used.right - art.width // 2)
    out = canvas(half * 2, min(used.bottom, art.height - 1) - used.top)
    out.blit(art, (half - art.width // 2, -used.top))
    return out


def _rock(look: Look, shades: range) -> Surface:
    """The same stones in each shade, side by side, with nothing between them."""
    out = canvas(len(shades) * rock.ACROSS * TILE, ROCK_ROWS * TILE)
    for (i, shade), piece in product(enumerate(shades), range(rock.PHASES)):
        field = rock.laid(look.stone, piece)
        cell = ground.paint(look, Shape(shade=(shade,) * 4), field, 0)
        for at in ground.CELL:
            if field[at].crack > rock.CRACK:
                cell.set_at(at, (0, 0, 0, 0))
        for column, row in product(range(rock.ACROSS), range(ROCK_ROWS)):
            if rock.phase(column, row) == piece:
                out.blit(cell, ((i * rock.ACROSS + column) * TILE, row * TILE))
    return out


def _turf(look: Look, from_ledge: list[int]) -> Surface:
    """Painted on plain rock, so that the shadow it casts can be told apart and made translucent."""
    out, plain, shaded = canvas(len(from_ledge), TILE), look.rock[6], look.rock[4]
    shadow = Color(look.rock[1].r, look.rock[1].g, look.rock[1].b, 175)
    cell = canvas(TILE, TILE)
    for x, edge in enumerate(from_ledge):
        cell.fill(plain)
        ground.turf_column(cell, look, Shape(FLOOR), x % TILE, 0, edge, x // TILE)
        for y in range(TILE):
            if (colour := cell.get_at((x % TILE, y))) != plain:
                out.set_at((x, y), shadow if colour == shaded else colour)
    return out


def _plank() -> Surface:
    out = canvas(TILE, PLANK + 1)
    out.fill(INK)
    for letter, height in (("B", 6), ("h", 4), ("H", 1)):
        out.fill(KEY[letter], (1, 1, TILE - 1, height))
    out.fill(KEY["B"], (6, 3, 4, 1))
    for x in (3, TILE - 3):
        out.set_at((x, 3), KEY["b"])
    return out


def _plank_end() -> Surface:
    out = _plank().subsurface(0, 0, 2, PLANK + 1).copy()
    for y in (0, PLANK):
        out.set_at((0, y), (0, 0, 0, 0))
    return out


# Each piece of a crag as its left and its height, the farthest first.
CRAGS = (((44, 112), (0, 76), (92, 88)), ((0, 92), (52, 64)), ((50, 104), (4, 60)))
FALLS = (((0, 100), (108, 120), (56, 164)), ((76, 92), (0, 140)))  # the last piece has the water
WATERED = "coast", "forest", "cavern"


def _crag(look: Look, tiers: tuple[tuple[int, int], ...]) -> Surface:
    """An outcrop just behind the way, in the tones of the backdrop, with scrub at its foot."""
    crown, trunk = (cliff_piece(look.near, crowned) for crowned in (True, False))
    width = max(left for left, _ in tiers) + crown.width
    out, rng = canvas(width + 48, max(height for _, height in tiers)), Random(width)
    for left, height in tiers:
        top = out.height - height
        for y in range(top, out.height, trunk.height):
            out.blit(crown if y == top else trunk, (left + 24, y))
    for x, up in ((30, 18), (18, 6), (38, 4), (width + 16, 20), (width + 28, 6), (width + 6, 4)):
        flora.clump(out, look.near, x, out.height - up, rng.uniform(12, 15), rng)
    return out


def _waterfall(look: Look, tiers: tuple[tuple[int, int], ...]) -> Surface:
    """A crag with water pouring down it, as a row of frames."""
    crag, pieces = _crag(look, tiers), {tile.name: tile.art for tile in decor(look)}
    out, (left, height) = canvas(crag.width * FRAMES, crag.height), tiers[-1]
    brink, foot = crag.height - height + 18, crag.height - DROP
    for frame in range(FRAMES):
        x = frame * crag.width
        out.blit(crag, (x, 0))
        for y in range(brink, foot, DROP):
            out.blit(pieces[f"{'brink' if y == brink else 'fall'}-{frame}"], (x + left + 56, y))
        out.blit(pieces[f"spray-{frame}"], (x + left + 56, foot))
    return out
