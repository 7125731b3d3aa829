"""The solver keeps up with an action game, and knows none of it by name."""

from pathlib import Path

import pytest

from game.api import Ability, ability
from game.replay import read_inputs
from game.sim.world import World
from game.tools.simulate import play_out
from game.tools.solve import Budget, archive, finish, search, solve
from game.tools.solve.explore import Explorer
from game.tools.solve.smoothing import smooth
from tests.drawn import write_tmx
from tests.games import GAME_FILE, ROAD, write_game
from tests.tools import action_puzzles as puzzles
from tests.tools.action_puzzles import ACTION_PUZZLES, GUN, hall, twelve_rooms, with_actions
from tests.tools.sketching import Sketch

AMPLE, BRIEF = 50_000, 4000  # steps


@pytest.fixture(autouse=True)
def own_code():
    with puzzles.own_code():
        yield


def found(stage, steps=AMPLE):
    return search([World(stage)], finish(stage), Budget(steps)).route


def events_of(stage, route):
    world = World(stage)
    events = [event for keys in route for event in world.step(keys)]
    assert (world.finished, world.deaths) == (True, 0)
    return events


@pytest.mark.parametrize("puzzle", ACTION_PUZZLES)
def test_it_finds_a_route_that_plays_to_the_goal(puzzle):
    assert "hurt" not in events_of(puzzle(True), found(puzzle(True)))


@pytest.mark.parametrize("puzzle", ACTION_PUZZLES)
def test_it_does_not_claim_the_impossible_twin(puzzle):
    assert found(puzzle(False), BRIEF) is None


def test_it_fetches_three_power_ups_and_every_gem_and_beats_a_boss_in_twelve_rooms():
    events = events_of(twelve_rooms(20), found(twelve_rooms(20), 150_000))
    assert (events.count("powerup"), events.count("item")) == (3, 8)


def test_old_phases_make_room_for_new_ones(monkeypatch):
    monkeypatch.setattr(archive, "MIN_BYTES", 200 * archive.WORLD_BYTES)
    monkeypatch.setattr(archive, "MAX_BYTES", 0)
    assert found(puzzles.every_gem(True))


def test_broken_walls_beaten_enemies_pushed_crates_and_loose_change_start_no_phase():
    sketch = hall(60, GUN).start(2, 1).fill(50, 1, 1, 4).put("crate", 44, 1)
    for x in range(6, 40, 6):
        sketch.put("breakable", x, 1).put("ogre", x + 2, 1, health=2)
        sketch.put("item", x + 4, 1, variable="score")
    stage, budget = sketch.stage(), Budget()
    explorer = Explorer([World(stage)], finish(stage), budget, None, 0)
    while budget.spent < 6000:
        explorer.take_turn()
    worlds = explorer.outcome().worlds
    changed = {each.kind for each in stage.entities.values() for w in worlds if w.is_removed(each)}
    assert (changed, len(explorer._archive.phases)) == ({"breakable", "ogre", "item"}, 1)


def test_it_takes_no_more_gems_than_the_gate_wants():
    sketch = hall(90).start(60, 1).put("gate", 80, 1, 1, 4, signal="gems", count=2)
    for x in (4, 14, 24, 50, 55):
        sketch.put("item", x, 1, variable="gems")
    assert play_out(sketch.stage(), found(sketch.stage())).var("gems") == 2


def test_it_goes_round_a_hit_that_hearts_would_let_it_take():
    stage = hall(40, {"hurt.hearts": 3}, 8).start(2, 1).spikes(20, 1, 2).stage()
    assert "hurt" not in events_of(stage, solve(stage, Budget(9000)).route)


def test_it_never_starts_again():
    stage = with_actions(hall(20).start(2, 1).fill(10, 1, 1, 4).stage(), "retry", "wave")
    pressed = set()
    search([World(stage)], finish(stage), Budget(20_000), lambda w: pressed.update(w.keys.held))
    assert pressed == {"left", "right", "up", "down", "jump", "walk", "wave"}


def test_an_ability_may_end_a_level_that_has_no_goal():
    @ability
    class Plant(Ability):
        def end_step(self, world):
            if world.pressed("plant") and world.player.on_ground and world.player.y < 200:
                world.finish()

    sketch = Sketch(40, 10).fill(0, 0, 40).fill(30, 1, 10, 2).fill(36, 3, 4, 2).start(2, 1)
    stage = with_actions(sketch.stage(), "plant")
    assert play_out(stage, solve(stage, Budget(20_000)).route).finished


@pytest.mark.parametrize("puzzle", [puzzles.boss_with_a_signal, puzzles.talk])
def test_smoothing_keeps_the_presses_that_move_nobody(puzzle):
    stage = puzzle(True)
    assert play_out(stage, smooth(stage, found(stage), finish(stage), Budget())).finished


def thing(kind, x, **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    place = f'x="{x * 32}" y="0" width="32" height="160"'
    return f'<object id="60" type="{kind}" {place}><properties>{listed}</properties></object>'


def test_a_folders_levels_start_with_what_the_one_before_ended_with(skid):
    folder = write_game(game_file=GAME_FILE + '[vars]\ngems = { start = 0, lasts = "game" }\n')
    write_tmx(folder / "1.tmx", ROAD, thing("item", 2, variable="gems", amount=2))
    write_tmx(folder / "caves" / "2.tmx", ROAD, thing("gate", 4, signal="gems", count=2))
    Path("routes").mkdir()
    assert skid("solve", folder, "-o", "routes").status == 0
    carried = {p.stem: read_inputs(p).carried.variables for p in Path("routes").rglob("*.inputs")}
    assert carried == {"1": (), "2": (("gems", 2),), "trial": ()}

    write_tmx(folder / "caves" / "2.tmx", ROAD, thing("gate", 4, signal="gems", count=3))
    status, out, _ = skid("solve", folder, "--budget", 1)
    assert (status, "it began with gems=2" in out) == (1, True)
