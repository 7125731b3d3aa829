"""A Tiled world is one level. The places of patterns are those of Tiled's manual."""

import json

import pygame
import pytest

from game.errors import SkidError
from game.loading.catalogue import title_of
from game.loading.loader import load
from game.maps.reader import read_map
from game.sim.fingerprint import level_hash
from game.sim.world import World
from game.tools.playtest.picture import taken_in_order
from game.tools.playtest.route import Route
from game.tools.solve.solver import solve
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView
from tests.drawn import events, play, write_tmx


def room(*rows, width=10, height=6):
    """Its rows stand at the bottom."""
    lines = [""] * (height - len(rows)) + list(rows)
    return "\n".join(line.ljust(width, ".") for line in lines)


FLOOR = "#" * 10
START, HALL, END = room(".S", FLOOR), room(FLOOR), room(".......G", FLOOR)


def properties(**given):
    return "".join(f'<property name="{k}" value="{v}"/>' for k, v in given.items())


def thing(kind, x, y, name="", id=90, **given):
    inside = f"<properties>{properties(**given)}</properties><point/>"
    return f'<object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}">{inside}</object>'


@pytest.fixture
def make(tmp_path):
    def make(**rooms):
        """Each room is its place, its picture, and the other arguments of `write_tmx`."""
        maps = []
        for name, (x, y, picture, *more) in rooms.items():
            write_tmx(tmp_path / f"{name}.tmx", picture, **(more[0] if more else {}))
            maps.append({"fileName": f"{name}.tmx", "x": x, "y": y, "width": 0, "height": 0})
        (tmp_path / "all.world").write_text(json.dumps({"maps": maps, "type": "world"}))
        return str(tmp_path / "all.world")

    return make


def test_a_run_across_seams_is_the_run_across_one_long_map(make, tmp_path):
    world = make(b=(0, -64, HALL), a=(-320, -64, START), c=(320, -64, END))
    long = write_tmx(tmp_path / "long.tmx", room(".S" + "." * 25 + "G", FLOOR * 3, width=30))
    keys = "50 right\n12 right jump\n200 right"
    across, along = (play(World(load(each).stage), keys) for each in (world, long))
    assert [(round(r.x + 320, 6), round(r.y + 64, 6), r.vx) for r in across] == [
        (round(r.x, 6), round(r.y, 6), r.vx) for r in along
    ]
    assert events(across, "goal") == events(along, "goal") != []


def test_a_side_with_no_map_beyond_it_is_a_wall_at_any_height(make):
    world = World(load(make(a=(0, 0, START), far=(640, -640, END))).stage)
    world.put_player(280, -300)
    play(world, "200 right")
    assert world.player_box.right == pytest.approx(320)
    assert not world.deaths
    assert world.probe(1, 0, 5).is_wall is False  # which a wall kick needs


def test_only_the_part_of_a_side_that_has_a_map_beyond_it_is_open(make):
    tall = room(".S", FLOOR, *[""] * 5, FLOOR, height=12)
    world = World(load(make(a=(0, 0, tall), b=(320, 192, END))).stage)
    play(world, "120 right")
    assert world.player_box.right == pytest.approx(320)
    world.put_player(100, 352)
    assert events(play(world, "200 right"), "goal")


@pytest.mark.parametrize(("gap", "deaths"), [(0, 0), (320, 1)])
def test_a_pit_kills_unless_a_map_lies_right_beneath_it(make, gap, deaths):
    world = World(load(make(a=(0, 0, room(".S", "###")), b=(0, 192 + gap, END))).stage)
    world.put_player(160, 100)
    play(world, "60")
    assert world.deaths == deaths


def test_seen_from_above_every_bare_edge_is_a_wall(make):
    above = {"properties": properties(**{"world.top_down": "true"})}
    path = make(a=(0, 0, room("#S", ""), above), b=(320, 0, HALL), c=(320, 192, END))
    world = World(load(path).stage)
    play(world, "100 down")
    assert world.player.y == pytest.approx(192)


def test_the_first_map_with_a_start_gives_the_constants_and_the_title(make):
    def told(title, gravity):
        return {"properties": properties(title=title, **{"air.gravity": gravity})}

    path = make(a=(0, 0, END, told("A", 2)), b=(320, 0, START, told("B", 0.5)), c=(640, 0, START))
    loaded = load(path)
    assert (loaded.title, title_of(loaded.map.path)) == ("B", "B")
    assert (loaded.config.air.gravity, loaded.stage.level.spawn) == (0.5, (368, 160))
    assert [each.partition(" does")[0] for each in loaded.findings.warnings] == [
        'a.tmx: the property "air.gravity"'
    ]


