"""A game's own art in play."""

from pathlib import Path

import pytest
from pygame import Surface

from game.art import skin, sprites
from game.sim.entities import KINDS
from tests.view.own_files import CYAN, LIME, PINK, patches, write_row, write_sheet
from tests.view.parade import Show, ground_with, open_ground, plain_ground

RING = '<object id="1" type="ring" {tile} x="16040" y="{y}" width="32" height="32"/>'
WALKER = '<object id="2" type="walker" {tile} x="{x}" y="{y}" width="32" height="32"/>'
SPIKES = '<object id="3" type="hazard" x="16200" y="1984" width="32" height="16"/>'
TILESET = (
    '<tileset firstgid="1" name="own" tilewidth="32" tileheight="32" tilecount="1" '
    'columns="1"><image source="own.png" width="32" height="32"/></tileset>'
)


def show(objects="", head=""):
    skin.use(Path())
    return Show(plain_ground(Path(), objects, head))


def own(kind, as_tile):
    """Gives it pink art in one of the two ways, and what its object and map then need."""
    write_row(Path("own.png" if as_tile else f"sprites/{kind}.png"), size=(32, 32))
    return {"tile": 'gid="1"' * as_tile, "y": 2000 if as_tile else 1968}, TILESET * as_tile


@pytest.mark.parametrize(("scale", "size"), [(1, (20, 30)), (0.5, (40, 60))])
def test_one_picture_is_a_hero_whose_pixels_are_the_maps_and_who_stands_on_his_feet(scale, size):
    write_row(Path("sprites/hero.png"), size=(20, 30))
    skin.use(Path())
    run = Show(open_ground(Path()), settings={"world.scale": scale})
    for keys in ("", "right", "right jump", "left"):
        run.play(12, keys)
        (patch,) = patches(run.frame(), PINK)
        assert (patch.size, patch.midbottom) == (size, run.feet)


def test_the_hero_is_the_games_own_outside_a_level_too():
    write_row(Path("sprites/hero.png"))
    skin.use(Path())
    onto = Surface((200, 200))
    sprites.draw(onto, "hero_victory", (100, 150))
    assert [patch.midbottom for patch in patches(onto, PINK)] == [(100, 150)]


def test_the_heros_tags_follow_what_he_does():
    tags = {"idle": (0, 0), "run": (1, 1), "jump": (2, 2)}
    write_sheet(Path("sprites/hero.png"), [PINK, LIME, CYAN], tags)
    run = show()
    for keys, colour in (("", PINK), ("right", LIME), ("jump", CYAN)):
        run.play(10, keys)
        assert patches(run.frame(), colour)


@pytest.mark.parametrize(
    "kind",
    ["hazard", "solid", "one_way", *(name for name, each in KINDS.items() if not each.is_line)],
)
def test_any_class_may_have_its_own_picture(kind):
    write_row(Path(f"sprites/{kind}.png"), size=(16, 16))
    skin.use(Path())
    run = Show(ground_with(Path(), kind, 'x="16300" y="1936" width="64" height="64">'))
    box = run.world.box_of(run.world.stage.entities[1]) if kind in KINDS else None
    x, y = run.camera.to_screen(*(box.feet if box else (16332, 2000)))
    if kind != "gate" or run.world.stage.entities[1].blocks:
        assert any(patch.collidepoint(x, y - 4) for patch in patches(run.frame(), PINK))


@pytest.mark.parametrize("as_tile", [False, True])
def test_an_enemy_is_still_itself_when_it_is_beaten(as_tile):
    more, head = own("walker", as_tile)
    run = show(WALKER.format(x=17200, **more), head=head)
    next(events for events in run.steps(400, "right") if "bowl" in events)
    run.play(12, "right")
    assert patches(run.frame(), PINK)
    assert [each.stand_in is not None for each in run.view.effects.particles if each.gravity] == [
        True
    ]


@pytest.mark.parametrize("as_tile", [False, True])
def test_rings_are_still_themselves_in_the_hud_and_when_scattered(as_tile):
    more, head = own("ring", as_tile)
    run = show(RING.format(**more) + SPIKES, head=head)
    next(events for events in run.steps(200, "right") if "hurt" in events)
    run.play(20)
    counter, scattered = sorted(patches(run.frame(), PINK), key=lambda patch: patch.left)
    assert (counter.top < 100, scattered.size) == (True, (32, 32))


def test_an_enemy_faces_the_way_that_it_walks():
    write_row(Path("sprites/walker.png"), [PINK, LIME], (10, 30))
    run, seen = show(WALKER.format(tile="", x=16400, y=1968)), set()
    walker = run.world.stage.entities[2]
    for _ in range(8):
        run.play(60)
        run.frame()
        before = run.world.box_of(walker).left
        run.play(1)
        (back,), (front,) = (patches(run.frame(), colour) for colour in (PINK, LIME))
        seen.add((run.world.box_of(walker).left > before, front.x > back.x))
    assert seen == {(True, True), (False, False)}


def test_a_checkpoint_shows_its_tag_on_once_it_is_passed():
    write_sheet(Path("sprites/checkpoint.png"), [PINK, LIME], {"on": (1, 1)})
    run = show('<object id="1" type="checkpoint" x="16100" y="2000"><point/></object>')
    assert patches(run.frame(), PINK)
    assert "checkpoint" in run.play(80, "right")
    assert (patches(run.frame(), PINK), bool(patches(run.frame(), LIME))) == ([], True)


def test_water_has_none_of_our_ripples_and_a_slope_is_filled_to_its_edge():
    write_row(Path("sprites/water.png"))
    write_row(Path("sprites/hazard.png"), [LIME])
    run = show(
        '<object id="1" type="water" x="16100" y="1900" width="100" height="100"/>'
        '<object id="2" type="hazard" x="16300" y="2000">'
        '<polygon points="0,0 200,-100 200,0"/></object>'
    )
    frame, at = run.frame(), run.camera.to_screen
    assert patches(frame, PINK) == [(*at(16100, 1900), 100, 100)]
    assert [frame.get_at(at(16400, y))[:3] == LIME for y in (1945, 1955)] == [False, True]


def test_a_cannon_fires_the_games_own_shots():
    write_row(Path("sprites/shot.png"))
    run = show('<object id="1" type="cannon" x="16400" y="1800" width="32" height="32"/>')
    assert any(patches(run.frame(), PINK) for _ in range(16) if run.play(10) is not None)
