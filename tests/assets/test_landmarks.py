from xml.etree import ElementTree

import pygame
import pytest

from assets.sketch.palette import KEY
from game.files import LEVELS

TILESET = LEVELS / "tilesets" / "landmarks.tsx"
TILES = {tile.find("image").get("source"): tile for tile in ElementTree.parse(TILESET).iter("tile")}


@pytest.mark.parametrize("source", TILES)
def test_a_landmark_fills_whole_cells_and_neither_blocks_nor_looks_as_if_it_did(source):
    picture, tile = pygame.image.load(TILESET.parent / source), TILES[source]
    assert picture.size == tuple(int(tile.find("image").get(side)) for side in ("width", "height"))
    assert (picture.width % 32, picture.height % 32) == (0, 0)
    assert tile.find("properties/property[@name='solid']").get("value") == "false"
    colours = set(memoryview(pygame.image.tobytes(picture, "RGBA")).cast("I"))
    ink_and_danger = memoryview(b"".join(bytes(KEY[letter]) for letter in "KWrRvVm")).cast("I")
    assert not colours & set(ink_and_danger)
