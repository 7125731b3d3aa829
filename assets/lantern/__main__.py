"""Bake Lantern's pictures."""

from pygame import transform

from . import cast, looks, scenery, things
from .paint import save, save_sheet, save_strip


def main() -> None:
    for name, poses in (cast.creatures() | things.sheets()).items():
        save_sheet(name, poses)
    for name, frames in things.strips().items():
        save_strip(name, frames)
    save(transform.scale_by(scenery.logo(), 2), "sprites/logo")
    for look in looks.LOOKS:
        for name, art in looks.pictures(look).items():
            save(art, f"looks/{look}/{name}")
    for name, art in scenery.story().items():
        save(art, f"story/{name}")
    scenery.save_ground()
    scenery.save_props()


if __name__ == "__main__":
    main()
