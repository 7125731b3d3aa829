import pytest

from tests.drawn import entity, events, play, world

YARD = [" " * 30] * 9 + ["    S               #".ljust(30), "#" * 30]  # feet at 144, 320


def crate(number, left, bottom=320, side=32, **properties):
    return entity(number, "crate", left, bottom - side, side, side, **properties)


def corner(played, number):
    box = played.box_of(played.stage.entities[number])
    return pytest.approx((box.left, box.bottom), abs=0.01)


def test_crates_fall_and_stack():
    played = world(YARD, entities=[crate(8, 300, 100), crate(9, 310, 200)])
    assert events(play(played, "90"), "thud") == ["thud"] * 2
    assert [corner(played, 8), corner(played, 9)] == [(300, 288), (310, 320)]


@pytest.mark.parametrize("preset", [None, "stunts"])
def test_a_crate_is_pushed_at_its_speed_with_one_bump_as_far_as_a_wall(preset):
    played = world(YARD, preset=preset, entities=[crate(9, 200)])
    rows = play(played, "60 right")
    before = played.box_of(played.stage.entities[9]).left
    rows += play(played, "10 right")
    assert corner(played, 9) == (before + 20, 320)
    rows += play(played, "300 right")
    assert (corner(played, 9), events(rows, "bump")) == ((608, 320), ["bump"])


def test_a_push_takes_the_whole_stack_along():
    played = world(YARD, entities=[crate(7, 200, 256), crate(8, 200, 288), crate(9, 200)])
    play(played, "100 right")
    left = played.box_of(played.stage.entities[9]).left
    assert left > 300
    assert [corner(played, 7), corner(played, 8)] == [(left, 256), (left, 288)]


def test_a_crate_stops_at_another():
    played = world(YARD, entities=[crate(8, 200), crate(9, 300)])
    play(played, "200 right")
    assert [corner(played, 8), corner(played, 9)] == [(268, 320), (300, 320)]


def test_a_crate_drops_into_a_hole_of_its_own_width():
    picture = [*YARD[:10], "########## ".ljust(30, "#"), "#" * 30]
    for left in (192, 193.5):
        played = world(picture, entities=[crate(9, left)])
        play(played, "150 right")
        assert corner(played, 9) == (320, 352)


def test_walking_on_a_crate_or_jumping_at_it_does_not_push_it():
    played = world(YARD, entities=[crate(9, 128, side=128)])
    played.put_player(140, 192)
    play(played, "20 right")
    played.put_player(110, 200)
    play(played, "20 right")
    assert corner(played, 9) == (128, 320)


def test_a_crate_rests_on_the_heros_head_until_he_walks_away():
    played = world(YARD, entities=[crate(9, 128, 60)])
    play(played, "60;20 jump")
    assert (corner(played, 9), played.deaths) == ((128, 276), 0)
    play(played, "80 left")
    assert (corner(played, 9), played.deaths) == ((128, 320), 0)


def test_a_belt_carries_a_crate_but_does_not_crush_the_hero_with_it():
    belt = entity(8, "conveyor", 300, 300, 340, 20)
    played = world(
        [*YARD[:8], YARD[9].replace("S", " "), *YARD[9:]], entities=[belt, crate(9, 400, 300)]
    )
    played.put_player(600, 300)
    play(played, "120")
    assert (corner(played, 9), played.deaths) == ((640 - 24 - 32, 300), 0)


def lift(left):
    return entity(7, "platform", left, 304, 96, 16, path=((0, 0), (0, -200)))


def test_a_lift_does_not_crush_the_hero_under_a_crate():
    played = world(YARD, entities=[lift(300), crate(9, 330, 250)])
    played.put_player(346, 304)
    play(played, "80")
    assert (corner(played, 9), played.deaths) == ((330, 304 - 160 - 44), 0)


def test_a_lift_squeezes_no_crate_into_another_under_a_roof():
    picture = [*YARD[:4], "#" * 30, *YARD[5:]]
    played = world(picture, entities=[lift(300), crate(8, 330, 304), crate(9, 330, 272)])
    for _ in range(90):
        played.step()
        lower, upper = (played.box_of(played.stage.entities[number]) for number in (8, 9))
        assert upper.top > 159.99
        assert upper.bottom < lower.top + 0.01


def test_a_crate_is_pushed_along_a_moving_platform_at_its_speed():
    deck = entity(7, "platform", 200, 200, 300, 16, path=((0, 0), (400, 0)))
    played = world(YARD, entities=[deck, crate(9, 260, 200)])
    played.put_player(240, 200)
    play(played, "30 right")
    before = played.box_of(played.stage.entities[9]).left
    assert events(play(played, "20 right"), "bump") == []
    assert corner(played, 9) == (before + 20 * (2 + 2), 200)


def test_a_crate_holds_a_timed_switch_down():
    switch = entity(8, "switch", 300, 288, 32, 32, signal="a", steps=5)
    played = world(YARD, entities=[switch, crate(9, 300, 200)])
    assert events(play(played, "200"), "switch") == ["switch"]
    assert played.is_raised("a")


@pytest.mark.parametrize("is_a_death", [True, False])
def test_a_crate_in_a_corner_is_back_after_a_death_or_a_restart(is_a_death):
    played = world(YARD, entities=[crate(9, 200)])
    play(played, "300 right")
    assert played.progress()
    if is_a_death:
        played.kill()
    play(played, "40" if is_a_death else "1 restart;5")
    assert (corner(played, 9), played.progress()) == ((200, 320), frozenset())


def test_a_crate_that_was_placed_a_little_into_the_floor_rises_out_of_it():
    played = world(YARD, entities=[crate(9, 300, 323.5)])
    play(played, "20")
    assert corner(played, 9) == (300, 320)


def test_seen_from_above_a_crate_is_pushed_up_and_down_and_does_not_fall():
    played = world(YARD, {"world.top_down": True}, entities=[crate(9, 128, 250)])
    play(played, "20")
    assert corner(played, 9) == (128, 250)
    play(played, "60 up")
    assert played.box_of(played.stage.entities[9]).bottom < 200


def test_a_hero_who_arrives_where_a_crate_stands_is_put_beside_it():
    door = entity(7, "door", 128, 288, 32, 32, path=((416, 320),))
    played = world(YARD, entities=[crate(6, 400), door, crate(9, 150)])
    assert events(play(played, "5;1 up;30"), "door", "die") == ["door"]
    assert not played.is_blocked(played.player_box)
