"""What shows where a map draws nothing."""

from functools import cache

from pygame import RLEACCEL, Rect, Surface

from game.art import sprites
from game.art.colours import INK
from game.loading.loader import LoadedLevel
from game.sim.physics.geometry import Box
from game.view.camera import Viewpoint

PARALLAX = {"horizon_sky": 0.02, "horizon_far": 0.08, "horizon_near": 0.2}
LAWN = "horizon_lawn"
BACKGROUNDS = (*PARALLAX, LAWN)


@cache
def _layer(name: str) -> Surface:
    """Run-length encoded, so that opaque stretches are copied rather than blended."""
    picture = sprites.picture(name).copy()
    picture.set_alpha(255, RLEACCEL)
    return picture


def draw_background(onto: Surface, view: Viewpoint, loaded: LoadedLevel) -> None:
    """Its look's sky or its own colour, else a lawn seen from above, else sky and hills."""
    colour = loaded.map.background
    if loaded.look:
        onto.fill(loaded.look.sky)
    elif colour and colour[3]:
        onto.fill(colour[:3])
    elif loaded.config.world.top_down:
        view.lens.repeat(onto, sprites.picture(LAWN), onto.get_rect(), view.origin(0, 0))
    else:
        left = (view.left + onto.width / 2) / view.lens.shrink - onto.width / 2  # they do not zoom
        for name, factor in PARALLAX.items():
            picture = _layer(name)
            for x in range(-(round(left * factor) % picture.width), onto.width, picture.width):
                onto.blit(picture, (x, onto.height - picture.height))


def draw_surround(onto: Surface, view: Viewpoint, bounds: Box) -> None:
    """Ink round a map that is smaller than the view, so that its edges read as walls."""
    (left, top), (right, bottom) = view.to_screen(*bounds[:2]), view.to_screen(*bounds[2:])
    width, height = onto.size
    sides = (0, 0, left, height), (right, 0, width - right, height)
    if bottom - top >= height:  # the view has followed the player out of the open top
        top = 0
    ends = (0, 0, width, top), (0, bottom, width, height - bottom)
    for x, y, across, down in (*sides, *ends):
        if across > 0 and down > 0:
            onto.fill(INK, Rect(x, y, across, down))
