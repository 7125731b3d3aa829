"""Hearts, items, power-ups, doors and talk."""

from dataclasses import replace

import pytest

from game.sim.level import Variable
from game.sim.stage import Stage
from game.sim.world import World
from tests.drawn import config, entity, events, level, play, world

FIELD = [" " * 40] * 9 + ["    S".ljust(40), "#" * 40]  # the feet start at 144, 320
HEARTS = {"hurt.hearts": 3}


def at(number, kind, left, **properties):
    return entity(number, kind, left, 288, 32, 32, **properties)


def die(played):
    played.kill()
    play(played, "40")


def test_a_heart_gives_one_back_and_waits_for_a_player_who_has_them_all():
    played = world(FIELD, HEARTS, entities=[at(8, "heart", 130), at(9, "heart", 135)])
    assert events(play(played, "5")) == []
    played.player.hearts = 2
    assert (events(play(played, "5")), played.hearts) == (["heart"], 3)
    assert not played.stage.entities[8].harmful


@pytest.mark.parametrize(("lasts", "after"), [("life", 0), ("checkpoint", 0), ("run", 5)])
def test_an_item_stays_taken_for_as_long_as_its_variable_lasts(lasts, after):
    drawn = level(FIELD, entities=[at(9, "item", 200, variable=" Gems", amount=5)])
    played = World(Stage(replace(drawn, variables={"gems": Variable(0, lasts)}), config()))
    play(played, "60 right")
    die(played)
    assert played.var("gems") == after
    play(played, "60 right")
    assert played.var("gems") == 5


@pytest.mark.parametrize(("count", "opens"), [(3, True), (4, False)])
def test_a_gate_counts_items_and_warns_if_there_are_too_few(count, opens):
    gems = [at(7, "item", 180, variable="gems"), at(8, "item", 220, variable="gems", amount=2)]
    played = world(FIELD, entities=[*gems, at(9, "gate", 300, signal="gems", count=count)])
    assert (play(played, "90 right")[-1].x > 300) == opens
    assert any(played.stage.entities[9].warnings(played.stage)) != opens


def test_a_power_up_works_from_its_touch_and_outlasts_a_death_but_no_restart():
    played = world(FIELD, entities=[at(9, "powerup", 200, **{"dash.speed": 9.0})])
    assert "dash" in played.stage.actions
    rows = play(played, "1 dash;60 right;1 dash")
    assert events(rows, "dash", "powerup") == ["powerup", "dash"]
    die(played)
    assert events(play(played, "1 dash;60 right"), "dash", "powerup") == ["dash"]
    assert events(play(played, "1 restart;1 dash"), "dash") == []


def test_a_zone_overrides_a_power_up():
    power, zone = {"jump.speed": 9.0}, {"jump.speed": 3.0}
    things = [at(8, "powerup", 130, **power), entity(9, "zone", 300, 0, 900, 320, **zone)]
    played = world(FIELD, entities=things)
    play(played, "2")
    assert played.rules.jump.speed == 9
    play(played, "70 right")
    assert played.rules.jump.speed == 3


@pytest.mark.parametrize("keep", [False, True])
def test_a_power_up_may_give_hearts_say_a_text_and_be_kept(keep):
    given = {"hurt.hearts": 5, "keep": keep, "text": "Five."}
    played = world(FIELD, HEARTS, entities=[at(9, "powerup", 130, **given)])
    play(played, "2")
    assert (played.hearts, played.player.speech.pages) == (5, ("Five.",))
    assert played.carried_on().constants == (("hurt.hearts", 5),) * keep


DOORS = [at(8, "door", 128, path=((816, 320),)), at(9, "door", 800, path=((144, 320),))]


def test_a_door_waits_for_each_press_of_up_which_does_not_also_jump():
    played = world(FIELD, entities=DOORS)
    assert play(played, "10")[-1].x == 144
    rows = play(played, "20 up jump")
    assert (events(rows), rows[-1].x) == (["door"], 816)
    assert play(played, "1;1 up")[-1].x == 144


@pytest.mark.parametrize(("vx", "keys"), [(9, "1 up"), (0, "2 jump;1 jump up")])
def test_a_door_needs_a_slow_player_on_the_ground(vx, keys):
    played = world(FIELD, entities=DOORS)
    played.player.vx = vx
    assert events(play(played, keys), "door") == []


def test_up_turns_the_pages_and_the_last_raises_the_signal():
    played = world(FIELD, entities=[at(9, "npc", 128, text="One.\n\nTwo.", signal="a")])
    seen = []
    for _ in range(4):
        assert "jump" not in events(play(played, "3 up jump;3"))
        speech = played.player.speech
        seen.append((speech and speech.pages[speech.page], played.is_raised("a")))
    assert seen == [("One.", False), ("Two.", False), (None, True), ("One.", True)]


def test_each_speaker_counts_once_towards_a_gate():
    played = world(
        FIELD, entities=[at(n, "npc", 128 + 400 * (n - 8), text="Hi.", signal="a") for n in (8, 9)]
    )
    play(played, "1 up;1;" * 4 + "1")
    assert not played.is_raised("a", 2)
    played.put_player(544, 320)
    play(played, "1 up;1;1 up")
    assert played.is_raised("a", 2)


def test_nothing_hurts_a_reader():
    things = [at(8, "npc", 128, text="Hi."), at(9, "walker", 200)]
    assert "die" in events(play(world(FIELD, entities=things), "100"))
    assert "die" not in events(play(world(FIELD, entities=things), "1 up;100"))
