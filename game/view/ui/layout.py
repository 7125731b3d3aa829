"""Finding room on the screen, so that nothing which must be read covers anything else."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.sim.world import World
from game.view.camera import WIDTH, Viewpoint

HUD_AREAS = Rect(0, 0, WIDTH, 64), Rect(0, 0, 230, 134)  # the top strip; rings and split times
HERO_MARGIN = 44  # screen pixels round the body, for ears, a cape and a little air


def hero_area(view: Viewpoint, world: World) -> Rect:
    body = world.stage.config.body
    area = Rect(0, 0, view.zoomed(body.width), view.zoomed(body.height))
    area.midbottom = view.to_screen(world.player.x, world.player.y)
    return area.inflate(2 * HERO_MARGIN, 2 * HERO_MARGIN)


def clearest(spots: Iterable[Rect], taken: Sequence[Rect], current: Rect | None = None) -> Rect:
    """The first spot that is free, else the one that covers least.

    The `current` one is kept while it is free, so that words do not hop about as they are read.
    """

    def covered(spot: Rect) -> int:
        return sum(overlap.width * overlap.height for overlap in map(spot.clip, taken))

    return min(spots, key=lambda spot: (covered(spot), spot != current))
