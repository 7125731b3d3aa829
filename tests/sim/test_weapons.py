"""Shots and strikes, and the cannon that aims."""

from unittest.mock import Mock

import pytest

from game.sim.physics.geometry import Box
from tests.drawn import entity, events, play, world

FIELD = [" " * 60] * 9 + ["    S".ljust(60), "#" * 60]  # the feet start at 144, 320
SHOOT, STRIKE = {"shoot.speed": 10}, {"strike.reach": 48}
STILL = {"speed": 0}


def on_floor(number, kind, left, width=32, height=32, **properties):
    return entity(number, kind, left, 320 - height, width, height, **properties)


def is_gone(played, number):
    return played.is_removed(played.stage.entities[number])


def shots(played):
    return [played.box_of(each) for each in played.spawned.by_id.values()]


def with_cell(column, letter):
    row = FIELD[9]
    return [*FIELD[:9], row[:column] + letter + row[column + 1 :], FIELD[10]]


def test_the_attack_key_does_nothing_and_is_no_action_until_a_weapon_is_set():
    assert events(play(world(FIELD), "5 attack dash")) == []
    assert {"attack", "dash"}.isdisjoint(world(FIELD).stage.actions)
    assert "attack" in world(FIELD, SHOOT).stage.actions
    assert "attack" in world(FIELD, STRIKE).stage.actions


@pytest.mark.parametrize(("rate", "count"), [(0, 1), (2, 2), (5, 5), (60, 6)])
def test_a_held_key_fires_once_or_at_the_rate_but_never_within_the_cooldown(rate, count):
    rows = play(world(FIELD, SHOOT | {"shoot.rate": rate}), "60 attack")
    assert len(events(rows, "shoot")) == count


@pytest.mark.parametrize(("wait", "fired"), [(1, [0]), (6, [0, 10]), (12, [0, 13])])
def test_a_press_just_before_the_cooldown_ends_is_kept(wait, fired):
    rows = play(world(FIELD, SHOOT), f"1 attack;{wait};1 attack;20")
    assert [step for step, row in enumerate(rows) if "shoot" in row.events] == fired


@pytest.mark.parametrize(("running", "speed"), [(0, 10), (20, 30)])
def test_a_shot_adds_the_forward_speed_of_the_run(running, speed):
    played = world(FIELD, SHOOT | {"run.deceleration": 0})
    played.player.vx = running
    play(played, "1 attack")
    (start,) = shots(played)
    play(played, "5")
    assert shots(played) == [start.moved(5 * speed, 0)]


@pytest.mark.parametrize(("left", "is_hit"), [(340, True), (370, False)])
def test_a_shot_ends_at_its_range(left, is_hit):
    target = on_floor(9, "walker", left, **STILL)
    played = world(FIELD, SHOOT | {"shoot.range": 200}, entities=[target])
    play(played, "1 attack;40")
    assert (is_gone(played, 9), shots(played)) == (is_hit, [])


@pytest.mark.parametrize("speed", [10, 900])
def test_a_shot_of_any_speed_hits_only_the_nearest_thing_that_it_can_damage(speed):
    things = [on_floor(8, "walker", 400, **STILL), on_floor(9, "walker", 340, **STILL)]
    played = world(FIELD, {"shoot.speed": speed}, entities=[*things, on_floor(7, "ring", 200)])
    play(played, "1 attack;40")
    assert [is_gone(played, number) for number in (7, 8, 9)] == [False, False, True]


@pytest.mark.parametrize("weapon", [SHOOT, {"strike.reach": 100}])
@pytest.mark.parametrize(("letter", "is_hit"), [("-", True), ("#", False), (" ", True)])
def test_a_weapon_passes_a_plank_but_no_wall(weapon, letter, is_hit):
    picture = with_cell(5, letter)
    picture[8] = picture[9].replace("S", " ")
    played = world(picture, weapon, entities=[on_floor(9, "chaser", 200, range=0)])
    play(played, "1 attack;20")
    assert is_gone(played, 9) == is_hit


def test_a_shot_bursts_on_a_slope_and_does_not_climb_it():
    played = world(with_cell(8, "/"), SHOOT)
    assert events(play(played, "1 attack;16"), "shot_hit") == ["shot_hit"]
    assert shots(played) == []


@pytest.mark.parametrize("weapon", [SHOOT, STRIKE])
@pytest.mark.parametrize("kind", ["walker", "spiky", "flyer", "chaser", "breakable"])
def test_a_weapon_beats_every_enemy_and_breaks_a_wall(weapon, kind):
    played = world(FIELD, weapon, entities=[on_floor(9, kind, 190, **STILL)])
    play(played, "1 attack;10")
    assert is_gone(played, 9)


@pytest.mark.parametrize("weapon", [SHOOT, STRIKE])
def test_a_weapon_flips_a_toggle_once_for_each_attack(weapon):
    played = world(FIELD, weapon, entities=[on_floor(9, "switch", 190, signal="a", toggle=True)])
    for is_raised in (True, False, True):
        play(played, "1 attack;20")
        assert played.is_raised("a") == is_raised


