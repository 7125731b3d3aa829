import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game.art import skin
from game.loading.catalogue import route_file
from game.loading.game_folder import open_game, own_game
from game.tools import pack
from game.tools.pack.contents import Contents
from game.tools.pack.freezing import left_out_for
from game.tools.pack.licences import write_licences
from tests.drawn import write_tmx
from tests.released_game import run_main
from tests.view.own_files import write_wav

MAIN = "import colorsys\nimport game.api\nfrom kinds import moth\nraise SystemExit('was run')\n"


@pytest.fixture
def mine(private_home):
    folder = Path("mine")
    for inner in ("sprites", "kinds", "routes"):
        (folder / inner).mkdir(parents=True)
    write_tmx(folder / "1.tmx", ["", "S  G", "####"])
    pygame.image.save(pygame.Surface((8, 8)), folder / "sprites/hero.png")
    (folder / "game.toml").write_text('title = "Moth: 2"')
    (folder / "routes/1.inputs").write_text('# skid-inputs 1\n# map "/home/jo/1.tmx"\n9 right\n')
    for name in ("diary.txt", "unused.py", "sprites/hero.aseprite", "sprites/LICENSE.txt"):
        (folder / name).write_text(name)
    return folder


def files_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_only_what_the_game_needs_is_packed_and_its_code_is_not_run(mine):
    (mine / "main.py").write_text(MAIN)
    (mine / "kinds/moth.py").write_text("from . import wing\nclass Moth: ...")
    (mine / "kinds/wing.py").write_text("import fractions")
    (mine / "sprites/moth.png").write_bytes((mine / "sprites/hero.png").read_bytes())
    contents = Contents(open_game(mine))
    contents.copy_into(Path("data"))
    assert files_in(Path("data/content/mine")) == [
        *("1.tmx", "game.toml", "kinds/moth.py", "kinds/wing.py", "main.py"),
        *("routes/1.inputs", "sprites/hero.png", "sprites/moth.png", "tiles.png"),
    ]
    assert (
        Path("data/content/mine/routes/1.inputs").read_text()
        == '# skid-inputs 1\n# map "1.tmx"\n9 right\n'
    )
    assert contents.program.imports >= {"colorsys", "fractions"}
    assert [path.name for path in contents.licences()] == ["LICENSE.txt"]
    assert not list(Path("data").rglob("coast.tmx"))


def packed(folder):
    Contents(open_game(folder)).copy_into(Path("data"))
    return set(files_in(Path("data/content/mine"))) - {
        "1.tmx",
        "game.toml",
        "tiles.png",
        "routes/1.inputs",
    }


