"""What a game's own kinds and abilities can do through the public API."""

import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from game.api import (
    Ability,
    Box,
    Enemy,
    Entity,
    Input,
    Scaled,
    SkidError,
    ability,
    entity_kind,
    load_world,
)
from game.config.schema import ADDED, KEYS
from game.sim.entities import KINDS
from game.sim.player.abilities import ABILITIES
from game.sim.stage import Stage
from tests import drawn
from tests.drawn import entity, events, play, write_tmx

HALL = ["", "", "", "S" + " " * 18 + "#", "#" * 20]  # the floor is at y = 128, the wall at x = 608


@pytest.fixture(autouse=True)
def own_code():
    with patch.dict(KINDS), patch.dict(ABILITIES), patch.dict(KEYS), patch.dict(ADDED):
        entity_kind(Rock)
        yield


class Pellet(Entity):
    vx: float = 0.0
    vy: float = 0.0
    point_size = (8, 8)

    def update(self, world):
        world.set_state(self, world.move(self, self.vx, self.vy))


class Rock(Entity):
    blocks = True

    def update(self, world):
        world.move(self, 0, 4)


def feet(world, thing):
    return world.box_of(thing).feet


def test_a_spawned_thing_acts_from_the_next_step_and_stops_at_a_wall():
    world = drawn.world(HALL)
    pellet = world.spawn(Pellet, 100, 100, vx=10)
    assert world.box_of(pellet) == Box(96, 92, 104, 100)
    play(world, "1")
    assert (feet(world, pellet), world.state(pellet)) == ((110, 100), (False, False, False))
    play(world, "60")
    assert (feet(world, pellet), world.state(pellet).wall) == ((604, 100), True)


def test_a_move_says_whether_it_met_a_floor_or_a_ceiling_and_may_pass_planks():
    world = drawn.world(["###", "   ", "---", "S  ", "###"])
    pellet = world.spawn(Pellet, 80, 50)
    assert (world.move(pellet, 0, -99).ceiling, feet(world, pellet)) == (True, (80, 40))
    assert (world.move(pellet, 0, 99).floor, feet(world, pellet)) == (True, (80, 64))
    assert (world.move(pellet, 0, 99, planks=False).floor, feet(world, pellet)) == (True, (80, 128))


def test_a_move_follows_a_slope_as_the_player_does():
    world = drawn.world(["", "S  /###", "#######"])
    pellet = world.spawn(Pellet, 60, 64, vx=4, vy=1)
    play(world, "25")
    assert feet(world, pellet) == (160, 32)


def test_a_spawned_thing_ends_when_it_leaves_the_map_or_the_player_dies():
    world = drawn.world(["S   ", "#   "])
    falling, still = world.spawn(Pellet, 100, 10, vy=10), world.spawn(Pellet, 100, 10)
    play(world, "10")
    assert (world.is_removed(falling), world.overlapping(Box(0, 0, 999, 999))) == (True, [still])
    world.kill()
    assert world.is_removed(still)


def test_things_that_have_ended_leave_nothing_behind():
    world = drawn.world(["S   ", "#   "])
    for _ in range(50):
        world.spawn(Pellet, 100, 10, vy=20)
        world.step()
    play(world, "9")
    assert len(world.states.current) == 0


def test_spawned_things_are_apart_in_copies_and_survive_a_reload():
    world = drawn.world(HALL)
    pellet = world.spawn(Pellet, 100, 100, vx=2)
    play(world, "5")
    twin, reloaded = world.copy(), world.moved_to(Stage(world.stage.level, world.stage.config))
    twin.remove(pellet)
    for each in (world, twin, reloaded):
        play(each, "5")
    assert [feet(each, pellet)[0] for each in (world, reloaded)] == [120, 120]
    assert (twin.is_removed(pellet), world.is_removed(pellet)) == (True, False)


def test_spawning_without_end_gets_a_message_that_names_the_kind(skid):
    @ability
    class Leak(Ability):
        def end_step(self, world):
            for _ in range(100):
                world.spawn(Pellet, 50, 50)

    Path("keys").write_text("20")
    ran = skid("simulate", write_tmx(Path("map.tmx"), HALL), "--inputs", "keys")
    assert (ran.status, "step 11" in ran.err, "1,000 of them are Pellet" in ran.err) == (2, 1, 1)


def test_a_placed_thing_that_moves_acts_within_1280_px_of_the_player():
    rocks = [entity(1, "rock", 1300, 0, 32, 32), entity(2, "rock", 1340, 0, 32, 32)]
    world = drawn.world(["", "", "S", "#" * 50], entities=rocks)
    play(world, "30")
    assert [feet(world, each)[1] for each in world.stage.entities.values()] == [96, 32]


