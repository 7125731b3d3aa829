"""A game's own pictures, at the sizes at which they are shown."""

from pygame import Surface, mask, transform

from game.art import skin
from game.art.colours import INK

MAX_SIDE = 4096  # screen pixels, however far the view is zoomed in


@skin.cached(1024)
def scaled(frame: Surface, zoom: float, mirrored: bool = False, upturned: bool = False) -> Surface:
    zoom = min(zoom, MAX_SIDE / max(frame.size))
    size = max(1, round(frame.width * zoom)), max(1, round(frame.height * zoom))
    resize = transform.smoothscale if zoom < 1 else transform.scale
    return resize(transform.flip(frame, mirrored, upturned), size)


@skin.cached(64)
def fitted(frame: Surface, room: tuple[int, int]) -> Surface:
    """Without its clear border, and as large as fits. It grows by whole steps, to stay crisp."""
    art = frame.subsurface(frame.get_bounding_rect() or frame.get_rect())
    zoom = min(room[0] / art.width, room[1] / art.height)
    return scaled(art, zoom if zoom < 1 else int(zoom))


@skin.cached(16)
def shadow_of(art: Surface) -> Surface:
    return mask.from_surface(art).to_surface(setcolor=(*INK, 150), unsetcolor=(0, 0, 0, 0))
