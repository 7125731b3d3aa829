"""Makes the manual's pictures of the moves from a replay: `python -m assets.move_pictures`."""

from typing import NamedTuple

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

LEVEL, FOLDER = "practice", DATA / "docs" / "moves"
SIZE = 480, 320  # of the game's pixels; the picture is half that, the art's own size
STEPS_PER_FRAME, QUALITY = 3, 55


class Clip(NamedTuple):
    pose: str  # it starts from the first step with this pose
    before: int  # steps
    after: int
    follows: bool = True  # or else the picture stays where the pose began
    centre: tuple[int, int] = (0, -50)  # from the feet


CLIPS = {
    "rev": Clip("rev", 12, 51, follows=False, centre=(150, -70)),
    "flip": Clip("flip", 24, 75),
    "turn": Clip("windup", 27, 33, follows=False, centre=(-130, -70)),
    "slide": Clip("slide", 15, 21),
    "kick": Clip("kick", 12, 87),
    "dive": Clip("dive", 24, 30),
    "track": Clip("track", 6, 51, follows=False, centre=(128, -146)),
    "ladder": Clip("climb", 18, 93),
    "water": Clip("swim", 18, 150),
    "air_jump": Clip("air_jump", 39, 57),
}


def film(clip: Clip) -> list[Image.Image]:
    loaded, route = load(LEVEL), read_inputs(route_path(LEVEL))
    ahead = World(loaded.stage)
    for keys in route:
        ahead.step(keys)
        if ahead.player.pose == clip.pose:
            break
    world, view, frame = (
        World(loaded.stage),
        WorldView(loaded, calm=True),
        pygame.Surface((WIDTH, HEIGHT)),
    )
    pictures = []
    for keys in route:
        view.update(world, world.step(keys))
        since = world.steps - ahead.steps
        if since > clip.after:
            break
        if since >= -clip.before and since % STEPS_PER_FRAME == 0:
            # The camera's corner is even, so that halving keeps the art's pixels whole.
            player, camera = (world if clip.follows else ahead).player, view.camera
            camera.left = round((player.x + clip.centre[0] - WIDTH / 2) / 2) * 2
            camera.top = round((player.y + clip.centre[1] - HEIGHT / 2) / 2) * 2
            view.draw(frame, world, hud=False, signs=False)
            middle = frame.subsurface(
                pygame.Rect((0, 0), SIZE).move_to(center=(WIDTH // 2, HEIGHT // 2))
            )
            half = pygame.transform.scale_by(middle, 0.5)
            pictures.append(Image.frombytes("RGB", half.size, pygame.image.tobytes(half, "RGB")))
    return pictures


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, clip in CLIPS.items():
        first, *rest = film(clip)
        duration = 1000 * STEPS_PER_FRAME // STEPS_PER_SECOND
        path = FOLDER / f"{name}.webp"
        first.save(
            path, save_all=True, append_images=rest, duration=duration, loop=0, quality=QUALITY
        )
