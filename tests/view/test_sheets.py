"""Finding a sprite's frames. The JSON here is laid out as each tool's exporter writes it."""

import json
from pathlib import Path

import pytest
from pygame import SRCALPHA, Surface, draw, image, transform

from game.art import skin
from game.errors import SkidError
from tests.drawn import write_tmx
from tests.view.own_files import write_row
from tests.view.parade import pixels


def colour(number):
    return (number * 10, 255 - number * 10, 0)


def save(picture, name="hero.png"):
    path = Path("sprites", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(picture, path)
    return path


def hero():
    skin.use(Path())
    return skin.games_sheet("hero")


def numbers(animation):
    """Which frames it shows, by the colour in their middles."""
    return [frame.get_at(frame.get_rect().center).r // 10 for frame in animation.frames]


def poses():
    return {name: numbers(animation) for name, animation in hero().poses.items()}


def figures(size, count, columns):
    """A figure that bobs, with clear room round it."""
    width, height = size
    picture = Surface((width * columns, height * -(-count // columns)), SRCALPHA)
    for n in range(count):
        box = n % columns * width + 2, n // columns * height + 2 + n % 3, width - 4, height - 6
        draw.ellipse(picture, colour(n), box)
    return picture


@pytest.mark.parametrize("name", ["hero.png", "Hero ({}x{}).png", "hero_{}X{}.png"])
@pytest.mark.parametrize(
    ("size", "count", "columns"),
    [
        ((34, 44), 12, 12),
        ((24, 44), 11, 11),  # as wide as six squares
        ((64, 32), 6, 6),
        ((24, 44), 2, 2),
        ((32, 32), 6, 6),
        ((32, 32), 7, 3),
        ((32, 32), 8, 4),
        ((30, 38), 4, 1),
    ],
)
def test_strips_and_grids_are_cut_into_their_frames(name, size, count, columns):
    save(figures(size, count, columns), name.format(*size))
    plain = hero().plain
    assert (plain.frames[0].size, numbers(plain)) == (size, list(range(count)))


def crocodile(picture):
    draw.ellipse(picture, "green", picture.get_rect())


def plank(picture):
    picture.fill("black")
    picture.fill("brown", picture.get_rect().inflate(-4, -4))


def spikes(picture):
    for x in range(0, picture.width, 20):
        draw.polygon(picture, "grey", [(x + 1, 31), (x + 10, 0), (x + 18, 31)])


@pytest.mark.parametrize(
    ("paint", "width"), [(crocodile, 96), (crocodile, 64), (plank, 96), (plank, 100), (spikes, 60)]
)
def test_a_wide_drawing_of_one_thing_stays_one_picture(paint, width):
    paint(picture := Surface((width, 32), SRCALPHA))
    save(picture)
    assert [frame.size for frame in hero().plain.frames] == [(width, 32)]


def test_a_row_of_squares_keeps_its_empty_frames():
    picture = figures((32, 32), 4, 4)
    for x in (32, 96):
        picture.fill((0, 0, 0, 0), (x, 0, 32, 32))
    save(picture)
    assert [bool(frame.get_bounding_rect()) for frame in hero().plain.frames] == [True, False] * 2


def test_check_says_how_to_give_the_size_of_frames_that_cannot_be_found(skid):
    write_tmx(Path("map.tmx"), ["", "S  G", "####"])
    path = write_row(Path("sprites/hero.png"), list(map(colour, range(12))), (34, 44))
    assert "Give the size of a frame in its name" in skid("check", "map.tmx").out
    path.rename("sprites/hero (34x44).png")
    assert "0 warnings" in skid("check", "map.tmx").out
    assert numbers(hero().plain) == list(range(12))


def test_a_folder_has_a_picture_or_a_strip_for_each_pose():
    files = [save(figures((34, 44), 3, 3), "hero/Double Jump (34x44).png")]
    files += [write_row(Path(f"sprites/hero/run_{n}.png"), [colour(n)]) for n in (1, 2, 10)]
    assert poses() == {"air_jump": [0, 1, 2], "run": [1, 2, 10]}
    assert skin.Folder(Path()).used_files() == sorted(files)


def export(names, tags=(), *, array=False, more=lambda n: {"duration": 100}, **meta):
    """Item n has colour n. The hash is written by hand, since its keys may repeat."""
    write_row(Path("sprites/hero.png"), list(map(colour, range(len(names)))))
    box = {"w": 20, "h": 20}
    whole = {"spriteSourceSize": {"x": 0, "y": 0, **box}, "sourceSize": box}
    items = [
        (name, {"frame": {"x": 20 * n, "y": 0, **box}, **whole, **more(n)})
        for n, name in enumerate(names)
    ]
    frames = "{" + ",".join(f"{json.dumps(name)}:{json.dumps(item)}" for name, item in items) + "}"
    if array:
        frames = json.dumps([{"filename": name, **item} for name, item in items])
    meta["frameTags"] = [dict(zip(("name", "from", "to"), tag, strict=True)) for tag in tags]
    Path("sprites/hero.json").write_text(f'{{"frames": {frames}, "meta": {json.dumps(meta)}}}')


def aseprite(ends):
    return [f"hero {end.strip()}.aseprite" for end in ends.split(",")]


TAGS = ("idle", 0, 1), ("run", 2, 3)


@pytest.mark.parametrize("array", [False, True])
@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        pytest.param(aseprite("0, 2, 3, 4"), ([0], [1, 2]), id="Ignore Empty"),
        pytest.param(aseprite("1, 2, 3"), ([0], [1, 2]), id="Ignore Empty, the first"),
        pytest.param(aseprite("0, 2"), ([0], [1]), id="Ignore Empty, the last too"),
        pytest.param(aseprite("1, 2, 3, 4"), ([0, 1], [2, 3]), id="{frame1}"),
        pytest.param(["idle_0", "idle_1", "run_0", "run_1"], ([0, 1], [2, 3]), id="{tagframe}"),
        pytest.param(["idle", "idle", "run", "run"], ([0, 1], [2, 3]), id="{tag}"),
        pytest.param(aseprite("#idle 0, #idle 1, #run 1"), ([0, 1], [2]), id="Split Tags"),
        pytest.param(aseprite("#run 0, #run 1"), (None, [0, 1]), id="one tag"),
        pytest.param(
            aseprite("(a) 0, (a) 1, (a) 3, (b (2)) 1, (b (2)) 2"),
            ([0, 3], [4, 2]),
            id="Split Layers",
        ),
        pytest.param(
            aseprite("(a) #idle, (b) #idle, (a) #run 0, (a) #run 1, (b) #run 0"),
            ([1], [4, 3]),
            id="both splits",
        ),
    ],
)
def test_aseprites_options_give_each_tag_its_frames(names, wanted, array):
    export(names, TAGS, array=array)
    assert (poses().get("idle"), poses()["run"]) == wanted


def test_split_layers_show_through_each_other():
    export(aseprite("(shadow) 0, (body) 0"))
    picture = image.load("sprites/hero.png")
    picture.fill((0, 0, 0, 0), (20, 10, 20, 10))
    save(picture)
    (frame,) = hero().plain.frames
    assert [frame.get_at((5, y))[:3] for y in (5, 15)] == [colour(1), colour(0)]


def test_an_aseprite_that_renumbered_its_tags_is_believed():
    export(aseprite("0, 2, 3"), [("idle", 0, 0), ("run", 1, 2)], version="1.2.25-x64")
    assert poses() == {"idle": [0], "run": [1, 2]}


def cell(n):
    return {"spriteSourceSize": {"x": n % 2 * 20, "y": 0, "w": 20, "h": 20}, "duration": 100}


@pytest.mark.parametrize("array", [False, True])
def test_the_cells_of_a_sprites_grid_are_its_frames(array):
    export(["hero.aseprite"] * 2, array=array, more=cell)
    assert numbers(hero().plain) == [0, 1]


@pytest.mark.parametrize(
    ("names", "settings", "option"),
    [
        (aseprite("0, 0, 1, 1"), {"more": cell}, "Split Grid"),
        (aseprite("0, 1, 2"), {"tags": TAGS}, "Ignore Empty off, and Frames set to All frames"),
        (["a_0", "a_1", "b_0", "b_1"], {"tags": TAGS[:1]}, "Item Filename"),
        (aseprite("(a), (b)"), {"layers": [{"name": "b", "blendMode": "screen"}]}, "Split Layers"),
        (["a.png"], {"related_multi_packs": ["hero-1.json"]}, "Multipack"),
    ],
)
def test_an_export_that_cannot_be_undone_is_refused_by_its_options_name(names, settings, option):
    export(names, **settings)
    with pytest.raises(SkidError, match=option):
        hero()


@pytest.mark.parametrize("array", [False, True])
@pytest.mark.parametrize("form", ["{}_{}.png", "knight/{}/{}.png", "Sir-Bob-{} ({}).png", "{}{}"])
def test_texturepackers_file_names_give_the_poses(form, array):
    files = ("idle", 1), ("run", 1), ("run", 10), ("run", 2)
    export([form.format(*each) for each in files], array=array, more=lambda n: {})
    assert poses() == {"idle": [0], "run": [1, 3, 2]}


def test_a_frame_that_texturepacker_rotated_clockwise_stands_upright():
    art = Surface((10, 30), SRCALPHA)
    art.fill("red", (0, 0, 4, 9))
    save(transform.rotate(art, -90))
    frame = {"filename": "a", "frame": {"x": 0, "y": 0, "w": 10, "h": 30}, "rotated": True}
    Path("sprites/hero.json").write_text(json.dumps({"textures": [{"frames": [frame]}]}))
    assert pixels(hero().plain.frames[0]) == pixels(art)


def pixelorama(rows, settings, side=20):
    picture = Surface((side * len(rows[0]), side * len(rows)), SRCALPHA)
    for y, row in enumerate(rows):
        for x, digit in enumerate(row):
            if digit != ".":
                picture.fill(colour(int(digit)), (x * side, y * side, side, side))
    save(picture)
    data = {"pixelorama_version": "v1.1", "size_x": 20, "size_y": 20, "fps": 5.0}
    data["frames"] = [{"cels": [], "duration": beats} for beats in (1, 1, 2, 1, 0.5)]
    data["tags"] = [{"name": "idle", "from": 2, "to": 2}, {"name": "run", "from": 3, "to": 5}]
    data |= {"export_profile": settings} if settings else {}
    Path("sprites/hero.json").write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("rows", "settings", "side"),
    [
        (["01234"], None, 20),
        (["024", "13."], {"orientation": "0"}, 20),
        (["012", "34."], {"orientation": "1", "resize": "200"}, 40),
        (["0..", "1..", "234"], {"orientation": "2"}, 20),
        (["012", "..3", "..4"], {"orientation": "3"}, 20),
    ],
)
def test_pixeloramas_sheet_is_read_in_each_orientation(rows, settings, side):
    pixelorama(rows, settings, side)
    assert poses() == {"idle": [1], "run": [2, 3, 4]}
    assert hero().poses["run"].length == 700


@pytest.mark.parametrize(
    ("settings", "advice"), [(None, "one row"), ({"split_layers": "true"}, "Split layers off")]
)
def test_pixeloramas_sheet_is_refused_if_its_order_is_unknown(settings, advice):
    pixelorama(["012", "34."], settings)
    with pytest.raises(SkidError, match=advice):
        hero()
