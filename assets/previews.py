"""Bake levels/previews/, which spare the level select from loading each level.

`python -m assets.previews` bakes those that are missing or stale. Name levels to bake them anyway.
"""

import sys
from collections.abc import Iterator

from pygame import Surface, image

from game.app.preview import LevelFacts, encoded_facts, stored_facts, stored_paths, take_picture
from game.app.saves.records import LevelRecords, stored_route
from game.loading.game_folder import bundled_levels, own_game
from game.loading.loader import LoadedLevel, load
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

CANDIDATES = 120  # pictures taken along the route


def candidates(loaded: LoadedLevel) -> Iterator[Surface]:
    """From the middle of the route: every start and every goal looks much the same."""
    route, scratch = stored_route(loaded), Surface((WIDTH, HEIGHT), depth=32)
    world, view = World(loaded.stage), WorldView(loaded, calm=True)
    if not route.holds:
        yield take_picture(view, world, scratch)
    for step, keys in enumerate(route):
        view.update(world, world.step(keys))
        if 0.12 < step / route.steps < 0.9 and step % max(1, route.steps // CANDIDATES) == 0:
            yield take_picture(view, world, scratch)


def colour_count(picture: Surface) -> int:
    """The most colourful picture is the one with most in it. Narrow cards show only the middle."""
    middle = picture.subsurface(picture.get_rect().inflate(-picture.width // 3, 0))
    return len(set(memoryview(image.tobytes(middle, "RGBX")).cast("I")))


def bake(names: list[str]) -> None:
    game = own_game()
    for name, level in bundled_levels().items():
        if name in names or not (names or stored_facts(game, level)):
            loaded, (picture_path, facts_path) = load(name), stored_paths(game, level)
            picture_path.parent.mkdir(exist_ok=True)
            image.save(max(candidates(loaded), key=colour_count), picture_path)
            facts_path.write_bytes(encoded_facts(game, level, LevelFacts.of(LevelRecords(loaded))))
            print(picture_path.name)


if __name__ == "__main__":
    bake(sys.argv[1:])
