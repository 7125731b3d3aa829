"""The real game, opened on a level with keys to play."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from game.app.app import App
from game.app.launch import Launch, Request
from game.app.window import Screen
from game.errors import SkidError
from game.loading.loader import Options
from game.replay import Inputs


def has_screen() -> bool:
    """For a process of its own."""
    os.environ.pop("SDL_VIDEODRIVER", None)
    try:
        Screen().close()
    except SkidError:
        return False
    return True


@contextmanager
def playing(name: str, inputs: Inputs, window: bool = False) -> Iterator[App]:
    """For a process of its own. With no window a frame is drawn in full, but never shown."""
    if not window:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SKID_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        launch = Launch(Request(name, replay=inputs), Options(), print)
        app = launch.open()
        if not window:
            setattr(app.screen, "present", lambda: None)  # noqa: B010
        app.draw()
        app.preload()
        try:
            yield app
        finally:
            launch.close()


def play_frame(app: App) -> None:
    app.step()
    app.draw()
