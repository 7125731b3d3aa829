"""Round and layered shapes, lit from the upper left in flat bands."""

import math

from pygame import Surface

from ..palette import KEY
from ..pixels import canvas, outlined
from .sprite import plot


def band(x: float, y: float) -> int:
    """From 0, in shadow, to 3, the highlight, at a place on a ball whose radius is 1."""
    if math.hypot(x + 0.36, y + 0.48) < 0.3:
        return 3
    away = math.hypot(x + 0.2, y + 0.3)
    return (away < 0.82) + (away < 1.12)


def ball(width: int, height: int, ramp: str, power: float = 2) -> Surface:
    """An ellipse in a ramp of four. A higher `power` makes it squarer."""

    def letter(x: int, y: int) -> str:
        across, down = (x + 0.5) * 2 / width - 1, (y + 0.5) * 2 / height - 1
        inside = abs(across) ** power + abs(down) ** power <= 1
        return ramp[band(across, down)] if inside else ""

    return plot(width, height, letter)


def stack(width: int, height: int, *parts: tuple[Surface, int, int]) -> Surface:
    """Parts from back to front, each with its own outline and placed by its top left."""
    out = canvas(width, height)
    out.blits([(outlined(art), (x - 1, y - 1)) for art, x, y in parts])
    return out


def recoloured(art: Surface, old: str, new: str) -> Surface:
    swaps = {tuple(KEY[a]): KEY[b] for a, b in zip(old, new, strict=True)}
    out = art.copy()
    for y in range(art.height):
        for x in range(art.width):
            out.set_at((x, y), swaps.get(tuple(art.get_at((x, y))), art.get_at((x, y))))
    return out


def glinting(art: Surface, frames: int = 12) -> list[Surface]:
    """A stripe of light crosses it in the first half of the frames."""
    cycle = [art.copy() for _ in range(frames)]
    for number, frame in enumerate(cycle[1 : frames // 2], 1):
        stripe = (art.width + art.height) * number // (frames // 2)
        for y in range(art.height):
            for x in range(max(0, stripe - y - 1), min(art.width, stripe - y + 2)):
                if art.get_at((x, y)).a and art.get_at((x, y)) != KEY["K"]:
                    frame.set_at((x, y), KEY["W"])
    return cycle


def flame(length: int, height: int) -> Surface:
    """It points left, from a nozzle on the right."""

    def letter(x: int, y: int) -> str:
        along = (x + 1) / length
        room = math.sin(along * 2) - abs(y + 0.5 - height / 2) * 2 / height
        return "" if room <= 0 else "ROYyW"[min(4, int(room * 5))]

    return plot(length, height, letter)