def write_files(folder, *names, data=b"text"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.fixture
def zipped(skid, monkeypatch):
    """Runs `skid pack` but for PyInstaller, and gives what it said and the zip's files."""

    def freeze(scratch, name, imports):
        (scratch / "program").mkdir()
        return scratch / "program", []

    def run(folder):
        ran = skid("pack", folder, "-o", "a.zip")
        assert ran.status == 0, ran.err
        with ZipFile("a.zip") as archive:
            return ran, {name: archive.read(name) for name in archive.namelist()}

    pytest.importorskip("spdx")
    monkeypatch.setattr(pack, "find_spec", lambda name: True)
    monkeypatch.setattr(pack, "freeze", freeze)
    return run


def test_a_world_is_packed_with_its_rooms_and_their_tunes(mine):
    (mine / "rooms").mkdir()
    write_tmx(mine / "rooms/a.tmx", ["", "", "####"], "", '<property name="music" value="a.wav"/>')
    write_wav(mine / "rooms/a.wav", 0.1)
    (mine / "w.world").write_text(
        '{"maps": [{"fileName": "1.tmx"}, {"fileName": "rooms/a.tmx", "x": 128}]}'
    )
    (mine / "game.toml").write_text('[[world]]\nlevels = ["w.world"]')
    packed = {
        each.relative_to(mine.resolve()).as_posix() for each in Contents(open_game(mine)).files
    }
    assert packed >= {"w.world", "1.tmx", "rooms/a.tmx", "rooms/tiles.png", "rooms/a.wav"}


def test_sprites_that_the_code_names_or_that_replace_ours_are_packed(mine):
    (mine / "main.py").write_text(
        "import game.api\nclass Bat:\n"
        " def draw(self, canvas): canvas.sprite('Gem'); canvas.sprite(f'wing_{self.side}')"
    )
    used = {f"sprites/{name}.png" for name in ("gem", "wing_left", "bat_beaten", "dust")}
    unused = "sprites/panel.png", "sprites/jump.png"
    write_files(mine, *used, *unused, data=(mine / "sprites/hero.png").read_bytes())
    assert packed(mine) == {"main.py", "sprites/hero.png", *used}


def test_only_art_and_sound_that_the_game_can_ask_for_are_packed(mine):
    (mine / "main.py").write_text(
        "import game.api\nclass FireBat:\n"
        " def touch(self, world): world.emit('flap'); world.emit(f'note{self.n}'); print(f'{t}o')"
    )
    picture = (mine / "sprites/hero.png").read_bytes()
    write_files(mine, "sprites/fire_bat.png", "sprites/passport.png", data=picture)
    write_files(mine, "sprites/tokens.json")
    for name in ("jump", "title", "flap", "note3", "theme", "voice memo"):
        write_wav(mine / f"sounds/{name}.wav", 0.01)
    write_tmx(mine / "1.tmx", ["", "S  G", "####"], "", '<property name="music" value="theme"/>')
    sounds = {f"sounds/{name}.wav" for name in ("jump", "title", "flap", "note3", "theme")}
    assert packed(mine) == {"main.py", "sprites/hero.png", "sprites/fire_bat.png", *sounds}


def test_it_says_what_went_in_and_what_was_left_out(mine, zipped):
    write_files(mine, "previews/1.png", "previews/secret level.png", "Aseprite license.txt")
    ran, files = zipped(mine)
    assert ran.out.splitlines()[:-1] == [
        "Packed:",
        "  ./: 1.tmx, game.toml, tiles.png",
        "  previews/: 1.png",
        "  routes/: 1.inputs",
        "  sprites/: LICENSE.txt, hero.png",
        "Left out:",
        "  ./: Aseprite license.txt, diary.txt, kinds/, unused.py",
        "  previews/: secret level.png",
        "  sprites/: hero.aseprite",
    ]
    assert "Aseprite license.txt was left out" in ran.err
    assert [Path(name).name for name in files if "/previews/" in name] == ["1.png"]


@pytest.mark.parametrize(
    ("name", "text", "is_packed"),
    [
        *((name, b"terms", True) for name in ("OFL-1.1.txt", "LICENSE-MIT", "CC-BY-4.0.txt")),
        *((name, b"terms", True) for name in ("LICENSE-APACHE-2.0", "CC0.md", "COPYING")),
        ("credits.txt", b"key: drawn by Jo", True),
        ("Kenney License.txt", b"License: (Creative Commons Zero, CC0)", True),
        ("LICENSE-font.txt", b"Permission is hereby granted, free of charge", True),
        ("Aseprite license.txt", b"jo@example.org 8f3a77c1", False),
        ("Aseprite license.txt", b"For commercial use. Your license key is 8f3a77c1", False),
        ("license.txt", b"AB12C-DE34F-GH56J", False),
        ("license.txt", "AB12C-DE34F-GH56J".encode("utf-16"), False),
        ("license.key", b"8f3a77c1", False),
        ("mit essay.txt", b"public domain", False),
    ],
)
def test_terms_are_packed_and_keys_are_not(mine, name, text, is_packed):
    write_files(mine, name, data=text)
    assert (name in [path.name for path in Contents(open_game(mine)).licences()]) == is_packed


@pytest.mark.parametrize("home", ["/home/jo/art/", "C:\\Users\\jo\\", "../../home/jo/"])
def test_a_sheet_is_packed_without_its_makers_paths(mine, home):
    def sheet(home):
        frame = {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}
        meta = {"image": f"{home}hero.png", "layers": [{"name": "a", "data": home}]}
        return {"frames": {f"{home}hero 0.aseprite": frame}, "meta": meta}

    (mine / "sprites/hero.json").write_text(json.dumps(sheet(home)))
    packed(mine)
    assert json.loads(Path("data/content/mine/sprites/hero.json").read_bytes()) == sheet("")


def test_frames_whose_names_repeat_are_all_packed(mine):
    frames = (f'"/art/hero": {{"frame": {{"x": {x}, "y": 0, "w": 4, "h": 8}}}}' for x in (0, 4))
    (mine / "sprites/hero.json").write_text(f'{{"frames": {{{", ".join(frames)}}}}}')
    packed(mine)
    assert len(skin.Folder(Path("data/content/mine")).sheet("hero").plain.frames) == 2


def test_sized_sprites_folders_of_poses_and_tunes_in_their_own_folder_are_packed(mine):
    used = {"sprites/ring (4x8).png", "sprites/walker/run.png"}
    write_files(
        mine, *used, "sprites/drafts/run.png", data=(mine / "sprites/hero.png").read_bytes()
    )
    for name in ("skid", "demo"):
        write_wav(mine / f"sounds/music/{name}.wav", 0.01)
    assert packed(mine) == {*used, "sprites/hero.png", "sounds/music/skid.wav"}


def test_a_route_stays_with_its_own_level_among_several_of_that_name(mine):
    (mine / "caves").mkdir()
    write_tmx(mine / "caves/1.tmx", ["", "S G", "###"])
    (mine / "game.toml").write_text('[[world]]\ntitle = "A"\nlevels = ["1.tmx", "caves/1.tmx"]')
    (mine / "routes/1.inputs").write_text('# skid-inputs 1\n# map "/home/jo/caves/1.tmx"\n9\n')
    packed(mine)
    game = open_game(Path("data/content/mine"))
    assert [route_file(game, level).exists() for level in game.levels] == [False, True]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
@pytest.mark.parametrize("place", ["mine/art", "elsewhere"])
def test_a_folder_that_is_a_link_is_packed_as_the_files_that_are_used(mine, zipped, place):
    (mine / "sprites").rename(place)
    (mine / "sprites").symlink_to(Path(place).resolve())
    (mine / "tiles.png").rename(Path(place, "tiles.png"))
    level = mine / "1.tmx"
    level.write_text(level.read_text().replace("tiles.png", "sprites/tiles.png"))
    _, files = zipped(mine)
    art = [name.partition("/content/mine/")[2] for name in files if name.endswith(".png")]
    assert [*filter(None, art)] == ["sprites/hero.png", "sprites/tiles.png"]
    assert files["Moth 2/licences/This game.txt"] == b"sprites/LICENSE.txt"


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("open('words.txt')", {"words.txt"}),
        ("open(HERE + '/words.txt')", {"words.txt"}),
        ("open(f'{HERE}/data/a.json')", {"data/a.json"}),
        ("HERE / 'data' / 'a.json'", {"data/a.json"}),
        ("os.path.join(HERE, 'data', f'{name}.json')", {"data/a.json", "data/b.json"}),
        ("HERE.glob('data/*.csv')", {"data/c.csv"}),
        ("(HERE / 'data').iterdir()", {"data/a.json", "data/b.json", "data/c.csv"}),
        ("print('key', 'data', '.', '/', '..', '', '\\0', 'x' * 9, f'{a}.txt', f'{a}')", set()),
        ("open('words.txt', 'w'); (HERE / 'diary.txt').write_text('')", set()),
    ],
)
def test_the_data_files_that_the_code_names_are_packed(mine, code, needed):
    write_files(mine, "words.txt", "key", "data/a.json", "data/b.json", "data/c.csv", "old/a.json")
    (mine / "main.py").write_text(f"import game.api\n{code}")
    assert packed(mine) - {"main.py", "sprites/hero.png"} == needed