def test_a_switch_that_is_on_for_good_shields_nothing():
    things = [on_floor(8, "switch", 200, signal="a"), on_floor(9, "walker", 300, **STILL)]
    played = world(FIELD, SHOOT, entities=things)
    play(played, "1 attack;20;1 attack;20")
    assert is_gone(played, 9)


@pytest.mark.parametrize(("damage", "attacks"), [(1, 4), (2, 2), (9, 1)])
def test_each_strike_takes_its_damage_once(damage, attacks):
    target = on_floor(9, "walker", 190, health=4, **STILL)
    played = world(FIELD, STRIKE | {"strike.damage": damage}, entities=[target])
    rows = play(played, "1 attack;20;" * 5 + "1")
    assert events(rows, "hit", "beaten") == ["hit"] * (attacks - 1) + ["beaten"]


@pytest.mark.parametrize(("left", "is_hit"), [(203, True), (205, False), (90, False)])
def test_a_strike_reaches_so_far_ahead_of_the_body_and_not_behind(left, is_hit):
    played = world(FIELD, STRIKE, entities=[on_floor(9, "flyer", left)])
    play(played, "1 attack;20")
    assert is_gone(played, 9) == is_hit


def test_a_strike_goes_through_a_ladder_and_spares_the_floor():
    things = [on_floor(7, "ladder", 160, 16, 128), entity(8, "breakable", 128, 320, 96, 32)]
    played = world(FIELD, STRIKE, entities=[*things, on_floor(9, "flyer", 190)])
    play(played, "1 attack;20")
    assert [is_gone(played, 8), is_gone(played, 9)] == [False, True]


def test_a_chaser_that_survives_a_hit_is_thrown_back():
    played = world(FIELD, STRIKE, entities=[on_floor(9, "chaser", 190, health=2)])
    play(played, "1 attack;10")
    assert played.box_of(played.stage.entities[9]).left > 210


def test_an_attack_does_not_end_a_slide():
    played = world(FIELD, SHOOT | STRIKE, "stunts")
    played.player.vx = 12
    rows = play(played, "3 down;1 down attack;3 down")
    assert events(rows, "slide", "shoot", "strike") == ["slide", "shoot", "strike"]
    assert played.player.pose == "slide"


ARENA = [" " * 40] * 12 + [" " * 20 + "S".ljust(20), "#" * 40]


def boss_fight(health):
    boss = entity(9, "boss", 600, 320, 112, 96, health=health, signal="won")
    played = world(ARENA, STRIKE | {"hurt.harmless": True}, entities=[boss])
    return played, played.stage.entities[9]


def test_a_weapon_wins_each_round_after_the_bosses_health_and_only_while_he_is_open():
    (played, boss), heard = boss_fight(2), []
    while not played.is_raised("won") and played.steps < 3000:
        played.step()
        if played.steps % 10 == 0:
            played.damage(boss)
            heard += [each for each in played.events if each.startswith(("hit", "boss", "clank"))]
    assert heard[0] == "clank"
    hits = [each for each in heard if each != "clank"]
    assert hits == ["hit", "boss_hit", "hit", "boss_hit", "hit", "boss_beaten"]


def test_a_boss_in_a_level_with_a_weapon_comes_within_a_plain_jump_and_needs_no_stunts():
    played, boss = boss_fight(1)
    assert not any("cannot be beaten" in each for each in boss.warnings(played.stage))
    rounds_won = 0
    while rounds_won < 2:
        played.step()
        played.damage(boss)
        rounds_won += played.events.count("boss_hit")
    play(played, "280")  # he has retreated, and swept across
    heights = []
    for _ in range(200):
        played.step()
        heights.append(416 - played.box_of(boss).bottom)
    assert min(heights) < 105


def test_a_cannon_that_aims_hits_a_player_whom_its_direction_would_miss():
    for aims in (False, True):
        cannon = entity(9, "cannon", 400, 100, 48, 32, period=30, aims=aims)
        assert ("die" in events(play(world(FIELD, entities=[cannon]), "110"))) == aims


def test_an_aimed_shot_ends_at_a_wall_and_a_cannon_keeps_to_its_number_of_shots():
    cannon = entity(9, "cannon", 900, 280, 48, 32, period=1, aims=True)
    picture = with_cell(8, "#")
    played = world(picture, entities=[cannon])
    assert "die" not in events(play(played, "200"))
    assert 0 < len(shots(played)) <= 12
    assert not any(each.overlaps(Box(0, 0, 287, 320)) for each in shots(played))


@pytest.mark.parametrize(("settings", "has_gauge"), [({}, True), (STRIKE, False)])
def test_a_cracked_wall_asks_for_speed_only_in_a_level_with_no_weapon(settings, has_gauge):
    played, canvas = world(FIELD, settings, entities=[on_floor(9, "breakable", 190)]), Mock(scale=1)
    played.step()
    played.stage.entities[9].draw_in_front(canvas, played)
    assert canvas.speed_needed.called == has_gauge
