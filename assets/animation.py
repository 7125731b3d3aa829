"""Makes the README's animation from a replay: `python -m assets.animation`."""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from game.config.schema import STEPS_PER_SECOND
from game.files import DATA
from game.loading.catalogue import route_path
from game.loading.loader import load
from game.replay import read_inputs
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

STEPS_PER_FRAME = 4
SIZE = 480, 270  # it fills half of the README's width
QUALITY = 45


def animate(level: str, replay: Path, start: float, seconds: float, output: Path) -> None:
    loaded = load(level)
    world, view, frame = World(loaded.stage), WorldView(loaded), pygame.Surface((WIDTH, HEIGHT))
    first, last = (round(time * STEPS_PER_SECOND) for time in (start, start + seconds))
    pictures = []
    for step, keys in enumerate(islice(read_inputs(replay), last)):
        view.update(world, world.step(keys))
        if step >= first and step % STEPS_PER_FRAME == 0:
            view.draw(frame, world, signs=False)
            small = pygame.transform.smoothscale(frame, SIZE)
            pictures.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB")))
    duration = 1000 * STEPS_PER_FRAME // STEPS_PER_SECOND
    pictures[0].save(
        output,
        save_all=True,
        append_images=pictures[1:],
        duration=duration,
        loop=0,
        quality=QUALITY,
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="beach")
    parser.add_argument("--replay", type=Path, help="by default, the level's own route")
    parser.add_argument("--start", type=float, default=47, help="in seconds")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("-o", type=Path, default=DATA / "docs" / "play.webp")
    flags = parser.parse_args()
    animate(
        flags.level, flags.replay or route_path(flags.level), flags.start, flags.seconds, flags.o
    )
