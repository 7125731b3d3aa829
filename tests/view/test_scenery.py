"""What a moving, zoomed camera sees."""

import gc
import weakref
import zlib
from pathlib import Path

import pygame
import pytest

from game.art.pixels import opaque_ends
from game.view.scenery import Scenery, chunks, object_picture, still_picture, tile_picture
from tests.map_files import (
    BLUE,
    GREEN,
    GREY,
    RED,
    difference,
    image_layer,
    laid_on,
    layer,
    objects,
    read,
    sample,
    tileset,
    write_sheet,
)

BLACK = (0, 0, 0, 255)
CLEAR = (0, 0, 0, 0)
BLINKING = (
    '<tile id="0"><animation><frame tileid="1" duration="100"/>'
    '<frame tileid="2" duration="50"/></animation></tile>'
)


def seen(level, camera=(0, 0), size=(64, 32), milliseconds=0, behind=BLACK, **options):
    frame = pygame.Surface(size)
    frame.fill(behind)
    Scenery(level, **options).draw(frame, camera, milliseconds, range(len(level.layers)))
    return frame


def where(colour, frame):
    """The boxes of that colour."""
    return pygame.mask.from_threshold(frame, colour, (3, 3, 3, 255)).get_bounding_rects()


def colours(frame):
    data = pygame.image.tobytes(frame, "RGBA")
    return {tuple(data[at : at + 4]) for at in range(0, len(data), 4)}


@pytest.fixture
def baked(monkeypatch):
    """The chunks' pictures, as they are baked, held weakly."""
    pictures = []
    bake = chunks.bake

    def watched(*arguments):
        chunk = bake(*arguments)
        pictures.extend(weakref.ref(picture) for picture, _ in chunk.passes)
        return chunk

    monkeypatch.setattr(chunks, "bake", watched)
    return pictures


@pytest.mark.parametrize("zoom", [32 / 70, 0.3, 1, 1.37, 2])
@pytest.mark.parametrize("ground", ["tiles", "objects", "image"])
def test_no_seam_shows_at_any_zoom(ground, zoom):
    write_sheet(Path("tiles.png"), [RED], (70, 70))
    boxes = (f'<object gid="1" x="{x * 70}" y="{y * 70}"/>' for x in range(30) for y in range(9))
    part = {
        "tiles": layer(*[[1] * 30] * 8, offsetx=0.3),
        "objects": objects("".join(boxes)),
        "image": image_layer("tiles.png", repeatx=1, repeaty=1),
    }[ground]
    level = read(tileset(tilewidth=70, tileheight=70), part, tilewidth=70, tileheight=70)
    frame = seen(level, (7, 5), (540, 135), zoom=zoom)
    assert difference(frame, laid_on(RED, pygame.Surface(frame.size, pygame.SRCALPHA))) <= 3


def test_an_enlarged_map_keeps_hard_pixels():
    level, _ = sample("flipped-tiles")
    large = seen(level, size=(960, 576), zoom=3)
    assert difference(large, pygame.transform.scale_by(seen(level, size=(320, 192)), 3)) == 0


def test_a_shrunk_tile_takes_no_colour_from_its_clear_pixels():
    write_sheet(Path("tiles.png"), [RED, (0, 255, 0, 0)] * 8, (1, 16))
    level = read(tileset(), layer([1]))
    assert seen(level, zoom=0.5).get_at((4, 4)) == pytest.approx((100, 0, 0, 255), abs=3)


@pytest.mark.parametrize(
    ("camera", "zoom", "box"),
    [
        ((0, 0), 1, (50, 50, 16, 16)),  # the view's centre is the origin
        ((40, 20), 1, (30, 45, 16, 16)),
        ((-40, 0), 1, (70, 50, 16, 16)),
        ((140, 100), 2, (-20, 0, 32, 32)),
    ],
)
def test_a_parallax_layer_moves_by_its_factor_about_the_origin(camera, zoom, box):
    far = layer([1], offsetx=50, offsety=50, parallaxx=0.5, parallaxy=0.25)
    level = read(tileset(), far, parallaxoriginx=100, parallaxoriginy=100)
    frame = seen(level, camera, (200, 200), zoom=zoom)
    assert where(RED, frame) == [pygame.Rect(box).clip(frame.get_rect())]