def test_a_kind_that_never_moves_acts_only_within_its_reach():
    @entity_kind
    class Wind(Entity):
        def update(self, world):
            world.emit("gust", self)

    world = drawn.world(HALL, entities=[entity(1, "wind", 100, 0, 32, 128)])
    assert (events(play(world, "9")), "gust" in events(play(world, "50 right"))) == ([], True)


def test_a_moved_block_blocks_where_it_is_and_is_back_after_a_death():
    world = drawn.world(HALL, entities=[entity(1, "rock", 200, 96, 32, 32)])
    rock = world.stage.entities[1]
    world.move(rock, 300, 0)
    assert play(world, "200 right")[-1].x == 500 - 12
    world.kill()
    assert play(world, "36; 200 right")[-1].x == 200 - 12


def by_clock(self, stage, step):
    return self.box.moved(min(step, 100), 0)


def by_state(self, world):
    return self.box.moved(world.state(self) or 0, 0)


@pytest.mark.parametrize("place", [{"box_at": by_clock}, {"where": by_state}])
def test_a_block_with_a_place_of_its_own_blocks_and_carries_there(place):
    def update(self, world):
        world.set_state(self, min(world.steps, 100))

    members = {"blocks": True, "update": update, "reach": lambda self, _: Box(0, 0, 640, 160)}
    entity_kind(type("Sledge", (Entity,), members | place))
    world = drawn.world(HALL, entities=[entity(1, "sledge", 200, 96, 64, 32)])
    rider = world.copy()
    assert play(world, "100; 200 right")[-1].x == 300 - 12
    rider.put_player(232, 96)
    assert (play(rider, "120")[-1].x, rider.player.y) == (332, 96)


@pytest.mark.parametrize("way", [(60, 0), (0, -60), (0, 60), (-60, -60)])
def test_a_stack_of_moved_blocks_rides_a_platform(way):
    lift = entity(1, "platform", 200, 200, 128, 16, path=((0, 0), way))
    rocks = [entity(2 + n, "rock", 240, 168 - 32 * n, 32, 32) for n in (1, 0, 2)]
    world = drawn.world(["S", "#"] + [" " * 20] * 10, entities=[lift, *rocks])
    things, offsets = world.stage.entities, set()
    play(world, "2")
    for _ in range(150):
        world.step()
        deck = world.box_of(things[1])
        boxes = [world.box_of(things[2 + n]) for n in range(3)]
        offsets.add(tuple((round(b.left - deck.left), round(deck.top - b.bottom)) for b in boxes))
    ((low, middle, top),) = offsets
    assert (low[1], middle[1], top[1]) == (0, 32, 64)


def test_overlapping_lists_what_is_there_now_by_kind():
    world = drawn.world(["", "S o W", "#####"], walker={"speed": 0})
    ring, walker = world.stage.entities.values()
    pellet, everywhere = world.spawn(Pellet, 80, 50), Box(0, 0, 160, 64)
    assert world.overlapping(everywhere) == [ring, walker, pellet]
    assert world.overlapping(everywhere, Enemy) == [walker]
    world.remove(ring)
    assert world.overlapping(Box(70, 40, 90, 60)) == [pellet]


def test_a_box_is_blocked_by_terrain_or_a_block_but_not_by_touching_it():
    world = drawn.world(["S X ^ ", "####-#"])
    points = (16, 48), (32, 48), (80, 16), (144, 36), (144, 24), (48, 16), (-5, 0)
    found = [world.is_blocked(Box(*point, *point)) for point in points]
    assert found == [True, True, True, True, False, False, True]
    assert not world.is_blocked(Box(32, 0, 64, 32))


def test_damage_beats_an_enemy_at_no_health_and_leaves_its_state_alone():
    world = drawn.world(["S o W", "#####"], walker={"health": 3})
    ring, walker = world.stage.entities.values()
    world.set_state(walker, "angry")
    assert (world.damage(walker, 2), world.state(walker)) == (True, "angry")
    assert (world.damage(walker), world.is_removed(walker)) == (True, True)
    assert (world.damage(walker), world.damage(ring)) == (False, False)
    assert world.events == ["hit", "beaten"]


def test_one_pass_at_speed_deals_1():
    world = drawn.world(
        ["S" + " " * 20 + "W" + " " * 9, "#" * 31], walker={"health": 2, "speed": 0}
    )
    assert events(play(world, "125 right"), "bowl", "hit", "die") == ["bowl", "hit"]


