"""Makes the README's picture of the tuning panel: `python -m assets.workshop_picture`."""

import os
import tempfile

import pygame

from game.app.launch import Launch, Request
from game.files import DATA
from game.loading.catalogue import route_path
from game.loading.loader import Options
from game.replay import read_inputs

LEVEL, STEPS = "playground", 125


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SKID_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        launch = Launch(Request(LEVEL, replay=read_inputs(route_path(LEVEL))), Options(), print)
        app = launch.open()
        for scancode in pygame.KSCAN_F1, pygame.KSCAN_F2:
            app.handle(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0, unicode=""))
        for _ in range(STEPS):
            app.step()
            app.draw()
        pygame.image.save(app.screen.frame, DATA / "docs" / "workshop.png")
        launch.close()


if __name__ == "__main__":
    main()
