"""Makes the manual's pictures of the moves from a replay: `python -m assets.move_pictures`.

Name pictures to make only those.
"""

import sys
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

FOLDER = DATA / "docs" / "moves"
SIZE = 480, 320  # of the game's pixels; the picture is half that, the art's own size
STEPS_PER_FRAME, QUALITY = 3, 55


class Clip(NamedTuple):
    cue: str  # it is timed from the first step with this pose or event
    before: int  # steps
    after: int
    follows: bool = True  # or else the picture stays where it was cued
    centre: tuple[int, int] = (0, -50)  # from the feet
    level: str = "practice"
    size: tuple[int, int] = SIZE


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
    "strike": Clip("strike", 21, 48, False, (40, -70), "action"),
    "shoot": Clip("shoot", 9, 78, False, (130, -70), "action"),
    "dash": Clip("dash", 30, 42, False, (30, 20), "action"),
    "heart": Clip("heart", 30, 30, False, (0, -70), "action"),
    "item": Clip("item", 24, 30, False, (0, -70), "action"),
    "powerup": Clip("powerup", 24, 45, False, (0, -70), "action"),
    "crate": Clip("switch", 36, 66, False, (110, -70), "action"),
    "door": Clip("door", 45, 39, True, (0, -70), "action"),
    "talk": Clip("talk", 21, 171, level="action", size=(WIDTH, HEIGHT)),
    "room": Clip("checkpoint", 45, 36, level="action", size=(WIDTH, HEIGHT)),
}


def film(clip: Clip) -> list[Image.Image]:
    loaded, route = load(clip.level), read_inputs(route_path(clip.level))
    ahead = World(loaded.stage)
    for keys in route:
        events = ahead.step(keys)
        if clip.cue in (events if clip.level == "action" else [ahead.player.pose]):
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
            is_whole = clip.size == (WIDTH, HEIGHT)
            if not is_whole:
                camera.left = round((player.x + clip.centre[0] - WIDTH / 2) / 2) * 2
                camera.top = round((player.y + clip.centre[1] - HEIGHT / 2) / 2) * 2
            view.draw(frame, world, hud=is_whole, signs=is_whole)
            middle = frame.subsurface(
                pygame.Rect((0, 0), clip.size).move_to(center=(WIDTH // 2, HEIGHT // 2))
            )
            half = pygame.transform.scale_by(middle, 0.5)
            pictures.append(Image.frombytes("RGB", half.size, pygame.image.tobytes(half, "RGB")))
    return pictures


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or CLIPS:
        first, *rest = film(CLIPS[name])
        duration = 1000 * STEPS_PER_FRAME // STEPS_PER_SECOND
        path = FOLDER / f"{name}.webp"
        first.save(
            path, save_all=True, append_images=rest, duration=duration, loop=0, quality=QUALITY
        )
