"""A kind and an ability that are defined outside the package, through the public API."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from pygame import Surface

from game.api import Ability, Entity, Scaled, SkidError, ability, entity_kind, load_world
from game.config.schema import ADDED, KEYS
from game.loading.loader import load
from game.sim.entities import KINDS
from game.sim.player.abilities import ABILITIES
from game.sim.world import World
from game.tools.project import members
from game.view.world_view import WorldView
from tests.drawn import events, play, write_tmx


@pytest.fixture(autouse=True)
def own_code():
    with patch.dict(KINDS), patch.dict(ABILITIES), patch.dict(KEYS), patch.dict(ADDED):

        @entity_kind
        class WallSwitch(Entity):
            """Raises its signal once it has been run into so many times."""

            hits: int = 2
            signal = "knocked"
            blocks = True

            def hit(self, world, speed):
                if speed > 1:
                    world.set_state(self, min((world.state(self) or 0) + 1, self.hits))
                    world.emit("knock", self)

            def is_raising(self, world):
                return world.state(self) == self.hits

            def warnings(self, stage):
                if self.hits > 9:
                    yield "that is too many hits."

        @ability
        class Glide(Ability):
            fall_speed: Scaled = 1.5

            def fall(self, world):
                if world.keys.jump and world.player.vy > 0:
                    world.player.vy, world.player.pose = self.fall_speed, "glide"
                    return True
                return False

        yield


def placed(number, kind, x, height, **properties):
    given = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    box = f'x="{x}" y="{192 - height}" width="32" height="{height}"'
    return f'<object id="{number}" type="{kind}" {box}><properties>{given}</properties></object>'


def knocking(spelling="wall_switch", **properties):
    objects = placed(8, spelling, 0, 64, **properties) + placed(
        9, "gate", 224, 900, signal="knocked"
    )
    return write_tmx(Path("map.tmx"), [""] * 5 + ["   S     G", "#" * 10], objects)


@pytest.mark.parametrize("spelling", ["wall_switch", "WallSwitch", "Wall switch"])
def test_it_loads_and_plays_and_keeps_its_state(spelling):
    world = load_world(knocking(spelling))
    assert events(play(world, "50 left; 120 right"), "knock", "goal") == ["knock"]
    assert events(play(world, "90 left; 120 right"), "knock", "goal") == ["knock", "goal"]


def test_it_is_checked_and_is_in_the_tiled_project(skid):
    assert "object 8 (wall_switch): that is too many hits." in skid("check", knocking(hits=10)).out
    assert "must be a whole number" in skid("check", knocking(hits="many")).out
    assert 'Did you mean "hits"?' in skid("check", knocking(hit=3)).out
    assert members("wall_switch") == [("hits", "int", 2)]


def test_it_is_solved_and_the_route_replays(skid):
    assert skid("solve", knocking(), "-o", "route.inputs").status == 0
    trace = skid("simulate", "map.tmx", "--inputs", "route.inputs").out
    assert (trace.count("knock") >= 2, "goal" in trace) == (True, True)


def test_both_are_drawn_with_no_look_of_their_own():
    def frame(removed):
        loaded = load(knocking())
        world, view, picture = World(loaded.stage), WorldView(loaded), Surface((1280, 720))
        for row in range(45):
            play(world, "1 jump" if row else "1")
            view.update(world, world.events)
        if removed:
            world.remove(world.stage.entities[8])
        view.draw(picture, world)
        assert world.player.pose == "glide"
        return picture.get_at(view.camera.to_screen(16, 160))

    assert frame(removed=False) != frame(removed=True)


def test_an_abilitys_field_is_a_constant_that_files_flags_and_zones_set():
    def falling(objects="", **options):
        return play(
            load_world(write_tmx(Path("map.tmx"), ["S"] + [""] * 9 + ["#"], objects), **options),
            "9 jump",
        )[-1].vy

    assert falling() == 1.5
    assert falling(settings={"glide.fall_speed": 2}) == 2
    assert falling(settings={"world.scale": 0.5}) == 0.75
    assert falling(placed(9, "zone", 0, 192, **{"glide.fall_speed": 0.5})) == 0.5
    Path("skid.toml").write_text("[glide]\nfall_speed = 3")
    assert falling() == 3
    Path("skid.toml").write_text("[hover]\nheight = 3")
    with pytest.raises(SkidError, match=r"start the game with its main\.py"):
        falling()


def test_its_state_goes_back_with_a_rewind_and_survives_a_reload():
    world = load_world(knocking())
    before = world.copy()
    play(world, "50 left")
    reloaded = world.moved_to(load(knocking(hits=3)).stage)
    states = [each.state(each.stage.entities[8]) for each in (before, world, reloaded)]
    assert states == [None, 1, 1]


def test_a_level_that_needs_it_can_be_playtested(skid):
    (report,) = json.loads(skid("playtest", knocking(), "--json").out)
    assert (report["fastest"] > 0, report["mindless"], report["findings"]) == (True, None, [])


def test_the_solver_finds_a_way_that_needs_the_ability(skid):
    write_tmx(Path("map.tmx"), ["S", "#"] + [""] * 8 + [" " * 40 + "G", " " * 38 + "####"])
    assert skid("solve", "map.tmx", "--set", "run.top_speed=5", "-o", "route.inputs").status == 0
    falls = play(
        load_world("map.tmx", settings={"run.top_speed": 5}), Path("route.inputs").read_text()
    )
    assert sum(row.vy == 1.5 for row in falls) > 60