def test_only_the_layers_asked_for_are_drawn():
    scenery = Scenery(read(tileset(), layer([1, 1]), layer([0, 2])))
    behind, in_front = pygame.Surface((32, 16)), pygame.Surface((32, 16))
    scenery.draw(behind, (0, 0), 0, range(1))
    scenery.draw(in_front, (0, 0), 0, range(1, 2))
    assert (colours(behind), colours(in_front)) == ({RED}, {BLACK, GREEN})


@pytest.mark.parametrize(
    ("milliseconds", "colour"), [(0, GREEN), (100, GREEN), (101, BLUE), (150, BLUE), (151, GREEN)]
)
def test_an_animation_plays_between_the_layers_around_it(milliseconds, colour):
    level = read(tileset(BLINKING), layer([4, 4]), layer([1]), layer([4], offsetx=8))
    frame = seen(level, (-504, 0), (600, 16), milliseconds)
    assert where(colour, frame) == [(504, 0, 8, 16)]
    assert where(GREY, frame) == [(512, 0, 24, 16)]


def test_a_translucent_animated_tile_on_the_edge_of_a_chunk_is_drawn_once():
    level = read(tileset(BLINKING), layer([1], offsetx=-8, offsety=-8, opacity=0.5))
    assert where((0, 100, 0), seen(level, (-8, -8))) == [(0, 0, 16, 16)]


@pytest.mark.parametrize("tiles", [1, 30])
def test_translucent_layers_mix_as_if_drawn_one_by_one(tiles):
    level = read(tileset(), layer([1] * tiles, opacity=0.1), layer([2] * tiles, opacity=0.5))
    assert seen(level, behind=BLUE).get_at((0, 0)) == pytest.approx((10, 100, 90, 255), abs=2)


@pytest.mark.parametrize("camera", [(0, 0), (-371, -121), (-380, 3)])
def test_scattered_translucent_tiles_are_drawn_once_each_across_the_edges_of_chunks(camera):
    dots = [[1, 0, 0], [0, 0, 2]]
    level = read(tileset(), layer(*dots, opacity=0.5, offsetx=-8, offsety=-8))
    frame = seen(level, (camera[0] - 8, camera[1] - 11), (500, 200), behind=BLUE)
    assert where((100, 0, 100), frame) == [(-camera[0], 3 - camera[1], 16, 16)]
    assert where((0, 100, 100), frame) == [(32 - camera[0], 19 - camera[1], 16, 16)]


def test_ground_hides_only_what_is_behind_it():
    write_sheet(Path("sky.png"), [BLUE])
    ground = [[0] * 80] * 9 + [[1] * 40 + [0] + [1] * 39] * 3 + [[1] * 80] * 12
    level = read(tileset(), image_layer("sky.png", repeatx=1, repeaty=1), layer(*ground))
    scenery, frame = Scenery(level), pygame.Surface((600, 200))
    for camera in [(0, 0), (300, 100), (600, 180), (900, 250), (0, 100)]:
        frame.fill(BLACK)
        scenery.draw(frame, camera, 0, range(2))
        assert difference(frame, still_picture(level, (*camera, 600, 200), objects=True)) == 0
        assert frame.get_clip() == frame.get_rect()


