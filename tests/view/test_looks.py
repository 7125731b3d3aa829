"""A sketch with a look. Maps are drawn in ASCII, and pictures are read at the map's own scale."""

import gc
import math
import weakref
from dataclasses import replace
from itertools import count
from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from game.art.masks import dilated, eroded, without
from game.files import LEVELS
from game.loading.loader import Options, interpret, load
from game.loading.look_folder import BUNDLED, looks_in
from game.sim.fingerprint import level_hash
from game.sim.keys import NO_KEYS
from game.sim.world import World
from game.tools.render import render, solids_picture
from game.view.camera import Viewpoint
from game.view.lens import UNZOOMED
from game.view.looks import dress, raster
from game.view.looks.blocks import BlockPainter, PaintedBlock
from game.view.looks.terrain import TerrainMasks
from game.view.objects.brush import Brush
from game.view.objects.entities import EntityView
from game.view.objects.rails import Rail
from game.view.scenery import Scenery, still_picture, time_slicing
from game.view.world_view import WorldView
from tests.map_files import ORDINARY, difference, layer, objects, sample, write_map

TILES = {".": 0, "#": 1, "=": 2, "^": 3, "~": 8, "/": 9, "b": 16, "\\": 17, "I": 24}
LOOKS = sorted(looks_in(BUNDLED))
SCENE = [
    *["." * 40] * 8,
    "..............#####.....................",
    "...====.......#####.......########......",
    "..........................bbbbbbbb......",
    "..........................bbbbbbbb......",
    "........./###\\............bbbbbbbb...#..",
    *["#" * 21 + "..." + "#" * 16] * 8,
]
FLAT = [*["." * 160] * 12, *["#" * 160] * 8]
FLOOR = 12 * 32


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _steady_clock(monkeypatch):
    """Eight pieces of work fill the urgent budget, however fast the machine is."""
    monkeypatch.setattr(
        time_slicing, "perf_counter", count(0, time_slicing.URGENT_BUDGET / 7.5).__next__
    )


def sketched(rows, things="", more=("", ""), tile=32, **properties):
    """`more` holds layers behind and in front of the solid one."""
    given = "".join(
        f'<property name="{name}" value="{value}"/>'
        for name, value in ({"look": "coast"} | properties).items()
    )
    source = (LEVELS / "tilesets" / "sketch.tsx").as_posix()
    path = write_map(
        f'<properties>{given}</properties><tileset firstgid="1" source="{source}"/>',
        '<tileset firstgid="101" name="own" tilewidth="16" tileheight="16">'
        '<image source="tiles.png"/></tileset>',
        more[0],
        layer(*([TILES[each] for each in row] for row in rows), name="solid"),
        more[1],
        objects(f'<object id="1" type="spawn" x="40" y="60"><point/></object>{things}'),
        width=len(rows[0]),
        height=len(rows),
        tilewidth=tile,
        tileheight=tile,
    )
    return load(str(path))


def painted(loaded):
    """The ground, planks and decoration alone, at one pixel to a pixel of art."""
    terrain = TerrainMasks(loaded)
    painter, picture = (
        BlockPainter(loaded.look, terrain),
        Surface(terrain.bounds.size, pygame.SRCALPHA),
    )
    for area in map(raster.block_area, raster.blocks_under(terrain.bounds)):
        if block := PaintedBlock(painter.picture(area)).finished():
            picture.blit(block, area.move(-terrain.bounds.x, -terrain.bounds.y))
    return picture


def opaque(picture, area=None):
    return pygame.mask.from_surface(picture.subsurface(area) if area else picture)


def colours(picture, area=None):
    part = picture.subsurface(area) if area else picture
    data = pygame.image.tobytes(part, "RGBA")
    return {data[at : at + 3] for at in range(0, len(data), 4) if data[at + 3] == 255}


def changed(one, other):
    """The box round all that differs."""
    same = pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other)
    same.invert()
    boxes = same.get_bounding_rects()
    return boxes[0].unionall(boxes) if boxes else None