def test_a_variable_lasts_as_a_key_does_and_raises_its_signal_in_any_case():
    world = drawn.world(["S C", "###"])
    world.set_var("Gems", 2)
    play(world, "40 right")
    world.set_var("gems ", 5)
    assert (world.is_raised("GEMS", 5), world.is_raised("gems", 6)) == (True, False)
    world.kill()
    play(world, "36")
    assert world.var("gems") == 2


def test_an_ability_may_wait_for_a_key_and_emit_as_itself(skid):
    @ability
    class Soar(Ability):
        def end_step(self, world):
            if world.is_raised("Wings"):
                world.emit("swipe", self)

    key = '<object id="9" type="key" x="80" y="128"><properties>'
    key += '<property name="signal" value="Wings"/></properties><point/></object>'
    name = write_tmx(Path("map.tmx"), [*HALL[:3], "S        G", HALL[4]], key)
    assert "swipe" in events(play(load_world(name), "50 right"))
    assert "0 errors, 0 warnings" in skid("check", name).out
    Path("keys").write_text("50 right")
    assert skid(name, "--replay", "keys", "--steps", "50").status == 0


def test_random_numbers_replay_and_are_spread_evenly():
    world = drawn.world(HALL)
    twin, draws = world.copy(), []
    for _ in range(500):
        world.step()
        twin.step()
        draws += world.random(None), world.random(None)
        assert [twin.random(None), twin.random(None)] == draws[-2:]
    assert (len(set(draws)), {int(each * 10) for each in draws}) == (1000, set(range(10)))


def test_words_with_no_speaker_come_in_pages_that_turn_by_themselves():
    world, pages = drawn.world(HALL), []
    world.say("One\nline more\n\n Two ")
    while speech := world.player.speech:
        pages.append(speech.pages[speech.page])
        world.step(Input(right=True))
    assert list(dict.fromkeys(pages)) == ["One\nline more", "Two"]


def test_an_action_that_the_game_lacks_is_named():
    with pytest.raises(SkidError, match=r'no action "bomb".*\[actions\]'):
        drawn.world(HALL).pressed("bomb")


def test_a_games_own_kind_and_ability_replace_ours():
    @entity_kind
    class Spring(Entity):
        def touch(self, world, box):
            world.emit("mine", self)

    @ability
    class Dive(Ability):
        depth: Scaled = 3

        def end_step(self, world):
            world.set_var("depth", int(self.depth))

    world = drawn.world(["SJ", "##"], preset="stunts")
    assert set(events(play(world, "20 right; 5 jump; 5 down"), "mine", "spring", "dive")) == {
        "mine"
    }
    assert world.var("depth") == 3


def test_a_level_that_a_kind_finishes_needs_no_goal(skid):
    @entity_kind
    class Trophy(Entity):
        def touch(self, world, box):
            world.finish()

    trophy = '<object id="9" type="trophy" x="500" y="128"><point/></object>'
    name = write_tmx(Path("map.tmx"), HALL, trophy)
    assert "0 errors, 0 warnings" in skid("check", name).out
    assert skid("solve", name).status == 0


def test_a_kind_with_a_text_stops_showing_it_once_it_is_removed():
    from game.sim.physics.spatial_hash import SpatialHash
    from game.view.ui.signs import sign_in_reach

    @entity_kind
    class Note(Entity):
        text: str = "Hello"

    world = drawn.world(HALL, entities=[entity(1, "note", 40, 96, 32, 32)])
    note = world.stage.entities[1]
    signs = SpatialHash([(note.box, note)])
    assert sign_in_reach(world, signs, set()) is note
    world.remove(note)
    assert sign_in_reach(world, signs, set()) is None


def test_the_manuals_gun_beats_a_robot_in_two_shots_and_counts_it():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    for name, language in (("main.py", "py"), ("game.toml", "toml")):
        Path(name).write_text(re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1])
    robot = '<object id="9" type="robot" x="300" y="96" width="32" height="32"/>'
    write_tmx(Path("map.tmx"), [*HALL[:3], "S" + " " * 17 + "G", HALL[4]], robot)
    Path("keys").write_text("1 fire\n30\n1 fire\n30")
    command = sys.executable, "main.py", "simulate", "map.tmx", "--inputs", "keys"
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.findall("hit|beaten", trace) == ["hit", "beaten"]
    assert "score=1" in trace.splitlines()[-1]
