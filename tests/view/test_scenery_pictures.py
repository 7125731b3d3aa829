"""Still pictures and frames of play, against Tiled's own pictures."""

import json
from dataclasses import replace

import pygame
import pytest

from game.maps.reader import read_map
from game.view.scenery import Scenery, still_picture
from tests.map_files import MAPS, ORDINARY, difference, laid_on, sample

BACKGROUND = (40, 90, 160)
RASTERIZED = sorted(path.parent.name for path in (MAPS / "rasterized").glob("*/level.tmx"))


def pictures():
    for name in ORDINARY:
        expected = json.loads((MAPS / "ordinary" / name / "expected.json").read_bytes())
        folder = MAPS / "ordinary" / expected.get("looks_like", name)
        for file in {folder / "expected.png", *folder.glob("expected_*.png")}:
            yield pytest.param(name, file, id=f"{name}/{file.stem}")


PICTURES = sorted(pictures(), key=lambda case: case.id)


def played(level, corner, size, milliseconds=0, omit_objects=()):
    frame = pygame.Surface(size)
    frame.fill(BACKGROUND)
    # Tiled exports a picture with no parallax.
    flat = tuple(replace(layer, parallax=(1, 1)) for layer in level.layers)
    scenery = Scenery(replace(level, layers=flat), omit_objects=omit_objects)
    scenery.draw(frame, corner, milliseconds, range(len(level.layers)))
    return frame


@pytest.mark.parametrize(("name", "file"), PICTURES)
def test_a_sample_looks_as_in_tiled(name, file):
    level, expected = sample(name)
    tileds = pygame.image.load(file)
    corner = tuple(expected["origin"])
    objects, milliseconds = "objects" in file.name, 150 if "150ms" in file.name else 0
    still = still_picture(level, (*corner, *tileds.size), objects, milliseconds)
    assert difference(still, tileds) <= 2

    omit = [] if objects else [o for layer in level.layers for o in getattr(layer, "objects", ())]
    frame = played(level, corner, tileds.size, milliseconds, omit)
    assert difference(frame, laid_on(BACKGROUND, tileds)) <= 2


@pytest.mark.parametrize("name", RASTERIZED)
def test_a_jumble_of_flips_offsets_and_tints_looks_as_in_tiled(name):
    level = read_map(MAPS / "rasterized" / name / "level.tmx")
    tileds = laid_on(BACKGROUND, pygame.image.load(MAPS / "rasterized" / name / "expected.png"))
    rounding = 4 if "translucent" in name else 0  # three layers, each rounded to 8 bits
    still = still_picture(level, (0, 0, *tileds.size), objects=True)
    assert difference(laid_on(BACKGROUND, still), tileds) <= rounding
    assert difference(played(level, (0, 0), tileds.size), tileds) <= rounding