def test_a_room_with_no_goal_is_not_guessed_at(make):
    gem = {"objects": thing("gem", 100, 160), "layer": 'name="ground"'}
    loaded = load(make(a=(0, 0, START), b=(320, 0, HALL, gem), c=(640, 0, END)))
    assert sorted(each.kind for each in loaded.stage.entities.values()) == ["goal"] + ["room"] * 3
    assert [layer.map_name for layer in loaded.solid_layers] == ["a.tmx", "c.tmx"]


def test_ground_that_is_guessed_in_one_map_is_ground_in_all(make):
    unnamed = {"layer": 'name="Tile Layer 1"'}
    world = World(load(make(a=(0, 0, START, unnamed), b=(320, 0, END, unnamed))).stage)
    assert events(play(world, "200 right"), "goal")


def test_ids_that_repeat_stay_apart_and_outlast_new_rooms(make):
    def rings(**rooms):
        entities = load(make(**rooms)).stage.entities.values()
        return {each.box.centre: each.id for each in entities if each.kind == "ring"}

    ring = {"objects": thing("ring", 200, 100)}
    before = rings(a=(0, 0, START, ring), b=(320, 0, END, ring))
    after = rings(new=(640, 0, HALL, ring), b=(320, 0, END, ring), a=(0, 0, START, ring))
    assert len(set(before.values())) == 2
    assert before.items() < after.items()


@pytest.mark.parametrize(("to", "x"), [("cellar", 2100), (91, 250)])
def test_a_name_reaches_into_any_map_and_an_id_into_its_own(make, to, x):
    here = thing("teleport", 150, 160, "cellar", to=to) + thing("", 250, 160, id=91)
    there = thing("", 100, 160, "cellar", id=91)
    path = make(a=(0, 0, START, {"objects": here}), b=(2000, 0, END, {"objects": there}))
    (teleport,) = (each for each in load(path).stage.entities.values() if each.path)
    assert teleport.path == ((x, 160),)


def test_a_name_that_two_other_maps_have_is_refused(make):
    door, there = (
        {"objects": thing("teleport", 150, 160, to="hall")},
        {"objects": thing("", 9, 9, "hall")},
    )
    with pytest.raises(SkidError, match=r"a.tmx, layer .* object 90 .* both b.tmx and c.tmx"):
        load(make(a=(0, 0, START, door), b=(320, 0, HALL, there), c=(640, 0, END, there)))


def test_a_message_gives_the_place_as_tiled_shows_it_in_that_map(make, skid):
    low = room("....###", "", FLOOR)
    rock = room(*[FLOOR] * 6)
    path = make(a=(-960, 320, rock, {"objects": thing("spawn", 100, 90)}), b=(-640, 320, low))
    out = skid("check", path).out
    assert 'a.tmx, layer "things", object 90 (spawn): the spawn at 100,90 is inside' in out
    assert 'b.tmx, layer "solid", cell 4,4: this passage' in out


def test_check_warns_of_maps_that_nearly_meet(make, skid):
    out = skid("check", make(a=(0, 0, START), b=(323, 0, END), c=(643, 0, HALL))).out
    assert "a.tmx: is 3 px short of b.tmx" in out
    assert "0 errors, 1 warning" in out


def test_the_route_fetches_a_key_from_another_room_and_the_picture_lists_it(make):
    key = {"objects": thing("key", 60, 160, signal="out")}
    gate = {"objects": '<object id="9" type="gate" x="96" y="-900" width="32" height="1060">'}
    gate["objects"] += f"<properties>{properties(signal='out')}</properties></object>"
    stage = load(make(a=(0, 0, START), b=(-320, 0, HALL, key), c=(320, 0, END, gate))).stage
    route = Route([World(stage)], solve(stage, 30).route)
    assert route.worlds[-1].finished
    assert [stage.level.spell(*each.box.feet) for each in taken_in_order(route)] == [
        "60,160 in b.tmx"
    ]


def test_moving_an_empty_room_changes_the_hash(make):
    hashes = {
        level_hash(load(make(a=(0, 0, START), b=(x, 0, room()), c=(960, 0, END))).stage.level)
        for x in (320, 640)
    }
    assert len(hashes) == 2


