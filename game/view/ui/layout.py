"""Finding room on the screen, so that nothing which must be read covers anything else."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH, Viewpoint

HUD_AREAS = Rect(0, 0, WIDTH, 70), Rect(0, 0, 230, 138)  # the top strip; health and split times
HERO_MARGIN = 44  # screen pixels round the body, for ears, a cape and a little air
TOP, BOTTOM, SIDE = 104, 16, 4  # margins round words


def hero_area(view: Viewpoint, world: World) -> Rect:
    body = world.stage.config.body
    area = Rect(0, 0, view.zoomed(body.width), view.zoomed(body.height))
    area.midbottom = view.to_screen(world.player.x, world.player.y)
    return area.inflate(2 * HERO_MARGIN, 2 * HERO_MARGIN)


def spots_for_words(width: int, height: int) -> list[Rect]:
    """The best first, which is at the top of the screen, in the middle."""
    lefts = (WIDTH - width) // 4 * 2, SIDE, WIDTH - width - SIDE
    tops = TOP, HEIGHT - BOTTOM - height, (HEIGHT - height) // 4 * 2, HUD_AREAS[-1].bottom
    return [Rect(left, top, width, height) for left in lefts for top in tops]


def clearest(spots: Iterable[Rect], taken: Sequence[Rect], current: Rect | None = None) -> Rect:
    """The first spot that is free, else the one that covers least.

    The `current` one is kept while it is free, so that words do not hop about as they are read.
    """

    def covered(spot: Rect) -> int:
        return sum(overlap.width * overlap.height for overlap in map(spot.clip, taken))

    return min(spots, key=lambda spot: (covered(spot), spot != current))
