"""Our own files, mutated: each must load or get a message. SKID_FUZZ=5000 tries more of them."""

import os
import re
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from game.app.saves.store import Saves
from game.files import PACKAGE
from game.loading.catalogue import route_path
from tests.drawn import write_tmx
from tests.games import GAME_FILE, write_game

TRIES = int(os.environ.get("SKID_FUZZ", "60"))
MAX_MEMORY = 200_000_000
ODD = [
    *(b"0", b"-1", b"0.0001", b"1e-300", b"1e9", b"1e999", b"nan", b"inf", b"9" * 30, b"9" * 5000),
    *(b"", b"true", b"null", b"[]", b"{}", b'""', b"[[1]]", b"0,1", b"\xff", b"\0", b"\\ud800"),
    *("²".encode(), "٣".encode(), b"platform", b"zone", b"walker", b"solid", b"spawn", b"<b>x</b>"),
]
OBJECTS = """
<object id="20" type="platform" x="64" y="40" width="64" height="8"><properties>
 <property name="path" type="object" value="21"/><property name="speed" value="3"/>
 <property name="phase" value="0.5"/></properties></object>
<object id="21" x="0" y="0"><polyline points="0,0 40,10 40,10"/></object>
<object id="22" type="zone" x="0" y="0" width="99" height="99" rotation="5"><properties>
 <property name="air.gravity" value="0.1"/></properties></object>
<object id="23" type="solid" x="90" y="90"><polygon points="0,0 30,-20 20,0 50,-9 50,6"/></object>
<object id="24" type="cannon" x="99" y="20"><properties>
 <property name="period" value="3"/><property name="friction" value="0.1"/></properties></object>
<object id="25" type="sign" x="9" y="20"><properties>
 <property name="text" value="hi"/></properties></object>"""


@pytest.fixture(autouse=True)
def files(private_home):
    picture = ["", "", "SoW JXC G", "##/`-^###"]
    write_tmx(Path("map.tmx"), picture, OBJECTS, '<property name="world.scale" value="1"/>')
    Path("keys").write_text("15 right jump")


def mutants(data, path):
    for seed in range(TRIES):
        rng, mutant = Random(seed), data
        for _ in range(rng.randint(1, 3)):
            start, end = rng.choice(
                [m.span() for m in re.finditer(rb"[\w.-]+", mutant)] or [(0, 0)]
            )
            values = [m.span(1) for m in re.finditer(rb'(?:= ?"?|: "?|\n)([\w.-]+)', mutant)]
            start, end = rng.choice(values) if values and rng.random() < 0.7 else (start, end)
            cut, doubled = mutant[:start], mutant[:end] + mutant[start:]
            swapped = mutant[:start] + rng.choice(ODD) + mutant[end:]
            mutant = rng.choices([swapped, cut, doubled], [18, 1, 1])[0]
        path.write_bytes(mutant)
        tracemalloc.start()
        try:
            yield seed
            assert tracemalloc.get_traced_memory()[1] < MAX_MEMORY, seed
        finally:
            tracemalloc.stop()


def judge(ran, name, seed):
    assert ran.status == 0 or (name in ran.err + ran.out and len(ran.err) < 2000), seed


def test_maps(skid):
    for seed in mutants(Path("map.tmx").read_bytes(), Path("map.tmx")):
        for command in ("check", "simulate --inputs keys", "render --area 0,0,300,130 -o a.png"):
            judge(skid(*command.split(), "map.tmx"), "map.tmx", seed)


def test_configs(skid):
    clean = re.sub(rb" *#.*", b"", (PACKAGE / "config.toml").read_bytes())
    for seed in mutants(clean, Path("my.toml")):
        ran = skid("simulate", "map.tmx", "--inputs", "keys", "--config", "my.toml")
        judge(ran, "my.toml", seed)


def test_inputs(skid):
    write_tmx(Path("map.tmx"), ["", "S", "#"], '<object id="9" type="goal" x="16" y="64"/>')
    for seed in mutants(route_path("garden").read_bytes(), Path("keys")):
        judge(skid("simulate", "map.tmx", "--inputs", "keys"), "keys", seed)


def test_game_files(skid):
    clean = f'{GAME_FILE}[[opening]]\npicture = "tiles.png"\nframes = 2\ntext = "Once"\n'
    for seed in mutants(clean.encode(), write_game() / "game.toml"):
        judge(skid("check", "mine"), "game.toml", seed)


def test_saves(private_home):
    path = private_home / "save.json"
    for seed in mutants((Path(__file__).parent / "data/stored/save-1.json").read_bytes(), path):
        mutant, told = path.read_bytes(), []
        Saves(told.append).write()
        aside = [*private_home.glob("save-set-aside-*")]
        assert [each.read_bytes() for each in aside] == [mutant] * len(told), seed
        Saves(pytest.fail)
        for each in aside:
            each.unlink()
