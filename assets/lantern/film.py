"""Makes Lantern's animation for the README, from its route: `python -m assets.lantern.film`."""

import runpy

import pygame
from PIL import Image

from game.art import skin
from game.config.schema import STEPS_PER_SECOND
from game.files import DATA
from game.loading.loader import load
from game.replay import read_inputs
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

from ..animation import STEPS_PER_FRAME
from .paint import FOLDER

ROOM = 640, 368  # px
# Each scene: a room's column and row, and the steps from first entering it to the scene's start.
SCENES = {(5, 1): 60, (1, 2): 40, (0, -1): 30, (3, -1): 60, (3, -3): 90}
SCENE_STEPS, LEAD_IN = 135, 20  # the camera settles during the lead-in


def main() -> None:
    runpy.run_path(str(FOLDER / "main.py"))
    skin.use(FOLDER)
    loaded = load(str(FOLDER / "lantern.world"))
    world, view, frame = World(loaded.stage), WorldView(loaded), pygame.Surface((WIDTH, HEIGHT))
    waiting, start, pictures = dict(SCENES), -SCENE_STEPS, []
    for step, keys in enumerate(read_inputs(FOLDER / "routes" / "lantern.inputs")):
        events = world.step(keys)
        room = int(world.player.x // ROOM[0]), int(world.player.y // ROOM[1])
        if room in waiting:
            start = step + waiting.pop(room)
        if step == start - LEAD_IN:
            view.snap(world)
        if start - LEAD_IN <= step < start + SCENE_STEPS:
            view.update(world, events)
            if step >= start and step % STEPS_PER_FRAME == 0:
                view.draw(frame, world, signs=False)
                half = pygame.transform.scale_by(frame, 0.5)  # the art's own pixels
                pixels = pygame.image.tobytes(half, "RGB")
                pictures.append(Image.frombytes("RGB", half.size, pixels))
    pictures[0].save(
        DATA / "docs" / "lantern.webp",
        save_all=True,
        append_images=pictures[1:],
        duration=1000 * STEPS_PER_FRAME // STEPS_PER_SECOND,
        loop=0,
        quality=70,
    )


if __name__ == "__main__":
    main()
