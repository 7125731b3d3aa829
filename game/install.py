"""Whether the constants, art and sound that came with Skid are all there."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.config.layers import defaults, presets
from game.files import ASSETS, bundled


def check_install() -> None:
    """Before any command, so that a broken install stops it with nothing read or written."""
    defaults()
    presets()
    for path in _art_and_sound():
        with bundled(path):
            if not path.stat().st_size:
                raise ValueError("it is empty")


def _art_and_sound() -> Iterator[Path]:
    sprites, sounds = ASSETS / "sprites", ASSETS / "sounds"
    yield from (ASSETS / "panel.json", sprites / "font.json", sprites / "font.png")
    yield from (sprites / f"{name}.png" for name in _names_in(sprites / "sprites.json"))
    yield from (sounds / name for name in _names_in(sounds / "sounds.json"))


def _names_in(index: Path) -> list[str]:
    with bundled(index):
        return list(json.loads(index.read_bytes()))
