"""Whether the files that came with Skid are all there."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

from game import VERSION
from game.config.layers import defaults, presets
from game.errors import BrokenInstall
from game.files import ASSETS, PACKAGE, bundled


def check_install() -> None:
    """Before any command, so that a broken install stops it with nothing read or written."""
    for path in _installed():
        if not path.exists():
            raise BrokenInstall(f"{path} is missing")
    defaults()
    presets()
    for path in _art_and_sound():
        with bundled(path):
            if not path.stat().st_size:
                raise ValueError("it is empty")


def _installed() -> list[Path]:
    """Every file, as the installer has listed it. A checkout has no such list."""
    record = PACKAGE.parent / f"skid_platformer-{VERSION}.dist-info" / "RECORD"
    if not record.is_file():
        return []
    with bundled(record):
        names = [row[0] for row in csv.reader(record.read_text("utf-8").splitlines()) if row]
    return [PACKAGE.parent / n for n in names if n.startswith("game/") and not n.endswith(".pyc")]


def _art_and_sound() -> Iterator[Path]:
    sprites, sounds = ASSETS / "sprites", ASSETS / "sounds"
    yield from (ASSETS / "panel.json", sprites / "font.json", sprites / "font.png")
    yield from (sprites / f"{name}.png" for name in _names_in(sprites / "sprites.json"))
    yield from (sounds / name for name in _names_in(sounds / "sounds.json"))


def _names_in(index: Path) -> list[str]:
    with bundled(index):
        return list(json.loads(index.read_bytes()))
