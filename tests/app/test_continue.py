"""A long game can be left and taken up again."""

import json
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from math import inf
from pathlib import Path
from typing import NamedTuple

import pytest

from game.app.saves.state_json import StateReader, to_json
from game.app.saves.store import save_path
from game.app.scenes.room_map import AIR
from tests.drawn import write_tmx
from tests.maps.test_worlds import FLOOR, room, thing

LOOT = (
    thing("key", 100, 160, id=90, signal="door")
    + thing("powerup", 140, 160, id=91, **{"dash.speed": 9})
    + thing("item", 180, 160, id=92, variable="gems", amount=3)
)
SECOND_CHECKPOINT = 320 + 3.5 * 32


def write_game(second="b", second_picture="...C", loot=LOOT):
    Path("game").mkdir(exist_ok=True)
    write_tmx(Path("game/a.tmx"), room(".S......C", FLOOR), loot)
    write_tmx(Path(f"game/{second}.tmx"), room(second_picture, FLOOR))
    write_tmx(Path("game/c.tmx"), room("........G", FLOOR), thing("gate", 100, 160, signal="door"))
    maps = [{"fileName": f"{n}.tmx", "x": 320 * i} for i, n in enumerate(("a", second, "c"))]
    Path("game/all.world").write_text(json.dumps({"maps": maps}))
    Path("game/game.toml").write_text('title = "Deep"\n[[world]]\nlevels = ["all.world"]')


@pytest.fixture
def left(start):
    """A game that was killed at its second checkpoint: it wrote nothing after that."""
    write_game()
    game = start("game")
    game.choose("Play")
    while game.world.respawn_point[0] < 320:
        game.hold("right", 1)
    game.app.saves.runs._worker.shutdown()
    game.app.at_quit.clear()
    return game


def continued(start):
    game = start("game", waits=True)
    game.choose("Continue")
    return game


def test_continue_starts_at_the_last_checkpoint_with_all_that_was_won(start, left):
    steps, world = left.world.steps, continued(start).world
    assert (world.player.x, world.steps) == (SECOND_CHECKPOINT, steps)
    assert (world.var("gems"), world.rules.values["dash.speed"], world.is_raised("door")) == (
        3,
        9,
        True,
    )
    assert sum(map(world.is_removed, world.stage.entities.values())) == 3


def test_a_continued_run_finishes_the_level_but_sets_no_record(start, left):
    game = continued(start)
    game.hold("right", 200)
    race, saves = game.play.attempt.race, game.app.saves
    assert game.world.finished
    assert saves.progress(race.name)
    assert (saves.best(*race.key), saves.best_time(*race.key[:2])) == (None, None)
    assert start("game").app.scene._menu.items[0].label == "Play"


@pytest.mark.parametrize(
    ("edit", "x"),
    [
        ({"second": "renamed"}, SECOND_CHECKPOINT),
        ({"second_picture": ".....C"}, SECOND_CHECKPOINT + 64),
        ({"second_picture": "."}, 8.5 * 32),
        ({"loot": thing("carrot", 100, 60, id=90)}, SECOND_CHECKPOINT),
    ],
)
def test_a_saved_run_outlasts_an_edit(start, left, edit, x):
    write_game(**edit)
    world = continued(start).world
    assert (world.player.x, world.var("gems"), world.carrots) == (x, 3, frozenset())


def test_a_long_level_that_is_started_by_name_asks_before_a_new_run(start, left):
    game = start("game/all.world", waits=True)
    game.run(2)
    assert [item.label for item in game.app.scene._menu.items[:2]] == ["Continue", "New run"]
    game.choose("Continue", wait=0)
    assert game.world.player.x == SECOND_CHECKPOINT


def test_a_restart_loses_nothing_before_its_first_checkpoint(start, left):
    game = continued(start)
    game.press("r")
    while not game.world.var("gems"):
        game.hold("right", 1)
    assert (game.world.checkpoint, game.play.attempt.no_record_because) == (None, None)
    assert continued(start).world.player.x == SECOND_CHECKPOINT


def test_the_map_shows_only_the_rooms_that_have_been_seen(start, left):
    game = continued(start)
    game.press("escape")
    rooms = game.app.scene._map
    drawn = rooms.get_bounding_rect()
    assert (drawn.width - 1) / (drawn.height - 1) == 640 / 192
    assert rooms.get_at((drawn.left + 3, drawn.top + 3))[:3] == AIR


def test_a_damaged_run_is_named_and_the_level_starts_afresh(start, left):
    (path,) = save_path(left.launch.game).parent.glob("run-*")
    path.write_text('{"states": 3}')
    game = continued(start)
    assert (game.world.player.x, game.told) == (
        48,
        [f"{path} is damaged, so that run cannot be continued."],
    )


def test_saving_a_room_shows_at_once_and_a_continued_run_goes_on(start, left):
    game = continued(start)
    write_tmx(Path("game/b.tmx"), room(".....C", FLOOR))
    game.until(lambda: game.world.player.x != SECOND_CHECKPOINT)
    assert (game.world.player.x, game.world.var("gems")) == (SECOND_CHECKPOINT + 64, 3)
    Path("game/c.tmx").unlink()
    game.until(lambda: game.app.notices.problem)
    assert "c.tmx: cannot be read" in game.app.notices.problem


class Mood(Enum):
    CROSS = 2


class Pair(NamedTuple):
    mood: Mood
    rest: tuple = ()


@dataclass(frozen=True, slots=True)
class Memory:
    met: frozenset


def test_a_state_comes_back_as_the_same_types():
    state = Pair(
        Mood.CROSS, (Memory(frozenset({(1, "a")})), -inf, b"\0", Fraction(1, 3), 1.0, True)
    )
    text = json.dumps(to_json(state), allow_nan=False)
    assert repr(StateReader({}).read(json.loads(text))) == repr(state)


@pytest.mark.parametrize("name", [("pathlib", "PosixPath"), ("this", "Zen")])
def test_a_save_makes_no_object_but_plain_data_and_imports_nothing(name, capsys):
    with pytest.raises(ValueError, match="empty"):
        StateReader({}).read(["object", [*name, {}]])
    assert not capsys.readouterr().out