@pytest.mark.parametrize(
    ("mode", "colour"),
    [
        ("add", (255, 99, 99)),
        ("multiply", (78, 0, 0)),
        ("screen", (221, 99, 99)),
        ("darken", (99, 0, 0)),
        ("lighten", (200, 99, 99)),
        ("overlay", RED[:3]),
    ],
)
def test_a_blend_mode_mixes_a_layer_with_what_is_behind_it(mode, colour):
    level = read(tileset(), layer([4, 4, 0]), layer([1, 0, 1], mode=mode))
    still = still_picture(level, (0, 0, 64, 16), objects=False)
    for picture in (seen(level), still):
        assert picture.get_at((0, 0))[:3] == pytest.approx(colour, abs=1)
        assert picture.get_at((16, 0)) == GREY
    assert still.get_at((32, 0)) == pytest.approx(RED, abs=1)
    assert still.get_at((48, 0)).a == 0


def test_what_the_game_draws_itself_is_left_out_and_can_be_had_apart():
    tiles = tileset('<tileoffset x="1" y="2"/>')
    level = read(tiles, layer([1, 2]), layer([0, 0, 1]), objects('<object gid="3" x="48" y="16"/>'))
    ground, _, entities = level.layers
    whole = seen(level, size=(160, 40), zoom=2)
    rest = seen(
        level, size=(160, 40), zoom=2, omit_tiles=[(ground, 1)], omit_objects=entities.objects
    )
    assert (where(RED, rest), where(BLUE, rest)) == ([(66, 4, 32, 32)], [])
    rest.blit(*tile_picture(level.tiles[1], ground, 2, 0))
    rest.blit(*object_picture(entities.objects[0], entities, 2, 0))
    assert difference(rest, whole) == 0


def test_shapes_and_hidden_objects_are_not_drawn():
    level = read(
        tileset(), objects('<object width="9" height="9"/><object gid="1" y="16" visible="0"/>')
    )
    assert colours(seen(level)) == {BLACK}
    assert object_picture(level.layers[0].objects[0], level.layers[0], 1, 0) is None


@pytest.mark.parametrize("rotation", [0, 45, 90])
def test_an_object_of_any_size_is_drawn(rotation):
    huge = f'<object gid="1" width="900000" height="900000" rotation="{rotation}"/>'
    frame = seen(read(tileset(objectalignment="topleft"), objects(huge)), (-300, -300), (600, 600))
    inside = pygame.Vector2(150, 150).rotate(rotation)
    for side, colour in ((inside, RED), (inside.rotate(90), BLACK), (-inside, BLACK)):
        assert frame.get_at((300 + int(side.x), 300 + int(side.y))) == colour


def lettered(text, box='width="200" height="100"', **style):
    style = " ".join(f'{name}="{value}"' for name, value in style.items())
    level = read(objects(f'<object x="10" y="10" {box}><text {style}>{text}</text></object>'))
    return still_picture(level, (0, 0, 400, 200), objects=True)


def test_text_has_its_size_colour_and_place_in_its_box():
    picture = lettered("H", pixelsize=40, color="#c80000", halign="right", valign="bottom")
    letter = picture.get_bounding_rect()
    assert 26 <= letter.height <= 32  # a capital is about 0.7 of the font's size
    assert (letter.right, letter.bottom) == pytest.approx((210, 110), abs=12)
    assert RED in colours(picture)


def test_text_wraps_if_told_to_and_never_leaves_its_box():
    one_line, wrapped = (lettered("word " * 9999, wrap=wrap).get_bounding_rect() for wrap in (0, 1))
    assert one_line.height < 20
    assert wrapped.height > 80
    assert pygame.Rect(10, 10, 200, 100).contains(one_line.union(wrapped))


@pytest.mark.parametrize(
    ("colour", "values", "covers"),
    [
        (BLUE, {"repeatx": 1, "repeaty": 1}, True),
        (BLUE, {"repeatx": 1}, False),
        (BLUE, {"repeatx": 1, "offsety": 10}, True),
        (BLUE, {"repeatx": 1, "parallaxy": 0, "offsety": -8}, True),
        (BLUE, {"repeatx": 1, "repeaty": 1, "opacity": 0.9}, False),
        (BLUE, {"repeatx": 1, "repeaty": 1, "mode": "add"}, False),
        (CLEAR, {"repeatx": 1, "repeaty": 1}, False),
    ],
)
def test_only_an_opaque_image_over_the_whole_view_spares_the_background(colour, values, covers):
    write_sheet(Path("sky.png"), [BLUE, colour])
    scenery, calls = Scenery(read(image_layer("sky.png", **values))), []
    scenery.draw(pygame.Surface((64, 16)), (5, 10), 0, range(1), lambda: calls.append(1))
    assert (not calls) == covers