def test_patterns_place_maps_by_the_numbers_in_their_names(tmp_path):
    for name in "ow-p00-n00-o0000.tmx", "ow-p02-n01-o0000.tmx", "ow-p02-n01-o0000.tmx.bak":
        write_tmx(tmp_path / name, HALL)
    pattern = {"regexp": r"ow-p0*(\d+)-n0*(?<y>\d+)-o0000\.tmx", "multiplierX": 6400}
    pattern |= {"multiplierY": -6400, "offsetX": -6400, "offsetY": -100}
    (tmp_path / "ow.world").write_text(json.dumps({"patterns": [pattern]}))
    origins = [each.origin for each in read_map(tmp_path / "ow.world").parts]
    assert origins == [(-6400, -100), (6400, -6500)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"maps": [{"fileName": "gone.tmx"}]}', "gone.tmx: cannot be read"),
        ('{"maps": [{"fileName": "w.world"}]}', "w.world, w.world"),
        ('{"maps": [{"fileName": "a.tmx", "x": "32"}]}', '"x" must be a whole number'),
        ('{"maps": [{"fileName": "a.tmx", "y": NaN}]}', '"y" must be a whole number'),
        ('{"maps": [{"x": 0}]}', 'entry 1 of "maps": "fileName" must be text'),
        ('{"maps": [],\n}', "line 2: is not JSON"),
        ('{"maps": []}', "has no maps"),
        ("[]", "is not a Tiled world"),
        ('{"patterns": [{"regexp": "(a)"}]}', "needs two groups"),
        ('{"patterns": [{"regexp": "(a"}]}', "is faulty"),
        ('{"patterns": [{"regexp": "(.+)+(a)"}]}', "repeats a group"),
        (json.dumps({"maps": [{}] * 1001}), "the limit is 1,000"),
        ("{}" + " " * 2**20, "bytes in a world file"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_world_gets_one_message_that_names_the_cause(tmp_path, skid, text, cause):
    (tmp_path / "w.world").write_text(text)
    ran = skid("render", tmp_path / "w.world", "-o", tmp_path / "out.png")
    assert ran.status
    assert cause in ran.err
    assert ran.err.count("\n") == 1


def test_each_room_is_drawn_in_its_own_look_and_has_its_own_music(make):
    def dressed(picture, **given):
        wide = room(*picture, width=40, height=23)
        return wide, {"properties": properties(**given)}

    loaded = load(
        make(
            a=(0, 0, *dressed([".S", FLOOR * 4], look="coast")),
            b=(1280, 0, *dressed([".......G", FLOOR * 4], look="cavern", music="forest")),
        )
    )
    world, view, frame = World(loaded.stage), WorldView(loaded), pygame.Surface((WIDTH, HEIGHT))
    brightness = []
    for x in 1200, 1400:
        world.put_player(x, 704)
        view.snap(world)
        view.draw(frame, world, hud=False)
        brightness.append(sum(pygame.transform.average_color(frame, (0, 0, WIDTH, 200))[:3]) / 3)
        assert view.camera.area()[::2] == ((0, 1280) if x < 1280 else (1280, 2560))
    assert brightness[0] > 128 > brightness[1]
    assert [loaded.music_in(loaded.music_room(x, 9)) for x in (9, 1300)] == ["coast", "forest"]


def test_a_map_on_top_of_another_is_a_layer_of_it(make, skid, tmp_path):
    vines = {"layer": 'name="vines"'}
    path = make(a=(0, 0, room(".S.....G", FLOOR)), b=(64, 0, room("#", width=2, height=2), vines))
    assert [each.kind for each in load(path).stage.entities.values()] == ["room", "goal"]
    assert skid("render", path, "-o", tmp_path / "out.png").status == 0
    picture = pygame.image.load(tmp_path / "out.png")
    assert picture.get_at((70, 40)) == picture.get_at((70, 170)) == pygame.Color("brown")
    assert picture.get_at((70, 10)).a == 0


@pytest.mark.parametrize(("sign_in", "is_shown"), [("a", True), ("b", False)])
def test_a_sign_does_not_show_through_a_floor(make, sign_in, is_shown):
    rooms = {"a": (0, 0, START), "b": (0, -192, END)}
    rooms[sign_in] += ({"objects": thing("sign", 64, 160, text="Hello")},)
    loaded = load(make(**rooms))
    view, world = WorldView(loaded), World(loaded.stage)
    view.update(world, world.step())
    assert bool(view.signs.showing) == is_shown
