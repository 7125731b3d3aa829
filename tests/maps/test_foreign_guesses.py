import json
from pathlib import Path
from random import Random

import pytest

from game.loading.loader import Options, load
from game.maps.foreign.clues import kind_in
from game.maps.foreign.vocabulary import DOOR, KIND_WORDS, LEDGE
from game.maps.plain_rules import class_names
from game.sim.fingerprint import level_hash
from game.sim.world import World
from tests.drawn import events, play
from tests.map_files import objects, tileset, write_map, write_sheet

AIR = "............"
FLOOR = [AIR] * 5 + ["111111111111"]
START = '<object id="1" name="Player" x="48" y="160"/>'


def painted(name, rows, more=""):
    cells = ",".join("".join(rows).replace(".", "0"))
    data = f'<data encoding="csv">{cells}</data>'
    return f'<layer name="{name}" width="12" height="6" {more}>{data}</layer>'


def box(id, name, x, y=128, width=32, height=32, inside=""):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object id="{id}" type="{name}" {place}>{inside}</object>'


def properties(**values):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{listed}</properties>"


def written(*parts, tiles=""):
    write_sheet(Path("tiles.png"), size=(32, 32))
    size = {"tilewidth": 32, "tileheight": 32}
    return str(write_map(tileset(tiles, **size), *parts, width=12, height=6, **size))


def level(*parts, tiles="", **options):
    return load(written(*parts, tiles=tiles), Options(**options))


def solid(loaded):
    return [layer.name for layer in loaded.solid_layers]


def kinds(loaded):
    return {id: each.kind for id, each in loaded.stage.entities.items()}


def test_every_row_of_the_table_is_a_kind():
    assert set(KIND_WORDS) - set(class_names()) == {"scenery", DOOR, LEDGE}


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Enemies", "walker"),
        ("FlyingEnemy", "flyer"),
        ("enemy_spawn", "walker"),
        ("deathzone", "hazard"),
        ("jump_through", "one_way"),
        ("Moving Platforms", "platform"),
        ("level_end", "goal"),
        ("coin collision", "ring"),
        ("coinblock", "solid"),
        ("foreground collision", "solid"),
        ("platform_end", LEDGE),
        ("EnemyWall", "scenery"),
        ("water background", "scenery"),
        ("noncollidable", "scenery"),
        ("string", None),
        ("legend", None),
    ],
)
def test_a_names_words_are_weighed(name, kind):
    assert kind_in(name) == kind


@pytest.mark.parametrize("start", [START, ""])
@pytest.mark.parametrize("name", ["Tile Layer 1", "ground"])
def test_a_painted_sky_does_not_seal_the_hero_in(name, start):
    loaded = level(painted(name, ["2" * 12] * 5 + ["1" * 12]), objects(start))
    end = play(World(loaded.stage), "100 right")[-1]
    assert (end.x, end.y) == (372, 160)


def test_of_unnamed_layers_the_ground_is_the_one_that_the_start_stands_on():
    wall = painted("a", [AIR] + ["222222222222"] * 4 + [AIR])
    assert solid(level(wall, painted("b", FLOOR), objects(START))) == ["b"]


def test_a_named_layer_that_leaves_the_start_falling_gets_help():
    ledge = painted("platforms", [AIR] * 3 + ["........11..", AIR, AIR])
    assert solid(level(painted("main", FLOOR), ledge, objects(START))) == ["main", "platforms"]


def test_a_few_boxes_do_not_replace_ground_that_they_do_not_trace():
    boxes = objects(box(2, "", 256, 64), name="Collision")
    assert solid(level(painted("ground", FLOOR), boxes, objects(START))) == ["ground", "Collision"]


@pytest.mark.parametrize("name", ["ground", "World"])
@pytest.mark.parametrize(
    "says", [properties(collides="true"), f"<objectgroup>{box(1, '', 0, 0)}</objectgroup>"]
)
def test_layers_drawn_above_the_player_do_not_block_though_they_use_the_grounds_tiles(name, says):
    arch = [AIR] * 3 + ["......1....."] * 2 + [AIR]
    layers = painted(name, FLOOR), painted("Above", arch), painted("Above 2", arch)
    assert solid(level(*layers, objects(START), tiles=f'<tile id="0">{says}</tile>')) == [name]


def test_a_door_tile_that_is_also_painted_at_the_start_is_no_exit():
    doors = painted("Doors", [AIR, "..........2.", AIR, AIR, "..2.........", AIR])
    assert kinds(level(painted("ground", FLOOR), doors, objects(START))) == {}


