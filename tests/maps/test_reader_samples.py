"""The sample maps, against the values that Tiled gives for them."""

from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.maps.model import ObjectLayer, TileLayer
from game.maps.reader import MapError, read_map
from tests.map_files import MAPS, ORDINARY, sample

# A spawn in a wall is a fault of meaning, not of the file.
UNREADABLE = sorted({path.name for path in (MAPS / "broken").iterdir()} - {"spawn-in-wall"})


def named(level, name):
    return next(layer for layer in level.layers if layer.name == name)


def all_objects(level):
    return [
        each for layer in level.layers if isinstance(layer, ObjectLayer) for each in layer.objects
    ]


def rounded(points):
    return [[round(x, 4), round(y, 4)] for x, y in points]


def typed(value):
    if isinstance(value, dict):
        return {name: typed(each) for name, each in value.items()}
    return [typed(each) for each in value] if isinstance(value, list) else (type(value), value)


@pytest.mark.parametrize("name", ORDINARY)
def test_a_sample_has_tileds_values(name):
    level, expected = sample(name)
    solid = named(level, "solid")
    assert isinstance(solid, TileLayer)
    cells = [
        [column + index, row]
        for column, row, strip in solid.cells.strips()
        for index, number in enumerate(strip)
        if number
    ]
    assert sorted(cells) == sorted(expected["solid_cells"])
    assert list(level.tile_size) == expected["tile_size"]
    assert list(solid.offset) == expected["solid_offset"]
    assert list(level.bounds[:2]) == expected["origin"]
    assert solid.cells.numbers() <= level.tiles.keys()
    (spawn,) = (each for each in all_objects(level) if each.class_name == "spawn")
    assert rounded(spawn.points) == [expected["spawn"]]
    assert typed(dict(level.properties)) == typed(expected.get("properties", {}))

    for layer_name, values in expected.get("layers", {}).items():
        for key, value in values.items():
            assert getattr(named(level, layer_name), key) == pytest.approx(value)
    for object_name, values in expected.get("objects", {}).items():
        (entity,) = (each for each in all_objects(level) if each.name == object_name)
        found = {
            "class": entity.class_name,
            "shape": entity.form,
            "points": rounded(entity.points),
            "properties": entity.properties,
            "text": entity.text,
        }
        assert {key: found[key] for key in values} == values
    for cell, outline in expected.get("colliders", {}).items():
        column, row = map(int, cell.split(","))
        (number,) = named(level, "shapes").cells.row(row, column, column)
        assert [rounded(each) for each in level.tiles[number].collision] == [outline]


@pytest.mark.parametrize("name", ["infinite", "infinite-negative", "encoding-csv"])
def test_a_map_is_framed_as_in_tileds_picture(name):
    left, top, right, bottom = sample(name)[0].bounds
    picture = pygame.image.load(MAPS / "ordinary" / name / "expected.png")
    assert (right - left, bottom - top) == picture.size


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_broken_sample_is_refused_in_the_right_words(name):
    folder = MAPS / "broken" / name
    with pytest.raises(MapError) as refusal:
        read_map(folder / "level.tmx")
    message = str(refusal.value).replace(str(folder), "").lower()
    for word in (folder / "expected.txt").read_text().splitlines():
        assert word.lower() in message
    assert folder / "level.tmx" in refusal.value.files


def test_a_map_lists_its_files():
    names = {path.name for path in sample("templates")[0].files}
    assert names == {"level.tmx", "spring.tx", "spawn.tx", "other.tsx", "other.png", "tiles.png"}


def test_a_map_is_read_on_a_worker_thread_with_no_display():
    pygame.display.quit()
    with ThreadPoolExecutor() as pool:
        level, _ = pool.submit(sample, "colour-key").result()
    assert level.tiles
    assert not pygame.display.get_init()
