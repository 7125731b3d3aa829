"""Reading a game's own sprites, sounds and font."""

import json
import shutil
import struct
from pathlib import Path

import pygame
import pytest
from pygame import mixer

from game.art import skin, sprites
from game.art.colours import RAMPS
from game.art.text import KEY, runs, text, text_width, wrap
from game.audio.sound import TAIL, Sound
from game.view.ui.sign_text import DEFAULT_LABELS, worded
from tests.drawn import write_tmx
from tests.view.own_files import CYAN, LIME, PINK, patches, write_row, write_sheet, write_wav
from tests.view.parade import pixels

HERO = Path("sprites/hero.png")
EMPTY_TUNE = Path(__file__).parents[1] / "data/empty-tune.ogg"
FONT = Path(pygame.__file__).with_name("freesansbold.ttf")  # Latin and Cyrillic


def hero():
    skin.use(Path())
    return skin.games_sheet("hero")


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
    used = {path.name for path in skin.Folder(Path()).used_files(["bat"], ["flap"])}
    assert used == {"hero.png", "hero.json", "bat.png", "jump.ogg", "title.wav", "flap.wav"}


def huge_png(side=8000):
    data = write_row(HERO).read_bytes()
    HERO.write_bytes(data[:16] + struct.pack(">II", side, side) + data[24:])


def json_with(old, new):
    write_sheet(HERO, [PINK, LIME], {"idle": (0, 1)})
    path = HERO.with_suffix(".json")
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda: write_row(HERO).write_text("text"), "hero.png: is not a PNG"),
        (lambda: HERO.write_bytes(write_row(HERO).read_bytes()[:50]), "hero.png: the image is dam"),
        (huge_png, "hero.png: it is 8000 × 8000 px. The limit is 16,777,216 pixels"),
        (lambda: huge_png(9000), "hero.png: it is 9000 × 9000 px. The limit is 16,777,216 pixels"),
        (lambda: write_row(Path("sprites/hero (15x20).png")), "not divide into frames of 15 × 20"),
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


@pytest.mark.parametrize("name", ["skid", "kick", "slide"])
def test_a_tune_and_an_effect_of_one_name_are_replaced_apart(name):
    effect = write_wav(Path(f"sounds/{name}.wav"), 0.25)
    tune = write_wav(Path(f"sounds/Music/{name}.wav"), 0.5)
    skin.use(Path())
    sound = Sound()
    sound.music(name)
    assert sound.tune == tune
    assert sound.effect(name).get_length() == pytest.approx(0.25 + TAIL, abs=0.01)
    assert (
        set(skin.Folder(Path()).used_files()) == set(skin.watched_files(Path())) == {effect, tune}
    )
    sound.music(None)


def test_a_tune_with_no_samples_gets_a_message_and_the_default(skid):
    write_tmx(Path("map.tmx"), ["", "S  G", "####"])
    Path("sounds").mkdir()
    shutil.copy(EMPTY_TUNE, "sounds/coast.ogg")
    assert "coast.ogg: this cannot be played" in skid("check", "map.tmx").out
    sound, told = Sound(), []
    sound.tell = told.append
    sound.music("coast")
    assert ["coast.ogg: this cannot be played" in message for message in told] == [True]
    assert sound.tune.is_absolute()
    assert mixer.music.get_busy()
    sound.music(None)


@pytest.mark.parametrize(("names", "times"), [((), 0), (("jump", "ring", "coast", "title"), 1)])
def test_checking_a_game_opens_the_mixer_once_at_most(skid, monkeypatch, names, times):
    for number in range(3):
        write_tmx(Path(f"{number}.tmx"), ["", "S  G", "####"])
    for name in names:
        write_wav(Path(f"sounds/{name}.wav"), 0.1)
    mixer.quit()
    opened, init = [], mixer.init
    monkeypatch.setattr(mixer, "init", lambda: opened.append(init()))
    assert (skid("check", ".").status, len(opened)) == (0, times)


def test_a_font_draws_each_letter_in_a_line_of_our_height():
    ours = text("Жук"), text("Жук", 2)
    shutil.copy(FONT, "font.ttf")
    skin.use(Path())
    assert [text("Жук", size).height for size in (1, 2)] == [line.height for line in ours]
    assert pixels(text("Жук")) != pixels(ours[0])
    assert len({pixels(text(letter)) for letter in "ЖюяQf"}) == 5
    for words in ("", " ", "Жук 森", "a\0\u200b\U0001f41b"):
        assert text(words).width == text_width(words)


def as_seen(line):
    """From left to right, in the manner of Unicode's tests: a capital is a Hebrew letter."""
    hebrew = {ord("A") + n: ord("א") + n for n in range(26)}
    seen = "".join(run.words[:: -1 if run.leftwards else 1] for run in runs(line.translate(hebrew)))
    return seen.translate({letter: capital for capital, letter in hebrew.items()})


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("AB 12 CD!", "!DC 12 BA"),
        ("AB 50% CD", "DC 50% BA"),
        ("AB 3-1, 2.5", "2.5 ,3-1 BA"),
        ("AB (skid) 3-1", "3-1 )skid( BA"),  # brackets are mirrored as they are drawn
        ("AB skid (two) CD", "DC skid (two) BA"),
        ("go AB 12 CD now", "go DC 12 BA now"),
        ("\u200fskid AB\u200f", "BA skid"),
        ("|left shift| AB |[| CD", "DC [ BA left shift"),
        ("AB |x| |y|", "y x BA"),
    ],
)
def test_right_to_left_text_is_in_unicodes_order(typed, seen):
    assert as_seen(typed.replace("|", KEY)) == seen


def test_a_wrapped_line_keeps_its_paragraphs_direction():
    first, second = wrap("אבגדהוזחטיכלמנ skid אב", text_width("אבגדהוזחטיכלמנ"))
    assert (as_seen(first)[-1], as_seen(second)) == ("A", "BA skid")


@pytest.mark.parametrize("own_font", [False, True])
def test_a_keys_name_is_gold_in_its_place_in_a_right_to_left_sign(own_font):
    if own_font:
        shutil.copy(FONT, "font.ttf")
        skin.use(Path())
    line = worded("{jump} אבגדהוזחטיכלמנ", DEFAULT_LABELS)
    first, *rest = patches(line, RAMPS["gold"][0])
    assert first.unionall(rest).left >= line.width - text_width("Space")


def test_our_brackets_are_mirrored_in_right_to_left_text_and_marks_are_unseen():
    assert pixels(text("\u200f(")) == pixels(pygame.transform.flip(text("("), True, False))


def test_a_line_grows_for_letters_that_would_be_cut_off(monkeypatch):
    shutil.copy(FONT, "font.ttf")
    skin.use(Path())
    tall = pygame.Surface((8, 40), pygame.SRCALPHA)
    tall.fill("white")
    monkeypatch.setattr(skin.typeface(), "render", lambda run, pixels: tall)
    assert text("H").get_bounding_rect().height >= 40 + 4