def test_a_guessed_start_is_in_the_level_and_not_in_a_pocket_of_its_wall():
    rows = ["1" * 12, *["1..1.......1"] * 4, "1" * 12]
    x, y = level(painted("ground", rows)).stage.level.spawn
    assert (x // 32, y) == (4, 160)


def test_a_hidden_layer_of_markers_gives_ground_start_and_exit():
    marks = {0: "collision", 1: "level_begin", 2: "level_end"}
    tiles = "".join(f'<tile id="{n}">{properties(type=mark)}</tile>' for n, mark in marks.items())
    rows = [*["..........3."] * 4, ".2........3.", "1" * 12]
    loaded = level(painted("meta", rows, 'visible="0"'), tiles=tiles)
    assert (loaded.stage.level.spawn, len(loaded.stage.goals)) == ((48, 160), 1)
    assert events(play(World(loaded.stage), "100 right"), "goal") == ["goal"]


def test_on_a_layer_of_spawns_the_start_is_the_leftmost_tile_that_is_painted_once():
    spawns = painted("Entity Spawns", [AIR] * 4 + ["2.4.2.3.2...", AIR])
    loaded = level(painted("ground", FLOOR), spawns)
    undrawn = {number for _, number in loaded.contents.live_tiles}
    assert (loaded.stage.level.spawn, undrawn) == ((80, 160), {4})


def test_the_exit_is_the_farthest_door_unless_a_goal_is_given():
    parts = painted("ground", FLOOR), objects(START + box(2, "Door", 320) + box(3, "Door", 200))
    assert kinds(level(*parts)) == {2: "goal"}
    assert [each.box.feet for each in level(*parts, goal=(250, 160)).stage.goals] == [(250, 160)]


def test_the_door_at_the_start_is_no_exit():
    assert kinds(level(painted("ground", FLOOR), objects(START + box(2, "Door", 32)))) == {}


def test_what_would_stop_play_in_another_games_map_is_only_a_warning():
    odd = box(2, "Checkpoint", 272, 96) + box(3, "Spring", 99, inside=properties(direction="up"))
    loaded = level(painted("ground", ["......111111"] * 5 + FLOOR[5:]), objects(START + odd))
    assert (kinds(loaded), len(loaded.findings.warnings)) == ({3: "spring"}, 2)


def test_a_guessed_enemy_does_not_take_another_games_speed():
    slime = box(2, "Slime", 200, inside=properties(speed=120))
    assert level(painted("ground", FLOOR), objects(START + slime)).stage.entities[2].speed == 1


def test_a_map_too_large_to_try_is_judged_by_its_names(monkeypatch):
    monkeypatch.setattr("game.maps.foreign.trial.MAX_CELLS", 10)
    loaded = level(painted("ground", FLOOR), objects(START + box(2, "Door", 320)))
    assert (solid(loaded), kinds(loaded)) == (["ground"], {2: "goal"})


# The remedies.


@pytest.fixture
def odd_map():
    things = box(2, "Zork", 200) + box(3, "Zork", 240) + box(4, "Gem", 100) + box(5, "a.b", 300)
    bush = painted("Büsche", [AIR] * 4 + ["....2.......", AIR])
    return written(painted("ground", FLOOR), bush, objects(START + things))


def checked(skid, *words):
    return json.loads(skid("check", *words, "--json").out)[0]


def test_check_says_what_it_took_and_counts_what_it_ignored(skid, odd_map):
    assert checked(skid, odd_map)["ignored"] == {"Zork": 2, "a.b": 1}
    assert 'took "Gem" for ring (1)' in skid("check", odd_map).out


def test_the_lines_to_paste_change_nothing_until_they_are_edited(skid, odd_map):
    out, before = skid("check", odd_map).out, level_hash(load(odd_map).stage.level)
    table = "\n".join(line for line in out.splitlines() if line.startswith("    "))
    Path("skid.toml").write_text(table)
    assert ("Gem" in table, level_hash(load(odd_map).stage.level)) == (True, before)
    Path("skid.toml").write_text(table.replace("# ", "").replace("scenery", "carrot"))
    assert kinds(load(odd_map)) == {2: "carrot", 3: "carrot", 4: "ring", 5: "carrot"}


def test_the_flag_beats_the_file_and_letter_case_does_not_matter(skid, odd_map):
    Path("skid.toml").write_text('[names]\nZork = "hazard"')
    Path("keys").write_text("100 right")
    flags = "--as", "zork=Goal", "--as", "GEM=scenery"
    trace = skid("simulate", odd_map, "--inputs", "keys", *flags).out.partition("\n")[2]
    assert ("goal" in trace, "ring" in trace, "die" in trace) == (True, False, False)


@pytest.mark.parametrize(
    ("names", "event"),
    [({"büsche": "solid"}, "bump"), ({"büsche": "hazard"}, "hurt"), ({"tiles#1": "goal"}, "goal")],
)
def test_a_layer_or_one_tile_can_be_given_a_kind(odd_map, names, event):
    rows = play(World(load(odd_map, Options(names=names)).stage), "45 right")
    assert events(rows)[:2] == ["ring", event]


def test_a_layer_that_is_called_scenery_is_not_the_ground():
    parts = painted("ground", FLOOR), painted("b", FLOOR), objects(START)
    assert solid(level(*parts, names={"ground": "scenery"})) == ["b"]


def test_names_apply_to_a_map_that_says_what_it_means_too():
    things = box(1, "spawn", 32) + box(2, "goal", 320) + box(3, "Zork", 99) + box(4, "Gem", 200)
    loaded = level(painted("solid", FLOOR), objects(things), names={"zork": "spawn"})
    assert (loaded.stage.level.spawn, kinds(loaded)) == ((115, 160), {2: "goal"})


def test_a_goal_from_the_command_line_can_be_reached_and_drawn(skid, odd_map):
    assert skid("solve", odd_map, "--goal", "350,160").status == 0
    assert skid("render", odd_map, "--goal", "-5,160", "-o", "out.png").status == 0


@pytest.mark.parametrize(
    ("flag", "file", "said"),
    [
        ("Zork=hazrd", "", "Did you mean hazard?"),
        ("Zork", "", "a name, = and a kind"),
        ("Zork=ring", "[names]\nZork = 3", 'skid.toml: [names] Zork: there is no kind "3"'),
        ("Zork=ring", 'names = "Zork"', "Write [names]"),
    ],
)
def test_a_wrong_line_gets_a_message(skid, odd_map, flag, file, said):
    Path("skid.toml").write_text(file)
    status, _, err = skid("check", odd_map, "--as", flag)
    assert (status, said in err) == (2, True)


def test_a_name_that_the_map_does_not_have_is_warned_of(skid, odd_map):
    assert "--as zrok" in checked(skid, odd_map, "--as", "Zrok=ring")["warnings"][0]


@pytest.mark.parametrize("seed", range(30))
def test_any_jumble_of_other_games_words_is_checked_and_played_without_a_crash(skid, seed):
    dice = Random(seed)
    rows = [row.split() for row in KIND_WORDS.values()]
    keys = "to path collides oneway LeftTop RightTop change_x boundary_left boundary_right type"

    def name():
        return "_".join(dice.choice(dice.choice(rows)) for _ in range(dice.randrange(3)))

    def given():
        values = "true", "false", "", 0, 2, 3, -900, "nan", name()
        return properties(**{key: dice.choice(values) for key in dice.sample(keys.split(), 5)})

    def shape(id):
        line = dice.choice(["0,0", "0,0 0,0", "0,0 90,-9", "0,0 9,0 0,0 0,0", "0,0 40,0 9,-40 0,0"])
        form = dice.choice(["", "", "<point/>", f'<polyline points="{line}"/>'])
        x, y, width, height = (dice.choice([-50, 0, 0, 9, 64, 150, 900]) for _ in range(4))
        return box(id, name(), x, y, abs(width), abs(height), given() + form)

    def cells():
        palette = dice.choice([".", "....1", "..1234", "12"])
        return ["".join(dice.choices(palette, k=72))]

    tiles = "".join(f'<tile id="{n}" type="{name()}">{given()}</tile>' for n in range(3))
    layers = [painted(name(), cells(), f'visible="{dice.randrange(2)}"') for _ in range(3)]
    things = [objects("".join(map(shape, range(n, n + 4))), name=name()) for n in (1, 5)]
    path = written(*layers, *things, tiles=tiles)
    flags = "--as", f"{name() or 'x'}={dice.choice(class_names())}"
    status = skid("check", path, *flags).status
    Path("keys").write_text("20 right jump")
    assert (status, skid("simulate", path, "--inputs", "keys", *flags).status) in [(0, 0), (1, 2)]
    assert skid("render", path, "-o", "out.png", *flags).status == 0
