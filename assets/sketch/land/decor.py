"""What grows and lies about in each look.

Every look fills the same roles with the same number of pictures, so tile ids agree between looks.
"""

from pygame import Surface

from ..palette import INK, KEY, Look, Ramp, ramp
from ..pixels import TILE, canvas
from . import flora, relics
from .tsx import Tile
from .water import water

Roles = dict[str, list[Surface]]
GOLD_LEAF = ramp("5a2a30 a8552a e08f28 f7c23c fff08a")
OLIVE_LEAF = ramp("2b2f36 45543a 6e7c3c a3a548 d8cf66")
BIRCH_BARK = ramp("4a3a44 c4ad9c f5ead2")
TOADSTOOL = ramp("4a2a34 7a4434 a86638 cc9050 ecd0a0")  # brown, since a red cap looks like a spring
ROSE = ramp("3a1440 a82f6c ee5f8f ffa6b8 ffe8e4")
AQUA = ramp("0f2a4c 1c74a8 35b8dc 8deaf0 e4fffb")
GLOWCAP = ramp("101c3c 1a3060 22467c 2c6094 4888ac")  # dim, or a ring is lost against it
STRAW = ramp("57223f 85423f b87a44 dfae62 f5d88a")
CLEAR_WATER = ramp("2f74cc 4ea3ea 7dcbf4 b4e8f8 f0fcff")
DARK_WATER = ramp("14406a 1f6c96 35a2bc 7cd8dc d0f8f0")


def decor_roles(look: Look) -> Roles:
    shade = [INK, look.leaf[0].lerp(INK, 0.3), look.leaf[1].lerp(look.rock[1], 0.4)]
    weathered = [colour.lerp(look.near[2], 0.45) for colour in look.rock]
    return {
        **ROLES[look.name](look),
        "stone": [relics.boulders(weathered, size) for size in (6, 10)],
        "fossil": [relics.ammonite(look.rock), relics.fishbones(look.rock)],
        "fern": [flora.fern(shade, size) for size in (46, 58, 72)],
    }


def decor(look: Look) -> list[Tile]:
    still = [
        Tile(in_cells(art, hanging=role == "vine"), f"{role}-{i}")
        for role, pictures in decor_roles(look).items()
        for i, art in enumerate(pictures)
    ]
    return still + water(
        DARK_WATER if look.name in ("glacier", "cavern") else CLEAR_WATER, look.near
    )


def in_cells(art: Surface, hanging: bool = False) -> Surface:
    """Crop, then pad to whole cells about the same middle, to sit well on a tile layer too."""
    used = art.get_bounding_rect()
    half = max(art.width // 2 - used.left, used.right - art.width // 2)
    out = canvas(-(-half * 2 // TILE) * TILE, -(-used.height // TILE) * TILE)
    foot = min(used.bottom, art.height - 1)  # an outline under a trunk would lift it off the ground
    out.blit(art, (out.width // 2 - art.width // 2, -used.top if hanging else out.height - foot))
    return out


def _hazy(colours: Ramp, look: Look) -> Ramp:
    """Faded towards the backdrop, so that it is quieter than what hurts or is collected."""
    return [colour.lerp(look.near[1], 0.45) for colour in colours]


def _coast(look: Look) -> Roles:
    return {
        "tree": [flora.tree(look.leaf, 76), flora.tree(look.leaf, 52)]
        + [flora.palm(look.leaf, size) for size in (84, 60)],
        "bush": [flora.bush(look.leaf, size) for size in (8, 11, 14)],
        "tuft": [flora.tuft(look.turf, seed) for seed in range(3)],
        "flower": [flora.tuft(look.turf, i, KEY[petal]) for i, petal in enumerate("WWp")],
        "vine": [flora.vine(look.leaf, size) for size in (20, 32, 48)],
        "relic": [relics.fence(2), relics.fence(4)],
    }


def _canyon(look: Look) -> Roles:
    return {
        "tree": [flora.juniper(_hazy(look.leaf, look), size) for size in (66, 52, 42, 34)],
        "bush": [flora.bush(look.leaf, 8), flora.bush(STRAW, 10), flora.bush(look.leaf, 14)],
        "tuft": [flora.tuft(STRAW, seed) for seed in range(3)],
        "flower": [flora.tuft(look.leaf, i, KEY[petal]) for i, petal in enumerate("pyp")],
        "vine": [flora.vine(STRAW, size) for size in (14, 22, 30)],
        "relic": [relics.fence(3), relics.column(look.rock[3:], 44, broken=True)],
    }


def _glacier(look: Look) -> Roles:
    snowy = look.leaf[:2] + look.turf[1:4]
    return {
        "tree": [flora.pine(look.leaf, size) for size in (112, 94, 72, 56)],
        "bush": [flora.bush(snowy, 8), flora.bush(snowy, 12), flora.pine(look.leaf, 36)],
        "tuft": [flora.tuft(snowy, seed) for seed in range(3)],
        "flower": [relics.mounds(snowy[1:], size) for size in (8, 10, 12)],
        "vine": [relics.dripstones(look.rock[4:], size) for size in (14, 22, 30)],
        "relic": [relics.fence(3), relics.mounds(look.rock[2:], 38)],
    }


def _forest(look: Look) -> Roles:
    stalk = ramp("a08468 d8c098")
    return {
        "tree": [flora.tree(look.leaf, 84), flora.tree(GOLD_LEAF, 56)]
        + [
            flora.birch(leaf, size, BIRCH_BARK)
            for leaf, size in ((GOLD_LEAF, 112), (look.leaf, 88))
        ],
        "bush": [
            flora.bush(leaf, size)
            for leaf, size in ((look.leaf, 8), (OLIVE_LEAF, 11), (OLIVE_LEAF, 14))
        ],
        "tuft": [flora.tuft(look.turf, seed) for seed in range(3)],
        "flower": [flora.mushroom(TOADSTOOL, stalk, size) for size in (8, 10, 13)],
        "vine": [flora.vine(look.leaf, size) for size in (20, 32, 48)],
        "relic": [relics.fence(4), relics.column(look.rock[3:], 52, broken=True)],
    }


def _cavern(look: Look) -> Roles:
    stalk = ramp("1c3c4c 2c5566 44747c")
    rose, aqua = (_hazy(gem[:4], look) for gem in (ROSE, AQUA))
    return {
        "tree": [flora.mushroom(GLOWCAP, stalk, size) for size in (72, 46)]
        + [relics.mounds(gem, size) for gem, size in ((rose, 58), (aqua, 42))],
        "bush": [
            relics.mounds(rose, 22),
            flora.bush(aqua, 14),
            flora.bush(look.leaf, 11),
        ],
        "tuft": [flora.tuft(look.turf, seed) for seed in range(3)],
        "flower": [
            flora.mushroom(cap, stalk, size) for cap, size in ((rose, 8), (aqua, 10), (rose, 13))
        ],
        "vine": [flora.vine(look.leaf, size) for size in (20, 32, 48)],
        "relic": [
            relics.column(look.rock[2:], 46, broken=True),
            relics.column(look.rock[2:], 84, broken=False),
        ],
    }


ROLES = {
    "coast": _coast,
    "canyon": _canyon,
    "glacier": _glacier,
    "forest": _forest,
    "cavern": _cavern,
}
