"""Reading a game's own sprites, sounds and font."""

import json
import shutil
import struct
from pathlib import Path

import pygame
import pytest
from pygame import mixer

from game.view import skin, sprites
from game.view.skin.folder import used_files
from game.view.sound import TAIL, Sound
from game.view.text import text, text_width
from tests.drawn import write_tmx
from tests.view.own_files import CYAN, LIME, PINK, patches, write_row, write_sheet, write_wav
from tests.view.parade import pixels

HERO = Path("sprites/hero.png")
FONT = Path(pygame.__file__).with_name("freesansbold.ttf")  # Latin and Cyrillic


def hero():
    skin.use(Path())
    return skin.current().sheets["hero"]


def shown(animation, times):
    return [animation.at(time).get_at((10, 10))[:3] for time in times]


@pytest.mark.parametrize(("size", "count"), [((60, 20), 3), ((30, 20), 1), ((20, 60), 1)])
def test_a_picture_is_a_row_of_square_frames_if_it_can_be(size, count):
    write_row(HERO, size=size)
    assert len(hero().plain.frames) == count


@pytest.mark.parametrize(
    ("more", "order"),
    [
        ({}, "plccplccp"),
        ({"direction": "reverse"}, "cclpcclpc"),
        ({"direction": "pingpong"}, "plcclplcc"),
        ({"repeat": "1"}, "plccccccc"),
        ({"direction": "pingpong_reverse", "repeat": "2"}, "cclplcccc"),
    ],
)
def test_a_tag_plays_by_its_durations_direction_and_repeat(more, order):
    write_sheet(HERO, [PINK, LIME, CYAN], {"idle": (0, 2, more)}, [50, 50, 100])
    wanted = [{"p": PINK, "l": LIME, "c": CYAN}[letter] for letter in order]
    assert shown(hero().nearest("idle"), range(0, 450, 50)) == wanted


def test_a_missing_pose_falls_back_to_a_near_one():
    write_sheet(HERO, [PINK, LIME, CYAN], {"Running": (1, 1), "Idle": (0, 0), "hero Jump": (2, 2)})
    sheet = hero()
    for colour, poses in (
        (PINK, "idle land victory skid"),
        (LIME, "walk sprint sprint_45 crawl"),
        (CYAN, "fall leap flip wall_slide death"),
    ):
        assert {shown(sheet.nearest(pose), [0])[0] for pose in poses.split()} == {colour}


def test_a_trimmed_frame_in_an_array_is_put_back_on_its_canvas():
    (frame,) = write_sheet(HERO, [PINK], {})["frames"].values()
    frame |= {"spriteSourceSize": {"x": 3, "y": 12, "w": 20, "h": 20}}
    frame |= {"sourceSize": {"w": 32, "h": 40}}
    HERO.with_suffix(".json").write_text("\ufeff" + json.dumps({"frames": [frame]}), "utf-8")
    (art,) = hero().plain.frames
    assert (art.size, art.get_bounding_rect()) == ((32, 40), (3, 12, 20, 20))


def test_frames_keep_their_order_when_a_tool_has_sorted_the_keys():
    data = write_sheet(HERO, [PINK, PINK, LIME, *[CYAN] * 9], {"run": (2, 2)})
    HERO.with_suffix(".json").write_text(json.dumps(data, sort_keys=True))
    assert shown(hero().nearest("run"), [0]) == [LIME]


def test_the_logo_is_one_picture_and_the_icon_falls_back_to_the_hero():
    write_row(Path("Sprites/LOGO.PNG"), [PINK, LIME], (100, 100))
    write_row(Path("Sprites/hero.png"), [CYAN])
    skin.use(Path())
    assert sprites.picture("logo").size == (400, 200)
    assert patches(sprites.picture("icon"), CYAN) == [(0, 0, 60, 60)]


def test_only_files_with_a_known_name_are_used():
    write_sheet(HERO, [PINK], {})
    for name in ("bat.png", "draft.png"):
        write_row(Path("sprites", name))
    for name in ("jump.ogg", "jump.wav", "title.wav", "flap.wav", "memo.wav"):
        write_wav(Path("sounds", name), 0.01)
    used = {path.name for path in used_files(Path(), ["bat"], ["flap"])}
    assert used == {"hero.png", "hero.json", "bat.png", "jump.ogg", "title.wav", "flap.wav"}


def huge_png():
    data = write_row(HERO).read_bytes()
    HERO.write_bytes(data[:16] + struct.pack(">II", 8000, 8000) + data[24:])


