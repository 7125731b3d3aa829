"""Bakes levels/tilesets and levels/looks: `python -m assets.sketch.land`. It needs no display."""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Surface

from ..palette import LOOKS, Look
from . import beach, blocks, garden, meadow, mine, playground, sheet, skerry, works
from .backdrop import ABOVE, Vista
from .decor import decor
from .landmarks import landmarks
from .look_pictures import fitting_pictures, look_pictures
from .presses import presses
from .tsx import save, write_collection, write_sheet
from .vistas import vista

TILESETS = Path(__file__).parents[3] / "levels" / "tilesets"
LOOK_FOLDERS = TILESETS.with_name("looks")


def bake_backdrop(name: str, layers: Vista) -> None:
    """Each picture is cropped, and notes as `top` how far down the view it then begins."""
    for part, layer in layers._asdict().items():
        used = layer.art.get_bounding_rect()
        art = layer.art.subsurface(0, used.top, layer.art.width, used.height)
        save(art, TILESETS / name / f"{part}.png", top=used.top - ABOVE)


def bake_look(look: Look) -> None:
    """The pictures only: its look.toml is a source. The others are `like` the first."""
    save_look(look.name, look_pictures(look) | (fitting_pictures() if look is LOOKS[0] else {}))


def save_look(folder: str, pictures: dict[str, Surface]) -> None:
    for name, art in pictures.items():
        save(art, LOOK_FOLDERS / folder / f"{name}.png", zoom=1)


def bake_tilesets(look: Look) -> None:
    name = look.name
    terrains = {sheet.TERRAIN: look.turf[2]}
    write_sheet(TILESETS / f"{name}.tsx", sheet.natural(look), sheet.COLUMNS, terrains)
    write_collection(TILESETS / f"{name}-decor.tsx", f"{name}/decor", decor(look))
    bake_backdrop(name, vista(look))


def bake_playground() -> None:
    terrains = {sheet.TERRAIN: playground.STRIPE[2]}
    write_sheet(TILESETS / "playground.tsx", playground.playground(), sheet.COLUMNS, terrains)
    bake_backdrop("playground", playground.drawing_board())


def bake_garden() -> None:
    write_sheet(TILESETS / "garden.tsx", garden.garden(), garden.COLUMNS, garden.TERRAINS)
    write_collection(TILESETS / "garden-decor.tsx", "garden/decor", garden.garden_decor())


def bake_sketch() -> None:
    write_sheet(TILESETS / "sketch.tsx", blocks.sketch_tiles(), blocks.COLUMNS, {})


def main() -> None:
    jobs: dict[str, Callable[[], None]] = {look.name: partial(bake_look, look) for look in LOOKS}
    jobs |= {f"{look.name}-tiles": partial(bake_tilesets, look) for look in LOOKS}
    jobs |= {"playground": bake_playground, "garden": bake_garden, "sketch": bake_sketch}
    jobs |= {
        "beach": lambda: save_look("beach", beach.pictures()),
        "meadow": lambda: save_look("meadow", meadow.pictures()),
        "mine": lambda: save_look("mine", mine.pictures()),
        "skerry": lambda: save_look("skerry", skerry.pictures()),
        "works": lambda: save_look("works", works.pictures()),
        "landmarks": lambda: write_collection(TILESETS / "landmarks.tsx", "landmarks", landmarks()),
        "presses": lambda: write_collection(TILESETS / "presses.tsx", "presses", presses()),
    }
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=jobs)
    only = parser.parse_args().only
    for name in [only] if only else jobs:
        jobs[name]()


if __name__ == "__main__":
    main()