def test_a_long_run_is_baked_a_little_ahead_and_forgotten_behind(baked):
    scenery = Scenery(read(tileset(), layer(*[[1, 0] * 5000] * 20)))
    frame = pygame.Surface((640, 320))
    for step, x in enumerate(range(0, 160_000, 60)):
        before = len(baked)
        scenery.draw(frame, (x, 0), 0, range(1))
        assert step < 9 or len(baked) == before
        before = len(baked)
        scenery.bake_ahead((x, 0), frame.size)
        assert len(baked) - before <= 2
    assert len(baked) > 900
    assert sum(picture() is not None for picture in baked) <= 7 * 3


def test_nothing_of_a_map_outlives_it():
    level = read(tileset(), layer([1]), objects('<object gid="2" y="16"/>'))
    seen(level)
    drawn, _ = tile_picture(level.tiles[1], level.layers[0], 2, 0)
    pictures = [weakref.ref(drawn), weakref.ref(level.tiles[1].frames[0].picture)]
    del level, drawn
    gc.collect()
    assert [picture() for picture in pictures] == [None, None]


def test_a_palette_image_keeps_its_clear_colour_as_alpha_and_not_as_a_slow_key():
    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    # Two pixels, of two blacks. The second black is the clear one.
    header = (2).to_bytes(4) + (1).to_bytes(4) + bytes([8, 3, 0, 0, 0])
    parts = {b"IHDR": header, b"PLTE": bytes(6), b"tRNS": b"\xff\0"}
    parts |= {b"IDAT": zlib.compress(bytes([0, 0, 1])), b"IEND": b""}
    Path("sky.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts, parts.values())))
    level = read(image_layer("sky.png"))
    assert level.layers[0].picture.get_colorkey() is None
    frame = seen(level, size=(2, 1), behind=RED)
    assert (frame.get_at((0, 0)), frame.get_at((1, 0))) == (BLACK, RED)


@pytest.mark.parametrize("camera", [(900, 300), (200, 50), (1600, 550)])
def test_once_prepared_the_camera_may_stray_with_nothing_to_bake(baked, camera):
    write_sheet(Path("sky.png"), [BLUE, CLEAR], (200, 900))
    sky = image_layer("sky.png", repeatx=1, parallaxx=0.5, parallaxy=0.5)
    level = read(tileset(), sky, layer(*[[1, 0, 0, 2] * 40] * 60))
    scenery, frame = Scenery(level), pygame.Surface((400, 200))
    list(scenery.preparations((900, 300), frame.size, range(2)))
    baked.clear()
    frame.fill(BLACK)
    scenery.draw(frame, camera, 0, range(2))
    assert not baked
    assert difference(frame, seen(level, camera, frame.size)) == 0


@pytest.mark.parametrize("width", [1, 31, 32, 33, 100])
@pytest.mark.parametrize("alpha", [0, 254])
def test_one_pixel_that_is_not_opaque_ends_the_opaque_rows_wherever_it_is(width, alpha):
    for x in range(width):
        picture = pygame.Surface((width, 9), pygame.SRCALPHA)
        picture.fill(RED)
        assert opaque_ends(picture) == (9, 9)
        picture.set_at((x, 3), (255, 255, 255, alpha))
        assert opaque_ends(picture) == (3, 5)


def test_a_roof_hides_only_what_is_behind_it():
    write_sheet(Path("sky.png"), [BLUE])
    cave = [[1] * 80] * 10 + [[1] * 40 + [0] + [1] * 39] * 3 + [[0] * 80] * 3 + [[2] * 80] * 12
    level = read(tileset(), image_layer("sky.png", repeatx=1, repeaty=1), layer(*cave))
    scenery, frame = Scenery(level), pygame.Surface((600, 150))
    for camera in [(0, 0), (300, 40), (600, 130), (0, 130), (900, 250), (0, -20)]:
        frame.fill(BLACK)
        scenery.draw(frame, camera, 0, range(2))
        assert difference(frame, still_picture(level, (*camera, 600, 150), objects=True)) == 0


@pytest.mark.parametrize("stripe", [40, 320, 401, 640])
@pytest.mark.parametrize("last", [BLUE, CLEAR])
def test_a_repeating_image_goes_on_without_a_break_whatever_its_length(stripe, last):
    write_sheet(Path("sky.png"), [RED, GREEN, last], (stripe, 16))
    scenery = Scenery(read(image_layer("sky.png", repeatx=1)))
    frame = pygame.Surface((700, 16))
    for left in range(-3000, 3000, 370):
        frame.fill(BLUE)
        scenery.draw(frame, (left, 0), 0, range(1))
        wanted = [(RED, GREEN, BLUE)[(left + x) // stripe % 3] for x in range(700)]
        assert [frame.get_at((x, 8)) for x in range(700)] == wanted


def test_only_what_lies_within_the_clip_is_baked(baked):
    scenery, frame = Scenery(read(tileset(), layer(*[[1] * 99] * 8))), pygame.Surface((1500, 128))
    frame.set_clip((600, 0, 100, 128))
    scenery.draw(frame, (0, 0), 0, range(1))
    assert (len(baked), where(RED, frame)) == (1, [(600, 0, 100, 128)])


@pytest.mark.parametrize(
    ("colour", "values", "reused"),
    [
        (BLUE, {}, True),
        (GREEN, {}, False),
        (BLUE, {"offsetx": 3}, False),
        (BLUE, {"opacity": 0.5}, False),
        (BLUE, {"tintcolor": "#808080"}, False),
        (BLUE, {"repeatx": 1}, False),
        (BLUE, {"parallaxx": 0.5}, False),
        (BLUE, {"mode": "multiply"}, False),
    ],
)
def test_a_reload_bakes_an_image_layer_again_only_if_it_has_changed(baked, colour, values, reused):
    write_sheet(Path("sky.png"), [BLUE])
    earlier, frame = Scenery(read(image_layer("sky.png"))), pygame.Surface((64, 32))
    earlier.draw(frame, (0, 0), 0, range(1))
    write_sheet(Path("sky.png"), [colour])
    level = read(image_layer("sky.png", **values))
    later, count = Scenery(level), len(baked)
    later.inherit(earlier)
    frame.fill(BLACK)
    later.draw(frame, (0, 0), 0, range(1))
    assert (len(baked) == count, difference(frame, seen(level))) == (reused, 0)


def test_a_wall_hides_only_what_is_behind_it_and_spares_the_background_there():
    write_sheet(Path("sky.png"), [BLUE, CLEAR])
    cliff = [[1] * 48 + [0] * 30 + [2] * 60] * 20 + [[1] * 138] * 20
    level = read(tileset(), image_layer("sky.png", repeatx=1, repeaty=1), layer(*cliff))
    scenery, frame = Scenery(level), pygame.Surface((1000, 400))
    for camera in [(0, 0), (700, 100), (1100, 200), (100, 0)]:
        frame.fill(GREY)
        scenery.draw(frame, camera, 0, range(2), lambda: frame.fill(BLACK))
        whole = pygame.Surface(frame.size)
        whole.blit(still_picture(level, (*camera, *frame.size), objects=True))
        assert difference(frame, whole) == 0
    clips = []
    scenery.draw(frame, (0, 0), 0, range(2), lambda: clips.append(frame.get_clip()))
    assert clips == [(768, 0, 232, 320)]
