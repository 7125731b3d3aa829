"""Finding and opening sound files: ours, and a game's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import mixer

from game.art.silence_stderr import stderr_shut
from game.errors import SkidError
from game.files import ASSETS, IN_BROWSER, MEGABYTE, bundled

DEFAULT_TUNE = "coast"
MUSIC = "music/"  # in sounds/. What is there is a tune, though an effect has the same name.
LAYER = "-fast"  # after a tune's name: what joins it while the player is fast
SUFFIXES = ".ogg", ".wav", ".mp3"
MAX_EFFECT_BYTES, MAX_TUNE_BYTES = 2 * MEGABYTE, 64 * MEGABYTE
MAX_LAYER_BYTES = 16 * MEGABYTE  # a tune is read as it plays, but a layer is decoded whole


@cache
def recordings(folder: str) -> dict[str, Path]:
    paths = sorted((ASSETS / "sounds" / folder).iterdir())
    return {path.stem: path for path in paths if not path.stem.endswith(LAYER)}


@contextmanager
def opening(path: Path, limit: int) -> Iterator[None]:
    """Turns whatever goes wrong with a sound file into a message."""
    if path.is_relative_to(ASSETS):
        with bundled(path):
            yield
        return
    try:
        if path.stat().st_size > limit:
            raise SkidError(
                f"{path}: the file is too large; the limit is {limit // MEGABYTE} MB. Shorten it, "
                "or save it as Ogg Vorbis."
            )
        with stderr_shut():
            yield
    except (pygame.error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SkidError(
            f"{path}: this cannot be played ({cause}). Export it again as Ogg Vorbis or WAV."
        ) from None


def mixer_format() -> tuple[int, int, int]:
    """Samples in a second, bytes in a sample, and channels."""
    opened = mixer.get_init()
    assert opened, "no sound is loaded before the mixer is open"
    rate, bits, channels = opened
    return rate, abs(bits) // 8, channels


def open_effect(path: Path) -> mixer.Sound:
    with opening(path, MAX_EFFECT_BYTES):
        return mixer.Sound(path)


def open_layer(path: Path) -> mixer.Sound:
    with opening(path, MAX_LAYER_BYTES):
        return mixer.Sound(path)


def check_effect(path: Path) -> None:
    if not IN_BROWSER:  # where it was checked when it was packed, and may not have arrived yet
        with any_mixer():
            open_effect(path)


def check_tune(path: Path) -> None:
    """Not for use in play: it takes the place of the tune that is playing."""
    if not path.is_relative_to(ASSETS):
        with opening(path, MAX_TUNE_BYTES):
            _try_tune(path.resolve(), path.stat().st_mtime_ns, path.stat().st_size)


@lru_cache(maxsize=256)
def _try_tune(path: Path, *version: int) -> None:
    """Once for each version of a file, however many levels play it."""
    with any_mixer():
        if path.stem.lower().endswith(LAYER):
            open_layer(path)
        mixer.music.load(path)
        mixer.music.play()  # an Ogg file with no samples fails only now
        mixer.music.unload()


@contextmanager
def any_mixer() -> Iterator[None]:
    """SDL decodes only with a device open. If none is, a silent one will do."""
    if mixer.get_init():
        yield
        return
    driver = os.environ.get("SDL_AUDIODRIVER", "")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    try:
        mixer.init()
        yield
    finally:
        mixer.quit()
        if driver:
            os.environ["SDL_AUDIODRIVER"] = driver
        else:
            del os.environ["SDL_AUDIODRIVER"]