def blob(seed):
    rng = Random(seed)
    turns = [(i / 9 * math.tau, rng.uniform(60, 190)) for i in range(9)]
    points = " ".join(f"{r * math.cos(a):.2f},{r * math.sin(a):.2f}" for a, r in turns)
    return f'<object id="9" type="solid" x="700" y="250"><polygon points="{points}"/></object>'


@pytest.mark.parametrize(("seed", "look"), list(enumerate(LOOKS)))
def test_ground_is_drawn_where_the_collision_is(seed, look):
    rows = [row.replace("=", ".") for row in SCENE]
    loaded = sketched(rows, blob(seed), look=look, decoration="false")
    white = solids_picture(loaded, Rect(0, 0, 1280, 672))
    solid = pygame.mask.from_threshold(white, "white", (1, 1, 1)).scale((640, 336))
    drawn = opaque(painted(loaded))
    assert without(drawn, dilated(solid)).count() == 0
    assert without(eroded(solid, 3), drawn).count() == 0
    assert drawn.count() > 0.98 * solid.count()


def test_turf_follows_a_polygon_hill_at_every_angle():
    points = [(x, -round(200 * math.sin(x / 640 * math.pi) ** 2)) for x in range(0, 641, 16)]
    text = " ".join(f"{x},{y}" for x, y in points)
    hill = f'<object id="2" type="solid" x="320" y="{FLOOR}"><polygon points="{text}"/></object>'
    loaded = sketched(FLAT, hill, decoration="false")
    picture, turf = painted(loaded), colours(loaded.look.turf.middle, (0, 1, 256, 8))
    for x, y in points:
        assert colours(picture, (160 + x // 2, (FLOOR + y) // 2 + 3, 1, 3)) <= turf


def test_rock_darkens_with_depth_and_the_maps_edges_are_no_walls():
    picture = painted(sketched(FLAT, decoration="false"))

    def light(x, depth, width):
        return sum(pygame.transform.average_color(picture, (x, 192 + depth, width, 16))[:3])

    assert light(0, 12, 2560) > light(0, 40, 2560) + 20 > light(0, 100, 2560) + 40
    assert light(0, 112, 16) == light(1280, 112, 16)
    assert opaque(picture, (0, 192, 2560, 128)).count() == 2560 * 128


def test_blocks_join_without_a_seam(monkeypatch):
    loaded = sketched([*SCENE[:3], "." * 10 + "=" * 25 + "." * 5, *SCENE[4:]], blob(1))
    usual = painted(loaded)
    monkeypatch.setattr(raster, "BLOCK_WIDTH", 77)
    monkeypatch.setattr(raster, "BLOCK_HEIGHT", 53)
    assert difference(painted(loaded), usual) == 0


def test_an_edit_changes_only_what_is_near_it():
    edited = [*FLAT[:11], "." * 80 + "#" + "." * 79, *FLAT[12:]]
    box = changed(painted(sketched(FLAT)), painted(sketched(edited)))
    assert box.collidepoint(80 * 16 + 8, 11 * 16 + 8)
    assert Rect(80 * 16 - 256, 0, 528, 320).contains(box)


def test_a_plank_stands_on_posts_that_reach_the_ground():
    rows = [*FLAT[:5], "." * 10 + "====" + "." * 146, *FLAT[6:]]
    picture = painted(sketched(rows, decoration="false"))
    assert opaque(picture, (160, 79, 64, 1)).count() == 0
    assert opaque(picture, (161, 80, 62, 6)).count() == 62 * 6
    for x in (168, 216):
        assert opaque(picture, (x, 80, 1, 112)).count() == 112


@pytest.mark.parametrize("name", ["back_wall", "clearing"])
@pytest.mark.parametrize(("look", "blocks"), [("coast", False), ("", True)])
def test_the_templates_for_a_look_do_not_block_on_a_solid_layer(name, look, blocks):
    template = (LEVELS / "templates" / f"{name}.tx").as_posix()
    mark = f'<object id="2" template="{template}" x="640" y="256"/>'
    loaded = sketched(FLAT, more=("", f'<objectgroup name="solid">{mark}</objectgroup>'), look=look)
    assert loaded.stage.terrain.blocked(700, FLOOR) == blocks
    terrain = TerrainMasks(loaded)
    marked = terrain.back_walls if name == "back_wall" else terrain.clearings
    assert marked.count(terrain.bounds) == 64 * 64


def test_on_a_run_the_ground_is_painted_ahead_and_a_few_pieces_to_a_frame(monkeypatch):
    done, paint = [], BlockPainter.picture

    def counted(self, block):
        for _ in paint(self, block):
            yield done.append(block)

    monkeypatch.setattr(BlockPainter, "picture", counted)
    loaded, frame = sketched(FLAT), Surface((640, 640), depth=32)
    scenery, layers = Scenery(loaded.map, dressing=dress(loaded, 1)), range(len(loaded.map.layers))
    list(scenery.preparations((0, 0), frame.size, layers))
    for x in range(0, 4000, 30):
        done.clear()
        scenery.draw(frame, (x, 0), 0, layers)
        assert not done
        scenery.bake_ahead((x, 0), frame.size)
        assert len(done) <= 8


@pytest.mark.parametrize("cut", ["teleport", "respawn"])
def test_the_ground_after_a_cut_is_painted_beforehand(monkeypatch, cut):
    loaded = sketched(
        FLAT,
        '<object id="2" type="checkpoint" x="4200" y="384"><point/></object>'
        '<object id="3" type="teleport" x="300" y="384"><point/><properties>'
        f'<property name="to" type="object" value="{2 if cut == "teleport" else 0}"/>'
        "</properties></object>",
    )
    columns, paint = [], BlockPainter.picture
    monkeypatch.setattr(
        BlockPainter, "picture", lambda self, block: columns.append(block.x) or paint(self, block)
    )
    world, view, frame = World(loaded.stage), WorldView(loaded), Surface((1280, 720), depth=32)
    list(view.preparations(frame, world))
    if cut == "respawn":
        world.save_progress(loaded.stage.entities[2])
        world.kill()
    for _ in range(loaded.config.hurt.respawn_steps - 1):
        view.update(world, world.step(NO_KEYS))
        view.draw(frame, world)
    columns.clear()
    world.put_player(4200, FLOOR)
    view.snap(world)
    view.draw(frame, world)
    assert columns == []


def test_a_rail_is_painted_before_it_comes_into_view(monkeypatch):
    loaded = sketched(
        FLAT,
        '<object id="2" type="track" x="3000" y="380">'
        '<polyline points="0,0 300,-200 600,0"/></object>',
    )
    squares, find_spans = [], Rail.spans_near
    monkeypatch.setattr(
        Rail, "spans_near", lambda self, area: squares.append(area) or find_spans(self, area)
    )
    view, world, frame = EntityView(loaded), World(loaded.stage), Surface((1280, 720), depth=32)
    for x in range(0, 3000, 30):
        before = len(squares)
        view.draw(Brush(frame, Viewpoint(1, x, 0), world, {}))
        assert len(squares) == before
        view.paint_ahead()
    assert squares


def test_decoration_can_be_turned_off_everywhere_or_in_a_clearing():
    above = Rect(0, 0, 2560, 192)
    clearing = '<object id="2" type="clearing" x="0" y="0" width="2560" height="384"/>'
    assert opaque(painted(sketched(FLAT, decoration="false")), above).count() == 0
    picture = painted(sketched(FLAT, clearing))
    assert opaque(picture, (0, 0, 1280, 192)).count() == 0
    assert opaque(picture, (1280, 0, 1280, 192)).count() > 2000


@pytest.mark.parametrize("look", LOOKS)
def test_nothing_grows_at_spikes_or_springs(look):
    rows = [*FLAT[:11], ("." * 19 + "^") * 8, *FLAT[12:]]
    springs = "".join(
        f'<object id="{2 + i}" type="spring" x="{288 + 640 * i}" y="{FLOOR}"><point/></object>'
        for i in range(8)
    )
    picture = painted(sketched(rows, springs, look=look))
    assert opaque(picture, (0, 0, 2560, 192)).count() > 1000
    for i in range(8):
        assert opaque(picture, (320 * i + 296, 184, 24, 8)).count() == 0
        assert opaque(picture, (320 * i + 136, 184, 16, 8)).count() == 0


@pytest.mark.parametrize("look", LOOKS)
def test_nothing_tall_grows_behind_a_ring(look):
    rings = "".join(
        f'<object id="{2 + i}" type="ring" x="{80 + 160 * i}" y="{FLOOR - 40}"><point/></object>'
        for i in range(32)
    )
    loaded = sketched(FLAT, rings, look=look)
    picture = painted(loaded)
    for ring in loaded.stage.entities.values():
        assert opaque(picture, Rect([side / 2 for side in (*ring.box[:2], 24, 24)])).count() == 0


@pytest.mark.parametrize("look", LOOKS)
def test_something_lies_in_the_deep_rock_of_every_other_view(look):
    bare, dressed = (painted(sketched(FLAT, look=look, decoration=on)) for on in ("false", "true"))
    views = [Rect(x, 232, 640, 88) for x in range(0, 2560, 640)]
    assert sum(bool(changed(bare.subsurface(v), dressed.subsurface(v))) for v in views) >= 2


def test_no_tree_grows_indoors_and_a_waterfall_flows_outdoors():
    indoors = sketched([row.replace(".", "b") for row in FLAT])
    assert opaque(painted(indoors), (0, 0, 2560, 192 - 48)).count() == 0
    outdoors = sketched(FLAT)
    assert opaque(painted(outdoors), (0, 0, 2560, 192 - 48)).count() > 0
    first, later = (
        still_picture(outdoors.map, (0, 0, 5120, FLOOR), True, time, dress(outdoors, 1, still=True))
        for time in (0, 100)
    )
    assert changed(first, later)


def test_a_designers_own_layers_lie_behind_or_in_front_of_the_ground():
    def own(gid, x):
        box = f'x="{x}" y="{FLOOR + 64}" width="64" height="128"'
        return objects(f'<object id="{gid}" gid="{gid}" {box}/>', name=f"decor {gid}")

    loaded = sketched(FLAT, more=(own(101, 100), own(102, 200)), decoration="false")
    picture = render(loaded, "all", Rect(0, 0, 320, 640))
    red, green = (200, 0, 0, 255), (0, 200, 0, 255)
    assert [picture.get_at((120, FLOOR + dy)) == red for dy in (-20, 20)] == [True, False]
    assert [picture.get_at((220, FLOOR + dy)) for dy in (-20, 20)] == [green, green]


def test_the_sketchs_own_tiles_never_show_but_spikes_do():
    loaded = sketched([*SCENE[:12], SCENE[12].replace("...#", "~^.#"), *SCENE[13:]])
    shown = colours(render(loaded, "all", None))
    tiles = {tile.id + 1: colours(tile.frames[0].picture) for tile in loaded.map.tiles.values()}
    assert shown.isdisjoint(tiles[TILES["#"]] | tiles[TILES["b"]] | tiles[TILES["~"]])
    assert shown >= tiles[TILES["^"]] | colours(loaded.look.back_wall.picture)


def test_the_game_and_render_draw_the_same_ground():
    loaded = sketched(SCENE, blob(2))
    frame, view = Surface((1280, 720)), WorldView(loaded)
    view.draw(frame, World(loaded.stage), hud=False)
    part = Rect(0, 416, 640, 256)
    seen = frame.subsurface(part.move(-view.camera.left, -view.camera.top))
    assert changed(seen, render(loaded, "all", part).convert(frame)) is None


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("height", [10, 300])
def test_the_backdrop_fills_the_view_on_a_map_of_any_height(look, height):
    loaded = sketched([*["." * 8] * (height - 1), "#" * 8], look=look)
    scenery = Scenery(loaded.map, dressing=dress(loaded, 1))
    lowest = height * 32 - 720
    for top in (0, lowest) if lowest > 0 else (lowest // 2,):
        scenery.draw(Surface((1280, 720)), (0, top), 0, range(1), pytest.fail)
        # What reached an edge of the view still does.
        for plane in scenery._chunked_of(range(1))[: len(loaded.look.backdrop)]:
            stamps, (_, y, _, _) = (
                plane.stampers[0],
                scenery._seen(plane, (0, top), (1280, 720), UNZOOMED),
            )
            assert not (stamps._size[1] > 900 and stamps.corner[1] > y)


def test_a_map_with_other_tiles_is_dressed_at_the_same_size_on_the_screen():
    ground = '<object id="2" type="solid" x="0" y="{0}" width="{1}" height="{0}"/>'
    small, large = (
        painted(sketched(["." * 40] * 20, ground.format(10 * tile, 30 * tile), tile=tile))
        for tile in (16, 32)
    )
    assert opaque(small).count() > 480 * 150
    assert difference(small, large) == 0


def test_a_look_changes_the_music_and_not_the_fingerprint():
    plain, coast, cavern = (sketched(SCENE, look=look) for look in ("", "coast", "Cavern "))
    assert len({level_hash(each.stage.level) for each in (plain, coast, cavern)}) == 1
    assert [each.music for each in (plain, coast, cavern)] == ["", "coast", "cavern"]
    assert sketched(SCENE, music="forest").music == "forest"


@pytest.mark.parametrize(("floor", "deceleration"), [("I", 0.02), ("#", None)])
def test_ice_is_slippery(floor, deceleration):
    loaded = sketched(["." * 60] * 2 + [floor * 60])
    world = World(loaded.stage)
    for _ in range(20):
        world.step(NO_KEYS)
    world.player.vx = 5
    for _ in range(10):
        world.step(NO_KEYS)
    expected = 5 - 10 * (deceleration or loaded.config.run.deceleration)
    assert world.player.vx == pytest.approx(expected, abs=0.01)


def test_blocks_on_a_layer_that_is_not_solid_are_warned_of():
    def warnings(gid):
        behind = layer(*[[gid] * 160] * 20, name="back")
        return [
            each for each in sketched(FLAT, more=(behind, "")).findings.warnings if "back" in each
        ]

    assert warnings(TILES["b"]) == []
    assert 'Paint them on the layer "solid"' in warnings(TILES["#"])[0]


def test_what_was_painted_is_freed_without_the_garbage_collector():
    loaded = sketched(SCENE)
    gc.disable()
    try:
        terrain = TerrainMasks(loaded)
        painter = BlockPainter(loaded.look, terrain)
        PaintedBlock(painter.picture(raster.block_area((0, 1)))).finished()
        watched = [
            weakref.ref(each) for each in (terrain, terrain.ground, painter, painter.distant[0])
        ]
        del terrain, painter
        assert [each() for each in watched] == [None] * 4
    finally:
        gc.enable()


@pytest.mark.parametrize("name", ORDINARY[::4])
def test_a_map_that_was_not_made_for_skid_can_have_a_look(name):
    tiled, _ = sample(name)
    tiled = replace(tiled, properties={**tiled.properties, "look": "coast", "decoration": False})
    loaded = interpret(name, tiled, Options())
    terrain = TerrainMasks(loaded)
    part = Rect(*(round(side * terrain.pixel) for side in terrain.bounds))
    solid = pygame.mask.from_threshold(solids_picture(loaded, part), "white", (1, 1, 1))
    inside = eroded(solid.scale(terrain.bounds.size), 5)
    assert inside.count() > 0
    assert without(inside, opaque(painted(loaded))).count() == 0


def test_the_starter_is_a_sketch_with_a_hill():
    loaded = load(str(LEVELS / "starter" / "level.tmx"))
    assert loaded.look
    assert loaded.contents.shapes
    assert {
        loaded.map.tiles[n].tileset for g in loaded.contents.grids for n in g.cells.numbers()
    } == {"sketch"}