@pytest.mark.skipif(not find_spec("PyInstaller"), reason="needs the extra `pack`")
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (
            "Path(__file__).with_name('diary' + '.txt')",
            "No such file or directory: 'mine/diary.txt'",
        ),
        ("Path(__file__).parent / '../outside.txt'", "the code names ../outside.txt"),
    ],
)
def test_a_data_file_that_would_be_missed_stops_the_packing(mine, path, cause):
    Path("outside.txt").touch()
    (mine / "main.py").write_text(
        f"from pathlib import Path\nfrom game.api import main\nopen({path}).close()\nmain()"
    )
    ran = run_main("pack", "-o", "a.zip")
    assert (ran.returncode, Path("a.zip").exists()) == (2, False)
    assert cause in ran.stderr.replace("\\\\", "/").replace("\\", "/")


@pytest.mark.parametrize(
    ("imported", "needed"),
    [
        ("game.api", "sysconfig"),
        ("ssl", "_ssl"),
        ("urllib.request", "ssl"),
        ("doctest", "unittest"),
        ("scipy", "numpy"),
    ],
)
def test_what_an_import_needs_in_turn_is_not_left_out(imported, needed):
    assert needed not in left_out_for({imported})


@pytest.mark.parametrize("link", ["../tiles.png", "{mine}/tiles.png"])
def test_a_picture_that_would_be_lost_on_the_way_is_named(mine, skid, monkeypatch, link):
    monkeypatch.setattr(pack, "find_spec", lambda name: True)
    Path("tiles.png").write_bytes((mine / "tiles.png").read_bytes())
    level = mine / "1.tmx"
    level.write_text(level.read_text().replace("tiles.png", link.format(mine=mine.resolve())))
    status, _, err = skid("pack", mine, "-o", "a.zip")
    assert (status, Path("a.zip").exists()) == (2, False)
    assert "tiles.png, which would not be in the zip" in err