def json_with(old, new):
    write_sheet(HERO, [PINK, LIME], {"idle": (0, 1)})
    path = HERO.with_suffix(".json")
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda: write_row(HERO).write_text("text"), "hero.png: is not a PNG"),
        (lambda: HERO.write_bytes(write_row(HERO).read_bytes()[:50]), "hero.png: the image is dam"),
        (huge_png, "hero.png: it has over 16,777,216 pixels"),
        (lambda: write_row(HERO, size=(1100, 30)), "hero.png: it is 1100 × 30 px"),
        (lambda: (json_with("", ""), HERO.unlink()), "hero.png, is missing"),
        (lambda: json_with('"x": 20', '"x": 21'), "frame 1 lies outside the picture"),
        (lambda: json_with('"to": 1', '"to": 2'), 'the tag "idle": to is 2'),
        (lambda: json_with('"frames"', '"cels"'), '"frames" is missing'),
        (lambda: json_with('"meta":', '"meta"'), "not valid JSON"),
        (lambda: write_wav(Path("sounds/jump.wav"), 60), "jump.wav: the file is too large"),
        (lambda: write_wav(Path("sounds/jump.ogg"), 0).write_text("text"), "cannot be played"),
        (lambda: Path("font.ttf").write_text("text"), "font.ttf: this is not a TrueType"),
    ],
)
def test_a_bad_file_is_named_by_check_and_by_play(skid, spoil, words):
    write_tmx(Path("map.tmx"), ["", "S  G", "####"])
    spoil()
    checked = skid("check", "map.tmx")
    assert (checked.status, words in checked.out) == (1, True)
    played = skid("map.tmx", "--steps", "1")
    assert (played.status, words in played.err, played.err.count("\n")) == (2, True, 1)


def test_check_warns_of_files_and_tags_that_were_meant_to_be_used(skid):
    write_tmx(Path("map.tmx"), ["", "S  G", "####"])
    write_sheet(HERO, [PINK], {"sprnit": (0, 0), "attack": (0, 0)})
    for name in ("walkre.png", "ring.jpg", "tree.png", "hero.bmp"):
        write_row(Path("sprites", name))
    write_wav(Path("sounds/jmup.wav"), 0.1)
    out = skid("check", "map.tmx").out
    for words in ("walker.png", "ring.png", "jump.ogg", 'mean "sprint"', "0 errors, 4 warnings"):
        assert words in out


@pytest.mark.parametrize(
    ("music", "words"),
    [
        ("cavern", "0 warnings"),
        ("tunes/a.wav", "0 warnings"),
        ("cavren", 'does not exist. Did you mean "cavern"?'),
        ("tunes/b.ogg", '"tunes/b.ogg" does not exist'),
        ("tiles.png", "tiles.png: this cannot be played"),
    ],
)
def test_check_says_whether_a_maps_music_plays(skid, music, words):
    write_wav(Path("tunes/a.wav"), 0.1)
    path = Path("map.tmx")
    write_tmx(path, ["", "S  G", "####"])
    head = f'<properties><property name="music" value="{music}"/></properties><tileset'
    path.write_text(path.read_text().replace("<tileset", head, 1))
    status, out, _ = skid("check", path)
    assert (status, words in out) == (0, True)


def test_a_games_own_effects_and_music_play_in_place_of_ours():
    own = [write_wav(Path(name), 0.25) for name in ("sounds/skid.wav", "sounds/title.wav", "a.wav")]
    Path("bad.ogg").write_text("text")
    skin.use(Path())
    sound, told, tunes = Sound(), [], []
    sound.tell = told.append
    assert sound.effect("skid").get_length() == pytest.approx(0.25 + TAIL, abs=0.01)
    for name in ("title", "a.wav", "skid", "bad.ogg"):
        sound.music(name)
        tunes.append(sound.tune)
        assert mixer.music.get_busy()
    sound.music(None)
    assert tunes[:2] == own[1:]
    assert [tune.name for tune in tunes[2:]] == ["skid.ogg", "coast.ogg"]
    assert ["bad.ogg: this cannot be played" in message for message in told] == [True]


def test_a_font_draws_each_letter_in_a_line_of_our_height():
    ours = text("Жук"), text("Жук", 2)
    shutil.copy(FONT, "font.ttf")
    skin.use(Path())
    assert [text("Жук", size).height for size in (1, 2)] == [line.height for line in ours]
    assert pixels(text("Жук")) != pixels(ours[0])
    assert len({pixels(text(letter)) for letter in "ЖюяQf"}) == 5
    for words in ("", " ", "Жук 森", "a\0\u200b\U0001f41b"):
        assert text(words).width == text_width(words)


def test_hebrew_runs_from_right_to_left_round_a_number():
    shutil.copy(FONT, "font.ttf")
    skin.use(Path())
    skin.current().typeface.covers = lambda letter: True
    runs = skin.current().typeface.runs("שלב 12 חדש!")
    assert [(run.words, run.leftwards) for run in runs] == [
        (" חדש!", True),
        ("12", False),
        ("שלב ", True),
    ]
