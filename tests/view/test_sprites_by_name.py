"""What a kind draws by name, and how a hit looks."""

from pathlib import Path

import pytest
from pygame import Rect, Surface

from game.api import Entity
from game.art import skin, sprites
from game.art.colours import RAMPS, WHITE
from game.errors import SkidError
from game.sim.events import Event
from game.sim.physics.geometry import Box
from game.view.camera import Viewpoint
from game.view.objects.brush import Brush
from game.view.ui.hud import Row
from tests.view.own_files import CYAN, LIME, PINK, patches, write_row, write_sheet
from tests.view.parade import FLOOR, Show, open_ground, pixels
from tests.view.test_own_art import WALKER, own, show

BOX = Box(40, 40, 140, 100)


@pytest.fixture
def brush():
    world = show().world
    return Brush(Surface((300, 200), depth=32), Viewpoint(1), world, {})


def use_sheet(name, colours=(PINK, LIME), tags=None):
    write_sheet(Path(f"sprites/{name}.png"), colours, tags or {})
    skin.use(Path())


def test_any_sprite_of_the_game_is_drawn_by_name_on_its_feet(brush):
    use_sheet("Gem")
    brush.sprite("gem", (100, 100), frame=3)
    assert (brush.frames("gem"), patches(brush.onto, LIME)) == (2, [(90, 80, 20, 20)])


@pytest.mark.parametrize("verb", ["tiles", "nine_slice"])
def test_any_sprite_of_the_game_fills_a_box(brush, verb):
    use_sheet("moss")
    getattr(brush, verb)("moss", BOX)
    assert patches(brush.onto, PINK) == [(40, 40, 100, 60)]


def test_a_sprite_that_replaces_ours_is_anchored_as_ours_is(brush):
    use_sheet("blast")
    brush.sprite("blast", (100, 100))
    assert patches(brush.onto, PINK) == [(90, 90, 20, 20)]


@pytest.mark.parametrize("name", ["feather", "dust"])
def test_a_particle_is_the_games_own_and_plays_once_round_its_middle(brush, name):
    use_sheet(name)
    effects = show().view.effects
    effects.add(name, (100, 100), life=2)
    for colour in (PINK, LIME):
        effects.draw_particles(brush.onto, brush.view)
        assert patches(brush.onto, colour) == [(90, 90, 20, 20)]
        effects.step()


def test_the_hud_shows_any_sprite_of_the_game():
    use_sheet("gem")
    row = Row()
    row.sprite("gem")
    assert patches(row[0], PINK) == [(0, 0, 20, 20)]


@pytest.mark.parametrize(
    ("verb", "place"), [("sprite", BOX.feet), ("tiles", BOX), ("nine_slice", BOX)]
)
def test_a_name_with_no_sprite_is_a_labelled_box(brush, verb, place):
    getattr(brush, verb)("nothing", place)
    assert patches(brush.onto, RAMPS["gold"][1])


def test_a_broken_sprite_that_no_class_has_is_told_of_once_and_only_when_it_is_drawn():
    write_row(Path("sprites/gem.png")).write_bytes(b"not a picture")
    skin.use(Path())
    assert skin.problems == []
    assert all(patches(sprites.picture("gem"), RAMPS["gold"][1]) for _ in range(2))
    assert ["gem.png" in problem for problem in skin.problems] == [True]


def test_after_a_broken_save_the_last_good_version_of_any_sprite_plays_on():
    use_sheet("gem")
    sprites.picture("gem")
    Path("sprites/gem.png").write_bytes(b"not a picture")
    with pytest.raises(SkidError, match=r"gem\.png"):
        skin.use(Path())
    assert patches(sprites.picture("gem"), PINK)


def test_a_sprite_tag_is_spelt_as_freely_as_the_sheets_tag(monkeypatch):
    use_sheet("walker", tags={"idle": (0, 0), "wind-up": (1, 1)})
    run = show(WALKER.format(tile="", x=16200, y=1968))
    monkeypatch.setattr(type(run.world.stage.entities[2]), "sprite_tag", lambda *_: "Wind Up")
    assert patches(run.frame(), LIME)


@pytest.mark.parametrize(
    ("tags", "keys", "pose", "colour"),
    [
        (("shoot", "shoot_run"), "", "shoot", LIME),
        (("shoot", "shoot_run"), "right", "shoot", CYAN),
        (("shoot", "shoot_jump"), "jump", "shoot", CYAN),
        (("shoot", "shoot_jump"), "right", "shoot", LIME),
        (("attack", "run"), "right", "strike", LIME),
        (("jump", "run"), "right", "shoot", CYAN),
        (("jump", "run"), "", "dash", CYAN),
        (("jump", "walk"), "", "push", CYAN),
    ],
)
def test_a_shown_pose_is_the_tag_that_suits_the_motion_or_a_near_one(tags, keys, pose, colour):
    use_sheet("hero", (PINK, LIME, CYAN), {"idle": (0, 0), tags[0]: (1, 1), tags[1]: (2, 2)})
    run = show()
    run.play(5, keys)
    run.world.show_pose(pose)
    run.play(2, keys)
    assert patches(run.frame(), colour)


def hit(run):
    run.world.events = [Event("hit", run.world.stage.entities[2])]
    run.view.update(run.world, run.world.events)
    run.view.effects.particles.clear()


@pytest.mark.parametrize("art", ["ours", "sprite", "tile"])
@pytest.mark.parametrize(("x", "away"), [(16200, 1), (15800, -1)])
def test_whatever_is_hit_flashes_white_and_recoils_from_the_player(art, x, away):
    more, head = ({"tile": "", "y": 1968}, "") if art == "ours" else own("walker", art == "tile")
    run = show(WALKER.format(x=x, **more), head=head)
    run.view.effects.jolt = lambda size: None

    def white():
        """The largest patch near the enemy, from the enemy's feet."""
        x, y = run.camera.to_screen(*run.world.box_of(run.world.stage.entities[2]).feet)
        found = patches(run.frame().subsurface(x - 50, y - 50, 100, 50), WHITE)
        return max(found, key=lambda each: each.w * each.h, default=Rect(0, 0, 0, 0))

    hit(run)
    assert white().height >= 28
    assert 3 <= (white().centerx - 50) * away <= 10
    run.play(20)
    assert white().height < 28


@pytest.mark.parametrize(("calm", "held"), [(False, 3), (True, 0)])
def test_a_hit_stop_holds_the_picture_for_its_steps_while_the_game_goes_on(calm, held):
    run = Show(open_ground(Path(), FLOOR), calm=calm)
    run.play(30, "right")
    run.view.effects.hit_stop(3)
    first = pixels(run.frame(hud=False))
    same = [pixels(run.frame(hud=False)) == first for _ in run.steps(4, "right")]
    assert (same, run.world.steps) == ([True] * held + [False] * (4 - held), 34)


def test_a_kind_that_is_only_spawned_is_drawn_with_the_sprite_of_its_name():
    class Fireball(Entity):
        pass

    use_sheet("fireball")
    run = show()
    run.world.spawn(Fireball, 16100, 1950)
    assert [each.midbottom for each in patches(run.frame(), PINK)] == [
        run.camera.to_screen(16100, 1950)
    ]