def test_skids_own_game_has_all_its_levels():
    assert set(own_game().levels) <= set(Contents(own_game()).files)


def test_without_pyinstaller_it_says_how_to_get_it(mine, skid, monkeypatch):
    monkeypatch.setattr(pack, "find_spec", lambda name: None)
    status, _, err = skid("pack", mine, "-o", "a.zip")
    assert (status, '".[pack]"' in err) == (2, True)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Moth: 2?", "Moth 2"), ("../x", "x"), ("蛾", "蛾"), ("Con", "Con game"), ("*", "game")],
)
def test_the_program_is_named_after_the_game(title, name):
    assert pack.program_name(title) == name


def test_each_package_in_the_program_has_its_licence():
    write_licences(Path("out"), ["game.api", "pygame/base.so", "pytmx.pytmx", "json"], [])
    texts = {path.stem.lower(): path.read_text("utf-8") for path in Path("out").rglob("*.txt")}
    assert "LESSER GENERAL PUBLIC" in texts["pygame-ce"]
    assert "LESSER GENERAL PUBLIC" in texts["pytmx"]
    assert "Python Software Foundation" in texts["python"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["gpl-3.0"]  # which the LGPL 3 only adds to
    assert "Independent JPEG Group" in texts["ijg"]
    assert "The Skid authors" in texts["skid"]


@pytest.mark.skipif(not find_spec("PyInstaller"), reason="needs the extra `pack`")
def test_the_zip_plays_with_the_folder_gone(mine, skid):
    (mine / "main.py").write_text(
        "import ctypes, zoneinfo\nfrom game.api import main\nopen('diary.txt').close()\nmain()"
    )
    assert skid("pack", mine, "-o", "a.zip").status == 0
    mine.rename("gone")
    with ZipFile("a.zip") as archive:
        archive.extractall("friend")
    program = Path("friend/Moth 2", "Moth 2.exe" if sys.platform == "win32" else "Moth 2")
    program.chmod(0o755)
    bare = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    command = [program.resolve(), "--steps", "5", "--screenshot", "frame.png"]
    ran = subprocess.run(command, env=bare | {"PATH": ""}, input=b"", capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert pygame.image.load("frame.png").size == (1280, 720)
    if len(Path.home().parts) > 1:
        settings = Path("friend").rglob("_sysconfigdata*")
        assert not any(bytes(Path.home()) + b"/" in path.read_bytes() for path in settings)
    assert not Path("friend/Moth 2/licences/watchfiles.txt").exists()  # only the workshop uses it
    assert Path("a.zip").stat().st_size < 50_000_000
