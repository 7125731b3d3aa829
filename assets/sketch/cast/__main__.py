"""Bake assets/sprites/ and levels/tilesets/things.tsx."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from pygame import Surface, image

from ..pixels import canvas
from . import (
    adventure,
    blocks,
    combat,
    enemies,
    font,
    hero,
    horizon,
    interface,
    juggernauts,
    locks,
    machines,
    particles,
    places,
    props,
    racers,
    robots,
    stunts,
    tileset,
    tortoise,
    war_machines,
)

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "assets" / "sprites"


def save_strip(frames: Sequence[Surface], name: str) -> None:
    strip, x = canvas(sum(art.width for art in frames), frames[0].height), 0
    for art in frames:
        strip.blit(art, (x, 0))
        x += art.width
    image.save(strip, FOLDER / f"{name}.png")


def save_index(entries: Mapping[str, object], name: str) -> None:
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(each)}" for key, each in entries.items())
    (FOLDER / f"{name}.json").write_bytes(f"{{\n{lines}\n}}\n".encode())


def bake() -> None:
    modules = [hero, props, enemies, blocks, particles, interface, horizon]
    modules += [locks, machines, robots, tortoise, war_machines, stunts, places, combat, adventure]
    modules += [racers, juggernauts]
    drawn = [each for module in modules for each in module.sprites().items()]
    if twice := [name for name, count in Counter(name for name, _ in drawn).items() if count > 1]:
        raise SystemExit(f"Two modules draw a sprite named {twice[0]}: rename one.")
    sprites = dict(drawn)
    for name, sprite in sprites.items():
        save_strip(sprite.frames, name)
    index = {name: {"frames": len(s.frames), "anchor": s.anchor} for name, s in sprites.items()}
    save_index(index, "sprites")
    glyphs = dict(font.glyphs())
    save_strip(list(glyphs.values()), "font")
    save_index(
        {"characters": "".join(glyphs), "widths": [g.width for g in glyphs.values()]}, "font"
    )
    tileset.write(sprites, ROOT / "levels" / "tilesets")


if __name__ == "__main__":
    bake()
